package sim

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A SightLine is a stretch of a line of sight. Unlike a probe it may run back in time, or along one instant.
type SightLine struct {
	Line
	Near, Far float64
	// Uncontracted gives a moving body its rest shape in the world frame.
	Uncontracted bool
}

// Keep narrows the sight to where value + s·rate is not negative.
func (v *SightLine) Keep(value, rate float64) {
	switch {
	case rate > 0:
		v.Near = max(v.Near, -value/rate)
	case rate < 0:
		v.Far = min(v.Far, -value/rate)
	case value < 0:
		v.Far = -forever
	}
}

// keepSide narrows the sight to after (sign 1) or before (-1) a frame's instant through an event.
func (v *SightLine) keepSide(event, frame Vec4, sign float64) {
	if v.Uncontracted {
		frame = spacetime.AtRest
	}
	v.Keep(sign*v.At(0).Sub(event).Dot(frame), sign*v.Along.Dot(frame))
}

// See finds the nearest point of the body's drawn form on a sight, among pieces first to last of its worldline.
// Where the body begins or ends across the sight, the cut is a face too, unless the eye is inside.
func (b *Body) See(v SightLine, first, last int) (Hit, bool) {
	if b.Born > -forever {
		born := b.Path.At(b.Born)
		v.keepSide(born.Event, born.U, 1)
	}
	if b.Ends < forever {
		ends := b.Path.At(b.Ends)
		v.keepSide(ends.Event, ends.U, -1)
	}
	c := crossing{body: b, form: b.Drawn(), line: v.Line, leaving: true, seeing: true, uncontracted: v.Uncontracted, t1: v.Far}
	for i := first; i <= last; i++ {
		part := v
		if c.piece, _ = b.Path.Piece(i); i > first {
			joint, mitre := b.Path.Joint(i)
			part.keepSide(joint, mitre, 1)
		}
		if i < last {
			joint, mitre := b.Path.Joint(i + 1)
			part.keepSide(joint, mitre, -1)
		}
		if part.Far = min(part.Far, c.t1); part.Near <= part.Far {
			c.cut(part.Near)
			c.search(part.Near, part.Far)
		}
	}
	return c.hit, c.found
}

// cut takes the point at s as the hit, if it is inside a solid that the eye is not.
func (c *crossing) cut(s float64) {
	if s <= 0 {
		return
	}
	event, body, at := c.locate(s)
	holds := func(solid *shape.Solid, local Vec3) bool { return solid.Primitive.Contains(solid.UnitFromRest(local)) }
	for i := range c.form.Solids {
		if solid := &c.form.Solids[i]; at.ok && holds(solid, at.local) {
			eye := c.body.Path.Abreast(c.at(0))
			if !holds(solid, c.body.FormFromRest(eye.Locate(c.at(0)).S, eye.Tau)) {
				c.hit, c.found, c.t1 = Hit{event, body, solid, solid.UnitFromRest(at.local), s, false}, true, s
			}
		}
	}
}
