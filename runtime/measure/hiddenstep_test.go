package measure

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
	"slowlight/runtime/world/worldtest/randomlevel"
)

// A runner takes a world to a world time.
type runner func(w *world.World, end float64) error

func runStraight(w *world.World, end float64) error { return w.Settle(context.Background(), end) }

// reportRows runs a level in which the Cause fires, and gives every digit of its report up to a time in seconds. The
// events are in their own order, and the objects in that of their ids.
func reportRows(level randomlevel.Level, seed uint64, seconds float64, run runner) ([]string, error) {
	w, err := startLevel(level)
	if err != nil {
		return nil, err
	}
	fireCause(w, seed)
	if err := run(w, w.Metres(level.Duration)); err != nil {
		return nil, err
	}

	report := Run(w, w.Metres(seconds), spacetime.AtRest)
	slices.SortFunc(report.Objects, func(a, b Object) int { return cmp.Compare(a.ID, b.ID) })
	var entries []any
	for _, event := range report.Events {
		entries = append(entries, event)
	}
	for _, object := range report.Objects {
		entries = append(entries, object)
	}

	var rows []string
	for _, entry := range entries {
		row, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		rows = append(rows, string(row))
	}
	return append(rows, report.Verdict+": "+report.Reason), nil
}

// sameReport checks that a changed level, run in some way, gives exactly the report of a level that is run straight.
func sameReport(level, changed randomlevel.Level, seed uint64, run runner) error {
	want, err := reportRows(level, seed, level.Duration, runStraight)
	if err != nil {
		return err
	}
	got, err := reportRows(changed, seed, level.Duration, run)
	if err != nil {
		return err
	}

	// Each ends with its verdict, so that neither can be just the start of the other.
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Errorf("row %d is\n%s, and not\n%s", i+1, got[i], want[i])
		}
	}
	return nil
}

// One run has its objects shuffled, lasts longer, and goes in steps of a random length.
func TestNoEventDependsOnOrderDurationOrSteps(t *testing.T) {
	testLaw(t, func(level randomlevel.Level, seed uint64) error {
		random := seeded(seed, 10)
		changed := level.Shuffled(random)
		level.Duration *= 0.6 + 0.3*random.Float64()
		meanStep := math.Pow(240, -random.Float64()) // s; from one frame of a fast screen up to a second

		runInSteps := func(w *world.World, end float64) error {
			for now := w.Metres(-1); now < end; now += w.Metres(meanStep) * random.ExpFloat64() {
				if err := w.Advance(t.Context(), now); err != nil {
					return err
				}
				w.Body(sim.Ref(random.IntN(len(w.Bodies)))).Path.At(now) // looking at a world must not change it
			}
			return runStraight(w, end)
		}
		return sameReport(level, changed, seed, runInSteps)
	})
}

// The first two merge, and then run to their centre of energy. Only later do they take in a charge.
func TestALaterChargeChangesNoEarlierMomentum(t *testing.T) {
	const want = 2 * 1.25 * 0.6 * defaultC // kg m/s

	w := worldtest.Run(t, `
duration: 4
objects:
- {id: a, kind: mover, mass: 2, sticky: true, velocity: [0.6c, 0, 0], position: [-3, 0, 0]}
- {id: b, kind: mover, mass: 1}
- {id: c, kind: mover, mass: 1, charge: 1 uC, position: [10, 0, 0]}
- {id: box, kind: field, magnetic: [0, 0, 1], position: [0, 50, 0]}`)
	a := w.Body(w.Ref("a"))
	if a.ChargeAt(w.Now) == 0 {
		t.Fatal("the charge was never taken in")
	}
	for now := 3.0; now < 6; now += 0.05 {
		if got := a.MomentumAt(a.Path.At(now)).S.X * defaultC; !(math.Abs(got-want) < 1e-12) {
			t.Fatalf("at %v m its momentum is %v, and not %v", now, got, want)
		}
	}
}

// Single looks at the finished history are the judge: at regular times, and on either side of each event.
func TestADetectorThatSeesMissesNoChange(t *testing.T) {
	testLaw(t, func(level randomlevel.Level, seed uint64) error {
		i := slices.IndexFunc(level.Objects, func(o randomlevel.Object) bool { return looksWithoutABreak(level, o) })
		if i < 0 {
			return nil
		}
		w, err := runWith(withoutBeams(level), func(w *world.World) { fireCause(w, seed) })
		if err != nil {
			return err
		}
		seen := strings.Trim(level.Objects[i].Fields.Get("sees"), "[]")
		return compareWithLooks(w, w.Ref(level.Objects[i].ID), w.Ref(seen))
	})
}

// The mirror's centre is inside the larger ball, which a hit tears. For a moment its light leaves the old shape, and
// meets the new one.
func TestADetectorSeesATornBallHideASourceBriefly(t *testing.T) {
	const whileHidden = 5.4 // m

	w := worldtest.Run(t, `
duration: 1
objects:
- {id: small, kind: mover, size: 0.817, mass: 1.933, position: [-1.043, -0.036, 0.688]}
- {id: large, kind: mover, size: 2.268, velocity: [-0.069c, -0.025c, -0.477c], mass: 2.921,
   position: [-0.829, 0.107, 1.25]}
- {id: source, kind: mirror, position: [-0.846, 0.407, 1.068]}
- {id: eye, kind: detector, position: [-4.053, 1.968, 4.827], size: 0.622, sees: [source]}`)
	if err := compareWithLooks(w, w.Ref("eye"), w.Ref("source"), whileHidden); err != nil {
		t.Error(err)
	}
}

// A charge in this level bends so sharply that the instants of its frame cross on the eye's line of sight.
func TestADetectorSeesPastASharplyBentCharge(t *testing.T) {
	t.Parallel()
	level := withoutBeams(randomlevel.New(5790))
	level.Duration = 0.55
	w, err := runWith(level, leaveAlone)
	if err == nil {
		err = compareWithLooks(w, w.Ref("p-detector11"), w.Ref("h-receiver3"))
	}
	if err != nil {
		t.Error(err)
	}
}

func looksWithoutABreak(level randomlevel.Level, o randomlevel.Object) bool {
	leadsToIt := func(wire randomlevel.Object) bool {
		return wire.Fields.Get("to") == o.ID && wire.Fields.Get("input") != "go"
	}
	return o.Fields.Get("sees") != "" && o.Fields.Get("every") == "" && !slices.ContainsFunc(level.Objects, leadsToIt)
}

// compareWithLooks checks that an eye's events enclose just the times at which a look finds a source. It looks
// at the given world times too.
func compareWithLooks(w *world.World, eye, source sim.Ref, times ...float64) error {
	const (
		looks      = 100
		precision  = 1e-6 // m
		wavelength = 550  // nm; any will do, since these eyes have no band
	)

	path := w.Body(eye).Path
	begins, ends := path.TimeAt(0), min(w.Now, w.Body(eye).Ends) // it may fall onto a planet
	if w.Body(eye).Ride == nil {
		begins = 0
	}
	var changes []float64
	for _, e := range w.Events {
		if e.Object == eye && e.Other == source && (e.Type == sim.Detect || e.Type == sim.Lose) {
			changes = append(changes, e.At.T)
			times = append(times, e.At.T-precision, e.At.T+precision)
		}
	}
	for i := range looks {
		times = append(times, begins+(ends-begins)*(float64(i)+0.5)/looks)
	}

	for _, now := range times {
		if now < begins || now > ends {
			continue
		}
		before, _ := slices.BinarySearch(changes, now)
		if _, sees := w.Observe(eye, path.At(now), source, wavelength); sees != (before%2 == 1) {
			return fmt.Errorf("a look at %v gives %v, but the changes are at %v", now, sees, changes)
		}
	}
	return nil
}

// withoutBeams has pulses in their place, which cost much less.
func withoutBeams(level randomlevel.Level) randomlevel.Level {
	level.Objects = slices.Clone(level.Objects)
	for i, o := range level.Objects {
		level.Objects[i].Fields = o.Fields.Without("beam")
	}
	return level
}
