package lab

import (
	"context"
	"time"

	"slowlight/runtime/world"
)

// quickRun is the longest that a whole run may take for a drag to get one at each move: about one frame's time.
const quickRun = 15 * time.Millisecond

// A simulator runs levels off the UI thread.
type simulator struct {
	worker *Worker
	done   func(*Run)

	replay string // the packed run that the player follows
	// reachSeconds is the world time to which a whole run goes on, if that is after the level's end. It is set once a
	// view has needed that, since a moving frame's instant reaches into the world's future.
	reachSeconds float64

	quick   bool // the last whole run took less than quickRun
	started int  // how many runs have been asked for
}

// run starts a whole run, which is dropped if another is asked for.
func (s *simulator) run(plan world.Plan) {
	s.worker.DoLong(s.job(&Run{Plan: plan, Whole: true}, 0))
}

// preview starts a run that need only reach a world time.
func (s *simulator) preview(plan world.Plan, untilSeconds float64) {
	s.worker.Do(s.job(&Run{Plan: plan, Whole: s.quick, Preview: true}, untilSeconds))
}

// job simulates a run: to its end if it is whole, and otherwise to a world time.
func (s *simulator) job(run *Run, untilSeconds float64) Job {
	s.started++
	run.serial = s.started
	run.Replay = s.replay

	reachSeconds := untilSeconds
	if run.Whole {
		untilSeconds = run.Plan.Level.Duration
		reachSeconds = max(untilSeconds, s.reachSeconds)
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
