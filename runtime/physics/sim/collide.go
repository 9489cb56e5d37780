package sim

import (
	"math"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// An impulse turns a ball's centre, once light from the contact that caused it has arrived there.
type impulse struct {
	contact Vec4
	t       float64 // the world time at which the centre turns
	u       Vec4    // the four-velocity from then on
}

// mass is the ball's, in kg, after every collision so far.
func (b *Body) mass() float64 { return b.Masses[len(b.Masses)-1].Kg }

// momentum is the ball's after every collision so far, even one that has not yet turned its centre.
func (b *Body) momentum() Vec4 {
	if len(b.impulses) == 0 {
		return b.Path.At(0).U.Scale(b.mass())
	}
	return b.impulses[len(b.impulses)-1].u.Scale(b.mass())
}

// reactionTime is the world time at which the centre acts on a contact: never before it has acted on earlier ones.
func (b *Body) reactionTime(contact Vec4) float64 {
	t := b.Path.LightArrives(contact)
	if len(b.impulses) == 0 {
		return t
	}
	return max(t, b.impulses[len(b.impulses)-1].t)
}

// applyImpulse gives the ball the four-velocity u because of a contact, and returns the event at which its centre
// turns. Sim.Diverted must follow.
func (b *Body) applyImpulse(contact, u Vec4) Vec4 {
	turn := b.Path.At(b.reactionTime(contact))
	turn.U = spacetime.WithCelerity(u.S) // of unit length again, so that rounding does not build up
	b.Path.Divert(spacetime.Straight(turn))

	b.impulses = slices.DeleteFunc(b.impulses, func(taken impulse) bool { return taken.t < contact.T })
	b.impulses = append(b.impulses, impulse{contact: contact, t: turn.Event.T, u: turn.U})
	return turn.Event
}

// movesAlong tells whether a momentum has a part along a spacelike normal, by more than rounding.
func movesAlong(momentum, normal Vec4) bool {
	const minCosine = 1e-13
	return momentum.Dot(normal) < -minCosine*momentum.S.Len()*normal.S.Len()
}

// mirrored is a momentum with its part along a spacelike normal reversed: p - 2n(p·n)/(n·n). That keeps its mass.
func mirrored(momentum, normal Vec4) Vec4 {
	return momentum.Plus(-2*momentum.Dot(normal)/normal.Dot(normal), normal)
}

// collide settles a contact, unless the two bodies are already moving apart.
func (s *Sim) collide(ballRef, otherRef Ref, touch contact) {
	ball, other := s.Body(ballRef), s.Body(otherRef)
	if other.Is(Wall) {
		s.rebound(ballRef, otherRef, touch)
		return
	}

	total := ball.momentum().Add(other.momentum())
	frame := spacetime.FrameOf(total)
	normal := touch.normal.Plus(-touch.normal.Dot(frame), frame)
	if !movesAlong(ball.momentum(), normal) {
		return
	}

	s.recordCollision(ballRef, otherRef, touch.event)
	ball.lastCollision = otherRef
	other.lastCollision = ballRef
	if ball.Is(Sticky) || other.Is(Sticky) {
		s.merge(min(ballRef, otherRef), max(ballRef, otherRef), touch.event)
		return
	}

	ballMomentum := mirrored(ball.momentum(), normal)
	otherMomentum := total.Sub(ballMomentum)
	ballTurn := ball.applyImpulse(touch.event, ballMomentum.Scale(1/ball.mass()))
	otherTurn := other.applyImpulse(touch.event, otherMomentum.Scale(1/other.mass()))
	s.Diverted(ballRef, ballTurn)
	s.Diverted(otherRef, otherTurn)
}

// rebound turns a ball back from a wall. It does not wait for the centre to take earlier impulses, or a fast ball
// could be through the wall by then. Those that are still on their way are mirrored too.
func (s *Sim) rebound(ballRef, wallRef Ref, touch contact) {
	ball, wall := s.Body(ballRef), s.Body(wallRef)
	ball.rememberWall(wallRef, touch)

	// The normal is made simultaneous in the frame of the wall's surface, which differs from the wall's if it spins.
	surfaceU := wall.SurfaceU(&touch.other, touch.other.Locate(touch.event).S)
	normal := slideToInstant(touch.normal, touch.other.U, surfaceU)
	turnTime := ball.Path.LightArrives(touch.event)
	u := ball.Path.At(turnTime).U
	if !movesAlong(u, normal) {
		return
	}

	s.recordCollision(ballRef, wallRef, touch.event)
	ball.lastCollision = wallRef
	onTheirWay := slices.DeleteFunc(ball.impulses, func(taken impulse) bool { return taken.t <= turnTime })
	ball.impulses = nil
	turn := ball.applyImpulse(touch.event, mirrored(u, normal))
	for _, later := range onTheirWay {
		if movesAlong(later.u, normal) {
			later.u = mirrored(later.u, normal)
		}
		ball.applyImpulse(later.contact, later.u)
	}
	s.Diverted(ballRef, turn)
}

// merge makes one ball of two, with the sum P of their momenta and the mass √(P·P).
func (s *Sim) merge(keptRef, lostRef Ref, contact Vec4) {
	kept, lost := s.Body(keptRef), s.Body(lostRef)
	p, q := kept.momentum(), lost.momentum()
	kg := math.Sqrt(kept.mass()*kept.mass() + lost.mass()*lost.mass() + 2*p.Dot(q))

	kept.Masses = append(kept.Masses, Mass{From: kept.reactionTime(contact), Kg: kg})
	kept.Traits |= Sticky
	lost.Traits &^= Ball
	s.End(lostRef, lost.reactionTime(contact))

	turn := kept.applyImpulse(contact, p.Add(q).Scale(1/kg))
	s.Diverted(keptRef, turn)
}

// recordCollision logs an event for each of two bodies, in the order of their Refs.
func (s *Sim) recordCollision(a, b Ref, at Vec4) {
	record := func(object, other Ref) {
		tau := s.Body(object).Path.RestSimultaneous(at).Tau
		s.Record(Event{Type: Collide, Object: object, Other: other, At: at, Tau: tau})
	}
	record(min(a, b), max(a, b))
	record(max(a, b), min(a, b))
}
