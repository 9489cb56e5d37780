package measure

import (
	"strings"
	"testing"

	"slowlight/runtime/world/worldtest"
)

const (
	eightRealSeconds = "c: 299792458\nduration: 8\n"
	// ringClock goes round some 76 million times in those 8 s.
	ringClock = "id: ring, kind: clock, position: [3, 0, 0], orbit: {center: [0, 0, 0], speed: 0.6c}"
)

func TestOnlyRoundsThatCostAreLimited(t *testing.T) {
	const refusal = `"ring" would go through more than 1000000 legs or rounds by 8 s`

	o := runLevel(t, eightRealSeconds, ringClock)
	o.near("a lone clock", o.object("ring").ProperTime, 6.4)

	withLight := worldtest.Objects(ringClock, "id: flash, kind: emitter, at: [0], direction: [1, 0, 0]")
	w := worldtest.Start(t, worldtest.Plan(t, eightRealSeconds+withLight))
	if err := w.Settle(t.Context(), w.Metres(8)); err == nil || !strings.Contains(err.Error(), refusal) {
		t.Errorf("where light can hit it: %v", err)
	}

	withRider := worldtest.Objects(ringClock, "id: rider, kind: clock, on: ring, at: [1]")
	if problems := readProblems(t, eightRealSeconds+withRider); !strings.Contains(problems.Error(), refusal) {
		t.Errorf("with a rider: %v", problems)
	}
}

func TestABallMayRestThroughALongPast(t *testing.T) {
	o := runLevel(t, eightRealSeconds,
		"id: ball, kind: mover, mass: 1",
		"id: tick, kind: clock, position: [5, 0, 0], at: [-2]")
	o.near("its clock", o.object("ball").ProperTime, 8)
}
