package world_test

import (
	"fmt"
	"strings"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

func TestWhatIsPlainlyTooMuchIsRefusedEarly(t *testing.T) {
	for name, tc := range map[string]struct {
		objects []string
		want    int
	}{
		"bodies": {[]string{"id: a, kind: sender, every: 4e-5"}, sim.MaxBodies},
		"looks": {
			[]string{"id: a, kind: prop", "id: b, kind: detector, position: [4, 0, 0], sees: [a], every: 1e-12"},
			sim.MaxTasks,
		},
		"a ball's firings": {[]string{"id: a, kind: emitter, shape: sphere, mass: 1, every: 1e-9"}, sim.MaxEvents},
	} {
		w := worldtest.Start(t, worldtest.Plan(t, "duration: 60\n"+worldtest.Objects(tc.objects...)))
		err := w.Settle(t.Context(), w.Metres(60))
		if !strings.Contains(fmt.Sprint(err), fmt.Sprint("more than ", tc.want)) || len(w.Events) > sim.MaxEvents/4 {
			t.Errorf("%s: after %d events the error is %v", name, len(w.Events), err)
		}
	}
}

func TestAnAlarmBeyondEveryRunCostsNothing(t *testing.T) {
	w := worldtest.Run(t, worldtest.Objects(
		"id: cart, kind: mover, loop: true, legs: [{duration: 1, velocity: [1, 0, 0]}, {duration: 1}]",
		"id: flash, kind: emitter, on: cart, at: [3, 1e30]"))
	if len(w.Events) != 1 {
		t.Errorf("the events are %v", w.Events)
	}
}
