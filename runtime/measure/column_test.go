package measure

import (
	"fmt"
	"strings"
	"testing"
)

func TestReadings(t *testing.T) {
	o := runLevel(t, "duration: 10",
		`id: "a:b", kind: clock, velocity: [0.6c, 0, 0], at: [2, 4]`,
		"id: late, kind: clock, velocity: [0.6c, 0, 0], offset: 7",
		"id: ship, kind: mover, velocity: [0.6c, 0, 0]",
		"id: table leg, kind: prop, position: [30, 4, 0]")

	for reading, want := range map[string]float64{
		"a:b:proper_time":      8,
		"a:b:x at 5":           30,
		"a:b:gamma in ship":    1,
		"a:b:fire:count":       2,
		"a:b:fire:t":           2.5,
		"a:b:fire:2:t in ship": 4,

		"a:b:proper_time at closest to table leg":  4,
		"table leg:proper_time at closest to ship": 5,

		"ship:proper_time at a:b:fire":         2,
		"table leg:proper_time at a:b:fire:2":  5,
		"table leg:speed in ship at a:b:fire":  6,
		"late:reading at a:b:fire":             9,
		"late:reading at closest to table leg": 11,
	} {
		got, err := Reading(o.world, reading)
		if err != nil {
			t.Errorf("%s: %v", reading, err)
		}
		o.near(reading, got, want)
	}

	for reading, want := range map[string]string{
		"a:b:fire:3:t": "does not happen",
		"a:b:fire:0:t": "count from 1",
		"ship:gama":    `did you mean "gamma"`,
		"ship":         "is not a reading",

		"ship:x at closest to a:b":  "does not happen",
		"ship:x at closest to none": "none",
		"ship:x at a:b:fire:3":      "does not happen",
		"ship:x at a:b:fier":        `did you mean "fire"`,
		"ship:reading":              "does not happen",
	} {
		if _, err := Reading(o.world, reading); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", reading, err, want)
		}
	}
}

// A ball is sent at 1 s, at 0.6c, and is later absorbed. It has that speed at both events, however their times round.
func TestABodyIsReadAtTheEventsThatBeginAndEndIt(t *testing.T) {
	for step := range 20 {
		o := runLevel(t, "duration: 10",
			fmt.Sprintf("id: gun, kind: sender, at: [1], speed: 0.6c, target: bin, position: [%d.3, 0, 0]", -5-step),
			"id: bin, kind: receiver")
		for _, reading := range []string{"gun/1:speed at gun:spawn", "gun/1:speed at bin:absorb"} {
			got, err := Reading(o.world, reading)
			if err != nil {
				t.Fatalf("%s: %v", reading, err)
			}
			o.near(reading, got, 6)
		}
	}
}
