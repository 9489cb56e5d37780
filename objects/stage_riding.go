package objects

import (
	"fmt"
	"iter"
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// seat puts a rider on its carrier. The worldline that it had becomes its motion in the carrier's rest frame.
func (st *Stage) seat(s *sim.Sim, rider, carrier sim.Ref) {
	st.setInMotion(s, carrier)

	b := s.Body(rider)
	b.Ride = &spacetime.Ride{Carrier: s.Body(carrier).Path, Local: b.Path}
	st.goRound(st.Object(rider).Base(), st.Object(carrier).Base(), b.Ride)
	b.Path = b.Ride.Worldline()
	if s.Body(carrier).Is(sim.Free) {
		b.Traits |= sim.Free
	}
	st.Object(rider).Base().mountGyroscope(b)
	b.BakeAxes()
	s.AddRider(carrier, rider)
}

// WithCarriers goes through a placed body, its carrier in the level, and so on down. It gives nothing for a sent body.
func (st *Stage) WithCarriers(r sim.Ref) iter.Seq[sim.Ref] {
	return func(yield func(sim.Ref) bool) {
		for link := r; st.Object(link) != nil && yield(link); {
			link = st.Ref(st.Object(link).Base().On)
		}
	}
}

// followsSpinOf tells whether the object is to go round with a carrier's spin, if it can.
func (p *Placed) followsSpinOf(carrier *Placed) bool {
	turnsInOrbit := carrier.Orbit != nil && carrier.Orbit.Turn
	return !p.HasOwnMotion() && (!carrier.Spin.IsZero() || turnsInOrbit)
}

// WouldGoRound tells whether the object, at an offset from a carrier's centre along that one's axes, would go round
// with its spin. The speed of light c is in m/s.
func (p *Placed) WouldGoRound(carrier *Placed, offset Vec3, c float64) bool {
	return p.followsSpinOf(carrier) && carrier.totalSpin(c).Cross(offset).Len() < 1
}

// goRound makes a ride go round with the carrier's spin, if the rider has no motion of its own. Where that cannot be
// done slower than light, it gives a warning instead.
func (st *Stage) goRound(rider, carrier *Placed, ride *spacetime.Ride) {
	spin := carrier.totalSpin(st.Level.C)
	if !rider.followsSpinOf(carrier) || spin.IsZero() {
		return
	}

	circling := *rider
	circling.Orbit = &Orbit{
		Center: rider.Position.Sub(rider.Position.Across(spin.Unit())),
		Axis:   spin,
		Speed:  spin.Cross(rider.Position).Len(),
	}
	if circling.Orbit.Speed >= 1 {
		st.warnOfStaying(rider, fmt.Sprintf("it would move at %.3gc", circling.Orbit.Speed))
		return
	}
	round := spacetime.Ride{Carrier: ride.Carrier, Local: circling.worldline(st.Level.C), Spin: spin}
	if !st.canKeepUp(rider, round) {
		st.warnOfStaying(rider, "it, or something that rides on it, would outrun light")
		return
	}

	*ride = round
	if circling.Orbit.Speed > 0 {
		st.Looping = append(st.Looping, &circling)
	}
}

// canKeepUp tells whether a rider can follow a ride slower than light, and all that rides on it can too.
func (st *Stage) canKeepUp(rider *Placed, ride spacetime.Ride) bool {
	if _, behindHorizon := ride.FindHorizon(); behindHorizon {
		return false
	}
	riders := st.ridersOn(rider.ID)
	if len(riders) == 0 {
		return true
	}

	path := ride.Worldline()
	if rider.Gyroscope {
		path.MakeGyroscope()
	}
	return !slices.ContainsFunc(riders, func(next *Placed) bool {
		return !st.canKeepUp(next, spacetime.Ride{Carrier: path, Local: next.worldline(st.Level.C)})
	})
}

// ridersOn lists what the level seats directly on an object.
func (st *Stage) ridersOn(id string) []*Placed {
	if st.ridersOf == nil {
		st.ridersOf = map[string][]*Placed{}
		for r := range sim.Ref(len(st.Level.Objects) + 1) {
			if p := st.Object(r).Base(); p.On != "" {
				st.ridersOf[p.On] = append(st.ridersOf[p.On], p)
			}
		}
	}
	return st.ridersOf[id]
}

// warnOfStaying warns that a rider does not go round, once for all the members of a repeat.
func (st *Stage) warnOfStaying(rider *Placed, reason string) {
	isOfSameEntry := func(warning Fault) bool { return warning.Entry == rider.Entry && warning.Keys[0] == "on" }
	if slices.ContainsFunc(st.Warnings, isOfSameEntry) {
		return
	}
	message := fmt.Sprintf("%q stays where it is, since to go round with %q %s: "+
		"move it nearer to the axis, or give it velocity: [0, 0, 0]", rider.ID, rider.On, reason)
	st.warn(fieldPath{entry: rider.Entry, keys: []any{"on"}}, message)
}
