package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A beam is steady light. It is sent as samples, a step of its source's clock apart. Where one sample reaches a
// sensor and its neighbour does not, the edge between them is found exactly, by following rays through the history.
type beam struct {
	ray               Ray
	start, step, ends float64 // proper times
}

type beamSpot struct {
	beam   *beam
	sensor Ref
}

func (b *beam) tau(sample int) float64 { return min(b.start+float64(sample)*b.step, b.ends) }

// Beam shines from a state of its source for a span of its proper time. A shadow that passes in less than step
// may be missed.
func (s *Sim) Beam(r Ray, at spacetime.State, span, step float64) {
	s.Lateness = max(s.Lateness, 16*step*at.U.T)
	s.shine(&beam{r, at.Tau, step, at.Tau + span}, 0, at)
}

func (s *Sim) shine(b *beam, sample int, at spacetime.State) {
	streak := s.leaving(b.ray, at)
	streak.beam, streak.sample = b, sample
	s.launch(streak)
	if b.tau(sample) < b.ends {
		s.AtClock(b.ray.Source, b.tau(sample+1), func(s *Sim, at spacetime.State) { s.shine(b, sample+1, at) })
	}
}

// trace follows the ray that leaves at proper time tau, up to world time until, to see if the sensor detects it.
func (s *Sim) trace(spot beamSpot, tau, until float64) (Event, bool) {
	const maxReflections = 256
	path := s.Body(spot.beam.ray.Source).Path
	streak := s.leaving(spot.beam.ray, path.At(path.TimeAt(tau)))
	for range maxReflections {
		first, hit := s.Cast(&streak, until, spot.sensor)
		switch {
		case first == spot.sensor:
			if e, sensed := s.measureHit(&streak, first, &hit); sensed || !s.Body(first).Is(Clear) {
				return e, sensed
			}
			streak.From = hit.At
		case first != Nobody && s.Body(first).Is(Mirror):
			streak = s.reflected(streak, first, &hit)
		default:
			return Event{}, false
		}
	}
	return Event{}, false
}

// edge narrows down from the ray lit, which made the event e, towards the ray dark, which the sensor misses.
func (s *Sim) edge(spot beamSpot, lit, dark float64, e Event, until float64) Event {
	for range 52 {
		middle := (lit + dark) / 2
		if found, ok := s.trace(spot, middle, until); ok {
			lit, e = middle, found
		} else {
			dark = middle
		}
	}
	return e
}

func (s *Sim) beamArrives(b *beam, sample int, e Event) {
	spot := beamSpot{b, e.Object}
	// The world time between two samples here, if the spot of light stood still.
	period := b.step * e.Wavelength / b.ray.WavelengthRest * s.Body(e.Object).Path.At(e.At.T).U.T
	last, lit := s.lit[spot]
	if lit && last >= sample {
		return
	}
	s.lit[spot] = sample
	switch {
	case !lit && sample == 0:
		s.Record(e)
	case !lit:
		s.Record(s.edge(spot, b.tau(sample), b.tau(sample-1), e, s.Now+math.Sqrt(period*s.Lateness)))
	}
	s.awaitSample(spot, sample, e, period)
}

// awaitSample logs the beam's loss unless the sample after this one arrives.
func (s *Sim) awaitSample(spot beamSpot, sample int, e Event, period float64) {
	b := spot.beam
	lose := func(s *Sim, e Event) {
		delete(s.lit, spot)
		e.Type = Lose
		s.Record(e)
	}
	if b.tau(sample) >= b.ends {
		lose(s, e)
		return
	}
	s.At(s.Now+1.5*period, func(s *Sim) {
		if last, lit := s.lit[spot]; !lit || last != sample {
			return
		}
		until := s.Now + 1000*period
		if next, ok := s.trace(spot, b.tau(sample+1), until); ok && next.At.T > s.Now {
			s.awaitSample(spot, sample, e, next.At.T-s.Now)
		} else {
			lose(s, s.edge(spot, b.tau(sample), b.tau(sample+1), e, until))
		}
	})
}
