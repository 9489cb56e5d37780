package class_test

import (
	"math"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/world/worldtest"
)

// This file has the labChecks of the labs on invariants: the interval, and energy with momentum.

const (
	redBurst   = "first firework:fire"
	greenBurst = "second firework:fire"
	goldBurst  = "third firework:fire"
)

var intervalCheck = labCheck{
	settings: []string{"beta=0.3", "beta=0.1; d=13.2", "beta=0.8; d=19.2"},
	measurements: map[string]measurement{
		"ground":    func(e experiment) float64 { return intervalToGold(e, "player") },
		"aboard":    func(e experiment) float64 { return fromRedBurst(e, goldBurst, "t", "train") },
		"fast":      func(e experiment) float64 { return intervalToGold(e, "train") },
		"proper":    timeWhereBurstsShareAPlace,
		"spacelike": distanceWhereBurstsShareATime,
	},
	anySettings: true,
}

// fromRedBurst is how much greater a coordinate of another burst is than that of the red one, in an object's frame.
func fromRedBurst(e experiment, burst, coordinate, frame string) float64 {
	return e.read("[%s:%s in %s] - [%[4]s:%[2]s in %[3]s]", burst, coordinate, frame, redBurst)
}

func intervalToGold(e experiment, frame string) float64 {
	lightPath := e.world.Metres(fromRedBurst(e, goldBurst, "t", frame))
	distance := math.Hypot(fromRedBurst(e, goldBurst, "x", frame), fromRedBurst(e, goldBurst, "y", frame))
	return math.Sqrt(lightPath*lightPath - distance*distance)
}

func timeWhereBurstsShareAPlace(e experiment) float64 {
	beta := fromRedBurst(e, goldBurst, "x", "player") / e.world.Metres(fromRedBurst(e, goldBurst, "t", "player"))
	underBoth := runLab(e.t, "interval", levels.Settings{"beta": beta, "d": e.param("d")})
	return fromRedBurst(underBoth, goldBurst, "t", "train")
}

func distanceWhereBurstsShareATime(e experiment) float64 {
	beta := e.world.Metres(fromRedBurst(e, greenBurst, "t", "player")) / fromRedBurst(e, greenBurst, "x", "player")
	return fromRedBurst(runLab(e.t, "interval", levels.Settings{"beta": beta}), greenBurst, "x", "train")
}

const electronsSpeed = "[light sensor:detect:t] / [aluminium disc:absorb:t]"

var bertozziCheck = labCheck{
	settings: []string{"K=0.5", "K=0.05; wanted=0.96", "K=5; wanted=0.99"},
	measurements: map[string]measurement{
		"speed":    reads(electronsSpeed),
		"newton":   reads("sqrt(2 * [electron gun/1:kinetic_energy at 1] / [electron gun/1:mass at 1]) / c"),
		"faster":   reads(electronsSpeed),
		"momentum": reads("[electron gun/1:momentum at 1] * c / MeV"),
		"needed":   energyForWantedSpeed,
	},
	anySettings: true,
}

// energyForWantedSpeed tries the answer on the slider, and times that electron.
func energyForWantedSpeed(e experiment) float64 {
	tried := runLab(e.t, "bertozzi", levels.Settings{"K": e.read("0.511 / sqrt(1 - wanted^2) - 0.511")})
	worldtest.Near(e.t, "the speed", tried.read(electronsSpeed), e.param("wanted"), 1e-9)
	return tried.read("[electron gun/1:kinetic_energy at 1] / MeV")
}

// Bertozzi, Am. J. Phys. 32, 551 (1964), read these off an oscilloscope, and they stray from theory by up to a
// nanosecond. The lab's second stands for one of those.
func TestBertozzisTimesOfFlightAreThePublishedOnes(t *testing.T) {
	for megaelectronvolts, nanoseconds := range map[float64]float64{0.5: 32.3, 1: 30.8, 1.5: 29.2, 4.5: 28.4} {
		run := runLab(t, "bertozzi", levels.Settings{"K": megaelectronvolts})
		worldtest.Near(t, "the time of flight", run.read("[aluminium disc:absorb:t]"), nanoseconds, 0.04)
	}
}

var pionDecayCheck = labCheck{
	settings: []string{"angle=135", "angle=0; mine=0.5", "angle=90; mine=0.9"},
	measurements: map[string]measurement{
		"speed": reads("hypot([pion/1:x at 2] - [pion:decay:x], [pion/1:y at 2] - [pion:decay:y]) / " +
			"(2 - [pion:decay:t]) / c"),
		"momentum":  reads("[pion/1:momentum at 2] * c / MeV"),
		"neutrino":  reads("[pion/2:energy at 2] / MeV"),
		"backwards": reads("[pion/1:vx at 2] / c"),
		"mass":      massOfProductsInFlight,
		"beam":      greatestEnergyOfMuon,
	},
}

func massOfProductsInFlight(e experiment) float64 {
	run := runLab(e.t, "pion-decay", levels.Settings{"beta": e.param("mine"), "angle": e.param("angle")})
	return run.read("sqrt([totals:energy at 2]^2 - ([totals:momentum at 2] * c)^2) / MeV")
}

func greatestEnergyOfMuon(e experiment) (greatest float64) {
	for _, angle := range []float64{0, 5, 90, 180} {
		run := runLab(e.t, "pion-decay", levels.Settings{"beta": e.param("mine"), "angle": angle})
		greatest = max(greatest, run.read("[pion/1:energy at 2] / MeV"))
	}
	return greatest
}

const comptonShift = "1000 * ([detector:detect:wavelength] - [source:emit:wavelength])" // pm

var comptonCheck = labCheck{
	settings: []string{"angle=90", "angle=15; E=1000; mine=100", "angle=150; E=20; mine=150", "angle=150; E=1000"},
	measurements: map[string]measurement{
		"energy":   reads("[detector:detect:energy] / keV"),
		"recoil":   reads("[electron:kinetic_energy] / keV"),
		"momentum": reads("[electron:momentum] * c / keV"),
		"shift":    reads(comptonShift),
		"yours": func(e experiment) float64 {
			set := levels.Settings{"angle": e.param("mine"), "E": e.param("E")}
			return runLab(e.t, "compton", set).read(comptonShift)
		},
	},
	anySettings: true,
}
