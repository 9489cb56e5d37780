package sim

// movesAlong tells whether a four-velocity has a part along a spacelike normal, by more than rounding.
func movesAlong(u, normal Vec4) bool {
	const (
		minCosine = 1e-13
		minSpeed  = 1e-14 // over c; rounding leaves less to a ball that a hit has stopped
	)
	return u.Dot(normal) < -(minCosine*u.S.Len()+minSpeed)*normal.S.Len()
}

// celerityRounding is the error that a collision leaves in a celerity, over that celerity.
const celerityRounding = 1e-14

// changesVelocity tells whether two four-velocities differ by more than rounding.
func changesVelocity(from, to Vec4) bool {
	return to.S.Sub(from.S).Len() > celerityRounding*from.S.Len()
}

// mirrored is a four-velocity with its part along a spacelike normal reversed: u - 2n(u·n)/(n·n).
func mirrored(u, normal Vec4) Vec4 { return u.Plus(-2*u.Dot(normal)/normal.Dot(normal), normal) }

// collide settles a collision, unless the two bodies are already moving apart, or one will not hear of it.
func (s *Sim) collide(c *collision) {
	ball, other := s.Body(c.ball), s.Body(c.other)
	switch {
	case !ball.Is(Ball) || !ball.takesImpulse(c.event):
	case other.Is(Wall):
		s.rebound(c)
	case other.Is(Ball) && other.takesImpulse(c.event):
		s.collideBalls(c)
	}
}

// A party is one of two balls that hit, with what it brings to their contact.
type party struct {
	ref      Ref
	momentum Momentum
}

// collideBalls takes every earlier hit on either ball as done, even one that has not yet turned its centre.
func (s *Sim) collideBalls(c *collision) {
	// Rounding may put a hit just before one that brings it about. It must count from the same time for both balls.
	c.event.T = max(c.event.T, s.Body(c.ball).lastContactTime(), s.Body(c.other).lastContactTime())

	first, second := s.inOrderOfIDs(c.ball, c.other)
	heavier := party{ref: first, momentum: s.Body(first).momentumBefore(c.event)}
	lighter := party{ref: second, momentum: s.Body(second).momentumBefore(c.event)}
	if lighter.momentum.Mass > heavier.momentum.Mass {
		heavier, lighter = lighter, heavier
	}

	// The work is done on the lighter ball, whose change of velocity the heavier one's momentum might round away.
	both := heavier.momentum.Add(lighter.momentum)
	frame := both.U()
	outOfLight := c.normal.Plus(-c.normal.Dot(frame), frame)
	if lighter.ref != c.ball {
		outOfLight = outOfLight.Scale(-1)
	}
	if !movesAlong(lighter.momentum.U(), outOfLight) || s.tryReaction(c, both) {
		return
	}

	s.recordCollision(c)
	s.Body(lighter.ref).lastCollision = heavier.ref
	s.Body(heavier.ref).lastCollision = lighter.ref
	if s.Body(heavier.ref).sticksTo(s.Body(lighter.ref)) {
		s.merge(heavier, lighter, c.event)
		return
	}

	normal := frame.Contracted(outOfLight.S).Unit() // in that frame
	arriving := lighter.momentum.InFrame(frame).S
	leaving := arriving.Plus(-2*arriving.Dot(normal), normal)
	lightAfter := Momentum{Mass: lighter.momentum.Mass, S: leaving}.FromFrame(frame)
	heavyAfter := Momentum{Mass: heavier.momentum.Mass, S: leaving.Scale(-1)}.FromFrame(frame)

	lightTurn := s.Body(lighter.ref).bounce(c.event, lighter.momentum, lightAfter)
	heavyTurn := s.Body(heavier.ref).bounce(c.event, heavier.momentum, heavyAfter)
	s.Diverted(lighter.ref, lightTurn)
	s.Diverted(heavier.ref, heavyTurn)
}

// bounce is applyImpulse for a ball that hits another, by its momenta before and after.
func (b *Body) bounce(contact Vec4, before, after Momentum) (turn Vec4) {
	if after.S.Len() <= celerityRounding*before.S.Len() { // the hit has stopped it
		after.S = Vec3{}
	}
	turn = b.applyImpulse(contact, after)
	b.enter(contact, turn.T, after)
	return turn
}

// tryReaction has two balls with a momentum in all react, if they can, and tells whether they did. If both have a
// reaction, that of the id which sorts first is tried first.
func (s *Sim) tryReaction(c *collision, both Momentum) bool {
	for _, e := range s.collisionEvents(c) {
		if reaction := s.Body(e.Object).reaction(both, s.Body(e.Other).charge()); reaction != nil {
			s.spend(e.Other, c.event).hasReacted = true
			s.react(e, reaction, both)
			return true
		}
	}
	return false
}

// sticksTo tells whether a ball takes in a lighter one that it hits. One that is to decay takes in no charge, which its
// products would lose.
func (b *Body) sticksTo(lighter *Body) bool {
	hasProducts := b.Matter != nil && b.Matter.Decay != nil
	return (b.Is(Sticky) || lighter.Is(Sticky)) && !(hasProducts && lighter.charge() != 0)
}

// endBall takes a ball out of all further collisions, and has its centre cease at world time t.
func (s *Sim) endBall(r Ref, t float64) {
	s.Body(r).Traits &^= Ball
	s.End(r, t)
}

// collisionEvents gives an event for each of the two bodies, in the order of their ids.
func (s *Sim) collisionEvents(c *collision) [2]Event {
	first := Event{Type: Collide, Object: c.ball, Other: c.other, At: c.event, Tau: c.ballTau}
	second := Event{Type: Collide, Object: c.other, Other: c.ball, At: c.event, Tau: c.otherTau}
	if s.SortsBefore(c.other, c.ball) {
		return [2]Event{second, first}
	}
	return [2]Event{first, second}
}

func (s *Sim) recordCollision(c *collision) {
	for _, e := range s.collisionEvents(c) {
		s.Record(e)
	}
}
