package objects

import (
	"fmt"
	"math"
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A reactor is an Object that does something when a signal reaches its centre. Wires may lead to it.
type reactor interface {
	// react is given the input that the object's connect returned for the signal's wire.
	react(a Actor, input int, at spacetime.State)
}

// nextLegInput is the input that ends an object's waiting leg. It never reaches the object's kind.
const nextLegInput = -1

// Sends tells whether a wire from the object can ever carry a signal. A ball has its collisions.
func Sends(o Object) bool { return o.sends() || o.Base().isBall() || o.Base().Decay != nil }

// Reacts tells whether a signal can change anything about the object.
func Reacts(o Object) bool { return hasOwnReaction(o) || o.Base().Waits() }

func hasOwnReaction(o Object) bool {
	_, isReactor := o.(reactor)
	return isReactor && !o.ignoresSignals()
}

// Signal hands a wire's signal to the object's kind, or to its waiting leg.
func (st *Stage) Signal(s *sim.Sim, self sim.Ref, input int, at spacetime.State) {
	if input == nextLegInput {
		st.startNextLeg(s, self, at.Event)
		return
	}
	st.Object(self).(reactor).react(st.actor(s, self), input, at)
}

// startNextLeg ends the body's wait at an event of its centre. It does nothing if the body is not then waiting.
func (st *Stage) startNextLeg(s *sim.Sim, self sim.Ref, at spacetime.Vec4) {
	b := s.Body(self)
	journey := st.Object(self).Base().journey(st.Level.C)
	if b.Ride == nil {
		if resumed := journey.Resume(b.Path, at.T); resumed {
			s.Diverted(self, at)
		}
		return
	}

	carrierTime := b.Ride.Carrier.KnownAt(at).RestSimultaneous(at).Tau
	if math.Abs(carrierTime) <= sameInstantTolerance(at) { // its first leg starts then, however that rounds
		carrierTime = 0
	}
	if resumed := journey.Resume(b.Ride.Local, carrierTime); resumed {
		s.UpdateRider(self, at)
	}
}

// sameInstantTolerance is how far apart in time two arrivals near an event may be, and still count as one instant. It
// is some thousands of times the rounding of the event's coordinates.
func sameInstantTolerance(at spacetime.Vec4) float64 { return 1e-12 * (math.Abs(at.T) + at.S.Len()) }

// SignalDelay is the world time that a link's signal would take from an event.
func (st *Stage) SignalDelay(s *sim.Sim, link Link, from spacetime.Vec4) float64 {
	_, toID := link.Ends()
	wire := sim.Wire{Speed: link.SignalSpeed(), Carrier: st.commonCarrier(link)}
	arrival := s.Body(st.Ref(toID)).Path.Meet(from, wire.Frame(s, from), wire.Speed)
	return arrival - from.T
}

// commonCarrier is the nearest body that both ends of a link are or ride on, or Nobody.
func (st *Stage) commonCarrier(link Link) sim.Ref {
	fromID, toID := link.Ends()
	underFarEnd := slices.Collect(st.WithCarriers(st.Ref(toID)))
	for r := range st.WithCarriers(st.Ref(fromID)) {
		if slices.Contains(underFarEnd, r) {
			return r
		}
	}
	return sim.Nobody
}

// warnOfTwinWires warns of a wire that does just what an earlier one does. The two look like one, and yet a door that
// they open is shut again in the same instant.
func (st *Stage) warnOfTwinWires() {
	earlierIDs := map[WireEffect]string{}
	for _, o := range st.Level.Objects {
		wire, isWire := o.(*Wire)
		if !isWire {
			continue
		}
		if twin, found := earlierIDs[wire.Effect()]; found {
			st.warn(fieldPath{entry: wire.Entry, keys: []any{"to"}}, fmt.Sprintf(
				"the wire %q joins the same two objects, so each signal comes twice: delete one of them", twin))
			continue
		}
		earlierIDs[wire.Effect()] = wire.ID
	}
}
