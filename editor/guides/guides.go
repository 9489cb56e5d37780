// Package guides draws what lies over the editor's picture but is no part of the world: paths, rays, wires, the
// selection and the captions. The desktop's window and the web page share it. Start at Level and Selection.
package guides

import (
	"image/color"
	"math"

	"slowlight/editor/tools"
	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/annotate"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// CaptionSize is the size of the text in the picture, in points.
const CaptionSize = 13

const (
	// leastLinesForReticle is the height of a picture, in lines of text, below which the reticle's caption would hide
	// too much of it.
	leastLinesForReticle = 24
	// maxDelays is how many wires say how long their signal takes.
	maxDelays = 8
	// maxPaths is the number of objects from which on only the selected ones show their paths.
	maxPaths = tools.MaxGuides / 8
)

// The guides' widths, radii and lengths, in a pen's units.
const (
	gridWidth, pathWidth, boxWidth, wireWidth, aimWidth = 1, 1.2, 1.3, 1.5, 2

	playerRadius, markerRadius, selectionRadius, eventRadius = 7, 9, 10, 6

	// aimLength is how far an aim's arrow stands out of its body.
	aimLength = 45
)

// SelectedColour marks the selection, and what is read off it.
var SelectedColour = color.NRGBA{R: 255, G: 170, B: 40, A: 255}

var (
	pathColour = color.NRGBA{R: 255, G: 255, B: 255, A: 150}
	rayColour  = color.NRGBA{R: 255, G: 236, B: 120, A: 200}
	gridColour = color.NRGBA{R: 150, G: 160, B: 180, A: 70}
)

// Captions labels each scene and, over what an eye sees, adds what the player's own display would.
func Captions(list *overlay.List, scenes []*scene.Scene, textSize float64) {
	annotate.ViewLabels(list, scenes, textSize)
	if first := scenes[0]; first.Delayed() && first.Screen.Projection == scene.Flat {
		annotate.TinyBodies(list, first, textSize)
		if float64(first.Height) >= leastLinesForReticle*textSize {
			annotate.Reticle(list, first, textSize)
		}
		annotate.DetectorBands(list, first, textSize)
	}
}

// Level draws, in the Edit view, what has no picture of its own: rays, the places for a student's parts, wires, aims
// and paths. A level with no ground gets a grid about the camera's target.
func Level(c *tools.Context, pen tools.Pen, cameraTarget Vec3, showsHiddenLinks bool) {
	guides{context: c, pen: pen, cameraTarget: cameraTarget, showsHiddenLinks: showsHiddenLinks}.drawLevel()
}

// Selection marks the selected bodies, and names the first if one entry is selected.
func Selection(c *tools.Context, pen tools.Pen) { guides{context: c, pen: pen}.drawSelection() }

// guides draws the level's guides in one frame.
type guides struct {
	context          *tools.Context
	pen              tools.Pen
	cameraTarget     Vec3
	showsHiddenLinks bool
}

func (g guides) drawLevel() {
	c := g.context
	if g.needsGrid() {
		g.drawGrid()
	}
	for _, ray := range c.Run.Rays {
		if !c.View.IsHidden(ray.Source) {
			g.drawRay(ray)
		}
	}
	for _, part := range c.Run.Level.Parts {
		g.drawBox(func(signs Vec3) Vec3 { return part.Center.Plus(0.5, part.Size.Mul(signs)) }, overlay.White)
	}

	links := 0
	for body := range min(c.PlacedBodies(), tools.MaxGuides) {
		if c.View.IsHidden(body) {
			continue
		}
		switch object := c.Run.Object(body).(type) {
		case objects.Link:
			links++
			if !object.Base().Hidden || g.showsHiddenLinks {
				g.drawLink(object, links <= maxDelays, tools.WireColour)
			}
		case objects.Aimer:
			g.drawAimer(body, object)
		}
		if c.PlacedBodies() < maxPaths {
			g.drawPath(body, pathColour)
		}
	}
}

// needsGrid tells whether the level is a small one with no ground.
func (g guides) needsGrid() bool {
	if g.context.PlacedBodies() >= tools.MaxGuides {
		return false
	}
	for body := range g.context.PlacedBodies() {
		if g.context.IsGround(body) {
			return false
		}
	}
	return true
}

// drawGrid marks the plane y = 0, about the camera's target.
func (g guides) drawGrid() {
	const linesEachWay, stepsPerLine = 10, 4

	spacing := stepsPerLine * g.context.Grid.Step
	middle := Vec3{X: math.Round(g.cameraTarget.X / spacing), Z: math.Round(g.cameraTarget.Z / spacing)}.Scale(spacing)
	crossing := func(x, z float64) Vec3 { return middle.Plus(spacing, Vec3{X: x, Z: z}) }
	for line := float64(-linesEachWay); line <= linesEachWay; line++ {
		g.pen.Line(crossing(line, -linesEachWay), crossing(line, linesEachWay), gridWidth, gridColour)
		g.pen.Line(crossing(-linesEachWay, line), crossing(linesEachWay, line), gridWidth, gridColour)
	}
	g.drawGridScale(spacing)
}

// drawGridScale writes it in the bottom right corner, above the step of snapping.
func (g guides) drawGridScale(spacing float64) {
	const margin, raised, textSize = 6, 28, 12

	optics, unit := g.context.Optics, g.pen.Unit
	right, bottom := float64(optics.Width)-margin*unit, float64(optics.Height)-raised*unit
	g.pen.List.Label(right, bottom, 1, 1, textSize*unit, overlay.Dim, "grid squares "+quantity.Tidy(spacing)+" m")
}

func (g guides) drawRay(ray *sim.Streak) {
	const (
		longest      = 4 // in camera distances
		bentSegments = 120
	)

	length := min(ray.Ends-ray.From.T, longest*g.context.CameraDistance)
	segments := 1
	if ray.Geodesic != nil {
		segments = bentSegments
	}
	point := func(i int) Vec3 { return ray.At(ray.From.T + length*float64(i)/float64(segments)).S }
	for i := range segments {
		g.pen.Line(point(i), point(i+1), pathWidth, rayColour)
	}
}

// drawAimer draws an arrow the way that an object points. One with no body also gets a ring and its id.
func (g guides) drawAimer(body sim.Ref, aimer objects.Aimer) {
	c := g.context
	centre := c.Centre(body)

	aim := aimer.Aim()
	state := c.Run.Body(body).Path.At(centre.T)
	direction := c.Run.Body(body).RestFromOwn(aim.DirectionRest, &state)
	if aim.Target != "" {
		direction = c.Centre(c.Run.Ref(aim.Target)).S.Sub(centre.S)
	}
	length := c.Run.Body(body).Form.Radius + aimLength*g.pen.MetresPerUnit(centre)
	tip := centre.S.Plus(length, direction.Unit())

	if !aimer.Kind().Bodiless {
		g.pen.Arrow(centre.S, tip, aimWidth, pathColour)
		return
	}
	colour, radius := rayColour, float64(markerRadius)
	if body == objects.PlayerRef {
		colour, radius = overlay.White, playerRadius
	}
	g.pen.Ring(centre, radius, colour)
	g.pen.Arrow(centre.S, tip, aimWidth, colour)
	g.pen.Label(centre, c.Run.Body(body).ID, colour)
}

// drawPath draws where a body's centre goes during the run, or in one round of a motion that repeats.
func (g guides) drawPath(ref sim.Ref, colour color.NRGBA) {
	const maxSegments, segmentsPerStride = 300, 4

	run := g.context.Run
	body := run.Body(ref)
	end := min(run.Metres(run.Level.Duration), body.Ends)
	if body.Ride == nil {
		end = min(end, run.Metres(run.Period(ref)))
	}

	t := 0.0
	for segments := 0; t < end && segments < maxSegments; segments++ {
		piece, pieceEnd := body.Path.PieceAt(t)
		next := min(pieceEnd, end, t+piece.MaxStep(t)/segmentsPerStride)
		from, _ := piece.Motion(t)
		to, _ := piece.Motion(next)
		g.pen.Line(from.S, to.S, pathWidth, colour)
		t = next
	}
}

func (g guides) drawLink(link objects.Link, withDelay bool, colour color.NRGBA) {
	const headAt = 0.55 // of the way along, so that the head's middle is about the wire's

	if g.drawOutcome(link, colour == SelectedColour) {
		return
	}
	run := g.context.Run
	fromID, toID := link.Ends()
	from, to := g.context.Centre(run.Ref(fromID)), g.context.Centre(run.Ref(toID))
	g.pen.Line(from.S, to.S, wireWidth, colour)
	g.pen.Arrow(from.S, from.S.Plus(headAt, to.S.Sub(from.S)), wireWidth, colour)
	if !withDelay {
		return
	}

	text := "never arrives"
	if delay := run.SignalDelay(run.Sim, link, from); !math.IsInf(delay, 1) {
		text = quantity.ShownTime(run.Seconds(delay))
	}
	g.pen.Label(from.Add(to).Scale(0.5), text, colour)
}

func (g guides) drawSelection() {
	c := g.context
	selection := c.Doc.Selection()
	if group := c.Doc.SelectedGroup(); group != "" && c.InEditView {
		g.drawGroup(group.Name(), c.ShapesOf(selection))
	}

	count := 0
	for _, entry := range selection {
		for _, body := range c.Run.BodiesOf(entry) {
			count++
			if count > tools.MaxGuides {
				return
			}

			name := ""
			if len(selection) == 1 && count == 1 && body != objects.PlayerRef {
				name = c.Doc.ID(entry)
			}
			g.drawSelected(body, name)
		}
	}
}

// drawSelected marks one body, with a name below it unless that is "". The viewer's own body gets no mark.
func (g guides) drawSelected(body sim.Ref, name string) {
	c := g.context
	link, isLink := c.Run.Object(body).(objects.Link)
	switch {
	case !c.InEditView && body == c.Optics.Self:
		return
	case !c.InEditView:
		g.pen.Ring(c.Centre(body), selectionRadius, SelectedColour)
	case isLink:
		g.drawLink(link, true, SelectedColour)
		return // its delay stands where the name would
	default:
		g.drawBox(c.BlockOf(body).At, SelectedColour)
		g.drawPath(body, SelectedColour)
	}

	if name != "" {
		g.pen.Label(c.Centre(body), name, SelectedColour)
	}
}

// drawGroup draws the box round a group's bodies, with its name at the foot.
func (g guides) drawGroup(name string, bodies []sim.Ref) {
	if len(bodies) == 0 {
		return
	}
	block := g.context.BlockAround(bodies)
	g.drawBox(block.At, pathColour)
	g.pen.Label(spacetime.Vec4{T: g.context.Now, S: block.At(Vec3{Y: -1})}, name, SelectedColour)
}

// drawBox draws the twelve edges of a box. corner gives the place of the corner on the sides with three signs, ±1.
func (g guides) drawBox(corner func(signs Vec3) Vec3, colour color.NRGBA) {
	edge := func(from, to Vec3) { g.pen.Line(corner(from), corner(to), boxWidth, colour) }
	for _, a := range [2]float64{-1, 1} {
		for _, b := range [2]float64{-1, 1} {
			edge(spacetime.V(-1, a, b), spacetime.V(1, a, b))
			edge(spacetime.V(a, -1, b), spacetime.V(a, 1, b))
			edge(spacetime.V(a, b, -1), spacetime.V(a, b, 1))
		}
	}
}
