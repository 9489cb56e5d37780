package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
)

// eachSpeed calls test with each speed of light, and each of some speeds up to γ = 1e6, as a level writes them.
func eachSpeed(t *testing.T, test func(t *testing.T, settings, speed string)) {
	for _, c := range []float64{10, 299792458} {
		for _, gamma := range []float64{2, 1e2, 1e3, 1e4, 1e5, 1e6} {
			settings := fmt.Sprintf("c: %v\nduration: %v", c, 1e4*gamma*gamma/c)
			speed := fmt.Sprint(math.Sqrt(1-1/(gamma*gamma)), "c")
			t.Run(fmt.Sprint("c ", c, " γ ", gamma), func(t *testing.T) { test(t, settings, speed) })
		}
	}
}

func TestAFastMirrorReflectsAPulseOnce(t *testing.T) {
	const laser = "id: laser, kind: emitter, size: 0.1, direction: [0, 0, -1], at: [0]"
	for name, mirror := range map[string]string{
		"coming":          "position: [0, 0, -7.3], velocity: [0, 0, %s]",
		"coming, tilted":  "position: [0.1, 0, -7.3], rotation: [10, 30, 0], velocity: [0, 0, %s]",
		"coming, a ball":  "position: [0.1, 0, -7.3], shape: sphere, velocity: [0, 0, %s]",
		"fleeing":         "position: [0, 0, -7.3], velocity: [0, 0, -%s]",
		"fleeing, tilted": "position: [0.1, 0, -7.3], rotation: [10, 30, 0], velocity: [0, 0, -%s]",
		"fleeing, a box":  "position: [0.1, 0, -7.3], shape: box, rotation: [10, 30, 0], velocity: [0, 0, -%s]",
		"sliding":         "position: [-7.3, 0, -7.3], size: 100, velocity: [%s, 0, 0]",
	} {
		t.Run(name, func(t *testing.T) {
			eachSpeed(t, func(t *testing.T, settings, speed string) {
				o := runLevel(t, settings, laser, "id: mirror, kind: mirror, "+fmt.Sprintf(mirror, speed))
				o.onlyEvent(sim.Reflect, "mirror")
			})
		})
	}
}

func TestLightMeetsEachThingOnceOnAFastTrain(t *testing.T) {
	for name, velocity := range map[string]string{
		"forwards":  "[0, 0, -%s]",
		"backwards": "[0, 0, %s]",
		"sideways":  "[%s, 0, 0]",
	} {
		t.Run(name, func(t *testing.T) {
			eachSpeed(t, func(t *testing.T, settings, speed string) {
				o := runLevel(t, settings,
					"id: train, kind: mover, position: [0, 5, 0], velocity: "+fmt.Sprintf(velocity, speed),
					"id: laser, kind: emitter, on: train, position: [0, 2, 0], direction: [0, 0, -1], at: [0.0]",
					"id: glass, kind: detector, on: train, position: [0, 2, -3], shape: plate, absorb: false",
					"id: mirror, kind: mirror, on: train, position: [0, 2, -7.3], rotation: [0, 45, 0]",
					"id: eye, kind: detector, on: train, position: [4, 2, -7.3]",
					"id: bulb, kind: emitter, on: train, position: [4, 2, -1], at: [0]")

				o.onlyEvent(sim.Reflect, "mirror")
				o.requireEvents(sim.Detect, "glass", 2) // the pulse and the flash
				o.requireEvents(sim.Detect, "eye", 2)
			})
		})
	}
}
