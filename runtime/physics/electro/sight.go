package electro

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// rounding is the error of a coordinate, over that coordinate: a few roundings of a float64.
const rounding = 1e-15

// A sight is one charge's view of a source. It keeps to one smooth stretch of the source's history, and draws that out
// a little if it must, so that no step of the integration has a jump in it.
type sight struct {
	source  *Source
	history history
	hint    int

	from  float64 // the world time at which the stretch starts
	joint Vec4    // the event at which it ends; its time may be infinite

	// The source was last seen at the world time lastAsked, as it was at lastSeen, which grew at the rate pace.
	lastAsked, lastSeen, pace float64
}

// newSight starts at an event.
func newSight(source *Source, h history, event Vec4) sight {
	s := sight{source: source, history: h, from: -forever, joint: Vec4{T: forever}, lastAsked: event.T, pace: 1}
	s.lastSeen = s.searchSeen(event)
	s.from = s.lastSeen
	return s
}

// catchUp moves on to the stretch that is seen from an event, and tells whether that is another.
func (s *sight) catchUp(event Vec4) (hasJumped bool) {
	for {
		s.findJoint()
		if !(s.sinceJoint(event) >= -rounding*(math.Abs(event.T)+event.S.Abs().Sum())) {
			return hasJumped
		}
		s.from = s.joint.T
		hasJumped = true
	}
}

// findJoint brings the end of the stretch up to date.
func (s *sight) findJoint() {
	next := s.history.jointAfter(s.from)
	if next != s.joint.T && next < forever {
		s.joint.S = s.history.motionAt(next, &s.hint).position
	}
	s.joint.T = next
}

// sinceJoint is how long before an event the light from the end of the stretch came to its place.
func (s *sight) sinceJoint(event Vec4) float64 {
	return event.T - s.joint.T - event.S.Sub(s.joint.S).Len()
}

func (s *sight) motionAt(t float64) motion {
	var within float64
	switch {
	case t < s.from:
		within = s.from
	case t >= s.joint.T:
		within = math.Nextafter(s.joint.T, -forever)
	default:
		return s.history.motionAt(t, &s.hint)
	}
	return s.history.motionAt(within, &s.hint).after(t - within)
}

// seenFrom is the source's motion where the light left it that arrives at an event of something with a four-velocity.
func (s *sight) seenFrom(event, u Vec4) motion {
	const (
		newtonSteps = 6
		lastStep    = 1e-7 // of the light's age
	)

	// Each step takes the source to go straight on from the last guess.
	t := min(s.lastSeen+s.pace*(event.T-s.lastAsked), event.T)
	for range newtonSteps {
		m := s.motionAt(t)
		now := m.position.Plus((event.T-t)/m.u.T, m.u.S)
		age := spacetime.LightTime(now.Sub(event.S), reversed(m.u))
		step := event.T - t - age
		t += step
		if math.Abs(step) <= lastStep*age+rounding*math.Abs(event.T) {
			m = m.after(step)
			s.remember(event, u, t, &m)
			return m
		}
	}

	t = s.searchSeen(event)
	m := s.motionAt(t)
	s.remember(event, u, t, &m)
	return m
}

func (s *sight) remember(event, u Vec4, seen float64, m *motion) {
	s.lastAsked, s.lastSeen = event.T, seen
	apart := event.S.Sub(m.position)
	ray := Vec4{T: apart.Len(), S: apart}
	if leaving := ray.Dot(m.u); leaving > 0 {
		s.pace = ray.Dot(u) * m.u.T / (leaving * u.T)
	}
}

// searchSeen is the slow and sure way to the world time at which the source is seen from an event.
func (s *sight) searchSeen(event Vec4) float64 {
	arrivesLateBy := func(t float64) float64 { return s.motionAt(t).position.Sub(event.S).Len() - (event.T - t) }
	t, _ := spacetime.RisingRoot(arrivesLateBy, event.T)
	return t
}
