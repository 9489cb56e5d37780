package measure

import (
	"math"
	"strings"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestBellsShipsPartButARigidPairDoesNot(t *testing.T) {
	o := runObjects(t,
		"id: rear, kind: mover, shape: box, size: [20, 1, 1], "+burnAlongX,
		"id: front, kind: mover, position: [10, 0, 0], "+burnAlongX,
		"id: rider, kind: clock, on: rear, position: [10, 0, 0], at: [3]",
		"id: nested, kind: clock, on: rider, position: [-25, 0, 0], at: [1]")
	gapAfterBurn := func(id, frame string) float64 {
		table := Distance(o.world, o.ref("rear"), o.ref(id), Instant{Frame: o.frame(frame), T: 200})
		return o.onlyNumber(table, "distance")
	}
	o.near("in the world", gapAfterBurn("front", WorldFrame), 10)
	o.near("on board", gapAfterBurn("front", "rear@6"), 10*math.Cosh(1))
	o.near("a rider, on board", gapAfterBurn("rider", "rear@6"), 10)

	// At a height h a clock runs at 1 + ah/c², on the hyperbola of radius c²/a + h.
	o.near("the rider's 3 s", o.onlyEvent(sim.Fire, "rider").T, 6*math.Sinh(3.0/6))
	o.near("15 m behind, 1 s", o.onlyEvent(sim.Fire, "nested").T, 3.5*math.Sinh(1/3.5))

	// The ship's ends lie on the hyperbolas of 40 and 60 m.
	const ct = 20
	length := Length(o.body("rear"), Instant{Frame: spacetime.AtRest, T: ct}, spacetime.V(1, 0, 0))
	o.near("the ship's length at 2 s", length, math.Hypot(60, ct)-math.Hypot(40, ct))
}

// The horizon is c²/a = 50 m behind the ship.
func TestARiderBehindTheHorizonIsRefused(t *testing.T) {
	problemsAt := func(offset string) error {
		_, problems := worldtest.Plan(t, worldtest.Objects(
			"id: ship, kind: mover, size: 500, legs: [{proper_duration: forever, acceleration: [2, 0, 0]}]",
			"id: tail, kind: prop, on: ship, position: ["+offset+", 0, 0]")).Start()
		return problems.Err()
	}

	for _, offset := range []string{"-49", "5000"} {
		if err := problemsAt(offset); err != nil {
			t.Errorf("at %s m: %v", offset, err)
		}
	}
	const refusal = `test.yaml:4:30: on: at 0 s "tail" is behind the horizon`
	if err := problemsAt("-51"); err == nil || !strings.Contains(err.Error(), refusal) {
		t.Errorf("at -51 m: %v", err)
	}
}

func TestRidersKeepTheirCarriersTime(t *testing.T) {
	o := runLevel(t, "duration: 4",
		"id: train, kind: mover, velocity: [0.6c, 0, 0]",
		"id: ahead, kind: clock, on: train, position: [6, 0, 0]",
		"id: walker, kind: clock, on: train, velocity: [0.6c, 0, 0]")
	o.near("place", o.object("ahead").Position[0], 24+4.8)
	o.near("the leading clock lags by vL/c²", o.object("train").ProperTime-o.object("ahead").ProperTime, 0.36)
	o.near("the walker's speed", o.object("walker").Velocity[0], 12/1.36)
	o.near("the walker's age", o.object("walker").ProperTime, 4/gamma(1.2/1.36))
}

// At a jump a rider changes over where its old and its new line cross: x = 10 and x = 8 + 6t.
func TestARiderDoesNotLeapAtAJump(t *testing.T) {
	o := runLevel(t, "duration: 3",
		"id: cart, kind: mover, legs: [{duration: 9, velocity: [0.6c, 0, 0]}]",
		"id: rider, kind: clock, on: cart, position: [10, 0, 0]")
	o.near("place", o.object("rider").Position[0], 8+18)
	o.near("age", o.object("rider").ProperTime, 1.0/3+(3-1.0/3)*0.8)
}

func TestARiderKeepsItsSeatRoundCorners(t *testing.T) {
	o := runLevel(t, "duration: 39.5",
		"id: cart, kind: mover, loop: true, "+
			"legs: [{duration: 2, velocity: [0.8c, 0, 0]}, {duration: 2, velocity: [0, 0.8c, 0]}]",
		"id: rider, kind: clock, on: cart, position: [1, 2, 3]")

	offset := vector(o.object("rider").Position).Sub(vector(o.object("cart").Position))
	contractedSeat := spacetime.V(1, 2*0.6, 3)
	o.near("off its seat by", offset.Sub(contractedSeat).Len(), 0)
	o.near("the cart has looped", o.object("cart").Position[0], 160)
}

func TestAMoonOfAMovingPlanet(t *testing.T) {
	o := runObjects(t,
		"id: planet, kind: mover, velocity: [0.8c, 0, 0]",
		"id: moon, kind: clock, on: planet, position: [0, 0, 3], orbit: {center: [0, 0, 0], speed: 0.6c}, at: [20]")

	alarm := o.inFrame("planet").onlyEvent(sim.Fire, "moon")
	const angle = 25 * 6.0 / 3
	o.near("time, for the planet", alarm.T, 25)
	o.near("x", alarm.Position[0], 3*math.Sin(angle))
	o.near("z", alarm.Position[2], 3*math.Cos(angle))
}

func TestALegCanWaitForASignal(t *testing.T) {
	o := runLevel(t, "duration: 10",
		"id: alarm, kind: clock, at: [1], position: [0, 20, 0]",
		"id: go, kind: wire, from: alarm, to: cart",
		"id: cart, kind: mover, legs: [{wait: true}, {duration: 2, velocity: [0.6c, 0, 0]}, {duration: 0}]",
		"id: rider, kind: clock, on: cart, position: [-5, 0, 0], at: [3.49]")
	o.near("place", o.object("cart").Position[0], 12)
	o.near("age", o.object("cart").ProperTime, 10-0.4)
	o.near("the rider has not stirred before the news reaches it", o.onlyEvent(sim.Fire, "rider").Position[0], -5)
	o.near("and has caught up", o.object("rider").Position[0], 7)
}
