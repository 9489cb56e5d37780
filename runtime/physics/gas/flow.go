package gas

import "math"

// A Flow is, if Core is set, Kamchatnov's steady solution of Euler's equations, whose streamlines are the Hopf
// fibration. It is in units of its own. Its formulas use a length a, and s = a² + x² + y² + z².
type Flow struct {
	A, B float64 // scale the velocity, and the density
	Core float64 // a; or 0 to take for a each point's distance to the unit circle in the x-y plane
}

// scales gives a and s at a point.
func (f Flow) scales(p Vec3) (a, s float64) {
	a = f.Core
	if a == 0 {
		outwards := math.Sqrt(p.X*p.X+p.Y*p.Y) - 1
		a = math.Sqrt(outwards*outwards + p.Z*p.Z)
	}
	return a, a*a + p.Dot(p)
}

func (f Flow) velocity(p Vec3) Vec3 {
	a, s := f.scales(p)
	direction := Vec3{
		X: 2 * (p.X*p.Z - a*p.Y),
		Y: 2 * (a*p.X + p.Y*p.Z),
		Z: a*a - p.X*p.X - p.Y*p.Y + p.Z*p.Z,
	}
	return direction.Scale(f.A / (s * s))
}

func (f Flow) pressureAndDensity(p Vec3) (pressure, density float64) {
	_, s := f.scales(p)
	return -f.A * f.A * f.B / (s * s * s), 3 * f.B / s
}

// advect is where the flow takes a point in some time, by the classical Runge-Kutta method.
func (f Flow) advect(p Vec3, t float64) Vec3 {
	const steps = 5 // where the flow is fast their error is part of the nebula's look, so more would change it

	h := t / steps
	for range steps {
		k1 := f.velocity(p)
		k2 := f.velocity(p.Plus(h/2, k1))
		k3 := f.velocity(p.Plus(h/2, k2))
		k4 := f.velocity(p.Plus(h, k3))
		p = p.Plus(h/6, k1.Plus(2, k2).Plus(2, k3).Add(k4))
	}
	return p
}
