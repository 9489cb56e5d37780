package sim

import (
	"sort"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// History is what has happened: all that a picture or a measurement needs.
type History struct {
	Hole    *spacetime.Hole // nil in flat spacetime
	Bodies  []Body
	Events  []Event // in the order of their finding, which is nearly that of world time
	Streaks []Streak
	Flashes []Flash
	// Now is the world time up to which the history is complete.
	Now float64
}

// FlashesBefore counts the flashes that were sent up to world time t.
func (h *History) FlashesBefore(t float64) int {
	return sort.Search(len(h.Flashes), func(i int) bool { return h.Flashes[i].From.Event.T > t })
}

// EventType is the name under which an event is printed.
type EventType string

const (
	Spawn   EventType = "spawn"
	Absorb  EventType = "absorb"
	Decay   EventType = "decay"
	Emit    EventType = "emit"
	Reflect EventType = "reflect"
	Detect  EventType = "detect"
	Lose    EventType = "lose" // a beam no longer reaches a detector
	Signal  EventType = "signal"
	Fire    EventType = "fire"
	Collide EventType = "collide"
)

// An Event is something that happened to Object.
type Event struct {
	Type          EventType
	Object, Other Ref
	At            Vec4
	Tau           float64 // Object's proper time at the same instant of its rest frame
	Wavelength    float64 // nm, as Object measures it; 0 if no light took part
	FromRest      Vec3    // where detected light came from, in Object's rest frame
	Serial        int     // which of its emitter's firings the light is, from 1
}

// A Streak is a pulse between two reflections, or a signal on its way.
type Streak struct {
	From       Vec4
	Beta       Vec3
	Ends       float64 // world time
	Wavelength float64 // nm in the world frame; 0 for a signal
	Source     Ref
	Unseen     bool // only a diagram shows it
	Serial     int
	// Bent is its path near a hole, with its wave vector as U. Beta and Wavelength then hold only at its start.
	Bent *spacetime.Worldline

	beam    *beam // set for one sample of a steady beam
	sample  int
	lastMet meeting
}

// At is the event on the streak's line at world time t.
func (s *Streak) At(t float64) Vec4 {
	if s.Bent != nil {
		return s.Bent.At(t).Event
	}
	return Vec4{T: t, S: s.From.S.Plus(t-s.From.T, s.Beta)}
}

// chord bounds the streak from one world time on: to another, or as far as it is nearly straight.
func (s *Streak) chord(from, to float64) stretch {
	if s.Bent == nil {
		return stretch{from: from, to: to, at: s.From, beta: s.Beta}
	}
	x, _ := (&Body{Path: s.Bent, Form: new(shape.Form), Ends: to}).newStretch(from)
	return x
}

// InBeam tells whether the streak is one sample of a steady beam.
func (s *Streak) InBeam() bool { return s.beam != nil }

// Stands tells whether the streak is one to draw a line for: of a beam's samples, only a few are.
func (s *Streak) Stands() bool { return s.sample%32 == 0 }

func (s *Streak) piece() spacetime.Piece {
	if s.Bent != nil {
		p, _ := s.Bent.Piece(0)
		return *p
	}
	return spacetime.Straight(spacetime.State{Event: s.From, U: Vec4{T: 1, S: s.Beta}})
}

// A Flash is light sent in all directions.
type Flash struct {
	From           spacetime.State
	WavelengthRest float64
	Source         Ref
}

// meeting remembers a contact, so that one on the border of two stretches counts once.
type meeting struct {
	with Ref
	t    float64
}

// again records a meeting and tells whether it was the last one too.
func (m *meeting) again(with Ref, t, length float64) bool {
	same := m.with == with && t-m.t <= 100*rounding(t, length)
	*m = meeting{with, t}
	return same
}
