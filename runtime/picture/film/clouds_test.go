package film

import (
	"fmt"
	"image"
	"math"
	"testing"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

func TestGLMatchesTheTracerOnNebulae(t *testing.T) {
	const (
		cloud = "kind: nebula, size: [12, 12, 10], rotation: [50, 20, 0], swirl: 0.2c, flow: -1.5"
		wall  = "id: wall, kind: prop, size: [3, 3, 0.1], position: [2.5, 2, 0], material: {color: black}"
	)
	for name, level := range map[string]string{
		"moving": "player: {position: [0, 0, 10], velocity: [0.1c, 0, 0]}\n" +
			objectList("id: n, velocity: [0, 0.1c, 0.1c], "+cloud, wall),
		"inside": "player: {position: [0, 0, 2]}\n" +
			objectList("id: n, core: 1, "+cloud, "id: m, position: [3, 0, -20], "+cloud),
		"hole": "player: {position: [0, 0, 10]}\n" +
			objectList("id: n, "+cloud, wall, "id: hole, kind: black_hole, radius: 0.6"),
	} {
		t.Run(name, func(t *testing.T) {
			compareBlocks(t, seenShot(t, worldtest.Run(t, level), 0.7, image.Pt(96, 64)), 0.15)
		})
	}
}

// With no flow the pressure is 0, and all the gas has one wavelength.
func TestANebulaIsShiftedByItsOwnMotion(t *testing.T) {
	wavelengthRest := 640 - 185/(1+math.Exp(-4))

	eachRenderer(t, func(t *testing.T, take taker) {
		seen := func(beta float64, off scene.Effects) spectrum.RGB {
			w := worldtest.Run(t, objectList(fmt.Sprintf(
				"id: n, kind: nebula, flow: 0, size: 4, position: [0, 0, -9], velocity: [0, 0, %vc]", beta)))
			return take(shotOf(t, w, 0, image.Pt(9, 9), camera.Look{Off: off})).middle()
		}

		atRest := seen(0, 0)
		sameColour(t, "brightness at D = 2", seen(0.6, scene.Doppler), atRest.Scale(16), 0.01)

		receding := seen(-9.0/41, scene.Searchlight)
		want := spectrum.Match(wavelengthRest / 0.8)
		wantHue := want.G / want.R
		if atRest.B < 3*atRest.G || math.Abs(receding.G/receding.R-wantHue) > 0.02*wantHue {
			t.Errorf("it is %v at rest, and %v at D = 0.8", atRest, receding)
		}
	})
}

// The tone curve of a fast view is softer than that of one with no Doppler effect.
func TestAViewOfANebulaKeepsItsToneBesideAnother(t *testing.T) {
	w := worldtest.Run(t, "sky: {color: white, ir: 1, uv: 1}\nplayer: {velocity: [0, 0, -0.8c], fov: 100}\n"+
		objectList("id: n, kind: nebula, size: 4, position: [9, 0, -20]"))
	size := image.Pt(48, 32)
	alone := seenShot(t, w, 0, size)
	pair := shotOf(t, w, 0, size, camera.Look{Off: scene.ColourEffects})
	pair.Views = append(pair.Views, alone.Views...)
	alone.Linear, pair.Linear = false, false

	eachGLPath(t, func(t *testing.T) {
		want, got := byGL(t, alone).Screen, byGL(t, pair).Screen
		for x, y := range pixels(size) {
			a, b := want.RGBAAt(x, y), got.RGBAAt(size.X+x, y)
			if math.Abs(float64(a.G)-float64(b.G)) > 2 { // for the rounding of half floats
				t.Fatalf("pixel %d, %d is %v alone, and %v beside another view", x, y, a, b)
			}
		}
	})
}
