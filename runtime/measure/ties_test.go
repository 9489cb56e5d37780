package measure

import (
	"reflect"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
)

// runInBothOrders runs a level with its objects as given and reversed, which must give the very same events.
func runInBothOrders(t *testing.T, objects ...string) outcome {
	t.Helper()
	forwards := runObjects(t, objects...)
	slices.Reverse(objects)
	if backwards := runObjects(t, objects...); !reflect.DeepEqual(backwards.Events, forwards.Events) {
		t.Errorf("the order of objects changes the events, from\n%+v to\n%+v", forwards.Events, backwards.Events)
	}
	return forwards
}

func TestACueThatHitsTwoBallsAtOnceHitsTheFirstByIDHarder(t *testing.T) {
	o := runInBothOrders(t,
		"id: white, kind: mover, mass: 2, position: [0, -6, 0], velocity: [0, 0.7c, 0]",
		"id: red, kind: mover, mass: 2, position: [0.6, 0, 0]",
		"id: blue, kind: mover, mass: 2, position: [-0.6, 0, 0]")
	blue := vector(o.object("blue").Velocity)
	red := vector(o.object("red").Velocity)
	if !(blue.Len() > red.Len()) {
		t.Errorf("blue leaves at %v, and red at %v", blue, red)
	}
}

func TestTouchingBallsPassAHitOnOnce(t *testing.T) {
	o := runInBothOrders(t,
		"id: middle, kind: mover, mass: 3, size: 2",
		"id: cue, kind: mover, mass: 3, size: 2, position: [0, 0, -7.8], velocity: [0, 0, 0.6c]",
		"id: last, kind: mover, mass: 3, size: 2, position: [0, 0, 2]")
	o.near("the cue's hit", o.onlyEvent(sim.Collide, "cue").T, 1)
	o.near("the next, when light has crossed the middle ball", o.onlyEvent(sim.Collide, "last").T, 1.2)
	o.near("the last ball's speed", o.object("last").Velocity[2], 6)
}

func TestABlockTakesInAPellet(t *testing.T) {
	o := runLevel(t, "duration: 4",
		"id: a-pellet, kind: mover, mass: 0.04, size: 0.2, sticky: true, position: [0, 12, 0], velocity: [0, -0.6c, 0]",
		"id: block, kind: mover, mass: 50, size: 5")

	const pelletShare = 0.05 / 50.05 // of the energy
	o.near("y", o.object("block").Position[1], pelletShare*(12-6*4))
	o.near("vy", o.object("block").Velocity[1], pelletShare*-6)
}

func TestOfEqualBallsThatMergeTheFirstByIDGoesOn(t *testing.T) {
	o := runInBothOrders(t,
		"id: second, kind: mover, mass: 1, sticky: true, position: [-4, 1, 0], velocity: [0.6c, 0, 0]",
		"id: first, kind: mover, mass: 1, position: [6, 1.5, 0], velocity: [-0.6c, 0, 0]")
	o.near("x", o.object("first").Position[0], 1)
	o.near("y", o.object("first").Position[1], 1.25)
}

func TestOfTwoSurfacesInOnePlaceTheFirstByIDIsMet(t *testing.T) {
	o := runInBothOrders(t,
		"id: gun, kind: sender, at: [0]",
		"id: bin b, kind: receiver, position: [5, 0, 0]",
		"id: bin a, kind: receiver, position: [5, 0, 0]",
		"id: laser, kind: emitter, at: [0], direction: [1, 0, 0], position: [0, 4, 0]",
		"id: eye b, kind: detector, position: [5, 4, 0]",
		"id: eye a, kind: detector, position: [5, 4, 0]")
	o.onlyEvent(sim.Absorb, "bin a")
	o.onlyEvent(sim.Detect, "eye a")
}

// Taken as a, b, a the signals would leave the gate one input nearer to firing again than taken as a, a, b.
func TestSignalsThatTieGoByTheIDsOfTheirWires(t *testing.T) {
	o := runInBothOrders(t,
		"id: alarm, kind: clock, at: [1]",
		"id: late alarm, kind: clock, at: [3], position: [0, 2, 0]",
		"id: gate, kind: gate, position: [5, 0, 0]",
		"id: w1, kind: wire, from: alarm, to: gate, input: a",
		"id: w3, kind: wire, from: alarm, to: gate, input: b",
		"id: w2, kind: wire, from: alarm, to: gate, input: a",
		"id: w4, kind: wire, from: late alarm, to: gate, input: b",
		"id: goal, kind: goal, position: [-5, 0, 0]",
		"id: w6, kind: wire, from: alarm, to: goal, input: fail, message: the later id",
		"id: w5, kind: wire, from: alarm, to: goal, input: fail, message: the earlier id")
	o.near("the gate's one firing", o.onlyEvent(sim.Fire, "gate").T, 1.5)
	if o.Reason != "the earlier id" {
		t.Errorf("the reason is %q", o.Reason)
	}
}
