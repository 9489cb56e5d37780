package sim

import "slowlight/runtime/physics/spacetime"

// reflects tells whether a streak goes on from a hit as a reflected one.
func (s *Sim) reflects(streak *Streak, hit *bodyHit) bool {
	target := s.Body(hit.body)
	turnsBack := target.Is(Mirror) || (target.Is(Scatters) && target.isPushedBy(streak, &hit.Hit))
	return turnsBack && !hit.AtCut && !s.isPinched(streak, target, &hit.Hit)
}

// isPinched tells whether a streak that hits a mirror is caught between that and the last one, as the two meet. It
// would be reflected without end by then, and rounding would decide where it got out, with all the energy there is.
func (s *Sim) isPinched(streak *Streak, mirror *Body, hit *Hit) bool {
	const (
		pinchedGap   = 1e-6     // of the mirror's radius; light gets through within surfaceTolerances
		minBlueshift = 1 + 1e-9 // between two mirrors that close on each other by more than rounding
	)

	last := &streak.lastHit
	gap := hit.At.Sub(streak.From).Dot(hit.Body.U)
	if last.solid == nil || !s.Body(last.body).Is(Mirror|Scatters) || gap > pinchedGap*mirror.Form.Radius {
		return false
	}
	wave := streak.Wave(hit.At.T)
	lastMirror := s.Body(last.body).Path.RestSimultaneous(streak.From)
	return wave.Dot(hit.Body.U) > minBlueshift*wave.Dot(lastMirror.U)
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
