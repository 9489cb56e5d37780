package measure

import (
	"cmp"
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A ListedEvent is one of a world's events, with its place in a listing. Describe gives its coordinates.
type ListedEvent struct {
	*sim.Event
	// Number counts from 1. The command line and the lab's table both name an event by it.
	Number int

	seconds float64 // its time in the listing's frame
}

// ListEvents lists the events up to world time until, in metres, in the order of a frame's time. Events at the same
// time stay in the order in which they were simulated.
func ListEvents(w *world.World, until float64, frame spacetime.Vec4) []ListedEvent {
	end := inclusiveEnd(until)
	listed := make([]ListedEvent, 0, len(w.Events))
	for i := range w.Events {
		event := &w.Events[i]
		if event.At.T <= end {
			listed = append(listed, ListedEvent{Event: event, seconds: w.Seconds(frame.RestFromWorld(event.At).T)})
		}
	}

	byTime := func(a, b ListedEvent) int { return cmp.Compare(a.seconds, b.seconds) }
	if !slices.IsSortedFunc(listed, byTime) {
		slices.SortStableFunc(listed, byTime)
	}
	for i := range listed {
		listed[i].Number = i + 1
	}
	return listed
}

// inclusiveEnd is just after a world time, so that what happens at the very end of a run counts, however it rounds.
func inclusiveEnd(until float64) float64 {
	const rounding = 1e-13 // relative
	return until + rounding*math.Abs(until)
}
