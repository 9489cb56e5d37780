package spacetime

import "math"

// A hyperbola is motion at a constant proper acceleration α along the unit vector A. With η = ατ,
// X = X₀ + U₀ sinh(η)/α + A(cosh η - 1)/α.
type hyperbola struct {
	start State
	along Vec4    // A: the acceleration's direction at the start, a spacelike vector
	alpha float64 // 1/m
}

// accelerating is the piece that holds a proper acceleration, given in the rest frame of a state, from that state on.
func accelerating(start State, accelerationRest Vec3) Piece {
	p := Straight(start)
	if alpha := accelerationRest.Len(); alpha > 0 {
		along := start.U.WorldFromRest(Vec4{S: accelerationRest.Unit()})
		p.Curve = &hyperbola{start: start, along: along, alpha: alpha}
	}
	return p
}

// after is the state a span of proper time after the start.
func (h *hyperbola) after(tau float64) State {
	eta := h.alpha * tau
	sinh := math.Sinh(eta)
	sinhHalf := math.Sinh(eta / 2)
	coshLessOne := 2 * sinhHalf * sinhHalf // keeps its digits for a small η
	return State{
		Event: h.start.Event.Plus(sinh/h.alpha, h.start.U).Plus(coshLessOne/h.alpha, h.along),
		U:     h.start.U.Scale(1+coshLessOne).Plus(sinh, h.along),
		Tau:   h.start.Tau + tau,
	}
}

// elapsed is the proper time from the start to world time t.
func (h *hyperbola) elapsed(t float64) float64 {
	// With x = α·Δt, u = U⁰, a = A⁰ and z = exp(η) - 1: (u + a)z² + 2(u - x)z - 2x = 0.
	x := h.alpha * (t - h.start.Event.T)
	u := h.start.U.T
	a := h.along.T
	sign := 1.0
	if x < 0 { // going back in time is going forwards with A⁰ mirrored
		x = -x
		a = -a
		sign = -1
	}

	// Each form of the root cancels no digits on its own side.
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

func (h *hyperbola) CelerityRate(t float64) Vec3 {
	eta := h.alpha * h.elapsed(t)
	return h.start.U.S.Scale(h.alpha*math.Sinh(eta)).Plus(h.alpha*math.Cosh(eta), h.along.S)
}

func (h *hyperbola) MaxStep(t float64) float64 {
	const rapidityPerStep = 0.4 // it plays the part of an orbit's angle
	_, u := h.Motion(t)
	return rapidityPerStep * u.T / h.alpha
}
