package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

// Light goes up a tower of height h, at r from a hole of radius rₛ, and is made redder by rₛh/2r² (Pound and Rebka).
func TestLightUpATowerAtEveryScale(t *testing.T) {
	const (
		holeRadius = 0.009
		height     = 40
		rounding   = 2.3e-16 // of a float64 just above 1
	)
	for _, tc := range []struct {
		name, emitter, detector string
		way                     float64 // to where it is detected
	}{
		{"a flash", "", "", height},
		{"a pulse", ", direction: [0, 1, 0]", "", height - 0.5},
		{"a pulse that goes on", ", direction: [0, 1, 0]", ", absorb: false", height - 0.5},
	} {
		for _, r := range []float64{6.4e6, 1.5e11} {
			w := worldtest.Run(t, "c: 3e8\nduration: 0.001\nplayer: {position: [1e9, 0, 0]}\n"+worldtest.Objects(
				fmt.Sprint("id: earth, kind: black_hole, radius: ", holeRadius),
				fmt.Sprintf("id: foot, kind: emitter, position: [0, %v, 0], wavelength: 1, at: [0]%s", r, tc.emitter),
				fmt.Sprintf("id: top, kind: detector, position: [0, %v, 0]%s", r+height, tc.detector)))

			what := fmt.Sprint(tc.name, " at ", r)
			if len(w.Events) != 2 || w.Events[1].Type != sim.Detect {
				t.Fatalf("%s has the events %v", what, w.Events)
			}
			detection := w.Events[1]
			placeRounding := 4 * rounding * r
			worldtest.Near(t, what+": its time", detection.At.T, tc.way*(1+holeRadius/r), 1e-9+placeRounding/height)
			if shift := holeRadius * height / (2 * r * r); math.Abs(detection.Wavelength-1-shift) > rounding {
				t.Errorf("%s is redder by %v, want %v", what, detection.Wavelength-1, shift)
			}
		}
	}
}
