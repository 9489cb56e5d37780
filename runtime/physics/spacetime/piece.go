package spacetime

import "math"

// forever is the end of the last piece, and the time of what never happens.
var forever = math.Inf(1)

// A Curve is smooth accelerated motion, defined for all world times t.
type Curve interface {
	// Motion is the position and the four-velocity.
	Motion(t float64) (position Vec3, u Vec4)
	// Tau is the proper time.
	Tau(t float64) float64
	// CelerityRate is d(γβ)/dτ. Near a hole, where no shape is kept rigid, it is zero.
	CelerityRate(t float64) Vec3
	// MaxStep is a span of world time, from t on or back, over which the motion is nearly a parabola.
	MaxStep(t float64) float64
}

// A Piece is the part of a worldline from world time From to the start of the next piece.
type Piece struct {
	From   float64
	Origin State // any state of a straight piece; of a curved one, only its Orientation counts
	Curve  Curve // nil for a straight piece
	Hole   *Hole // nil in flat spacetime
	stage  stage
}

// A stage says which part of a Journey or a Ride made a piece, so that the next one can be worked out.
type stage struct {
	leg      int     // of a Journey, or noLeg; for a rider, the number of the piece of its local motion
	carrier  int     // for a rider, the number of its carrier's piece
	isChase  bool    // a rider runs after its place
	ofCourse int32   // how many pieces of a Course came before it
	chaseEnd float64 // the world time at which it gets there; infinite if it never does
}

// noLeg marks a piece that is no leg of a Journey: the rest before it, or a diversion from it.
const noLeg = -1

// Straight is the piece on which something coasts from this state on, with unturned axes.
func Straight(s State) Piece {
	s.Orientation = nil
	return Piece{From: s.Event.T, Origin: s}
}

// At is the piece's state at world time t, even outside its span.
func (p *Piece) At(t float64) State {
	if p.Curve == nil {
		return p.Origin.Coast(t)
	}
	position, u := p.Curve.Motion(t)
	return State{Event: Vec4{T: t, S: position}, U: u, Tau: p.Curve.Tau(t), Orientation: p.Origin.Orientation}
}

// WithoutClockAt is At with a proper time of 0, since the true one can be costly.
func (p *Piece) WithoutClockAt(t float64) State {
	event, u := p.Motion(t)
	return State{Event: event, U: u, Orientation: p.Origin.Orientation}
}

// Motion is the event and the four-velocity at world time t.
func (p *Piece) Motion(t float64) (event, u Vec4) {
	if p.Curve == nil {
		return p.Origin.Coast(t).Event, p.Origin.U
	}
	position, u := p.Curve.Motion(t)
	return Vec4{T: t, S: position}, u
}

// MaxStep is a span of world time, from t on or back, over which the motion is nearly a parabola. It is infinite for a
// straight piece.
func (p *Piece) MaxStep(t float64) float64 {
	if p.Curve == nil {
		return forever
	}
	return p.Curve.MaxStep(t)
}

func (p *Piece) celerityRate(t float64) Vec3 {
	if p.Curve == nil {
		return Vec3{}
	}
	return p.Curve.CelerityRate(t)
}

// Acceleration is the proper acceleration at world time t, in the rest frame.
func (p *Piece) Acceleration(t float64) Vec3 {
	if p.Curve == nil {
		return Vec3{}
	}
	_, u := p.Motion(t)
	return u.Contracted(p.Curve.CelerityRate(t)) // the boost has multiplied its part along the motion by γ
}

// SharpestTime is a world time at which the piece's acceleration is as great as it gets, or is typical of it.
func (p *Piece) SharpestTime() float64 {
	if r, burns := p.Curve.(*rocket); burns {
		return r.end.Event.T
	}
	if math.IsInf(p.From, -1) {
		return 0
	}
	return p.From
}

// SharpestAcceleration is Acceleration at the SharpestTime.
func (p *Piece) SharpestAcceleration() Vec3 {
	if rider, rides := p.Curve.(*riderCurve); rides {
		return rider.sharpest.at(p.SharpestTime(), p.Acceleration)
	}
	return p.Acceleration(p.SharpestTime())
}

// Offset is where an event lies in the rest frame of a state of the piece. Near a hole the two must share a world time.
func (p *Piece) Offset(s *State, event Vec4) Vec3 {
	if p.Hole == nil {
		return s.Locate(event).S
	}
	apart := Vec4{S: event.S.Sub(s.Event.S)}
	return s.U.RestFromWorld(p.Hole.LocalFromWorld(s.Event.S, apart)).S
}

// TimeAt is the world time at which the piece's clock reads tau; infinite if it never does.
func (p *Piece) TimeAt(tau float64) float64 {
	switch curve := p.Curve.(type) {
	case nil:
		return p.Origin.Event.T + (tau-p.Origin.Tau)*p.Origin.U.T
	case *hyperbola:
		return curve.after(tau - curve.start.Tau).Event.T
	}

	guess := p.From
	if math.IsInf(guess, 0) {
		guess = 0
	}
	ahead := func(t float64) float64 { return p.Curve.Tau(t) - tau }
	t, ok := RisingRoot(ahead, guess)
	if !ok {
		return forever
	}
	return t
}

// atClamped is the state at world time t, or at the nearer of the piece's start and its end if t lies outside them,
// as rounding may have it.
func (p *Piece) atClamped(t, end float64) State { return p.At(min(max(t, p.From), end)) }
