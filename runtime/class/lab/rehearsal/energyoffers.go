package rehearsal

import (
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/measure"
)

// This file offers energies, momenta and fields as answers, in the unit that the author's lab shows.

// An offeredQuantity is one of measure's, with the words that start its label.
type offeredQuantity struct {
	name, label string
	needsFrame  bool
}

var (
	pulseOffers = []offeredQuantity{
		{name: "energy", label: "Its energy", needsFrame: true},
		{name: "momentum", label: "Its momentum", needsFrame: true},
	}
	bodyOffers = []offeredQuantity{
		{name: "energy", label: "Its energy", needsFrame: true},
		{name: "kinetic_energy", label: "Its kinetic energy", needsFrame: true},
		{name: "momentum", label: "Its momentum", needsFrame: true},
		{name: "mass", label: "Its mass"},
		{name: "charge", label: "Its charge"},
		{name: "electric", label: "The electric field that it measures"},
		{name: "magnetic", label: "The magnetic field that it measures"},
	}
	sumOffers = []offeredQuantity{
		{name: "mass", label: "The invariant mass"},
		{name: "energy", label: "The total energy", needsFrame: true},
		{name: "momentum", label: "The total momentum", needsFrame: true},
	}
)

// sumToOffer has the terms of a sum that the author has chosen, or is looking at with nothing selected.
func (r *Rehearsal) sumToOffer() []measure.Term {
	ids := r.dock.SumIDs(r.host.Run())
	if ids == nil && (r.dock.Tab() != dock.EnergyTab || r.host.ReadID() != "") {
		return nil
	}
	return r.host.Run().Particles.Named(ids, r.host.Run().Metres(r.host.Seconds()))
}

// offersOf has some quantities of what a column names, in the frames to offer. The moment ends each reading.
func (r *Rehearsal) offersOf(column, momentEnding string, quantities []offeredQuantity) (offers []AnswerOffer) {
	unit := r.host.EnergyUnit()
	for _, q := range quantities {
		inFrame, endings := []string{""}, []string{""}
		if q.needsFrame {
			inFrame, endings = framesToOffer(r.dock.AnswersFrameID())
		}
		for i, ending := range endings {
			offers = append(offers, AnswerOffer{
				Label:   q.label + inFrame[i],
				Formula: "[" + column + ":" + q.name + ending + momentEnding + "]" + measure.ConversionOf(q.name, unit),
				Unit:    r.host.Run().UnitOf(q.name, unit).Symbol,
			})
		}
	}
	return offers
}

// offersOfEventsEnergy has, for one picked event, the energy of its light and that of the body that it is about.
func (r *Rehearsal) offersOfEventsEnergy(picked eventColumn) []AnswerOffer {
	w, event := r.dock.Run().World, picked.event

	var quantities []offeredQuantity
	if event.Energy > 0 {
		quantities = append(quantities, offeredQuantity{name: "energy", label: "The light's energy"})
	}
	if _, exists := measure.SystemOfEvent(w, event); exists {
		id := measure.BodyOfEvent(w, event).ID
		quantities = append(quantities,
			offeredQuantity{name: "total_energy", label: id + "'s energy", needsFrame: true},
			offeredQuantity{name: "kinetic_energy", label: id + "'s kinetic energy", needsFrame: true},
			offeredQuantity{name: "momentum", label: id + "'s momentum", needsFrame: true})
	}
	return r.offersOf(picked.column, "", quantities)
}
