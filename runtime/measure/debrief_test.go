package measure

import (
	"math"
	"strings"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// The player recedes at 0.6c, where k is 2. Their flash of 500 nm leaves at 2.5 s, from 15 m, and reaches the eye and
// the goal at 4 s. They see that when their clock reads 8 s.
var recedingFlash = "duration: 20\nplayer: {velocity: [0.6c, 0, 0]}\n" + worldtest.Objects(
	"id: flare, kind: emitter, on: player, at: [2], wavelength: 500",
	"id: eye, kind: detector, band: [900, 1100], repeat: {count: 1}",
	"id: blind, kind: detector, band: [100, 200], position: [20, 30, 0]",
	"id: goal, kind: goal",
	"id: w, kind: wire, from: eye.0, to: goal, message: Seen.")

func TestTheFirstFindingThatFitsExplainsARun(t *testing.T) {
	w := worldtest.Run(t, `debrief:
  findings:
    - {verdict: fail, headline: no}
    - {by: flare, headline: no}
    - {if: "[flare:emit:x] > 16", headline: no}
    - {headline: "{= [flare:emit:2:x]}"}
    - {headline: "{= 1 / 0}"}
    - by: eye
      if: "[blind:received] > 200"
      headline: "{= [eye.0:received]} nm from {= [player:x at flare:emit]} m"
      say: "{= [player:x]} m, {= [player:top_speed] / c}c, {= [flare:emit:t in player] / 3} s"
    - {headline: no}
`+recedingFlash)

	d := DebriefOf(w)
	if d.Headline != "1000 nm from 15 m" || d.Reason != "24 m, 0.6c, 0.667 s" || d.Faults != nil {
		t.Errorf("%+v", d)
	}
	worldtest.Near(t, "the score", d.Score, 8, 1e-9)
	if reason := Run(w, w.Now, spacetime.AtRest).Reason; reason != d.Reason {
		t.Errorf("the report gives the reason %q", reason)
	}
}

func TestASlipInADebriefIsToldAndLeavesTheWiresMessage(t *testing.T) {
	w := worldtest.Run(t, `par: {at_most: 1, score: "[eye.0:detect:tt]"}
debrief: {findings: [{headline: "{= [flair:emit:x]}"}]}
`+recedingFlash)

	d := DebriefOf(w)
	namesSlip := len(d.Faults) == 2 && strings.Contains(d.Faults[0].Message, "flair")
	if d.Reason != "Seen." || !math.IsNaN(d.Score) || !namesSlip {
		t.Errorf("%+v", d)
	}
}

func TestADebriefTellsWhatIsSmallFromWhatIsZero(t *testing.T) {
	w := worldtest.Run(t, `debrief:
  findings:
    - headline: "{= [flare:emit:x] * 1e-20}, {= [flare:emit:t] - 2.5 + 1e-15}, {= [flare:emit:x in player]}"
`+recedingFlash)
	if d := DebriefOf(w); d.Headline != "1.5e-19, 0, 0" {
		t.Errorf("%+v", d)
	}
}
