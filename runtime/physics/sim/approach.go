package sim

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// Two shapes first touch at different events in different frames. So a collision is found and settled in a frame that
// does not depend on the world's: the centre-of-momentum frame of two balls, or a wall's rest frame.

// A contact is where a ball touches a solid of another body.
type contact struct {
	event  Vec4
	normal Vec4            // out of the ball, and simultaneous in the frame of the collision
	other  spacetime.State // of the other body
	solid  *shape.Solid
	sunk   bool // it goes on from an earlier contact: see wallContact
}

// An approach is a ball on its way to one solid of another body.
type approach struct {
	ball       spacetime.State
	radius     float64
	other      *Body
	otherPiece *spacetime.Piece
	solid      *shape.Solid
	frame      Vec4 // of the collision; zero for a wall, whose rest frame may change
	guess      Vec3 // where the search for the solid's nearest point starts
}

// predictCollision schedules a ball's collision with each solid of a ball or a wall that it touches between world
// times t0 and t1. The first of them to turn either body voids the rest. Nothing collides before world time 0.
func (s *Sim) predictCollision(ballRef, otherRef Ref, t0, t1 float64) {
	t0 = max(t0, 0)
	if t0 > t1 || s.haveParted(ballRef, otherRef) {
		return
	}

	ball, other := s.Body(ballRef), s.Body(otherRef)
	ballPiece, _ := ball.Path.PieceAt(t0)
	otherPiece, _ := other.Path.PieceAt(t0)
	a := approach{ball: ballPiece.Origin, radius: ball.Form.Radius, other: other, otherPiece: otherPiece}
	if other.Is(Ball) {
		a.frame = spacetime.FrameOf(ball.momentum().Add(other.momentum()))
	}

	// The centre is simultaneous with the contact in the frame of the collision, so its world time differs by up to:
	maxLead := 2 * a.radius * a.ball.U.T * max(a.frame.T, otherPiece.At(t0).U.T)
	for i := range other.Form.Solids {
		a.solid = &other.Form.Solids[i]
		touch, found := ball.sunkContact(&a, otherRef, t0)
		if !found {
			touch, found = a.firstContact(t0-maxLead, t1+maxLead)
		}
		if found && touch.event.T < t0 { // they overlap already
			touch, found = a.firstContact(t0, t1+maxLead)
			if touch.event.T < t0 {
				touch.event.T = t0
			}
		}
		if found && touch.event.T <= t1 {
			s.scheduleCollision(ballRef, otherRef, touch)
		}
	}
}

// haveParted tells whether a ball has bounced off a convex body, and neither has been turned since. Two such shapes
// cannot meet again.
func (s *Sim) haveParted(ballRef, otherRef Ref) bool {
	if s.Body(ballRef).lastCollision != otherRef {
		return false
	}
	other := s.Body(otherRef)
	if other.lastCollision == ballRef {
		return true
	}
	state, inertial := other.Path.AsInertial()
	convex := len(other.Form.Solids) == 1 && other.Form.Solids[0].Mesh == nil
	return other.Is(Wall) && inertial && !other.IsTurning(&state) && convex
}

// scheduleCollision has two bodies collide at a contact, unless either is diverted first.
func (s *Sim) scheduleCollision(ball, other Ref, touch contact) {
	ballVersion := s.Body(ball).box.version
	otherVersion := s.Body(other).box.version
	s.At(touch.event.T, func(s *Sim) {
		if s.hasBoxVersion(ball, ballVersion) && s.hasBoxVersion(other, otherVersion) {
			s.collide(ball, other, touch)
		}
	})
}

// A separation is how a ball and a solid stand at one instant, in the ball's rest frame.
type separation struct {
	gap     float64 // between their surfaces; infinite if they will pass wide
	rate    float64 // of the gap, for each metre of the centre's world time
	nearest contact // the solid's point that is nearest to the ball
}

// separationAt measures when the ball's centre is at world time t.
func (a *approach) separationAt(t float64) separation {
	ball := a.ball.Coast(t)
	other, _ := a.otherPiece.RestSimultaneous(ball.Event)
	otherIsBall := a.frame.T != 0
	frame := other.U
	if otherIsBall {
		frame = a.frame
	}

	ballInForm := a.other.FormFromRest(other.Locate(ball.Event).S, &other)
	snap := a.other.snapshot(a.solid.ConvexPart(ballInForm), other, ball, frame)
	if otherIsBall && a.passesWide(&snap) {
		return separation{gap: forever}
	}

	nearestRest := snap.nearest(Vec3{}, &a.guess)
	towardsRest := nearestRest.Unit()
	nearest := ball.U.WorldFromRest(Vec4{S: nearestRest})
	normal := ball.U.WorldFromRest(Vec4{S: towardsRest})
	return separation{
		gap:  nearestRest.Len() - a.radius,
		rate: towardsRest.Dot(snap.drift) * ball.U.Dot(frame) / ball.U.T,
		nearest: contact{
			event:  ball.Event.Add(slideToInstant(nearest, ball.U, frame)),
			normal: normal.Plus(-normal.Dot(frame), frame),
			other:  other,
			solid:  a.solid,
		},
	}
}

// passesWide tells whether the other ball's line misses this one by more than their radii, as that of most pairs does.
func (a *approach) passesWide(other *snapshot) bool {
	speedSquared := other.drift.Dot(other.drift)
	if !(speedSquared > 0) {
		return false
	}
	closest := other.origin.Plus(-other.origin.Dot(other.drift)/speedSquared, other.drift)
	return closest.Len() > a.radius+a.other.Form.Radius*math.Sqrt(other.maxScaleSquared())
}

// firstContact finds the first contact with the ball's centre between world times t and until. On straight worldlines
// the gap is convex in time, so Newton's method never steps past its first zero.
func (a *approach) firstContact(t, until float64) (contact, bool) {
	const (
		maxSteps    = 4096  // bounds the work beside a bending wall or a mesh
		touchingGap = 1e-14 // a gap of this share of the radius is rounding
		overshotGap = 1e-13 // an overlap of this share of the radius is not
	)

	now := a.separationAt(t)
	for range maxSteps {
		// A ball that lies on one face of a mesh, and does not go into it, may yet meet another.
		if now.gap <= touchingGap*a.radius && (a.solid.Mesh == nil || now.rate < 0) {
			return now.nearest, now.gap > -a.radius // a centre that is inside has no normal
		}

		step := a.stepSize(t, &now)
		if t >= until || step == forever {
			break
		}
		nextTime := min(t+step, until)
		if nextTime == t { // Newton's step is lost in rounding
			return now.nearest, true
		}

		next := a.separationAt(nextTime)
		if next.gap < -overshotGap*a.radius && now.gap > 0 { // the other body bends or spins
			gapAt := func(t float64) float64 { return a.separationAt(t).gap }
			touches := spacetime.Root(gapAt, t, now.gap, nextTime, next.gap)
			return a.separationAt(touches).nearest, true
		}
		t, now = nextTime, next
	}
	return now.nearest, false
}

// stepSize is Newton's step from world time t, cut short where the gap may not be convex.
func (a *approach) stepSize(t float64, now *separation) float64 {
	const (
		stepsPerMaxStep    = 16 // of a body that bends or spins; fewer would miss more of its grazing contacts
		meshStepsPerRadius = 4  // the most steps in which a ball that skims a mesh goes its own radius
	)

	step := a.other.maxStep(a.otherPiece, t) / stepsPerMaxStep
	if a.solid.Mesh != nil { // another face may come near as fast as the two bodies can close
		maxClosingRate := 2 * a.ball.U.T * now.nearest.other.U.T
		step = min(step, max(now.gap, a.radius/meshStepsPerRadius)/maxClosingRate)
	}
	if now.rate < 0 {
		step = min(step, -now.gap/now.rate)
	}
	return step
}
