package objects

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An Actor is an object at work in a simulation. A kind's behaviour does everything through one.
type Actor struct {
	*sim.Sim
	*Stage
	Self sim.Ref
}

func (st *Stage) actor(s *sim.Sim, self sim.Ref) Actor { return Actor{Sim: s, Stage: st, Self: self} }

// An action is something that an actor does at a state of its own centre.
type action func(a Actor, at spacetime.State)

// Own is the actor's body. The pointer is valid until a body is added to the simulation.
func (a Actor) Own() *sim.Body { return a.Body(a.Self) }

// stateOf is what the actor remembers during this run: one T, which starts as zero. A kind and each part that it embeds
// have a type of their own.
//
// Several goroutines may read a finished run at once. A state that is read then must have been asked for in start.
func stateOf[T any](a Actor) *T {
	for _, state := range a.states[a.Self] {
		if state, ok := state.(*T); ok {
			return state
		}
	}
	state := new(T)
	a.states[a.Self] = append(a.states[a.Self], state)
	return state
}

// metres turns seconds into the simulation's time.
func (a Actor) metres(seconds float64) float64 { return seconds * a.Level.C }

// atClock does something when the actor's proper time is tau metres.
func (a Actor) atClock(tau float64, do action) {
	if a.outlastsLoop(a.Self, tau) {
		return
	}
	a.AtClock(a.Self, tau, func(_ *sim.Sim, at spacetime.State) { do(a, at) })
}

// whenLightArrives does something when light from an event reaches the actor's centre.
func (a Actor) whenLightArrives(from spacetime.Vec4, do action) {
	a.WhenLightArrives(a.Self, from, func(_ *sim.Sim, at spacetime.State) { do(a, at) })
}

// fire records an event at the actor's centre, which sends a signal along each wire from it.
func (a Actor) fire(at spacetime.State) { a.RecordAtCentre(sim.Fire, a.Self, sim.Nobody, at) }

// fireAt is fire for an event elsewhere in the actor's shape, which another body has caused. Its
// clock then reads tau.
func (a Actor) fireAt(at spacetime.Vec4, tau float64, other sim.Ref) {
	a.Record(sim.Event{Type: sim.Fire, Object: a.Self, Other: other, At: at, Tau: tau})
}

// setStatus changes the number that the actor's body shows, by its dial, its materials or by being there at all. The
// change spreads from the centre at c.
func (a Actor) setStatus(status int, at spacetime.State) { a.SetStatus(a.Self, status, at.Event) }

// watch asks for the object's entered to be called when a body's centre enters the actor's shape.
func (a Actor) watch(r sim.Ref) {
	a.Own().Traits |= sim.Senses
	a.Own().Watches = r
	a.Body(r).Traits |= sim.Watched
	a.activateFrom(a.earliestStart(), sim.Senses|sim.Watched)
}

// earliestStart is a world time before which the level has started nowhere in the actor's shape.
func (a Actor) earliestStart() float64 {
	const margin = 2 // for a shape that is not yet moving as it will

	b := a.Own()
	if b.Ride == nil {
		return 0
	}
	start := b.Path.At(b.Path.TimeAt(0))
	return start.Event.T - margin*start.U.T*b.Form.Radius
}

// hasStarted tells whether the level has started at an event in the actor's shape. It starts at world time 0, but for a
// rider when its clock reads 0, which does not depend on how its carrier moves.
func (a Actor) hasStarted(hit sim.Hit) bool {
	if a.Own().Ride == nil {
		return hit.At.T >= 0
	}
	return hit.Body.Tau >= 0
}

// activateFrom makes the simulation look for the contacts of bodies with some traits, from world time t on.
func (a Actor) activateFrom(t float64, traits sim.Traits) {
	a.At(t, func(s *sim.Sim) { s.Activate(traits) })
}

// glow makes the actor light other things while its status is 1. The kind's check must call countLamp.
func (a Actor) glow(glow sim.Glow) {
	a.Own().Glow = &glow
	a.Lamps = append(a.Lamps, a.Self)
}

// kilograms turns joules into the simulation's energy.
func (a Actor) kilograms(joules float64) float64 { return joules / (a.Level.C * a.Level.C) }

// outlastsLoop tells whether no run is allowed to go on until a body's clock reads tau metres, for the looping legs of
// the body or of what it rides on. To find the world time of that reading would take all of those legs.
func (st *Stage) outlastsLoop(r sim.Ref, tau float64) bool {
	const margin = 2 // a clock runs no faster than world time, but a rider's need not read 0 at world time 0

	for link := range st.WithCarriers(r) {
		if p := st.Object(link).Base(); p.Loop && tau > margin*st.Level.C*p.longestRun(st.Level.C) {
			return true
		}
	}
	return false
}
