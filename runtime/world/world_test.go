package world

import (
	"context"
	"errors"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/physics/spacetime"
)

// planOf reads a level that has no format line.
func planOf(t *testing.T, text string, settings levels.Settings) Plan {
	t.Helper()
	source, err := levels.Parse("f", []byte("format: 1\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	plan, err := NewPlan(source, nil, settings)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestCheckTriesTheEndsOfEachRangeThatIsNotSet(t *testing.T) {
	const text = `params: {beta: {default: 0.5, min: 0, max: 1}}
objects: [{id: a, kind: mover, velocity: ["= beta * c", 0, 0]}]`

	wantError(t, "with beta free", planOf(t, text, nil).Check(), "(with beta = 1, an end of its range)")
	if err := planOf(t, text, levels.Settings{"beta": 0.9}).Check(); err != nil {
		t.Errorf("with beta set: %v", err)
	}
}

func TestFindKnowsSentBodiesAndSuggestsNearNames(t *testing.T) {
	w, _ := planOf(t, "objects: [{id: cannon, kind: sender, every: 1}]", nil).Start()
	if err := w.Settle(t.Context(), w.Metres(2)); err != nil {
		t.Fatal(err)
	}

	last := len(w.Bodies) - 1
	found, err := w.Find(w.Bodies[last].ID)
	if err != nil || int(found) != last || w.Object(found) != nil {
		t.Errorf("the last body to be sent is %d, and Find gives %d, %v", last, found, err)
	}
	_, err = w.Find("canon")
	wantError(t, "a slip", err, `did you mean "cannon"?`)
}

func TestALongRunStopsWithItsContext(t *testing.T) {
	w, _ := planOf(t, "objects: [{id: a, kind: emitter, every: 1e-4}]", nil).Start()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := w.Advance(ctx, w.Metres(10)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestThePlayerTurnsEvenlyBetweenGlances(t *testing.T) {
	w, _ := planOf(t, "player: {look: [0, 0, 1]}", nil).Start()
	w.Glances = []Glance{{Tau: 2, DirectionRest: spacetime.V(1, 0, 0)}, {Tau: 6, DirectionRest: spacetime.V(0, 1, 0)}}

	for tau, want := range map[float64]spacetime.Vec3{
		1: spacetime.V(0, 0, 1),
		2: spacetime.V(1, 0, 0),
		3: spacetime.V(0.75, 0.25, 0),
		9: spacetime.V(0, 1, 0),
	} {
		if got := w.LookDirection(tau); got != want {
			t.Errorf("at %v: got %v, want %v", tau, got, want)
		}
	}
}
