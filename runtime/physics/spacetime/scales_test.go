package spacetime

import (
	"fmt"
	"math"
	"testing"
)

const (
	astronomicalUnit = 1.495978707e11
	earthRadius      = 6.371e6
)

// millimetreHole is so small that an astronomical unit is 1.5e14 of its radii.
var millimetreHole = &Hole{Radius: 1e-3}

// Straight up, light takes Δr + rₛ ln((r₂ - rₛ)/(r₁ - rₛ)).
func TestRadialLightAtEveryScale(t *testing.T) {
	rs := millimetreHole.Radius
	for _, low := range []float64{2e-3, 1, earthRadius, astronomicalUnit} {
		for _, high := range []float64{low + 0.5, 2 * low, 2 * astronomicalUnit} {
			want := high - low + rs*math.Log((high-rs)/(low-rs))
			got := millimetreHole.LightPath(V(low, 0, 0), V(high, 0, 0), 0, false).Delay
			near(t, fmt.Sprint("the delay from ", low, " to ", high), got, want, 1e-12*want+1e-15*high)
		}
	}
}

// From right behind a far hole, light arrives at Einstein's angle √(rₛ/r), if both ends are at r.
func TestEinsteinsAngleAtEveryScale(t *testing.T) {
	for _, r := range []float64{1e3, earthRadius, astronomicalUnit} {
		angle := math.Sqrt(millimetreHole.Radius / r)
		path := millimetreHole.LightPath(V(-r, 0, 0), V(r, 0, 0), 0, false)
		got := path.Arriving.Across(V(1, 0, 0)).Len()
		near(t, fmt.Sprint("the angle from ", r), got, angle, 2*angle*angle+1e-13) // the next order, and rounding
	}
}

// Light that goes a whole turn further has the impact parameter 2.601402 rₛ between two far places (Darwin, 1959:
// b = b_c + 3.4823 M exp(-bending), with the bending 2π).
func TestLightThatLoopsTheHoleAtEveryScale(t *testing.T) {
	want := criticalImpact + 3.4823/2*math.Exp(-2*math.Pi)
	for _, height := range []float64{1e6, 1e10, 1e14} {
		arc := ArcBetween(height, height, 3*math.Pi, false)
		near(t, fmt.Sprint("the impact parameter from ", height), arc.Tangential[0]*height, want, 5e-5)
	}
}

// Pound and Rebka (1960): light that climbs 22.5 m from the Earth's surface is shifted by gh/c² = 2.46e-15.
func TestTheShiftUpATower(t *testing.T) {
	const (
		tower    = 22.5
		rounding = 1.2e-16 // of a float64 just below 1
	)
	earth := &Hole{Radius: 8.870056e-3}
	want := earth.Radius * tower / (2 * earthRadius * earthRadius)
	foot := State{Event: Vec4{S: V(earthRadius, 0, 0)}, U: AtRest}
	top := State{Event: Vec4{T: tower, S: V(earthRadius+tower, 0, 0)}, U: AtRest}

	_, arriving := earth.WaveVectors(foot, top)
	near(t, "a flash's shift", 1-arriving.T, want, rounding)

	pulse := earth.Geodesic(State{Event: foot.Event, U: Null(V(1, 0, 0))})
	near(t, "a pulse's shift", 1-pulse.At(tower).U.T, want, rounding)
}

// An observer an astronomical unit away sees a close orbit as it was 10¹² rounds ago.
func TestABoundOrbitIsIntegratedOnlyOnceRound(t *testing.T) {
	const mostKnots = 1000
	for _, r := range []float64{3.5, 5, 40, 1e9} {
		for _, overCircular := range []float64{1, 1 + 1e-15, 1 + 1e-12, 1.1} {
			speed := overCircular / math.Sqrt(2*(r-1))
			start := State{Event: Vec4{S: V(r*millimetreHole.Radius, 0, 0)}, U: Moving(V(0, speed, 0))}
			orbit := newGeodesic(millimetreHole, start)

			then := orbit.at(-astronomicalUnit * r)
			if knots := len(orbit.backwards.knots); knots > mostKnots {
				t.Errorf("at %v radii and %v of the circular speed there are %d knots", r, overCircular, knots)
			}
			if overCircular == 1 { // Kepler's third law
				want := -astronomicalUnit * r / millimetreHole.Radius / math.Sqrt(2*r*r*r)
				near(t, fmt.Sprint("the angle at ", r), then.Phi, want, -1e-11*want)
			}
		}
	}
}

func TestARepeatedOrbitIsTheOneThatPlainStepsFind(t *testing.T) {
	const (
		span  = 5000.0 // radii; some twelve rounds
		steps = 100_000
	)
	for _, sign := range []float64{1, -1} {
		orbit := newGeodesic(testHole, State{Event: Vec4{S: fromHole(10, 0)}, U: Moving(V(0.05, 0.25, 0))})
		want := orbit.at(0)
		for range steps {
			want = orbit.constants.Step(want, sign*span/steps)
		}

		got := orbit.at(sign * span * testHole.Radius)
		near(t, "its height", got.Height, want.Height, 1e-9)
		near(t, "its angle", got.Phi, want.Phi, 1e-9)
		near(t, "its clock", got.Tau, want.Tau, 1e-8)
	}
}
