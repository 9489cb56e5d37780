package objects

import (
	"fmt"
	"slices"

	"slowlight/runtime/physics/sim"
)

// This file warns of collisions and reactions that a level sets up, and that cannot happen.

// noteBall notes that the level has, or may come to have, a ball with a charge.
func (a Actor) noteBall(charge float64) {
	if a.ballCharges == nil {
		a.ballCharges = map[float64][]sim.Ref{}
		a.activateFrom(0, sim.Ball|sim.Wall)
	}
	if origins := a.ballCharges[charge]; len(origins) < 2 && !slices.Contains(origins, a.Self) {
		a.ballCharges[charge] = append(origins, a.Self)
	}
}

// warnOfMissedHits warns of spheres that look as if they would collide or react, and cannot.
func (st *Stage) warnOfMissedHits() {
	if st.ballCharges == nil {
		return
	}
	for _, o := range st.Level.Objects {
		p := o.Base()
		path := fieldPath{entry: p.Entry}
		if p.Mass > 0 && p.isDriven() && p.isRoundSphere() && p.Decay == nil && !o.Kind().Scenery {
			st.warn(path.with("mass"), "with legs, an orbit or a carrier it collides with nothing: "+
				"give it a velocity instead, or make it a prop for spheres to rebound from")
		}
		if p.Reaction != nil && !st.canBringCharge(p) {
			needed := sum(p.Reaction.charges()) - p.Charge
			st.warn(path.with("reaction"), fmt.Sprintf("to keep the charge, what hits it must bring %s, "+
				"and no other sphere has that: check the charges", describeCharge(needed)))
		}
	}
}

// canBringCharge tells whether light, or a ball of some other object, has the charge that an object's reaction needs.
func (st *Stage) canBringCharge(p *Placed) bool {
	products := p.Reaction.charges()
	keepsCharge := func(brought float64) bool { return sim.KeepsCharge(p.Charge, append(products, -brought)...) }
	for charge, origins := range st.ballCharges {
		if isOfAnother := len(origins) > 1 || origins[0] != st.Ref(p.ID); isOfAnother && keepsCharge(charge) {
			return true
		}
	}
	return keepsCharge(0)
}
