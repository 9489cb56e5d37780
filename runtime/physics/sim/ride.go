package sim

import (
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// Carry makes the rider follow when the carrier is diverted.
func (s *Sim) Carry(carrier, rider Ref) {
	s.Bodies[carrier].riders, s.Bodies[rider].carrier = append(s.Bodies[carrier].riders, rider), carrier
}

// Diverted must follow every change to a Free body's worldline. The change starts at the event at.
func (s *Sim) Diverted(r Ref, at Vec4) {
	b := s.Body(r)
	b.course++
	for _, a := range b.waiting {
		s.book(r, a)
	}
	s.enrol(r)
	for _, rider := range b.riders {
		s.Reseat(rider, at)
	}
}

// Steer sets a Free body coasting from a state of its own, whatever it was to do or rode on.
func (s *Sim) Steer(r Ref, from spacetime.State) {
	s.unseat(r)
	s.Body(r).Path.Divert(s.Hole.Coasting(from))
	s.Diverted(r, from.Event)
}

// Reseat mends a rider's worldline after its carrier's, or its own motion on the carrier, changed at an event.
func (s *Sim) Reseat(rider Ref, news Vec4) {
	b := s.Body(rider)
	if t := b.Ride.Follow(b.Path, news); t < forever {
		s.Diverted(rider, b.Path.At(t).Event)
	}
}

// Board makes a Free body ride at an offset on a carrier, from when light from an event of the carrier's reaches it.
func (s *Sim) Board(rider, carrier Ref, offset Vec3, news Vec4) {
	s.unseat(rider)
	s.Body(rider).Ride = &spacetime.Ride{Carrier: s.Body(carrier).Path, Local: spacetime.Inertial(spacetime.State{Event: Vec4{S: offset}, U: spacetime.AtRest})}
	s.Carry(carrier, rider)
	s.Reseat(rider, news)
}

// Alight makes a rider coast from when light from an event reaches it.
func (s *Sim) Alight(rider Ref, news Vec4) {
	if path := s.Body(rider).Path; path.LightArrives(news) < forever {
		s.Steer(rider, path.At(path.LightArrives(news)))
	}
}

func (s *Sim) unseat(r Ref) {
	if b := s.Body(r); b.carrier != Nobody {
		carrier := s.Body(b.carrier)
		carrier.riders = slices.DeleteFunc(slices.Clone(carrier.riders), func(other Ref) bool { return other == r })
		b.Ride, b.carrier = nil, Nobody
	}
}

// Riders lists the bodies that now ride directly on one. The caller must not change it.
func (s *Sim) Riders(r Ref) []Ref { return s.Body(r).riders }

// RidesOn tells whether a body is another or now rides on it, directly or not.
func (s *Sim) RidesOn(r, carrier Ref) bool {
	for r != carrier && r != Nobody {
		r = s.Body(r).carrier
	}
	return r != Nobody
}
