package sim

// A workCount counts the work of a run in steps. A step is about what it takes to find one state on a worldline and
// to test one shape there.
type workCount struct {
	tasks       int
	steps       int
	stepsInTask int // since the present task began
	// inTask is false between runs, when many goroutines may search the history at once, and nothing is counted.
	inTask bool
	// spender is the body that was charged last, or Nobody.
	spender Ref
}

// stepsPerTask is what a task costs before it searches: it is queued, and finds a few states.
const stepsPerTask = 16

// Spend charges the steps of a search to the run, and to the body for which they are taken. Once it returns false the
// run is past a limit and is sure to fail, so the search must give up, with any answer. Outside Run it counts nothing.
func (s *Sim) Spend(spender Ref, steps int) (withinLimits bool) {
	work := &s.work
	if !work.inTask {
		return true
	}
	work.steps += steps
	work.stepsInTask += steps
	work.spender = spender
	return work.steps <= MaxSteps && work.stepsInTask <= MaxStepsInTask
}

// doTask does a task, and counts its work.
func (s *Sim) doTask(next task) {
	s.work.tasks++
	s.work.steps += stepsPerTask
	s.work.stepsInTask = 0

	s.work.inTask = true
	next.do(s)
	s.work.inTask = false
}
