package spacetime

import "math"

// Reaches tells whether light from the event cause has arrived at the place and time of effect, in flat spacetime.
func Reaches(cause, effect Vec4) bool { return effect.T-cause.T >= effect.S.Sub(cause.S).Len() }

// Seen is the state from which light arrives at the event eye: the one at the retarded time. There always is one.
func (w *Worldline) Seen(eye Vec4) State {
	if w.Hole() != nil {
		seen, _ := w.SeenLensed(eye, 0, false)
		return seen
	}
	p, end := w.pieceBefore(func(next *Piece) bool {
		joint, _ := next.Motion(next.From)
		return next.From > eye.T || !Reaches(joint, eye)
	})
	return p.atClamped(p.retardedTime(eye), end)
}

// retardedTime is the world time at which the light leaves the piece that arrives at the event eye.
func (p *Piece) retardedTime(eye Vec4) float64 {
	if p.Curve == nil {
		now, u := p.Motion(eye.T)
		reversed := Vec4{T: u.T, S: u.S.Scale(-1)}
		return eye.T - LightTime(now.S.Sub(eye.S), reversed)
	}
	arrivesLateBy := func(t float64) float64 {
		position, _ := p.Curve.Motion(t)
		return position.Sub(eye.S).Len() - (eye.T - t)
	}
	t, _ := risingRootWithin(arrivesLateBy, eye.T, arrivesLateBy(eye.T), min(p.From, eye.T), eye.T)
	return t
}

// LightArrives is the world time at which light from an event reaches the worldline; infinite if it never does.
func (w *Worldline) LightArrives(from Vec4) float64 { return w.Meet(from, AtRest, 1) }

// Meet is the world time at which something that leaves an event in a straight line, at a speed measured in the given
// frame, can first meet the worldline; infinite if it never can. Near a hole it can only be light.
func (w *Worldline) Meet(from, frame Vec4, speed float64) float64 {
	t, isFound := from.T, false
	for !isFound {
		t, isFound = w.MeetAfter(t, from, frame, speed)
	}
	return t
}

// MaxPursuitSteps bounds the pieces, and the steps along them, that one call of MeetAfter tries.
const MaxPursuitSteps = 1 << 16

// MeetAfter is a part of the search of Meet, from a world time before which the two have not met. If it does not find
// the answer, it gives a later such time.
func (w *Worldline) MeetAfter(since float64, from, frame Vec4, speed float64) (t float64, isFound bool) {
	if w.Hole() != nil {
		t, _ = w.crossLightCone(from, futureCone, 0, false)
		return max(t, from.T), true
	}

	chaser := pursuer{from: from, frame: frame, speed: speed, missedUntil: since}
	for i := w.Index(since); chaser.steps < MaxPursuitSteps; i++ {
		p, end := w.Piece(i)
		t = chaser.meets(p, end)
		switch {
		case t == forever && chaser.steps >= MaxPursuitSteps: // it has stopped on the way along a curve
		case t <= end || end == forever:
			return max(t, p.From), true
		default:
			chaser.missedUntil = end
			chaser.steps++
		}
	}
	return chaser.missedUntil, false
}

// A pursuer leaves an event in whichever straight line meets its target soonest, at a speed measured in a frame.
type pursuer struct {
	from, frame Vec4
	speed       float64

	missedUntil float64 // the world time up to which it is known not to meet its target
	steps       int
}

// lead is how far the pursuer can have got beyond a target at world time t, in its frame.
func (c *pursuer) lead(target *Piece, t float64) float64 {
	there, _ := target.Motion(t)
	apart := c.frame.RestFromWorld(there.Sub(c.from))
	return c.speed*apart.T - apart.S.Len()
}

// meets is the world time at which the pursuer first meets a piece. If it does not by the world time end, the result
// is later than that, or infinite.
func (c *pursuer) meets(target *Piece, end float64) float64 {
	start := max(target.From, c.missedUntil)
	lead := c.lead(target, start)
	switch {
	case lead >= -c.startRounding():
		return start
	case target.Curve == nil:
		return c.meetsStraight(target, start)
	case c.speed == 1:
		return c.lightMeetsCurve(target, start, lead, end)
	}
	return c.slowlyMeetsCurve(target, start, lead, end)
}

// startRounding is the gap that counts as none. A slow pursuer that starts on its target must not be outrun by it.
func (c *pursuer) startRounding() float64 {
	const rounding = 1e-14 // of the coordinates

	if c.speed == 1 {
		return 0
	}
	return rounding * c.frame.T * (math.Abs(c.from.T) + c.from.S.Len())
}

func (c *pursuer) meetsStraight(target *Piece, start float64) float64 {
	now, u := target.Motion(c.from.T)
	if c.speed == 1 {
		return c.from.T + LightTime(now.S.Sub(c.from.S), u)
	}

	// In the pursuer's frame, from its start:
	apart := c.frame.RestFromWorld(now.Sub(c.from))
	beta := c.frame.RestFromWorld(u).Beta()
	offset := apart.S.Plus(-apart.T, beta)
	span, ok := Pursuit(offset, beta, c.speed)
	if !ok {
		return forever
	}

	meeting := c.frame.WorldFromRest(Vec4{T: span, S: offset.Plus(span, beta)})
	if t := c.from.T + meeting.T; t >= start {
		return t
	}
	return forever
}

// lightMeetsCurve uses that light only ever gains on its target.
func (c *pursuer) lightMeetsCurve(target *Piece, start, startLead, end float64) float64 {
	// A target that accelerates for ever can stay ahead. After so many times the first gap, rounding might close it.
	const maxGaps = 1e12

	lead := func(t float64) float64 { return c.lead(target, t) }
	t, ok := risingRootWithin(lead, start, startLead, start, min(end, start-maxGaps*startLead))
	if !ok {
		return forever
	}
	return t
}

// slowlyMeetsCurve goes step by step, since a target can come within reach and leave it again.
func (c *pursuer) slowlyMeetsCurve(target *Piece, t, lead, end float64) float64 {
	const stepsPerMaxStep = 8 // fewer would miss more of the targets that are only just within reach

	leadAt := func(t float64) float64 { return c.lead(target, t) }
	for ; c.steps < MaxPursuitSteps && t < end && !math.IsNaN(lead); c.steps++ {
		soonest := -lead / (4 * c.frame.T) // the frame's time runs at up to 2γ, and the gap closes at up to 2c in it
		next := min(end, t+max(target.MaxStep(t)/stepsPerMaxStep, soonest))
		nextLead := leadAt(next)
		if nextLead >= 0 {
			return Root(leadAt, t, lead, next, nextLead)
		}
		t, lead = next, nextLead
		c.missedUntil = t
	}
	return forever
}

// Pursuit is how long something that leaves the origin at the given speed needs to meet a target that is at offset, and
// moves at beta. It fails if the target gets away.
func Pursuit(offset, beta Vec3, speed float64) (float64, bool) {
	// |offset + βt| = speed·t is at² - 2bt - c = 0.
	targetSpeed := beta.Len()
	a := (speed - targetSpeed) * (speed + targetSpeed)
	b := offset.Dot(beta)
	c := offset.Dot(offset)
	if c == 0 {
		return 0, true
	}

	discriminant := b*b + a*c
	switch {
	case discriminant < 0 || (b >= 0 && a <= 0):
		return 0, false
	case b > 0:
		return (b + math.Sqrt(discriminant)) / a, true
	}
	return c / (math.Sqrt(discriminant) - b), true // the same root, in the form that cancels no digits here
}

// LightTime is the world time that light needs from a point to something that is now at offset from it, and has the
// four-velocity u. With u.S reversed it is the age of the light that arrives from that thing.
func LightTime(offset Vec3, u Vec4) float64 {
	along := u.S.Dot(offset)
	square := offset.Dot(offset)
	distanceRest := math.Sqrt(square + along*along)
	if along >= 0 {
		return u.T * (distanceRest + along)
	}
	return u.T * square / (distanceRest - along) // the same, in the form that cancels no digits here
}
