package gas

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func somewhere(random *rand.Rand) Vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
}

// With a constant a the flow is steady and has no sources of mass, and the pressure turns it: ρ(v·∇)v = -∇p.
func TestTheExactFlowSolvesEulersEquations(t *testing.T) {
	const h = 1e-5
	f, random := Flow{A: -100, B: 0.5, Core: 1.3}, rand.New(rand.NewPCG(1, 2))
	for range 50 {
		p := somewhere(random)
		v, outflow := f.Velocity(p), 0.0
		var gradient Vec3
		for i := range 3 {
			axis := spacetime.Axis(i)
			p1, rho1 := f.State(p.Plus(h, axis))
			p0, rho0 := f.State(p.Plus(-h, axis))
			gradient, outflow = gradient.Plus((p1-p0)/(2*h), axis), outflow+f.Velocity(p.Plus(h, axis)).Scale(rho1).Plus(-rho0, f.Velocity(p.Plus(-h, axis))).Dot(axis)/(2*h)
		}
		_, density := f.State(p)
		turning := f.Velocity(p.Plus(h, v.Unit())).Sub(f.Velocity(p.Plus(-h, v.Unit()))).Scale(density * v.Len() / (2 * h))
		if turning.Add(gradient).Len() > 1e-6*gradient.Len() || math.Abs(outflow) > 1e-6*density*v.Len() {
			t.Fatalf("at %v the flow turns by %v against %v, and loses %v", p, turning, gradient, outflow)
		}
	}
}

// On the circle of radius a, the gas goes round at A/2a².
func TestASlowFlowCarriesAPointRoundItsCircle(t *testing.T) {
	if got := (Flow{A: 0.8, Core: 1}).Carried(Vec3{X: 1}, 1.25); got.Sub(spacetime.V(math.Cos(0.5), math.Sin(0.5), 0)).Len() > 1e-5 {
		t.Errorf("it comes to %v", got)
	}
}

func TestTheGlowLoopsWithNoJump(t *testing.T) {
	f, random := Flow{A: -3, B: 0.5}, rand.New(rand.NewPCG(1, 3))
	for range 50 {
		p := somewhere(random).Scale(0.7)
		for _, times := range [][2]float64{{1 - 1e-9, 1 + 1e-9}, {-1e-9, 1e-9}, {0.37, 1.37}} {
			nm0, light0 := f.Glow(p, times[0])
			if nm1, light1 := f.Glow(p, times[1]); math.Abs(nm1-nm0) > 1e-3 || math.Abs(light1-light0) > 1e-6 {
				t.Fatalf("at %v it goes from %v, %v to %v, %v", times, nm0, light0, nm1, light1)
			}
		}
	}
}
