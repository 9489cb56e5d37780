// Package worldtest helps tests to start worlds from text. Most tests need only Run, Objects and Near.
package worldtest

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// Plan reads a level, which must have no problems. The text leaves out the format line.
func Plan(t testing.TB, text string) world.Plan {
	t.Helper()
	source, err := levels.Parse("test.yaml", []byte("format: 1\n"+text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	level, problems := source.Read(nil)
	if len(problems) > 0 {
		t.Fatalf("%v\n%s", problems, text)
	}
	return world.Plan{Source: source, Level: level, Assets: world.NewAssetsFS(nil)}
}

// Start makes a plan's world, which must have no problems.
func Start(t testing.TB, plan world.Plan) *world.World {
	t.Helper()
	w, problems := plan.Start()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return w
}

// Run reads a level as Plan does, and settles its world to the end of its duration.
func Run(t testing.TB, text string) *world.World {
	t.Helper()
	w := Start(t, Plan(t, text))
	if err := w.Settle(t.Context(), w.Metres(w.Level.Duration)); err != nil {
		t.Fatal(err)
	}
	return w
}

// Objects writes a level's list of objects. Each is given as what goes between its braces.
func Objects(objects ...string) string {
	return "objects:\n- {" + strings.Join(objects, "}\n- {") + "}\n"
}

// Vector writes a vector with every digit, and with a unit after each component.
func Vector(v spacetime.Vec3, unit string) string {
	return fmt.Sprintf("[%v%s, %v%s, %v%s]", v.X, unit, v.Y, unit, v.Z, unit)
}

// Near fails the test unless got is within a relative tolerance of want. Where want is 0 the tolerance is absolute.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if want != 0 {
		tolerance *= math.Abs(want)
	}
	if !(math.Abs(got-want) <= tolerance) { // NaN fails too
		t.Errorf("%s: got %.15g, want %.15g", what, got, want)
	}
}
