package play

import (
	"math/rand/v2"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// playMeasured holds an action for some frames in Measured. It holds what the last one shows to a full replay, and
// returns how often the game has made one.
func (g *testGame) playMeasured(t *testing.T, frames int, held input.Action) (replays int) {
	t.Helper()
	g.Look.Sight = camera.Measured
	var in input.State
	in.Held[held] = true
	for range frames {
		before := g.future.world
		g.Step(1.0/testFrameRate, in)
		g.Frame(64, 48)
		if g.future.world != before {
			replays++
		}
	}
	if !camera.ShowsFuture(g.views) {
		return replays
	}

	replayed := newWorld(g.plan)
	g.pilot.Recording.Repeat(replayed)
	if err := camera.Settle(t.Context(), replayed, g.views); err != nil {
		t.Fatal(err)
	}
	got, want := g.onInstant(g.future.shown), g.onInstant(replayed)
	if len(got) != len(want) {
		t.Fatalf("at %g s it shows %d bodies, and a replay %d", g.age, len(got), len(want))
	}
	for id, body := range want {
		if got[id].status != body.status || !(got[id].place.Sub(body.place).Len() < 1e-6) {
			t.Fatalf("at %g s it shows %s as %v, and a replay as %v", g.age, id, got[id], body)
		}
	}
	return replays
}

type shownBody struct {
	place  sim.Vec3
	status int
}

// onInstant is each body of a world that is there at the instant of the last frame, by its id.
func (g *testGame) onInstant(w *world.World) map[string]shownBody {
	view := &g.views[0]
	shown := map[string]shownBody{}
	for i := range w.Bodies {
		body := &w.Bodies[i]
		if at := body.Path.Simultaneous(view.Observer.Event, view.Measured).Event; body.Exists(at.T) {
			shown[body.ID] = shownBody{place: at.S, status: body.StatusAt(at.T)}
		}
	}
	return shown
}

func TestMeasuredReplaysOnlyWhenThePlayerTouchesSomething(t *testing.T) {
	const frames = 2 * testFrameRate
	room := "player: {velocity: [0, 0, -0.5c], thrust: 3}\n" + worldtest.Objects(
		"id: egg, kind: prop, on: player, carry: true, size: 0.1, position: [0, -0.5, 0]",
		"id: plate, kind: switch, position: [0, 0, -15], size: [1, 4, 1]",
		"id: door, kind: door, position: [0, 9, -20]",
		"id: wire, kind: wire, from: plate, to: door")

	for name, tc := range map[string]struct {
		first      input.Action
		wantStatus int
	}{
		"the player goes over the plate":      {first: input.Forward, wantStatus: 1},
		"only the coasting copy's would have": {first: input.Right, wantStatus: 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := newTestGame(t, room)
			replays := 0
			for range frames {
				replays += g.playMeasured(t, 2, tc.first)
			}
			if replays != 2 { // at the start, and at the plate
				t.Errorf("it replayed the run %d times", replays)
			}
			if door := g.onInstant(g.future.shown)["door"]; door.status != tc.wantStatus {
				t.Errorf("the door's status is %d", door.status)
			}
		})
	}
}

// A sender aims at the player, and so acts from afar. It is so far off that its shots are exact in every frame.
func TestMeasuredSpreadsEachReplayOfALongRunOverManyFrames(t *testing.T) {
	const seconds = 6
	g := newTestGame(t, "duration: 20\nplayer: {velocity: [0, 0, -0.3c], thrust: 0.4}\n"+worldtest.Objects(
		"id: gun, kind: sender, position: [20, 0, -60], target: player, speed: 0.5c, every: 0.5"))
	g.playMeasured(t, seconds*testFrameRate, input.Right)

	replays := 0
	for range testFrameRate {
		before := g.future.understudy.tau
		replays += g.playMeasured(t, 1, input.Left)
		if rehearsed := g.pilot.Seconds(g.future.understudy.tau - before); rehearsed > secondsRehearsed*1.001 {
			t.Fatalf("one frame replayed %g s", rehearsed)
		}
	}
	if replays < 1 || float64(replays) > testFrameRate*secondsRehearsed/seconds+1 {
		t.Errorf("it replayed the run %d times in a second", replays)
	}
}

func TestMeasuredShowsWhatAReplayWouldInEveryRoom(t *testing.T) {
	moves := []input.Action{input.Forward, input.Forward, input.Forward, input.Left, input.Right, input.Back}
	for _, builtIn := range levels.Builtins() {
		plan, err := world.Load(builtIn.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		if plan.Level.GoalIndex() < 0 {
			continue
		}
		t.Run(builtIn.Name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(3, 1))
			g := &testGame{Game: New(plan, worldtest.Start(t, plan), settings.Comfort{})}
			for range 4 {
				g.playMeasured(t, testFrameRate/4, moves[random.IntN(len(moves))])
				if random.IntN(4) == 0 {
					g.tap(input.Use)
				}
			}
		})
	}
}
