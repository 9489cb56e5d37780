package scene

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A body that accelerates, spins, begins or ends is drawn as slabs: short parts of its history, each between two
// instants of its own rest frame. Only the few that cross the eye's past light cone are needed.

const (
	slabError = 0.15 // pixels
	maxSlabs  = 96
)

// A TimeWindow is the part of a body's history that a picture can show, in the world time of its centre.
type TimeWindow struct {
	From, Centre, To float64
	Outline          Outline // roughly where it is
}

// reach is the radius, in its rest frame, of the body as it is drawn.
func (o *Optics) reach(b *sim.Body, u Vec4) float64 {
	if o.Off&Contraction != 0 {
		return b.Drawn().Radius * u.T
	}
	return b.Drawn().Radius
}

// ahead is how much later a state is than the picture, in its own time and in units of the body's reach. The
// picture shows no part of the body at an instant for which this is beyond ±1.
func (o *Optics) ahead(b *sim.Body, event, u Vec4) float64 {
	apart := event.Sub(o.Observer.Event)
	reach := o.reach(b, u)
	if o.Off&Contraction != 0 {
		reach *= 2 // its instants are the world's
	}
	if !o.Delayed() {
		return apart.Dot(o.Instant) / u.Dot(o.Instant) / reach
	}
	rest := u.RestFromWorld(apart)
	if distance := rest.S.Len(); rest.T < 0 { // in a form that does not cancel
		return -apart.Dot(apart) / (distance - rest.T) / reach
	}
	return (rest.T + rest.S.Len()) / reach
}

// step is the world time that one slab may last from t on, for a body whose radius is so many pixels. bend is how
// fast, in its own time, the body departs from steady motion.
func (o *Optics) step(b *sim.Body, p *spacetime.Piece, t, pixels float64, limp bool) (step, bend, acceleration float64) {
	_, u := p.Motion(t)
	radius, spin := b.Drawn().Radius, b.Spin.Len()
	acceleration = p.Acceleration(t).Len()
	bend = acceleration + spin*(1+spin*radius)
	// Between its cuts a slab is off by about bend·Δτ²/2, and so its Doppler factor by about (α·Δτ)²/2.
	fine := min(math.Sqrt(2*slabError*radius/(pixels*bend)), 0.04/acceleration, 0.1/bend)
	if limp {
		return u.T * fine, bend, acceleration
	}
	return u.T * min(5*o.reach(b, u), max(fine, 2.5*radius/maxSlabs)), bend, acceleration
}

// TimeWindow finds the part of the body's history in the picture. It fails if there is none.
func (o *Optics) TimeWindow(b *sim.Body) (TimeWindow, bool) {
	centre := o.Drawn(b.Path)
	if t := min(max(centre.Event.T, b.Born), b.Ends); t != centre.Event.T {
		if centre = b.Path.At(t); math.Abs(o.ahead(b, centre.Event, centre.U)) > 1 {
			return TimeWindow{}, false
		}
	}
	offset := centre.Coast(o.Observer.Event.T).Event.S.Sub(o.Observer.Event.S)
	w := TimeWindow{Centre: centre.Event.T, Outline: o.disc(offset, centre.U, b.Drawn().Radius)}
	edge := func(sign, limit float64) float64 {
		t := w.Centre
		for range 24 {
			p, _ := b.Path.PieceAt(t)
			event, u := p.Motion(t)
			ahead := sign * o.ahead(b, event, u)
			if ahead > 1 || t == limit {
				break
			}
			if t += sign * u.T * o.reach(b, u) * max(1.05-ahead, 0.25); sign*(t-limit) > 0 {
				t = limit
			}
		}
		return t
	}
	if p, _ := b.Path.PieceAt(w.Centre); b.BendsTooSharply(p) {
		w.From, w.To = o.Crossing(b.Path, 1.01*b.Drawn().Radius)
		w.From, w.To = max(w.From, b.Born), min(w.To, b.Ends)
		return w, true
	}
	w.From, w.To = edge(-1, b.Born), edge(1, b.Ends)
	// Across a jump in velocity, the mitre can reach into the window from a joint outside it.
	first, last := b.Path.Around(w.From, w.To, b.Drawn().Radius)
	if _, end := b.Path.Piece(first); end <= w.From {
		w.From = max(math.Nextafter(end, math.Inf(-1))-b.Drawn().Radius, b.Born)
	}
	if p, _ := b.Path.Piece(last); p.From >= w.To {
		w.To = min(p.From+b.Drawn().Radius, b.Ends)
	}
	return w, true
}

// changing emits a body that is not fixed.
func (w *worker) changing(r sim.Ref, b *sim.Body) {
	window, ok := w.TimeWindow(b)
	if !ok {
		return
	}
	if w.near = window.Outline.Around; w.near {
		here := b.Path.Abreast(w.Observer.Event)
		w.stand(b, &here, &w.here)
	}
	p, end := b.Path.PieceAt(window.From)
	pixels := min(w.Pixels(window.Outline), float64(2*(w.Width+w.Height))+w.Focal)
	_, bend, acceleration := w.step(b, p, window.Centre, pixels, false)
	radius := b.Drawn().Radius
	if end >= window.To && acceleration*radius < 0.2 && w.Off&Contraction == 0 && w.Hole == nil {
		// Its window spans less than three radii of its own time each way, in which it strays by less than one.
		centre := b.Path.At(window.Centre)
		if around := w.disc(centre.Coast(w.Observer.Event.T).Event.S.Sub(w.Observer.Event.S), centre.U, 2*radius); w.beside(&around) {
			return
		}
	}
	whole := end >= window.To && window.From > b.Born && window.To < b.Ends
	if pixels < 1 || (whole && bend*radius*max(pixels, 100) < 2*slabError) {
		if centre := b.Path.At(window.Centre); b.Exists(window.Centre) && window.Centre > b.Born {
			w.stand(b, &centre, &w.first)
			w.levels(r, b, &centre)
		}
		return
	}
	if m := w.MaterialAt(b, b.StatusAt(window.Centre)); m != nil {
		w.eachPart(b, window, pixels, func(p *part) {
			w.slab = TimeSlice{Start: w.cutAt(p.first.Event, p.start, 1), End: w.cutAt(p.last.Event, p.end, -1), Sway: p.sway}
			if !p.plain || w.findShell(&p.first, &p.middle, &p.last, radius) {
				w.stand(b, &p.first, &w.first)
				w.stand(b, &p.middle, &w.middle)
				w.stand(b, &p.last, &w.last)
				w.solids(r, b, m, &w.slab)
			}
		}, &w.part)
	}
}

// A part of a body's history lies between two instants.
type part struct {
	first, middle, last spacetime.State
	start, end          Vec4 // the frames of those instants; zero where none is needed
	sway                float64
	plain               bool // both are the body's own
}

// eachPart cuts a window into parts in which a body whose radius is so many pixels moves almost steadily.
func (o *Optics) eachPart(b *sim.Body, window TimeWindow, pixels float64, visit func(*part), x *part) {
	for t, n := window.From, 0; t < window.To && n < 4*maxSlabs; n++ {
		i := b.Path.Index(t)
		p, end := b.Path.Piece(i)
		limp := b.BendsTooSharply(p)
		step, bend, acceleration := o.step(b, p, t, pixels, limp)
		next := min(t+max(step, (window.To-window.From)/(3*maxSlabs)), end, window.To)
		if bend == 0 {
			next = min(end, window.To)
		}
		x.first, x.middle, x.last = p.At(t), p.At((t+next)/2), p.At(next)
		if x.start, x.end = x.first.U, x.last.U; limp {
			x.start, x.end = spacetime.AtRest, spacetime.AtRest
		}
		if t == p.From {
			_, x.start = b.Path.Joint(i)
		}
		if next == end {
			_, x.end = b.Path.Joint(i + 1)
		}
		if o.Off&Contraction != 0 {
			x.start, x.end = spacetime.AtRest, spacetime.AtRest
		}
		if t == window.From && t > b.Born && bend == 0 {
			x.start = Vec4{}
		}
		if next == window.To && next < b.Ends && bend == 0 {
			x.end = Vec4{}
		}
		span, radius, spin := x.last.Tau-x.first.Tau, b.Drawn().Radius, b.Spin.Len()
		x.sway = span * (acceleration*(radius+span) + 0.55*spin*radius) // it spins half the way from the middle
		x.plain = !limp && t != p.From && next != end && o.Off&Contraction == 0 && bend > 0
		visit(x)
		t = max(next, math.Nextafter(t, math.Inf(1)))
	}
}

var uncut = Cut{Eye: 1}

// cutAt keeps what is after (sign 1) or before (-1) a frame's instant through an event.
func (o *Optics) cutAt(event, frame Vec4, sign float64) Cut {
	if frame.T == 0 {
		return uncut
	}
	frame = frame.Scale(sign)
	return Cut{o.Observer.Event.Sub(event).Dot(frame), o.Path.Dot(frame)}
}

// levels emits a body that stands still in its own frame. Where a change of its level is still spreading over it,
// each level gets the part that it holds.
func (w *worker) levels(r sim.Ref, b *sim.Body, centre *spacetime.State) {
	if len(b.Changes) == 0 || !w.Delayed() || (b.StatusMaterials == nil && !b.Is(sim.Shutter)) {
		if m := w.MaterialAt(b, b.StatusAt(centre.Event.T)); m != nil {
			w.solids(r, b, m, nil)
		}
		return
	}
	// By way of the rim, news takes at most two radii longer than straight from the centre.
	eye := w.Observer.Event
	newest := b.ChangesBefore(eye)
	oldest := b.ChangesBefore(centre.Event.Plus(-2*w.reach(b, centre.U), centre.U))
	spread := func(change int, sign float64) Cut {
		apart := eye.Sub(b.Changes[change].At)
		return Cut{sign * apart.Dot(apart), w.Path.Dot(apart.Scale(2 * sign))}
	}
	for n := max(oldest, newest-maxSlabs); n <= newest; n++ {
		m := w.MaterialAt(b, b.StatusAfter(n))
		switch {
		case m == nil:
		case oldest == newest:
			w.solids(r, b, m, nil)
		default:
			w.slab = TimeSlice{Start: uncut, End: uncut}
			if n > oldest {
				w.slab.Start = spread(n-1, 1)
			}
			if n < newest {
				w.slab.End = spread(n, -1)
			}
			w.middle, w.last = w.first, w.first
			w.solids(r, b, m, &w.slab)
		}
	}
}
