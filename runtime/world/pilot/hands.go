package pilot

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// reach is how many metres away the player can press or lift something.
const reach = 3

// Usable is what the Use key would do now, and to what: Turn for nothing.
func (p *Pilot) Usable(eye spacetime.State, look Vec3) (Verb, sim.Ref) {
	back := eye.U.WorldFromRest(Vec4{T: -1, S: look})
	for _, r := range p.Switches {
		b := p.Body(r)
		seen := b.Path.Seen(eye.Event)
		from, along := seen.Locate(eye.Event).S, seen.U.RestFromWorld(back).S.Unit()
		for _, s := range b.Form.Solids {
			enter, exit, ok := s.Span(s.UnitFromRest(from), s.UnitAlong(along))
			if ok && exit > 0 && enter < reach && p.pressable(r) {
				return Press, r
			}
		}
	}
	if held := p.Held(eye.Event.T); held != sim.Nobody {
		return Drop, held
	}
	// At speed nobody can aim at a thing, so the nearest is lifted wherever they look.
	verb, nearest, least := Turn, sim.Nobody, float64(reach)
	for _, r := range p.Portable {
		if gap := p.gap(r, eye); gap < least && p.liftable(r) {
			verb, nearest, least = Lift, r, gap
		}
	}
	return verb, nearest
}

func (p *Pilot) pressable(r sim.Ref) bool {
	s, isSwitch := p.Object(r).(*objects.Switch)
	return isSwitch && s.Press && !s.Carry
}

// liftable leaves out what the player rides.
func (p *Pilot) liftable(r sim.Ref) bool {
	return p.Body(r).Is(sim.Portable) && !p.RidesOn(objects.PlayerRef, r)
}

// gap is how far the eye is from a body, in the frame in which that is seen to rest.
func (p *Pilot) gap(r sim.Ref, eye spacetime.State) float64 {
	b := p.Body(r)
	seen, least := b.Path.Seen(eye.Event), math.Inf(1)
	from := seen.Locate(eye.Event).S
	for _, s := range b.Form.Solids {
		least = min(least, s.Nearest(from).Sub(from).Len())
	}
	return least
}

// handle does what was asked of the hands.
func (p *Pilot) handle(eye spacetime.State, look Vec3) {
	if p.use {
		if verb, r := p.Usable(eye, look); verb != Turn {
			p.record(Step{Verb: verb, Target: p.Body(r).ID}, eye)
		}
	}
	if p.fire && p.Weapons(p.Sim) != nil {
		p.record(Step{Verb: Fire, Vector: look}, eye)
	}
	p.use, p.fire = false, false
}
