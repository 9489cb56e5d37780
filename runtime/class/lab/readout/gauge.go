package readout

import (
	"fmt"
	"math"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/glossary"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Gauge reads the energies, momenta and fields of one run, in one frame and one unit.
type Gauge struct {
	Run   *labrun.Run
	Frame labrun.Frame
	Unit  quantity.EnergyUnit
}

// Symbols has that of each quantity of a measure.System.
var Symbols = map[string]string{
	"energy": glossary.Energy.Symbol, "kinetic_energy": glossary.Kinetic.Symbol, "momentum": glossary.Momentum.Symbol,
	"px": "px", "py": "py", "pz": "pz", "mass": glossary.Mass.Symbol, "charge": "q",
}

// Read gives one quantity of a system. A momentum that is only a boost's or a sum's rounding is 0.
func (g Gauge) Read(system measure.System, name string) Reading {
	const rounding = 1e-14 // of the energy, at any speed of the frame that is not small

	w, velocity := g.Run.World, g.Frame.Velocity
	if name != "mass" && name != "charge" {
		noise := rounding * system.Momentum.Energy() * velocity.Beta().Len()
		system.Momentum = system.Momentum.InFrame(velocity)
		system.Momentum.S = withoutNoise(system.Momentum.S, noise)
	}
	return Precise(Symbols[name], system.Read(w, name, spacetime.AtRest), g.Run.UnitOf(name, g.Unit))
}

// withoutNoise clears those parts of a vector that are no larger than some noise, or than the vector's own rounding.
func withoutNoise(v spacetime.Vec3, noise float64) spacetime.Vec3 {
	const rounding = 1e-13

	parts := v.Array()
	for i, part := range parts {
		if math.Abs(part) <= max(noise, rounding*v.Len()) {
			parts[i] = 0
		}
	}
	return spacetime.V(parts[0], parts[1], parts[2])
}

// sumOf is measure.Sum, with 0 for what cancels but for rounding.
func sumOf(terms []measure.Term) measure.System {
	const rounding = 1e-14

	var momenta, masses, charges float64 // the sums of their sizes
	for _, term := range terms {
		momenta += term.Momentum.S.Len()
		masses += term.Momentum.Mass
		charges += math.Abs(term.Charge)
	}

	sum := measure.Sum(terms)
	sum.Momentum.S = withoutNoise(sum.Momentum.S, rounding*momenta)
	if masses == 0 && sum.Momentum.Mass <= rounding*momenta { // light that all goes one way
		sum.Momentum.Mass = 0
	}
	if math.Abs(sum.Charge) <= rounding*charges {
		sum.Charge = 0
	}
	return sum
}

// addMomentum adds its size, and those of its parts that tell anything more.
func (g Gauge) addMomentum(readout *Readout, system measure.System) {
	parts := []Reading{g.Read(system, "px"), g.Read(system, "py"), g.Read(system, "pz")}
	readout.addVector(g.Read(system, "momentum"), parts)
}

func (g Gauge) addCharge(readout *Readout, system measure.System) {
	if system.Charge != 0 {
		readout.Readings = append(readout.Readings, g.Read(system, "charge"))
	}
}

// OfBody has a body's mass and charge and, in flat spacetime, its energy and momentum.
func (g Gauge) OfBody(body *sim.Body, state spacetime.State) Readout {
	system := measure.SystemOf(body, state)
	readout := Readout{Of: g.Run.ShownName(body.ID)}
	if system.Momentum.Mass > 0 && g.Run.Hole == nil {
		readout.Frame = g.Frame.Name
		readout.Readings = []Reading{g.Read(system, "energy"), g.Read(system, "kinetic_energy")}
		g.addMomentum(&readout, system)
	}
	if system.Momentum.Mass > 0 {
		readout.Readings = append(readout.Readings, g.Read(system, "mass"))
	}
	g.addCharge(&readout, system)
	return readout
}

// OfPulse reads one of a pulse's streaks at a world time.
func (g Gauge) OfPulse(name string, streak *sim.Streak, t float64) Readout {
	system := measure.System{Momentum: streak.MomentumAt(t)}
	readout := Readout{Of: name, Frame: g.Frame.Name, Readings: []Reading{g.Read(system, "energy")}}
	g.addMomentum(&readout, system)
	readout.AddLight(streak.Action/system.Momentum.InFrame(g.Frame.Velocity).Energy(), g.Run.Level.C)
	return readout
}

// OfSum has the totals of some terms at a world time, and their invariant mass. Light's energy is all kinetic.
func (g Gauge) OfSum(terms []measure.Term, seconds float64) Readout {
	const mostNamed = 4

	system := sumOf(terms)
	kinetic := g.Read(measure.System{}, "kinetic_energy")
	var names []string
	for _, term := range terms {
		kinetic.Value += g.Read(term.System, "kinetic_energy").Value
		names = append(names, term.Name)
	}
	name := strings.Join(names, " + ")
	if len(terms) > mostNamed {
		name = fmt.Sprintf("%d particles", len(terms))
	}

	mass := g.Read(system, "mass")
	mass.Symbol = glossary.InvariantMass.Symbol
	readout := Readout{
		Of:       "Total of " + name + " at world time " + quantity.ShownTime(seconds),
		Frame:    g.Frame.Name,
		Readings: []Reading{mass, g.Read(system, "energy"), kinetic},
	}
	g.addMomentum(&readout, system)
	g.addCharge(&readout, system)
	return readout
}

// OfProbe has the field in a probe's own frame and, if the gauge's frame is another, in that one too.
func (g Gauge) OfProbe(body *sim.Body, state spacetime.State) []Readout {
	readouts := []Readout{fieldReadout(measure.FieldsAt(g.Run.World, state), body.ID, "its own")}
	if state.U != g.Frame.Velocity && g.Run.Hole == nil {
		atRest := spacetime.State{Event: state.Event, U: g.Frame.Velocity}
		readouts = append(readouts, fieldReadout(measure.FieldsAt(g.Run.World, atRest), body.ID, g.Frame.Name))
	}
	return readouts
}

func fieldReadout(fields measure.Fields, id, frameName string) Readout {
	readout := Readout{Of: id, Frame: frameName}
	add := func(symbol string, field measure.Triple, d *quantity.Dimension) {
		vector := withoutNoise(spacetime.V(field[0], field[1], field[2]), 0)
		unit := quantity.Unit{Symbol: d.Plain, Size: 1}
		readout.addVector(Precise("|"+symbol+"|", vector.Len(), unit), []Reading{
			Precise(symbol+"x", vector.X, unit),
			Precise(symbol+"y", vector.Y, unit),
			Precise(symbol+"z", vector.Z, unit),
		})
	}
	add("E", fields.Electric, quantity.ElectricField)
	add("B", fields.Magnetic, quantity.MagneticField)
	return readout
}
