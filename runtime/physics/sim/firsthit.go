package sim

import (
	"cmp"
	"slices"
)

// A rayScope says which bodies a ray is tried against.
type rayScope struct {
	followed []Ref   // these, at all times
	since    float64 // and from this world time on, all whose boxes lie in its way
	flight   float64 // the span of world time for which a beam's ray is followed
	// justMet holds the surfaces on which the ray's present leg starts, if those are known.
	justMet []bodyHit
	// forgetsEarlier is set if no hit counts before since, as that on a clear body which the ray is still in.
	forgetsEarlier bool
}

// earliestHit is the first world time at which a streak can meet a body. It must get clear of a surface that it may
// start on. But it meets any other however soon, or it would slip through where two surfaces cross.
func (scope *rayScope) earliestHit(s *Sim, streak *Streak, r Ref) float64 {
	if scope.forgetsEarlier {
		return max(scope.since, streak.earliestWatch(r, s.Body(r)))
	}
	if scope.justMet == nil {
		return streak.earliestHitFromSource(s.Body(r))
	}
	if hasHitOn(scope.justMet, r) {
		return streak.earliestHit(s.Body(r))
	}
	return streak.From.T
}

func hasHitOn(hits []bodyHit, r Ref) bool {
	return slices.ContainsFunc(hits, func(hit bodyHit) bool { return hit.body == r })
}

// A bodyHit is where light meets a body.
type bodyHit struct {
	Hit
	body Ref
}

// firstHits follows a streak to the first surface before world time until, among the bodies in scope for which stopsAt
// holds. It gives all that are met at once there, in the order in which they get the light.
func (s *Sim) firstHits(streak *Streak, until float64, scope *rayScope, stopsAt func(Ref) bool) []bodyHit {
	return s.firstHitsInto(nil, streak, until, scope, stopsAt)
}

// firstHitsInto is firstHits with room for the hits, so that a frame's sparks make no garbage.
//
// Each hit sets a deadline a little after itself, and those before the earliest deadline tie. So the order in which the
// bodies are tried does not matter.
func (s *Sim) firstHitsInto(
	room []bodyHit, streak *Streak, until float64, scope *rayScope, stopsAt func(Ref) bool,
) []bodyHit {
	hits := room[:0]
	deadline := until
	var misses spanMisses
	try := func(r Ref, t0, t1 float64) {
		if !stopsAt(r) || hasHitOn(hits, r) {
			return
		}
		tie := s.Body(r).tieSpan(deadline)
		window := hitWindow{earliest: scope.earliestHit(s, streak, r), from: t0 - tie, until: min(t1+tie, deadline)}
		hit, found := s.crossRepeatably(streak, r, window, &misses)
		if found {
			hits = append(hits, bodyHit{Hit: hit, body: r})
			deadline = min(deadline, hit.At.T+s.Body(r).tieSpan(hit.At.T))
		}
	}

	for _, r := range scope.followed {
		try(r, streak.From.T, until)
	}
	tryOther := func(r Ref, t0, t1 float64) {
		if !slices.Contains(scope.followed, r) {
			try(r, t0, t1)
		}
	}
	// A streak that a hole bends takes several boxes.
	for from := max(streak.From.T, scope.since); from < deadline && s.Spend(streak.Source, stepsPerLeg); {
		box := streak.box(from, deadline)
		s.Near(Opaque, box.At, box.Beta, box.To, box.Half.X, tryOther)
		from = box.To
	}

	hits = slices.DeleteFunc(hits, func(hit bodyHit) bool { return hit.At.T > deadline })
	s.sortForLight(hits)
	return hits
}

func (s *Sim) sortForLight(ties []bodyHit) {
	slices.SortFunc(ties, func(a, b bodyHit) int { return s.compareForLight(a.body, b.body) })
}

// maxReflectionsInCorner bounds those at one event. The very tip of a wedge narrower than 3° takes the light in.
const maxReflectionsInCorner = 64

// firstAhead gives the first of some hits that tie whose surface still stops a reflected streak, or nil.
func (s *Sim) firstAhead(streak *Streak, ties []bodyHit) *bodyHit {
	for i := range ties {
		if hit := &ties[i]; !s.Body(hit.body).Is(Clear) && s.headsInto(streak, hit) {
			return hit
		}
	}
	return nil
}

// headsInto tells whether a streak goes on into a surface, from the side on which that was hit.
func (s *Sim) headsInto(streak *Streak, hit *bodyHit) bool {
	return hit.AtCut || (streak.outwardsAt(s.Body(hit.body), &hit.Hit) < 0) != hit.FromInside
}

// tieSpan is how long after light has met the body, at world time t, it may meet another at once.
func (b *Body) tieSpan(t float64) float64 {
	return sameContactTolerances * timeTolerance(t, b.Form.Radius)
}

// compareForLight orders two bodies that light meets at once: a sensor gets it first, then a mirror, and otherwise the
// one whose id sorts first.
func (s *Sim) compareForLight(a, b Ref) int {
	return cmp.Or(cmp.Compare(s.Body(b).claimOnLight(), s.Body(a).claimOnLight()), s.compareIDs(a, b))
}

// The claims on light that meets several bodies at once, from the weakest.
const (
	plainClaim = iota
	mirrorClaim
	sensorClaim
)

func (b *Body) claimOnLight() int {
	switch {
	case b.sensor != nil:
		return sensorClaim
	case b.Is(Mirror):
		return mirrorClaim
	}
	return plainClaim
}

// spanMisses holds the last few spans in which a streak has missed a body. A body that bends has many boxes in each.
type spanMisses struct {
	spans [8]spanID
	count int
}

// A spanID names a span of crossRepeatably by its body and its start.
type spanID struct {
	body  Ref
	start float64
}

func (m *spanMisses) add(r Ref, start float64) {
	m.spans[m.count%len(m.spans)] = spanID{body: r, start: start}
	m.count++
}

func (m *spanMisses) has(r Ref, start float64) bool {
	return slices.Contains(m.spans[:min(m.count, len(m.spans))], spanID{body: r, start: start})
}

// A hitWindow is the world times at which a hit is sought. None counts before earliest, and none is there before from.
type hitWindow struct{ earliest, from, until float64 }

// crossRepeatably finds where a streak first meets a body. The spans that it searches depend only on the streak. So a
// ray that grazes a surface gets the same answer whenever it is traced, however that rounds.
func (s *Sim) crossRepeatably(streak *Streak, r Ref, window hitWindow, misses *spanMisses) (Hit, bool) {
	const firstSpanRadii = 8 // a shorter span would mean more calls, and a longer one more work beyond until

	b := s.Body(r)
	query := crossQuery{probe: streak.piece(), payer: payer{sim: s, body: streak.Source}}
	start := window.earliest
	span := max(firstSpanRadii*b.Form.Radius, start-streak.From.T)
	if _, inertial := b.Path.AsInertial(); inertial && !b.Is(Free) && streak.Geodesic == nil {
		span = forever
	}

	for start <= window.until && s.Spend(streak.Source, stepsPerCrossing) {
		end := start + span
		span *= spanGrowth
		if end < window.from || misses.has(r, start) {
			start = end
			continue
		}
		hit, found := b.cross(&query, start, end)
		switch {
		case !found:
			misses.add(r, start)
			start = end
		case b.OpenAt(hit.At) || streak.repeatsHit(r, b, &hit):
			start = hit.At.T + nextContactTolerances*timeTolerance(hit.At.T, b.Form.Radius)
		default:
			return hit, hit.At.T <= window.until
		}
	}
	return Hit{}, false
}

// Cast finds the first body that stops a streak before world time until, or Nobody. The body except does not count.
// The streak may lie in the past, back to when the Opaque layer was activated.
func (s *Sim) Cast(streak *Streak, until float64, except Ref) (first Ref, hit Hit) {
	if s.original != nil {
		return s.original.Cast(streak, until, except)
	}

	stopsAt := func(r Ref) bool { return r != streak.Source && r != except && !s.Body(r).Is(Clear) }
	var room [4]bodyHit // a streak seldom meets more on the way to its first
	hits := s.firstHitsInto(room[:], streak, until, &rayScope{since: -forever}, stopsAt)
	if len(hits) == 0 {
		return Nobody, Hit{}
	}
	return hits[0].body, hits[0].Hit
}
