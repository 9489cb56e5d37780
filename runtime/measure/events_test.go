package measure

import (
	"slices"
	"testing"
)

// Events at one world time have t′ = γ(t - vx/c²), so a frame has first those towards which it moves.
func TestEventsAreListedInTheOrderOfTheFrame(t *testing.T) {
	o := runLevel(t, "duration: 3",
		"id: left, kind: clock, position: [-10, 0, 0], at: [1]",
		"id: right, kind: clock, position: [10, 0, 0], at: [1]",
		"id: atEnd, kind: clock, at: [2]",
		"id: late, kind: clock, at: [2.001]",
		"id: rightwards, kind: mover, velocity: [0.6c, 0, 0]",
		"id: leftwards, kind: mover, velocity: [-0.6c, 0, 0]")

	for frame, want := range map[string][]string{
		"rightwards": {"right", "left", "atEnd"},
		"leftwards":  {"left", "right", "atEnd"},
	} {
		var got []string
		for i, listed := range ListEvents(o.world, o.world.Metres(2), o.frame(frame)) {
			got = append(got, o.world.Body(listed.Object).ID)
			if listed.Number != i+1 {
				t.Errorf("%s: event %d has the number %d", frame, i+1, listed.Number)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", frame, got, want)
		}
	}
}

// The wire has no length, so the signal arrives at the very event at which it is sent.
func TestACauseIsListedBeforeItsEffectAtTheSameEvent(t *testing.T) {
	o := runObjects(t,
		"id: lamp, kind: lamp, position: [10, 0, 0]",
		"id: alarm, kind: clock, position: [10, 0, 0], at: [1]",
		"id: w, kind: wire, from: alarm, to: lamp",
		"id: other, kind: clock, at: [0.9]",
		"id: ship, kind: mover, velocity: [0.6c, 0, 0]")

	var got []string
	for _, event := range o.inFrame("ship").Events {
		got = append(got, event.Object)
	}
	if want := []string{"alarm", "lamp", "other"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
