package rehearsal

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/labrun"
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
// If another object was pointed at before, and no event, the moment when the two pass comes first. A run need not have
// them all: an object that speeds up has no one frame.
func (r *Rehearsal) AnswerOffers(earlierID string) (of string, offers []AnswerOffer) {
	run := r.host.Run()
	if run == nil {
		return "", nil
	}
	events := r.pickedColumns()
	if events != nil && !r.pointsAwayFrom(events[len(events)-1].event) {
		return r.offersOfEvents(events)
	}

	when := r.shownMoment(events)
	if terms := r.sumToOffer(); len(terms) > 1 {
		name := measure.SumName(terms)
		if r.dock.SumIDs(run) == nil {
			name = measure.TotalsName
		}
		return name + when.label, r.offersOf(name, when.ending, sumOffers)
	}
	if pulse := r.host.PointedPulse(); pulse != nil {
		return pulse.ID + when.label, r.offersOf(pulse.ID, when.ending, pulseOffers)
	}
	pointed := r.host.PointedBody()
	if pointed == sim.Nobody || objects.IsLink(run.Object(pointed)) {
		return "", nil
	}

	body := run.Body(pointed)
	if earlier, err := run.Find(earlierID); events == nil && earlierID != "" && err == nil {
		offers = slices.Concat(clockInPassing(run.Body(earlier), body.ID), clockInPassing(body, earlierID))
	}
	applying := slices.DeleteFunc(slices.Clone(bodyOffers), func(o offeredQuantity) bool {
		return !measure.Applies(o.name, body) || (o.needsFrame && run.Hole != nil)
	})
	return body.ID + when.label, slices.Concat(offers,
		r.offersOf(body.ID, when.ending, applying), offersOfBody(body, when, r.dock.AnswersFrameID()))
}

// pointsAwayFrom tells whether the author has chosen another object since picking an event, which chooses its own.
func (r *Rehearsal) pointsAwayFrom(event *sim.Event) bool {
	pointed := r.host.PointedBody()
	return pointed != sim.Nobody && r.host.Run().EntryOf(pointed) != r.dock.Run().EntryOf(event.Object)
}

// A moment is when something is read, as a label and a reading end with it.
type moment struct{ label, ending string }

// shownMoment is the timeline's. If the author has come there for an event, it is named by that, since each student's
// event has a time of its own. A round time with no event picked is taken to be meant as a time.
func (r *Rehearsal) shownMoment(picked []eventColumn) moment {
	const rounding = 1e-12 // of the time

	run, seconds := r.host.Run(), r.host.Seconds()
	isNow := func(otherSeconds float64) bool { return math.Abs(otherSeconds-seconds) <= rounding*math.Abs(seconds) }
	for _, column := range picked {
		if isNow(run.Seconds(column.event.At.T)) {
			return column.moment()
		}
	}

	rounded := quantity.Round(seconds, quantity.TextDigits)
	if !isNow(rounded) {
		for i := range run.Events {
			if event := &run.Events[i]; isNow(run.Seconds(event.At.T)) {
				return newEventColumn(labrun.NewPick(run, event), event).moment()
			}
		}
	}
	text := strconv.FormatFloat(rounded, 'f', -1, 64)
	return moment{label: " at world time " + text + " s", ending: " at " + text}
}

// clockOffers has a body's proper time and, if that is not what its dial shows, the dial's number before it. Each label
// is the owner's words, the quantity's and the moment's.
func clockOffers(body *sim.Body, owner string, when moment) (offers []AnswerOffer) {
	add := func(label, quantity, unit string) {
		formula := "[" + body.ID + ":" + quantity + when.ending + "]"
		offers = append(offers, AnswerOffer{Label: owner + " " + label + when.label, Formula: formula, Unit: unit})
	}

	if body.Dial == sim.CountDial {
		add("count", measure.DialColumn, "")
	}
	if body.Dial == sim.ClockDial && body.ClockOffset != 0 {
		add("reading", measure.DialColumn, "s")
	}
	add("proper time", "proper_time", "s")
	return offers
}

func clockInPassing(body *sim.Body, otherID string) []AnswerOffer {
	passing := moment{label: " when closest to " + otherID, ending: " at closest to " + otherID}
	return clockOffers(body, body.ID+"'s", passing)
}

// An eventColumn names an event as a reading does, such as "eye:detect:2".
type eventColumn struct {
	column, name, bodyID string
	event                *sim.Event
}

func newEventColumn(p labrun.Pick, event *sim.Event) eventColumn {
	return eventColumn{
		column: fmt.Sprintf("%s:%s:%d", p.BodyID, p.EventType, p.Index+1),
		name:   fmt.Sprintf("%s %s %d", p.BodyID, p.EventType, p.Index+1),
		bodyID: p.BodyID,
		event:  event,
	}
}

func (c eventColumn) moment() moment {
	return moment{label: " at the world time of " + c.name, ending: " at " + c.column}
}

// pickedColumns is nil unless the picks are in sight, and are events and not just points of worldlines.
func (r *Rehearsal) pickedColumns() []eventColumn {
	var columns []eventColumn
	picks, events := r.dock.NamedPicks()
	for i, p := range picks {
		if p.EventType == "" {
			return nil
		}
		columns = append(columns, newEventColumn(p, &events[i]))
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

func (r *Rehearsal) offersOfEvents(events []eventColumn) (of string, offers []AnswerOffer) {
	first, last := events[0], events[len(events)-1]
	of, time, place, clock := first.name, "Its time", "Its x", first.bodyID+"'s proper time"
	if len(events) > 1 {
		of, time, place, clock = first.name+" to "+last.name, "Δt", "Δx", "Δτ, on "+first.bodyID+"'s own clock"
	}
	add := func(label, quantity, unit string) {
		formula := "[" + last.column + ":" + quantity + "]"
		if len(events) > 1 {
			formula += " - [" + first.column + ":" + quantity + "]"
		}
		offers = append(offers, AnswerOffer{Label: label, Formula: formula, Unit: unit})
	}

	inFrame, endings := framesToOffer(r.dock.AnswersFrameID())
	for i, ending := range endings {
		add(time+inFrame[i], "t"+ending, "s")
		add(place+inFrame[i], "x"+ending, "m")
	}
	if first.bodyID == last.bodyID {
		add(clock, "proper_time", "s")
	}
	if len(events) > 1 {
		return of, offers
	}

	if run := r.dock.Run(); run.OtherAt(first.event) != sim.Nobody {
		other := run.Body(first.event.Other)
		offers = append(offers, clockOffers(other, other.ID+"'s", moment{ending: first.moment().ending})...)
	}
	if first.event.Wavelength > 0 {
		add("The wavelength", "wavelength", "nm")
		add("The frequency", "frequency", "Hz")
	}
	return of, append(offers, r.offersOfEventsEnergy(first)...)
}

func offersOfBody(body *sim.Body, when moment, frameID string) []AnswerOffer {
	offers := clockOffers(body, "Its", moment{ending: when.ending})
	add := func(label, quantity, unit string) {
		formula := "[" + body.ID + ":" + quantity + when.ending + "]"
		if unit == "c" {
			formula += " / c"
		}
		offers = append(offers, AnswerOffer{Label: label, Formula: formula, Unit: unit})
	}

	inFrame, endings := framesToOffer(frameID)
	for i, ending := range endings {
		add("Its length"+inFrame[i], "length"+ending, "m")
		add("Its speed"+inFrame[i], "speed"+ending, "c")
	}
	add("Its Lorentz factor in the world frame", "gamma", "")
	add("Its x in the world frame", "x", "m")
	add("D, as the player sees it", "doppler", "")
	add("The angle at which the player sees it", "angle", "°")
	return offers
}
