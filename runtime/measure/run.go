package measure

import (
	"strings"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Report is what happened in a run.
type Report struct {
	Events  []Event  `json:"events"`
	Objects []Object `json:"objects"`
	Verdict string   `json:"verdict"`
	Reason  string   `json:"reason,omitempty"`
}

// An Event is something that happened at Object.
type Event struct {
	Type   sim.EventType `json:"type"`
	Object string        `json:"object"`
	Other  string        `json:"other,omitempty"`
	Place
	ProperTime float64  `json:"proper_time"`
	Reading    *float64 `json:"reading,omitempty"`
	Wavelength float64  `json:"wavelength,omitempty"`
	Direction  *Triple  `json:"direction,omitempty"`
	Serial     int      `json:"serial,omitempty"`

	at spacetime.Vec4
}

// An Object is a body's state at the end of a run.
type Object struct {
	ID string `json:"id"`
	Place
	Velocity   Triple   `json:"velocity"`
	ProperTime float64  `json:"proper_time"`
	Reading    *float64 `json:"reading,omitempty"`
	Mass       float64  `json:"mass,omitempty"`
	State      string   `json:"state,omitempty"`
}

// reading is what a clock or a counter shows; nil for anything else.
func reading(w *world.World, b *sim.Body, tau, t float64) *float64 {
	switch b.Dial {
	case sim.ClockDial:
		return new(w.Seconds(tau + b.ClockOffset))
	case sim.CountDial:
		return new(float64(b.StatusAt(t)))
	}
	return nil
}

func condition(w *world.World, r sim.Ref, t float64) string {
	level := w.Body(r).StatusAt(t)
	switch w.Object(r).(type) {
	case *objects.Door:
		return [...]string{"shut", "open"}[level]
	case *objects.Lamp, *objects.Sun:
		return [...]string{"off", "on"}[level]
	}
	return ""
}

// Run reports on a world that is settled up to world time until, in metres, in the coordinates of a frame.
func Run(w *world.World, until float64, frame spacetime.Vec4) Report {
	end := inclusiveEnd(until)
	report := Report{Events: make([]Event, 0, len(w.Events)), Objects: []Object{}, Verdict: w.Verdict(end).String()}
	for _, listed := range ListEvents(w, until, frame) {
		report.Events = append(report.Events, Describe(w, listed.Event, frame))
	}
	for r := range sim.Ref(len(w.Bodies)) {
		if b := w.Body(r); b.Exists(end) {
			s := b.Path.At(until)
			report.Objects = append(report.Objects, Object{
				b.ID, place(w, frame, spacetime.Vec4{T: until, S: s.Event.S}), triple(frame.RestFromWorld(s.U).Beta().Scale(w.Level.C)),
				w.Seconds(s.Tau), reading(w, b, s.Tau, end), b.MassAt(until), condition(w, r, end),
			})
		}
	}
	if w.Verdict(end) != objects.Undecided {
		report.Reason = w.Reason(w.Goal())
	}
	return report
}

// Describe gives an event in the coordinates of a frame.
func Describe(w *world.World, e *sim.Event, frame spacetime.Vec4) Event {
	b := w.Body(e.Object)
	out := Event{
		Type: e.Type, Object: b.ID, Place: place(w, frame, e.At), ProperTime: w.Seconds(e.Tau) + 0,
		Reading: reading(w, b, e.Tau, e.At.T), Wavelength: e.Wavelength, Serial: e.Serial, at: e.At,
	}
	if e.Other != sim.Nobody {
		out.Other = w.Body(e.Other).ID
	}
	if !e.FromRest.IsZero() {
		out.Direction = new(triple(e.FromRest))
	}
	return out
}

// InWorld is the event in the world's frame, in metres.
func (e *Event) InWorld() spacetime.Vec4 { return e.at }

// EventColumns heads a table of events.
var EventColumns = []string{"n", "type", "object", "other", "t", "x", "y", "z", "proper_time", "wavelength"}

// Row is the event's line in a table, as number n.
func (e *Event) Row(n int) []any {
	p := e.Position
	return []any{n, string(e.Type), e.Object, e.Other, e.T, p[0], p[1], p[2], e.ProperTime, unlessZero(e.Wavelength)}
}

// Tables is the events, numbered from 1, the objects, and the verdict.
func (r Report) Tables() []Table {
	events := Table{Title: "Events", Columns: EventColumns}
	for i, e := range r.Events {
		events.Rows = append(events.Rows, e.Row(i+1))
	}
	things := Table{Title: "Objects at the end", Columns: []string{"id", "x", "y", "z", "vx", "vy", "vz", "proper_time", "reading", "mass", "state"}}
	for _, o := range r.Objects {
		p, v := o.Position, o.Velocity
		things.Rows = append(things.Rows, []any{o.ID, p[0], p[1], p[2], v[0], v[1], v[2], o.ProperTime, o.Reading, unlessZero(o.Mass), o.State})
	}
	return []Table{events, things, {Title: strings.TrimSuffix("Verdict: "+r.Verdict+". "+r.Reason, ". ")}}
}

func unlessZero(x float64) *float64 {
	if x == 0 {
		return nil
	}
	return &x
}
