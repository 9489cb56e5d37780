package world

import (
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// This file tells what is sure to go on as the level has it. Only such work may be refused before it has been done.

// influences is what can act on a level's objects during a run.
type influences struct {
	wired     map[string]bool // the ids to which wires lead
	colliders int             // the balls, the walls, and the senders of either
}

func (w *World) findInfluences() influences {
	const collides = sim.Ball | sim.Wall

	found := influences{wired: map[string]bool{}}
	for r := range sim.Ref(len(w.Level.Objects) + 1) {
		if link, isLink := w.Object(r).(objects.Link); isLink {
			_, to := link.Ends()
			found.wired[to] = true
		}

		b := w.Body(r)
		if b.Is(collides) {
			found.colliders++
		}
		if b.SentTemplate != nil && b.SentTemplate.Is(collides) {
			found.colliders++
		}
	}
	return found
}

// mayBeDiverted tells whether a body, or what it rides on, may be hit, pushed by light or a field, started by a
// signal, or decay.
func (w *World) mayBeDiverted(body sim.Ref) bool {
	for link := range w.WithCarriers(body) {
		object := w.Object(link).Base()
		if object.Waits() && w.influences().wired[object.ID] {
			return true
		}
		if object.Decay != nil || (object.IsFreeMass() && w.LightPushes) || w.Body(link).FeelsFields() {
			return true
		}
		if w.Body(link).Is(sim.Ball) && w.influences().colliders > 1 {
			return true
		}
	}
	return false
}

// goesOn tells whether a body is sure to keep up its present motion and firings until world time t.
func (w *World) goesOn(body sim.Ref, t float64) bool {
	placed := w.Object(body)
	if placed == nil || w.influences().wired[placed.Base().ID] || w.mayBeDiverted(body) {
		return false
	}

	for link := range w.WithCarriers(body) {
		object := w.Object(link).Base()
		hasLastLeg := (len(object.Legs) > 0 && !object.Loop) || object.Rocket != nil
		fallsFreely := w.Hole != nil && (object.Fall || !object.Velocity.IsZero())
		if hasLastLeg || fallsFreely {
			return false
		}
	}

	return !slices.ContainsFunc(w.Scheduled, func(schedule objects.ScheduledBody) bool {
		return schedule.Body == body && schedule.CountBy(w.Seconds(t)) == schedule.Count
	})
}
