package objects

import (
	"cmp"
	"slices"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Stage puts a checked level into a simulation. The player is body 0, and object i is body i+1.
type Stage struct {
	Level  *Level
	Assets Assets
	// Faults are pictures that could not be loaded. The level plays without them.
	Faults []Fault
	// Looping is the objects that go round and round, the busiest first.
	Looping []*Placed
	// Busy is the objects that fire again and again.
	Busy []Firing
	// Switches is the bodies that the player can press.
	Switches []sim.Ref
	Orbs     int
	// Lamps is the bodies that have a Glow.
	Lamps  []sim.Ref
	Meshes []*shape.Mesh
	Clouds []sim.Ref
	Disc   *gas.Disc
	// Falling is the object, if any, that limits a run near a hole to the world time LongestFall.
	Falling     *Placed
	LongestFall float64
	Hands

	slowings []float64 // the speed of light after each orb
	wired    map[sim.Ref]bool
	refs     map[string]sim.Ref
	inputs   map[input]int
	pictures map[pictureName]loaded
	pixels   int
	models   map[string]loadedModel
	faces    int
}

// PlayerRef is the player's body.
const PlayerRef sim.Ref = 0

// Ref is the body of the placed object with an id, or Nobody.
func (st *Stage) Ref(id string) sim.Ref {
	if r, ok := st.refs[id]; ok {
		return r
	}
	return sim.Nobody
}

// Object is the placed object of a body, or nil for one that was sent.
func (st *Stage) Object(r sim.Ref) Object {
	switch {
	case r == PlayerRef:
		return &st.Level.Player
	case r > 0 && int(r) <= len(st.Level.Objects):
		return st.Level.Objects[r-1]
	}
	return nil
}

// Build makes the simulation, at the start of time.
func (st *Stage) Build() *sim.Sim {
	count := len(st.Level.Objects) + 1
	s := sim.New(count)
	s.Hole = st.Level.blackHole().spacetime()
	st.refs, st.inputs, st.pictures = make(map[string]sim.Ref, count), map[input]int{}, map[pictureName]loaded{}
	st.wired, st.models = map[sim.Ref]bool{}, map[string]loadedModel{}
	for r := range sim.Ref(count) {
		p := st.Object(r).Base()
		st.refs[p.ID] = r
		form, material := p.body(st, p.Entry)
		s.Add(sim.Body{
			ID: p.ID, Form: form, Material: material, Spin: p.spin(st.Level.C),
			Maker: sim.Nobody, Born: -inf, Role: st,
		})
	}
	for r := range sim.Ref(count) {
		st.move(s, r)
	}
	for r := range sim.Ref(count) {
		st.Object(r).start(Actor{s, st, r})
	}
	slices.SortFunc(st.Looping, func(a, b *Placed) int { return cmp.Compare(a.longestRun(st.Level.C), b.longestRun(st.Level.C)) })
	return s
}

// move gives a body its worldline, after its carrier.
func (st *Stage) move(s *sim.Sim, r sim.Ref) {
	b, p := s.Body(r), st.Object(r).Base()
	if b.Path != nil {
		return
	}
	if b.Path = p.worldline(st.Level.C); s.Hole != nil && feelsGravity(st.Object(r)) {
		b.Path = st.gravitate(st.Object(r), s.Hole)
	}
	if r == PlayerRef || p.Mass > 0 || p.Waits() {
		b.Traits |= sim.Free
	}
	if p.Carry {
		b.Traits |= sim.Free | sim.Portable
		st.Portable = append(st.Portable, r)
	}
	if p.Carry && p.On == PlayerID {
		st.holds = append(st.holds[:0], hold{r, -inf, inf})
	}
	if p.Loop || p.Orbit != nil {
		st.Looping = append(st.Looping, p)
	}
	if p.On != "" {
		carrier := st.refs[p.On]
		st.move(s, carrier)
		b.Ride = &spacetime.Ride{Carrier: s.Body(carrier).Path, Local: b.Path}
		b.Path = b.Ride.Worldline()
		b.Traits |= s.Body(carrier).Traits & sim.Free
		s.Carry(carrier, r)
	}
}

// goInput is the input that starts an object's next leg.
const goInput = -1

// Signal hands a wire's signal to the object's kind, or to its waiting leg.
func (st *Stage) Signal(s *sim.Sim, self sim.Ref, input int, at spacetime.State) {
	if input != goInput {
		st.Object(self).(reactor).react(Actor{s, st, self}, input, at)
		return
	}
	b, journey := s.Body(self), st.Object(self).Base().journey(st.Level.C)
	switch {
	case b.Ride == nil && journey.Resume(b.Path, at.Event.T):
		s.Diverted(self, at.Event)
	case b.Ride != nil && journey.Resume(b.Ride.Local, b.Ride.Carrier.Abreast(at.Event).Tau):
		s.Reseat(self, at.Event)
	}
}

// Entered fires a switch, or collects an orb.
func (st *Stage) Entered(s *sim.Sim, self sim.Ref, at spacetime.Vec4) {
	if orb, ok := st.Object(self).(*Orb); ok {
		orb.collect(Actor{s, st, self}, at)
	} else {
		Actor{s, st, self}.fireAt(at, s.Body(self).Watches)
	}
}

// An Actor is an object at work in a simulation.
type Actor struct {
	*sim.Sim
	*Stage
	Self sim.Ref
}

// Own is the actor's body.
func (a Actor) Own() *sim.Body { return a.Body(a.Self) }

// metres turns seconds into the simulation's time.
func (a Actor) metres(seconds float64) float64 { return seconds * a.Level.C }

// atClock calls do when the actor's proper time is tau metres.
func (a Actor) atClock(tau float64, do func(Actor, spacetime.State)) {
	stage, self := a.Stage, a.Self
	a.AtClock(self, tau, func(s *sim.Sim, at spacetime.State) { do(Actor{s, stage, self}, at) })
}

func (a Actor) fire(at spacetime.State) { a.RecordAtCentre(sim.Fire, a.Self, sim.Nobody, at) }

func (a Actor) fireAt(at spacetime.Vec4, other sim.Ref) {
	a.Record(sim.Event{Type: sim.Fire, Object: a.Self, Other: other, At: at, Tau: a.Own().Path.Abreast(at).Tau})
}
