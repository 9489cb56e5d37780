package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

// The sources of these figures are in docs/physics.md.

func TestMuonsInAStorageRing(t *testing.T) {
	// Bailey et al. measured 64.419 ± 0.058 µs at γ = 29.33, on a circle of 7 m; at rest a muon lives 2.19703 µs.
	o := run(t, "c: 299792458\nduration: 100 µs\n"+list(`id: muon, kind: clock, size: 1 mm, position: [7, 0, 0], orbit: {speed: "= c * sqrt(1 - 29.33^-2)"}, at: [2.19703 µs]`))
	worldtest.Near(t, "lifetime", o.one(sim.Fire, "muon").T, 64.419e-6, 0.058/64.419)
}

func TestMuonsReachTheGround(t *testing.T) {
	const muons, height, beta, life = 20000, 1907.0, 0.9952, 2.19703e-6
	level := func(seed int) string {
		return fmt.Sprintf("c: 299792458\nduration: 1 ms\nseed: %d\n", seed) + list("id: ground, kind: receiver, size: 2, position: [0, -1, 0]",
			fmt.Sprintf("id: sky, kind: sender, position: [0, %v, 0], direction: [0, -1, 0], speed: %vc, every: 1 ns, count: %d, mean_life: %v", height, beta, muons, life))
	}
	share := math.Exp(-height / (beta * realC * gamma(beta) * life))
	arrived := func(seed int) float64 { return float64(len(run(t, level(seed)).all(sim.Absorb, "ground"))) }
	first := arrived(1)
	worldtest.Near(t, "the share that arrives", first/muons, share, 4*math.Sqrt((1-share)/(share*muons)))
	// Frisch and Smith counted 563 ± 10 an hour on Mount Washington, and 408 ± 9 at the sea.
	worldtest.Near(t, "against the experiment", first/muons, 408.0/563, 2*math.Hypot(10.0/563, 9.0/408))
	if again, other := arrived(1), arrived(2); again != first || other == first {
		t.Errorf("seed 1 gives %v and then %v, and seed 2 gives %v", first, again, other)
	}
}

func TestTheOneGRocket(t *testing.T) {
	// The Physics FAQ's table, for a = 1.03 ly/yr²: years on board, years on Earth, light-years, γ.
	const year, lightYear = 365.25 * 86400, realC * 365.25 * 86400
	for _, row := range [][4]float64{{1, 1.19, 0.56, 1.58}, {2, 3.75, 2.90, 3.99}, {5, 83.7, 82.7, 86.2}, {8, 1840, 1839, 1895}, {12, 113243, 113242, 116641}} {
		o := run(t, "c: 299792458\nduration: 200000 years\n"+list(fmt.Sprintf(
			"id: ship, kind: clock, at: [%v years], legs: [{proper_duration: %[1]v years, acceleration: [%v, 0, 0]}]", row[0], 1.03*lightYear/year/year)))
		e := o.one(sim.Fire, "ship")
		worldtest.Near(t, "years on Earth", e.T/year, row[1], 0.005)
		worldtest.Near(t, "light-years", e.Position[0]/lightYear, row[2], 0.005)
		o.near("and exactly", e.T/year, math.Sinh(1.03*row[0])/1.03)
		worldtest.Near(t, "γ", o.frame(fmt.Sprint("ship@", row[0], " years")).T, row[3], 0.005)
	}
}

func TestIvesAndStilwell(t *testing.T) {
	pair := func(beta float64) (blue, red float64) {
		o := run(t, "c: 299792458\nduration: 1 µs\n"+list(fmt.Sprintf("id: ion, kind: emitter, size: 1 mm, wavelength: 486.1, at: [0], velocity: [%vc, 0, 0]", beta),
			"id: ahead, kind: detector, position: [2, 0, 0]", "id: behind, kind: detector, position: [-2, 0, 0]"))
		return o.one(sim.Detect, "ahead").Wavelength, o.one(sim.Detect, "behind").Wavelength
	}
	// Hβ from canal rays, seen along and against the beam: the pair's centre moves by λβ²/2.
	blue, red := pair(0.005)
	worldtest.Near(t, "shift of the centre", (blue+red)/2-486.1, 486.1*0.005*0.005/2, 1e-4)
	// Botermann et al. found the product of the two unchanged, to 2.3e-9, at 0.338c.
	blue, red = pair(0.338)
	worldtest.Near(t, "product", math.Sqrt(blue*red), 486.1, 2.3e-9)
}
