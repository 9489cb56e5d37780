package sim

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A SightLine is the part of a line of sight from s = Near to Far, with the eye at 0. Unlike a probe it may run back
// in time, or along one instant.
type SightLine struct {
	Line
	Near, Far float64
	// Uncontracted gives a moving body its rest shape in the world frame.
	Uncontracted bool
	// StepsLeft, if set, is counted down by each search of the line. Below 0 they give up, with any answer.
	StepsLeft *int64
}

// Clip narrows the line to where value + s·rate is not negative.
func (l *SightLine) Clip(value, rate float64) {
	switch {
	case rate > 0:
		l.Near = max(l.Near, -value/rate)
	case rate < 0:
		l.Far = min(l.Far, -value/rate)
	case value < 0:
		l.Far = -forever
	}
}

// The sides of an instant, as the sign of the time from it.
const (
	before = -1.0
	after  = 1.0
)

// clipToSide narrows the line to one side of a frame's instant through an event.
func (l *SightLine) clipToSide(side float64, event, frame Vec4) {
	if l.Uncontracted {
		frame = spacetime.AtRest
	}
	l.Clip(side*l.At(0).Sub(event).Dot(frame), side*l.Along.Dot(frame))
}

// Between gives the parts of the line that are inside one cone and outside another, in flat spacetime. A line along an
// instant can go through the second cone and come out again, and so there are two. Either may be empty.
func (l SightLine) Between(start, end spacetime.Cone) (near, far SightLine) {
	enter, exit := start.Span(l.Origin, l.Along)
	l.Near = max(l.Near, l.Zero+enter)
	l.Far = min(l.Far, l.Zero+exit)

	enter, exit = end.Span(l.Origin, l.Along)
	near, far = l, l
	near.Far = min(l.Far, l.Zero+enter)
	far.Near = max(l.Near, l.Zero+exit)
	return near, far
}

// IsEmpty tells whether nothing is left of the line.
func (l *SightLine) IsEmpty() bool { return !(l.Near <= l.Far) || l.Near == forever }

// See is Body.See for the part of the line on which the version holds. The cut at a cone is a face too.
func (v *Version) See(sight SightLine, first, last int) (Hit, bool) {
	near, far := sight.Between(v.Start, v.End)
	if !near.IsEmpty() {
		if hit, found := v.Body.See(near, first, last); found {
			return hit, true
		}
	}
	if far.IsEmpty() {
		return Hit{}, false
	}
	return v.Body.See(far, first, last)
}

// See finds the nearest point of a rigid body's drawn form on a line of sight, among pieces first to last of its
// worldline. Where the body begins or ends across the line, the cut is a face too, unless the eye is inside.
func (b *Body) See(sight SightLine, first, last int) (Hit, bool) {
	if b.Born > -forever {
		born := b.Path.At(b.Born)
		sight.clipToSide(after, born.Event, born.U)
	}
	if b.Ends < forever {
		ends := b.Path.At(b.Ends)
		sight.clipToSide(before, ends.Event, ends.U)
	}

	c := crossing{
		locator:   locator{body: b, uncontracted: sight.Uncontracted},
		form:      b.Drawn(),
		line:      sight.Line,
		leaving:   true,
		buriedToo: true,
		earliest:  -forever,
		limit:     sight.Far,
		payer:     payer{stepsLeft: sight.StepsLeft},
	}
	for i := first; i <= last && c.payer.countDown(); i++ {
		c.piece, _ = b.Path.Piece(i)
		c.nonRigid = b.BendsTooSharply(c.piece)
		part := sight
		if i > first {
			joint, mitre := b.Joint(i)
			part.clipToSide(after, joint, mitre)
		}
		if i < last {
			joint, mitre := b.Joint(i + 1)
			part.clipToSide(before, joint, mitre)
		}
		part.Far = min(part.Far, c.limit)
		if part.Near <= part.Far {
			c.tryCutFace(part.Near)
			c.search(part.Near, part.Far)
		}
	}
	return c.hit, c.found
}

// tryCutFace takes the line's point at s as the hit, if that is inside a solid that the eye is not in.
func (c *crossing) tryCutFace(s float64) {
	if s <= 0 {
		return
	}
	cut := c.sampleAt(s)
	if !cut.valid {
		return
	}
	for i := range c.form.Solids {
		solid := &c.form.Solids[i]
		unit := solid.UnitFromRest(cut.point)
		if solid.Primitive.Contains(unit) && !c.holdsEye(solid) {
			c.setHit(s, solid, unit, false)
		}
	}
}

func (c *crossing) holdsEye(solid *shape.Solid) bool {
	eye := c.probeAt(0)
	body := c.body.Path.RestSimultaneous(eye)
	eyeForm := c.body.FormFromRest(body.Locate(eye).S, &body)
	return solid.Primitive.Contains(solid.UnitFromRest(eyeForm))
}
