package camera

import (
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestARidingPlayersViewDoesNotDependOnTheCarriersMotion(t *testing.T) {
	// The player passes the origin at time 0, and then sees the post 3 right, 1 up and 4 ahead in the train's frame.
	// Moving straight ahead at 0.6c, they see it γ(4 + 0.6·√26) ahead.
	want := spacetime.V(3, 1, 1.25*(4+0.6*spacetime.V(3, 1, 4).Len())).Unit()

	for _, velocity := range []string{"[0, 0, 0]", "[0.7c, 0.5c, 0]"} {
		w := worldtest.Run(t, "player: {on: train, velocity: [0, 0, -0.6c]}\n"+worldtest.Objects(
			"id: train, kind: mover, velocity: "+velocity,
			"id: post, kind: prop, on: train, position: [3, 1, -4]"))
		spec := playerSpec(w, 0)
		view := spec.eyeView()
		got := placeInCamera(&view, w.Body(w.Ref("post"))).Unit()
		worldtest.Near(t, "the error in its direction at "+velocity, got.Sub(want).Len(), 0, 1e-12)
	}
}
