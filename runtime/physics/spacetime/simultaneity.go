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
		return event.T - laterBy(event.T)*p.Origin.U.T/p.Origin.U.Dot(frame)
	}
	t, _ := risingRoot(laterBy, event.T, laterBy(event.T), -forever, forever)
	return t
}

// RestSimultaneous is the state of the piece in whose own rest frame an event is simultaneous with it. It fails for an
// event so far away that acceleration makes the instants of the rest frames cross before they get there. Near a hole it
// is the state at the same world time.
func (p *Piece) RestSimultaneous(event Vec4) (State, bool) {
	const searchWidth = 1e3 // times the event's distance and the curve's own scale; a state beyond does not count

	if p.Curve == nil {
		return p.At(p.SimultaneousTime(event, p.Origin.U)), true
	}
	if p.Hole != nil {
		return p.At(event.T), true
	}

	laterBy := func(t float64) float64 {
		there, u := p.Motion(t)
		return there.Sub(event).Dot(u)
	}
	centre, _ := p.Motion(event.T)
	width := searchWidth * (p.MaxStep(event.T) + centre.S.Sub(event.S).Len())
	t, ok := risingRoot(laterBy, event.T, laterBy(event.T), event.T-width, event.T+width)
	return p.At(t), ok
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
