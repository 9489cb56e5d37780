package class_test

import (
	"testing"

	"slowlight/runtime/class"
	"slowlight/runtime/world/worldtest"
)

// At 0.7c the ship's rest frame, and that of the balls' totals, are reached only with rounding.
var zeroLab = `duration: 7
questions:
  - {id: place, ask: a, answer: "[ship:x in ship at 3.3]"}
  - {id: event, ask: b, answer: "[ship:emit:2:x in ship]"}
  - {id: gap, ask: c, answer: "[ship:emit:2:x in ship] - [ship:emit:1:x in ship]"}
  - {id: momentum, ask: d, answer: "[a+b:px in totals]"}
  - {id: clocks, ask: e, answer: "[ship:proper_time] * gamma(0.7) - [a:proper_time] * gamma(0.3)"}
  - {id: light, ask: f, answer: "[dust:mass]"}
  - {id: slow, ask: g, answer: "[player:proper_time] - [plane:proper_time]"}
` + worldtest.Objects(
	"id: ship, kind: emitter, velocity: [0.7c, 0, 0], at: [1.1, 2.3]",
	"id: a, kind: mover, shape: sphere, mass: 1.1, position: [0, 50, 0], velocity: [0.3c, 0, 0]",
	"id: b, kind: mover, shape: sphere, mass: 2.3, position: [0, 90, 0], velocity: [-0.77c, 0, 0]",
	"id: dust, kind: mover, shape: sphere, mass: 9.1e-31, position: [0, 190, 0]",
	"id: plane, kind: clock, velocity: [1e-6c, 0, 0]",
)

func TestZeroIsRightOnlyWhereTheAnswerIsZeroButForRounding(t *testing.T) {
	small := map[string]string{"light": "9.1e-31", "slow": "3.5e-12"} // the clock loses β²/2 of 7 s
	marker := class.Marker{Plan: worldtest.Plan(t, zeroLab)}
	for _, question := range marker.Plan.Level.Questions {
		right, wrong := "0", "1e-6"
		if value, isSmall := small[question.ID]; isSmall {
			right, wrong = value, "0"
		}
		for text, want := range map[string]bool{right: true, wrong: false} {
			if mark := marker.Mark(t.Context(), &question, class.Answer{Text: text}, nil); mark.Right != want {
				t.Errorf("%s: %s is marked %+v", question.ID, text, mark)
			}
		}
	}
}
