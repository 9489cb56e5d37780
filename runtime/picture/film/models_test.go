package film

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// withModels is a level beside a torus with two materials, of which one has a picture, and a cube of twelve triangles.
func withModels(t *testing.T, text string) *world.World {
	t.Helper()
	folder, picture := t.TempDir(), image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		picture.Set(i%8, i/8, color.RGBA{uint8(i % 8 * 32), uint8(i / 8 * 32), 200, 255})
	}
	if err := (Picture{Screen: picture}).Save(filepath.Join(folder, "ramp.png")); err != nil {
		t.Fatal(err)
	}
	worldtest.Write(t, folder, map[string]string{
		"torus.obj": worldtest.Torus(24, 10), "torus.mtl": "newmtl a\nKd 0.8 0.3 0.1\nnewmtl b\nmap_Kd ramp.png\n", "cube.obj": worldtest.Cube,
	})
	plan := worldtest.Plan(t, text)
	plan.Assets = world.NewAssets(folder)
	return worldtest.Start(t, plan)
}

func TestGLMatchesTheTracerOnModels(t *testing.T) {
	all := list(
		"id: a, kind: mover, model: torus.obj, size: 4, position: [-2, 1, -7], rotation: [50, 0, 20], velocity: [0.5c, 0, 0], material: {ir: 0.5, uv: 0.5}",
		"id: b, kind: mover, model: torus.obj, colored: false, size: [3, 2, 3], position: [3, 1, -6], spin: [40, 0, 30], material: {color: teal, uv: 1, pattern: checks}",
		"id: c, kind: mover, model: cube.obj, size: 2, position: [0, -1.5, -5], legs: [{proper_duration: 9, acceleration: [2, 0, 0]}], material: {color: gold, ir: 1}",
		"id: floor, kind: prop, shape: plate, size: 60, position: [0, -3, 0], rotation: [-90, 0, 0]")
	for name, more := range map[string]string{"plain": "", "sun": "- {id: l, kind: sun}\n", "lamp": "- {id: l, kind: lamp, lit: true, reach: 5, position: [1, 5, -3]}\n"} {
		t.Run(name, func(t *testing.T) {
			compareBut(t, shotOf(t, withModels(t, "daylight: 0.4\nplayer: {fov: 80, velocity: [0, 0, -0.2c]}\n"+all+more), 0.9, 320, 200, scene.Look{}), 1500)
		})
	}
}

// Per-vertex methods would draw the edges of so coarse a model straight.
func TestAFastCubeOfTrianglesBendsAsABoxDoes(t *testing.T) {
	both(t, func(t *testing.T, take func(Shot) Picture) {
		picture := func(what string) Picture {
			return take(shotOf(t, withModels(t, "player: {fov: 110}\n"+list("id: a, kind: mover, size: [6, 6, 2], position: [4, 0, -4], velocity: [0.9c, 0, 0], material: {temperature: 9000}, "+what)), 0, side, side, scene.Look{}))
		}
		model, box, wrong := picture("model: cube.obj"), picture("shape: box"), 0
		shown := box.lit(func(x, y int) {
			if largest(model.at(x, y).Plus(-1, box.at(x, y))) > 0.02*largest(box.at(x, y)) {
				wrong++
			}
		})
		if extra := model.lit(func(int, int) {}) - shown; shown < 3000 || wrong > 10 || extra > 10 {
			t.Errorf("of %d pixels %d differ, and the model has %d more", shown, wrong, extra)
		}
	})
}
