package labrun

import (
	"context"
	"time"

	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/world"
)

// quickRun is the longest that a whole run may take for a drag to get one at each move: about one frame's time.
const quickRun = 15 * time.Millisecond

// A Simulator runs levels off the UI thread.
type Simulator struct {
	worker *worker.Worker
	done   func(*Run)

	Replay string // the packed run that the player follows
	// ReachSeconds is the world time to which a whole run goes on, if that is after the level's end. It is set once a
	// view has needed that, since a moving frame's instant reaches into the world's future.
	ReachSeconds float64

	quick   bool // the last whole run took less than quickRun
	started int  // how many runs have been asked for
}

// NewSimulator takes a function that is given each run when it is done.
func NewSimulator(workers *worker.Pool, done func(*Run)) *Simulator {
	return &Simulator{worker: workers.NewWorker(), done: done}
}

// Idle tells whether no run is under way.
func (s *Simulator) Idle() bool { return s.worker.Idle() }

// Simulate starts a whole run, which is dropped if another is asked for.
func (s *Simulator) Simulate(plan world.Plan) {
	s.worker.DoLong(s.job(&Run{Plan: plan, Whole: true}, 0))
}

// Preview starts a run that need only reach a world time.
func (s *Simulator) Preview(plan world.Plan, untilSeconds float64) {
	s.worker.Do(s.job(&Run{Plan: plan, Whole: s.quick, Preview: true}, untilSeconds))
}

// job simulates a run: to its end if it is whole, and otherwise to a world time.
func (s *Simulator) job(run *Run, untilSeconds float64) worker.Job {
	s.started++
	run.Serial = s.started
	run.Replay = s.Replay

	reachSeconds := untilSeconds
	if run.Whole {
		untilSeconds = run.Plan.Level.Duration
		reachSeconds = max(untilSeconds, s.ReachSeconds)
	}

	return func(ctx context.Context) func() {
		began := time.Now()
		run.simulate(ctx, untilSeconds, reachSeconds)
		took := time.Since(began)

		return func() {
			if run.Whole {
				s.quick = took < quickRun
			}
			s.done(run)
		}
	}
}
