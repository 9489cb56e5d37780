package pilot

import (
	"sort"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Recording is what the player did: their worldline, not their keys. All its times are the player's own, in metres.
type Recording struct {
	Steps   []Step
	Glances []world.Glance
	End     float64
}

// A Verb is what a Step does.
type Verb uint8

const (
	Turn Verb = iota // to the celerity Vector
	Press
	Lift
	Drop
	Fire // along Vector
	verbs
)

// A Step is one thing done.
type Step struct {
	Tau    float64
	Verb   Verb
	Vector Vec3
	Target string // what is pressed or lifted
}

// Until is what was done up to a proper time.
func (r *Recording) Until(tau float64) Recording {
	steps := sort.Search(len(r.Steps), func(i int) bool { return r.Steps[i].Tau > tau })
	glances := sort.Search(len(r.Glances), func(i int) bool { return r.Glances[i].Tau > tau })
	return Recording{r.Steps[:steps:steps], r.Glances[:glances:glances], tau}
}

// Repeat makes the player of a world that has not yet run do the same, and then coast. It checks nothing, and so is only
// for what was just played in the same level.
func (r *Recording) Repeat(w *world.World) {
	var plan func(steps []Step)
	plan = func(steps []Step) {
		if len(steps) > 0 {
			w.AtClock(objects.PlayerRef, steps[0].Tau, func(_ *sim.Sim, at spacetime.State) {
				steps[0].do(w, at)
				plan(steps[1:])
			})
		}
	}
	plan(r.Steps)
}

func (s *Step) do(w *world.World, at spacetime.State) {
	switch s.Verb {
	case Turn:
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
