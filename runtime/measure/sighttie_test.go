package measure

import (
	"errors"
	"testing"

	"slowlight/runtime/world/worldtest"
)

// A ball is half sunk in a large wall, and the line of sight passes from one to the other. Where their surfaces cross
// they tie for the light, and that tie must go the same way whichever is tried first. The wall hides the runner always.
func TestSightPassesFromALargeBlockerToASmallOne(t *testing.T) {
	for _, ids := range [][2]string{{"a", "b"}, {"b", "a"}} {
		w := worldtest.Start(t, worldtest.Plan(t, worldtest.Objects(
			"id: eye, kind: detector, position: [0, 0, 0], sees: [runner]",
			"id: runner, kind: mover, position: [-3, 0, -20], velocity: [2, 0, 0]",
			"id: "+ids[0]+", kind: prop, shape: box, size: [40, 40, 0.2], position: [0, 0, -10]",
			"id: "+ids[1]+", kind: mover, mass: 1, position: [0, 0, -10]",
		)))
		const mostAsked = 5 // Run asks once in a thousand tasks, and this needs a few dozen
		asked := 0
		err := w.Run(w.Metres(10), func() error {
			asked++
			if asked > mostAsked {
				return errors.New("it makes no headway")
			}
			return nil
		})
		if err != nil || len(w.Events) != 0 {
			t.Errorf("with the ids %v: %v, and %d events", ids, err, len(w.Events))
		}
	}
}
