package spacetime

// Simultaneous is the state that is simultaneous with an event in the given frame.
func (w *Worldline) Simultaneous(event, frame Vec4) State {
	p, end := w.pieceBefore(func(next *Piece) bool {
		joint, _ := next.Motion(next.From)
		return joint.Sub(event).Dot(frame) > 0
	})
	return p.atClamped(p.SimultaneousTime(event, frame), end)
}

// SimultaneousTime is the world time at which the piece is simultaneous with an event in the given frame.
func (p *Piece) SimultaneousTime(event, frame Vec4) float64 {
	laterBy := func(t float64) float64 {
		there, _ := p.Motion(t)
		return there.Sub(event).Dot(frame)
	}
	if p.Curve == nil {
		gamma := 1.0 // in its own frame, where the product would lose its digits as γ²
		if frame != p.Origin.U {
			gamma = p.Origin.U.Dot(frame)
		}
		return event.T - laterBy(event.T)*p.Origin.U.T/gamma
	}
	t, _ := RisingRoot(laterBy, event.T)
	return t
}

// RestSimultaneous is the state of the piece in whose own rest frame an event is simultaneous with it. It fails for an
// event so far away that acceleration makes the instants of the rest frames cross before they get there. Near a hole it
// is the state at the same world time.
func (p *Piece) RestSimultaneous(event Vec4) (State, bool) {
	t, ok := p.RestSimultaneousTime(event)
	return p.At(t), ok
}

// RestSimultaneousTime is the world time of that state.
func (p *Piece) RestSimultaneousTime(event Vec4) (t float64, ok bool) {
	if p.Hole != nil {
		return event.T, true
	}

	switch curve := p.Curve.(type) {
	case nil:
		return p.SimultaneousTime(event, p.Origin.U), true
	case *hyperbola:
		return curve.restSimultaneousTime(event)
	case *riderCurve: // its carrier's time is the quicker to search, since its motion is worked out from that
		return searchRestSimultaneous(event, curve.motionByCarrier, curve.carrierTime(event.T), p.MaxStep(event.T))
	case *circle:
		if t, isNear := curve.restSimultaneousTime(event); isNear {
			return t, true
		}
	}
	return searchRestSimultaneous(event, p.Motion, event.T, p.MaxStep(event.T))
}

// searchRestSimultaneous gives the world time at which an event is simultaneous with a curve in its rest frame. The
// curve's motion is given by a parameter that grows about as world time does, and is guess at the event's time.
func searchRestSimultaneous(
	event Vec4, motion func(parameter float64) (event, u Vec4), guess, maxStep float64,
) (t float64, ok bool) {
	const searchWidth = 1e3 // times the event's distance and the curve's own scale; a state beyond does not count

	laterBy := func(parameter float64) float64 {
		there, u := motion(parameter)
		return there.Sub(event).Dot(u)
	}
	centre, u := motion(guess)
	width := searchWidth * (maxStep + centre.S.Sub(event.S).Len())
	found, ok := risingRootWithin(laterBy, guess, centre.Sub(event).Dot(u), guess-width, guess+width)
	centre, _ = motion(found)
	return centre.T, ok
}

// RestSimultaneous is the state in whose own rest frame an event near the centre is simultaneous with it. If there is
// none, or a hole, it is the state at the same world time.
func (w *Worldline) RestSimultaneous(event Vec4) State {
	if w.Hole() != nil {
		return w.At(event.T)
	}
	p, _ := w.Piece(w.IndexBetweenMitres(event))
	if s, ok := p.RestSimultaneous(event); ok {
		return s
	}
	return w.At(event.T)
}

// IndexBetweenMitres numbers the piece that a rigid shape follows at an event: the one between whose mitres that lies.
func (w *Worldline) IndexBetweenMitres(event Vec4) int {
	const maxExtraPieces = 64 // bounds the work for a body that is steered at every tick

	i := w.Index(event.T)
	p, _ := w.Piece(i)
	centre, u := p.Motion(event.T)
	// Only joints within reach are asked: at one far off, after a long burn, rounding would answer.
	first, last := w.piecesAround(event.T, event.T, u.T*centre.S.Sub(event.S).Len(), maxExtraPieces)

	isPast := func(joint int) bool {
		at, mitre := w.Joint(joint)
		return event.Sub(at).Dot(mitre) >= 0
	}
	for i > first && !isPast(i) {
		i--
	}
	for i < last && isPast(i+1) {
		i++
	}
	return i
}
