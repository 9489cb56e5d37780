package spacetime

import "math"

// Seen is the state from which light arrives at the event eye. There always is one.
func (w *Worldline) Seen(eye Vec4) State {
	if w.Hole() != nil {
		seen, _ := w.SeenRound(eye, 0, false)
		return seen
	}
	p, to := w.Piece(w.SeenIndex(eye))
	return p.At(min(max(p.seenTime(eye), p.From), to))
}

// SeenIndex numbers the piece that holds Seen(eye).
func (w *Worldline) SeenIndex(eye Vec4) int {
	return w.firstEnding(func(next *Piece) bool {
		joint, _ := next.Motion(next.From)
		return next.From > eye.T || !Reaches(joint, eye)
	})
}

// Reaches tells whether light from the event cause has arrived at the place and time of effect.
func Reaches(cause, effect Vec4) bool { return effect.T-cause.T >= effect.S.Sub(cause.S).Len() }

func (p *Piece) seenTime(eye Vec4) float64 {
	if p.Curve == nil {
		now, u := p.Motion(eye.T)
		return eye.T - LightTime(now.S.Sub(eye.S), Vec4{u.T, u.S.Scale(-1)})
	}
	late := func(t float64) float64 {
		then, _ := p.Curve.Motion(t)
		return then.Sub(eye.S).Len() - (eye.T - t)
	}
	t, _ := Rise(late, eye.T, late(eye.T), p.From, eye.T)
	return t
}

// LightArrives is the world time at which light from an event reaches the worldline; infinite if it never does.
func (w *Worldline) LightArrives(from Vec4) float64 { return w.Meet(from, AtRest, 1) }

// Meet is the world time at which something that leaves an event in a straight line, at a speed measured in
// the given frame, can first meet the worldline; infinite if it never can. Near a hole it can only be light.
func (w *Worldline) Meet(from, frame Vec4, speed float64) float64 {
	const patience = 1 << 16 // pieces; a target that has fled over so many is taken to have got away
	if w.Hole() != nil {
		t, _ := w.linked(from, 1, 0, false)
		return max(t, from.T)
	}
	first := w.Index(from.T)
	for i := first; i < first+patience; i++ {
		p, to := w.Piece(i)
		if t := p.meet(from, frame, speed, to); t <= to {
			return max(t, p.From)
		}
	}
	return math.Inf(1)
}

func (p *Piece) meet(from, frame Vec4, speed, to float64) float64 {
	start := max(p.From, from.T)
	lead := func(t float64) float64 { // how far the pursuer has got beyond the target
		there, _ := p.Motion(t)
		rest := frame.RestFromWorld(there.Sub(from))
		return speed*rest.T - rest.S.Len()
	}
	switch {
	case lead(start) >= 0:
		return start
	case speed == 1 && p.Curve == nil:
		now, u := p.Motion(from.T)
		return from.T + LightTime(now.S.Sub(from.S), u)
	case speed == 1:
		// A target that accelerates for ever can stay ahead. Rounding must not close that gap.
		if t, ok := Rise(lead, start, lead(start), start, min(to, start-1e12*lead(start))); ok {
			return t
		}
	case p.Curve == nil:
		now, u := p.Motion(from.T)
		rest, beta := frame.RestFromWorld(now.Sub(from)), frame.RestFromWorld(u).Beta()
		offset := rest.S.Plus(-rest.T, beta)
		if span, ok := Pursuit(offset, beta, speed); ok {
			if t := from.T + frame.WorldFromRest(Vec4{span, offset.Plus(span, beta)}).T; t >= start {
				return t
			}
		}
	default:
		a, fa := start, lead(start)
		for i := 0; i < 1<<16 && a < to && !math.IsNaN(fa); i++ {
			b := min(to, a+max(p.Stride(a)/8, -fa/(4*frame.T))) // the second is the soonest that the gap can close
			fb := lead(b)
			if fb >= 0 {
				return Root(lead, a, fa, b, fb)
			}
			a, fa = b, fb
		}
	}
	return math.Inf(1)
}

// Slice is the state that is simultaneous with an event in the given frame.
func (w *Worldline) Slice(event, frame Vec4) State {
	p, to := w.Piece(w.firstEnding(func(next *Piece) bool {
		joint, _ := next.Motion(next.From)
		return joint.Sub(event).Dot(frame) > 0
	}))
	return p.At(min(max(p.Passes(event, frame), p.From), to))
}

// Passes is the world time at which the piece is simultaneous with an event in the given frame.
func (p *Piece) Passes(event, frame Vec4) float64 {
	ahead := func(t float64) float64 {
		there, _ := p.Motion(t)
		return there.Sub(event).Dot(frame)
	}
	if p.Curve == nil {
		return event.T - ahead(event.T)*p.Origin.U.T/p.Origin.U.Dot(frame)
	}
	t, _ := Rise(ahead, event.T, ahead(event.T), math.Inf(-1), math.Inf(1))
	return t
}

// Abreast is the state of the piece in whose own rest frame an event is simultaneous with it. It fails for an
// event so far away that acceleration makes the rest frames cross before they get there.
func (p *Piece) Abreast(event Vec4) (State, bool) {
	if p.Curve == nil {
		return p.At(p.Passes(event, p.Origin.U)), true
	} else if p.Hole != nil {
		return p.At(event.T), true
	}
	ahead := func(t float64) float64 {
		there, u := p.Motion(t)
		return there.Sub(event).Dot(u)
	}
	centre, _ := p.Motion(event.T)
	reach := 1e3 * (p.Stride(event.T) + centre.S.Sub(event.S).Len())
	t, ok := Rise(ahead, event.T, ahead(event.T), event.T-reach, event.T+reach)
	return p.At(t), ok
}

// Abreast is the state in whose rest frame an event near the centre is simultaneous with it.
func (w *Worldline) Abreast(event Vec4) State {
	if w.Hole() != nil {
		return w.At(event.T)
	}
	i := w.Index(event.T)
	p, _ := w.Piece(i)
	centre, u := p.Motion(event.T)
	// Only joints within reach are asked: at one far off, after a long burn, rounding would answer.
	first, last := w.around(event.T, event.T, u.T*centre.S.Sub(event.S).Len(), 64)
	past := func(joint int) bool {
		at, mitre := w.Joint(joint)
		return event.Sub(at).Dot(mitre) >= 0
	}
	for i > first && !past(i) {
		i--
	}
	for i < last && past(i+1) {
		i++
	}
	p, _ = w.Piece(i)
	if s, ok := p.Abreast(event); ok {
		return s
	}
	return w.At(event.T)
}
