package sim

import "slowlight/runtime/physics/spacetime"

// A watch waits for a probe, which is a pulse or a body's centre, to cross a target's surface.
type watch struct {
	target  Ref
	probe   spacetime.Piece
	until   float64         // world time
	leaving bool            // a crossing from inside counts too
	holds   func(*Sim) bool // whether the probe still follows its piece
	crossed func(*Sim, Hit)
}

// startWatch schedules the watch's next crossing from a world time on, and then the one after, for as long as the
// probe and the target keep their paths. Round a bend it looks only some steps ahead, and comes back for more.
func (s *Sim) startWatch(w *watch, from float64) {
	const stepsAhead = 64 // more would be wasted on a target that is then diverted

	target := s.Body(w.target)
	radius := target.Form.Radius
	piece, _ := target.Path.PieceAt(from)
	to := min(w.until, from+stepsAhead*target.maxStep(piece, from))

	query := crossQuery{probe: w.probe, leaving: w.leaving, payer: payer{sim: s, body: w.target}}
	hit, found := target.cross(&query, from-timeTolerance(from, radius), to+timeTolerance(to, radius))
	switch {
	case found:
		s.resumeWatchAt(hit.At.T, *w, new(hit))
	case to != w.until:
		s.resumeWatchAt(to, *w, nil)
	}
}

// resumeWatchAt schedules the hit at world time t, if there is one, and the rest of the watch.
func (s *Sim) resumeWatchAt(t float64, w watch, hit *Hit) {
	version := s.Body(w.target).box.Version
	s.AtFor(max(t, s.Now), w.target, Nobody, func(s *Sim) {
		if !s.hasBoxVersion(w.target, version) || !w.holds(s) {
			return
		}
		next := t + nextContactTolerances*timeTolerance(t, s.Body(w.target).Form.Radius)
		if hit != nil {
			w.crossed(s, *hit)
			next += w.timeOnSurface(s.Body(w.target), hit)
		}
		if next < w.until && w.holds(s) {
			s.startWatch(&w, next)
		}
	})
}

// timeOnSurface is how long the probe stays within rounding of the point that it has hit. That is long if it is slow,
// or far from the origin.
func (w *watch) timeOnSurface(target *Body, hit *Hit) float64 {
	const minSpeed = 1e-10 // over c; a probe at rest is otherwise there for ever

	_, u := w.probe.Motion(hit.At.T)
	speed := max(u.Beta().Len(), hit.Body.U.Beta().Len()) + target.TurnRate(&hit.Body)*target.Form.Radius
	return timeTolerance(hit.At.S.Len(), target.Form.Radius) / min(max(speed, minSpeed), 1)
}

// watchCentre calls crossed when a body's centre crosses a target's surface between world times t0 and t1.
func (s *Sim) watchCentre(mover, target Ref, t0, t1 float64, leaving bool, crossed func(*Sim, Hit)) {
	piece, _ := s.Body(mover).Path.PieceAt(t0)
	version := s.Body(mover).box.Version
	s.startWatch(&watch{
		target:  target,
		probe:   *piece,
		until:   t1,
		leaving: leaving,
		holds:   func(s *Sim) bool { return s.hasBoxVersion(mover, version) },
		crossed: crossed,
	}, t0)
}

// predictCatch ends a Sent body where its centre meets a catcher's surface, from either side.
func (s *Sim) predictCatch(sent, catcher Ref, t0, t1 float64) {
	s.watchCentre(sent, catcher, t0, t1, true, func(s *Sim, hit Hit) {
		s.End(sent, hit.At.T)
		s.Record(Event{Type: Absorb, Object: catcher, Other: sent, At: hit.At, Tau: hit.Body.Tau})
	})
}

// predictEntry tells a body that Senses when the centre that it watches enters it.
func (s *Sim) predictEntry(mover, sensing Ref, t0, t1 float64) {
	if s.Body(sensing).Watches != mover {
		return
	}
	s.watchCentre(mover, sensing, t0, t1, false, func(s *Sim, hit Hit) {
		if hit.Solid.Mesh != nil && hit.FromInside { // a mesh's faces are met from both sides
			return
		}
		b := s.Body(sensing)
		repeated := b.lastEntry.update(mover, hit.At.T, b.Form.Radius)
		if !repeated {
			b.Role.(Sensing).Entered(s, sensing, hit)
		}
	})
}
