package play

import (
	"testing"

	"slowlight/runtime/play/input"
	"slowlight/runtime/world/worldtest"
)

func TestTheViewGoesRoundWithATurntableAndStaysOnSteeringOff(t *testing.T) {
	g := newTestGame(t, "player: {on: table, position: [0, 2, 0], thrust: 0.001}\n"+
		worldtest.Objects("id: table, kind: prop, spin: [0, 90, 0]"))
	g.play(1)
	worldtest.Near(t, "the look along x after a quarter turn", g.lookDirection().X, -1, 1e-12)

	const oneFrame = 1e-3 // 1 - cos of the angle that the table turns by in a frame
	g.play(0.5, input.Up)
	worldtest.Near(t, "after steering off", g.lookDirection().X, -1, oneFrame)
}
