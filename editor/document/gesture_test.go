package document

import (
	"strings"
	"testing"

	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestADragKeepsFormulasAndSpellings(t *testing.T) {
	d := onDisk(t, wired)
	d.Select(3, 1)
	move := Gesture{Key: "position", Change: spacetime.V(0.1, 0.2, 0)}

	previewed := d.Preview(move).Level.Objects[3].Base().Position
	if previewed != spacetime.V(4.1, 0.2, 1000) || d.Modified() {
		t.Errorf("the preview is at %v", previewed)
	}

	for range 3 {
		must(t, d.Apply(move))
	}
	if want := strings.Replace(wired, `"= 2 * 2", 0,`, `"= 2 * 2 + 0.3", 0.6,`, 1); d.text() != want {
		t.Errorf("got\n%s", d.text())
	}
}

func TestARideKeepsAFormulaAndDropsAMass(t *testing.T) {
	d := onDisk(t, levelOf(
		`id: a, kind: mover, mass: 1, sticky: true, position: ["= 2 * 2", 0, 0]`,
		"id: cart, kind: mover",
	))
	d.Select(0)
	must(t, d.Apply(Gesture{Key: "position", Change: spacetime.V(-3, 1, 0), On: "cart"}))
	d.mustContain(t, `{id: a, kind: mover, position: ["= 2 * 2 - 3", 1, 0], on: cart}`)
}

func TestAddingToAFormulaChangesOnlyAConstantLastTerm(t *testing.T) {
	for _, tc := range []struct {
		formula   string
		amount    float64
		dimension *quantity.Dimension
		want      string
	}{
		{"= a", 2, quantity.Length, "= a + 2"},
		{"= a + 2", -5, quantity.Length, "= a - 3"},
		{"= a - 3", 3, quantity.Length, "= a"},
		{"= a * - 3", 1, quantity.Length, "= a * - 3 + 1"},
		{"= v + 0.25 * c", 0.25, quantity.Speed, "= v + 0.5 * c"},
		{"= v + 2", 0.25, quantity.Speed, "= v + 2 + 0.25 * c"},
	} {
		if got := addToFormula(tc.formula, tc.amount, tc.dimension); got != tc.want {
			t.Errorf("%q and %v give %q, want %q", tc.formula, tc.amount, got, tc.want)
		}
	}
}

// With c = 10 m/s the path's 12 m take 2 s at 0.6c, where clocks run at 0.8, and 1.5 s at 0.8c, where they run at 0.6.
// The object then rests for what is left of 3 s.
func TestADrawnPathIsFollowedAtItsSpeed(t *testing.T) {
	triangle := []spacetime.Vec3{{X: 3}, {X: 3, Z: 4}, {}}
	text := levelOf("id: a, kind: mover, position: [1, 2, 3], velocity: [1, 0, 0]") +
		"duration: 3\nparams: {beta: 0.6}\n"

	for _, speed := range []string{"0.6c", "6", "= beta * c"} {
		d := onDisk(t, text)
		must(t, d.FollowRoute(0, Route{Points: triangle, Speed: speed}))
		end := d.run(t).Objects[1]
		worldtest.Near(t, "its clock", end.ProperTime, 2.6, 1e-11)
		worldtest.Near(t, "where it stops", end.Position[0]+end.Position[2], 4, 1e-11)

		if strings.HasPrefix(speed, "=") {
			d.SetParam("beta", 0.8)
			worldtest.Near(t, "its clock at 0.8c", d.run(t).Objects[1].ProperTime, 1.5*0.6+1.5, 1e-11)
		}
		if d.FollowRoute(0, Route{Points: []spacetime.Vec3{{X: 3}}, Speed: "1c"}) == nil {
			t.Error("a path at c was taken")
		}
	}
}
