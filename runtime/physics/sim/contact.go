package sim

import (
	"cmp"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A ball's contacts are found for each phase of its shape with each phase of the other body's. What is found depends
// only on those two, and counts only at an event where both hold. So nothing touches by a motion of which it has not
// heard, and nothing fails to touch because of one.

// A contact is where a ball touches a solid of another body.
type contact struct {
	event             Vec4
	normal            Vec4            // out of the ball, and simultaneous in the frame of the collision
	other             spacetime.State // of the other body
	otherMotion       RigidMotion     // of its shape then, if it is a wall
	ballTau, otherTau float64         // their proper times at the event
	solid             *shape.Solid
	sunk              bool // it goes on from an earlier contact: see wallContact
}

// A collision is a contact with its two bodies.
type collision struct {
	ball, other Ref
	solidNumber int // in the other's form
	contact
}

// predictCollision schedules a ball's collision with each solid of a ball or a wall that it touches between world
// times t0 and t1. Nothing collides before world time 0.
func (s *Sim) predictCollision(ballRef, otherRef Ref, t0, t1 float64) {
	t0 = max(t0, 0)
	if t0 > t1 || s.haveParted(ballRef, otherRef) || s.Body(ballRef).setsOffWith(s.Body(otherRef)) {
		return
	}

	var ballRoom, otherRoom [usualPhases]phase
	if s.Body(otherRef).Is(Ball) && s.measuresFrom(otherRef, ballRef) {
		ballRef, otherRef = otherRef, ballRef
	}
	ball, other := s.Body(ballRef), s.Body(otherRef)
	otherPhases := other.appendPhases(otherRoom[:0], t0, t1)
	ballPhases := ball.appendPhases(ballRoom[:0], t0, t1)
	if other.Is(Ball) && ball.lastCollision == otherRef && other.lastCollision == ballRef {
		ballPhases, otherPhases = ball.sinceLastHit(ballPhases), other.sinceLastHit(otherPhases)
	}
	for _, ballPhase := range ballPhases {
		for _, otherPhase := range otherPhases {
			from := max(ballPhase.from, otherPhase.from)
			until := min(ballPhase.until, otherPhase.until)
			if from > until || ballPhase.partsFrom(&otherPhase, otherRef) || otherPhase.partsFrom(&ballPhase, ballRef) {
				continue
			}

			a := approach{
				sim:       s,
				ballRef:   ballRef,
				ball:      ballPhase,
				radius:    ball.Form.Radius,
				other:     otherPhase,
				otherBody: other,
				ballGamma: ballPhase.greatestGamma(),
			}
			if other.Is(Ball) && a.areStraight() {
				if !a.ballsMayTouch(from, until) {
					continue
				}
				a.frame = a.centreOfMomentum(&ballPhase.piece.Origin, &otherPhase.piece.Origin)
			}
			if other.Is(Ball) && !a.areStraight() && !a.bendingBallsMayTouch(from, until) {
				continue
			}
			s.predictApproach(otherRef, &a, from, until)
		}
	}
}

// sinceLastHit keeps those of a ball's phases that have its answer to its last hit. Two balls that a force presses
// together hit again only with those, or each of their hits would bring on several more.
func (b *Body) sinceLastHit(phases []phase) []phase {
	turn := b.impulses[len(b.impulses)-1].t
	return slices.DeleteFunc(phases, func(p phase) bool { return p.start.Apex.T < turn })
}

// measuresFrom tells whether the gap between two balls is measured from the first one's centre. It is the larger one's,
// which is the less likely to get inside the other.
func (s *Sim) measuresFrom(a, b Ref) bool {
	if order := cmp.Compare(s.Body(a).Form.Radius, s.Body(b).Form.Radius); order != 0 {
		return order > 0
	}
	return s.SortsBefore(a, b)
}

// predictApproach schedules the first contact of two phases with each of the other body's solids.
func (s *Sim) predictApproach(otherRef Ref, a *approach, t0, t1 float64) {
	t0 -= 2 * tieTolerances * timeTolerance(t0, a.radius) // a contact that ties with the last one is found again

	for i := range a.otherBody.Form.Solids {
		a.aimAt(i)
		touch, touches := s.findContact(otherRef, a, t0, t1)
		if touches && !s.isForestalled(otherRef, a, &touch) {
			s.scheduleContact(otherRef, a, touch, t1)
		}
	}
}

// aimAt makes the approach one to another solid of the same form.
func (a *approach) aimAt(solidNumber int) {
	a.solid = &a.otherBody.Form.Solids[solidNumber]
	a.solidNumber = solidNumber
}

// isForestalled tells whether a contact is at a seam of the wall, in another solid that the ball touches sooner in the
// wall's frame. The two are one hit, and in a frame where it came first it would turn the ball by the wrong normal.
// That other contact is sought at all times, since where a box happens to begin must not decide.
func (s *Sim) isForestalled(otherRef Ref, a *approach, touch *contact) bool {
	solids := a.otherBody.Form.Solids
	if len(solids) == 1 || !a.isSteady() {
		return false
	}

	pointForm := a.otherBody.FormFromRest(touch.other.Locate(touch.event).S, &touch.other)
	sooner := touch.otherTau - sameContactTolerances*timeTolerance(touch.otherTau, a.radius)
	latest := touch.event.T + 2*a.maxLead()*touch.other.U.T // what is sooner for the wall may be later for the world
	rival := *a
	for i := range solids {
		unit := solids[i].UnitFromRest(pointForm)
		if i == a.solidNumber || !solids[i].Near(unit, unit, contactRounding) {
			continue
		}
		rival.aimAt(i)
		if first, touches := s.findContact(otherRef, &rival, 0, latest); touches && first.otherTau < sooner {
			return true
		}
	}
	return false
}

// findContact gives the first contact with the approach's one solid, between world times t0 and t1.
func (s *Sim) findContact(otherRef Ref, a *approach, t0, t1 float64) (contact, bool) {
	touch, found := s.Body(a.ballRef).sunkContact(a, otherRef)
	if !found {
		touch, found = a.firstContact(t0, t1)
	}
	if !found || touch.event.T < t0 || touch.event.T > t1 {
		return contact{}, false
	}

	touch.otherTau = a.other.stateAt(touch.event).Tau
	touch.ballTau = a.ball.piece.Origin.Locate(touch.event).T
	if a.ball.piece.Curve != nil {
		touch.ballTau = a.ball.stateAt(touch.event).Tau
	}
	return touch, true
}

// scheduleContact schedules the collision at a contact, and the rest of the search up to a world time.
func (s *Sim) scheduleContact(otherRef Ref, a *approach, touch contact, until float64) {
	s.scheduleCollision(collision{ball: a.ballRef, other: otherRef, solidNumber: a.solidNumber, contact: touch})
	if !a.isSteady() {
		s.resumeApproach(otherRef, *a, touch.event.T, until)
	}
}

// resumeApproach goes on with the search after a contact at world time t, if that has turned neither body. So it is
// with one that the ball has already answered, and a wall that bends or spins may yet close on it again.
func (s *Sim) resumeApproach(otherRef Ref, a approach, t, until float64) {
	ballVersion := s.Body(a.ballRef).box.Version
	otherVersion := s.Body(otherRef).box.Version
	next := t + nextContactTolerances*timeTolerance(t, a.radius)
	s.At(next, func(s *Sim) {
		if s.hasBoxVersion(a.ballRef, ballVersion) && s.hasBoxVersion(otherRef, otherVersion) {
			a.otherBody = s.Body(otherRef)
			if touch, found := s.findContact(otherRef, &a, next, until); found {
				s.scheduleContact(otherRef, &a, touch, until)
			}
		}
	})
}

// haveParted tells whether a ball has bounced off a convex body, and neither has been turned since. Two such shapes
// cannot meet again.
func (s *Sim) haveParted(ballRef, otherRef Ref) bool {
	ball, other := s.Body(ballRef), s.Body(otherRef)
	if ball.lastCollision != otherRef || ball.mayBend() || other.mayBend() {
		return false
	}
	if other.lastCollision == ballRef {
		return true
	}
	if ball.impulsesTakenBy(s.Now) < len(ball.impulses) { // a nearer part of it may yet turn its centre sooner
		return false
	}
	state, inertial := other.Path.AsInertial()
	convex := len(other.Form.Solids) == 1 && other.Form.Solids[0].Mesh == nil
	return other.Is(Wall) && inertial && !other.IsTurning(&state) && convex
}

// scheduleCollision has two bodies collide, unless either is diverted first. It then waits for as long as rounding may
// put off another collision that ties with it.
func (s *Sim) scheduleCollision(c collision) {
	ballVersion := s.Body(c.ball).box.Version
	otherVersion := s.Body(c.other).box.Version
	s.At(c.event.T, func(s *Sim) {
		if !s.hasBoxVersion(c.ball, ballVersion) || !s.hasBoxVersion(c.other, otherVersion) {
			return
		}
		if len(s.dueCollisions) == 0 {
			s.At(c.event.T+tieTolerances*timeTolerance(c.event.T, 0), (*Sim).settleDueCollisions)
		}
		s.dueCollisions = append(s.dueCollisions, c)
	})
}

// settleDueCollisions takes the collisions of one instant in the order of their bodies' ids, and then of their solids.
func (s *Sim) settleDueCollisions() {
	slices.SortStableFunc(s.dueCollisions, func(a, b collision) int {
		aFirst, aSecond := s.inOrderOfIDs(a.ball, a.other)
		bFirst, bSecond := s.inOrderOfIDs(b.ball, b.other)
		return cmp.Or(s.compareIDs(aFirst, bFirst), s.compareIDs(aSecond, bSecond), a.solidNumber-b.solidNumber)
	})
	for i := range s.dueCollisions {
		s.collide(&s.dueCollisions[i])
	}
	s.dueCollisions = s.dueCollisions[:0]
}

func (s *Sim) inOrderOfIDs(a, b Ref) (first, second Ref) {
	if s.SortsBefore(b, a) {
		return b, a
	}
	return a, b
}
