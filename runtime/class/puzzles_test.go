package class

import (
	"cmp"
	"flag"
	"math"
	"os"
	"path/filepath"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

var update = flag.Bool("update", false, "play the puzzles, and keep the runs in their files")

type Vec3 = spacetime.Vec3

func builtin(t testing.TB, name string, set levels.Settings) world.Plan {
	t.Helper()
	plan, err := world.Load(name, set)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// A flight plays a level as a person could: by a heading, a chosen speed and two keys.
type flight struct {
	testing.TB
	*pilot.Pilot
	spacetime.State
	frame float64 // seconds
}

func (f *flight) step(in pilot.Input) {
	var err error
	in.Look = cmp.Or(in.Look, in.Heading, f.Level.Player.Look).Unit()
	if f.State, err = f.Fly(f.Context(), f.Tau+f.C()*f.frame, in); err != nil || f.Tau > f.Metres(300) {
		f.Fatal("the flight does not end: ", err)
	}
}

func (f *flight) over() bool { return f.Goal().ChangesBefore(f.Event) > 0 }

func (f *flight) hold(in pilot.Input, until func() bool) {
	for !f.over() && !until() {
		f.step(in)
	}
}

// north runs along -z to a place, and to heads for one.
func (f *flight) north(speed, z float64) {
	f.hold(pilot.Input{Heading: Vec3{Z: -1}, Speed: speed}, func() bool { return f.Event.S.Z <= z })
}

func (f *flight) to(speed, x, z float64) {
	for way := (Vec3{X: 9}); !f.over() && way.Len() > 0.15+2*speed*f.frame*f.C()*f.U.T; f.step(pilot.Input{Heading: way, Speed: speed}) {
		way = Vec3{X: x - f.Event.S.X, Z: z - f.Event.S.Z}
	}
}

// round goes anticlockwise about the origin, some degrees inwards of a circle.
func (f *flight) round(speed float64, inwards func(radius float64) float64, until func() bool) {
	for !f.over() && !until() {
		out := Vec3{X: f.Event.S.X, Z: f.Event.S.Z}
		f.step(pilot.Input{Heading: out.Unit().Turned(Vec3{Y: 1}, (90+inwards(out.Len()))*math.Pi/180), Speed: speed})
	}
}

func (f *flight) tap(in pilot.Input, speed float64) {
	if in.Speed = speed; speed > 0 {
		in.Heading = Vec3{Z: -1}
	}
	f.step(in)
}

var use, fire = pilot.Input{Use: true}, pilot.Input{Fire: true}

func (f *flight) wait(seconds float64) {
	f.hold(pilot.Input{}, func() bool { return f.Event.T >= f.Metres(seconds) })
}

// A way is how to play a puzzle, with one number that decides. The windows are those of closed forms.
type way struct {
	play            func(f *flight, x float64)
	solution, naive float64
	wins, fails     []float64
}

var ways = map[string]way{
	// 80 m take 8/γβ seconds of the fuse: 5 at 0.848c, before the run-up.
	"short-fuse": {func(f *flight, speed float64) { f.tap(use, 0); f.north(speed, -84) }, 0.9, 0.7, []float64{0.88, 0.95}, []float64{0.84}},
	// The mean γ must reach 40/25, as it does at 0.78c.
	"time-lock": {func(f *flight, speed float64) {
		if speed > 0 {
			f.round(speed, func(r float64) float64 { return 2 + 5*(r-15) }, func() bool { return f.Event.T > f.Metres(39) })
			f.round(0.6, func(r float64) float64 { return 60 }, func() bool { return f.Event.S.Len() < 7 })
			f.to(0.5, 0, 0)
		}
	}, 0.85, 0, nil, []float64{0.77}},
	"invisible-ink": {func(f *flight, door float64) {
		f.north(map[bool]float64{true: 0.8, false: 0.95}[door == 4], -30)
		f.to(0.6, -12.5+5*door, -56)
		f.to(0.3, -12.5+5*door, -63)
	}, 4, 2, nil, []float64{0, 1, 3, 5}},
	// k from 2 to 2.4 is 0.6c to 0.704c.
	"two-colour-lock": {func(f *flight, speed float64) { f.north(speed, 0); f.tap(fire, speed); f.north(speed, -3) }, 0.65, 0.55, []float64{0.605, 0.7}, []float64{0.595, 0.71}},
	// At 0.8c, γ(1 - β sin α) is 700/550 at 17.2°.
	"stalk-the-guard": {func(f *flight, inwards float64) {
		f.hold(pilot.Input{Heading: Vec3{X: 1}, Speed: 0.8}, func() bool { return f.Event.S.X > 6 })
		f.round(0.8, func(float64) float64 { return inwards }, func() bool { return f.Event.S.Len() < 11 })
	}, 14, 80, []float64{17}, []float64{23}},
	// 100° is seen at 40° at 0.829c; the signal's way to the camera adds a little.
	"group-photo": {func(f *flight, speed float64) { f.north(speed, -8) }, 0.9, 0.7, []float64{0.85}, []float64{0.82}},
	"airlock":     {func(f *flight, speed float64) { f.north(speed, 33); f.tap(use, speed); f.north(speed, -12) }, 0.85, 0.75, []float64{0.82, 0.89}, []float64{0.79}},
	// The range is 20 γ(u)γ(β)(u + β): 45.5 m at 0.7c, and 41 m at 0.649c.
	"long-shot": {func(f *flight, speed float64) { f.north(speed, 1); f.tap(fire, speed) }, 0.7, 0.05, []float64{0.66}, []float64{0.62}},
	// From x, the shots are (25 - 2x)/10 s apart, and 1.5 s is one instant for the train.
	"two-bolts": {func(f *flight, x float64) {
		f.to(0.4, x, 3)
		f.to(0.1, x, 0)
		tailAtPost, flight := (72-12+8)/6.0, 0.05+0.1+3.5/9
		f.wait(tailAtPost - flight - x/10)
		f.tap(fire, 0)
	}, 5, 12.5, []float64{3.7, 6.3}, []float64{2, 8}},
	// From rest, a flash from less than c²/a = 20 m behind catches up.
	"idol": {func(f *flight, from float64) {
		if f.to(0.1, 0, from); from > 0 {
			f.hold(pilot.Input{}, func() bool { return f.U.S.IsZero() })
			f.north(0, 0)
		}
		f.tap(use, 1)
		f.north(0, -104)
	}, 4, 0, nil, []float64{-2.4}},
}

func play(t testing.TB, plan world.Plan, frame float64, moves func(*flight)) (*flight, objects.Verdict) {
	f := &flight{TB: t, Pilot: pilot.New(worldtest.Start(t, plan)), frame: frame}
	f.step(pilot.Input{})
	moves(f)
	f.wait(plan.Level.Duration + 10)
	return f, f.Verdict(f.Now)
}

func TestEachPuzzleIsWonJustWhereThePhysicsSays(t *testing.T) {
	for _, b := range levels.Builtins() {
		w, known := ways[b.Name]
		if b.Type != "puzzle" {
			continue
		} else if !known {
			t.Fatalf("%s has not been played", b.Name)
		}
		plan := builtin(t, b.Name, nil)
		for want, all := range map[objects.Verdict][]float64{objects.Win: append(w.wins, w.solution), objects.Fail: append(w.fails, w.naive)} {
			for i, x := range all {
				f, verdict := play(t, plan, 1/[]float64{144, 60, 90}[i%3], func(f *flight) { w.play(f, x) })
				run := f.Recording.Pack(plan.Level.C)
				_, replayed, err := (&Marker{Plan: plan}).Judge(t.Context(), run, nil)
				if verdict != want || replayed != want || err != nil {
					t.Errorf("%s with %v: %v (%s), replayed %v, %v; want %v", b.Name, x, verdict, f.Reason(f.Goal()), replayed, err, want)
				} else if *update && i == len(all)-1 {
					keepRun(t, b.Name, map[objects.Verdict]string{objects.Win: "solution", objects.Fail: "naive"}[want], run)
				}
			}
		}
	}
}

func keepRun(t *testing.T, level, name, run string) {
	paths, _ := filepath.Glob("../../levels/puzzles/*-" + level + ".yaml")
	source, _, err := levels.Open(paths[0])
	must(t, err)
	draft := source.Draft()
	if source.Has(levels.Path{"runs"}) {
		draft.Set(levels.Path{"runs", name}, levels.Quote(run))
	} else {
		draft.Set(levels.Path{"runs"}, name+": "+levels.Quote(run))
	}
	source, err = draft.Finish()
	must(t, err)
	must(t, os.WriteFile(paths[0], source.Bytes(), 0o644))
}

// make test runs this and the last again with GOAMD64=v3, which fuses multiply and add.
func TestTheRecordedRunsKeepTheirVerdicts(t *testing.T) {
	for name := range ways {
		plan := builtin(t, name, nil)
		_, idle, err := (&Marker{Plan: plan}).Judge(t.Context(), "", nil)
		if runs := plan.Level.Runs; runs.Solution == "" || runs.Naive == "" || idle == objects.Win || err != nil {
			t.Errorf("%s lacks a run, or doing nothing gives %v, %v", name, idle, err)
		}
		must(t, Check(t.Context(), plan).Err())
	}
}

func TestTheFirstStepsCanBeWalked(t *testing.T) {
	f, verdict := play(t, builtin(t, "first-steps", nil), 0.02, func(f *flight) {
		f.north(0.3, -9)
		f.tap(use, 0)
		f.north(0.3, -18)
		f.tap(use, 0)
		f.wait(f.Seconds(f.Now) + 1)
		f.step(pilot.Input{Fire: true, Look: spacetime.V(0, 5.8, -32).Sub(f.Event.S)})
		f.north(0.9, -130)
	})
	if verdict != objects.Win {
		t.Errorf("it ends at %v", f.Event)
	}
}

func TestAHundredOrbsSlowLight(t *testing.T) {
	plan := builtin(t, "orbs", nil)
	f, verdict := play(t, plan, 0.05, func(f *flight) {
		for _, stop := range [][2]float64{{0, 14}, {0, -41}, {-14, -41}, {-14, 14}} {
			f.to(1, stop[0], stop[1])
		}
		for i := 15.0; i >= 0; i-- {
			f.to(1, 13*math.Cos(i*math.Pi/15), 15+5*math.Sin(i*math.Pi/15))
		}
		f.to(1, 14, 13)
		f.to(1, 14, -41)
	})
	if verdict != objects.Win {
		t.Fatalf("%d orbs", f.Body(objects.PlayerRef).StatusNow())
	}
	worldtest.Near(t, "the speed of light", f.C(), 40*math.Pow(0.982, 100), 1e-12)
	worldtest.Near(t, "a walk, in m/s", f.TopSpeed()*f.C(), 6, 1e-12)
	if _, replayed, err := (&Marker{Plan: plan}).Judge(t.Context(), f.Recording.Pack(40), nil); replayed != objects.Win {
		t.Errorf("replayed: %v, %v", replayed, err)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
