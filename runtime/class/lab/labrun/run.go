// Package labrun simulates a level for a lab, off the UI thread. Start at [Run], which is the result, with what every
// instrument asks of it.
package labrun

import (
	"context"
	"errors"
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/chalk"
	"slowlight/runtime/world"
)

// A Run is a simulated world. It never changes again, so any goroutine may read it.
type Run struct {
	*world.World
	Plan    world.Plan
	Whole   bool   // it goes to the level's end
	Preview bool   // it is a drag's, and not the document's
	Replay  string // the packed run that the player follows, or ""

	// Duration is the seconds that the timeline covers: the level's, or the replay's if that is longer.
	Duration float64
	Problems levels.Problems
	// EventTimes are the world times of the events on a whole run's timeline, in seconds and in order.
	EventTimes []float64
	// Rays are the way that one firing of each emitter takes.
	Rays []*sim.Streak

	// Travellers and Eventful are the ids of some objects that could have trails, and marks.
	Travellers, Eventful []string

	Particles   *measure.Particles
	EnergyUnit  quantity.EnergyUnit // the level's
	TotalsFrame spacetime.Vec4      // that of the centre of momentum, or zero if there is none

	Serial int // tells it from the lab's other runs
}

// EntryOf is the entry of the level that placed a body, or sent it.
func (r *Run) EntryOf(body sim.Ref) int {
	if maker := r.Body(body).Sender; maker != sim.Nobody {
		body = maker
	}
	return r.Object(body).Base().Entry
}

// BodiesOf lists the bodies that an entry places.
func (r *Run) BodiesOf(entry int) []sim.Ref {
	if entry == objects.PlayerEntry {
		return []sim.Ref{objects.PlayerRef}
	}
	var bodies []sim.Ref
	first, end := r.Level.SpanOfEntry(entry)
	for i := first; i < end; i++ {
		bodies = append(bodies, sim.Ref(i+1)) // the player's comes before the objects'
	}
	return bodies
}

// FirstBody is an entry's first body, or sim.Nobody. The run may be nil.
func (r *Run) FirstBody(entry int) sim.Ref {
	if r == nil {
		return sim.Nobody
	}
	if entry == objects.PlayerEntry {
		return objects.PlayerRef
	}
	if first, end := r.Level.SpanOfEntry(entry); first < end {
		return sim.Ref(first + 1)
	}
	return sim.Nobody
}

// PlacedCount is how many bodies the level places: the player, and then its objects.
func (r *Run) PlacedCount() int { return len(r.Level.Objects) + 1 }

// End is the world time, in metres, up to which the instruments show the run.
func (r *Run) End() float64 { return max(min(r.Metres(r.Duration), r.Now), 0) }

// simulate replays up to one world time, and lets the world go on up to another, which is no earlier.
func (r *Run) simulate(ctx context.Context, untilSeconds, reachSeconds float64) {
	r.World, r.Problems = r.Plan.Start()
	until, reach := r.Metres(untilSeconds), r.Metres(reachSeconds)

	end, err := class.Replay(ctx, r.World, r.Replay, until)
	if err == nil && reach > end {
		err = r.Settle(ctx, reach)
	}
	r.Duration = r.Level.Duration
	if end > until {
		r.Duration = r.Seconds(end)
	}

	if problems, ok := errors.AsType[levels.Problems](err); ok {
		r.Problems = append(r.Problems, problems...)
	} else if err != nil {
		fault := objects.Fault{Entry: objects.LevelEntry, Message: err.Error()}
		r.Problems = append(r.Problems, r.Plan.Source.Explain([]objects.Fault{fault})...)
		_ = r.Settle(ctx, reach) // the replay has failed, and the world goes as far as it can without it
	}

	if r.Whole {
		r.listEventTimes()
	}
	r.listParticles()
	r.findRays()
	r.listChalkable()
}

func (r *Run) listParticles() {
	r.Particles = measure.ParticlesOf(r.World)
	r.EnergyUnit = quantity.Joules
	if r.HasEnergy() || r.Field != nil {
		r.EnergyUnit = r.Level.ShownEnergyUnit(r.Plan.Source.Bytes())
	}
	if len(r.Particles.All) > 1 && r.IsTotalsFrame(measure.TotalsName) {
		r.TotalsFrame, _ = measure.Frame(r.World, measure.TotalsName) // without one, none is offered
	}
}

// listEventTimes keeps to the events that the level marks, if it marks some among more than a timeline can tell apart.
func (r *Run) listEventTimes() {
	const mostToldApart = 1000

	marks := chalk.AllMarks(r.Level)
	var marked []float64
	r.EventTimes = make([]float64, len(r.Events))
	for i := range r.Events {
		event := &r.Events[i]
		r.EventTimes[i] = r.Seconds(event.At.T)
		fits := func(mark lesson.Mark) bool { return mark.Fits(r.Body(event.Object).ID, event.Type) }
		if slices.ContainsFunc(marks, fits) {
			marked = append(marked, r.EventTimes[i])
		}
	}
	if len(r.Events) > mostToldApart && marked != nil {
		r.EventTimes = marked
	}
	slices.Sort(r.EventTimes)
}

// findRays takes, for each emitter, the streaks of the first pulse that travels after time 0.
func (r *Run) findRays() {
	// More rays than these would hide the level.
	const mostRays, mostPerEmitter = 400, 16

	firstSerial := map[sim.Ref]int{}
	count := map[sim.Ref]int{}
	for i := 0; i < len(r.Streaks) && len(r.Rays) < mostRays; i++ {
		streak := &r.Streaks[i]
		isRay := streak.Wavelength != 0 && streak.Ends > 0 && streak.HasLine()
		if !isRay || count[streak.Source] == mostPerEmitter {
			continue
		}
		if firstSerial[streak.Source] == 0 {
			firstSerial[streak.Source] = streak.Serial
		}
		if streak.Serial == firstSerial[streak.Source] || streak.IsProduct {
			r.Rays = append(r.Rays, streak)
			count[streak.Source]++
		}
	}
}

// ListedName has the id in words too, since several products may have one name.
func (r *Run) ListedName(id string) string {
	if name := r.GivenName(id); name != "" {
		return name + " (" + objects.IDInWords(id) + ")"
	}
	return objects.IDInWords(id)
}

// HasEnergy tells whether anything in the run has a mass, or is a pulse with energy.
func (r *Run) HasEnergy() bool { return len(r.Particles.All) > 0 }

// HasFourMomenta tells whether the run has particles that one frame can measure.
func (r *Run) HasFourMomenta() bool { return r.HasEnergy() && r.Hole == nil }

// UnitOf is that in which one of the run's quantities is shown.
func (r *Run) UnitOf(name string, energy quantity.EnergyUnit) quantity.Unit {
	return measure.UnitOf(name, energy, r.Level.C)
}

// IsInsideEmitter tells whether a pulse has yet to come out at an event, so that a click there means its emitter.
func (r *Run) IsInsideEmitter(pulse *measure.Particle, event spacetime.Vec4) bool {
	first := pulse.Streaks[0]
	return !first.IsProduct && event.T-first.From.T < r.Body(pulse.Body).Form.Radius
}

// MostChalked is how many objects get chalk that the level has not asked for.
const MostChalked = 40

// listChalkable finds what is worth a trail, and what has events to mark.
func (r *Run) listChalkable() {
	for ref := sim.Ref(0); int(ref) < r.PlacedCount() && len(r.Travellers) < MostChalked; ref++ {
		body, object := r.Body(ref), r.Object(ref)
		sends := body.SentTemplate != nil || object.Kind().SendsLight
		if !objects.IsLink(object) && (sends || MovesByItself(body)) {
			r.Travellers = append(r.Travellers, body.ID)
		}
	}

	listed := map[sim.Ref]bool{}
	for i := 0; i < len(r.Events) && len(r.Eventful) < MostChalked; i++ {
		ref := r.Events[i].Object
		if sender := r.Body(ref).Sender; sender != sim.Nobody {
			ref = sender
		}
		if !listed[ref] && !r.IsSpark(r.Body(r.Events[i].Object)) {
			listed[ref] = true
			r.Eventful = append(r.Eventful, r.Body(ref).ID)
		}
	}
}
