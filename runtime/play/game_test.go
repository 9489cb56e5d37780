package play

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"slowlight/runtime/play/input"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

var list = worldtest.Objects

func newGame(t testing.TB, text string) *Game {
	plan := worldtest.Plan(t, text)
	return New(plan, worldtest.Start(t, plan), settings.Comfort{})
}

func (g *Game) play(seconds float64, held ...Action) {
	var in input.State
	for _, action := range held {
		in.Held[action] = true
	}
	for range int(math.Round(seconds * 50)) {
		g.Step(0.02, in)
		g.Frame(64, 48).Scenes[0].Images(func(int, *scene.Image) {})
	}
}

func (g *Game) tap(actions ...Action) { g.Step(0, input.State{Pressed: actions}) }

func TestWallClockTimeIsProperTime(t *testing.T) {
	g := newGame(t, "player: {velocity: [0.6c, 0, 0]}")
	g.play(2)
	worldtest.Near(t, "world time", g.eye.Event.T, 25, 1e-12)
	g.tap(input.Pause)
	g.play(1)
	worldtest.Near(t, "after a pause", g.eye.Event.T, 25, 1e-12)
	if !g.Still() {
		t.Error("a paused game goes on drawing")
	}
	g.tap(input.Restart)
	g.play(1)
	worldtest.Near(t, "after a restart", g.eye.Event.T, 12.5, 1e-12)
}

func TestForwardIsWhereThePlayerLooks(t *testing.T) {
	g := newGame(t, "player: {look: [1, 1, 0], thrust: 1}")
	g.Step(0, input.State{TurnRight: 90, TurnDown: 45})
	g.play(1, input.Forward)
	if along := g.eye.U.S.Unit(); math.Abs(along.Z-1) > 1e-9 {
		t.Errorf("a right turn from +x, and level, goes along %v", along)
	}
}

func TestTheCameraChangesNoEvent(t *testing.T) {
	level := "player: {velocity: [0, 0, -0.5c]}\n" + list("id: gun, kind: sender, target: bin, every: 0.2, position: [5, 0, -9]", "id: bin, kind: receiver, position: [0, 3, -9]",
		"id: lamp, kind: emitter, every: 0.5, position: [0, -3, -9]", "id: eye, kind: detector, position: [0, 6, -9]")
	still, restless := newGame(t, level), newGame(t, level)
	still.play(4)
	for _, action := range []input.Action{input.NextViewMode, input.ToggleContraction + 1, input.NextViewpoint, input.NextViewMode} {
		restless.tap(action)
		restless.play(1, input.LookLeft)
	}
	if len(still.pilot.Events) < 40 || !slices.Equal(still.pilot.Events, restless.pilot.Events) {
		t.Errorf("%d events against %d", len(still.pilot.Events), len(restless.pilot.Events))
	}
}

func TestAPressReachesTheSwitchAtC(t *testing.T) {
	for distance, fires := range map[float64]int{2: 1, 9: 0} {
		g := newGame(t, list(fmt.Sprintf("id: s, kind: switch, position: [0, 0, %v]", -distance)))
		g.tap(input.Use)
		g.play(2)
		if events := g.pilot.Events; len(events) != fires || (fires == 1 && (events[0].Type != sim.Fire || events[0].At.T != distance)) {
			t.Errorf("from %v m: %+v", distance, events)
		}
	}
}

const busy = "objects:\n- {id: gun, kind: sender, position: [-5, 0, -9], every: 0.2, repeat: {count: 10, step: [0, 1.5, 0]}}\n" +
	"- {id: bin, kind: receiver, position: [5, 7, -9], size: [1, 20, 1]}\n- {id: laser, kind: emitter, position: [0, 0, -9], direction: [1, 0, 0], every: 0.2}"

func TestWhatHasEndedCostsAFrameNothing(t *testing.T) {
	g := newGame(t, busy)
	count := func(seconds float64) (bodies int) {
		g.Seek(seconds)
		g.Frame(64, 48).Scenes[0].Bodies(func(sim.Ref, *sim.Body) { bodies++ })
		return bodies
	}
	if early, late := count(10.1), count(600.1); early != late || early < 100 {
		t.Errorf("%d bodies after 10 s, and %d after 10 minutes", early, late)
	}
}

// BenchmarkFrame is the work of a frame before OpenGL, early and late in a busy level.
func BenchmarkFrame(b *testing.B) {
	for _, seconds := range []float64{10, 3600} {
		b.Run(fmt.Sprint("after ", seconds, " s"), func(b *testing.B) {
			g := newGame(b, busy)
			g.Seek(seconds)
			g.play(1)
			for b.Loop() {
				g.play(10, input.Brake)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(500*b.N), "µs/frame")
		})
	}
}

func TestMovingPicturesAreSmoothedOnlyWhereThereIsTime(t *testing.T) {
	g := newGame(t, "player: {velocity: [0.5c, 0, 0]}")
	samples := func(span time.Duration) (frame raster.Frame) {
		for range 100 {
			g.Step(0.01, input.State{})
			frame = g.Frame(64, 48)
			frame.Took(span * time.Duration(max(frame.Samples, 1)))
		}
		return frame
	}
	if slow, quick, slowAgain := samples(3*time.Millisecond), samples(time.Millisecond/2), samples(3*time.Millisecond); slow.Samples != 0 || quick.Samples != 4 || slowAgain.Samples != 0 {
		t.Errorf("%d, %d and %d samples", slow.Samples, quick.Samples, slowAgain.Samples)
	}
}

func TestScrubbingRevisitsWhatWasPlayed(t *testing.T) {
	g := newGame(t, "player: {thrust: 5, top_speed: 0.99c}")
	g.play(2, input.Forward)
	g.Scrub(2 * math.Sinh(0.5)) // when the player's clock read 1 s
	worldtest.Near(t, "β", -g.eye.U.Beta().Z, math.Tanh(0.5), 0.01)
	g.Scrub(9)
	worldtest.Near(t, "β after the end", -g.eye.U.Beta().Z, math.Tanh(1), 0.01)
	g.Scrub(2 * math.Sinh(0.5))
	g.tap(input.Pause)
	g.play(3)
	worldtest.Near(t, "β, having played on from there", -g.eye.U.Beta().Z, math.Tanh(0.5), 0.01)
}

func TestCruiseHoldsTheChosenSpeed(t *testing.T) {
	g := newGame(t, "player: {thrust: 20}")
	g.tap(input.LowerSpeed, input.LowerSpeed, input.LowerSpeed, input.HigherSpeed, input.Cruise)
	g.play(2)
	worldtest.Near(t, "β", g.eye.U.Beta().Len(), 0.85, 1e-12)
}

func TestAVerdictIsKnownOnlyWhenItsLightArrives(t *testing.T) {
	g, told := newGame(t, list("id: alarm, kind: clock, position: [0, 0, -20], at: [1]", "id: goal, kind: goal, position: [0, 0, -30]",
		"id: w, kind: wire, from: alarm, to: goal, input: fail, message: Too slow.")), 0.0
	g.Judged = func(run pilot.Recording, _ objects.Verdict) { told = run.End }
	if g.play(9); g.eye.Tau != 0 {
		t.Error("time passed during the briefing")
	}
	g.tap(input.Pause)
	g.play(9)
	worldtest.Near(t, "when it is told", told, 10+10+30, 0.005)
	if g.verdict != objects.Fail || g.pilot.Reason(g.pilot.Goal()) != "Too slow." {
		t.Errorf("%v: %s", g.verdict, g.pilot.Reason(g.pilot.Goal()))
	}
}

// At 0.8c a lamp that blinks twice a second is seen to blink six times.
func TestOnlyFastFlashingIsSmoothed(t *testing.T) {
	for speed, want := range map[string]bool{"0": false, "-0.8c": true} {
		g := newGame(t, "player: {velocity: [0, 0, "+speed+"]}\n"+list("id: tick, kind: emitter, position: [0, 0, -201], every: 0.25, start: -30",
			"id: lamp, kind: lamp, size: 1, position: [0, 0, -190], material: {color: white, ir: 1}", "id: w, kind: wire, from: tick, to: lamp, hidden: true"))
		g.fov = 0.15
		for range 120 {
			g.Step(0.02, input.State{})
			frame := g.Frame(64, 48)
			frame.Expose(0, frame.Scenes[0].Images(func(int, *scene.Image) {}))
		}
		if flashing := g.screen.Calming; flashing != want {
			t.Errorf("at %s: %v", speed, flashing)
		}
	}
}

func TestResolutionFallsOnlyWhileThatHelps(t *testing.T) {
	// share is the mean over the last of two minutes, on a machine whose frames take a fixed time and one for the pixels.
	share := func(fixed, pixels float64) (mean float64) {
		var d detail
		for now := 0.0; now < 120; {
			took := max(fixed+pixels*d.share()*d.share(), 1.0/60)
			if now += took; now > 60 {
				mean += d.share() * took / 60
			}
			d.count(took)
		}
		return mean
	}
	for _, c := range []struct{ fixed, pixels, want float64 }{{0.002, 0.028, 1}, {0.002, 0.04, 0.75}, {0.002, 0.1, 0.5}, {0.08, 0.002, 1}} {
		if got := share(c.fixed, c.pixels); math.Abs(got-c.want) > 0.03 {
			t.Errorf("%v gives %.3f", c, got)
		}
	}
}

func TestALoweredResolutionEndsWithAPause(t *testing.T) {
	g := newGame(t, "")
	for range 12 {
		g.Step(0.1, input.State{})
	}
	moving := g.Frame(400, 200).Scenes[0].Width
	if g.tap(input.Pause); moving != 300 || g.Frame(400, 200).Scenes[0].Width != 400 {
		t.Errorf("%d pixels, and paused %d", moving, g.Frame(400, 200).Scenes[0].Width)
	}
}
