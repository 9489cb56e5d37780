package objects

import (
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// Hands is what the player can carry, and has carried. They hold one thing at a time.
type Hands struct {
	Portable []sim.Ref
	holds    []hold
	loaded   map[sim.Ref]float64 // the proper time at which each can next be fired
}

// A hold lasts between two world times of the player's.
type hold struct {
	body     sim.Ref
	from, to float64
}

// Hand is where the centre of a held thing is, from the eye.
var Hand = Vec3{Y: -0.5}

// Held is what the player holds at world time t, or Nobody.
func (h *Hands) Held(t float64) sim.Ref {
	for _, hold := range slices.Backward(h.holds) {
		if hold.from <= t && t < hold.to {
			return hold.body
		}
	}
	return sim.Nobody
}

// Lift takes a thing up at an event of the player's. It comes to hand once light from there has reached it.
func (st *Stage) Lift(s *sim.Sim, r sim.Ref, from spacetime.Vec4) {
	st.holds = append(st.holds, hold{r, from.T, inf})
	st.Press(s, r, from)
	s.Board(r, PlayerRef, Hand, from)
}

// Drop lets the held thing go. It coasts from when it hears of that.
func (st *Stage) Drop(s *sim.Sim, from spacetime.Vec4) {
	last := &st.holds[len(st.holds)-1]
	last.to = from.T
	s.Alight(last.body, from)
}

// A weapon can be fired by the player, along a unit vector of its rest frame.
type weapon interface {
	shoot(a Actor, at spacetime.State, aim Vec3)
	reloading() float64
}

// Weapons lists the senders and emitters that the player holds or wears.
func (st *Stage) Weapons(s *sim.Sim) (all []sim.Ref) {
	for _, r := range s.Riders(PlayerRef) {
		if _, ok := st.Object(r).(weapon); ok {
			all = append(all, r)
		}
	}
	return all
}

// Fire fires each of the Weapons that is loaded, when light from an event of the player's reaches it.
func (st *Stage) Fire(s *sim.Sim, from spacetime.Vec4, aim Vec3) {
	if st.loaded == nil {
		st.loaded = map[sim.Ref]float64{}
	}
	for _, r := range st.Weapons(s) {
		s.WhenLightArrives(r, from, func(s *sim.Sim, at spacetime.State) {
			if next, fired := st.loaded[r]; !fired || at.Tau >= next {
				a, w := Actor{s, st, r}, st.Object(r).(weapon)
				st.loaded[r] = at.Tau + a.metres(w.reloading())
				w.shoot(a, at, aim.Unit())
			}
		})
	}
}
