package scene

import (
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

func TestAHiddenHoleHasNoDiscAndCannotBePicked(t *testing.T) {
	whole := worldtest.Run(t, worldtest.Objects("id: hole, kind: black_hole, position: [0, 0, -9], disc: {}"))
	w := whole.Without(func(r sim.Ref) bool { return r == whole.Ref("hole") })
	if w.Disc != nil || whole.Disc == nil {
		t.Errorf("the disc is %v where the hole is hidden, and %v where it is not", w.Disc, whole.Disc)
	}

	s := new(Scene)
	s.Set(w, viewAhead(w, 0))
	if got := pickedIDs(s); len(got) != 0 {
		t.Errorf("the middle picks %v", got)
	}
}
