package world

import (
	"fmt"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// This file refuses runs that would be too long or impossible, and tells the level's author why.

// CheckLimits refuses, without running it, a run to world time t that is sure to pass a limit. An error is of type
// levels.Problems.
func (w *World) CheckLimits(t float64) error {
	if err := w.checkLaps(t); err != nil {
		return err
	}
	return w.checkFirings(t)
}

// checkLaps refuses a run to world time t in which something goes round a loop or an orbit too often.
func (w *World) checkLaps(t float64) error {
	if w.Falling != nil && math.Abs(t) > w.LongestFall {
		message := fmt.Sprintf("%q could go round the black hole more than %d times by %.6g s: "+
			"move it further out, or make the run shorter", w.Falling.ID, objects.MaxRoundsInFall, w.Seconds(t))
		return w.problem(objects.Fault{Entry: w.Falling.Entry, Message: message})
	}

	for _, object := range w.Looping {
		err := object.CheckRounds(w.Seconds(t), w.Level.C)
		if err == nil {
			break // the busiest come first, so the rest last too
		}
		// An orbit is a closed form, and costs nothing by the lap until the simulation has to trace it.
		if object.Loop || w.IsStepped(w.Ref(object.ID)) {
			return w.problem(objects.Fault{Entry: object.Entry, Message: err.Error()})
		}
	}
	return nil
}

// checkFirings refuses a run to world time t in which schedules alone are sure to make too many events.
func (w *World) checkFirings(t float64) error {
	total := 0.0
	mostByOne := 0.0
	busiest := sim.Nobody
	for _, firing := range w.Scheduled {
		count := w.sureFirings(firing, t)
		total += count
		if count > mostByOne {
			mostByOne = count
			busiest = firing.Body
		}
	}

	if total > float64(w.EventLimit) {
		exceeded := &sim.LimitError{Limit: fmt.Sprint(w.EventLimit, " events"), Busiest: busiest, T: t}
		return w.explainLimit(exceeded, "every")
	}
	return nil
}

// sureFirings is a lower bound on how often a body fires by world time t.
func (w *World) sureFirings(firing objects.ScheduledBody, t float64) float64 {
	// A schedule goes by the body's own clock, which may be costly to read. World time runs no slower, and nearly
	// always shows that the body is within its share of the limit.
	upperBound := firing.CountBy(w.Seconds(t))
	exceedsShare := upperBound*float64(len(w.Scheduled)) > float64(w.EventLimit)
	if !exceedsShare {
		return 0
	}

	body := w.Body(firing.Body)
	if body.Is(sim.Ball) || w.Object(firing.Body).Base().Waits() {
		return 0 // its worldline, and so its clock, is not known until the run
	}
	return firing.CountBy(w.Seconds(body.Path.At(t).Tau))
}

// explainLimit lays a passed limit at the busiest object, or at that object's field with the given keys.
func (w *World) explainLimit(exceeded *sim.LimitError, keys ...any) error {
	entry := objects.LevelEntry
	subject := "the level has"
	if busiest := w.Object(exceeded.Busiest); busiest != nil {
		entry = busiest.Base().Entry
		subject = fmt.Sprintf("%q brings the level to", busiest.Base().ID)
	}
	message := fmt.Sprintf("%s %v by %.6g s, the limit of a run: "+
		"make things happen less often, set them further apart, or make the run shorter",
		subject, exceeded, w.Seconds(exceeded.T))
	return w.problem(objects.Fault{Entry: entry, Keys: keys, Message: message})
}

// ridersBehindHorizons finds each rider that is behind the Rindler horizon of its accelerating carrier.
func (w *World) ridersBehindHorizons() []objects.Fault {
	var faults []objects.Fault
	for i := range w.Bodies {
		ride := w.Bodies[i].Ride
		if ride == nil {
			continue
		}
		t, behind := ride.FindHorizon()
		if !behind {
			continue
		}
		rider := w.Object(sim.Ref(i)).Base()
		message := fmt.Sprintf("on: at %.4g s %q is behind the horizon of %q, "+
			"where it would have to outrun light to keep its place: "+
			"move it nearer than c²/a, or accelerate more gently", w.Seconds(t), rider.ID, rider.On)
		faults = append(faults, objects.Fault{Entry: rider.Entry, Keys: []any{"on"}, Message: message})
	}
	return faults
}
