package sim

import (
	"slices"
	"sort"
)

// An impulse turns a ball's centre, once light from the contact that caused it has arrived there.
type impulse struct {
	contact Vec4
	t       float64 // the world time at which the centre turns
	u       Vec4    // the four-velocity from then on
}

// uAfter is the four-velocity that some number of its impulses give the ball. Its centre may move otherwise for a
// while after a merger. A rocket's or a charge's changes, and is that at world time t, or just after the last of them.
func (b *Body) uAfter(impulses int, t float64) Vec4 {
	last := impulse{t: -forever}
	if impulses > 0 {
		last = b.impulses[impulses-1]
	}
	switch {
	case b.isForcedAfter(last.t):
		return b.Path.At(max(t, last.t)).U
	case impulses == 0:
		first, _ := b.Path.Piece(0)
		return first.Origin.U
	}
	return last.u
}

// reactionTime is the world time at which the centre acts on a contact: never before it has acted on earlier ones.
func (b *Body) reactionTime(contact Vec4) float64 {
	t := b.Path.LightArrives(contact)
	if len(b.impulses) == 0 {
		return t
	}
	return max(t, b.impulses[len(b.impulses)-1].t)
}

// applyImpulse gives the ball a momentum because of a contact, and returns the event at which its centre turns.
// Sim.Diverted must follow.
func (b *Body) applyImpulse(contact Vec4, after Momentum) Vec4 {
	turn := b.Path.At(b.reactionTime(contact))
	u := after.U()
	pushed := turn.Pushed(u)
	switch {
	case b.FeelsFields():
		b.Path.DivertOnto(b.courseFrom(pushed.Origin, after.Mass))
	case b.burnsAfter(turn.Event.T):
		b.Path.DivertBurning(pushed, b.rocket().Thrust(&pushed.Origin, after.Mass))
	default:
		b.Path.Divert(pushed)
	}
	b.noteImpulse(impulse{contact: contact, t: turn.Event.T, u: u})
	return turn.Event
}

// noteImpulse adds to the ball's impulses. Of those that the centre has taken, it keeps only the last.
func (b *Body) noteImpulse(added impulse) {
	taken := b.impulsesTakenBy(added.contact.T)
	b.impulses = append(slices.Delete(b.impulses, 0, max(taken-1, 0)), added)
}

// impulsesTakenBy counts the impulses that the centre has taken by world time t.
func (b *Body) impulsesTakenBy(t float64) int {
	return sort.Search(len(b.impulses), func(i int) bool { return b.impulses[i].t > t })
}
