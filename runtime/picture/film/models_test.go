package film

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// startWithModels starts a level that may name cube.obj, which has twelve triangles, and torus.obj, which has two
// materials, one of them with a picture.
func startWithModels(t *testing.T, level string) *world.World {
	t.Helper()
	folder := t.TempDir()
	writePNG(t, filepath.Join(folder, "ramp.png"), image.Pt(8, 8), func(x, y int) color.RGBA {
		return color.RGBA{R: uint8(x * 32), G: uint8(y * 32), B: 200, A: 255}
	})
	worldtest.WriteFiles(t, folder, map[string]string{
		"torus.obj": worldtest.Torus(24, 10),
		"torus.mtl": "newmtl a\nKd 0.8 0.3 0.1\nnewmtl b\nmap_Kd ramp.png\n",
		"cube.obj":  worldtest.Cube,
	})
	return startIn(t, folder, level)
}

func TestGLMatchesTheTracerOnModels(t *testing.T) {
	level := "daylight: 0.4\nplayer: {fov: 80, velocity: [0, 0, -0.2c]}\n" + objectList(
		"id: a, kind: mover, model: torus.obj, size: 4, position: [-2, 1, -7], rotation: [50, 0, 20], "+
			"velocity: [0.5c, 0, 0], material: {ir: 0.5, uv: 0.5}",
		"id: b, kind: mover, model: torus.obj, colored: false, size: [3, 2, 3], position: [3, 1, -6], "+
			"spin: [40, 0, 30], material: {color: teal, uv: 1, pattern: checks}",
		"id: c, kind: mover, model: cube.obj, size: 2, position: [0, -1.5, -5], "+
			"legs: [{proper_duration: 9, acceleration: [2, 0, 0]}], material: {color: gold, ir: 1}",
		"id: floor, kind: prop, shape: plate, size: 60, position: [0, -3, 0], rotation: [-90, 0, 0]")

	for name, lamp := range map[string]string{
		"plain": "",
		"sun":   moreObjects("id: l, kind: sun"),
		"lamp":  moreObjects("id: l, kind: lamp, lit: true, reach: 5, position: [1, 5, -3]"),
	} {
		t.Run(name, func(t *testing.T) {
			compare(t, seenShot(t, startWithModels(t, level+lamp), 0.9, image.Pt(320, 200)))
		})
	}
}

// Per-vertex methods would draw the edges of so coarse a model straight.
func TestAFastCubeOfTrianglesBendsAsABoxDoes(t *testing.T) {
	const mover = "id: a, kind: mover, size: [6, 6, 2], position: [4, 0, -4], velocity: [0.9c, 0, 0], " +
		"material: {temperature: 9000}, "

	eachRenderer(t, func(t *testing.T, take taker) {
		pictureOf := func(form string) Picture {
			return take(seenShot(t, startWithModels(t, "player: {fov: 110}\n"+objectList(mover+form)), 0, squareSize))
		}
		model, box := pictureOf("model: cube.obj"), pictureOf("shape: box")

		shown := len(box.litPixels())
		extra := len(model.litPixels()) - shown
		wrong := box.countDiffering(model, 0.02)
		if shown < 3000 || wrong > 10 || extra > 10 {
			t.Errorf("of %d pixels %d differ, and the model has %d more", shown, wrong, extra)
		}
	})
}
