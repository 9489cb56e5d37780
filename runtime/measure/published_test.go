package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

// The sources of these figures are in docs/physics.md.

// Bailey et al. measured 64.419 ± 0.058 µs at γ = 29.33, on a circle of 7 m; at rest a muon lives 2.19703 µs.
func TestMuonsInAStorageRing(t *testing.T) {
	o := runLevel(t, "c: 299792458\nduration: 100 µs",
		"id: muon, kind: clock, size: 1 mm, position: [7, 0, 0], at: [2.19703 µs], "+
			`orbit: {speed: "= c * sqrt(1 - 29.33^-2)"}`)
	worldtest.Near(t, "lifetime", o.onlyEvent(sim.Fire, "muon").T, 64.419e-6, 0.058/64.419)
}

// Frisch and Smith counted 563 ± 10 an hour on Mount Washington, and 408 ± 9 at the sea.
func TestMuonsReachTheGround(t *testing.T) {
	const (
		muons    = 20000
		height   = 1907.0 // metres
		beta     = 0.9952
		meanLife = 2.19703e-6 // seconds
	)
	shareArriving := func(seed int) float64 {
		o := runLevel(t, fmt.Sprintf("c: 299792458\nduration: 1 ms\nseed: %d", seed),
			"id: ground, kind: receiver, size: 2, position: [0, -1, 0]",
			fmt.Sprintf("id: sky, kind: sender, position: [0, %v, 0], direction: [0, -1, 0], speed: %vc, "+
				"every: 1 ns, count: %d, mean_life: %v", height, beta, muons, meanLife))
		return float64(len(o.events(sim.Absorb, "ground"))) / muons
	}

	got := shareArriving(1)
	want := math.Exp(-height / (beta * realC * gamma(beta) * meanLife))
	samplingError := math.Sqrt((1 - want) / (want * muons))
	experimentalError := math.Hypot(10.0/563, 9.0/408)
	worldtest.Near(t, "the share that arrives", got, want, 4*samplingError)
	worldtest.Near(t, "against the experiment", got, 408.0/563, 2*experimentalError)

	if again := shareArriving(1); again != got {
		t.Errorf("seed 1 gives %v, and then %v", got, again)
	}
	if shareArriving(2) == got {
		t.Errorf("seeds 1 and 2 both give %v", got)
	}
}

// The table is the Physics FAQ's.
func TestTheOneGRocket(t *testing.T) {
	const (
		year         = 365.25 * 86400
		lightYear    = realC * year
		acceleration = 1.03 // light-years per year²
	)
	for _, row := range []struct{ yearsOnBoard, yearsOnEarth, lightYears, gamma float64 }{
		{1, 1.19, 0.56, 1.58},
		{2, 3.75, 2.90, 3.99},
		{5, 83.7, 82.7, 86.2},
		{8, 1840, 1839, 1895},
		{12, 113243, 113242, 116641},
	} {
		onBoard := fmt.Sprint(row.yearsOnBoard, " years")
		o := runLevel(t, "c: 299792458\nduration: 200000 years",
			fmt.Sprintf("id: ship, kind: clock, at: [%s], legs: [{proper_duration: %s, acceleration: [%v, 0, 0]}]",
				onBoard, onBoard, acceleration*lightYear/year/year))

		arrival := o.onlyEvent(sim.Fire, "ship")
		worldtest.Near(t, "years on Earth", arrival.T/year, row.yearsOnEarth, 0.005)
		o.near("and exactly", arrival.T/year, math.Sinh(acceleration*row.yearsOnBoard)/acceleration)
		worldtest.Near(t, "light-years", arrival.Position[0]/lightYear, row.lightYears, 0.005)
		worldtest.Near(t, "γ", o.frame("ship@"+onBoard).T, row.gamma, 0.005)
	}
}

func TestIvesAndStilwell(t *testing.T) {
	const hBeta = 486.1 // nm
	seenAlongAndAgainst := func(beta float64) (blue, red float64) {
		o := runLevel(t, "c: 299792458\nduration: 1 µs",
			fmt.Sprintf("id: ion, kind: emitter, size: 1 mm, wavelength: %v, at: [0], velocity: [%vc, 0, 0]",
				hBeta, beta),
			"id: ahead, kind: detector, position: [2, 0, 0]",
			"id: behind, kind: detector, position: [-2, 0, 0]")
		return o.onlyEvent(sim.Detect, "ahead").Wavelength, o.onlyEvent(sim.Detect, "behind").Wavelength
	}

	// Hβ from canal rays: the pair's centre moves by λβ²/2.
	blue, red := seenAlongAndAgainst(0.005)
	worldtest.Near(t, "shift of the centre", (blue+red)/2-hBeta, hBeta*0.005*0.005/2, 1e-4)

	// Botermann et al. found the product of the two unchanged, to 2.3e-9, at 0.338c.
	blue, red = seenAlongAndAgainst(0.338)
	worldtest.Near(t, "product", math.Sqrt(blue*red), hBeta, 2.3e-9)
}
