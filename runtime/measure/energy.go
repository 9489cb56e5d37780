package measure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"slowlight/objects/lesson"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// Dynamics is what a frame measures of a body with mass. It counts every contact so far, even one whose light has yet
// to turn the body's centre.
type Dynamics struct {
	Energy        float64 `json:"energy"`         // J
	KineticEnergy float64 `json:"kinetic_energy"` // J
	Momentum      Triple  `json:"momentum"`       // kg m/s
}

// DynamicsOf gives a momentum of the world's frame as another frame measures it.
func DynamicsOf(w *world.World, momentumWorld spacetime.Momentum, frame spacetime.Vec4) Dynamics {
	c := w.Level.C
	p := momentumWorld.InFrame(frame)
	if p.Mass > 0 && (momentumWorld == spacetime.MomentumOf(p.Mass, frame) || momentumWorld.U() == frame) {
		p.S = spacetime.Vec3{} // in its own frame, without the rounding
	}
	return Dynamics{Energy: p.Energy() * c * c, KineticEnergy: p.Kinetic() * c * c, Momentum: newTriple(p.S.Scale(c))}
}

// momentumAt is a body's at a state, with a contact that only rounding puts later.
func momentumAt(body *sim.Body, state spacetime.State) spacetime.Momentum {
	state.Event.T = inclusiveEnd(state.Event.T)
	return body.MomentumAt(state)
}

// A System is some bodies and pulses at one world time, taken together. Its zero value is empty.
type System struct {
	Momentum spacetime.Momentum // in the world's frame
	Charge   float64            // C
}

// SystemOf is a body alone, in one of its states.
func SystemOf(body *sim.Body, state spacetime.State) System {
	return System{Momentum: momentumAt(body, state), Charge: body.ChargeAt(inclusiveEnd(state.Event.T))}
}

// AddBody adds a body as it is at world time t, and tells whether it is there then.
func (s *System) AddBody(body *sim.Body, t float64) (exists bool) {
	if !isThere(body, inclusiveEnd(t)) {
		return false
	}
	s.Momentum = s.Momentum.Add(momentumAt(body, body.Path.At(t)))
	s.Charge += body.ChargeAt(inclusiveEnd(t))
	return true
}

// AddPulse adds a streak as it is at world time t, and tells whether it has energy, and is in flight then.
func (s *System) AddPulse(streak *sim.Streak, t float64) (exists bool) {
	end := inclusiveEnd(t)
	if streak.Action == 0 || streak.From.T > end || streak.Ends <= end {
		return false
	}
	s.Momentum = s.Momentum.Add(streak.MomentumAt(t))
	return true
}

// Everything is the system of all free bodies with mass and all pulses with energy, at world time t.
func Everything(w *world.World, t float64) System {
	var bodies []*sim.Body
	for i := range w.Bodies {
		if body := &w.Bodies[i]; body.Is(sim.Massive) && body.Exists(inclusiveEnd(t)) {
			bodies = append(bodies, body)
		}
	}
	// The order of a file's objects then changes not even the last digit.
	slices.SortFunc(bodies, func(a, b *sim.Body) int { return cmp.Compare(a.ID, b.ID) })

	var all System
	for _, body := range bodies {
		all.AddBody(body, t)
	}
	for i := range w.Streaks {
		all.AddPulse(&w.Streaks[i], t)
	}
	return all
}

// Totals is what a frame measures of a System.
type Totals struct {
	Energy   float64 `json:"energy"`   // J
	Momentum Triple  `json:"momentum"` // kg m/s
	Mass     float64 `json:"mass"`     // kg: the invariant mass
	Charge   float64 `json:"charge"`   // C
}

// In is what a frame measures of the system.
func (s System) In(w *world.World, frame spacetime.Vec4) Totals {
	measured := DynamicsOf(w, s.Momentum, frame)
	return Totals{Energy: measured.Energy, Momentum: measured.Momentum, Mass: s.Momentum.Mass, Charge: s.Charge}
}

// systemQuantities holds each number that a System has, by its name. A body has them too.
var systemQuantities = map[string]func(*System, *Dynamics) float64{
	"energy":         func(_ *System, d *Dynamics) float64 { return d.Energy },
	"kinetic_energy": func(_ *System, d *Dynamics) float64 { return d.KineticEnergy },
	"momentum":       func(_ *System, d *Dynamics) float64 { return d.Momentum.length() },
	"px":             func(_ *System, d *Dynamics) float64 { return d.Momentum[0] },
	"py":             func(_ *System, d *Dynamics) float64 { return d.Momentum[1] },
	"pz":             func(_ *System, d *Dynamics) float64 { return d.Momentum[2] },
	"mass":           func(s *System, _ *Dynamics) float64 { return s.Momentum.Mass },
	"charge":         func(s *System, _ *Dynamics) float64 { return s.Charge },
}

func (t Triple) length() float64 { return spacetime.V(t[0], t[1], t[2]).Len() }

// Read gives one of the systemQuantities, in SI units.
func (s System) Read(w *world.World, name string, frame spacetime.Vec4) float64 {
	return spacetime.WithoutMinusZero(systemQuantities[name](&s, new(DynamicsOf(w, s.Momentum, frame))))
}

// ofSystem makes one of the systemQuantities a body's.
func ofSystem(name string) Quantity {
	return func(w *world.World, body *sim.Body, state spacetime.State, frame spacetime.Vec4) float64 {
		return SystemOf(body, state).Read(w, name, frame)
	}
}

// Applies tells whether a body has one of the Quantities. Without a mass or a charge, some are 0 for ever.
func Applies(name string, body *sim.Body) bool {
	if fieldQuantities[name] != nil {
		return body.Is(sim.Probes)
	}
	if name == "charge" {
		return body.ChargeAt(math.Inf(-1)) != 0 || body.ChargeAt(math.Inf(1)) != 0
	}
	return systemQuantities[name] == nil || body.Masses != nil
}

// TotalsName stands for Everything in a column, and for its rest frame, unless an object has that id.
const TotalsName = lesson.TotalsFrameID

// FindSystem gives the system that a name stands for at world time t: TotalsName, or some ids with a + between them.
// Among those SOURCE/N may be a product that is light, or an emitter's Nth pulse. It tells whether all are there then.
func FindSystem(w *world.World, name string, t float64) (s System, exists bool, err error) {
	if name == TotalsName {
		return Everything(w, t), true, w.RequireFlat("a total of energy or momentum")
	}

	exists = true
	for id := range strings.SplitSeq(name, "+") {
		id = strings.TrimSpace(id)
		r, err := w.Find(id)
		switch {
		case err == nil:
			exists = s.AddBody(w.Body(r), t) && exists
		case isOffspring(w, id):
			exists = s.addPulseNamed(w, id, t) && exists
		default:
			return System{}, false, err
		}
	}
	return s, exists, nil
}

// isOffspring tells whether an id is that of a placed object followed by numbers, as in pion/1/2. It may or may not
// come to be in a run.
func isOffspring(w *world.World, id string) bool {
	placedID, numbers := sim.SplitID(id)
	return numbers != nil && w.Ref(placedID) != sim.Nobody
}

func (s *System) addPulseNamed(w *world.World, id string, t float64) (exists bool) {
	for i := range w.Streaks {
		streak := &w.Streaks[i]
		isNamed := streak.Action > 0 && sim.OffspringID(w.Body(streak.Source).ID, streak.Serial) == id
		if isNamed && s.AddPulse(streak, t) {
			return true
		}
	}
	return false
}
