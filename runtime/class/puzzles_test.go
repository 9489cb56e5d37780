package class

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

var update = flag.Bool("update", false, "play the puzzles, and keep the runs in their files")

// A strategy is how to play a puzzle, with one number that decides the verdict.
type strategy struct {
	play func(b *bot, number float64)
	// The level keeps the runs that these two numbers give.
	solution, naive float64
	// More numbers, on either side of the limits that closed forms give.
	wins, fails []float64
}

var strategies = map[string]strategy{
	// 80 m take 8/γβ seconds of the fuse: 5 at 0.848c, before the run-up.
	"short-fuse": {
		play: func(b *bot, speed float64) {
			b.press(useKey, 0)
			b.goNorth(speed, -84)
		},
		solution: 0.9, wins: []float64{0.88, 0.95},
		naive: 0.7, fails: []float64{0.84},
	},
	// The mean γ must reach 40/25, as it does at 0.78c.
	"time-lock": {
		play:     playTimeLock,
		solution: 0.85,
		naive:    0, fails: []float64{0.77},
	},
	"invisible-ink": {
		play:     playInvisibleInk,
		solution: rightDoor,
		naive:    2, fails: []float64{0, 1, 3, 5},
	},
	// k from 2 to 2.4 is 0.6c to 0.704c.
	"two-colour-lock": {
		play: func(b *bot, speed float64) {
			b.goNorth(speed, 0)
			b.press(fireKey, speed)
			b.goNorth(speed, -3)
		},
		solution: 0.65, wins: []float64{0.605, 0.7},
		naive: 0.55, fails: []float64{0.595, 0.71},
	},
	// At 0.8c, γ(1 - β sin α) is 700/550 at 17.2°.
	"stalk-the-guard": {
		play: func(b *bot, inwards float64) {
			east := pilot.Input{Heading: spacetime.Vec3{X: 1}, Speed: 0.8}
			b.hold(east, func() bool { return b.position().X > 6 })
			b.circle(0.8, func(float64) float64 { return inwards }, func() bool { return b.position().Len() < 11 })
		},
		solution: 14, wins: []float64{17},
		naive: 80, fails: []float64{23},
	},
	// 100° is seen at 40° at 0.829c; the signal's way to the camera adds a little.
	"group-photo": {
		play:     func(b *bot, speed float64) { b.goNorth(speed, -8) },
		solution: 0.9, wins: []float64{0.85},
		naive: 0.7, fails: []float64{0.82},
	},
	"airlock": {
		play: func(b *bot, speed float64) {
			b.goNorth(speed, 33)
			b.press(useKey, speed)
			b.goNorth(speed, -12)
		},
		solution: 0.85, wins: []float64{0.82, 0.89},
		naive: 0.75, fails: []float64{0.79},
	},
	// The range is 20 γ(u)γ(β)(u + β): 45.5 m at 0.7c, and 41 m at 0.649c.
	"long-shot": {
		play: func(b *bot, speed float64) {
			b.goNorth(speed, 1)
			b.press(fireKey, speed)
		},
		solution: 0.7, wins: []float64{0.66},
		naive: 0.05, fails: []float64{0.62},
	},
	// From x, the shots are (25 - 2x)/10 s apart, and 1.5 s is one instant for the train.
	"two-bolts": {
		play:     playTwoBolts,
		solution: 5, wins: []float64{3.7, 6.3},
		naive: 12.5, fails: []float64{2, 8},
	},
	// From rest, a flash from less than c²/a = 20 m behind catches up.
	"idol": {
		play:     playIdol,
		solution: 4,
		naive:    0, fails: []float64{-2.4},
	},
}

// playTimeLock circles at a radius of 15 m until the lock is about to open, and then goes to it. At 0 it only waits.
func playTimeLock(b *bot, speed float64) {
	if speed == 0 {
		return
	}
	keepRadius := func(radius float64) float64 { return 2 + 5*(radius-15) }
	b.circle(speed, keepRadius, func() bool { return b.state.Event.T > b.Metres(39) })
	b.circle(0.6, func(float64) float64 { return 60 }, func() bool { return b.position().Len() < 7 })
	b.goTo(0.5, 0, 0)
}

const rightDoor = 4

// playInvisibleInk goes through one of the doors. It takes the right one after the speed at which the ink shows.
func playInvisibleInk(b *bot, door float64) {
	speed := 0.95
	if door == rightDoor {
		speed = 0.8
	}
	doorX := -12.5 + 5*door
	b.goNorth(speed, -30)
	b.goTo(0.6, doorX, -56)
	b.goTo(0.3, doorX, -63)
}

// playTwoBolts stands at x, and fires so as to hit as the train's tail passes its post.
func playTwoBolts(b *bot, x float64) {
	const c = 10

	b.goTo(0.4, x, 3)
	b.goTo(0.1, x, 0)
	tailAtPost := (72 - 12 + 8) / 6.0
	shotDelay := 0.05 + 0.1 + 3.5/9
	b.waitUntil(tailAtPost - shotDelay - x/c)
	b.press(fireKey, 0)
}

// playIdol takes the idol and flees, after a run-up from z if that is behind the idol.
func playIdol(b *bot, z float64) {
	b.goTo(0.1, 0, z)
	if z > 0 {
		b.hold(pilot.Input{}, func() bool { return b.state.U.S.IsZero() })
		b.goNorth(0, 0)
	}
	b.press(useKey, 1)
	b.goNorth(0, -104)
}

func TestEachPuzzleIsWonJustWhereThePhysicsSays(t *testing.T) {
	for _, builtin := range levels.Builtins() {
		if builtin.Type != "puzzle" {
			continue
		}
		name := builtin.Name
		s, known := strategies[name]
		if !known {
			t.Fatalf("%s has not been played", name)
		}

		t.Run(name, func(t *testing.T) {
			plan := builtinPlan(t, name, nil)
			solution := playEach(t, plan, s, slices.Concat(s.wins, []float64{s.solution}), objects.Win)
			naive := playEach(t, plan, s, slices.Concat(s.fails, []float64{s.naive}), objects.Fail)
			if *update && !t.Failed() {
				keepRun(t, name, SolutionRun, solution)
				keepRun(t, name, NaiveRun, naive)
			}
		})
	}
}

// playEach plays with each number, at one of several frame rates, and replays the run. It returns the last run, packed.
func playEach(t *testing.T, plan world.Plan, s strategy, numbers []float64, want objects.Verdict) (packedRun string) {
	frameRates := []float64{144, 60, 90}

	for i, number := range numbers {
		b, verdict := playLevel(t, plan, 1/frameRates[i%len(frameRates)], func(b *bot) { s.play(b, number) })
		if verdict != want {
			t.Errorf("with %v: %v (%s), want %v", number, verdict, b.Reason(b.Goal()), want)
		}

		packedRun = b.Recording.Pack(plan.Level.C)
		replayed, err := replayVerdict(t, plan, packedRun)
		if replayed != want || err != nil {
			t.Errorf("with %v: replayed to %v, %v; want %v", number, replayed, err, want)
		}
	}
	return packedRun
}

func replayVerdict(t *testing.T, plan world.Plan, packedRun string) (objects.Verdict, error) {
	marker := Marker{Plan: plan}
	_, verdict, err := marker.Judge(t.Context(), packedRun, nil)
	return verdict, err
}

// keepRun writes a run into a built-in puzzle's file.
func keepRun(t *testing.T, puzzle, runName, packedRun string) {
	paths, err := filepath.Glob("../../levels/puzzles/*-" + puzzle + ".yaml")
	must(t, err)
	source, _, err := levels.Open(paths[0])
	must(t, err)

	draft, runs := source.Draft(), levels.Path{"runs"}
	if source.Has(runs) {
		draft.Set(runs.With(runName), levels.Quote(packedRun))
	} else {
		draft.Set(runs, runName+": "+levels.Quote(packedRun))
	}
	source, err = draft.Finish()
	must(t, err)
	must(t, os.WriteFile(paths[0], source.Bytes(), 0o644))
}

// make test runs this and the test above again with GOAMD64=v3, which fuses multiply and add.
func TestTheRecordedRunsKeepTheirVerdicts(t *testing.T) {
	for name := range strategies {
		plan := builtinPlan(t, name, nil)
		if runs := plan.Level.Runs; runs.Solution == "" || runs.Naive == "" {
			t.Errorf("%s lacks a run", name)
		}
		if idle, err := replayVerdict(t, plan, ""); idle == objects.Win || err != nil {
			t.Errorf("in %s, doing nothing gives %v, %v", name, idle, err)
		}
		must(t, Check(t.Context(), plan).Err())
	}
}

func TestTheFirstStepsCanBeWalked(t *testing.T) {
	target := spacetime.V(0, 5.8, -32)

	b, verdict := playLevel(t, builtinPlan(t, "first-steps", nil), 0.02, func(b *bot) {
		b.goNorth(0.3, -9)
		b.press(useKey, 0)
		b.goNorth(0.3, -18)
		b.press(useKey, 0)
		b.waitUntil(b.Seconds(b.Now) + 1)
		b.step(pilot.Input{Fire: true, Look: target.Sub(b.position())})
		b.goNorth(0.9, -130)
	})
	if verdict != objects.Win {
		t.Errorf("it ends at %v", b.state.Event)
	}
}

func TestAHundredOrbsSlowLight(t *testing.T) {
	const firstC, keptPerOrb, orbs = 40, 0.982, 100

	plan := builtinPlan(t, "orbs", nil)
	b, verdict := playLevel(t, plan, 0.05, func(b *bot) {
		b.goTo(1, 0, 14)
		b.goTo(1, 0, -41)
		b.goTo(1, -14, -41)
		b.goTo(1, -14, 14)
		for i := 15.0; i >= 0; i-- { // round the arc that joins the outer rows
			b.goTo(1, 13*math.Cos(i*math.Pi/15), 15+5*math.Sin(i*math.Pi/15))
		}
		b.goTo(1, 14, 13)
		b.goTo(1, 14, -41)
	})
	if verdict != objects.Win {
		t.Fatalf("%d orbs", b.Body(objects.PlayerRef).StatusNow())
	}

	worldtest.Near(t, "the speed of light", b.C(), firstC*math.Pow(keptPerOrb, orbs), 1e-12)
	worldtest.Near(t, "a walk, in m/s", b.TopSpeed()*b.C(), 6, 1e-12)
	if replayed, err := replayVerdict(t, plan, b.Recording.Pack(firstC)); replayed != objects.Win {
		t.Errorf("replayed: %v, %v", replayed, err)
	}
}
