package world

import (
	"fmt"
	"strings"
	"testing"

	"slowlight/levels"
)

// checkText gives the first error in parsing, reading and checking a level that has no format line.
func checkText(text string) error {
	source, err := levels.Parse("f", []byte("format: 1\n"+text))
	if err != nil {
		return err
	}
	plan, err := Plan{Source: source, Assets: NewAssets("")}.WithSettings(nil)
	if err != nil {
		return err
	}
	return plan.Check()
}

// nestedMerges is a short level in which each of 29 mappings merges the one before it nine times.
func nestedMerges() string {
	text := "a0: &a0 {x: 1}\n"
	for i := 1; i < 30; i++ {
		aliases := strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9)
		text += fmt.Sprintf("a%d: &a%d {<<: [%s]}\n", i, i, aliases)
	}
	return text + "objects: [{<<: *a29, id: a, kind: prop}]"
}

func manyParams(count int) string {
	text := "params: {"
	for i := range count {
		text += fmt.Sprintf("p%d: 1, ", i)
	}
	return text + "}"
}

func stackOfRiders(count int) string {
	text := "objects:\n- {id: r0, kind: mover, position: [9, 0, 0], orbit: {}}\n"
	for i := range count {
		text += fmt.Sprintf("- {id: r%d, kind: prop, on: r%d}\n", i+1, i)
	}
	return text
}

func TestEachLimitIsNamed(t *testing.T) {
	object := func(fields string) string { return "objects: [{id: a, " + fields + "}]" }
	longFormula := `"= ` + strings.Repeat("i+", 499) + `i"`

	for _, tc := range []struct{ text, want string }{
		{"title: " + strings.Repeat("x", levels.MaxFileSize), "at most 64 MB"},
		{"sky: " + strings.Repeat("[", 20_000), "nest at most 10000 deep"},
		{"sky: [" + strings.Repeat("1,", 5_000_000) + "]", "more than 4500000 values"},
		{nestedMerges(), "more than 40000000 values"},
		{manyParams(201), "at most 200 parameters"},
		{stackOfRiders(4), "at most 3 riders"},
		{object("kind: sender, every: 1e-9"), "more than 2000000 events"},
		{object("kind: emitter, every: 1, start: -1e9"), "more than 2000000 events"},
		{object("kind: prop, size: " + longFormula + ", repeat: {count: 200000}"), "more than 40000000 values"},
		{object(`kind: prop, material: {text: "{i}"}, repeat: {count: 4001}`), "at most 4000 different pictures"},
	} {
		if err := checkText(tc.text); !strings.Contains(fmt.Sprint(err), tc.want) {
			t.Errorf("%.60s: got %.300v, want %s", tc.text, err, tc.want)
		}
	}
}

// A schedule goes by the object's own clock. At γ = 2, what would be 3 million firings by world time is half as many.
func TestOnlyASureOverrunIsForeseen(t *testing.T) {
	err := checkText("duration: 3\nobjects: [{id: a, kind: emitter, every: 1e-6, velocity: [0.866c, 0, 0]}]")
	if err != nil {
		t.Error(err)
	}
}
