package spacetime

import (
	"math"
	"math/rand/v2"
	"testing"
)

var testHole = &Hole{Centre: V(1, 2, 3), Radius: 2}

// fromHole is a place that is given in the hole's radii, from its centre.
func fromHole(x, y float64) Vec3 { return testHole.Centre.Plus(testHole.Radius, V(x, y, 0)) }

// From rest at R, with rₛ = 1: r = R cos²(η/2) and τ = R^(3/2)(η + sin η)/2 (Misner, Thorne and Wheeler, §25.5).
func TestAFallFromRestIsACycloid(t *testing.T) {
	const start = 6.0
	w := testHole.Geodesic(State{Event: Vec4{S: fromHole(start, 0)}, U: AtRest})
	for _, now := range []float64{-20, 5, 30, 60} {
		state := w.At(now)
		r := 1 + testHole.Height(state.Event.S)
		eta := math.Copysign(2*math.Acos(math.Sqrt(r/start)), now)
		near(t, "the clock", state.Tau/testHole.Radius, math.Pow(start, 1.5)*(eta+math.Sin(eta))/2, 1e-10)
	}
	if p, _ := w.Piece(0); p.Swallowed(60) || !p.Swallowed(1000) {
		t.Error("it must come to the horizon, and not too soon")
	}
}

// At r, a hovering observer measures the speed 1/√(2(r - 1)). The period is Kepler's, and the clock's rate √(1 - 3/2r).
func TestACircularOrbitHeldOrFree(t *testing.T) {
	const r = 5.0
	speed := 1 / math.Sqrt(2*(r-1))
	quarter := math.Pi / 2 * math.Sqrt(2*r*r*r) * testHole.Radius
	for name, w := range map[string]*Worldline{
		"free": testHole.Geodesic(State{Event: Vec4{S: fromHole(r, 0)}, U: Moving(V(0, speed, 0))}),
		"held": testHole.Orbit(fromHole(r, 0), V(0, 0, 1), speed),
	} {
		state := w.At(quarter)
		nearVec4(t, name+": its event", state.Event, Vec4{T: quarter, S: fromHole(0, r)}, 1e-10)
		nearVec4(t, name+": its velocity", state.U, Moving(V(-speed, 0, 0)), 1e-10)
		near(t, name+": its clock", state.Tau, quarter*math.Sqrt(1-1.5/r), 1e-10)
	}
}

// LightPath finds by quadrature the light that integrating its geodesic then follows.
func TestALightPathIsAGeodesicOfItsOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 60 {
		place := func() Vec3 {
			height := 0.1 * math.Pow(200, random.Float64()) // from below the photon sphere to far above it
			return testHole.Centre.Plus((1+height)*testHole.Radius, randomDirection(random))
		}
		from, to := place(), place()
		order := i % 3
		path := testHole.LightPath(from, to, order, false)
		if int(path.Sweep/math.Pi) != order {
			t.Errorf("a path of order %d sweeps %v", order, path.Sweep)
		}

		end := testHole.Geodesic(State{Event: Vec4{S: from}, U: Null(path.Leaving)}).At(path.Delay)
		nearVec4(t, "where it arrives", end.Event, Vec4{T: path.Delay, S: to}, 1e-5)
		nearVec4(t, "its direction there", Null(end.U.Beta()), Null(path.Arriving), 1e-5)
		near(t, "a rough delay", testHole.LightPath(from, to, order, true).Delay, path.Delay, 1e-3*path.Delay)
	}
}

// Light takes Δr + rₛ ln(h₂/h₁) to climb, and is reddened by the ratio of the lapses.
func TestLightBetweenTwoWhoHover(t *testing.T) {
	low := testHole.Orbit(fromHole(2, 0), Vec3{}, 0)
	high := testHole.Orbit(fromHole(4, 0), Vec3{}, 0)
	delay := (2 + math.Log(3)) * testHole.Radius
	start := low.At(0)

	near(t, "its arrival", high.LightArrives(start.Event), delay, rounding)
	near(t, "its departure", low.Seen(high.At(delay).Event).Event.T, 0, rounding)
	early, late := high.At(delay-1e-6).Event, high.At(delay+1e-6).Event
	if testHole.Reaches(start.Event, early) || !testHole.Reaches(start.Event, late) {
		t.Error("Reaches disagrees")
	}
	_, arriving := testHole.WaveVectors(start, high.At(delay))
	near(t, "its frequency", arriving.T, math.Sqrt(0.5/0.75), rounding)
}

func TestRaysInsideTheShadowFallInAndOthersEscape(t *testing.T) {
	escapes := func(height, angle float64) bool {
		constants, ray := StartRay(height, angle)
		for ray.Height > 1e-3 {
			if _, out := constants.EscapeAngle(ray); out {
				return true
			}
			ray = constants.Step(ray, 0.1*(1+ray.Height))
		}
		return false
	}
	near(t, "the shadow on the photon sphere", ShadowAngle(0.5), math.Pi/2, rounding)
	for _, height := range []float64{0.1, 2, 30} {
		if edge := ShadowAngle(height); escapes(height, edge*0.999) || !escapes(height, edge*1.001) {
			t.Errorf("at the height %v, the shadow does not end at %v", height, edge)
		}
	}
}
