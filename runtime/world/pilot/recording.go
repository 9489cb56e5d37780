package pilot

import (
	"slices"
	"sort"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// The limits of a recording.
const (
	maxSeconds = 3600                      // of play
	maxSteps   = 2 * maxSeconds * TickRate // a Steer and one other step in every tick
)

// A Recording is what the player did: their worldline, not their keys. All its times are the player's own, in metres,
// and its lists are in their order.
type Recording struct {
	Steps   []Step
	Glances []world.Glance // where they looked; only films use these
	End     float64
}

// A Verb is what a Step does. Packed recordings hold these numbers, so a new one goes last.
type Verb uint8

const (
	Steer Verb = iota // take the celerity Vector, in the world frame
	Press             // the Target
	Lift              // the Target
	Drop              // what is held
	Fire              // along Vector, in the player's rest frame

	verbCount
)

// A Step is one thing done.
type Step struct {
	Tau    float64
	Verb   Verb
	Vector spacetime.Vec3
	Target string // an id
}

// Until is what was done up to a proper time. Adding to either recording leaves the other as it is.
func (r *Recording) Until(tau float64) Recording {
	steps := sort.Search(len(r.Steps), func(i int) bool { return r.Steps[i].Tau > tau })
	glances := sort.Search(len(r.Glances), func(i int) bool { return r.Glances[i].Tau > tau })
	return Recording{Steps: slices.Clip(r.Steps[:steps]), Glances: slices.Clip(r.Glances[:glances]), End: tau}
}

// Repeat makes the player of a world that has not yet come to the first step do the same, and then coast. It checks
// nothing, and so is only for what was just played in the same level. Replay is for all other recordings.
func (r *Recording) Repeat(w *world.World) { schedule(w, r.Steps) }

// schedule plans only the first step, since each one changes when the player's clock will come to the next.
func schedule(w *world.World, steps []Step) {
	if len(steps) == 0 {
		return
	}
	w.AtClock(objects.PlayerRef, steps[0].Tau, func(_ *sim.Sim, at spacetime.State) {
		steps[0].apply(w, at)
		schedule(w, steps[1:])
	})
}

// apply does the step at a state of the player.
func (s *Step) apply(w *world.World, at spacetime.State) {
	switch s.Verb {
	case Steer:
		at.U = spacetime.WithCelerity(s.Vector)
		w.Steer(objects.PlayerRef, at)
	case Press:
		w.Press(w.Sim, w.Ref(s.Target), at.Event)
	case Lift:
		w.Lift(w.Sim, w.Ref(s.Target), at.Event)
	case Drop:
		w.Drop(w.Sim, at.Event)
	case Fire:
		w.Fire(w.Sim, at.Event, s.Vector)
	}
}
