package measure

import (
	"math"
	"slices"
	"strings"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Particle is anything that has a four-momentum: a body with mass, or a pulse with energy.
type Particle struct {
	// ID is as FindSystem takes it. Name is what users are shown, and Number counts a run's particles from 0.
	ID, Name string
	Number   int
	// Body is the particle itself or, for a pulse, what sent it.
	Body sim.Ref
	// Streaks are a pulse's, between its reflections. A body has none.
	Streaks []*sim.Streak

	body *sim.Body // nil for a pulse
}

// IsLight tells whether it is a pulse.
func (p *Particle) IsLight() bool { return p.body == nil }

// At is the particle alone at world time t, if it is there then.
func (p *Particle) At(t float64) (s System, exists bool) {
	if p.body != nil {
		exists = s.AddBody(p.body, t)
		return s, exists && s.Momentum.Mass > 0 // with none, it has gone into another
	}
	for _, streak := range p.Streaks {
		if s.AddPulse(streak, t) {
			return s, true
		}
	}
	return System{}, false
}

// EventAt is where it is at world time t, or would be if it were there then.
func (p *Particle) EventAt(t float64) spacetime.Vec4 {
	if !p.IsLight() {
		return p.body.Path.At(t).Event
	}
	i := slices.IndexFunc(p.Streaks, func(streak *sim.Streak) bool { return t < streak.Ends })
	if i < 0 {
		i = len(p.Streaks) - 1
	}
	return p.Streaks[i].At(t)
}

// isFree tells whether it counts in Everything.
func (p *Particle) isFree() bool { return p.body == nil || p.body.Is(sim.Massive) }

// Particles has those of a run, which must not advance any further. It never changes.
type Particles struct {
	// All has the bodies, and then the pulses, each in the order in which they began.
	All []Particle
	// Changes are the world times, in order, at which one of them is sent, hit or caught, or comes apart.
	Changes []float64

	numberOf map[string]int
	anyFree  bool
}

// ParticlesOf lists those of a run.
func ParticlesOf(w *world.World) *Particles {
	ps := &Particles{numberOf: map[string]int{}}
	add := func(p Particle) {
		p.Name = w.ShownName(p.ID)
		p.Number = len(ps.All)
		ps.numberOf[p.ID] = p.Number
		ps.All = append(ps.All, p)
		ps.anyFree = ps.anyFree || p.isFree()
	}

	for ref := range sim.Ref(len(w.Bodies)) {
		if body := w.Body(ref); body.Masses != nil {
			add(Particle{ID: body.ID, Body: ref, body: body})
		}
	}
	for i := range w.Streaks {
		streak := &w.Streaks[i]
		if streak.Action == 0 {
			continue
		}
		id := sim.OffspringID(w.Body(streak.Source).ID, streak.Serial)
		if known := ps.Find(id); known != nil && known.IsLight() {
			known.Streaks = append(known.Streaks, streak)
		} else {
			add(Particle{ID: id, Body: streak.Source, Streaks: []*sim.Streak{streak}})
		}
	}

	for i := 0; i < len(w.Events) && ps.All != nil; i++ {
		if event := &w.Events[i]; changesMomentum(w, event) {
			ps.Changes = append(ps.Changes, event.At.T)
		}
	}
	slices.Sort(ps.Changes)
	ps.Changes = slices.Compact(ps.Changes)
	return ps
}

func changesMomentum(w *world.World, event *sim.Event) bool {
	switch event.Type {
	case sim.Spawn, sim.Absorb, sim.Decay, sim.Collide, sim.Crush, sim.React:
		return event.Energy > 0 || BodyOfEvent(w, event) != nil
	}
	return event.Energy > 0
}

// Find is the particle with an id, or nil.
func (ps *Particles) Find(id string) *Particle {
	if number, found := ps.numberOf[id]; found {
		return &ps.All[number]
	}
	return nil
}

// A Term is a particle as it is at one world time.
type Term struct {
	*Particle
	System
}

// Present lists all that are there at world time t.
func (ps *Particles) Present(t float64) []Term {
	return ps.terms(t, func(*Particle) bool { return true })
}

// Named lists those that some ids stand for at world time t. A particle's id stands for itself and, once it has come
// apart, for its products. Any other stands for all that the object has sent. With no ids it lists those of Everything
// or, if nothing in the run is free, all.
func (ps *Particles) Named(ids []string, t float64) []Term {
	if len(ids) == 0 {
		return ps.terms(t, func(p *Particle) bool { return p.isFree() || !ps.anyFree })
	}

	isWhole := map[string]bool{} // of each id
	for _, id := range ids {
		isWhole[id] = false
		if named := ps.Find(id); named != nil {
			_, isWhole[id] = named.At(t)
		}
	}
	return ps.terms(t, func(p *Particle) bool {
		return p.descendsFrom(func(id string) bool {
			whole, isNamed := isWhole[id]
			return isNamed && (id == p.ID || !whole)
		})
	})
}

// descendsFrom tells whether a test holds for its own id, or for that of anything that it has come from. One of a
// repeat also comes from the whole of that.
func (p *Particle) descendsFrom(holds func(id string) bool) bool {
	for id := p.ID; id != ""; id = id[:max(strings.LastIndexAny(id, "/."), 0)] {
		if holds(id) {
			return true
		}
	}
	return false
}

// Family lists the first few that have one of some ids or descend from it, whenever they are there. With no ids it
// takes any.
func (ps *Particles) Family(ids []string, most int) (family []*Particle) {
	isNamed := map[string]bool{}
	for _, id := range ids {
		isNamed[id] = true
	}
	for i := 0; i < len(ps.All) && len(family) < most; i++ {
		if particle := &ps.All[i]; ids == nil || particle.descendsFrom(func(id string) bool { return isNamed[id] }) {
			family = append(family, particle)
		}
	}
	return family
}

func (ps *Particles) terms(t float64, isWanted func(*Particle) bool) (terms []Term) {
	for i := range ps.All {
		particle := &ps.All[i]
		if !isWanted(particle) {
			continue
		}
		if alone, exists := particle.At(t); exists {
			terms = append(terms, Term{Particle: particle, System: alone})
		}
	}
	return terms
}

// Sum takes some terms together.
func Sum(terms []Term) (sum System) {
	for _, term := range terms {
		sum.Momentum = sum.Momentum.Add(term.Momentum)
		sum.Charge += term.Charge
	}
	return sum
}

// RestFrame is that in which what is Named by some ids has no momentum at world time t. Light that all goes one way has
// none.
func (ps *Particles) RestFrame(ids []string, t float64) (u spacetime.Vec4, exists bool) {
	total := Sum(ps.Named(ids, t)).Momentum
	if total.Mass == 0 {
		return spacetime.Vec4{}, false
	}
	return total.U(), true
}

// SumName names the sum of some terms, as FindSystem takes it.
func SumName(terms []Term) string {
	ids := make([]string, len(terms))
	for i, term := range terms {
		ids[i] = term.ID
	}
	return strings.Join(ids, "+")
}

// JustBefore is a world time at which what happens at t does not count yet.
func JustBefore(t float64) float64 {
	const beyondRounding = 1e-12 // relative, and more than inclusiveEnd allows for
	return math.Nextafter(t-beyondRounding*math.Abs(t), math.Inf(-1))
}

// BodyOfEvent is the body with mass that an event is about, or nil: what is sent or caught, or else the event's object,
// or else what hits that.
func BodyOfEvent(w *world.World, event *sim.Event) *sim.Body {
	body := w.Body(event.Object)
	isSentOrCaught := event.Type == sim.Spawn || (event.Type == sim.Absorb && event.Wavelength == 0)
	isHitWall := event.Type == sim.Collide && body.Masses == nil
	if event.Other != sim.Nobody && (isSentOrCaught || isHitWall) {
		body = w.Body(event.Other)
	}
	if body.Masses == nil {
		return nil
	}
	return body
}

// SystemOfEvent is the BodyOfEvent alone, just after the event or, if that is the end of it, just before. Near a black
// hole or a planet there is none.
func SystemOfEvent(w *world.World, event *sim.Event) (s System, exists bool) {
	body := BodyOfEvent(w, event)
	if body == nil || w.Hole != nil {
		return System{}, false
	}
	s = SystemOf(body, body.Path.At(event.At.T))
	if s.Momentum.Mass == 0 {
		s = SystemOf(body, body.Path.At(JustBefore(event.At.T)))
	}
	return s, s.Momentum.Mass > 0
}

// centreOfMomentum is the frame in which Everything has no momentum, at the run's first hit or decay. Where there is
// none, it is that at the level's end.
func centreOfMomentum(w *world.World) (spacetime.Vec4, error) {
	t := min(w.Now, w.Metres(w.Level.Duration))
	for i := range w.Events {
		event := &w.Events[i]
		isSent := event.Type == sim.Spawn || event.Type == sim.Emit
		if !isSent && event.At.T >= 0 && changesMomentum(w, event) {
			t = min(t, event.At.T)
		}
	}

	// What is sent at that moment counts, and so does what is caught then.
	total := Everything(w, t).Momentum
	if before := Everything(w, JustBefore(t)).Momentum; before.Energy() > total.Energy() {
		total = before
	}
	if total.Mass == 0 {
		return spacetime.Vec4{}, w.Errorf(
			"the totals have no rest frame: that takes something free with a mass, or light that goes different ways")
	}
	return total.U(), nil
}
