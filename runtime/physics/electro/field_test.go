package electro

import (
	"math"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

const testC = 10 // m/s

func startAt(place, beta Vec3) spacetime.State {
	return spacetime.State{Event: Vec4{S: place}, U: spacetime.Moving(beta)}
}

func expectNear(t *testing.T, what string, got, want Vec3, tolerance float64) {
	t.Helper()
	if !(got.Sub(want).Len() <= tolerance*want.Len()) {
		t.Errorf("%s is %v, and not %v", what, got, want)
	}
}

// Heaviside: the field is γ times Coulomb's abeam, and 1/γ² times it ahead.
func TestASteadyChargesFieldIsFlattened(t *testing.T) {
	const gamma, coulomb = 1.25, CoulombConstant / 4 // of 1 C, at 2 m

	path := spacetime.Inertial(startAt(Vec3{}, Vec3{X: 0.6}))
	field := NewField(nil, []Source{{Charge: 1, Core: 0.1, Path: path}}, testC)

	abeam := field.At(Vec4{S: Vec3{Y: 2}}, spacetime.AtRest)
	expectNear(t, "E abeam", abeam.E, Vec3{Y: gamma * coulomb}, 1e-14)
	expectNear(t, "cB abeam", abeam.B, Vec3{Z: 0.6 * gamma * coulomb}, 1e-14)
	ahead := field.At(Vec4{S: Vec3{X: 2}}, spacetime.AtRest)
	expectNear(t, "E ahead", ahead.E, Vec3{X: coulomb / (gamma * gamma)}, 1e-14)
}

// A charge that enters a magnetic field squarely comes back out after half a circle of radius γmv/qB.
func TestAMagneticBoxTurnsAChargeBack(t *testing.T) {
	const (
		kg, charge, tesla = 2.0, 3.0, 4.0
		radius            = 1.25 * kg * 0.6 * testC / (charge * tesla)
	)

	box := Box{
		Centre: startAt(Vec3{X: 10}, Vec3{}),
		Axes:   spacetime.Unturned,
		Half:   spacetime.Diagonal(10),
		Rest:   Faraday{B: Vec3{Z: tesla * testC}},
	}
	mover := NewField([]Box{box}, nil, testC).NewMover(NoSource)
	path := mover.SetOff(startAt(Vec3{X: -1}, Vec3{X: 0.6}), charge, kg).Worldline()

	back := path.At((2 + math.Pi*radius) / 0.6)
	expectNear(t, "the place", back.Event.S, Vec3{X: -1, Y: -2 * radius}, 1e-12)
	expectNear(t, "the velocity", back.U.Beta(), Vec3{X: -0.6}, 1e-12)
}

// Round a fixed source, γmc² + kqQ/r and the angular momentum stay as they are.
func TestAnIntegratedChargeKeepsItsEnergyAndAngularMomentum(t *testing.T) {
	const kg, charge = 1.0, 5e-5

	source := Source{Charge: -charge, Core: 0.01, Path: spacetime.Inertial(startAt(Vec3{}, Vec3{}))}
	field := NewField(nil, []Source{source}, testC)
	field.Foresee(0)
	start := startAt(Vec3{X: 1}, Vec3{Y: 0.35})
	path := field.NewMover(NoSource).SetOff(start, charge, kg).Worldline()

	kept := func(at spacetime.State) Vec3 {
		potential := -CoulombConstant * charge * charge / (at.Event.S.Len() * kg * testC * testC)
		return Vec3{X: at.U.T + potential, Y: at.Event.S.Cross(at.U.S).Z}
	}
	end := path.At(100)
	expectNear(t, "what is kept", kept(end), kept(start), 1e-7)
	if end.Event.S.Len() > 2 {
		t.Errorf("it is not bound, but has gone to %v", end.Event.S)
	}
}
