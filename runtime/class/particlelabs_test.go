package class_test

import (
	"math"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/world/worldtest"
)

// This file has the measurements of the labs of the antiproton, the cyclotron and the wire.

// antiprotonThreshold finds by halving the least value of a slider at which a proton reacts.
func antiprotonThreshold(slider, protonID string) measurement {
	const halvings = 34 // for ten digits

	var found float64 // it is the same at every setting, and takes many runs
	return func(e experiment) float64 {
		if found > 0 {
			return found
		}
		param := e.world.Level.Param(slider)
		low, high := param.Min, param.Max
		for range halvings {
			middle := (low + high) / 2
			if runLab(e.t, "antiproton", levels.Settings{slider: middle}).read("[%s:react:count]", protonID) > 0 {
				high = middle
			} else {
				low = middle
			}
		}
		found = high
		return found
	}
}

func kineticEnergyOfProducts(e experiment) (sum float64) {
	for product := 1; product <= 4; product++ {
		sum += e.read("[target proton/%d:kinetic_energy] / GeV", product)
	}
	return sum
}

func invariantMassOfOwnBeam(e experiment) float64 {
	own := runLab(e.t, "antiproton", levels.Settings{"K": e.param("own")})
	energy := own.read("[beam proton:energy at 0] + [target proton:energy at 0]")
	return own.read("sqrt(%g^2 - ([beam proton:momentum at 0] * c)^2) / GeV", energy)
}

// Products leave at random, and one that met the floor would not be there for a student to find.
func TestTheAntiprotonsLastToTheEndOfTheRun(t *testing.T) {
	for _, set := range []levels.Settings{{"K": 5.65, "each": 0.94}, {"K": 7, "each": 1.04}, {"K": 8, "each": 1.1}} {
		run := runLab(t, "antiproton", set)
		charges := run.read("([target proton/4:charge] + [left proton/4:charge]) / eV")
		worldtest.Near(t, "their charges", charges, -2, 1e-12)
	}
}

const cyclotronRadius = "([line:fire:1:x] - [line:fire:2:x]) / 2"

func cyclotronsPeakEnergy(e experiment) (peak float64) {
	const samples = 50 // several in each half lap

	for i := range samples {
		seconds := e.world.Level.Duration * float64(i) / samples
		peak = max(peak, e.read("[proton:kinetic_energy at %.15f] / MeV", seconds))
	}
	return peak
}

// wireForce is that on 10 nC, in μN, of a field that is read as the probes pass each other.
func wireForce(field string) measurement {
	return func(e experiment) float64 { return 0.01 * e.read(field, e.read("3 / (beta * c)")) }
}

// spacingAboard is that of two neighbours in a row of the wire, at one instant of the moving probe's frame.
func spacingAboard(row string) measurement {
	return func(e experiment) float64 {
		const atTimeZero = "[%[1]s.%[2]d:x in moving probe at %.15[3]f]"
		// An event has t′ = 0 if ct = βx, where x = x₀ + vt.
		place := func(member int) float64 {
			seconds := e.read("beta * [%[1]s.%[2]d:x at 0] / (c - beta * [%[1]s.%[2]d:vx at 0])", row, member)
			return e.read(atTimeZero, row, member, seconds)
		}
		return place(32) - place(31)
	}
}

// deflectionByEndlessWire follows, as far as the post, a path whose curvature is qB/p = κ/r.
func deflectionByEndlessWire(e experiment) float64 {
	const start, run, step = 2, 6, 1e-4 // m

	kappa := e.read("10e-9 * 2 * 8.98755 * Q / (gamma(beta) * 1.5e-6 * c^2)")
	x, r, angle := 0.0, float64(start), 0.0
	for x < run {
		angle += step * kappa / r
		x += step * math.Cos(angle)
		r += step * math.Sin(angle)
	}
	return r - start
}

// In the world frame the ions' field and the electrons' cancel, but for what the wire's ends leave.
func TestTheWireIsNeutralInTheWorldFrame(t *testing.T) {
	for _, beta := range []float64{0.4, 0.6, 0.8} {
		run := runLab(t, "wire", levels.Settings{"beta": beta})
		ofIonsAlone := run.read("8.98755 * Q")
		share := run.read("[fixed probe:electric at %.15f]", 0.3/beta) / ofIonsAlone
		worldtest.Near(t, "the share that is left", share, 0, 0.005)
	}
}
