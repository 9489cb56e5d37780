package sim

import "slowlight/runtime/physics/spacetime"

// DrawBeam sends the sparks by which pictures show a beam: pulses a step of the source's proper time apart, for a span
// of it from a state. They make no events.
func (s *Sim) DrawBeam(ray Ray, at spacetime.State, span, step float64) {
	if s.Undrawn {
		return
	}
	start, end := at.Tau, at.Tau+span

	var send func(s *Sim, number int, at spacetime.State)
	send = func(s *Sim, number int, at spacetime.State) {
		streak := s.emitted(ray, at)
		streak.inBeam = true
		streak.spark = number
		s.launch(streak)

		if at.Tau < end {
			next := min(start+float64(number+1)*step, end)
			s.AtClock(ray.Source, next, func(s *Sim, at spacetime.State) { send(s, number+1, at) })
		}
	}
	send(s, 0, at)
}
