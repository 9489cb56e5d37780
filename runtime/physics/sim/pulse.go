package sim

import (
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// A Ray is narrow light as its emitter sends it.
type Ray struct {
	Source         Ref
	Serial         int
	DirectionRest  Vec3
	WavelengthRest float64 // nm
	EnergyRest     float64 // kg; only a pulse may have any
}

// Pulse sends a narrow pulse from a state of its source. It passes through the source itself. CanEmit must hold.
func (s *Sim) Pulse(ray Ray, at spacetime.State) {
	if ray.EnergyRest > 0 {
		s.pulseWithEnergy(ray, at)
		return
	}
	s.launch(s.emitted(ray, at))
}

// emitted is the streak of a ray that leaves a state of its source.
func (s *Sim) emitted(ray Ray, at spacetime.State) Streak {
	directionRest := s.Body(ray.Source).RestFromOwn(ray.DirectionRest.Unit(), &at)
	waveRest := spacetime.Null(directionRest).Scale(1 / ray.WavelengthRest)

	streak := Streak{Source: ray.Source, Serial: ray.Serial}
	streak.aim(s.Hole, at.Event, at.U.WorldFromRest(waveRest))
	return streak
}

// spanGrowth is how much longer each search for what light meets is than the last. Most light ends soon, and the
// further a search goes the more it costs.
const spanGrowth = 3

// firstSpan is the span of world time that the first search covers, for light that leaves a source at world time t.
func (s *Sim) firstSpan(source Ref, t float64) float64 {
	// It covers so many of the source's radii, and is never so short as to be lost in rounding.
	const (
		firstRadii    = 48
		minTolerances = 1e4
	)
	return max(firstRadii*s.Body(source).Form.Radius, minTolerances*timeTolerance(t, 0))
}

// launch adds a streak of light to the history, and starts to look for what it meets.
func (s *Sim) launch(streak Streak) {
	s.Activate(light | Opaque)
	s.Streaks = append(withRoom(s.Streaks, MaxEvents), streak)
	s.lookAhead(Ref(len(s.Streaks)-1), streak.From.T, s.firstSpan(streak.Source, streak.From.T))
}

// lookAhead predicts a streak's hits over a span of world time, and if it is still in flight then, over a longer one.
func (s *Sim) lookAhead(number Ref, from, span float64) {
	streak := &s.Streaks[number]
	if piece := streak.piece(); piece.Swallowed(from) {
		streak.Ends = min(streak.Ends, from)
	}
	if !streak.inFlight() {
		return
	}

	box := streak.box(from, from+span)
	box.Ref = number
	s.enterLayer(light, box)
	to := box.To
	s.At(to, func(s *Sim) { s.lookAhead(number, to, spanGrowth*(to-from)) })
}

// predictPulseHit schedules a streak's hits on a target between world times t0 and t1.
func (s *Sim) predictPulseHit(number, target Ref, t0, t1 float64) {
	streak := &s.Streaks[number]
	t0 = max(t0, streak.earliestWatch(target, s.Body(target)))
	if target == streak.Source || t0 > t1 {
		return
	}
	if s.partsFromPulse(streak, target) && s.Body(target).Path.Diversions() == 0 { // until a turn renews its box
		return
	}
	s.startWatch(&watch{
		target:  target,
		probe:   streak.piece(),
		until:   t1,
		holds:   func(s *Sim) bool { return s.Streaks[number].inFlight() },
		crossed: func(s *Sim, hit Hit) { s.pulseHits(number, target, &hit) },
	}, t0)
}

// pulseHits has a streak absorbed, reflected or detected at a target's surface, or at others that it meets at once and
// that have a stronger claim on it.
func (s *Sim) pulseHits(number, targetRef Ref, hit *Hit) {
	target := s.Body(targetRef)
	if target.OpenAt(hit.At) || s.Streaks[number].repeatsHit(targetRef, target, hit) {
		return
	}
	own := bodyHit{Hit: *hit, body: targetRef}
	if s.slipsThrough(&s.Streaks[number], &own) {
		return
	}
	ties := s.tiesWith(&s.Streaks[number], &own)
	for i := range ties {
		rival := &ties[i]
		if s.Body(rival.body).claimOnLight() <= target.claimOnLight() || s.hasJustDetected(&s.Streaks[number], rival) {
			continue
		}
		if s.slipsThrough(&s.Streaks[number], rival) {
			continue
		}
		s.pulseMeets(number, rival, ties)
		if !s.Streaks[number].inFlight() {
			return
		}
	}
	s.pulseMeets(number, &own, ties)
}

// tiesWith gives all the hits that a streak has at once with one, in the order in which they get the light, or nil if
// there is no other. Nothing can take light from a sensor, so none is sought there.
func (s *Sim) tiesWith(streak *Streak, hit *bodyHit) []bodyHit {
	target := s.Body(hit.body)
	if target.claimOnLight() == sensorClaim {
		return nil
	}

	tie := target.tieSpan(hit.At.T)
	matters := func(r Ref) bool {
		return r != hit.body && r != streak.Source && (!s.Body(r).Is(Clear) || s.Body(r).sensor != nil)
	}
	hits := s.firstHits(streak, hit.At.T+tie, &rayScope{since: hit.At.T - tie, forgetsEarlier: true}, matters)
	if len(hits) == 0 {
		return nil
	}
	hits = append(hits, *hit)
	s.sortForLight(hits)
	return hits
}

// hasJustDetected tells whether a hit of a streak is among the last events.
func (s *Sim) hasJustDetected(streak *Streak, hit *bodyHit) bool {
	tie := s.Body(hit.body).tieSpan(hit.At.T)
	for _, e := range slices.Backward(s.Events) {
		if e.At.T < hit.At.T-tie {
			break
		}
		if e.Type == Detect && e.Object == hit.body && e.Other == streak.Source && e.Serial == streak.Serial {
			return true
		}
	}
	return false
}

// pulseMeets is pulseHits for one of some hits that tie. In a corner, light that one mirror reflects still heads into
// another surface, and meets that too.
func (s *Sim) pulseMeets(number Ref, hit *bodyHit, ties []bodyHit) {
	if target := s.Body(hit.body); target.Is(Clear) {
		s.Streaks[number].noteHit(hit.body, target, &hit.Hit)
	} else {
		s.Streaks[number].Ends = hit.At.T
	}

	streak := s.Streaks[number] // a copy, since what follows may add streaks
	for range maxReflectionsInCorner {
		if goesOn := s.turnBack(&streak, hit); !goesOn {
			return
		}
		streak.parting = false
		streak.noteHit(hit.body, s.Body(hit.body), &hit.Hit)
		streak.mirror, streak.leavesOnlyMirror = hit.body, ties == nil
		hit = s.firstAhead(&streak, ties)
		if hit == nil || s.slipsThrough(&streak, hit) {
			s.launch(streak)
			return
		}
	}
}

// turnBack records a hit, and tells whether the streak goes on from there. It then makes it the one that leaves.
func (s *Sim) turnBack(streak *Streak, hit *bodyHit) (goesOn bool) {
	if s.Body(hit.body).isPushedBy(streak, &hit.Hit) {
		return s.pushBy(streak, hit)
	}
	goesOn = s.recordHit(streak, hit)
	if goesOn {
		s.reflect(streak, hit.body, &hit.Hit)
	}
	return goesOn
}

// recordHit records what a body makes of a pulse that meets it, and tells whether it reflects it.
func (s *Sim) recordHit(streak *Streak, hit *bodyHit) (reflects bool) {
	target := s.Body(hit.body)
	e, detected := s.measureHit(streak, hit.body, &hit.Hit)
	target.noteReading(e)
	reflects = s.reflects(streak, hit)
	if reflects {
		e.Type = Reflect
	}
	if (reflects || detected) && !streak.InBeam() {
		s.Record(e)
	}
	return reflects
}

// measureHit is measureLight for a streak that meets a target's surface.
func (s *Sim) measureHit(streak *Streak, target Ref, hit *Hit) (e Event, detected bool) {
	_, surfaceURest := s.Body(target).SurfaceAt(hit)
	surfaceU := hit.Body.U.WorldFromRest(surfaceURest)
	if b := s.Body(target); b.isPushedBy(streak, hit) && !b.burnsAfter(hit.At.T) {
		surfaceU = b.momentumBefore(hit.At).U() // with the pushes before this one, which its surface may not yet show
	}
	e, detected = s.measureLight(target, hit.At, hit.Body, surfaceU, streak.Wave(hit.At.T))
	e.Other = streak.Source
	e.Serial = streak.Serial
	e.ByProduct = streak.IsProduct
	if streak.Action > 0 {
		e.Energy = streak.MomentumAt(hit.At.T).Dot(spacetime.MomentumOf(1, surfaceU))
		e.Wavelength = streak.Action / e.Energy
	}
	return e, detected
}
