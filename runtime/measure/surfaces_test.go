package measure

import (
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

// A signal reaches the origin after 11 m of time. A beam goes down z at x = -25, where a rod 0.2 m thick lies or comes
// to lie, and ends on a detector's face at z = -0.95. The rod's two sides there hear of the signal √(25² + 0.1²) later.
func TestALongBodyChangesABeamOnlyWhenTheNewsHasReachedIt(t *testing.T) {
	hears := 11 + math.Hypot(25, 0.1)
	for name, tc := range map[string]struct {
		body  string
		event sim.EventType
		want  float64
	}{
		"pushed": {
			body: "kind: mover, shape: box, size: [60, 0.2, 0.2], " +
				"legs: [{wait: true}, {duration: forever, velocity: [0.6c, 0, 0]}]",
			event: sim.Detect,
			want:  hears + 1.05, // the first light to pass is at the near side then
		},
		"sent": {
			body: "kind: sender, size: 0.1, direction: [1, 0, 0], speed: 0.01c, " +
				"body: {shape: box, size: [60, 0.2, 0.2]}",
			event: sim.Lose,
			want:  hears + 0.85, // the last light to pass is at the far side then
		},
	} {
		w := worldtest.Run(t, "duration: 5\n"+worldtest.Objects(
			"id: button, kind: clock, position: [0, 1, 0], size: 0.1, at: [1]",
			"id: rod, "+tc.body,
			"id: lead, kind: wire, from: button, to: rod",
			"id: laser, kind: emitter, size: 0.1, position: [-25, 0, 1], direction: [0, 0, -1], at: [0], beam: forever",
			"id: eye, kind: detector, shape: box, size: 0.1, position: [-25, 0, -1]"))

		var times []float64
		for _, e := range w.Events {
			if e.Type == tc.event && e.Object == w.Ref("eye") {
				times = append(times, e.At.T)
			}
		}
		if len(times) != 1 || !(math.Abs(times[0]-tc.want) < 1e-9*tc.want) {
			t.Errorf("%s: the eye's %s events are at %v, want one at %v", name, tc.event, times, tc.want)
		}
	}
}
