package sim

import "fmt"

// The limits of one run. They stop a level that would hang or fill the memory, and count work so that they give the
// same answer on every machine.
const (
	// MaxEvents bounds the events, the streaks, and the tasks that wait in the queue.
	MaxEvents = 2_000_000
	// MaxSteps bounds the work of a run, and MaxStepsInTask that of one of its tasks. See Spend.
	MaxSteps       = 1_000_000_000
	MaxStepsInTask = 30_000_000

	maxTasksPerEvent   = 15 // many tasks record nothing: they renew a box, or their prediction is out of date
	maxBodies          = 1_300_000
	maxPairsPerInstant = 8_000_000
)

// A LimitError is the error of a run that passed a limit.
type LimitError struct {
	Limit   string
	Busiest Ref     // where most of the last events happened; Nobody if there were none
	T       float64 // the world time that the run had reached
}

func (e *LimitError) Error() string { return "more than " + e.Limit }

// checkLimits returns a *LimitError if the run has passed a limit.
func (s *Sim) checkLimits() error {
	var limit string
	switch {
	case len(s.Events) > s.EventLimit || s.work.tasks > maxTasksPerEvent*s.EventLimit:
		limit = fmt.Sprint(s.EventLimit, " events")
	case len(s.Streaks) > s.EventLimit || len(s.queue) > s.EventLimit:
		limit = fmt.Sprint(s.EventLimit, " pulses, signals or events to come")
	case len(s.Bodies) > maxBodies:
		limit = fmt.Sprint(maxBodies, " bodies")
	case s.pairsNow > maxPairsPerInstant:
		limit = fmt.Sprint(maxPairsPerInstant, " pairs of things that may touch at once")
	case s.work.steps > MaxSteps:
		return &LimitError{Limit: fmt.Sprint(MaxSteps, " steps of work"), Busiest: s.work.spender, T: max(s.Now, 0)}
	case s.work.stepsInTask > MaxStepsInTask:
		limit = fmt.Sprint(MaxStepsInTask, " steps of work at one instant")
		return &LimitError{Limit: limit, Busiest: s.work.spender, T: max(s.Now, 0)}
	default:
		return nil
	}
	return &LimitError{Limit: limit, Busiest: s.busiest(), T: max(s.Now, 0)}
}

// busiest is the body to which most of the last events happened, among those that were not sent by another.
func (s *Sim) busiest() Ref {
	const eventsCounted = 1000

	counts := map[Ref]int{}
	busiest := Nobody
	for _, e := range s.Events[max(0, len(s.Events)-eventsCounted):] {
		counts[e.Object]++
		if s.Bodies[e.Object].Sender == Nobody && counts[e.Object] > counts[busiest] {
			busiest = e.Object
		}
	}
	return busiest
}
