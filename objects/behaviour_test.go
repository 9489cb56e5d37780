package objects_test

import (
	"math"
	"slices"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// These tests are of what each kind remembers, and does about it. Unless a test says otherwise, all stands at one
// place, so that signals take no time. Light goes at 10 m/s.

func run(t *testing.T, items ...string) *world.World {
	t.Helper()
	return worldtest.Run(t, "duration: 10\n"+worldtest.Objects(items...))
}

// alarm is a clock that fires at some times, with a wire from it that has the given fields.
func alarm(id, times, wireFields string) []string {
	return []string{
		"id: " + id + ", kind: clock, at: [" + times + "]",
		"id: " + id + "-wire, kind: wire, from: " + id + ", " + wireFields,
	}
}

// wantEvents compares the world times, in seconds, of an object's events of one type.
func wantEvents(t *testing.T, w *world.World, id string, eventType sim.EventType, want ...float64) {
	t.Helper()
	var got []float64
	for _, e := range w.Events {
		if e.Object == w.Ref(id) && e.Type == eventType {
			got = append(got, w.Seconds(e.At.T))
		}
	}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("%s has events of type %v at %v s, want %v", id, eventType, got, want)
	}
}

// wantStatuses compares an object's status at 0.5 s, 1.5 s, and so on.
func wantStatuses(t *testing.T, w *world.World, id string, want ...int) {
	t.Helper()
	got := make([]int, len(want))
	for i := range got {
		got[i] = w.Body(w.Ref(id)).StatusAt(w.Metres(float64(i) + 0.5))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s has the statuses %v, want %v", id, got, want)
	}
}

func TestEachSignalTurnsAToggleOver(t *testing.T) {
	w := run(t, append(alarm("a", "1, 2, 4", "to: lamp"), "id: lamp, kind: lamp")...)
	wantStatuses(t, w, "lamp", 0, 1, 0, 0, 1, 1)
}

func TestALaterSignalBeginsAHoldAgain(t *testing.T) {
	w := run(t, append(alarm("a", "1, 2, 6", "to: sun"), "id: sun, kind: sun, hold: 2")...)
	wantStatuses(t, w, "sun", 1, 0, 0, 0, 1, 1, 0, 0, 1)
}

func TestACounterFiresAtItsCounts(t *testing.T) {
	w := run(t, append(alarm("a", "1, 2, 3, 4", "to: counter"), "id: counter, kind: counter, at: [2, 4, 5]")...)
	wantStatuses(t, w, "counter", 0, 1, 2, 3, 4, 4)
	wantEvents(t, w, "counter", sim.Fire, 2, 4)
}

// The gate comes last, so that its wires are laid before it has started.
func TestWiresShareAGatesInputOnlyByName(t *testing.T) {
	w := run(t, slices.Concat(
		alarm("a", "1", "to: gate, input: key"),
		alarm("b", "7", "to: gate, input: key"),
		alarm("c", "2, 4", "to: gate"),
		alarm("d", "3, 5", "to: gate"),
		[]string{"id: gate, kind: gate"},
	)...)
	wantEvents(t, w, "gate", sim.Fire, 3, 7)
}

func TestAGateCountsDownToItsFirstFiring(t *testing.T) {
	w := run(t, append(alarm("a", "2, 3", "to: fuse"), "id: fuse, kind: gate, delay: 4")...)
	wantEvents(t, w, "fuse", sim.Fire, 6, 7)

	for _, tc := range []struct {
		id            string
		seconds, left float64
		running       bool
	}{
		{"fuse", 1, 0, false},
		{"fuse", 2.5, 3.5, true},
		{"fuse", 5, 1, true},
		{"fuse", 8, 0, true},
		{"a", 5, 0, false},
	} {
		left, running := w.Countdown(w.Sim, w.Ref(tc.id), w.Metres(tc.seconds))
		if running != tc.running || math.Abs(w.Seconds(left)-tc.left) > 1e-9 {
			t.Errorf("%+v: got %v s, %v", tc, w.Seconds(left), running)
		}
	}
}

func TestTheGoalGivesTheReasonOfTheWireThatDecided(t *testing.T) {
	win := func(times string) []string { return alarm("win", times, "to: goal, message: In time") }
	fail := func(times string) []string { return alarm("fail", times, "to: goal, input: fail, message: Late") }
	for name, tc := range map[string]struct {
		wiring  []string
		verdict objects.Verdict
		reason  string
	}{
		"no signal":            {win("20"), objects.Undecided, ""},
		"a win first":          {slices.Concat(fail("2"), win("1")), objects.Win, "In time"},
		"a failure first":      {slices.Concat(win("2"), fail("1")), objects.Fail, "Late"},
		"a tie":                {slices.Concat(win("1"), fail("1")), objects.Fail, "Late"},
		"a tie, the other way": {slices.Concat(fail("1"), win("1")), objects.Fail, "Late"},
	} {
		w := run(t, append(tc.wiring, "id: goal, kind: goal")...)
		verdict, reason := w.Verdict(w.Metres(10)), w.Reason(w.Goal())
		if verdict != tc.verdict || reason != tc.reason {
			t.Errorf("%s: got %v, %q", name, verdict, reason)
		}
	}
}

func TestScheduledAndSignalledFiringsShareOneNumbering(t *testing.T) {
	w := run(t, append(alarm("a", "2", "to: gun"), "id: gun, kind: sender, start: 1, every: 2, count: 2")...)
	wantEvents(t, w, "gun", sim.Spawn, 1, 2, 3)

	third, err := w.Find("gun/3")
	if err != nil {
		t.Fatal(err)
	}
	worldtest.Near(t, "the third body's birth", w.Seconds(w.Body(third).Born), 3, 1e-12)
}

// The ball goes from x = -10 m to 10 m at 4 m/s, and then back, at a distance of 7.5 m. It is within the cone while
// |x| < 7.5 m·tan 45°. The light from each edge of that takes √2·0.75 s: it is seen to enter at 1.69 s, to leave at
// 5.44 s, and to enter again at 6.69 s.
func TestADetectorReportsOnlyChangesUnlessItIsWired(t *testing.T) {
	scene := []string{
		"id: eye, kind: detector, sees: ball, cone: 90, every: 1",
		"id: ball, kind: mover, position: [-10, 0, -7.5], " +
			"legs: [{duration: 5, velocity: [4, 0, 0]}, {duration: 3, velocity: [-4, 0, 0]}, {duration: forever}]",
	}
	w := run(t, scene...)
	wantEvents(t, w, "eye", sim.Detect, 2, 7)
	wantEvents(t, w, "eye", sim.Lose, 6)

	// The clock stands 1 m behind the eye, out of its way.
	w = run(t, append(scene,
		"id: a, kind: clock, position: [0, 0, 1], at: [1, 3, 4, 6]",
		"id: wire, kind: wire, from: a, to: eye",
	)...)
	wantEvents(t, w, "eye", sim.Detect, 3.1, 4.1)
	wantEvents(t, w, "eye", sim.Lose)
}

// The player goes along x at 5 m/s through both orbs, and then back through them.
func TestEachOrbSlowsLightOnce(t *testing.T) {
	const player = "player: {legs: [{duration: 4, velocity: [5, 0, 0]}, {duration: 4, velocity: [-5, 0, 0]}]}\n"
	w := worldtest.Run(t, "duration: 8\n"+player+worldtest.Objects(
		"id: near, kind: orb, position: [6, 0, 0], reach: 1, slows: 0.5",
		"id: far, kind: orb, position: [16, 0, 0], reach: 1, slows: 0.8",
	))
	wantEvents(t, w, "near", sim.Fire, 1)
	wantEvents(t, w, "far", sim.Fire, 3)
	for seconds, want := range map[float64]float64{0.5: 10, 2: 5, 8: 4} {
		worldtest.Near(t, "the speed of light", w.LightSpeed(w.Sim, w.Metres(seconds)), want, 1e-12)
	}
}

// The torch is 1 m from the eye, and so it hears of each pull of the trigger 0.1 s later.
func TestAWeaponCannotBeFiredUntilItHasReloaded(t *testing.T) {
	torch := "id: torch, kind: emitter, on: player, position: [1, 0, 0], direction: [1, 0, 0], reload: 2"
	w := worldtest.Start(t, worldtest.Plan(t, worldtest.Objects(torch)))
	for _, seconds := range []float64{1, 2.5, 3.5, 5} {
		if err := w.Advance(t.Context(), w.Metres(seconds)); err != nil {
			t.Fatal(err)
		}
		w.Fire(w.Sim, spacetime.Vec4{T: w.Metres(seconds)}, objects.Vec3{X: 1})
	}
	if err := w.Advance(t.Context(), w.Metres(10)); err != nil {
		t.Fatal(err)
	}
	wantEvents(t, w, "torch", sim.Emit, 1.1, 3.6)
}

func TestRunsOfOneLevelShareNoState(t *testing.T) {
	items := append(alarm("a", "1", "to: gun"), "id: gun, kind: sender")
	plan := worldtest.Plan(t, worldtest.Objects(items...))
	for range 2 {
		w := worldtest.Start(t, plan)
		if err := w.Settle(t.Context(), w.Metres(2)); err != nil {
			t.Fatal(err)
		}
		if _, err := w.Find("gun/1"); err != nil {
			t.Error(err)
		}
	}
}
