package measure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"slowlight/objects/quantity"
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
// time stay in the order in which they were simulated, which goes by ids and has causes first.
func ListEvents(w *world.World, until float64, frame spacetime.Vec4) []ListedEvent {
	isAny := func(*sim.Event) bool { return true }
	return listEventsThat(isAny, make([]ListedEvent, 0, len(w.Events)), w, until, frame)
}

// listEventsThat is ListEvents for those that are wanted. It fills an empty list.
func listEventsThat(
	isWanted func(*sim.Event) bool, listed []ListedEvent, w *world.World, until float64, frame spacetime.Vec4,
) []ListedEvent {
	end := inclusiveEnd(until)
	for i := range w.Events {
		event := &w.Events[i]
		if event.At.T <= end && isWanted(event) {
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

// An Event is something that happened at Object, as it is reported.
type Event struct {
	Type   sim.EventType `json:"type"`
	Object string        `json:"object"`
	Other  string        `json:"other,omitempty"`
	Place
	ProperTime float64  `json:"proper_time"`          // Object's
	Reading    *float64 `json:"reading,omitempty"`    // if Object is a clock or a counter
	Wavelength float64  `json:"wavelength,omitempty"` // nm, in Object's rest frame
	Frequency  float64  `json:"frequency,omitempty"`  // Hz, likewise
	Energy     float64  `json:"energy,omitempty"`     // J, likewise, if the light has energy
	Direction  *Triple  `json:"direction,omitempty"`  // from which light came, in Object's rest frame
	Serial     int      `json:"serial,omitempty"`

	eventWorld spacetime.Vec4
}

// Describe gives an event in the coordinates of a frame.
func Describe(w *world.World, event *sim.Event, frame spacetime.Vec4) Event {
	body := w.Body(event.Object)
	described := Event{
		Type:       event.Type,
		Object:     body.ID,
		Other:      idOfOther(w, event),
		Place:      placeIn(w, frame, event.At),
		ProperTime: spacetime.WithoutMinusZero(w.Seconds(event.Tau)),
		Reading:    dialReading(w, body, event.Tau, event.At.T),
		Wavelength: event.Wavelength,
		Energy:     event.Energy * w.Level.C * w.Level.C,
		Serial:     event.Serial,
		eventWorld: event.At,
	}
	if event.ByProduct {
		described.Serial = 0
	}
	if event.Wavelength > 0 {
		described.Frequency = Frequency(event.Wavelength, w.Level.C)
	}
	if !event.FromRest.IsZero() {
		described.Direction = new(newTriple(event.FromRest))
	}
	return described
}

// idOfOther is the id of the other object or product that takes part in an event, or "".
func idOfOther(w *world.World, event *sim.Event) string {
	id := ""
	if event.Other != sim.Nobody {
		id = w.Body(event.Other).ID
	}
	if event.ByProduct {
		return sim.OffspringID(id, event.Serial)
	}
	return id
}

// Frequency is that of light with a wavelength, in Hz, where it has the speed c.
func Frequency(nanometres, c float64) float64 { return c / (nanometres * quantity.Nanometre) }

// EventColumns heads a table of events.
var EventColumns = []string{
	"n", "type", "object", "other", "t", "x", "y", "z", "proper_time", "wavelength", "frequency", "energy",
}

// Row is the event's line, with its number, in a table of EventColumns.
func (e *Event) Row(number int) []any {
	return []any{
		number, string(e.Type), e.Object, e.Other,
		e.T, e.Position[0], e.Position[1], e.Position[2],
		e.ProperTime, blankIfZero(e.Wavelength), blankIfZero(e.Frequency), blankIfZero(e.Energy),
	}
}

// EventBodyQuantities are those of the SystemOfEvent. An event's own "energy" is its light's.
var EventBodyQuantities = []string{"total_energy", "kinetic_energy", "momentum", "px", "py", "pz", "mass"}

// EventBodyCell is a table's cell for one of those, in SI units. It is blank if no body with mass takes part.
func EventBodyCell(w *world.World, event *sim.Event, name string, frame spacetime.Vec4) any {
	system, exists := SystemOfEvent(w, event)
	if !exists {
		return blank
	}
	return system.Read(w, strings.TrimPrefix(name, "total_"), frame)
}
