package sim

import (
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// surfaceNormal is a contact's normal, made simultaneous in the frame of the wall's surface. That differs from the
// wall's own frame if it spins.
func (touch *contact) surfaceNormal() Vec4 {
	surfaceURest := touch.otherMotion.URest(touch.other.Locate(touch.event).S)
	surfaceU := touch.other.U.WorldFromRest(surfaceURest)
	return slideToInstant(touch.normal, touch.other.U, surfaceU)
}

// contactRounding is the share of a ball's radius by which one contact may move when it is found again. The nearest
// point of a solid is known to only half the digits of its distance.
const contactRounding = 1e-6

// rebound turns a ball back from a wall. It does not wait for the centre to take earlier impulses, or a fast ball
// could be through the wall by then. Those that are still on their way are mirrored too.
func (s *Sim) rebound(c *collision) {
	ball := s.Body(c.ball)
	ball.rememberWall(c.other, c.contact)

	normal := c.surfaceNormal()
	turnTime := ball.Path.LightArrives(c.event)
	rounding := sameContactTolerances*timeTolerance(turnTime, 0) + contactRounding*ball.Form.Radius
	taken := ball.impulsesTakenBy(turnTime + rounding)
	u := ball.uAfter(taken, turnTime)
	if !movesAlong(u, normal) {
		return
	}
	if crushed := ball.noteRebound(&c.contact, u); crushed {
		s.crush(c)
		return
	}

	s.recordCollision(c)
	ball.lastCollision = c.other
	onTheirWay := slices.Clone(ball.impulses[taken:])
	ball.impulses = ball.impulses[:taken]
	turn := ball.redirect(c.event, mirrored(u, normal))
	for _, later := range onTheirWay {
		if movesAlong(later.u, normal) {
			later.u = mirrored(later.u, normal)
		}
		finalU := ball.uAfter(len(ball.impulses), later.t)
		if changesVelocity(finalU, later.u) { // it may be this same rebound, from a point further off
			ball.redirect(later.contact, later.u)
		}
	}
	lastTurn := ball.impulses[len(ball.impulses)-1].t
	ball.enter(c.event, lastTurn, ball.finalMomentum(lastTurn))
	s.Diverted(c.ball, turn)
}

// redirect is applyImpulse for a ball that keeps its mass, and takes the four-velocity u.
func (b *Body) redirect(contact, u Vec4) Vec4 {
	return b.applyImpulse(contact, spacetime.MomentumOf(b.momentumBefore(contact).Mass, u))
}

// crush ends a ball that is caught between walls which meet.
func (s *Sim) crush(c *collision) {
	s.Record(Event{Type: Crush, Object: c.ball, Other: c.other, At: c.event, Tau: c.ballTau})
	s.endBall(c.ball, s.Body(c.ball).Path.LightArrives(c.event))
}
