package sim

import "slowlight/runtime/physics/spacetime"

// A Ray is narrow light as its emitter sends it.
type Ray struct {
	Source         Ref
	Serial         int
	DirectionRest  Vec3
	WavelengthRest float64 // nm
}

// Pulse sends a narrow pulse from a state of its source. It passes through the source itself.
func (s *Sim) Pulse(ray Ray, at spacetime.State) { s.launch(s.emitted(ray, at)) }

// emitted is the streak of a ray that leaves a state of its source.
func (s *Sim) emitted(ray Ray, at spacetime.State) Streak {
	directionRest := s.Body(ray.Source).RestFromOwn(ray.DirectionRest.Unit(), &at)
	waveRest := spacetime.Null(directionRest).Scale(1 / ray.WavelengthRest)

	streak := Streak{Source: ray.Source, Serial: ray.Serial, lastHit: lastContact{with: Nobody}}
	streak.aim(s.Hole, at.Event, at.U.WorldFromRest(waveRest))
	return streak
}

// launch adds a streak of light to the history, and starts to look for what it meets.
func (s *Sim) launch(streak Streak) {
	// The first search covers so many of the source's radii, and is never so short as to be lost in rounding.
	const (
		firstRadii    = 48
		minTolerances = 1e4
	)

	s.Activate(light | Opaque)
	s.Streaks = append(s.Streaks, streak)
	span := max(firstRadii*s.Body(streak.Source).Form.Radius, minTolerances*timeTolerance(streak.From.T, 0))
	s.lookAhead(Ref(len(s.Streaks)-1), streak.From.T, span)
}

// lookAhead predicts a streak's hits over a span of world time, and if it is still in flight then, over a longer one.
// Most streaks end soon, and the further a search goes the more it costs.
func (s *Sim) lookAhead(number Ref, from, span float64) {
	const spanGrowth = 3

	streak := &s.Streaks[number]
	if piece := streak.piece(); piece.Swallowed(from) {
		streak.Ends = min(streak.Ends, from)
	}
	if !streak.inFlight() {
		return
	}

	box := streak.box(from, from+span)
	box.ref = number
	s.enterLayer(light, box)
	to := box.to
	s.At(to, func(s *Sim) { s.lookAhead(number, to, spanGrowth*(to-from)) })
}

// predictPulseHit schedules a streak's hits on a target between world times t0 and t1.
func (s *Sim) predictPulseHit(number, target Ref, t0, t1 float64) {
	streak := &s.Streaks[number]
	t0 = max(t0, streak.earliestHit(s.Body(target)))
	if target == streak.Source || t0 > t1 {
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

// pulseHits has a streak absorbed, reflected or detected at a target's surface.
func (s *Sim) pulseHits(number, targetRef Ref, hit *Hit) {
	target := s.Body(targetRef)
	if target.OpenAt(hit.At) {
		return
	}
	repeated := s.Streaks[number].lastHit.update(targetRef, hit.At.T, target.Form.Radius)
	if repeated {
		return
	}
	if !target.Is(Clear) {
		s.Streaks[number].Ends = hit.At.T
	}

	streak := s.Streaks[number] // a copy, since what follows may add streaks
	e, detected := s.measureHit(&streak, targetRef, hit)
	target.noteReading(e)
	switch {
	case target.Is(Mirror):
		if !streak.InBeam() {
			e.Type = Reflect
			s.Record(e)
		}
		s.reflect(&streak, targetRef, hit)
		s.launch(streak)
	case detected && streak.InBeam():
		s.sampleArrives(streak.beam, streak.sample, e)
	case detected:
		s.Record(e)
	}
}

// measureHit is measureLight for a streak that meets a target's surface.
func (s *Sim) measureHit(streak *Streak, target Ref, hit *Hit) (e Event, detected bool) {
	_, surfaceURest := s.Body(target).SurfaceAt(hit)
	surfaceU := hit.Body.U.WorldFromRest(surfaceURest)
	e, detected = s.measureLight(target, hit.At, hit.Body, surfaceU, streak.Wave(hit.At.T))
	e.Other = streak.Source
	e.Serial = streak.Serial
	return e, detected
}

// reflect makes a streak the one that leaves a hit, by the law of reflection in the frame of the mirror's surface.
func (s *Sim) reflect(streak *Streak, mirror Ref, hit *Hit) {
	normal, surfaceURest := s.Body(mirror).SurfaceAt(hit)
	arrivingRest := hit.Body.U.RestFromWorld(streak.Wave(hit.At.T))
	arrivingSurface := surfaceURest.RestFromWorld(arrivingRest)

	// The wave is made exactly null again: near c, the boost back would magnify any slip by γ².
	travel := arrivingSurface.S.Unit()
	reflected := travel.Plus(-2*travel.Dot(normal), normal).Unit()
	leavingSurface := spacetime.Null(reflected).Scale(arrivingSurface.T)

	leavingRest := surfaceURest.WorldFromRest(leavingSurface)
	streak.aim(s.Hole, hit.At, hit.Body.U.WorldFromRest(leavingRest))
}

// Cast finds the first body that stops a streak before world time until, or Nobody. The body also counts even if it is
// Clear. The streak may lie in the past, back to when the Opaque layer was activated.
func (s *Sim) Cast(streak *Streak, until float64, also Ref) (first Ref, hit Hit) {
	if s.original != nil {
		return s.original.Cast(streak, until, also)
	}

	first = Nobody
	probe := streak.piece()
	try := func(r Ref, t0, t1 float64) {
		b := s.Body(r)
		if r == streak.Source || (b.Is(Clear) && r != also) {
			return
		}
		tolerance := timeTolerance(t0, b.Form.Radius)
		from := max(t0-tolerance, streak.earliestHit(b))
		to := min(t1+tolerance, until)
		if found, ok := b.Cross(&probe, from, to, false); ok && !b.OpenAt(found.At) {
			first, hit = r, found
			until = found.At.T
		}
	}

	from := streak.From.T
	for { // a streak that a hole bends takes several boxes
		box := streak.box(from, until)
		s.Near(Opaque, box.at, box.beta, box.to, box.half.X, try)
		if box.to >= until {
			return first, hit
		}
		from = box.to
	}
}
