package electro

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A gyration is the motion of a charge in a uniform field, of any E and B: dU/dτ = KU, where K is the field times q/m.
// K boosts at the rate a in one plane, and turns at the rate ω in another. With W = (K² + ω²)U₀,
//
//	U = U₀ cos ωτ + KU₀ sin(ωτ)/ω + W (cosh aτ − cos ωτ)/(a² + ω²) + KW (sinh(aτ)/a − sin(ωτ)/ω)/(a² + ω²).
//
// Written in Stumpff's functions, that holds where a or ω is 0, or both are, as for E = cB at right angles.
type gyration struct {
	start      spacetime.State
	k          Faraday
	a, omega   float64
	boostShare float64 // a²/(a² + ω²)
	ku, w, kw  Vec4
}

// gyrationFrom starts at a state, in a field that has been multiplied by q/m.
func gyrationFrom(start spacetime.State, k Faraday) gyration {
	g := gyration{start: start, k: k}

	// The field's invariants are a² − ω² and aω. The lesser rate comes from the product, so that no digits cancel.
	difference, product := k.E.Sub(k.B).Dot(k.E.Add(k.B)), math.Abs(k.E.Dot(k.B))
	if greater := math.Sqrt((math.Abs(difference) + math.Hypot(difference, 2*product)) / 2); greater > 0 {
		g.a, g.omega = greater, product/greater
		if difference < 0 {
			g.a, g.omega = g.omega, g.a
		}
		g.boostShare = g.a * g.a / (g.a*g.a + g.omega*g.omega)
	}
	g.ku, g.w, g.kw = g.terms(start.U)
	return g
}

// terms gives Kv, (K² + ω²)v and K times that. The last is a²Kv + (E·B)K*v, which is exactly 0 where it should be.
func (g *gyration) terms(v Vec4) (kv, w, kw Vec4) {
	kv = g.k.force(v)
	w = g.k.force(kv).Plus(g.omega*g.omega, v)
	return kv, w, kv.Scale(g.a*g.a).Plus(g.k.E.Dot(g.k.B), g.k.dual().force(v))
}

// stumpff gives c₀ to c₄, where cₙ(z) = Σ (−z)ʲ/(n + 2j)!. For z = x² they start with cos x and sin(x)/x.
func stumpff(z float64) (c [5]float64) {
	const terms = 9 // for |z| < 1 the next is lost in rounding

	x := math.Sqrt(math.Abs(z))
	switch {
	case z == 0:
		return [5]float64{1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24}
	case x < 1:
		for n := 2.0 * terms; n > 0; n -= 2 {
			c[3] = 1 - z/((n+2)*(n+3))*c[3]
			c[4] = 1 - z/((n+3)*(n+4))*c[4]
		}
		c[3], c[4] = c[3]/6, c[4]/24
		c[1], c[2] = 1-z*c[3], 0.5-z*c[4]
		c[0] = 1 - z*c[2]
		return c
	case z > 0:
		c[1], c[0] = math.Sincos(x)
	default:
		c[1], c[0] = math.Sinh(x), math.Cosh(x)
	}
	c[1] /= x
	c[2], c[3] = (1-c[0])/z, (1-c[1])/z
	c[4] = (0.5 - c[2]) / z
	return c
}

// after gives the displacement and the four-velocity, a span of proper time after the start.
func (g *gyration) after(tau float64) (moved, u Vec4) {
	turn := stumpff(g.omega * tau * g.omega * tau)
	boost := stumpff(-g.a * tau * g.a * tau)
	mixed := func(n int) float64 { return g.boostShare*boost[n] + (1-g.boostShare)*turn[n] }

	square := tau * tau
	u = g.start.U.Scale(turn[0]).Plus(tau*turn[1], g.ku).Plus(square*mixed(2), g.w).Plus(square*tau*mixed(3), g.kw)
	moved = g.start.U.Scale(turn[1]).Plus(tau*turn[2], g.ku).Plus(square*mixed(3), g.w).Plus(square*tau*mixed(4), g.kw)
	return moved.Scale(tau), spacetime.WithCelerity(u.S)
}

// elapsedBy is the proper time from the start to world time t.
func (g *gyration) elapsedBy(t float64) float64 {
	const (
		newtonSteps = 8
		lastStep    = 1e-9 // of the time in which γ changes; the error that is left is the square of that
	)

	span := t - g.start.Event.T
	guess := span / g.start.U.T
	if g.k.E.IsZero() || span == 0 {
		return guess
	}
	if g.a > 0 {
		guess = math.Asinh(g.a*guess) / g.a
	}

	tau := guess
	for range newtonSteps {
		moved, u := g.after(tau)
		step := (span - moved.T) / u.T
		tau += step
		if math.Abs(step) <= lastStep*min(1/g.k.E.Len(), math.Abs(tau)) {
			return tau
		}
	}
	laterBy := func(tau float64) float64 {
		moved, _ := g.after(tau)
		return moved.T - span
	}
	tau, _ = spacetime.RisingRootByStep(laterBy, guess, min(math.Abs(guess), 1/g.k.E.Len()))
	return tau
}

func (g *gyration) Motion(t float64) (Vec3, Vec4) {
	moved, u := g.after(g.elapsedBy(t))
	return g.start.Event.S.Add(moved.S), u
}

func (g *gyration) Tau(t float64) float64 { return g.start.Tau + g.elapsedBy(t) }

func (g *gyration) CelerityRate(t float64) Vec3 { return g.k.force(g.uAt(t)).S }

func (g *gyration) uAt(t float64) Vec4 {
	_, u := g.after(g.elapsedBy(t))
	return u
}

// quickestRate bounds how fast the field turns or boosts anything, for each metre of proper time.
func (g *gyration) quickestRate() float64 { return g.k.E.Len() + g.k.B.Len() }

func (g *gyration) MaxStep(t float64) float64 {
	const radiansPerStep = 0.5 // as on an orbit

	gamma := g.start.U.T
	if !g.k.E.IsZero() {
		gamma = g.uAt(t).T
	}
	return radiansPerStep * gamma / g.quickestRate()
}

// isStraight tells whether there is no force, as at rest in a magnetic field.
func (g *gyration) isStraight() bool { return g.ku == Vec4{} }

// piece is the motion from the start on.
func (g *gyration) piece() spacetime.Piece {
	piece := spacetime.Piece{From: g.start.Event.T, Origin: g.start}
	if !g.isStraight() {
		piece.Curve = new(*g)
	}
	return piece
}
