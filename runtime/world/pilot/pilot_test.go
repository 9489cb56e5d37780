package pilot

import (
	"math"
	"slices"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

var (
	list    = worldtest.Objects
	forward = Input{Heading: Vec3{Z: -1}}
)

const ground = "id: ground, kind: prop, shape: plate, size: 9999, rotation: [-90, 0, 0]"

type flight struct {
	*testing.T
	*Pilot
	seconds float64
	spacetime.State
}

func fly(t *testing.T, text string) *flight {
	return &flight{T: t, Pilot: New(worldtest.Start(t, worldtest.Plan(t, text)))}
}

// hold keeps an input for some seconds of the player's clock.
func (f *flight) hold(in Input, seconds float64) {
	var err error
	f.seconds += seconds
	if f.State, err = f.Fly(f.Context(), f.Metres(f.seconds-1e-9), in); err != nil {
		f.Fatal(err)
	}
}

func TestThrustAddsRapidity(t *testing.T) {
	f := fly(t, "player: {thrust: 5, top_speed: 0.99c}")
	f.hold(forward, 3)
	worldtest.Near(t, "β", -f.U.Beta().Z, math.Tanh(1.5), 1e-12)
	worldtest.Near(t, "distance", -f.Event.S.Z, 20*(math.Cosh(1.5)-1), 0.01) // each tick's thrust comes at its start
	f.hold(Input{}, 2)
	worldtest.Near(t, "β after coasting", -f.U.Beta().Z, math.Tanh(1.5), 1e-12)
	worldtest.Near(t, "the player's clock", f.Seconds(f.Tau), 5, 1e-9)
	f.hold(forward, 9)
	worldtest.Near(t, "top speed", -f.U.Beta().Z, 0.99, 1e-12)
	f.hold(Input{Brake: true}, 9)
	worldtest.Near(t, "β after braking", f.U.S.Len(), 0, 1e-15)
}

func TestWallsStopOnlyASteeredPlayer(t *testing.T) {
	for _, shape := range []string{"plate", "box", "sphere", "cylinder"} {
		level := "player: {velocity: [0, 0, -0.999c], top_speed: 0.999c}\n" + list("id: wall, kind: prop, size: [9, 9, 0.02], position: [0, 0, -100], shape: "+shape)
		camera, steered := fly(t, level), fly(t, level)
		camera.hold(Input{}, 2)
		steered.hold(forward, 2)
		if z := steered.Event.S.Z; camera.Event.S.Z > -400 || math.Abs(z+100-objects.PlayerRadius) > 0.011 || steered.U.S.Len() > 1e-9 {
			t.Errorf("%s: unsteered at %v, steered at %v with %v", shape, camera.Event.S.Z, z, steered.U)
		}
	}
}

func TestAMovingWallPushesAtItsContractedSurface(t *testing.T) {
	f := fly(t, list("id: wall, kind: mover, shape: box, size: 10, position: [-20, 0, 0], velocity: [0.6c, 0, 0]"))
	f.hold(Input{Brake: true}, 5)
	worldtest.Near(t, "β", f.U.Beta().X, 0.6, 1e-6)
	worldtest.Near(t, "distance from its centre", f.Event.S.X+20-0.6*f.Event.T, 0.8*(5+objects.PlayerRadius), 1e-3)
}

func TestAWalkerStandsStopsAndClimbsAStep(t *testing.T) {
	f := fly(t, "player: {position: [0, 4, 0], walk: true, thrust: 5, top_speed: 0.3c}\n"+list(ground,
		"id: step, kind: prop, size: [9, 0.8, 9], position: [0, 0, -9]", "id: fence, kind: prop, size: [9, 3, 0.1], position: [0, 0, -12]"))
	f.hold(Input{Brake: true}, 3)
	worldtest.Near(t, "the eye's height", f.Event.S.Y, 1.7, 1e-3)
	f.hold(forward, 7)
	f.hold(Input{}, 1)
	worldtest.Near(t, "on the step", f.Event.S.Y, 2.1, 1e-3)
	worldtest.Near(t, "at the fence", f.Event.S.Z, -11.95+objects.PlayerRadius, 1e-6)
	turns := len(f.Recording.Steps)
	if f.hold(Input{}, 5); len(f.Recording.Steps) != turns || f.U.S.Len() > 1e-12 {
		t.Errorf("standing still takes %d turns, at %v", len(f.Recording.Steps)-turns, f.U)
	}
}

func TestBoardingATrain(t *testing.T) {
	f := fly(t, "player: {position: [0, 1.7, 0], walk: true, top_speed: 0.6c}\n"+list(ground,
		"id: train, kind: mover, shape: box, size: [4, 0.6, 60], position: [4, 0, 0], velocity: [0, 0, -0.6c]"))
	f.hold(forward, 2)
	for f.Event.S.X < 2.5 {
		f.hold(Input{Heading: spacetime.V(0.2, 0, -1)}, 0.05)
	}
	f.hold(Input{}, 20)
	worldtest.Near(t, "carried at", -f.U.Beta().Z, 0.6, 1e-9)
	worldtest.Near(t, "standing on it", f.Event.S.Y, 2, 1e-3)
}

func TestEventsDoNotDependOnTheFrameRate(t *testing.T) {
	level := list("id: s, kind: switch, position: [0, 0, -9]", "id: w, kind: wire, from: s, to: gun", "id: bin, kind: receiver, on: player, position: [0, 3, 0], size: 3",
		"id: gun, kind: sender, position: [9, 3, -30], target: bin, speed: 0.9c, every: 0.3")
	var flights []*flight
	for _, frames := range []int{2, 30, 144} {
		f := fly(t, "player: {thrust: 3}\n"+level)
		for i := range 6 * frames {
			f.hold([]Input{forward, {}}[i/(2*frames)%2], 1/float64(frames))
		}
		flights = append(flights, f)
	}
	replay := worldtest.Start(t, worldtest.Plan(t, "player: {thrust: 3}\n"+level))
	flights[0].Recording.Repeat(replay)
	if err := replay.Advance(t.Context(), flights[0].Now); err != nil {
		t.Fatal(err)
	}
	if want := flights[0].Events; len(want) < 25 || !slices.Equal(flights[1].Events, want) || !slices.Equal(flights[2].Events, want) || !slices.Equal(replay.Events, want) {
		t.Errorf("the logs differ, or are short: %d, %d, %d and replayed %d events", len(want), len(flights[1].Events), len(flights[2].Events), len(replay.Events))
	}
}
