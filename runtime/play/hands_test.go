package play

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/play/input"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

// beforeButton has a player who looks level, over the top of a button that stands on the ground.
func beforeButton(t *testing.T, right, ahead float64) *testGame {
	button := fmt.Sprintf("id: b, kind: switch, shape: button, size: [0.7, 1.2, 0.7], position: [%g, 0.6, %g]",
		right, -ahead)
	return newTestGame(t, "player: {position: [0, 1.7, 0], look: [0, 0, -1]}\n"+worldtest.Objects(button))
}

func (g *testGame) hasPressed() bool {
	g.play(0.2)
	return slices.ContainsFunc(g.pilot.Recording.Steps, func(step pilot.Step) bool { return step.Verb == pilot.Press })
}

func TestAButtonBelowTheLineOfSightIsPressedFromThreeMetres(t *testing.T) {
	for _, tc := range []struct {
		right, ahead float64
		want         bool
	}{
		{ahead: 1, want: true}, {ahead: 1.7, want: true}, {ahead: 2, want: true}, {ahead: 3, want: true},
		{ahead: 3.5}, {ahead: -2}, {right: 2, ahead: 2},
	} {
		g := beforeButton(t, tc.right, tc.ahead)
		g.Step(0.02, input.State{Pressed: []input.Action{input.Use}})
		pressed := g.hasPressed()
		saysSo := strings.Contains(string(g.News()), "Nothing is within reach")
		if pressed != tc.want || saysSo == tc.want {
			t.Errorf("%+v: pressed is %v, and it says %q", tc, pressed, g.News())
		}
		g.play(2)
		if strings.Contains(string(g.News()), "Nothing") {
			t.Errorf("%+v: the notice stays", tc)
		}
	}
}

func TestATapPressesOnlyTheButtonThatItIsOn(t *testing.T) {
	for _, isOnIt := range []bool{true, false} {
		g := beforeButton(t, 0.8, 2.5)
		g.Touch = true
		seen := g.Frame(400, 600).Scenes[0]
		event := seen.Observer.Event
		event.S = objects.Vec3{X: 0.8, Y: 1.1, Z: -2.5}
		x, y, _ := seen.Project(event)
		tap := input.Pointer{X: x / 400, Y: y / 600, Clicked: true}
		if !isOnIt {
			tap.X, tap.Y = 1-tap.X, 1-tap.Y
		}
		g.Step(0.02, input.State{Pointer: tap})
		if g.hasPressed() != isOnIt {
			t.Errorf("after a tap at %+v, pressed is %v", tap, !isOnIt)
		}
	}
}
