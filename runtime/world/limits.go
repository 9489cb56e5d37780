package world

import (
	"fmt"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// This file refuses runs that would be too long or impossible, and tells the level's author why.

const (
	// MaxLegsInAll bounds the looping legs of all objects together, each of which is worked out from the one before.
	MaxLegsInAll = 100_000_000
	// MaxLapsOfRiders bounds the legs and the rounds of orbits that all riders follow. Each is kept in memory.
	MaxLapsOfRiders = 10_000_000
)

// CheckLimits refuses, without running it, a run to world time t that is sure to pass a limit. An error is of type
// levels.Problems.
func (w *World) CheckLimits(t float64) error {
	if err := w.checkLaps(t); err != nil {
		return err
	}
	if err := w.checkLapsInAll(t); err != nil {
		return err
	}
	return w.checkFirings(t)
}

// checkLaps refuses a run to world time t in which something goes round a loop or an orbit too often.
func (w *World) checkLaps(t float64) error {
	if w.Falling != nil && math.Abs(t) > w.LongestFall {
		message := fmt.Sprintf("%q could go round the %s more than %d times by %.6g s: "+
			"move it further out, or make the run shorter",
			w.Falling.ID, w.Object(w.HoleRef()).Kind().Noun(), objects.MaxRoundsInFall, w.Seconds(t))
		return w.problem(objects.Fault{Entry: w.Falling.Entry, Message: message})
	}

	if w.Precessing != nil && w.Seconds(math.Abs(t)) > w.LongestPrecession {
		message := fmt.Sprintf("the gyroscope %q would go round more than %d times by %.6g s, with each round counted "+
			"γ times: give it an orbit of its own, or make the run shorter",
			w.Precessing.ID, objects.MaxRoundsOfGyroscope, w.Seconds(t))
		return w.problem(objects.Fault{Entry: w.Precessing.Entry, Keys: []any{"gyroscope"}, Message: message})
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
	if busiest.RoundsBy(seconds, w.Level.C)*float64(placed*(objects.MaxCarriers+1)) <= MaxLapsOfRiders {
		return nil
	}

	var legs, ridersLaps float64
	for r := range sim.Ref(placed) {
		object := w.Object(r).Base()
		if object.On != "" {
			for link := range w.WithCarriers(r) {
				ridersLaps += w.Object(link).Base().RoundsBy(seconds, w.Level.C)
			}
		} else if object.Loop { // an orbit alone is a closed form
			legs += object.RoundsBy(seconds, w.Level.C)
		}
	}

	refuse := func(who string, most int) error {
		message := fmt.Sprintf("the %s would go through more than %d legs or rounds in all by %.6g s, "+
			"the limit of a run: make them longer, have fewer objects loop or ride, or make the run shorter",
			who, most, seconds)
		return w.problem(objects.Fault{Entry: busiest.Entry, Message: message})
	}
	switch {
	case legs > MaxLegsInAll:
		return refuse("objects", MaxLegsInAll)
	case ridersLaps > MaxLapsOfRiders:
		return refuse("riders", MaxLapsOfRiders)
	}
	return nil
}

// PathFor is a body's worldline, to be read up to so many seconds, which may be long after the run. It fails if the
// body, or what it rides on, would go round too often by then.
func (w *World) PathFor(body sim.Ref, seconds float64) (path *spacetime.Worldline, ok bool) {
	c := w.Level.C
	for link := range w.WithCarriers(body) {
		object := w.Object(link).Base()
		if object.CheckRounds(seconds, c) == nil {
			continue
		}

		// A loop that rides on nothing, and that nothing has diverted, can be followed further than a run may go.
		b := w.Body(body)
		isPlainLoop := object.Loop && b.Ride == nil && b.Path.Diversions() == 0
		if !isPlainLoop || seconds > objects.MaxRounds*object.Period(c) || object.RoundsBy(seconds, c) > MaxLegsInAll {
			return nil, false
		}
		return object.UnboundedLoop(c), true
	}
	return w.Body(body).Path, true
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
// of a body that may be diverted is not known until the run, and so its schedule does not count.
func (w *World) checkFirings(t float64) error {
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
		if w.mayBeDiverted(schedule.Body) {
			continue
		}

		body := w.Body(schedule.Body)
		firings := schedule.CountBy(w.Seconds(body.Path.At(min(t, body.Ends)).Tau))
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
