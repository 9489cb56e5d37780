package recap

import (
	"strings"
	"testing"

	"slowlight/runtime/measure"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

// wonAtTen is a world in which a player at a speed wins after 10 s.
func wonAtTen(t *testing.T, speed string) (*world.World, measure.Debrief) {
	w := worldtest.Start(t, worldtest.Plan(t, "player: {velocity: ["+speed+", 0, 0]}\n"+worldtest.Objects(
		"id: bell, kind: clock, on: player, at: [10]",
		"id: goal, kind: goal, on: player",
		"id: wire, kind: wire, from: bell, to: goal")))
	if err := w.Advance(t.Context(), w.Metres(12)); err != nil {
		t.Fatal(err)
	}
	return w, measure.DebriefOf(w)
}

func TestTheSpeedThatRoundingLeavesOfAStopShowsAsRest(t *testing.T) {
	w, debrief := wonAtTen(t, "1e-9")
	line := New(w, &debrief, new(pilot.Recording)).clocksLine(new(overlay.Words))
	if !strings.HasSuffix(line, " 0.000c") {
		t.Errorf("it reads %q", line)
	}
}

func TestTheFigureOfASlowRunFillsItsWidthAndSpeaksOfThePlayer(t *testing.T) {
	w, debrief := wonAtTen(t, "0.05c")
	figure := Figure(w, &debrief, diagram.Point{X: 400, Y: 300})

	left, right := 400.0, 0.0
	for _, dot := range figure.Dots {
		left, right = min(left, dot.X), max(right, dot.X)
	}
	if right-left < 200 {
		t.Errorf("the run spans %.0f of 400", right-left)
	}
	for _, text := range figure.Texts {
		if strings.Contains(text.Words, "you") {
			t.Errorf("it says %q", text.Words)
		}
	}
}
