package dock

import (
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
)

// This file has what a plot shows of particles, and of their sum.

// particleQuantities are offered in any run that has particles, whatever is selected.
var particleQuantities = []string{"energy", "kinetic_energy", "mass", "momentum", "px", "py", "pz"}

// sumQuantities are plotted as one line.
var sumQuantities = []plotQuantity{
	{name: "energy", sumLabel: "total energy"},
	{name: "momentum", sumLabel: "total momentum"},
	{name: "mass", sumLabel: "invariant mass"},
}

// particles lists those to plot: the ones of the sum, or the one that is pointed at, with what comes of them. If those
// are none, it has the run's first.
func (p *Plot) particles() []*measure.Particle {
	dock := p.dock
	ids := dock.subject.sum
	switch {
	case ids != nil:
	case dock.subject.Pulse != "":
		ids = []string{dock.subject.Pulse}
	case dock.subject.Pointed != sim.Nobody:
		ids = []string{dock.Run().Body(dock.subject.Pointed).ID}
	}

	if family := dock.Run().Particles.Family(ids, mostPlotted); family != nil {
		return family
	}
	return dock.Run().Particles.Family(nil, mostPlotted)
}

// sumColumn names the sum in a sweep, by the terms that it has at the end of the run.
func (s Subject) sumColumn() string {
	if terms := s.Run.Particles.Named(s.sum, s.Run.End()); s.sum != nil && terms != nil {
		return measure.SumName(terms)
	}
	return measure.TotalsName
}
