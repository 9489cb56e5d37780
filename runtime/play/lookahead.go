package play

import (
	"context"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A lookAhead is a second copy of the world, which runs on into the future. A moving frame's instant needs it, since
// half of that instant lies there.
//
// The copy has done what the player did, and its player then coasts. A world cannot be turned back, so the copy cannot
// follow a new step. But mere steering changes nothing else until the player's party touches something, in one world or
// the other. Until then the copy is kept, and shown with the played party in place of its own. Then its understudy
// takes over.
//
// A party that acts from afar may change things with no touch. The understudy then takes over whenever it is ready. In
// between, all is exact that the light of the player's latest steering has not reached.
type lookAhead struct {
	world      *world.World
	understudy understudy
	shown      *world.World // for pictures only: the copy, with the played party

	steps      int  // how many of the recording's have been looked at
	hasStrayed bool // the copy lacks some of those
	// How many of each world's events either came before it strayed, or are not the party's.
	playedEvents, ownEvents int

	party []sim.Ref
}

// settle runs the copy as far as a picture's views show it. A picture that stands still can wait for the understudy.
func (a *lookAhead) settle(plan world.Plan, played *pilot.Pilot, views []scene.View, standsStill bool) error {
	a.party = objects.AppendParty(a.party[:0], played.Sim)
	newSteps := played.Recording.Steps[a.steps:]
	a.steps += len(newSteps)
	a.hasStrayed = a.hasStrayed || len(newSteps) > 0
	usesHands := slices.ContainsFunc(newSteps, func(step pilot.Step) bool { return step.Verb != pilot.Steer })

	isReady, err := a.understudy.rehearse(plan, played)
	if err != nil {
		return err
	}
	isDue := a.hasStrayed && (isReady || standsStill) && played.ActsFromAfar(played.Sim, a.party)
	if a.world != nil && !usesHands && !isDue {
		err := camera.Settle(context.Background(), a.world, views)
		if !a.hasStrayed || (err == nil && !a.hasTouched(played.World, &views[len(views)-1])) {
			a.show(played)
			return err
		}
	}

	a.world = a.understudy.takeOver(played)
	a.shown = a.world.Without(func(sim.Ref) bool { return false })
	a.hasStrayed = false
	err = camera.Settle(context.Background(), a.world, views)
	a.show(played)
	return err
}

// show brings the world that is shown up to date. The copy itself is left as it is, so that it can run on.
func (a *lookAhead) show(played *pilot.Pilot) {
	bodies := append(a.shown.Bodies[:0], a.world.Bodies...)
	a.shown.History = a.world.History
	a.shown.Bodies = bodies
	if !a.hasStrayed {
		a.playedEvents, a.ownEvents = len(played.Events), len(played.Events)
		return
	}
	for _, r := range a.party {
		bodies[r] = *played.Body(r)
	}
}

// hasTouched tells whether the party has had an event since the copy strayed: in the played world, or in the copy by
// the instant of a view.
func (a *lookAhead) hasTouched(played *world.World, view *scene.View) bool {
	a.playedEvents = a.nextOfParty(played.Events, a.playedEvents)
	a.ownEvents = a.nextOfParty(a.world.Events, a.ownEvents)
	if a.playedEvents < len(played.Events) {
		return true
	}
	if a.ownEvents >= len(a.world.Events) {
		return false
	}
	return a.world.Events[a.ownEvents].At.Sub(view.Observer.Event).Dot(view.Measured) <= 0
}

// nextOfParty is the index of the party's first event from one on, or the end of the list.
func (a *lookAhead) nextOfParty(events []sim.Event, from int) int {
	for ; from < len(events); from++ {
		if event := &events[from]; slices.Contains(a.party, event.Object) || slices.Contains(a.party, event.Other) {
			break
		}
	}
	return from
}
