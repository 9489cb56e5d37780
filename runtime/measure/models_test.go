package measure

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// A cube of triangles must do all that a box does: bounce a ball, reflect a pulse, absorb a body and be entered.
func TestAModelIsHitAsTheShapeThatItIs(t *testing.T) {
	level := "duration: 4\n" + worldtest.Objects(
		"id: wall, kind: prop, CUBE, size: 4, rotation: [0, 20, 10], position: [9, 0, 0], velocity: [-0.3c, 0, 0]",
		"id: ball, kind: mover, mass: 1, velocity: [0.5c, 0, 0]",

		"id: mirror, kind: mirror, CUBE, size: 2, rotation: [0, 10, 0], position: [6, 20, 0], velocity: [0.2c, 0, 0]",
		"id: laser, kind: emitter, position: [0, 20, 0], direction: [1, 0, 0], at: [0]",

		"id: gun, kind: sender, position: [0, 40, 0], at: [0]",
		"id: bin, kind: receiver, CUBE, size: 2, position: [6, 40, 0], spin: [0, 50, 0]",

		"id: runner, kind: mover, position: [0, 60, 0], velocity: [0.5c, 0, 0]",
		"id: gate, kind: switch, CUBE, by: runner, position: [5, 60, 0]")
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{"cube.obj": worldtest.Cube})

	runWith := func(cube string) Report {
		plan := worldtest.Plan(t, strings.ReplaceAll(level, "CUBE", cube))
		plan.Assets = world.NewAssets(folder)
		w := worldtest.Start(t, plan)
		end := w.Metres(w.Level.Duration)
		if err := w.Settle(t.Context(), end); err != nil {
			t.Fatal(err)
		}
		return Run(w, end, spacetime.AtRest)
	}
	box := runWith("shape: box")
	model := runWith("model: cube.obj")

	if len(box.Events) != 7 {
		t.Errorf("the boxes have %d events", len(box.Events))
	}
	difference := cmp.Diff(box, model, cmpopts.EquateApprox(1e-8, 1e-8), cmpopts.IgnoreUnexported(Event{}))
	if difference != "" {
		t.Error(difference)
	}
}
