package tools

import (
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// The cart's axes are turned by 19° against the world's.
const (
	train = "id: train, kind: mover, size: 0.1, position: [0, -3, 0], velocity: [0.6c, 0, 0]"
	cart  = "id: cart, kind: mover, size: 0.1, on: train, velocity: [0, 0, 0.8c]"
)

// wantPlace allows for the rounding of what is written.
func (v *fakeView) wantPlace(id string, t float64, want Vec3) {
	v.t.Helper()
	const rounding = 0.02 // m
	got := v.context.Run.Body(v.context.Run.Ref(id)).Path.At(t).Event.S
	worldtest.Near(v.t, "the error in the place of "+id, got.Sub(want).Len(), 0, rounding)
}

func TestARiderOnTurnedAxesFollowsThePointer(t *testing.T) {
	v := newFakeView(t, "id: box, kind: prop, on: cart, position: [0, 3, 0]", train, cart)
	v.context.Grid.Free = true
	top := Vec3{Y: 0.5}
	v.drag(Move, top, top.Add(Vec3{X: 2, Z: -1}))
	v.wantPlace("box", 0, Vec3{X: 2, Z: -1})
}

func TestRidingOnTurnedOrSpinningAxesKeepsAnObjectInItsPlace(t *testing.T) {
	const now = 15 // m
	for _, carrier := range []string{"cart", "top"} {
		v := newFakeView(t, "id: box, kind: prop, position: [3, 2, 1]", train, cart,
			"id: top, kind: prop, spin: [0, 50, 0]")
		v.context.Now = now
		v.doc.Select(0)
		v.Report(Ride(&v.context, v.context.Run.Ref(carrier)))
		if v.doc.Object(0).Base().On != carrier {
			t.Fatalf("it does not ride on %s: %v", carrier, v.reported)
		}
		v.wantPlace("box", now, spacetime.V(3, 2, 1))
	}
}

func TestLightFromTurnedAxesHitsWhatItIsAimedAt(t *testing.T) {
	v := newFakeView(t, "id: laser, kind: emitter, on: cart, position: [0, 3, 0], at: [0]", train, cart,
		"id: target, kind: detector, size: 0.2, position: [4, 0, -2]")
	v.doc.Select(0)
	v.StartTool(Aim(&v.context))
	v.click(Vec3{X: 4, Z: -2})
	if v.doc.Object(0).(objects.Aimer).Aim().DirectionRest.IsZero() {
		t.Fatalf("it has no aim: %v", v.reported)
	}

	for _, event := range v.context.Run.Events {
		if event.Type == sim.Detect {
			return
		}
	}
	t.Error("the pulse misses")
}
