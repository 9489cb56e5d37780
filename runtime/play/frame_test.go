package play

import (
	"fmt"
	"testing"
	"time"

	"slowlight/runtime/picture/camera"
	"slowlight/runtime/play/input"
	"slowlight/runtime/world/worldtest"
)

// busyLevel keeps sending balls and pulses, which keep ending.
var busyLevel = worldtest.Objects(
	"id: gun, kind: sender, position: [-5, 0, -9], every: 0.2, repeat: {count: 10, step: [0, 1.5, 0]}",
	"id: bin, kind: receiver, position: [5, 7, -9], size: [1, 20, 1]",
	"id: laser, kind: emitter, position: [0, 0, -9], direction: [1, 0, 0], every: 0.2")

func TestWhatHasEndedCostsAFrameNothing(t *testing.T) {
	g := newTestGame(t, busyLevel)
	bodiesAt := func(seconds float64) int {
		g.Seek(seconds)
		g.drawFrame()
		return g.tessellator.BodyCount()
	}

	early := bodiesAt(10.1)
	late := bodiesAt(600.1)
	if early != late || early < 100 {
		t.Errorf("%d bodies after 10 s, and %d after 10 minutes", early, late)
	}
}

// BenchmarkFrame is the work of a frame before OpenGL, early and late in a busy level.
func BenchmarkFrame(b *testing.B) {
	const secondsPerLoop = 10
	for _, seconds := range []float64{10, 3600} {
		b.Run(fmt.Sprint("after ", seconds, " s"), func(b *testing.B) {
			g := newTestGame(b, busyLevel)
			g.Seek(seconds)
			g.play(1)
			for b.Loop() {
				g.play(secondsPerLoop, input.Brake)
			}
			frames := secondsPerLoop * testFrameRate * b.N
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(frames), "µs/frame")
		})
	}
}

// BenchmarkMeasured is the same in Measured, while the player steers. It would grow if each step replayed the run.
func BenchmarkMeasured(b *testing.B) {
	for _, seconds := range []float64{10, 100, 1000} {
		b.Run(fmt.Sprint("after ", seconds, " s"), func(b *testing.B) {
			g := newTestGame(b, busyLevel)
			g.Look.Sight = camera.Measured
			g.Seek(seconds)
			g.play(1, input.Forward)
			for b.Loop() {
				g.play(1, input.Brake)
				g.play(1, input.Forward)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(2*testFrameRate*b.N), "µs/frame")
		})
	}
}

func TestMovingPicturesAreSmoothedOnlyWhereThereIsTime(t *testing.T) {
	g := newTestGame(t, "player: {velocity: [0.5c, 0, 0]}")
	for _, phase := range []struct {
		perSample   time.Duration
		wantSamples int
	}{
		{3 * time.Millisecond, 0},
		{time.Millisecond / 2, 4},
		{3 * time.Millisecond, 0},
	} {
		samples := 0
		for range 100 {
			g.Step(0.01, input.State{})
			frame := g.Frame(64, 48)
			samples = frame.Samples
			frame.Took(phase.perSample * time.Duration(max(samples, 1)))
		}
		if samples != phase.wantSamples {
			t.Errorf("at %v a sample there are %d, want %d", phase.perSample, samples, phase.wantSamples)
		}
	}
}

// At 0.8c a lamp that blinks twice a second is seen to blink six times.
func TestOnlyFastFlashingIsSmoothed(t *testing.T) {
	blinkingLamp := worldtest.Objects(
		"id: tick, kind: emitter, position: [0, 0, -201], every: 0.25, start: -30",
		"id: lamp, kind: lamp, size: 1, position: [0, 0, -190], material: {color: white, ir: 1}",
		"id: w, kind: wire, from: tick, to: lamp, hidden: true")

	for speed, want := range map[string]bool{"0": false, "-0.8c": true} {
		g := newTestGame(t, "player: {velocity: [0, 0, "+speed+"]}\n"+blinkingLamp)
		g.fov = 0.15
		for range 120 {
			g.Step(0.02, input.State{})
			frame, suited := g.drawFrame()
			frame.Expose(0, suited)
		}
		if got := g.pacer.LimitsFlashing(); got != want {
			t.Errorf("at %s: %v", speed, got)
		}
	}
}

func TestALoweredResolutionEndsWithAPause(t *testing.T) {
	g := newTestGame(t, "")
	for range 12 {
		g.Step(0.1, input.State{})
	}
	if width := g.Frame(400, 200).Scenes[0].Width; width != 300 {
		t.Errorf("slow frames are %d pixels wide", width)
	}

	g.tap(input.Pause)
	if width := g.Frame(400, 200).Scenes[0].Width; width != 400 {
		t.Errorf("a paused frame is %d pixels wide", width)
	}
}
