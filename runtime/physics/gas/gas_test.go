package gas

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func randomPoint(random *rand.Rand) Vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
}

// With a constant a the flow is steady and has no sources of mass, and the pressure turns it: ρ(v·∇)v = -∇p.
func TestTheExactFlowSolvesEulersEquations(t *testing.T) {
	const h = 1e-5
	flow := Flow{A: -100, B: 0.5, Core: 1.3}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		p := randomPoint(random)
		var pressureGradient Vec3
		outflow := 0.0
		for i := range 3 {
			axis := spacetime.Axis(i)
			ahead, behind := p.Plus(h, axis), p.Plus(-h, axis)
			pressureAhead, densityAhead := flow.pressureAndDensity(ahead)
			pressureBehind, densityBehind := flow.pressureAndDensity(behind)
			pressureGradient = pressureGradient.Plus((pressureAhead-pressureBehind)/(2*h), axis)
			fluxChange := flow.velocity(ahead).Scale(densityAhead).Plus(-densityBehind, flow.velocity(behind))
			outflow += fluxChange.Dot(axis) / (2 * h)
		}

		v := flow.velocity(p)
		_, density := flow.pressureAndDensity(p)
		velocityChange := flow.velocity(p.Plus(h, v.Unit())).Sub(flow.velocity(p.Plus(-h, v.Unit())))
		turning := velocityChange.Scale(density * v.Len() / (2 * h))
		unbalanced := turning.Add(pressureGradient).Len() > 1e-6*pressureGradient.Len()
		if unbalanced || math.Abs(outflow) > 1e-6*density*v.Len() {
			t.Fatalf("at %v the flow turns by %v against %v, and loses %v", p, turning, pressureGradient, outflow)
		}
	}
}

// On the circle of radius a, the gas goes round at A/2a².
func TestASlowFlowCarriesAPointRoundItsCircle(t *testing.T) {
	got := Flow{A: 0.8, Core: 1}.advect(Vec3{X: 1}, 1.25)
	if got.Sub(spacetime.V(math.Cos(0.5), math.Sin(0.5), 0)).Len() > 1e-5 {
		t.Errorf("it comes to %v", got)
	}
}

func TestTheGlowLoopsWithNoJump(t *testing.T) {
	flow := Flow{A: -3, B: 0.5}
	random := rand.New(rand.NewPCG(1, 3))
	for range 50 {
		p := randomPoint(random).Scale(0.7)
		for _, times := range []struct{ first, second float64 }{{1 - 1e-9, 1 + 1e-9}, {-1e-9, 1e-9}, {0.37, 1.37}} {
			nm0, radiance0 := flow.Glow(p, times.first)
			nm1, radiance1 := flow.Glow(p, times.second)
			if math.Abs(nm1-nm0) > 1e-3 || math.Abs(radiance1-radiance0) > 1e-6 {
				t.Fatalf("at %v it goes from %v, %v to %v, %v", times, nm0, radiance0, nm1, radiance1)
			}
		}
	}
}

// The gas is cold at the inner edge, and hottest at 49/36 of that radius.
func TestADiscsTemperature(t *testing.T) {
	disc := Disc{Inner: 3, Hottest: 5000}
	const peak = 3 * 49.0 / 36
	at := func(r float64) float64 { return disc.Temperature(r, 1, 2) }
	if at(3) != 0 || math.Abs(at(peak)-5000) > 1e-9 || at(0.99*peak) >= 5000 || at(1.01*peak) >= 5000 {
		t.Errorf("it is %v at the edge, and %v at the peak", at(3), at(peak))
	}
}

// At the last stable orbit, r = 3, a hovering observer sees the gas pass at c/2. Light that leaves along its motion has
// the angular momentum r/√(1 - 1/r), and is shifted by √3 and by that observer's lapse.
func TestTheShiftOfLightFromTheLastStableOrbit(t *testing.T) {
	lapse := math.Sqrt(2.0 / 3)
	want := 1 / (lapse * math.Sqrt(3))
	if got := EmittedFrequency(3, 3/lapse); math.Abs(got-want) > 1e-14 {
		t.Errorf("got %v, want %v", got, want)
	}
}
