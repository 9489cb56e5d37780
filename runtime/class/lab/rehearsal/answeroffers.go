package rehearsal

import (
	"fmt"
	"slices"
	"strconv"

	"slowlight/objects"
	"slowlight/objects/prose"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
)

// An AnswerOffer is something that an author has pointed at, as the answer of a question.
type AnswerOffer struct {
	Label   string
	Formula string // reads it from each student's own run
	Unit    string
}

// AnswerOffers has what can be read off the picked events, or else off the sum or the selection at the timeline's time.
// If another object was pointed at before, the moment when the two pass comes first. A run need not have them all: an
// object that speeds up has no one frame.
func (r *Rehearsal) AnswerOffers(earlierID string) (of string, offers []AnswerOffer) {
	run := r.host.Run()
	if run == nil {
		return "", nil
	}
	if events := r.pickedColumns(); events != nil {
		of, offers = offersOfEvents(events, r.dock.AnswersFrameID())
		return of, append(offers, r.offersOfEventsEnergy(events)...)
	}
	seconds := prose.Rounded(r.host.Seconds())
	if terms := r.sumToOffer(); len(terms) > 1 {
		name := measure.SumName(terms)
		if r.dock.SumIDs(run) == nil {
			name = measure.TotalsName
		}
		return name + " at world time " + momentText(seconds) + " s", r.offersAt(name, seconds, sumOffers)
	}
	if pulse := r.host.PointedPulse(); pulse != nil {
		return pulse.ID + " at world time " + momentText(seconds) + " s", r.offersAt(pulse.ID, seconds, pulseOffers)
	}
	body := r.host.PointedBody()
	if body == sim.Nobody || objects.IsLink(run.Object(body)) {
		return "", nil
	}
	id := run.Body(body).ID
	of, offers = offersOfBody(id, seconds, r.dock.AnswersFrameID())
	isFlat := run.Hole == nil
	applying := slices.DeleteFunc(slices.Clone(bodyOffers), func(o offeredQuantity) bool {
		return !measure.Applies(o.name, run.Body(body)) || (o.needsFrame && !isFlat)
	})
	offers = append(r.offersAt(id, seconds, applying), offers...)
	if earlierID != "" {
		offers = append([]AnswerOffer{clockInPassing(earlierID, id), clockInPassing(id, earlierID)}, offers...)
	}
	return of, offers
}

func clockInPassing(id, otherID string) AnswerOffer {
	return AnswerOffer{
		Label:   id + "'s clock when closest to " + otherID,
		Formula: "[" + id + ":proper_time at closest to " + otherID + "]",
		Unit:    "s",
	}
}

// An eventColumn names an event as a reading does, such as "eye:detect:2".
type eventColumn struct {
	column, name, bodyID string
	event                *sim.Event
}

// pickedColumns is nil unless the picks are in sight, and are events and not just points of worldlines.
func (r *Rehearsal) pickedColumns() []eventColumn {
	var columns []eventColumn
	picks, events := r.dock.NamedPicks()
	for i, p := range picks {
		if p.EventType == "" {
			return nil
		}
		columns = append(columns, eventColumn{
			column: fmt.Sprintf("%s:%s:%d", p.BodyID, p.EventType, p.Index+1),
			name:   fmt.Sprintf("%s %s %d", p.BodyID, p.EventType, p.Index+1),
			bodyID: p.BodyID,
			event:  &events[i],
		})
	}
	return columns
}

// framesToOffer are the chosen one, if any, and the world's, each as a label and a reading end with it.
func framesToOffer(frameID string) (labels, endings []string) {
	if frameID != "" {
		labels, endings = []string{" in " + frameID + "'s frame"}, []string{" in " + frameID}
	}
	if frameID == measure.TotalsName {
		labels[0] = " in the frame of the totals"
	}
	return append(labels, " in the world frame"), append(endings, "")
}

func offersOfEvents(events []eventColumn, frameID string) (of string, offers []AnswerOffer) {
	first, last := events[0], events[len(events)-1]
	of, time, place, clock := first.name, "Its time", "Its x", "The clock's reading then"
	if len(events) > 1 {
		of, time, place, clock = first.name+" to "+last.name, "Δt", "Δx", "Δτ, on its own clock"
	}
	add := func(label, quantity, unit string) {
		formula := "[" + last.column + ":" + quantity + "]"
		if len(events) > 1 {
			formula += " - [" + first.column + ":" + quantity + "]"
		}
		offers = append(offers, AnswerOffer{Label: label, Formula: formula, Unit: unit})
	}

	inFrame, endings := framesToOffer(frameID)
	for i, ending := range endings {
		add(time+inFrame[i], "t"+ending, "s")
		add(place+inFrame[i], "x"+ending, "m")
	}
	if first.bodyID == last.bodyID {
		add(clock, "proper_time", "s")
	}
	if len(events) == 1 && first.event.Wavelength > 0 {
		add("The wavelength", "wavelength", "nm")
		add("The frequency", "frequency", "Hz")
	}
	return of, offers
}

func momentText(seconds float64) string { return strconv.FormatFloat(seconds, 'f', -1, 64) }

func offersOfBody(id string, seconds float64, frameID string) (of string, offers []AnswerOffer) {
	moment := momentText(seconds)
	add := func(label, quantity, unit string) {
		formula := "[" + id + ":" + quantity + " at " + moment + "]"
		if unit == "c" {
			formula += " / c"
		}
		offers = append(offers, AnswerOffer{Label: label, Formula: formula, Unit: unit})
	}

	add("Its clock's reading", "proper_time", "s")
	inFrame, endings := framesToOffer(frameID)
	for i, ending := range endings {
		add("Its length"+inFrame[i], "length"+ending, "m")
		add("Its speed"+inFrame[i], "speed"+ending, "c")
	}
	add("Its Lorentz factor in the world frame", "gamma", "")
	add("Its x in the world frame", "x", "m")
	add("D, as the player sees it", "doppler", "")
	add("The angle at which the player sees it", "angle", "°")
	return id + " at world time " + moment + " s", offers
}
