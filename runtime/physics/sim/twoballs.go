package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// At an instant of their centre-of-momentum frame, one ball is a spheroid in the other's rest coordinates. That is much
// quicker to search than a snapshot. It also has a form that keeps its digits, where a snapshot loses them as γ².

// ballSeparationAt is separationAt for another ball.
func (a *approach) ballSeparationAt(t float64) separation {
	now := separation{ball: a.ball.piece.At(t), other: a.other.piece.At(t), frame: a.frame, ofBalls: true}
	if !a.areStraight() {
		a.findFrame(&now)
	}

	ballGamma := now.frame.Relative(now.ball.U).T
	otherGamma := now.frame.Relative(now.other.U).T
	apart := now.other.Coast(t).Event.Sub(now.ball.Event)
	drift := now.ball.U.Relative(now.other.U).S.Scale(1 / otherGamma)
	now.solid = snapshot{
		solid:   a.solid,
		origin:  now.ball.U.RestFromWorld(apart).S.Plus(-apart.Dot(now.frame), drift),
		drift:   drift,
		stretch: ballGamma / otherGamma,
	}

	isInside := now.other.Locate(now.ball.Event).S.Len() < a.solid.Half.X
	if !isInside {
		now.nearestRest = now.solid.nearestOfBall(Vec3{})
	}
	a.measureGap(&now, ballGamma)
	return now
}

// bendingBallsMayTouch is ballsMayTouch where one or both follow a curve. It asks how near the centres come at one
// world time, by the chord of the path that one has as seen from the other.
func (a *approach) bendingBallsMayTouch(t0, t1 float64) bool {
	const (
		longestSpan = 1.01 // max steps
		unlikeShare = 0.25 // of each sag; what is left of two that seem to cancel
		rounding    = 1e-9
	)
	if a.ballGamma > fastGamma || t1-t0 > longestSpan*min(a.ball.piece.MaxStep(t0), a.other.piece.MaxStep(t0)) {
		return true
	}

	chordOf := func(p *phase) (start, chord, sag Vec3) {
		first, _ := p.piece.Motion(t0)
		middle, _ := p.piece.Motion((t0 + t1) / 2)
		last, _ := p.piece.Motion(t1)
		chord = last.S.Sub(first.S)
		return first.S, chord, middle.S.Sub(first.S).Plus(-0.5, chord)
	}
	ballStart, ballChord, ballSag := chordOf(&a.ball)
	otherStart, otherChord, otherSag := chordOf(&a.other)

	offset, chord := otherStart.Sub(ballStart), otherChord.Sub(ballChord)
	if closing := -offset.Dot(chord); closing > 0 {
		offset = offset.Plus(min(closing/chord.Dot(chord), 1), chord)
	}
	strays := 2*otherSag.Sub(ballSag).Len() + unlikeShare*(ballSag.Len()+otherSag.Len())
	strays += rounding * (ballStart.Len() + ballChord.Len())
	return offset.Len() <= strays+a.ball.reach(t0, t1)+a.other.reach(t0, t1)
}

// bendingBallsLead is maxLead for two balls of which one or both follow a curve, between two world times. A point of
// the contact is within the ball's radius of its centre, at an instant of a frame that is no faster than both balls.
// The search is dear and its steps are short, so it pays to start no earlier than it must.
func (a *approach) bendingBallsLead(t0, t1 float64) float64 {
	const (
		margin = 2    // for an acceleration that changes meanwhile
		least  = 0.01 // so that a contact at t0 itself is found as it closes
	)

	celerity := 0.0
	for _, piece := range [2]*spacetime.Piece{a.ball.piece, a.other.piece} {
		for _, t := range [2]float64{t0, t1} {
			_, u := piece.Motion(t)
			gained := (t1 - t0 + a.maxLead()) * piece.Acceleration(t).Len()
			celerity = max(celerity, u.S.Len()+margin*gained)
		}
	}
	return min(a.radius*max(celerity, least), a.maxLead())
}

// nextRetryOfBalls is nextRetry for two balls that overlap, which a force may yet press together. The retries are
// evenly spaced by the first one's clock.
func (a *approach) nextRetryOfBalls(now *separation, until float64) float64 {
	ball, other := a.ball.piece, a.other.piece
	start, otherStart := ball.At(a.ball.startTime()), other.At(a.other.startTime())
	acceleration := ball.Acceleration(ball.SharpestTime()).Len() + other.Acceleration(other.SharpestTime()).Len()

	distance := a.radius / retriesPerRadius
	period := min(distance/start.U.Relative(otherStart.U).Beta().Len(), math.Sqrt(distance/acceleration))
	period = max(period, distance) // however great the force, they sink no faster than light
	if period == forever {
		return forever
	}
	tick := nextTick(start.Tau, period, now.ball.Tau)
	if tick > ball.At(until).Tau {
		return forever
	}
	return max(ball.TimeAt(tick), math.Nextafter(now.ball.Event.T, forever))
}

// findFrame gives a separation of two balls its frame, and the other ball's state at the same instant of that. On a
// curve each depends on the other. There is always an answer, between the two light cones of the ball's event.
func (a *approach) findFrame(now *separation) {
	const stepsPerState = 16

	laterBy := func(t float64) float64 {
		a.sim.Spend(a.ballRef, stepsPerState)
		now.other = a.other.piece.At(t)
		now.frame = a.centreOfMomentum(&now.ball, &now.other)
		return now.other.Event.Sub(now.ball.Event).Dot(now.frame)
	}
	guess := now.ball.Event.T
	if lateness := laterBy(guess); math.Abs(lateness) > touchingGap*a.radius {
		t, _ := spacetime.RisingRoot(laterBy, guess)
		laterBy(t)
	}
}

// centreOfMomentum is the frame of two balls' collision, as a state of each one's phase shows it.
func (a *approach) centreOfMomentum(ball, other *spacetime.State) Vec4 {
	return a.ball.momentumAt(ball).Add(a.other.momentumAt(other)).U()
}

// momentumAt is a ball's as a state of one of its phases shows it.
func (p *phase) momentumAt(at *spacetime.State) Momentum {
	kg := p.body.unburntMassAt(p.startTime())
	if rocket := p.body.rocket(); rocket != nil {
		kg -= rocket.burnt(at.Tau)
	}
	return spacetime.MomentumOf(kg, at.U)
}

// nearestOfBall is nearest for a ball, whose snapshot is a spheroid about the line of its drift.
func (s *snapshot) nearestOfBall(target Vec3) Vec3 {
	axis := s.drift.Unit()
	if axis.IsZero() {
		axis = Vec3{X: 1}
	}
	apart := target.Sub(s.origin)
	across := apart.Across(axis)

	size := spacetime.V(s.stretch, 1, 1).Scale(2 * s.solid.Half.X)
	spheroid := shape.NewSolid(shape.Sphere, Vec3{}, size)
	nearest := spheroid.Nearest(spacetime.V(apart.Dot(axis), across.Len(), 0))
	return s.origin.Plus(nearest.X, axis).Plus(nearest.Y, across.Unit())
}

// inFrame takes a vector of the ball's rest frame to the axes of the collision's. It also gives the ball's u there.
func (s *separation) inFrame(vectorRest Vec3) (vector Vec3, ballU Vec4) {
	return s.ball.BoostedTo(s.frame, vectorRest), s.frame.Relative(s.ball.U)
}

// ballsEvent is separation.event for two balls.
func (s *separation) ballsEvent(offsetRest Vec3) Vec4 {
	offset, u := s.inFrame(offsetRest)
	return s.ball.Event.Add(s.frame.WorldFromRest(Vec4{S: u.Contracted(offset)}))
}

// ballsNormal is separation.normal for two balls.
func (s *separation) ballsNormal() Vec4 {
	outwards, u := s.inFrame(s.nearestRest.Unit())
	return s.frame.WorldFromRest(Vec4{S: u.WorldFromRest(Vec4{S: outwards}).S})
}
