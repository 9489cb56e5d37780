package sim

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A beam is steady light. It is sent as pulses, its samples, a step of its source's clock apart. Where one sample
// reaches a sensor and its neighbour does not, the edge between them is found exactly, by following rays through the
// history.
type beam struct {
	ray              Ray
	start, step, end float64 // in its source's proper time
}

// A beamSpot is a beam as it falls on one sensor.
type beamSpot struct {
	beam   *beam
	sensor Ref
}

// tau is the source's proper time when a sample leaves.
func (b *beam) tau(sample int) float64 { return min(b.start+float64(sample)*b.step, b.end) }

// Beam shines from a state of its source for a span of its proper time. A sensor gets a Detect event when the beam
// comes to it, and a Lose event when it goes. A shadow that passes in less than step may be missed.
func (s *Sim) Beam(ray Ray, at spacetime.State, span, step float64) {
	const maxLateSteps = 16 // an edge is found a sample or two late, and a receding sensor's samples lie further apart

	s.Lateness = max(s.Lateness, maxLateSteps*step*at.U.T)
	s.sendSample(&beam{ray: ray, start: at.Tau, step: step, end: at.Tau + span}, 0, at)
}

// sendSample launches one sample from a state of the beam's source, and schedules the next.
func (s *Sim) sendSample(b *beam, sample int, at spacetime.State) {
	streak := s.emitted(b.ray, at)
	streak.beam = b
	streak.sample = sample
	s.launch(streak)

	if b.tau(sample) < b.end {
		s.AtClock(b.ray.Source, b.tau(sample+1), func(s *Sim, at spacetime.State) { s.sendSample(b, sample+1, at) })
	}
}

// sampleArrives deals with a sample that a sensor has detected, as the event e. If the sensor was dark, it records the
// beam's leading edge.
func (s *Sim) sampleArrives(b *beam, sample int, e Event) {
	spot := beamSpot{beam: b, sensor: e.Object}
	last, wasLit := s.lastSamples[spot]
	if wasLit && last >= sample {
		return
	}
	s.lastSamples[spot] = sample

	// The world time between two samples here, if the spot of light stood still.
	period := b.step * e.Wavelength / b.ray.WavelengthRest * s.Body(e.Object).Path.At(e.At.T).U.T
	switch {
	case wasLit:
	case sample == 0:
		s.Record(e)
	default:
		// Where the spot moves, a ray that left earlier may arrive a little later.
		until := s.Now + math.Sqrt(period*s.Lateness)
		s.Record(s.findEdge(spot, b.tau(sample), b.tau(sample-1), e, until))
	}
	s.awaitNextSample(spot, sample, e, period)
}

// awaitNextSample records the beam's trailing edge, unless the sample after this one arrives, as it should in about a
// period of world time.
func (s *Sim) awaitNextSample(spot beamSpot, sample int, e Event, period float64) {
	const (
		overduePeriods = 1.5  // after so long, the next sample is followed to see what became of it
		maxPeriods     = 1000 // it is followed for so long, in case its way has grown
	)

	b := spot.beam
	if b.tau(sample) >= b.end {
		s.loseBeam(spot, e)
		return
	}
	s.At(s.Now+overduePeriods*period, func(s *Sim) {
		if last, lit := s.lastSamples[spot]; !lit || last != sample {
			return
		}
		until := s.Now + maxPeriods*period
		next, detected := s.followRay(spot, b.tau(sample+1), until)
		if detected && next.At.T > s.Now {
			s.awaitNextSample(spot, sample, e, next.At.T-s.Now)
			return
		}
		s.loseBeam(spot, s.findEdge(spot, b.tau(sample), b.tau(sample+1), e, until))
	})
}

// loseBeam records that a sensor is dark after the last light that it detected.
func (s *Sim) loseBeam(spot beamSpot, last Event) {
	delete(s.lastSamples, spot)
	last.Type = Lose
	s.Record(last)
}

// findEdge halves between two rays, named by the proper times at which they leave: the ray lit, which made the event
// e, and the ray dark, which the sensor misses. It returns the event of the lit ray that is nearest to the dark ones.
func (s *Sim) findEdge(spot beamSpot, lit, dark float64, e Event, until float64) Event {
	const halvings = 52 // one for each bit of a float64

	for range halvings {
		middle := (lit + dark) / 2
		if found, detected := s.followRay(spot, middle, until); detected {
			lit, e = middle, found
		} else {
			dark = middle
		}
	}
	return e
}

// followRay follows the ray that leaves at proper time tau, up to world time until, to see if the sensor detects it.
func (s *Sim) followRay(spot beamSpot, tau, until float64) (e Event, detected bool) {
	const maxHits = 256 // bounds the work on a ray that is caught between mirrors

	source := s.Body(spot.beam.ray.Source).Path
	streak := s.emitted(spot.beam.ray, source.At(source.TimeAt(tau)))
	for range maxHits {
		first, hit := s.Cast(&streak, until, spot.sensor)
		switch {
		case first == spot.sensor:
			e, detected = s.measureHit(&streak, first, &hit)
			if detected || !s.Body(first).Is(Clear) {
				return e, detected
			}
			streak.From = hit.At
		case first != Nobody && s.Body(first).Is(Mirror):
			s.reflect(&streak, first, &hit)
		default:
			return Event{}, false
		}
	}
	return Event{}, false
}
