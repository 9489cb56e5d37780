// Package sim finds what happens, event by event, and keeps the history. It has no time step, and knows no kind
// of object by name: a kind is a set of traits and a role.
package sim

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"slowlight/runtime/physics/spacetime"
)

// The limits of one run.
const (
	MaxEvents = 2_000_000

	maxBodies   = 1_300_000
	maxCrowding = 8_000_000 // pairs that are examined at one instant
)

// A Listener is a Role that reacts to a wire's signal, which has just reached its centre at the state at.
type Listener interface {
	Signal(s *Sim, self Ref, input int, at spacetime.State)
}

// A Sensing Role hears when the body that it watches enters its shape.
type Sensing interface {
	Entered(s *Sim, self Ref, at Vec4)
}

// A Sim extends a History. It belongs to one goroutine while it runs; after its last Run, any number may read it.
type Sim struct {
	History
	// Lateness is how long after its time an event may still be found. Only the edges of beams are found late.
	Lateness float64
	// Most is the limit on events, and on light and tasks: MaxEvents, unless it is lowered.
	Most int

	queue    queue
	serial   uint64
	done     int
	crowding int
	sensors  []Ref
	lit      map[beamSpot]int // the last sample of a beam that reached a sensor

	whole     *Sim       // set in a veiled copy, which has no indexes of its own
	searching sync.Mutex // searches tidy the indexes
	active    Traits
	indexes   [layerCount]index
	past      []stretch // of Opaque bodies, in the order of their ends
}

// New is an empty simulation with room for some bodies.
func New(bodies int) *Sim {
	return &Sim{History: History{Bodies: make([]Body, 0, bodies), Now: math.Inf(-1)}, Most: MaxEvents, lit: map[beamSpot]int{}}
}

// WithHidden is a copy of the history, not to be run, in which some bodies and all that they send are Hidden.
func (s *Sim) WithHidden(hidden func(Ref) bool) *Sim {
	veiled := &Sim{History: s.History, Lateness: s.Lateness, whole: s}
	veiled.Bodies = slices.Clone(s.Bodies)
	for r := range veiled.Bodies {
		if b := &veiled.Bodies[r]; (b.Maker == Nobody && hidden(Ref(r))) || (b.Maker != Nobody && hidden(b.Maker)) {
			b.Traits, b.Dial = b.Traits|Hidden, NoDial
		}
	}
	return veiled
}

// Body is valid until the next Add.
func (s *Sim) Body(r Ref) *Body { return &s.Bodies[r] }

// Add puts in a body that exists from b.Born on.
func (s *Sim) Add(b Body) Ref {
	r := Ref(len(s.Bodies))
	b.Ends, b.lastMet.with, b.lastBall, b.carrier = forever, Nobody, Nobody, Nobody
	s.Bodies = append(s.Bodies, b)
	s.enrol(r)
	return r
}

// At schedules do for world time t.
func (s *Sim) At(t float64, do func(*Sim)) {
	if t < forever {
		s.serial++
		s.queue.push(task{t, s.serial, do})
	}
}

// TooMuch is the error of a run that passed a limit.
type TooMuch struct {
	Limit   string
	Busiest Ref // where most of the last events happened; Nobody if there were none
	T       float64
}

func (e *TooMuch) Error() string { return "more than " + e.Limit }

// Run makes the history complete up to world time until. Now and then it asks interrupt for a reason to stop.
func (s *Sim) Run(until float64, interrupt func() error) error {
	for end := until + 10*rounding(until, 0); len(s.queue) > 0 && s.queue[0].t <= end; s.done++ {
		if s.done%1024 == 0 {
			if err := interrupt(); err != nil {
				return err
			}
		}
		if limit := s.passed(); limit != "" {
			return &TooMuch{limit, s.busiest(), max(s.Now, 0)}
		}
		next := s.queue.pop()
		if next.t > s.Now {
			s.Now, s.crowding = next.t, 0
		}
		next.do(s)
	}
	if limit := s.passed(); limit != "" {
		return &TooMuch{limit, s.busiest(), max(s.Now, 0)}
	}
	s.Now = max(s.Now, until)
	return nil
}

// passed names the limit that the run has passed, or is "".
func (s *Sim) passed() string {
	switch {
	case len(s.Events) > s.Most || s.done > 15*s.Most:
		return fmt.Sprint(s.Most, " events")
	case len(s.Streaks) > s.Most || len(s.queue) > s.Most:
		return fmt.Sprint(s.Most, " pulses, signals or events to come")
	case len(s.Bodies) > maxBodies:
		return fmt.Sprint(maxBodies, " bodies")
	case s.crowding > maxCrowding:
		return fmt.Sprint(maxCrowding, " pairs of things that may touch at once")
	}
	return ""
}

func (s *Sim) busiest() Ref {
	count, busiest := map[Ref]int{}, Nobody
	for _, e := range s.Events[max(0, len(s.Events)-1000):] {
		if count[e.Object]++; s.Bodies[e.Object].Maker == Nobody && count[e.Object] > count[busiest] {
			busiest = e.Object
		}
	}
	return busiest
}

// Record logs an event, and sends it along the wires from its object.
func (s *Sim) Record(e Event) {
	s.Events = append(s.Events, e)
	if e.Type != Signal {
		for _, wire := range s.Bodies[e.Object].wires {
			wire(s, e)
		}
	}
}

// RecordAtCentre logs an event at a state of its object.
func (s *Sim) RecordAtCentre(kind EventType, object, other Ref, at spacetime.State) {
	s.Record(Event{Type: kind, Object: object, Other: other, At: at.Event, Tau: at.Tau})
}

// SetStatus changes a body's level at an event of its centre.
func (s *Sim) SetStatus(r Ref, level int, at Vec4) {
	if b := s.Body(r); b.StatusNow() != level {
		b.Changes = append(b.Changes, Change{at, level})
	}
}

// End makes a body cease at world time t, now or later.
func (s *Sim) End(r Ref, t float64) {
	s.Body(r).Ends = t
	s.enrol(r)
}

// An appointment is a task whose time depends on a worldline, and moves if that is diverted.
type appointment struct {
	id   uint64
	when func(*Sim, *spacetime.Worldline) float64
	do   func(*Sim, spacetime.State)
}

// when calls do with the body's state at the world time that when finds on its worldline, if it then exists.
func (s *Sim) when(r Ref, when func(*Sim, *spacetime.Worldline) float64, do func(*Sim, spacetime.State)) {
	s.serial++
	a := appointment{s.serial, when, do}
	if b := s.Body(r); b.Is(Free) {
		b.waiting = append(b.waiting, a)
	}
	s.book(r, a)
}

func (s *Sim) book(r Ref, a appointment) {
	t, course := a.when(s, s.Body(r).Path), s.Body(r).course
	s.At(t, func(s *Sim) {
		if b := s.Body(r); b.course == course && t < b.Ends {
			b.waiting = slices.DeleteFunc(b.waiting, func(other appointment) bool { return other.id == a.id })
			a.do(s, b.Path.At(t))
		}
	})
}

// AtClock calls do when the body's proper time is tau.
func (s *Sim) AtClock(r Ref, tau float64, do func(*Sim, spacetime.State)) {
	s.when(r, func(_ *Sim, w *spacetime.Worldline) float64 { return w.TimeAt(tau) }, func(s *Sim, at spacetime.State) {
		at.Tau = tau // exactly
		do(s, at)
	})
}

// WhenLightArrives calls do when light from an event reaches the body's centre.
func (s *Sim) WhenLightArrives(r Ref, from Vec4, do func(*Sim, spacetime.State)) {
	s.when(r, func(_ *Sim, w *spacetime.Worldline) float64 { return w.LightArrives(from) }, do)
}
