package world

import (
	"fmt"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// This file refuses runs that would be too long or impossible, and tells the level's author why.

// MaxLapsInAll bounds the looping legs of all objects together, and those legs and the rounds of orbits that riders
// follow. Each is kept in memory.
const MaxLapsInAll = 10_000_000

// CheckLimits refuses, without running it, a run to world time t that is sure to pass a limit. An error is of type
// levels.Problems.
func (w *World) CheckLimits(t float64) error {
	if err := w.checkLaps(t); err != nil {
		return err
	}
	if err := w.checkLapsInAll(t); err != nil {
		return err
	}
	return w.checkFirings(t, false)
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

// checkLapsInAll refuses a run to world time t in which the objects together go through too many legs or rounds.
func (w *World) checkLapsInAll(t float64) error {
	if len(w.Looping) == 0 {
		return nil
	}
	seconds := w.Seconds(t)
	busiest := w.Looping[0]
	placed := len(w.Level.Objects) + 1 // and the player
	if busiest.RoundsBy(seconds, w.Level.C)*float64(placed*(objects.MaxCarriers+1)) <= MaxLapsInAll {
		return nil
	}

	total := 0.0
	for r := range sim.Ref(placed) {
		total += w.lapsKept(w.Object(r).Base(), seconds)
	}
	if total > MaxLapsInAll {
		message := fmt.Sprintf("the objects would go through more than %d legs or rounds in all by %.6g s, "+
			"the limit of a run: make them longer, have fewer objects loop or ride, or make the run shorter",
			MaxLapsInAll, seconds)
		return w.problem(objects.Fault{Entry: busiest.Entry, Message: message})
	}
	return nil
}

// lapsKept is how many legs or rounds an object's worldline holds after some seconds: its own, and its carriers'.
func (w *World) lapsKept(object *objects.Placed, seconds float64) float64 {
	if object.On == "" && !object.Loop { // an orbit alone is a closed form
		return 0
	}
	laps := object.RoundsBy(seconds, w.Level.C)
	for object.On != "" {
		object = w.Object(w.Ref(object.On)).Base()
		laps += object.RoundsBy(seconds, w.Level.C)
	}
	return laps
}

// HasTooManyLaps tells whether a body, or what it rides on, would go round more often than a run allows in so many
// seconds.
func (w *World) HasTooManyLaps(body sim.Ref, seconds float64) bool {
	for object := w.Object(body); object != nil; object = w.Object(w.Ref(object.Base().On)) {
		if object.Base().CheckRounds(seconds, w.Level.C) != nil {
			return true
		}
	}
	return false
}

// A tally adds up what schedules bring of one thing that has a limit.
type tally struct {
	counts string
	most   int

	total     float64
	mostByOne float64
	busiest   sim.Ref
}

func (t *tally) add(body sim.Ref, count float64) {
	t.total += count
	if count > t.mostByOne {
		t.mostByOne = count
		t.busiest = body
	}
}

// checkFirings refuses a run to world time t in which schedules alone make too many events, bodies or tasks. The clock
// of a body that may be hit, or that waits for a signal, is not known until the run: it counts only with unsureToo.
func (w *World) checkFirings(t float64, unsureToo bool) error {
	const unsureShare = 0.5 // of the firings on such a body's worldline as it stands

	events := tally{counts: sim.CountsEvents, most: w.EventLimit}
	bodies := tally{counts: sim.CountsBodies, most: sim.MaxBodies, total: float64(len(w.Level.Objects) + 1)}
	tasks := tally{counts: sim.CountsTasks, most: w.TaskLimit()}
	roomForEach := min(float64(events.most), float64(bodies.most)-bodies.total) / float64(len(w.Scheduled))

	for _, schedule := range w.Scheduled {
		// A schedule goes by the body's own clock, which may be costly to read. World time runs no slower, and nearly
		// always shows that the body is within its share of the limits.
		if schedule.CountBy(w.Seconds(t)) <= roomForEach {
			continue
		}
		body := w.Body(schedule.Body)
		isUnsure := body.Is(sim.Ball) || w.Object(schedule.Body).Base().Waits()
		if isUnsure && !unsureToo {
			continue
		}

		firings := schedule.CountBy(w.Seconds(body.Path.At(min(t, body.Ends)).Tau))
		if isUnsure {
			firings *= unsureShare
		}
		tasks.add(schedule.Body, firings)
		if !schedule.Looks {
			events.add(schedule.Body, firings)
		}
		if body.SentTemplate != nil {
			bodies.add(schedule.Body, firings)
		}
	}

	for _, sum := range []tally{events, bodies, tasks} {
		if sum.total > float64(sum.most) {
			exceeded := &sim.LimitError{Most: sum.most, Counts: sum.counts, Busiest: sum.busiest, T: t}
			return w.explainLimit(exceeded, "every")
		}
	}
	return nil
}

// isWellUnderWay tells whether a run has had so many events that schedules which were unsure may be taken as they
// stand: whatever might have stopped them early has not.
func (w *World) isWellUnderWay() bool {
	const partsOfLimit = 5 // more would refuse a run sooner, and on less evidence
	return len(w.Events) > w.EventLimit/partsOfLimit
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
