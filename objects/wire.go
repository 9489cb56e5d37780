package objects

import (
	"slices"
	"strings"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Wire carries a signal from each event of one object to another object.
type Wire struct {
	Placed
	From, To string
	Speed    float64

	Input, Message string
}

// A source can have events, which wires carry.
type source interface{ sends() bool }

// A reactor does something when a signal reaches it.
type reactor interface {
	react(a Actor, input int, at spacetime.State)
}

// Sends tells whether a wire from the object can ever carry a signal.
func Sends(o Object) bool {
	s, ok := o.(source)
	return (ok && s.sends()) || o.Base().Mass > 0
}

// Reacts tells whether a signal can change anything about the object.
func Reacts(o Object) bool {
	return ownReaction(o) || o.Base().Waits()
}

func ownReaction(o Object) bool {
	_, ok := o.(reactor)
	detector, isDetector := o.(*Detector)
	return ok && (!isDetector || detector.Sees != nil)
}

var wireKind = &Kind{
	Name: "wire", Doc: "Carries a signal from each event of one object, straight to the centre of another.",
	Icon: "M5 16a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM19 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7 18c8 0 2-12 10-12",
	New:  func() Object { return &Wire{Placed: Placed{Appearance: looks("box", 1, 1, 1, 0xd9822b)}, Speed: 1} },
}

func (*Wire) Kind() *Kind { return wireKind }

func (w *Wire) Fields() []Field {
	return []Field{
		w.idField(),
		{Key: "from", Value: Text{&w.From, Reference}, Required: true, Doc: "Each of this object's events sends a signal."},
		{Key: "to", Value: Text{&w.To, Reference}, Required: true, Doc: "The object that the signal goes to."},
		{Key: "speed", Value: Number{&w.Speed, Speed, Range{Max: 1, Above: true}}, Frame: World, Doc: "The signal's speed; in the carrier's frame if both ends ride on one."},
		{Key: "input", Value: Text{&w.Input, Words}, Doc: "For a gate, a name that wires may share. For a goal, win or fail. To start a waiting leg, go."},
		{Key: "message", Value: Text{&w.Message, Prose}, Doc: "For a wire into the goal: the reason that the player is given, if its signal decides."},
		w.hiddenField(),
		section("Material", w.materialField())[0],
		w.repeatField(),
		w.unlockField(),
	}
}

// startsLeg tells whether the signal goes to the object's waiting leg, and not to its kind.
func (w *Wire) startsLeg(to Object) bool {
	return to.Base().Waits() && (!ownReaction(to) || strings.EqualFold(w.Input, "go"))
}

func (w *Wire) check(c *checker) {
	from, to := c.find("from", w.From), c.find("to", w.To)
	if from != nil && !Sends(from) {
		cure := "wire from a switch, a detector, a receiver or something else that has events"
		if _, isClock := from.(*Timepiece); isClock {
			cure = "give it an alarm with at"
		}
		c.at("from", "the %s %q never sends a signal: %s", from.Kind().Name, w.From, cure)
	}
	if to != nil && !Reacts(to) {
		c.at("to", "the %s %q does nothing on a signal: wire to a sender, emitter, gate, door, lamp, counter, goal or a detector with sees, or give it a leg that waits",
			to.Kind().Name, w.To)
	}
	if _, isGoal := to.(*Goal); isGoal && !w.startsLeg(to) && goalInput(w.Input) < 0 {
		c.at("input", "a goal has no input %q: write win or fail", w.Input)
	}
}

type input struct {
	to   sim.Ref
	name string
}

func (w *Wire) start(a Actor) {
	wire := sim.Wire{Self: a.Self, From: a.Ref(w.From), To: a.Ref(w.To), Speed: w.Speed, Carrier: w.carrier(a.Stage), Unseen: w.Hidden}
	switch to := a.Object(wire.To); {
	case w.startsLeg(to):
		wire.Input = goInput
	case to.Kind() == goalKind:
		wire.Input = goalInput(w.Input) + int(verdicts)*int(a.Self)
	case to.Kind() == gateKind:
		wire.Input = addGateInput(a, input{wire.To, w.Input})
	}
	a.Connect(wire)
	a.wired[wire.To] = a.wired[wire.To] || wire.Input != goInput

	// Only ends that keep their distance have a wire to draw between them.
	b := a.Own()
	from, fromSteady := a.Body(wire.From).Path.Steady()
	to, toSteady := a.Body(wire.To).Path.Steady()
	half := from.Locate(to.Event).S.Scale(0.5)
	if w.Hidden || a.Body(wire.From).Is(sim.Portable) || a.Body(wire.To).Is(sim.Portable) || wire.To == PlayerRef || a.RidesOn(wire.From, PlayerRef) || a.RidesOn(wire.To, PlayerRef) ||
		!fromSteady || !toSteady || from.U != to.U || half.Len() < Smallest {
		b.Traits |= sim.Hidden
		return
	}
	from.Event = from.Event.Add(from.U.WorldFromRest(spacetime.Vec4{S: half}))
	b.Path, b.Form = spacetime.Inertial(from), new(shape.Rod(half, 0.03))
}

// Delay is the world time that a wire's signal would take from an event.
func (st *Stage) Delay(s *sim.Sim, link Link, from spacetime.Vec4) float64 {
	w := &Wire{Speed: link.SignalSpeed()}
	w.From, w.To = link.Ends()
	wire := sim.Wire{Speed: w.Speed, Carrier: w.carrier(st)}
	return s.Body(st.Ref(w.To)).Path.Meet(from, wire.Frame(s, from), w.Speed) - from.T
}

// carrier is the nearest object that both ends are or ride on.
func (w *Wire) carrier(st *Stage) sim.Ref {
	under := func(id string) (chain []sim.Ref) {
		for r := st.Ref(id); r != sim.Nobody; r = st.Ref(st.Object(r).Base().On) {
			chain = append(chain, r)
		}
		return chain
	}
	to := under(w.To)
	for _, r := range under(w.From) {
		if slices.Contains(to, r) {
			return r
		}
	}
	return sim.Nobody
}

// checkLoops finds loops of wires round which a signal would go in no time.
func (c *checker) checkLoops() {
	instant := map[string][]*Wire{}
	var starts []string
	for _, o := range c.level.Objects {
		if w, ok := o.(*Wire); ok && c.instant(w) {
			instant[w.From], starts = append(instant[w.From], w), append(starts, w.From)
		}
	}
	const visiting, finished = 1, 2
	state := map[string]int{}
	var path []string
	var visit func(id string)
	visit = func(id string) {
		state[id], path = visiting, append(path, id)
		for _, w := range instant[id] {
			if c.object = w.Base(); state[w.To] == visiting {
				c.at("to", "this closes a loop of wires with no delay (%s → %s): move one of them apart, or add a gate with a delay",
					strings.Join(path[slices.Index(path, w.To):], " → "), w.To)
			} else if state[w.To] == 0 {
				visit(w.To)
			}
		}
		state[id], path = finished, path[:len(path)-1]
	}
	for _, id := range starts {
		if state[id] == 0 {
			visit(id)
		}
	}
}

// instant tells whether the wire has no length, and its far end answers at once.
func (c *checker) instant(w *Wire) bool {
	from, to := c.byID[w.From], c.byID[w.To]
	if from == nil || to == nil || w.startsLeg(to) {
		return false
	}
	gate, isGate := to.(*Gate)
	answers := (isGate && gate.Delay == 0) || to.Kind() == senderKind || to.Kind() == emitterKind || to.Kind() == detectorKind
	return answers && from.Base().signature() == to.Base().signature()
}

func (w *Wire) Ends() (from, to string) { return w.From, w.To }
func (w *Wire) SignalSpeed() float64    { return w.Speed }
