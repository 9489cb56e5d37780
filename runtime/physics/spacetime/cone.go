package spacetime

import "math"

// A Cone is the future light cone of an event: all that news of the event can reach.
type Cone struct{ Apex Vec4 }

var (
	// Everywhere is the cone of an event infinitely long ago, which holds all events.
	Everywhere = Cone{Apex: Vec4{T: -forever}}
	// Nowhere is the cone of an event that never happens, which holds none.
	Nowhere = Cone{Apex: Vec4{T: forever}}
)

// Exists is false for Everywhere and Nowhere.
func (c Cone) Exists() bool { return !math.IsInf(c.Apex.T, 0) }

// head is how long before its apex the cone is taken to start. Light that passes through the apex runs along the very
// edge of the cone, and must be inside it however it rounds.
func (c Cone) head() float64 {
	const (
		rounding = 1e-14 // of the apex's coordinates: some fifty roundings of a float64
		least    = 1e-13 // metres; it leaves some tolerance at the origin
	)
	return rounding*(math.Abs(c.Apex.T)+c.Apex.S.Abs().Sum()) + least
}

// Holds tells whether news of the apex has reached an event, near a hole or, if that is nil, in flat spacetime.
func (c Cone) Holds(hole *Hole, event Vec4) bool {
	if !c.Exists() {
		return c.Apex.T < 0
	}
	event.T += c.head()
	return hole.Reaches(c.Apex, event)
}

// Span is the range of s in which origin + s·along lies in the cone, in flat spacetime. The cone is convex, so there is
// only one. If the line misses it, both ends are at plus infinity.
func (c Cone) Span(origin, along Vec4) (enter, exit float64) {
	if !c.Exists() {
		return c.Apex.T, forever
	}

	// The line is taken from its point nearest to the apex, so that a far origin costs no digits.
	apart := origin.Sub(c.Apex)
	apart.T += c.head()
	nearest := -(apart.T*along.T + apart.S.Dot(along.S)) / (along.T*along.T + along.S.Dot(along.S))
	apart = apart.Plus(nearest, along)

	rises, falls := intervalRoots(apart, along)
	isTimelike := along.Dot(along) > 0
	isOnFutureSheet := func(s float64) bool { return !math.IsInf(s, 0) && apart.T+s*along.T >= 0 }
	enters := isOnFutureSheet(rises) || (isTimelike && along.T > 0)
	exits := isOnFutureSheet(falls) || (isTimelike && along.T < 0)
	switch {
	case enters && exits:
		return nearest + rises, nearest + falls
	case enters:
		return nearest + rises, forever
	case exits:
		return -forever, nearest + falls
	}
	return forever, forever
}

// intervalRoots gives the s at which the square of apart + s·along rises through 0, and that at which it falls through
// 0. One that there is not is infinite or NaN.
func intervalRoots(apart, along Vec4) (rises, falls float64) {
	a := along.Dot(along)
	b := apart.Dot(along)
	c := apart.Dot(apart)
	discriminant := b*b - a*c
	if a > 0 { // a timelike line meets the cone, whatever rounding says
		discriminant = max(discriminant, 0)
	}

	// Each is in the form that cancels no digits.
	root := math.Sqrt(discriminant)
	if b > 0 {
		return -c / (b + root), -(b + root) / a
	}
	return (root - b) / a, c / (root - b)
}

// Enters is the world time at which a piece, which may be one of light, enters a cone. It never leaves again. Only
// times from t0 to t1 are sure to be found: any other may be given as infinite, with its sign.
func (p *Piece) Enters(cone Cone, t0, t1 float64) float64 {
	if !cone.Exists() {
		return cone.Apex.T
	}
	if p.Curve == nil {
		enter, _ := cone.Span(p.Origin.Event, Vec4{T: 1, S: p.Origin.U.Beta()})
		return p.Origin.Event.T + enter
	}

	sinceNews := func(t float64) float64 {
		position, _ := p.Curve.Motion(t)
		delay := position.Sub(cone.Apex.S).Len()
		if p.Hole != nil && delay > 0 {
			delay = p.Hole.LightPath(cone.Apex.S, position, 0, false).Delay
		}
		return t - cone.Apex.T + cone.head() - delay
	}
	atStart := sinceNews(t0)
	if atStart > 0 {
		return -forever
	}
	t, ok := risingRootWithin(sinceNews, t0, atStart, t0, t1)
	if !ok {
		return forever
	}
	return t
}
