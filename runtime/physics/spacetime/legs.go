package spacetime

import "math"

// hyperbola is motion at a constant proper acceleration.
type hyperbola struct {
	start State
	along Vec4    // the acceleration's direction at the start: a unit spacelike vector
	alpha float64 // 1/m
}

// Accelerating is the piece that holds a proper acceleration, given in the rest frame of s, from s on.
func Accelerating(s State, proper Vec3) Piece {
	p := Straight(s)
	if alpha := proper.Len(); alpha > 0 {
		p.Curve = &hyperbola{s, s.U.WorldFromRest(Vec4{S: proper.Unit()}), alpha}
	}
	return p
}

// after is the state a span of proper time after the start.
func (h *hyperbola) after(tau float64) State {
	eta := h.alpha * tau
	sinh, half := math.Sinh(eta), math.Sinh(eta/2)
	coshLessOne := 2 * half * half
	return State{
		h.start.Event.Plus(sinh/h.alpha, h.start.U).Plus(coshLessOne/h.alpha, h.along),
		h.start.U.Scale(1+coshLessOne).Plus(sinh, h.along),
		h.start.Tau + tau,
	}
}

// elapsed is the proper time from the start to world time t.
func (h *hyperbola) elapsed(t float64) float64 {
	// With x = α·Δt and z = exp(η) - 1: (U⁰ + A⁰)z² + 2(U⁰ - x)z - 2x = 0. Going back mirrors A⁰.
	x, u, a, sign := h.alpha*(t-h.start.Event.T), h.start.U.T, h.along.T, 1.0
	if x < 0 {
		x, a, sign = -x, -a, -1
	}
	root := math.Hypot(u-x, math.Sqrt(2*x*(u+a)))
	z := 2 * x / (u - x + root)
	if x > u {
		z = (x - u + root) / (u + a)
	}
	return sign * math.Log1p(z) / h.alpha
}

func (h *hyperbola) Motion(t float64) (Vec3, Vec4) {
	s := h.after(h.elapsed(t))
	return s.Event.S, s.U
}

func (h *hyperbola) Tau(t float64) float64 { return h.start.Tau + h.elapsed(t) }

func (h *hyperbola) Push(t float64) Vec3 {
	eta := h.alpha * h.elapsed(t)
	return h.start.U.S.Scale(h.alpha*math.Sinh(eta)).Plus(h.alpha*math.Cosh(eta), h.along.S)
}

func (h *hyperbola) Stride(t float64) float64 {
	_, u := h.Motion(t)
	return 0.4 * u.T / h.alpha
}

// A Leg is one stage of a journey.
type Leg struct {
	Kind   LegKind
	Span   float64 // world time for Cruise, proper time for Burn
	Vector Vec3    // β for Cruise, proper acceleration for Burn
}

// LegKind says what a Leg does.
type LegKind uint8

const (
	Cruise LegKind = iota // jump to a velocity, and keep it
	Burn                  // hold a proper acceleration
	Wait                  // coast until Resume
)

// MaxRapidity is where a Burn is taken to last for ever: beyond it γ² overflows.
const MaxRapidity = 300

// A Journey is a list of legs, begun at time 0 from rest.
type Journey struct {
	Legs []Leg
	Loop bool // start again after the last
}

// From is the journey's worldline from a place.
func (j Journey) From(position Vec3) *Worldline {
	rest := Straight(State{Event: Vec4{S: position}, U: AtRest})
	rest.cursor.leg = -1
	return newWorldline(rest, j.next)
}

func (j Journey) leg(i int) (Leg, bool) {
	if len(j.Legs) == 0 || (i >= len(j.Legs) && !j.Loop) {
		return Leg{}, false
	}
	return j.Legs[i%len(j.Legs)], true
}

func (j Journey) next(last *Piece) (Piece, bool) {
	end := last.Origin
	if last.cursor.leg >= 0 {
		leg, ok := j.leg(last.cursor.leg)
		switch h, curved := last.Curve.(*hyperbola); {
		case !ok || leg.Kind == Wait || math.IsInf(leg.Span, 1):
			return Piece{}, false
		case curved && h.alpha*leg.Span+math.Acosh(h.start.U.T) > MaxRapidity:
			return Piece{}, false
		case curved:
			end = h.after(leg.Span)
		case leg.Kind == Burn:
			end = end.Coast(end.Event.T + leg.Span*end.U.T)
		default:
			end = end.Coast(end.Event.T + leg.Span)
		}
	}
	return j.begin(last.cursor.leg+1, end), true
}

func (j Journey) begin(i int, s State) Piece {
	p := Straight(s)
	if leg, ok := j.leg(i); ok && leg.Kind == Cruise {
		p.Origin.U = Moving(leg.Vector)
	} else if ok && leg.Kind == Burn {
		p = Accelerating(s, leg.Vector)
	}
	p.cursor.leg = i
	return p
}

// Resume starts the next leg at time t, if the journey's worldline w is then on a Wait leg.
func (j Journey) Resume(w *Worldline, t float64) bool {
	p, _ := w.PieceAt(t)
	if p.cursor.leg < 0 {
		return false
	}
	if leg, ok := j.leg(p.cursor.leg); !ok || leg.Kind != Wait {
		return false
	}
	w.divert(j.begin(p.cursor.leg+1, p.At(t)), j.next)
	return true
}
