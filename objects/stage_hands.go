package objects

import (
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// Hands is what the player can carry, and has carried. They hold one thing at a time.
type Hands struct {
	// Portable is the bodies that can be lifted.
	Portable []sim.Ref
	holds    []hold // in order
}

// A hold lasts between two world times of the player's.
type hold struct {
	body     sim.Ref
	from, to float64
}

// HandOffset is where the centre of a held thing is, from the eye.
var HandOffset = Vec3{Y: -0.5}

// addPortable lists a body that can be lifted. Of several that start in hand, only the last counts as held.
func (h *Hands) addPortable(r sim.Ref, startsInHand bool) {
	h.Portable = append(h.Portable, r)
	if startsInHand {
		h.holds = []hold{{body: r, from: -inf, to: inf}}
	}
}

// Held is what the player holds at world time t, or Nobody.
func (h *Hands) Held(t float64) sim.Ref {
	for _, hold := range slices.Backward(h.holds) {
		if hold.from <= t && t < hold.to {
			return hold.body
		}
	}
	return sim.Nobody
}

// Press fires a pressable body when the player's press, made at an event, has reached its centre at c.
func (st *Stage) Press(s *sim.Sim, r sim.Ref, from spacetime.Vec4) {
	if _, ok := st.Object(r).(pressable); ok {
		s.WhenLightArrives(r, from, func(s *sim.Sim, at spacetime.State) {
			s.RecordAtCentre(sim.Fire, r, PlayerRef, at)
		})
	}
}

// Lift takes a thing up at an event of the player's. It comes to hand once light from there has reached it.
func (st *Stage) Lift(s *sim.Sim, r sim.Ref, from spacetime.Vec4) {
	st.holds = append(st.holds, hold{body: r, from: from.T, to: inf})
	st.Press(s, r, from)
	s.Board(r, PlayerRef, HandOffset, from)
}

// Drop lets the held thing go at an event of the player's. It coasts once light from there has reached it.
func (st *Stage) Drop(s *sim.Sim, from spacetime.Vec4) {
	last := &st.holds[len(st.holds)-1]
	last.to = from.T
	s.Alight(last.body, from)
}

// A weapon is an Object that the player can fire while carrying it.
type weapon interface {
	// shoot fires along a unit vector of the rest frame.
	shoot(a Actor, at spacetime.State, aimRest Vec3)
	// reloadTime is how long after one shot it can be fired again, in seconds.
	reloadTime() float64
}

type weaponState struct {
	hasFired bool
	// loadedAt is the proper time from which it can be fired again.
	loadedAt float64
}

// Weapons lists those that the player holds or wears.
func (st *Stage) Weapons(s *sim.Sim) []sim.Ref {
	var weapons []sim.Ref
	for _, r := range s.Riders(PlayerRef) {
		if _, ok := st.Object(r).(weapon); ok {
			weapons = append(weapons, r)
		}
	}
	return weapons
}

// Fire fires each of the Weapons that is loaded, when light from an event of the player's reaches it. The aim is in
// the player's rest frame.
func (st *Stage) Fire(s *sim.Sim, from spacetime.Vec4, aimRest Vec3) {
	eye := s.Body(PlayerRef).Path.At(from.T)
	for _, r := range st.Weapons(s) {
		st.actor(s, r).whenLightArrives(from, func(a Actor, at spacetime.State) {
			shootIfLoaded(a, at, eye.BoostedTo(at.U, aimRest.Unit()))
		})
	}
}

func shootIfLoaded(a Actor, at spacetime.State, aimRest Vec3) {
	state := stateOf[weaponState](a)
	if state.hasFired && at.Tau < state.loadedAt {
		return
	}

	w := a.Object(a.Self).(weapon)
	state.hasFired = true
	state.loadedAt = at.Tau + a.metres(w.reloadTime())
	w.shoot(a, at, aimRest)
}
