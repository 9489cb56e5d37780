package measure

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestARodMeasuresItsLengthOverGamma(t *testing.T) {
	o := run(t, list("id: rod, kind: mover, shape: box, size: [1, 0.1, 0.1], velocity: [0.6c, 0, 0]", "id: post, kind: prop"))
	along := func(id, frame string, axis int) float64 {
		return Length(o.world.Body(o.ref(id)), Instant{o.frame(frame), 7}, spacetime.Axis(axis))
	}
	o.near("length", along("rod", "", 0), 0.8)
	o.near("width", along("rod", "", 1), 0.1)
	o.near("proper length", along("rod", "rod", 0), 1)
	o.near("the post, for the rod", along("post", "rod", 0), 0.8)
}

func TestAnApproachingClockIsSeenToRunFast(t *testing.T) {
	o := run(t, list("id: clock, kind: clock, position: [0, 0, -100], velocity: [0, 0, 0.6c], offset: 3"))
	first, second := o.see("player", 1, "clock"), o.see("player", 2, "clock")
	o.near("rate", second.ProperTime-first.ProperTime, 2)
	o.near("Doppler factor", first.Doppler, 2)
	o.near("time of leaving", first.T, (1-10)/0.4)
	o.near("reading", *first.Reading, first.T*0.8+3)
}

func TestAberration(t *testing.T) {
	o := run(t, "player: {velocity: [0, 0, -0.8c]}\n"+list("id: lamp, kind: prop, position: [7, 0, 0]"))
	s := o.see("player", 0, "lamp")
	o.near("cos θ′ of what is abeam", -s.Direction[2], 0.8)
	o.near("Doppler factor", s.Doppler, 1/0.6)
}

func TestVelocitiesAdd(t *testing.T) {
	o := run(t, "duration: 1\n"+list(
		"id: on, kind: sender, velocity: [0.6c, 0, 0], speed: 0.6c, direction: [1, 0, 0], at: [0]",
		"id: up, kind: sender, velocity: [0.6c, 0, 0], speed: 0.6c, direction: [0, 1, 0], at: [0]"))
	o.near("along", o.object("on/1").Velocity[0], 12/1.36)
	up := vector(o.object("up/1").Velocity)
	o.near("across", up.Y, 4.8)
	o.near("speed", up.Len(), 10*math.Sqrt(0.36+0.48*0.48))
	// The Wigner rotation is the angle between the world's motion as the body has it and the reverse of the body's:
	// cos ω = (γ₁ + γ₂)/(1 + γ₁γ₂).
	back := vector(o.in("up").object("up/1").Velocity)
	o.near("in the sender's frame", back.Y, 6)
	worldForBody := o.in("up").frame("up").RestFromWorld(o.frame("up/1")).RestFromWorld(o.frame("up").RestFromWorld(spacetime.AtRest)).S
	wigner := degrees(math.Acos(-worldForBody.Unit().Dot(up.Unit())))
	o.near("Wigner rotation", wigner, degrees(math.Acos(2.5/(1+1.25*1.25))))
	worldtest.Near(t, "as published", wigner, 12.680, 4e-5)
}

// Every speed and scale gives τ = T/γ, to the last digits, and home sees the turn at T(1 + β)/2.
func TestTwinTrip(t *testing.T) {
	for _, c := range []float64{10, realC} {
		for _, leg := range []float64{1e-8, 5, 3.15576e8} {
			for _, beta := range []float64{1.4 / realC, 0.01, 0.6, 0.9999} {
				o := run(t, fmt.Sprintf("c: %v\nduration: %v\n", c, 2*leg)+list("id: home, kind: clock",
					fmt.Sprintf("id: twin, kind: clock, legs: [{duration: %v, velocity: [%vc, 0, 0]}, {duration: %[1]v, velocity: [-%[2]vc, 0, 0]}]", leg, beta)))
				worldtest.Near(t, "age", o.object("twin").ProperTime, 2*leg/gamma(beta), 1e-14)
				o.near("time of the turn, as home sees it", o.see("home", leg*(1+beta), "twin").T, leg)
				o.near("still leaving", o.see("home", leg*(1+0.99*beta), "twin").Doppler, 1/bondi(beta))
				o.near("coming back", o.see("home", leg*(1+beta+(1-beta)/2), "twin").Doppler, bondi(beta))
			}
		}
	}
}

func TestACirclingLampIsShiftedByGamma(t *testing.T) {
	o := run(t, list("id: lamp, kind: mover, position: [5, 0, 0], orbit: {center: [0, 0, 0], axis: [0, 1, 0], speed: 0.6c}"))
	for _, seconds := range []float64{-3, 0, 0.7, 13, 59} {
		s := o.see("player", seconds, "lamp")
		o.near("D", s.Doppler, 0.8)
		o.near("delay", seconds-s.T, 0.5)
		o.near("right-handed", s.Position[2], -5*math.Sin(6*s.T/5))
	}
}

func TestConstantProperAcceleration(t *testing.T) {
	o := run(t, "duration: 20\n"+list("id: ship, kind: mover, legs: [{proper_duration: 5, acceleration: [2, 0, 0]}]"))
	ship, burn := o.object("ship"), 5*math.Sinh(1)
	o.near("speed", ship.Velocity[0], 10*math.Tanh(1))
	o.near("place", ship.Position[0], 50*(math.Cosh(1)-1)+10*math.Tanh(1)*(20-burn))
	worldtest.Near(t, "age", ship.ProperTime, 5+(20-burn)/math.Cosh(1), 1e-14)
	if _, err := Frame(o.world, "ship"); err == nil {
		t.Error("an accelerated object was given one rest frame")
	}
	o.near("the frame at τ = 2.5 s", o.frame("ship@2.5").Beta().X, math.Tanh(0.5))
}

func TestAccelerationAcrossTheMotion(t *testing.T) {
	o := run(t, "duration: 30\n"+list("id: ship, kind: mover, legs: [{duration: 1, velocity: [0.6c, 0, 0]}, {proper_duration: 5, acceleration: [0, 2, 0]}]"))
	v := o.object("ship").Velocity
	o.near("along", v[0], 6)
	o.near("across", v[1], 10*math.Tanh(1)*0.8)
}

func TestBellsShipsPartButARigidPairDoesNot(t *testing.T) {
	burn := "legs: [{proper_duration: 5, acceleration: [2, 0, 0]}]"
	o := run(t, list("id: rear, kind: mover, shape: box, size: [20, 1, 1], "+burn, "id: front, kind: mover, position: [10, 0, 0], "+burn,
		"id: rider, kind: clock, on: rear, position: [10, 0, 0], at: [3]", "id: nested, kind: clock, on: rider, position: [-25, 0, 0], at: [1]"))
	gap := func(to, frame string) float64 {
		return Distance(o.world, o.ref("rear"), o.ref(to), Instant{o.frame(frame), 200}).Rows[0][3].(float64)
	}
	o.near("in the world", gap("front", ""), 10)
	o.near("on board", gap("front", "rear@6"), 10*math.Cosh(1))
	o.near("a rider, on board", gap("rider", "rear@6"), 10)
	// At a height h a clock runs at 1 + ah/c², on the hyperbola of radius c²/a + h.
	o.near("the rider's 3 s", o.one(sim.Fire, "rider").T, 6*math.Sinh(3.0/6))
	o.near("15 m behind, 1 s", o.one(sim.Fire, "nested").T, 3.5*math.Sinh(1/3.5))
	ends := func(radius float64) float64 { return math.Hypot(radius, 20) }
	o.near("the ship's length at 2 s", Length(o.world.Body(o.ref("rear")), Instant{spacetime.AtRest, 20}, spacetime.Axis(0)), ends(60)-ends(40))
}

func TestARiderBehindTheHorizonIsRefused(t *testing.T) {
	for offset, refused := range map[string]bool{"-49": false, "-51": true, "5000": false} {
		_, problems := worldtest.Plan(t, list("id: ship, kind: mover, size: 500, legs: [{proper_duration: forever, acceleration: [2, 0, 0]}]",
			"id: tail, kind: prop, on: ship, position: ["+offset+", 0, 0]")).Start()
		if got := strings.Contains(problems.Error(), `test.yaml:4:30: on: at 0 s "tail" is behind the horizon`); got != refused || (!refused && problems != nil) {
			t.Errorf("at %s m: %v", offset, problems)
		}
	}
}

func TestRidersKeepTheirCarriersTime(t *testing.T) {
	o := run(t, "duration: 4\n"+list("id: train, kind: mover, velocity: [0.6c, 0, 0]", "id: ahead, kind: clock, on: train, position: [6, 0, 0]",
		"id: walker, kind: clock, on: train, velocity: [0.6c, 0, 0]"))
	o.near("place", o.object("ahead").Position[0], 24+4.8)
	o.near("the leading clock lags by vL/c²", o.object("train").ProperTime-o.object("ahead").ProperTime, 0.36)
	o.near("the walker's speed", o.object("walker").Velocity[0], 12/1.36)
	o.near("the walker's age", o.object("walker").ProperTime, 4/gamma(1.2/1.36))
}

// At a jump a rider changes over where its old and its new line cross: x = 10 and x = 8 + 6t.
func TestARiderDoesNotLeapAtAJump(t *testing.T) {
	o := run(t, "duration: 3\n"+list("id: cart, kind: mover, legs: [{duration: 9, velocity: [0.6c, 0, 0]}]", "id: rider, kind: clock, on: cart, position: [10, 0, 0]"))
	o.near("place", o.object("rider").Position[0], 8+18)
	o.near("age", o.object("rider").ProperTime, 1.0/3+(3-1.0/3)*0.8)
}

func TestARiderKeepsItsSeatRoundCorners(t *testing.T) {
	o := run(t, "duration: 39.5\n"+list("id: cart, kind: mover, loop: true, legs: [{duration: 2, velocity: [0.8c, 0, 0]}, {duration: 2, velocity: [0, 0.8c, 0]}]",
		"id: rider, kind: clock, on: cart, position: [1, 2, 3]"))
	apart := vector(o.object("rider").Position).Sub(vector(o.object("cart").Position))
	o.near("off its seat by", apart.Sub(spacetime.V(1, 2*0.6, 3)).Len(), 0)
	o.near("the cart has looped", o.object("cart").Position[0], 160)
}

func TestAMoonOfAMovingPlanet(t *testing.T) {
	o := run(t, list("id: planet, kind: mover, velocity: [0.8c, 0, 0]",
		"id: moon, kind: clock, on: planet, position: [0, 0, 3], orbit: {center: [0, 0, 0], speed: 0.6c}, at: [20]"))
	e, turned := o.in("planet").one(sim.Fire, "moon"), 25*6.0/3
	o.near("time, for the planet", e.T, 25)
	o.near("x", e.Position[0], 3*math.Sin(turned))
	o.near("z", e.Position[2], 3*math.Cos(turned))
}

func TestALegCanWaitForASignal(t *testing.T) {
	o := run(t, "duration: 10\n"+list("id: alarm, kind: clock, at: [1], position: [0, 20, 0]", "id: go, kind: wire, from: alarm, to: cart",
		"id: cart, kind: mover, legs: [{wait: true}, {duration: 2, velocity: [0.6c, 0, 0]}, {duration: 0}]",
		"id: rider, kind: clock, on: cart, position: [-5, 0, 0], at: [3.49]"))
	o.near("place", o.object("cart").Position[0], 12)
	o.near("age", o.object("cart").ProperTime, 10-0.4)
	o.near("the rider has not stirred before the news reaches it", o.one(sim.Fire, "rider").Position[0], -5)
	o.near("and has caught up", o.object("rider").Position[0], 7)
}

func TestAReceiverAbsorbsAtItsContractedSurface(t *testing.T) {
	o := run(t, "duration: 9\n"+list("id: gun, kind: sender, velocity: [0, 0, 0], speed: 0.5c, every: 1, start: -2, count: 3",
		"id: bin, kind: receiver, shape: box, size: 2, position: [40, 0, 0], velocity: [-0.6c, 0, 0]"))
	for i, e := range o.events(sim.Absorb, "bin", 3) {
		sent := float64(i - 2)
		when := (39.2 + 5*sent) / 11
		o.near("t", e.T, when)
		o.near("x", e.Position[0], 5*(when-sent))
		o.near("the bin's clock at that instant of its frame", e.ProperTime, 1.25*(when+0.06*(e.Position[0]-40)))
	}
	last := o.events(sim.Absorb, "bin", 3)[2]
	if _, seen := o.sight("player", last.T+last.Position[0]/10-1e-6, "gun/3"); !seen {
		t.Error("the body vanished before the light of its end arrived")
	}
	if _, seen := o.sight("player", last.T+last.Position[0]/10+1e-6, "gun/3"); seen {
		t.Error("the body is still seen after the light of its end")
	}
}

func TestSendersFireByTheirOwnClockAndLeadTheirTargets(t *testing.T) {
	o := run(t, list("id: gun, kind: sender, velocity: [0, 0, 0.6c], speed: 0.9c, target: bin, at: [-1, 4]",
		"id: bin, kind: receiver, shape: sphere, size: 1e-6, position: [30, 5, 0], velocity: [0, 0.5c, 0]"))
	spawns := o.events(sim.Spawn, "gun", 2)
	o.near("first", spawns[0].T, -1.25)
	o.near("second", spawns[1].T, 5)
	o.events(sim.Absorb, "bin", 2)
}

func TestAnOrbitingReceiverCatchesAtItsSurface(t *testing.T) {
	// Along the axis of a ring of radius 5 nothing is hit; through the ring, a ball of 2 m is, when it is there.
	quarter := math.Pi / 2 * 5 / 6
	o := run(t, "duration: 9\n"+list("id: bin, kind: receiver, shape: sphere, size: 2, position: [5, 0, 0], orbit: {speed: 0.6c}",
		fmt.Sprintf("id: hits, kind: sender, position: [0, %v, -5], direction: [0, -1, 0], speed: 0.5c, at: [0]", 1+5*quarter),
		"id: misses, kind: sender, position: [0, 9, 0], direction: [0, -1, 0], speed: 0.5c, at: [0]"))
	e := o.one(sim.Absorb, "bin")
	o.near("t", e.T, quarter)
	o.near("y", e.Position[1], 1)
}

func TestMeetingsAndIntervals(t *testing.T) {
	o := run(t, "duration: 12\n"+list("id: home, kind: clock, at: [1]", "id: passer, kind: clock, position: [-12, 3, 0], velocity: [0.6c, 0, 0], at: [4]",
		"id: twin, kind: clock, legs: [{duration: 5, velocity: [0.6c, 0, 0]}, {duration: 5, velocity: [-0.6c, 0, 0]}]"))
	for id, want := range map[string][4]float64{"passer": {2, 3, 2, 1.6}, "twin": {10, 0, 10, 8}} {
		rows := Meetings(o.world, o.ref("home"), o.ref(id), 120, spacetime.AtRest).Rows
		if len(rows) != 1 {
			t.Fatalf("%s: meetings %v", id, rows)
		}
		for i, column := range []int{0, 4, 5, 6} {
			o.near(fmt.Sprint(id, " column ", column), rows[0][column].(float64), want[i])
		}
	}
	for _, frame := range []string{"", "passer", "twin@6"} {
		row := Interval(o.world, o.one(sim.Fire, "home"), o.one(sim.Fire, "passer"), o.frame(frame)).Rows[0]
		o.near("interval² in "+frame, row[5].(float64), 40*40-18*18-3*3)
	}
}
