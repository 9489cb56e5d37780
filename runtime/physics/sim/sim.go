package sim

import (
	"math"
	"slices"
	"sync"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// A Listener is a Role that reacts to a wire's signal, which has just reached its centre at the state at.
type Listener interface {
	Signal(s *Sim, self Ref, input int, at spacetime.State)
}

// A Sensing Role hears when the body that it watches enters its shape.
type Sensing interface {
	Entered(s *Sim, self Ref, hit Hit)
}

// A Sim extends a History. It belongs to one goroutine while it runs; after its last Run, any number may read it.
type Sim struct {
	History
	// Undrawn may be set before a run of which no picture or diagram will be made. Beams then send no sparks.
	Undrawn bool
	// EventLimit is the limit on events, on streaks and on tasks to come: MaxEvents, unless it is lowered.
	EventLimit int
	// Seed picks the random lifetimes, and the ways in which products leave.
	Seed uint64
	// GoesOn, if set, tells whether a body is sure to go on as it does now until a world time. Only the work of such
	// bodies is refused before it has passed a limit.
	GoesOn func(r Ref, until float64) bool

	queue    queue
	serial   uint64 // the last number given to a task
	work     workCount
	pairsNow int // how many pairs of boxes have been examined at the world time Now

	sources []Ref // the body of each of the Field's
	movers  []Ref // the charges that it pushes

	sensors []Ref
	ribbons ribbonIndex
	sparks  map[Ref]*sparkTrain // the last that each source has begun

	dueCollisions []collision // those of one instant, which are about to be settled
	fronts        []*front    // of the shutters that are closing

	activeLayers Traits
	indexes      [layerCount]sweep.Index
	pastOpaque   pastBoxes
	searching    sync.Mutex // held by Near, since a search may rebuild an index
	original     *Sim       // set in a copy made by WithHidden, which has no indexes of its own
}

// New is an empty simulation, at the start of time, with room for some bodies.
func New(bodies int) *Sim {
	return &Sim{
		History:    History{Bodies: make([]Body, 0, bodies), Now: math.Inf(-1)},
		EventLimit: MaxEvents,
		sparks:     map[Ref]*sparkTrain{},
		work:       workCount{owner: Nobody, spender: Nobody},
	}
}

// WithHidden is a copy of the history, not to be run, in which some bodies and all that they send are Hidden.
func (s *Sim) WithHidden(hidden func(Ref) bool) *Sim {
	copied := &Sim{History: s.History, original: s}
	copied.Bodies = slices.Clone(s.Bodies)
	for r := range copied.Bodies {
		b := &copied.Bodies[r]
		owner := b.Sender
		if owner == Nobody {
			owner = Ref(r)
		}
		if hidden(owner) {
			b.Traits |= Hidden
			b.Dial = NoDial
		}
	}
	return copied
}

// Body returns the body that a Ref numbers. The pointer is valid until the next Add.
func (s *Sim) Body(r Ref) *Body { return &s.Bodies[r] }

// Add puts in a body whose centre exists from b.Born on. That must be done by the time that it Begins.
func (s *Sim) Add(b Body) Ref {
	b.Ends = forever
	b.lastEntry.with = Nobody
	b.lastCollision = Nobody
	b.carrier = Nobody

	r := Ref(len(s.Bodies))
	s.Bodies = append(withRoom(s.Bodies, MaxBodies), b)
	added := s.Body(r)
	if s.exposeToField(r) {
		added.beginInField()
	}
	if b.BornUnscheduled {
		added.noteChange(added.Path, b.Born)
	}
	s.renewBox(r)
	return r
}

// End makes a body's centre cease at world time t, now or later. Unless it Decays then, the end spreads from there.
func (s *Sim) End(r Ref, t float64) {
	b := s.Body(r)
	b.Ends = t
	b.noteChange(b.Path.Version(b.lastVersion()), t)
	s.renewBox(r)
}

// Run makes the history complete up to world time until. Now and then it asks interrupt for a reason to stop. If the
// run passes a limit, the error is a *LimitError.
func (s *Sim) Run(until float64, interrupt func() error) error {
	const tasksPerInterrupt = 1024 // asking may take a lock, which costs more than a small task

	end := until + runEndTolerances*timeTolerance(until, 0)
	for len(s.queue) > 0 && s.queue[0].t <= end {
		if s.work.tasks%tasksPerInterrupt == 0 || len(s.sources) > 0 { // no task among charges is small
			if err := interrupt(); err != nil {
				return err
			}
		}
		if err := s.checkLimits(until); err != nil {
			return err
		}

		next := s.queue.pop(&s.History)
		if next.t > s.Now {
			s.Now = next.t
			s.pairsNow = 0
		}
		s.doTask(next)
	}

	if err := s.checkLimits(until); err != nil {
		return err
	}
	s.Now = max(s.Now, until)
	return s.followCharges(until, interrupt)
}

// Record logs an event, and sends it along the wires from its object. The arrival of a signal is not passed on.
func (s *Sim) Record(e Event) {
	s.Events = append(withRoom(s.Events, MaxEvents), e)
	if e.Type == Signal {
		return
	}
	for _, wire := range s.Bodies[e.Object].wires {
		s.sendSignal(wire, e.At)
	}
}

// RecordAtCentre logs an event at a state of its object.
func (s *Sim) RecordAtCentre(eventType EventType, object, other Ref, at spacetime.State) {
	s.Record(Event{Type: eventType, Object: object, Other: other, At: at.Event, Tau: at.Tau})
}
