package sim

import (
	"math"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// A kick is the four-velocity that a ball takes at world time t, once light from a contact has reached its centre.
type kick struct {
	contact, u Vec4
	t          float64
}

func (b *Body) kg() float64 { return b.Masses[len(b.Masses)-1].Kg }

// momentum is the ball's after every collision so far, even one of which its centre has not yet heard.
func (b *Body) momentum() Vec4 {
	if n := len(b.kicks); n > 0 {
		return b.kicks[n-1].u.Scale(b.kg())
	}
	return b.Path.At(0).U.Scale(b.kg())
}

// hears is the world time at which the centre acts on a contact: never before it has acted on earlier ones.
func (b *Body) hears(contact Vec4) float64 {
	t := b.Path.LightArrives(contact)
	if n := len(b.kicks); n > 0 {
		t = max(t, b.kicks[n-1].t)
	}
	return t
}

// kick returns the event at which the centre turns.
func (b *Body) kick(contact, u Vec4) Vec4 {
	state := b.Path.At(b.hears(contact))
	state.U = spacetime.WithCelerity(u.S)
	b.Path.Divert(spacetime.Straight(state))
	b.kicks = append(slices.DeleteFunc(b.kicks, func(k kick) bool { return k.t < contact.T }), kick{contact, state.U, state.Event.T})
	return state.Event
}

// closing tells whether a momentum goes along the spacelike vector n, and gives it mirrored in n.
func closing(p, n Vec4) (Vec4, bool) {
	return p.Plus(-2*p.Dot(n)/n.Dot(n), n), p.Dot(n) < -1e-13*p.S.Len()*n.S.Len()
}

func (s *Sim) recordCollision(a, b Ref, at Vec4) {
	for _, pair := range [2][2]Ref{{min(a, b), max(a, b)}, {max(a, b), min(a, b)}} {
		s.Record(Event{Type: Collide, Object: pair[0], Other: pair[1], At: at, Tau: s.Body(pair[0]).Path.Abreast(at).Tau})
	}
}

func (s *Sim) collide(aRef, bRef Ref, at touch) {
	a, b := s.Body(aRef), s.Body(bRef)
	if b.Is(Wall) {
		s.rebound(aRef, bRef, at)
		return
	}
	pa, total := a.momentum(), a.momentum().Add(b.momentum())
	frame := spacetime.FrameOf(total)
	after, ok := closing(pa, at.normal.Plus(-at.normal.Dot(frame), frame))
	if !ok {
		return
	}
	s.recordCollision(aRef, bRef, at.at)
	if a.lastBall, b.lastBall = bRef, aRef; (a.Traits|b.Traits)&Sticky != 0 {
		s.merge(min(aRef, bRef), max(aRef, bRef), at.at)
		return
	}
	aTurns, bTurns := a.kick(at.at, after.Scale(1/a.kg())), b.kick(at.at, total.Sub(after).Scale(1/b.kg()))
	s.Diverted(aRef, aTurns)
	s.Diverted(bRef, bTurns)
}

// rebound does not wait for the ball to hear of earlier contacts, or a fast ball could be through the wall by then.
// What it has yet to hear of is mirrored too.
func (s *Sim) rebound(ballRef, wallRef Ref, at touch) {
	ball, wall := s.Body(ballRef), s.Body(wallRef)
	ball.press(wallRef, at)
	surface := wall.SurfaceU(at.other.U, at.other.Locate(at.at).S)
	n := at.normal.Plus(-at.normal.Dot(surface)/at.other.U.Dot(surface), at.other.U)
	t := ball.Path.LightArrives(at.at)
	u, ok := closing(ball.Path.At(t).U, n)
	if !ok {
		return
	}
	s.recordCollision(ballRef, wallRef, at.at)
	later := slices.DeleteFunc(ball.kicks, func(k kick) bool { return k.t <= t })
	ball.kicks, ball.lastBall = nil, wallRef
	turns := ball.kick(at.at, u)
	for _, k := range later {
		if mirrored, ok := closing(k.u, n); ok {
			k.u = mirrored
		}
		ball.kick(k.contact, k.u)
	}
	s.Diverted(ballRef, turns)
}

func (s *Sim) merge(keptRef, lostRef Ref, contact Vec4) {
	kept, lost := s.Body(keptRef), s.Body(lostRef)
	p, q := kept.momentum(), lost.momentum()
	kg := math.Sqrt(kept.kg()*kept.kg() + lost.kg()*lost.kg() + 2*p.Dot(q))
	kept.Masses = append(kept.Masses, Mass{kept.hears(contact), kg})
	kept.Traits |= Sticky
	lost.Traits &^= Ball
	s.End(lostRef, lost.hears(contact))
	s.Diverted(keptRef, kept.kick(contact, p.Add(q).Scale(1/kg)))
}
