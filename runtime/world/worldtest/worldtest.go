// Package worldtest starts worlds from text, for tests.
package worldtest

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// AtHome runs tests with a home folder of their own.
func AtHome(run func() int) {
	home, err := os.MkdirTemp("", "home")
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		err = errors.Join(err, os.Setenv(name, home))
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	run()
}

// Plan reads a level that has no format line, and must have no problems.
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
	return world.Plan{Source: source, Level: level, Assets: world.NewAssets("")}
}

// Start makes a plan's world.
func Start(t testing.TB, plan world.Plan) *world.World {
	t.Helper()
	w, problems := plan.Start()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return w
}

// Run is a level's world, settled to the end of its duration.
func Run(t testing.TB, text string) *world.World {
	t.Helper()
	w := Start(t, Plan(t, text))
	if err := w.Settle(t.Context(), w.Metres(w.Level.Duration)); err != nil {
		t.Fatal(err)
	}
	return w
}

// Objects writes a list of objects, each given as what goes between its braces.
func Objects(objects ...string) string {
	return "objects:\n- {" + strings.Join(objects, "}\n- {") + "}\n"
}

// Vector writes a vector with every digit, and a unit.
func Vector(v spacetime.Vec3, unit string) string {
	return fmt.Sprintf("[%v%s, %v%s, %v%s]", v.X, unit, v.Y, unit, v.Z, unit)
}

// Near fails unless got is within a relative tolerance of want; where want is 0, within that tolerance of 0.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if want != 0 {
		tolerance *= math.Abs(want)
	}
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.15g, want %.15g", what, got, want)
	}
}

// Write puts files in a folder.
func Write(t testing.TB, folder string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// Cube is an OBJ file.
const Cube = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\nf 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 2 3 7 6\nf 1 5 8 4\n"

// Torus is an OBJ file of so many quadrilaterals round the y axis and round its tube, whose radii are 2 and 1. Its halves
// have the materials a and b of torus.mtl.
func Torus(round, tube int) string {
	var text strings.Builder
	text.WriteString("mtllib torus.mtl\ns 1\n")
	for i := range round * tube {
		a, b := 2*math.Pi*float64(i/tube)/float64(round), 2*math.Pi*float64(i%tube)/float64(tube)
		fmt.Fprintf(&text, "v %.7f %.7f %.7f\nvt %.4f %.4f\n", (2+math.Cos(b))*math.Cos(a), math.Sin(b), (2+math.Cos(b))*math.Sin(a), 0.5+0.4*math.Cos(a), 0.5+0.4*math.Sin(b))
	}
	for i := range round * tube {
		if i%(round*tube/2) == 0 {
			fmt.Fprintf(&text, "usemtl %c\n", 'a'+min(i, 1))
		}
		at := func(a, b int) int { return (i/tube+a)%round*tube + (i+b)%tube + 1 }
		fmt.Fprintf(&text, "f %d/%[1]d %d/%[2]d %d/%[3]d %d/%[4]d\n", at(0, 0), at(0, 1), at(1, 1), at(1, 0))
	}
	return text.String()
}
