package editor

import (
	"image/color"
	"math"

	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// mostGuides is how many objects get a path, an arrow or an outline. More would hide the level.
const mostGuides = 400

// mostDelays is how many wires say how long their signal takes.
const mostDelays = 8

var (
	selectedColour = color.NRGBA{255, 170, 40, 255}
	pathColour     = color.NRGBA{255, 255, 255, 150}
	wireColour     = color.NRGBA{255, 150, 60, 230}
	rayColour      = color.NRGBA{255, 236, 120, 200}
	gridColour     = color.NRGBA{150, 160, 180, 70}
)

// project is the part of a segment of the editing view that is in front of the camera.
func project(o *scene.Optics, from, to Vec3) (a, b scene.Point, ok bool) {
	inCamera := func(p Vec3) Vec3 { return o.Camera(spacetime.Vec4{T: o.Observer.Event.T, S: p}) }
	p, q := inCamera(from), inCamera(to)
	for _, side := range [4]Vec3{{X: 1, Z: 4}, {X: -1, Z: 4}, {Y: 1, Z: 4}, {Y: -1, Z: 4}} { // a pyramid well beyond the picture
		switch inP, inQ := side.Dot(p), side.Dot(q); {
		case inP <= 0 && inQ <= 0:
			return a, b, false
		case inP < 0:
			p = p.Plus(inP/(inP-inQ), q.Sub(p))
		case inQ < 0:
			q = q.Plus(inQ/(inQ-inP), p.Sub(q))
		}
	}
	a.X, a.Y = o.Pixel(p.X/p.Z, p.Y/p.Z)
	b.X, b.Y = o.Pixel(q.X/q.Z, q.Y/q.Z)
	return a, b, true
}

// A pen draws the guides of one frame.
type pen struct {
	*viewport
	optics *scene.Optics
	unit   float64 // device pixels in an ordinary one
}

func (p pen) line(from, to Vec3, width float64, c color.NRGBA) {
	if a, b, ok := project(p.optics, from, to); ok {
		p.guides.Line(a.X, a.Y, b.X, b.Y, width*p.unit, c)
	}
}

func (p pen) arrow(from, to Vec3, width float64, c color.NRGBA) {
	if a, b, ok := project(p.optics, from, to); ok {
		p.guides.Arrow(a.X, a.Y, b.X, b.Y, width*p.unit, c)
	}
}

func (p pen) ring(at spacetime.Vec4, radius float64, c color.NRGBA) {
	if x, y, ok := p.optics.Project(at); ok {
		p.guides.Ring(x, y, radius*p.unit, 2*p.unit, c)
	}
}

// label writes below an event.
func (p pen) label(at spacetime.Vec4, text string, c color.NRGBA) {
	if x, y, ok := p.optics.Project(at); ok {
		p.guides.Label(x, y+16*p.unit, 0.5, 0, 12*p.unit, c, text)
	}
}

// note writes above the pointer.
func (p pen) note(text string, c color.NRGBA) {
	p.guides.Label(p.at.X, p.at.Y-18*p.unit, 0.5, 1, 13*p.unit, c, text)
}

// metres is the length that an ordinary pixel has at an event.
func (p pen) metres(at spacetime.Vec4) float64 {
	return p.unit * max(p.optics.Camera(at).Z, 0) / p.optics.Focal
}

func (v *viewport) drawGuides(views []scene.View) {
	p := pen{v, new(views[0].Optics()), v.scale() * float64(panels.Em(1))}
	defer v.drawReadings(views, p.unit)
	if v.mode == editView {
		p.level()
	}
	p.selection()
	if v.mode == editView {
		p.drawHandles()
		p.compass()
	}
	if v.errand != nil {
		v.errand.draw(p)
	}
	switch d := v.drag.(type) {
	case *boxDrag:
		if !v.isClick(d.start) {
			v.guides.Rect(d.start.X, d.start.Y, v.at.X-d.start.X, v.at.Y-d.start.Y, color.NRGBA{255, 170, 40, 60})
		}
	case *gesture:
		if d.reading != "" {
			p.note(d.reading, overlay.White)
		}
	}
}

// level draws what has no picture of its own: paths, aims, rays, wires and the player.
func (p pen) level() {
	w, grounded := p.world, false
	count := sim.Ref(len(w.Level.Objects) + 1)
	for r := range min(count, mostGuides) {
		grounded = grounded || p.isGround(r)
	}
	if !grounded && count < mostGuides {
		p.grid()
	}
	for _, ray := range w.rays {
		if !p.isHidden(ray.Source) {
			p.ray(ray)
		}
	}
	for _, part := range w.Level.Parts {
		p.box(func(signs Vec3) Vec3 { return part.Center.Plus(0.5, part.Size.Mul(signs)) }, overlay.White)
	}
	wires := 0
	for r := range min(count, mostGuides) {
		if p.isHidden(r) {
			continue
		}
		at := p.centreOf(p.optics, r)
		aim := func(rest Vec3, c color.NRGBA) {
			p.arrow(at.S, at.S.Plus(w.Body(r).Form.Radius+45*p.metres(at), rest.Unit()), 2, c)
		}
		switch o := w.Object(r).(type) {
		case *objects.Wire:
			wires++
			if !o.Hidden || p.editor.student == nil {
				p.wire(o, wires <= mostDelays, wireColour)
			}
		case *objects.Player:
			p.ring(at, 7, overlay.White)
			aim(o.Look, overlay.White)
			p.label(at, objects.PlayerID, overlay.White)
		case *objects.Sender:
			if o.Target != "" {
				aim(p.centreOf(p.optics, w.Ref(o.Target)).S.Sub(at.S), pathColour)
			} else {
				aim(o.DirectionRest, pathColour)
			}
		case *objects.Sun:
			p.ring(at, 9, rayColour)
			aim(o.DirectionRest, rayColour)
			p.label(at, o.ID, rayColour)
		case *objects.Emitter:
			aim(o.DirectionRest, pathColour)
		}
		if count < mostGuides/8 {
			p.path(r, pathColour)
		}
	}
}

func (p pen) ray(ray *sim.Streak) {
	span, parts := min(ray.Ends-ray.From.T, 4*p.camera.distance), 1.0
	if ray.Bent != nil {
		parts = 120
	}
	for i := 0.0; i < parts; i++ {
		p.line(ray.At(ray.From.T+span*i/parts).S, ray.At(ray.From.T+span*(i+1)/parts).S, 1.2, rayColour)
	}
}

// grid marks the plane y = 0 in a level with no ground.
func (p pen) grid() {
	const lines = 10
	step := 4 * p.gridStep()
	middle := spacetime.V(math.Round(p.camera.target.X/step), 0, math.Round(p.camera.target.Z/step)).Scale(step)
	for i := -lines; i <= lines; i++ {
		k := float64(i)
		p.line(middle.Plus(step, spacetime.V(k, 0, -lines)), middle.Plus(step, spacetime.V(k, 0, lines)), 1, gridColour)
		p.line(middle.Plus(step, spacetime.V(-lines, 0, k)), middle.Plus(step, spacetime.V(lines, 0, k)), 1, gridColour)
	}
}

// path draws where a body's centre goes during the run.
func (p pen) path(r sim.Ref, c color.NRGBA) {
	const mostSegments = 300
	b, end := p.world.Body(r), p.world.Metres(p.world.Level.Duration)
	if b.Ride == nil {
		end = min(end, p.world.Metres(p.world.Period(r)))
	}
	for t, n := 0.0, 0; t < end && n < mostSegments; n++ {
		piece, to := b.Path.PieceAt(t)
		next := min(to, end, t+piece.Stride(t)/4)
		from, _ := piece.Motion(t)
		there, _ := piece.Motion(next)
		p.line(from.S, there.S, 1.2, c)
		t = next
	}
}

func (p pen) wire(wire *objects.Wire, timed bool, c color.NRGBA) {
	w := p.world
	from, to := p.centreOf(p.optics, w.Ref(wire.From)), p.centreOf(p.optics, w.Ref(wire.To))
	p.line(from.S, to.S, 1.5, c)
	p.arrow(from.S, from.S.Plus(0.55, to.S.Sub(from.S)), 1.5, c)
	if delay := w.Delay(w.Sim, wire, from); timed && math.IsInf(delay, 1) {
		p.label(from.Add(to).Scale(0.5), "never arrives", c)
	} else if timed {
		p.label(from.Add(to).Scale(0.5), overlay.Seconds(w.Seconds(delay)), c)
	}
}

func (p pen) selection() {
	selection, drawn := p.editor.doc.Selection(), 0
	for _, entry := range selection {
		for _, r := range p.world.bodies[entry] {
			if drawn++; drawn > mostGuides {
				return
			}
			at := p.centreOf(p.optics, r)
			wire, isWire := p.world.Object(r).(*objects.Wire)
			switch {
			case p.mode != editView && r == p.optics.Self:
				continue
			case p.mode != editView:
				p.ring(at, 10, selectedColour)
			case isWire:
				p.wire(wire, true, selectedColour)
				continue
			default:
				p.outline(p.world.Body(r))
				p.path(r, selectedColour)
			}
			if len(selection) == 1 && drawn == 1 && r != objects.PlayerRef {
				p.label(at, p.editor.doc.ID(entry), selectedColour)
			}
		}
	}
}

// outline draws a body's size box, contracted.
func (p pen) outline(b *sim.Body) {
	state, half := b.Path.At(p.now()), b.Form.Half
	if b.Form.Name == "plate" {
		half.Z = 0
	}
	p.box(func(signs Vec3) Vec3 {
		return state.Event.S.Add(state.U.Contracted(b.RestFromForm(b.Form.Axes.Out(half.Mul(signs)), state.Tau)))
	}, selectedColour)
}

func (p pen) box(at func(signs Vec3) Vec3, c color.NRGBA) {
	corner := func(i int) Vec3 { return at(spacetime.V(float64(i&1*2-1), float64(i&2-1), float64(i&4/2-1))) }
	for i := range 8 {
		for bit := 1; bit < 8; bit <<= 1 {
			if i&bit == 0 {
				p.line(corner(i), corner(i|bit), 1.3, c)
			}
		}
	}
}

func (p pen) drawHandles() {
	lit := p.handleAt(p.at).id()
	if g, ok := p.drag.(*gesture); ok {
		lit = g.id()
	}
	for _, h := range p.handles(p.optics) {
		c := axisColours[h.number]
		if h.id() == lit {
			c = overlay.White
		}
		if h.tool == speedTool && h.id() == 0 {
			p.arrow(p.centreOf(p.optics, p.subject()).S, h.centre, 3, overlay.Amber)
		}
		for i := 1; i < len(h.line) && (h.tool == turnTool || h.plane); i++ {
			p.line(h.line[i-1], h.line[i], 2.5, c)
		}
		if a, b, ok := project(p.optics, h.line[0], h.line[1]); ok && h.tool == sizeTool {
			p.guides.Line(a.X, a.Y, b.X, b.Y, 2.5*p.unit, c)
			p.guides.Rect(b.X-5*p.unit, b.Y-5*p.unit, 10*p.unit, 10*p.unit, c)
		} else if h.tool != turnTool && !h.plane {
			p.arrow(h.line[0], h.line[1], 2.5, c)
		}
	}
}
