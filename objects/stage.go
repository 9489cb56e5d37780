package objects

import (
	"cmp"
	"slices"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
)

// A Stage puts a checked level into one simulation, and holds what its objects remember during that run. Set Level
// and Assets, and call Build, which fills in the rest. The player is body 0, and object i is body i+1.
type Stage struct {
	Level  *Level
	Assets Assets
	// Faults are pictures and models that could not be loaded. The level plays without them.
	Faults []Fault
	// Warnings are what is allowed, but may not be what the author meant.
	Warnings []Fault

	// Looping is the objects that go round and round, with those that allow the shortest run first.
	Looping []*Placed
	// Scheduled is the objects that fire again and again.
	Scheduled []ScheduledBody
	// Falling is the object, if any, that limits a run near a hole to the world time LongestFall.
	Falling     *Placed
	LongestFall float64
	// Precessing is the gyroscope, if any, that limits a run to LongestPrecession seconds.
	Precessing        *Placed
	LongestPrecession float64
	// LightPushes is set if a pulse may have energy.
	LightPushes bool

	// Pressable is the bodies of which to ask CanPress.
	Pressable []sim.Ref
	// Orbs is the bodies to collect, and Marked those that have a marker.
	Orbs, Marked []sim.Ref
	Hands

	// Lamps is the bodies that have a Glow, and Clouds those that have a Cloud.
	Lamps  []sim.Ref
	Clouds []sim.Ref
	Fuses  []PlacedFuse
	// Meshes is each mesh that a body has or may send, once.
	Meshes []*shape.Mesh
	// Disc is the black hole's, or nil.
	Disc *gas.Disc

	ids *IDIndex
	// ridingGyroscopes is the objects that are gyroscopes, and ride on something.
	ridingGyroscopes []*Placed
	// ridersOf lists what rides on each id. It is made only if something goes round with a spin.
	ridersOf map[string][]*Placed
	// states holds for a body a pointer to each struct that stateOf has made for it.
	states map[sim.Ref][]any
	// ballCharges has, for each charge, up to two placed bodies that are or may make a ball with that. It is nil if
	// there can be no ball.
	ballCharges map[float64][]sim.Ref
	// lightSpeeds is the speed of light in play after each orb that has been collected.
	lightSpeeds []float64
	loaded      loadedAssets
}

// PlayerRef is the player's body.
const PlayerRef sim.Ref = 0

// Ref is the body of the placed object with an id, or Nobody.
func (st *Stage) Ref(id string) sim.Ref {
	if id == PlayerID {
		return PlayerRef
	}
	if i, found := st.ids.Place(id); found {
		return sim.Ref(i + 1)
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
	st.ids = st.Level.IDs()
	st.states = map[sim.Ref][]any{}
	st.loaded = loadedAssets{
		pictures: map[pictureKey]loadedPicture{},
		models:   map[string]loadedModel{},
		forms:    map[string]sharedForm{},
	}

	const placedPerSpare = 8 // with room for some that are sent, a large level's bodies need not be copied
	s := sim.New(count + count/placedPerSpare)
	s.Seed = uint64(st.Level.Seed)
	s.Hole = st.Level.Gravity()

	// Each pass may look at what the one before has done for any body.
	var charges chargeCensus
	for r := range sim.Ref(count) {
		st.addBody(s, r)
		charges.count(st.Object(r))
	}
	charges.sort()
	st.setUpField(s, &charges)
	s.Planet = st.HoleRef()
	for r := range sim.Ref(count) {
		st.setInMotion(s, r)
	}
	for r := range sim.Ref(count) {
		st.Object(r).Base().startMatter(st.actor(s, r))
		st.Object(r).start(st.actor(s, r))
	}
	st.warnOfMissedHits()
	st.warnOfTwinWires()
	st.limitPrecession()

	c := st.Level.C
	slices.SortFunc(st.Looping, func(a, b *Placed) int { return cmp.Compare(a.longestRun(c), b.longestRun(c)) })
	return s
}

func (st *Stage) addBody(s *sim.Sim, r sim.Ref) {
	p := st.Object(r).Base()
	if p.Gyroscope && p.On != "" && r != PlayerRef {
		st.ridingGyroscopes = append(st.ridingGyroscopes, p)
	}
	if p.Marker != "" {
		st.Marked = append(st.Marked, r)
	}
	form, material := p.loadAppearance(st, fieldPath{entry: p.Entry})
	s.Add(sim.Body{
		ID:       p.ID,
		Form:     form,
		Material: material,
		Spin:     p.totalSpin(st.Level.C),
		Sender:   sim.Nobody,
		Born:     -inf,
		Role:     st, // the simulation calls Signal and Entered
	})
}

// setInMotion gives a body its worldline, unless it has got one as the carrier of an earlier body.
func (st *Stage) setInMotion(s *sim.Sim, r sim.Ref) {
	b := s.Body(r)
	if b.Path != nil {
		return
	}

	o := st.Object(r)
	p := o.Base()
	if s.Hole != nil && feelsGravity(o) {
		b.Path = p.worldlineNear(s.Hole)
		st.limitFall(o, b.Path)
	} else {
		b.Path = p.worldline(st.Level.C)
	}

	if r == PlayerRef || p.IsFreeMass() || p.Waits() || p.Carry {
		b.Traits |= sim.Free
	}
	s.AwaitLanding(r)
	if p.Carry {
		b.Traits |= sim.Portable
		st.addPortable(r, p.On == PlayerID)
	}
	if p.Loop || p.Orbit != nil {
		st.Looping = append(st.Looping, p)
	}
	if p.On != "" {
		st.seat(s, r, st.Ref(p.On))
	} else {
		p.mountGyroscope(b)
	}
}

// Entered tells an object that the body which it watches has entered its shape.
func (st *Stage) Entered(s *sim.Sim, self sim.Ref, hit sim.Hit) {
	if a := st.actor(s, self); a.hasStarted(hit) {
		st.Object(self).entered(a, hit)
	}
}
