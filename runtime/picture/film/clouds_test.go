package film

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// compareBlocks holds GL to the tracer over squares of pixels, to a share of the brightest. GL's flow is baked, which
// smooths its finest threads.
func compareBlocks(t *testing.T, s Shot, tolerance float64) {
	t.Helper()
	const block = 8
	var sums [2]map[image.Point]spectrum.RGB
	brightest := 0.0
	for i, p := range [2]Picture{byGL(t, s), byTracer(t, s)} {
		sums[i] = map[image.Point]spectrum.RGB{}
		p.lit(func(x, y int) {
			at := image.Pt(x/block, y/block)
			sums[i][at] = sums[i][at].Plus(1, p.at(x, y))
			brightest = max(brightest, largest(sums[i][at]))
		})
	}
	for at, want := range sums[1] {
		if largest(sums[0][at].Plus(-1, want)) > tolerance*brightest {
			t.Errorf("block %v has %.4g, and traced %.4g", at, sums[0][at], want)
			keep(t, s)
			return
		}
	}
	if len(sums[1]) < 10 {
		t.Error("there is nothing in the picture")
	}
}

func TestGLMatchesTheTracerOnNebulae(t *testing.T) {
	const cloud, wall = "id: n, kind: nebula, size: [12, 12, 10], rotation: [50, 20, 0], swirl: 0.2c, flow: -1.5", "id: wall, kind: prop, size: [3, 3, 0.1], position: [2.5, 2, 0], material: {color: black}"
	for name, level := range map[string]string{
		"moving": "player: {position: [0, 0, 10], velocity: [0.1c, 0, 0]}\n" + list(cloud+", velocity: [0, 0.1c, 0.1c]", wall),
		"inside": "player: {position: [0, 0, 2]}\n" + list(cloud+", core: 1", strings.Replace(cloud, "id: n", "id: m, position: [3, 0, -20]", 1)),
		"hole":   "player: {position: [0, 0, 10]}\n" + list(cloud, wall, "id: hole, kind: black_hole, radius: 0.6"),
	} {
		t.Run(name, func(t *testing.T) {
			compareBlocks(t, shotOf(t, worldtest.Run(t, level), 0.7, 96, 64, scene.Look{}), 0.15)
		})
	}
}

// With no flow the pressure is 0, and all the gas has one wavelength.
func TestANebulaIsShiftedByItsOwnMotion(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		seen := func(beta float64, off scene.Effects) spectrum.RGB {
			return take(shotOf(t, worldtest.Run(t, list(fmt.Sprintf("id: n, kind: nebula, flow: 0, size: 4, position: [0, 0, -9], velocity: [0, 0, %vc]", beta))), 0, 9, 9, scene.Look{Off: off})).middle()
		}
		sameColour(t, "brightness at D = 2", seen(0.6, scene.Doppler), seen(0, 0).Scale(16), 0.01)
		rest, receding := seen(0, 0), seen(-9.0/41, scene.Searchlight)
		if want := spectrum.Match(1.25 * (640 - 185/(1+math.Exp(-4)))); rest.B < 3*rest.G || math.Abs(receding.G/receding.R-want.G/want.R) > 0.02*want.G/want.R {
			t.Errorf("it is %v at rest, and %v at D = 0.8", rest, receding)
		}
	})
}
