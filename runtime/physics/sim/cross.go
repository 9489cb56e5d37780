package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A Hit is where something meets a body's surface.
type Hit struct {
	At    Vec4
	Body  spacetime.State // in whose rest frame At is simultaneous
	Solid *shape.Solid
	Unit  Vec3    // the point in the solid's unit space
	Along float64 // the world time, or a line's s
	Inner bool    // the surface is met from inside, or a plate from behind
}

// Cross finds the first world time from t0 to t1 at which a probe enters the body's shape, or with leaving set,
// crosses its surface either way. The probe may be light, with a null U.
func (b *Body) Cross(probe *spacetime.Piece, t0, t1 float64, leaving bool) (Hit, bool) {
	c := crossing{body: b, form: b.Form, leaving: leaving, t1: t1}
	if start, u := probe.Motion(t0); probe.Curve == nil {
		c.line = Line{start, Vec4{T: 1, S: u.Beta()}, t0}
	} else {
		c.probe = new(*probe) // a copy, so that a straight one can stay on the stack
	}
	if _, steady := b.Path.Steady(); steady {
		c.piece, _ = b.Path.Piece(0)
		c.search(t0, t1)
		return c.hit, c.found
	}
	passes := func(joint int) float64 { return probe.Passes(b.Path.Joint(joint)) }
	first, last := b.Path.Around(t0, t0, b.Form.Radius)
	if t1 < forever { // else the piece at t0 is the last
		_, last = b.Path.Around(t1, t1, b.Form.Radius)
	}
	for i := first; i <= last; i++ {
		var end float64
		c.piece, end = b.Path.Piece(i)
		from, to := t0, c.t1
		if i > first {
			from = max(from, passes(i)-rounding(c.piece.From, b.Form.Radius))
		}
		if i < last {
			to = min(to, passes(i+1)+rounding(end, b.Form.Radius))
		}
		if from <= to {
			c.search(from, to)
		}
	}
	return c.hit, c.found
}

// A Line is the events Origin + (s - Zero)·Along.
type Line struct {
	Origin, Along Vec4
	Zero          float64
}

// At is the line's event at s.
func (l *Line) At(s float64) Vec4 { return l.Origin.Plus(s-l.Zero, l.Along) }

// crossing is the search of one probe along one piece of a body. Its t is the probe's world time, or a line's s.
type crossing struct {
	body         *Body
	form         *shape.Form
	piece        *spacetime.Piece
	probe        *spacetime.Piece // if it is curved
	line         Line             // if not
	leaving      bool
	seeing       bool // surfaces inside the form count too
	uncontracted bool
	limp         bool    // the piece is too sharp a bend for the shape to be rigid
	work         int     // samples taken in this search
	t1           float64 // shrinks to the best hit so far
	hit          Hit
	found        bool
}

func (c *crossing) at(t float64) Vec4 {
	if c.probe == nil {
		return c.line.At(t)
	}
	event, _ := c.probe.Motion(t)
	return event
}

// A sample is the probe at one world time, in the coordinates of the body's form.
type sample struct {
	t     float64
	local Vec3
	ok    bool // false beyond the body's horizon
}

func (c *crossing) locate(t float64) (event Vec4, body spacetime.State, s sample) {
	event = c.at(t)
	if c.uncontracted {
		body = c.piece.At(event.T)
		return event, body, sample{t, c.body.FormFromRest(event.S.Sub(body.Event.S), body.Tau), true}
	}
	ok := true
	if c.limp {
		body = c.piece.At(event.T)
	} else {
		body, ok = c.piece.Abreast(event)
	}
	return event, body, sample{t, c.body.FormFromRest(c.piece.Offset(&body, event), body.Tau), ok}
}

func (c *crossing) sample(t float64) sample {
	_, _, s := c.locate(t)
	return s
}

func (c *crossing) search(t0, t1 float64) {
	radius, pace := c.form.Radius, 1.0 // pace bounds how fast the probe moves through the world's space and time
	c.limp, c.work = c.body.BendsTooSharply(c.piece), 0
	if c.probe == nil {
		pace = max(math.Abs(c.line.Along.T), c.line.Along.S.Len())
	}
	if body := &c.piece.Origin; c.piece.Curve == nil && c.probe == nil {
		start := c.line.At(t0)
		origin, along := body.Locate(start).S, body.U.RestFromWorld(c.line.Along).S
		if c.uncontracted {
			origin, along = start.S.Sub(body.Coast(start.T).Event.S), c.line.Along.S.Plus(-c.line.Along.T, body.U.Beta())
		}
		if c.body.Spin.IsZero() {
			c.chord(origin, along, t0, t1)
			return
		}
		enter, exit, ok := shape.Sphere.Span(origin.Scale(0.99/radius), along.Scale(0.99/radius))
		if !ok {
			return
		}
		t0, t1 = max(t0, t0+enter), min(t1, t0+exit)
	}
	const patience = 1 << 16 // strides
	for i := 0; i < patience && t0 < min(t1, c.t1); i++ {
		there := c.at(t0)
		centre, u := c.piece.Motion(there.T)
		if gap := there.S.Sub(centre.S).Len() - c.body.Reach(c.piece, there.T, u, c.limp); gap > radius/4 {
			t0 += gap / (2 * pace) // nothing closes a gap faster
			continue
		}
		// No more than half a stride may pass for the body, in world time or in its own, nor for the probe.
		stride, along, most := c.body.Stride(c.piece, there.T), c.line.Along, forever
		if c.probe != nil {
			_, along = c.probe.Motion(t0)
			along, most = along.Scale(1/along.T), c.probe.Stride(t0)
		}
		step := min(stride/pace, most) / 2
		if !c.limp {
			step = min(step, stride/(2*u.T*math.Abs(along.Dot(u))))
		}
		next := min(t1, t0+max(step, radius/(64*u.T*pace)))
		c.bend(c.sample(t0), c.sample(next), 0)
		t0 = next
	}
}

// bend halves a curved path until it is straight to rounding, or clear of the shape.
func (c *crossing) bend(a, b sample, depth int) {
	const mostWork = 1 << 17 // a path that skims the surface all the way would be halved for ever
	if c.work++; a.t > c.t1 || (!a.ok && !b.ok) || c.work > mostWork {
		return
	}
	middle := c.sample((a.t + b.t) / 2)
	if !a.ok || !b.ok || !middle.ok {
		if depth < 8 {
			c.bend(a, middle, depth+1)
			c.bend(middle, b, depth+1)
		}
		return
	}
	sag := middle.local.Sub(a.local.Add(b.local).Scale(0.5))
	chord := b.local.Sub(a.local)
	near := false
	for i := range c.form.Solids {
		s := &c.form.Solids[i]
		from, to := s.UnitFromRest(a.local), s.UnitFromRest(b.local)
		// One sample can miss an S-bend. That shrinks as the cube of the span, so allow for it early on.
		margin := 2*s.UnitAlong(sag).Len() + to.Sub(from).Len()/float64(int64(32)<<(2*min(depth, 24)))
		inside := s.Primitive.Contains(from.Scale(1+2.3*margin)) && s.Primitive.Contains(to.Scale(1+2.3*margin))
		near = near || (!inside && s.Near(from, to, margin))
	}
	noise := 4e-16 * (math.Abs(c.at(a.t).T) + c.form.Radius)
	switch {
	case !near:
	case depth >= 26 || (depth >= 2 && sag.Len() <= max(noise, 1e-13*c.form.Radius)):
		slack := 1e-4 * (b.t - a.t) // so that a crossing cannot slip between two chords
		along := chord.Scale(1 / (b.t - a.t))
		c.chord(a.local.Plus(-slack, along), along, a.t-slack, b.t+slack)
	default:
		c.bend(a, middle, depth+1)
		c.bend(middle, b, depth+1)
	}
}

// chord tests the straight path that is at origin at world time t0, and moves by along in each metre of it.
func (c *crossing) chord(origin, along Vec3, t0, t1 float64) {
	solids := c.form.Solids
	for i := range solids {
		s := &solids[i]
		o, d := s.UnitFromRest(origin), s.UnitAlong(along)
		enter, exit, ok := s.Span(o, d)
		for k, span := range [2]float64{enter, exit} {
			t := t0 + span
			if !ok || span < 0 || !(t <= min(t1, c.t1)) || t == forever || (k == 1 && !c.leaving) ||
				(!c.seeing && buried(solids, i, origin.Plus(span, along))) {
				continue
			}
			event, body, _ := c.locate(t)
			unit := o.Plus(span, d)
			c.hit, c.found, c.t1 = Hit{event, body, s, unit, t, s.Inner(unit, d, k == 1)}, true, t
		}
	}
}

// buried tells whether a point on one solid lies inside another, and so not on the form's surface.
func buried(solids []shape.Solid, on int, point Vec3) bool {
	for i := range solids {
		if i != on && solids[i].Primitive.Contains(solids[i].UnitFromRest(point).Scale(1+1e-9)) {
			return true
		}
	}
	return false
}

// Surface gives the four-velocity of a hit point in the body's rest frame, which is AtRest unless it spins, and the
// outward unit normal in the point's own frame.
func (b *Body) Surface(hit *Hit) (normal Vec3, spinning Vec4) {
	s, tau := hit.Solid, hit.Body.Tau
	spinning = spacetime.Moving(b.Spin.Cross(b.RestFromForm(s.Centre.Add(s.Axes.Out(hit.Unit.Mul(s.Half))), tau)))
	return spinning.Contracted(b.RestFromForm(s.NormalRest(hit.Unit), tau)).Unit(), spinning
}
