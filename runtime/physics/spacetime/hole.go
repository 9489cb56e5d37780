package spacetime

import "math"

// A Hole is Schwarzschild's spacetime. Events are in his coordinates, about the Centre. Four-velocities and wave vectors are
// those that a hovering observer measures on the spot. A nil Hole is flat spacetime, for each method that says so.
type Hole struct {
	Centre Vec3
	Radius float64
}

// frozen is the height over the horizon, in radii, at which what falls in is taken to stay.
const frozen = 1e-10

// Height is how many radii a place lies above the horizon.
func (h *Hole) Height(place Vec3) float64 {
	return max((place.Sub(h.Centre).Len()-h.Radius)/h.Radius, frozen)
}

func lapse(height float64) float64 { return math.Sqrt(height / (1 + height)) }

// Lapse is the rate of a clock that hovers at a place; 1 in flat spacetime.
func (h *Hole) Lapse(place Vec3) float64 {
	if h == nil {
		return 1
	}
	return lapse(h.Height(place))
}

// Local is a small displacement at a place as a hovering observer measures it; the same in flat spacetime.
func (h *Hole) Local(place Vec3, v Vec4) Vec4 { return h.stretched(place, v, h.Lapse(place)) }

// Coordinates undoes Local.
func (h *Hole) Coordinates(place Vec3, v Vec4) Vec4 { return h.stretched(place, v, 1/h.Lapse(place)) }

func (h *Hole) stretched(place Vec3, v Vec4, rate float64) Vec4 {
	if h == nil {
		return v
	}
	out := place.Sub(h.Centre).Unit()
	return Vec4{v.T * rate, v.S.Plus((1/rate-1)*v.S.Dot(out), out)}
}

// Offset is where an event lies in the rest frame of a state of the piece. Near a hole the two must share a world time.
func (p *Piece) Offset(s *State, event Vec4) Vec3 {
	if p.Hole == nil {
		return s.Locate(event).S
	}
	return s.U.RestFromWorld(p.Hole.Local(s.Event.S, Vec4{S: event.S.Sub(s.Event.S)})).S
}

// Hole is the spacetime that the worldline lies in.
func (w *Worldline) Hole() *Hole { return w.known.Load().pieces[0].Hole }

// level is motion that keeps its height: hovering, or a circle about a line through the hole.
type level struct {
	circle
	lapse float64
}

func (l *level) Motion(t float64) (Vec3, Vec4) {
	place, u := l.circle.Motion(t)
	return place, Vec4{u.T, u.S.Scale(1 / l.lapse)}
}

func (l *level) Tau(t float64) float64    { return t * l.lapse / l.gamma }
func (*level) Push(float64) Vec3          { return Vec3{} }
func (l *level) Stride(t float64) float64 { return min(l.circle.Stride(t), 1e25) }

// Orbit is the function Orbit, for an axis through the hole. With no speed it hovers, wherever that is.
func (h *Hole) Orbit(position, axis Vec3, speed float64) *Worldline {
	l := &level{circle{centre: position, gamma: 1}, h.Lapse(position)}
	if axis = axis.Unit(); speed != 0 {
		out := position.Sub(h.Centre).Across(axis)
		l.circle = circle{position.Sub(out), out, axis.Cross(out), l.lapse * speed / out.Len(), Moving(Vec3{X: speed}).T}
	}
	return newWorldline(Piece{Curve: l, Hole: h}, nil)
}

// Coasting is the piece on which something falls freely from a state on, or in flat spacetime goes straight. With a null U
// it is light.
func (h *Hole) Coasting(s State) Piece {
	p := Straight(s)
	if h != nil {
		p.Curve, p.Hole = newGeodesic(h, s), h
	}
	return p
}

// Free is the worldline that is Coasting for all time.
func (h *Hole) Free(s State) *Worldline { return newWorldline(h.Coasting(s), nil) }

// Way gives the wave vector of light between two states, as it leaves and as it arrives, on the scale on which its source
// measures a frequency of 1. It holds in flat spacetime too. Where they meet, the light passes sideways.
func (h *Hole) Way(from, to State) (leaving, arriving Vec4) {
	leaving = Null(to.Event.S.Sub(from.Event.S).Unit())
	if leaving.S.IsZero() {
		leaving = from.U.WorldFromRest(Null(from.U.RestFromWorld(to.U).S.Perpendicular()))
	}
	if arriving = leaving; h != nil && from.Event.S != to.Event.S {
		link := h.Link(from.Event.S, to.Event.S, 0, false)
		leaving, arriving = Null(link.Leaving), Null(link.Arriving).Scale(h.Lapse(from.Event.S)/h.Lapse(to.Event.S))
	}
	scale := 1 / from.U.Dot(leaving)
	return leaving.Scale(scale), arriving.Scale(scale)
}

// Reaches is the function Reaches, in this spacetime or a flat one.
func (h *Hole) Reaches(cause, effect Vec4) bool {
	return Reaches(cause, effect) && (h == nil || effect.T-cause.T >= h.Link(cause.S, effect.S, 0, false).Delay)
}

// SeenRound is the state, on a worldline near a hole, from which light of an order arrives at the event eye.
func (w *Worldline) SeenRound(eye Vec4, order int, rough bool) (State, Link) {
	t, link := w.linked(eye, -1, order, rough)
	return w.At(t), link
}

// linked finds when light joins the worldline to an event: before it, or with sign 1, after. It is Newton's method, kept
// between the times that are known to be too early and too late.
func (w *Worldline) linked(event Vec4, sign float64, order int, rough bool) (t float64, link Link) {
	h, early, late, tolerance := w.Hole(), math.Inf(-1), math.Inf(1), 1e-13
	if rough {
		tolerance = 1e-5
	}
	var last Vec3
	t = event.T
	for i := range 200 {
		p, _ := w.PieceAt(t)
		there, u := p.Motion(t)
		if i == 0 || there.S != last {
			link, last = h.Link(there.S, event.S, order, rough), there.S
		}
		excess := t - event.T - sign*link.Delay
		if excess < 0 {
			early = t
		} else {
			late = t
		}
		next := t - excess/max(1+sign*link.Leaving.Dot(u.Beta()), 1e-3)
		if math.Abs(next-t) <= tolerance*link.Delay+1e-15*math.Abs(t) {
			if sign > 0 && h.Height(there.S) < 10*frozen { // it has fallen in first
				return math.Inf(1), link
			}
			return next, link
		} else if t = next; !(t > early && t < late) {
			t = (early + late) / 2
		}
	}
	if sign > 0 && math.IsInf(late, 1) {
		t = late
	}
	return t, link
}
