package measure

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// meetingsOfAMoon are those with a post of a moon that starts on the far side of its orbit, and goes round in 1 s.
func meetingsOfAMoon(t *testing.T, seconds float64) (Table, error) {
	t.Helper()
	w := worldtest.Run(t, fmt.Sprintln("duration:", seconds)+worldtest.Objects(
		"id: post, kind: prop, position: [-3, 0, 0]",
		fmt.Sprintf("id: moon, kind: mover, position: [1, 0, 0], orbit: {speed: %v}", 2*math.Pi)))
	return Meetings(w, w.Ref("post"), w.Ref("moon"), w.Metres(seconds), spacetime.AtRest)
}

func TestALongTableOfMeetingsIsWhole(t *testing.T) {
	const rounds = 21_000
	table, err := meetingsOfAMoon(t, rounds)
	if err != nil || len(table.Rows) != rounds {
		t.Fatalf("there are %d rows, and the error %v", len(table.Rows), err)
	}
	worldtest.Near(t, "the last meeting's time", table.Rows[rounds-1][0].(float64), rounds-0.5, 1e-12)
}

func TestTooLongATableOfMeetingsIsRefused(t *testing.T) {
	_, err := meetingsOfAMoon(t, 1e9)
	if !strings.Contains(fmt.Sprint(err), fmt.Sprint("more than ", MaxMeetingSamples, " samples")) {
		t.Errorf("the error is %v", err)
	}
}

// What goes to and fro past a post passes it in the middle of each leg, in any frame that moves along its way.
func TestAPassIsListedThoughATurnFollowsIt(t *testing.T) {
	const legs = 50
	w := worldtest.Run(t, fmt.Sprintln("duration:", legs)+worldtest.Objects(
		"id: post, kind: prop",
		"id: shuttle, kind: mover, position: [-1.5, 0, 0], loop: true, "+
			"legs: [{duration: 1, velocity: [3, 0, 0]}, {duration: 1, velocity: [-3, 0, 0]}]"))
	post, shuttle := w.Ref("post"), w.Ref("shuttle")

	for _, frame := range []spacetime.Vec4{spacetime.AtRest, spacetime.Moving(spacetime.V(0.7, 0, 0))} {
		table, err := Meetings(w, post, shuttle, w.Metres(legs), frame)
		if err != nil || len(table.Rows) != legs {
			t.Fatalf("there are %d rows, and the error %v", len(table.Rows), err)
		}
		for i, row := range table.Rows {
			worldtest.Near(t, "the post's clock", row[5].(float64), float64(i)+0.5, 1e-9)
		}
	}
}
