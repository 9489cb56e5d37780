package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestARodMeasuresItsLengthOverGamma(t *testing.T) {
	o := runObjects(t,
		"id: rod, kind: mover, shape: box, size: [1, 0.1, 0.1], velocity: [0.6c, 0, 0]",
		"id: post, kind: prop")
	x := spacetime.V(1, 0, 0)
	y := spacetime.V(0, 1, 0)
	inWorld := Instant{Frame: o.frame(WorldFrame), T: 7}
	forRod := Instant{Frame: o.frame("rod"), T: 7}

	o.near("length", Length(o.body("rod"), inWorld, x), 0.8)
	o.near("width", Length(o.body("rod"), inWorld, y), 0.1)
	o.near("proper length", Length(o.body("rod"), forRod, x), 1)
	o.near("the post, for the rod", Length(o.body("post"), forRod, x), 0.8)
}

func TestAnApproachingClockIsSeenToRunFast(t *testing.T) {
	o := runObjects(t, "id: clock, kind: clock, position: [0, 0, -100], velocity: [0, 0, 0.6c], offset: 3")
	first := o.sight("player", 1, "clock")
	second := o.sight("player", 2, "clock")

	o.near("rate", second.ProperTime-first.ProperTime, 2)
	o.near("Doppler factor", first.Doppler, 2)
	o.near("time of leaving", first.T, (1-10)/0.4)
	o.near("reading", *first.Reading, first.T*0.8+3)
}

func TestAberration(t *testing.T) {
	o := runLevel(t, "player: {velocity: [0, 0, -0.8c]}", "id: lamp, kind: prop, position: [7, 0, 0]")
	abeam := o.sight("player", 0, "lamp")
	o.near("cos θ′", -abeam.Direction[2], 0.8)
	o.near("Doppler factor", abeam.Doppler, 1/0.6)
}

func TestVelocitiesAdd(t *testing.T) {
	o := runLevel(t, "duration: 1",
		"id: on, kind: sender, velocity: [0.6c, 0, 0], speed: 0.6c, direction: [1, 0, 0], at: [0]",
		"id: up, kind: sender, velocity: [0.6c, 0, 0], speed: 0.6c, direction: [0, 1, 0], at: [0]")
	o.near("along", o.object("on/1").Velocity[0], 12/1.36)

	velocity := vector(o.object("up/1").Velocity)
	o.near("across", velocity.Y, 4.8)
	o.near("speed", velocity.Len(), 10*math.Sqrt(0.36+0.48*0.48))
	o.near("in the sender's frame", o.inFrame("up").object("up/1").Velocity[1], 6)

	// The Wigner rotation is the angle between the world's motion as the body has it, by way of the sender's frame, and
	// the reverse of the body's: cos ω = (γ₁ + γ₂)/(1 + γ₁γ₂).
	sender := o.frame("up")
	bodyForSender := sender.RestFromWorld(o.frame("up/1"))
	worldForBody := bodyForSender.RestFromWorld(sender.RestFromWorld(spacetime.AtRest)).S
	wigner := degrees(math.Acos(-worldForBody.Unit().Dot(velocity.Unit())))
	o.near("Wigner rotation", wigner, degrees(math.Acos(2.5/(1+1.25*1.25))))
	worldtest.Near(t, "as published", wigner, 12.680, 4e-5)
}

// At every speed and scale a leg of time T ages the twin by T/γ, to the last digits, and home sees the turn at
// T(1 + β).
func TestTwinTrip(t *testing.T) {
	const twin = "id: twin, kind: clock, " +
		"legs: [{duration: %[1]v, velocity: [%[2]vc, 0, 0]}, {duration: %[1]v, velocity: [-%[2]vc, 0, 0]}]"

	for _, c := range []float64{defaultC, realC} {
		for _, leg := range []float64{1e-8, 5, 3.15576e8} {
			for _, beta := range []float64{1.4 / realC, 0.01, 0.6, 0.9999} {
				settings := fmt.Sprintf("c: %v\nduration: %v", c, 2*leg)
				o := runLevel(t, settings, "id: home, kind: clock", fmt.Sprintf(twin, leg, beta))
				seenAfter := func(legs float64) SeenBody { return o.sight("home", leg*legs, "twin") }

				worldtest.Near(t, "age", o.object("twin").ProperTime, 2*leg/gamma(beta), 1e-14)
				o.near("time of the turn, as home sees it", seenAfter(1+beta).T, leg)
				o.near("still leaving", seenAfter(1+0.99*beta).Doppler, 1/bondi(beta))
				o.near("coming back", seenAfter(1+beta+(1-beta)/2).Doppler, bondi(beta))
			}
		}
	}
}

func TestACirclingLampIsShiftedByGamma(t *testing.T) {
	o := runObjects(t,
		"id: lamp, kind: mover, position: [5, 0, 0], orbit: {center: [0, 0, 0], axis: [0, 1, 0], speed: 0.6c}")
	for _, seconds := range []float64{-3, 0, 0.7, 13, 59} {
		seen := o.sight("player", seconds, "lamp")
		o.near("D", seen.Doppler, 0.8)
		o.near("delay", seconds-seen.T, 0.5)
		o.near("right-handed", seen.Position[2], -5*math.Sin(6*seen.T/5))
	}
}

// burnAlongX gains a rapidity of 1, on a hyperbola whose radius c²/a is 50 m.
const burnAlongX = "legs: [{proper_duration: 5, acceleration: [2, 0, 0]}]"

func TestConstantProperAcceleration(t *testing.T) {
	o := runLevel(t, "duration: 20", "id: ship, kind: mover, "+burnAlongX)
	ship := o.object("ship")
	coastTime := 20 - 5*math.Sinh(1)

	o.near("speed", ship.Velocity[0], 10*math.Tanh(1))
	o.near("place", ship.Position[0], 50*(math.Cosh(1)-1)+10*math.Tanh(1)*coastTime)
	worldtest.Near(t, "age", ship.ProperTime, 5+coastTime/math.Cosh(1), 1e-14)

	if _, err := Frame(o.world, "ship"); err == nil {
		t.Error("an accelerated object was given one rest frame")
	}
	o.near("the frame at τ = 2.5 s", o.frame("ship@2.5").Beta().X, math.Tanh(0.5))
}

func TestAccelerationAcrossTheMotion(t *testing.T) {
	o := runLevel(t, "duration: 30", "id: ship, kind: mover, "+
		"legs: [{duration: 1, velocity: [0.6c, 0, 0]}, {proper_duration: 5, acceleration: [0, 2, 0]}]")
	velocity := o.object("ship").Velocity
	o.near("along", velocity[0], 6)
	o.near("across", velocity[1], 10*math.Tanh(1)*0.8)
}

func TestAReceiverAbsorbsAtItsContractedSurface(t *testing.T) {
	o := runLevel(t, "duration: 9",
		"id: gun, kind: sender, velocity: [0, 0, 0], speed: 0.5c, every: 1, start: -2, count: 3",
		"id: bin, kind: receiver, shape: box, size: 2, position: [40, 0, 0], velocity: [-0.6c, 0, 0]")

	absorptions := o.requireEvents(sim.Absorb, "bin", 3)
	for i, event := range absorptions {
		sent := float64(i - 2)
		arrival := (39.2 + 5*sent) / 11
		x := event.Position[0]
		o.near("t", event.T, arrival)
		o.near("x", x, 5*(arrival-sent))
		o.near("the bin's clock at that instant of its frame", event.ProperTime, 1.25*(arrival+0.06*(x-40)))
	}

	last := absorptions[2]
	endIsSeen := last.T + last.Position[0]/defaultC
	if _, seen := o.findSight("player", endIsSeen-1e-6, "gun/3"); !seen {
		t.Error("the body vanished before the light of its end arrived")
	}
	if _, seen := o.findSight("player", endIsSeen+1e-6, "gun/3"); seen {
		t.Error("the body is still seen after the light of its end")
	}
}

func TestSendersFireByTheirOwnClockAndLeadTheirTargets(t *testing.T) {
	o := runObjects(t,
		"id: gun, kind: sender, velocity: [0, 0, 0.6c], speed: 0.9c, target: bin, at: [-1, 4]",
		"id: bin, kind: receiver, shape: sphere, size: 1e-6, position: [30, 5, 0], velocity: [0, 0.5c, 0]")
	spawns := o.requireEvents(sim.Spawn, "gun", 2)
	o.near("first", spawns[0].T, -1.25)
	o.near("second", spawns[1].T, 5)
	o.requireEvents(sim.Absorb, "bin", 2)
}

// A ball 2 m wide circles at a radius of 5 m. What is sent along the axis misses it. What is sent through the circle
// hits it, after a quarter of a turn.
func TestAnOrbitingReceiverCatchesAtItsSurface(t *testing.T) {
	const downwards = "kind: sender, direction: [0, -1, 0], speed: 0.5c, at: [0], "
	quarterTurn := math.Pi / 2 * 5 / 6
	o := runLevel(t, "duration: 9",
		"id: bin, kind: receiver, shape: sphere, size: 2, position: [5, 0, 0], orbit: {speed: 0.6c}",
		"id: hits, "+downwards+fmt.Sprintf("position: [0, %v, -5]", 1+5*quarterTurn),
		"id: misses, "+downwards+"position: [0, 9, 0]")

	caught := o.onlyEvent(sim.Absorb, "bin")
	o.near("t", caught.T, quarterTurn)
	o.near("y", caught.Position[1], 1)
}

func TestMeetingsAndIntervals(t *testing.T) {
	o := runLevel(t, "duration: 12",
		"id: home, kind: clock, at: [1]",
		"id: passer, kind: clock, position: [-12, 3, 0], velocity: [0.6c, 0, 0], at: [4]",
		"id: twin, kind: clock, legs: [{duration: 5, velocity: [0.6c, 0, 0]}, {duration: 5, velocity: [-0.6c, 0, 0]}]")

	for id, wants := range map[string]map[string]float64{
		"passer": {"t": 2, "distance": 3, "first_proper_time": 2, "second_proper_time": 1.6},
		"twin":   {"t": 10, "distance": 0, "first_proper_time": 10, "second_proper_time": 8},
	} {
		meetings, err := Meetings(o.world, o.ref("home"), o.ref(id), o.world.Metres(12), spacetime.AtRest)
		if err != nil {
			t.Fatal(err)
		}
		for column, want := range wants {
			o.near(id+": "+column, o.onlyNumber(meetings, column), want)
		}
	}

	for _, frame := range []string{"", "passer", "twin@6"} {
		interval := Interval(o.world, o.onlyEvent(sim.Fire, "home"), o.onlyEvent(sim.Fire, "passer"), o.frame(frame))
		o.near("interval² in "+frame, o.onlyNumber(interval, "interval_squared"), 40*40-18*18-3*3)
	}
}
