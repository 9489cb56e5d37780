package recap

import (
	"cmp"
	"image"
	"math"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/annotate"
	"slowlight/runtime/world"
)

// Camera shows the present instant of the run in the top of a picture, down to some height. Panels cover the rest.
func (r *Recap) Camera(size image.Point, height float64) camera.Spec {
	const (
		// The run takes up these shares of the width and the height, on each side of the middle.
		halfWidth, halfHeight = 0.43, 0.3
		middleDepth           = 0.58 // of the height; the names need room above
		widestFov             = 100  // degrees
	)
	centre, radius := r.bounds()
	eye := cmp.Or(r.world.Level.Debrief.Eye, r.standBack(centre, radius))
	towards := cmp.Or(centre.Sub(eye), spacetime.Vec3{Z: -1})
	axes := spacetime.Facing(towards)

	pictureWidth, pictureHeight := float64(size.X), float64(size.Y)
	focal := halfWidth * pictureWidth * towards.Len() / radius
	r.visitSubject(func(place spacetime.Vec3) {
		if seen := axes.In(place.Sub(eye)); seen.Z < 0 {
			across, up := math.Abs(seen.X/seen.Z), math.Abs(seen.Y/seen.Z)
			focal = min(focal, halfWidth*pictureWidth/across, halfHeight*height/up)
		}
	})
	focal = max(focal, pictureHeight/2/math.Tan(widestFov/2*quantity.Degree))

	lowered := math.Atan((pictureHeight/2-middleDepth*height)/focal) / quantity.Degree
	axes = axes.Nest(spacetime.Rotation(spacetime.V(-lowered, 0, 0)))
	spec := camera.Free(r.world, spacetime.Vec4{T: r.Now, S: eye}, axes, widestFov, size)
	spec.Fov = camera.ClampFov(2 * math.Atan(pictureHeight/2/focal) / quantity.Degree)
	return spec
}

// standBack is a place above and to one side of a run, from which the chosen axis runs to the right.
func (r *Recap) standBack(centre spacetime.Vec3, radius float64) spacetime.Vec3 {
	const (
		elevation = 35 * quantity.Degree
		radiiAway = 2.5
	)
	up := spacetime.Vec3{Y: 1}
	side := cmp.Or(r.along.Cross(up).Unit(), spacetime.Vec3{Z: 1})
	return centre.Plus(radiiAway*radius, side.Scale(math.Cos(elevation)).Plus(math.Sin(elevation), up))
}

// A Viewpoint is where a camera is, and how it is turned.
type Viewpoint struct {
	Event spacetime.Vec4
	Axes  spacetime.Axes
}

// LookBack looks at the player, now, from a place that they have passed, and which is therefore not in a wall. It is
// nil if they have not come far.
func LookBack(w *world.World, player spacetime.State) *Viewpoint {
	const distance, steps = 16, 200 // metres; and how many places are tried

	path, now := w.Body(objects.PlayerRef).Path, player.Event
	for i := steps - 1; i >= 0; i-- {
		place := path.At(now.T * float64(i) / steps).Event.S
		if towards := now.S.Sub(place); towards.Len() >= distance {
			return &Viewpoint{Event: spacetime.Vec4{T: now.T, S: place}, Axes: spacetime.Facing(towards)}
		}
	}
	return nil
}

// visitSubject visits the player's places, and those of the other tracks at the verdict.
func (r *Recap) visitSubject(visit func(spacetime.Vec3)) {
	for _, event := range r.tracks[0].events {
		visit(event.S)
	}
	for _, track := range r.tracks[1:] {
		body := track.body
		visit(body.Path.At(min(max(r.debrief.Decided.T, body.Born), body.Ends)).Event.S)
	}
}

// bounds is a ball that holds the subject.
func (r *Recap) bounds() (centre spacetime.Vec3, radius float64) {
	const leastRadius = 6 // metres, so that a run on the spot is shown with its surroundings

	low := r.tracks[0].events[0].S
	high := low
	r.visitSubject(func(place spacetime.Vec3) {
		low, high = low.Min(place), high.Max(place)
	})
	return low.Add(high).Scale(0.5), max(high.Sub(low).Len()/2, leastRadius)
}

// DrawOver adds to the side view each track's trail and name, in its colour in the diagram, and the clocks.
func (r *Recap) DrawOver(list *overlay.List, s *scene.Scene, textSize float64) {
	const (
		trailWidth, rimWidth = 0.2, 0.4
		ringRadius           = 0.4
		verdictRadius        = 1.1
		firstRise, rowRise   = 1.3, 1.9 // of names, which take turns so that those at one place can be read
		rows                 = 3
	)
	project := func(place spacetime.Vec3) (x, y float64, ok bool) {
		return s.Project(spacetime.Vec4{T: r.Now, S: place})
	}

	r.drawFronts(list, s, trailWidth*textSize/2)
	caption := r.drawCaption(list, textSize)
	if x, y, ok := project(r.debrief.Decided.S); ok && r.Now >= r.debrief.Decided.T {
		list.Ring(x, y, verdictRadius*textSize, trailWidth*textSize, ColourOf(r.debrief.Verdict))
	}
	for i := len(r.tracks) - 1; i >= 0; i-- { // the player's lies on top
		track, colour := &r.tracks[i], diagram.SeriesColour(i)
		for k := 1; k < len(track.events) && track.events[k].T <= r.Now; k++ {
			x0, y0, fromOK := project(track.events[k-1].S)
			x1, y1, toOK := project(track.events[k].S)
			if fromOK && toOK {
				list.Line(x0, y0, x1, y1, trailWidth*textSize, colour)
			}
		}

		x, y, ok := project(track.body.Path.At(min(r.Now, track.body.Ends)).Event.S)
		if !ok || r.Now < track.body.Born {
			continue
		}
		lean := x / float64(s.Width) // a name leans away from an edge
		width, height := list.LabelSize(textSize, track.name)
		rise := (firstRise + rowRise*float64(i%rows)) * textSize
		nameTop, way := y-rise-height, -1.0
		if nameTop < 0 || caption.Contains(max(x-lean*width, 0), nameTop) { // so it hangs below
			nameTop, way = y+rise, 1
		}
		list.Line(x, y+way*ringRadius*textSize, x, y+way*rise, 1, overlay.White)
		list.Ring(x, y, ringRadius*textSize, rimWidth*textSize, overlay.White)
		list.Ring(x, y, ringRadius*textSize, trailWidth*textSize, colour)
		list.Label(x, nameTop, lean, 0, textSize, overlay.White, track.name)
	}
}

// drawCaption writes the clocks at the top left, and returns the room that it takes.
func (r *Recap) drawCaption(list *overlay.List, textSize float64) overlay.Box {
	const title = "From the side, as measured in the world frame"

	margin, clocks := annotate.Margin*textSize, r.clocksLine(&list.Words)
	width, height := list.LabelSize(textSize, title, clocks)
	list.Label(margin, margin, 0, 0, textSize, overlay.Amber, title, clocks)
	return overlay.Box{Width: margin + width, Height: margin + height}
}

func (r *Recap) clocksLine(words *overlay.Words) string {
	w, player := r.world, r.tracks[0].body.Path.At(r.Now)
	beta, _ := annotate.Speed(player.U, w.Level.C)
	return words.Join("world ", words.Seconds(w.Seconds(r.Now)), "   your clock ", words.Seconds(w.Seconds(player.Tau)),
		"   ", words.Fraction(beta))
}

// drawFronts draws each of the last few flashes as a level ring.
func (r *Recap) drawFronts(list *overlay.List, s *scene.Scene, width float64) {
	const mostFronts, sides = 4, 72
	if r.world.Hole != nil {
		return
	}

	flashes := r.world.Flashes[:r.world.FlashesBefore(r.Now)]
	for _, flash := range flashes[max(len(flashes)-mostFronts, 0):] {
		from := flash.From.Event
		corner := func(i int) (x, y float64, ok bool) {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
			return s.Project(spacetime.Vec4{T: r.Now, S: from.S.Plus(r.Now-from.T, spacetime.V(cos, 0, sin))})
		}
		for i := range sides {
			x0, y0, fromOK := corner(i)
			x1, y1, toOK := corner(i + 1)
			if fromOK && toOK {
				list.Line(x0, y0, x1, y1, width, overlay.Amber)
			}
		}
	}
}
