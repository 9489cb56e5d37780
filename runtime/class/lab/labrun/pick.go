package labrun

import (
	"math"

	"slowlight/runtime/physics/sim"
)

// A Pick names an event so that it is found again when the level changes.
type Pick struct {
	BodyID string
	// With a type, it is the body's event of that type that has Index before it.
	EventType sim.EventType
	Index     int
	// With none, it is the point of the body's worldline at which its clock reads tau, in metres.
	tau float64
}

// NewPick takes one of a run's events, or an event with no type that is made for a point of a worldline.
func NewPick(run *Run, event *sim.Event) Pick {
	p := Pick{BodyID: run.Body(event.Object).ID, EventType: event.Type, tau: event.Tau}
	for i := range run.Events {
		earlier := &run.Events[i]
		if earlier == event || event.Type == "" {
			break
		}
		if earlier.Object == event.Object && earlier.Type == event.Type {
			p.Index++
		}
	}
	return p
}

// Find looks for the picked event in a run.
func (p Pick) Find(run *Run) (event sim.Event, found bool) {
	// A pick at the very end of the run may come back later than that by rounding.
	const rounding = 1e-12

	body, err := run.Find(p.BodyID)
	if err != nil {
		return sim.Event{}, false
	}
	if p.EventType == "" {
		path := run.Body(body).Path
		t := path.TimeAt(p.tau)
		event = sim.Event{Object: body, Other: sim.Nobody, At: path.At(min(t, run.Now)).Event, Tau: p.tau}
		return event, t <= run.Now*(1+rounding)
	}

	passed := 0
	for i := range run.Events {
		if e := &run.Events[i]; e.Object == body && e.Type == p.EventType {
			if passed == p.Index {
				return *e, true
			}
			passed++
		}
	}
	return sim.Event{}, false
}

// OtherAt is an event's other body if its centre is at the event, as is that of one which trips a switch. Its proper
// time there is then the same in every frame. Otherwise it is sim.Nobody.
func (r *Run) OtherAt(event *sim.Event) sim.Ref {
	const rounding = 1e-9 // of the event's coordinates

	if event.Type == "" || event.Other == sim.Nobody || event.Other == event.Object || event.ByProduct {
		return sim.Nobody
	}
	apart := r.Body(event.Other).Path.At(event.At.T).Event.S.Sub(event.At.S).Len()
	if apart > rounding*(math.Abs(event.At.T)+event.At.S.Len()) {
		return sim.Nobody
	}
	return event.Other
}
