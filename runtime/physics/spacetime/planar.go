package spacetime

import "math"

// A free path round a hole lies in a plane. In this file lengths and times are in the hole's radii, so r = 1 + height.

// A PlanarState is a point of a free path, in its plane.
type PlanarState struct {
	Height float64
	Radial float64 // dr/dτ; for light of Energy 1, the cosine to the upward direction
	Phi    float64 // the angle round the hole
	Tau    float64 // proper time; for light, an affine parameter
}

// plus is a + k·b.
func (a PlanarState) plus(k float64, b PlanarState) PlanarState {
	return PlanarState{
		Height: a.Height + k*b.Height,
		Radial: a.Radial + k*b.Radial,
		Phi:    a.Phi + k*b.Phi,
		Tau:    a.Tau + k*b.Tau,
	}
}

// MotionConstants are what a free path keeps. Its Mass is 1, or 0 for light.
type MotionConstants struct{ Mass, Energy, AngularMomentum float64 }

// isBound tells whether the path has too little energy to escape.
func (c MotionConstants) isBound() bool { return c.Energy < c.Mass }

// rate is the change of a state in each unit of world time, in which nothing is singular at the horizon. With u = 1/r:
// dτ/dt = (1 - u)/E, dφ/dτ = Lu², and d²r/dτ² = L²u³(1 - 3u/2) - mu²/2 (Misner, Thorne and Wheeler, chapter 25).
func (c MotionConstants) rate(s PlanarState) PlanarState {
	u := 1 / (1 + s.Height)
	tauRate := s.Height * u / c.Energy
	phiPerTau := c.AngularMomentum * u * u
	radialPerTau := c.AngularMomentum*phiPerTau*u*(1-1.5*u) - 0.5*c.Mass*u*u
	return PlanarState{
		Height: tauRate * s.Radial,
		Radial: tauRate * radialPerTau,
		Phi:    tauRate * phiPerTau,
		Tau:    tauRate,
	}
}

// Step advances by a span of world time, by the classical Runge-Kutta method. With steps a tenth of r long, it is good
// to a millionth of a radian over a whole ray.
func (c MotionConstants) Step(s PlanarState, dt float64) PlanarState {
	k1 := c.rate(s)
	k2 := c.rate(s.plus(dt/2, k1))
	k3 := c.rate(s.plus(dt/2, k2))
	k4 := c.rate(s.plus(dt, k3))
	return s.plus(dt/6, k1.plus(2, k2).plus(2, k3).plus(1, k4))
}

// ExactStep is good to rounding over an exactStepSize. It takes the midpoint rule with 2, 4, 6, … substeps, and
// extrapolates to none of any length by Neville's scheme (Gragg, 1965; Bulirsch and Stoer, 1966).
func (c MotionConstants) ExactStep(s PlanarState, dt float64) PlanarState {
	const rows = 5 // which makes it of the tenth order

	var changes [rows]PlanarState // from s, so that small steps lose no digits
	startRate := c.rate(s)
	for row := range changes {
		substeps := 2 * (row + 1)
		h := dt / float64(substeps)
		var previous PlanarState
		change := previous.plus(h, startRate)
		for range substeps - 1 {
			next := previous.plus(2*h, c.rate(s.plus(1, change)))
			previous, change = change, next
		}

		changes[row] = change
		for k := row; k > 0; k-- {
			ratio := float64(row+1) / float64(k)
			difference := changes[k].plus(-1, changes[k-1])
			changes[k-1] = changes[k].plus(1/(ratio*ratio-1), difference)
		}
	}
	return s.plus(1, changes[0])
}

// exactStepSize is the world time in which a path goes a share of r, at no less than the speed of a circular orbit.
func (c MotionConstants) exactStepSize(s PlanarState) float64 {
	const shareOfRadius = 0.12 // longer steps are quicker, but the error of each grows as their eleventh power

	r := 1 + s.Height
	speed := math.Hypot(s.Radial, lapseAt(s.Height)*c.AngularMomentum/r) / c.Energy
	return shareOfRadius * r / max(speed, math.Sqrt(0.5/r))
}

// StartRay starts light of Energy 1 at a height, at an angle from straight down that a hovering observer measures.
func StartRay(height, angle float64) (MotionConstants, PlanarState) {
	sin, cos := math.Sincos(angle)
	impactParameter := (1 + height) * sin / lapseAt(height)
	return MotionConstants{Energy: 1, AngularMomentum: impactParameter}, PlanarState{Height: height, Radial: -cos}
}

// EscapeAngle is the Phi at which light ends up, once it is so far on its way out that a series gives the rest: that
// of a straight line, less the first term in 1/r.
func (c MotionConstants) EscapeAngle(s PlanarState) (float64, bool) {
	// Nearer in, or more slanted, the series' next terms would show.
	const (
		minRadius = 12
		maxSine   = 1.0 / 5
	)

	r := 1 + s.Height
	sin := c.AngularMomentum / r
	if s.Radial <= 0 || r < minRadius || sin > maxSine {
		return 0, false
	}
	return s.Phi + math.Asin(sin) - sin*sin*sin/(8*r), true
}

// criticalImpact is the impact parameter of light that ends up circling on the photon sphere.
var criticalImpact = math.Sqrt(27) / 2

// photonSphereHeight is where light can circle the hole.
const photonSphereHeight = 0.5

// ShadowAngle is the half-angle α of the hole's shadow, for an observer who hovers at a height:
// sin α = (3√3/2)√(1 - 1/r)/r (Synge, 1966). Below the photon sphere it is more than a right angle.
func ShadowAngle(height float64) float64 {
	r := 1 + height
	return math.Atan2(criticalImpact*lapseAt(height), (r-(1+photonSphereHeight))*math.Sqrt((r+3)/r))
}
