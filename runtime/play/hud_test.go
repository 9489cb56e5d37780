package play

import (
	"image"
	"math"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/play/input"
	"slowlight/runtime/world/worldtest"
)

func TestTheSpeedThatRoundingLeavesAtAWallShowsAsRest(t *testing.T) {
	g := newTestGame(t, "")
	stopped := spacetime.State{U: spacetime.Vec4{T: 1, S: spacetime.V(1e-15, 0, 0)}}
	if line := g.speedLine(stopped); line != "0.000c   0 m/s   γ 1.000" {
		t.Errorf("the speed reads %q", line)
	}
}

func TestAHiddenTimerIsListedOnlyWhileItRuns(t *testing.T) {
	g := newTestGame(t, `objects:
  - {id: alarm, kind: clock, position: [0, 0, -1], at: [0]}
  - {id: timer, kind: gate, on: player, delay: 1, hidden: true}
  - {id: wire, kind: wire, from: alarm, to: timer}
`)
	for _, want := range []int{1, 0} {
		g.play(0.8)
		if lines := g.appendCarriedClocks(nil, objects.PlayerRef); len(lines) != want {
			t.Errorf("the lines are %q, want %d", lines, want)
		}
	}
}

func TestALoweredResolutionKeepsTheSizeOfTextOnTheScreen(t *testing.T) {
	for _, window := range []image.Point{{X: 400, Y: 200}, {X: 800, Y: 480}, {X: 3840, Y: 2160}} {
		g := newTestGame(t, "")
		g.Scale = 1
		full := g.layOutHUD(window).textSize
		for range 12 {
			g.Step(0.1, input.State{}) // such slow frames are drawn at three quarters of the size
		}

		lowered := g.layOutHUD(window.Mul(3).Div(4)).textSize
		if math.Abs(lowered-0.75*full) > 1 { // each is rounded to whole pixels
			t.Errorf("in %v, text of %g pixels becomes %g", window, full, lowered)
		}
	}
}

func TestALoweredResolutionTellsTheSceneHowFarItIsStretched(t *testing.T) {
	g := newTestGame(t, "")
	g.Scale = 1
	for range 12 {
		g.Step(0.1, input.State{})
	}
	drawn := g.Frame(800, 480).Scenes[0]
	if shown := float64(drawn.Width) * drawn.Screen.Stretch; drawn.Width == 800 || math.Abs(shown-800) > 1 {
		t.Errorf("%d pixels are said to be shown as %g", drawn.Width, shown)
	}
}

func TestABriefingLeavesTheMiddleOfAPhoneOnItsSideInView(t *testing.T) {
	g := newTestGame(t, "title: A door\ndescription: Go through.\n"+worldtest.Objects("id: goal, kind: goal"))
	g.Touch = true
	g.hud.Reset()
	layout := g.layOutHUD(image.Pt(750, 248))
	if bottom := g.drawBanners(layout); !g.briefing || bottom > 0.4*layout.height {
		t.Errorf("it reaches down to %.0f of %.0f", bottom, layout.height)
	}
}
