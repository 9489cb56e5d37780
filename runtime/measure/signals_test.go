package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
)

func TestAWireChasesItsEnd(t *testing.T) {
	for speed, want := range map[string]float64{"1c": 18.0 / 4, "0.8c": 8, "0.5c": -1} {
		o := run(t, list("id: alarm, kind: clock, at: [1]", "id: lamp, kind: lamp, position: [8, 0, 0], velocity: [0.6c, 0, 0]",
			"id: w, kind: wire, from: alarm, to: lamp, speed: "+speed))
		if want < 0 {
			o.events(sim.Signal, "lamp", 0)
			continue
		}
		o.near("arrival", o.one(sim.Signal, "lamp").T, want)
		if o.object("lamp").State != "on" {
			t.Error("the lamp is not on")
		}
	}
}

func TestAWireOnACarrierHasItsSpeedThere(t *testing.T) {
	o := run(t, list("id: train, kind: mover, velocity: [0.8c, 0, 0]", "id: alarm, kind: clock, on: train, at: [1]",
		"id: n, kind: counter, on: train, position: [10, 0, 0]", "id: w, kind: wire, from: alarm, to: n, speed: 0.25c"))
	o.near("arrival, on board", o.one(sim.Signal, "n").ProperTime, 5)
	o.near("count", *o.object("n").Reading, 1)
}

func TestASwitchFiresWhereTheCentreEntersIt(t *testing.T) {
	o := run(t, "player: {velocity: [0.5c, 0, 0]}\n"+list("id: ahead, kind: switch, size: 2, position: [23, 0, 0], velocity: [-0.6c, 0, 0]",
		"id: passed, kind: switch, position: [-5, 0, 0]", "id: round, kind: switch, by: moon, size: [1, 1, 2], position: [0, 9, 1]",
		"id: moon, kind: mover, position: [5, 9, 0], orbit: {center: [2.5, 9, 0], speed: 0.5c}"))
	o.near("t", o.one(sim.Fire, "ahead").T, 22.2/11)
	o.events(sim.Fire, "passed", 0)
	for i, e := range o.events(sim.Fire, "round", 19) { // half a turn in, and then every π seconds
		o.near("each round", e.T, (float64(i)+0.5)*math.Pi)
	}
}

func TestGates(t *testing.T) {
	for fields, want := range map[[2]string][]float64{
		{"", "b"}: {3}, {"hold: 2, delay: 0.5", "b"}: {3.5}, {"hold: 1.5", "b"}: {4}, {"hold: 0.5", "b"}: nil, {"", "a"}: {1, 3, 4},
	} {
		o := run(t, list("id: a, kind: clock, at: [0, 3], position: [10, 0, 0]", "id: b, kind: clock, at: [1], position: [0, 20, 0]",
			"id: wa, kind: wire, from: a, to: gate, input: a", "id: wb, kind: wire, from: b, to: gate, input: "+fields[1], "id: gate, kind: gate, "+fields[0]))
		for i, e := range o.events(sim.Fire, "gate", len(want)) {
			o.near(fmt.Sprint(fields), e.T, want[i])
		}
	}
}

func TestTheFirstSignalToArriveDecides(t *testing.T) {
	for failAt, want := range map[float64]string{0.19: "fail", 0.2: "fail", 0.21: "win"} {
		o := run(t, list("id: goal, kind: goal", "id: a, kind: clock, at: [0], position: [3, 0, 0]", fmt.Sprintf("id: b, kind: clock, at: [%v], position: [0, 1, 0]", failAt),
			"id: w, kind: wire, from: a, to: goal", "id: f, kind: wire, from: b, to: goal, input: fail"))
		if o.Verdict != want {
			t.Errorf("with the failure at %v s: %s", failAt, o.Verdict)
		}
		if early := Run(o.world, 2.8, o.frame("")).Verdict; early != "none" {
			t.Errorf("a verdict, %s, before any signal has arrived", early)
		}
	}
}

func TestADoorsChangeSpreadsAtC(t *testing.T) {
	// The door shuts at its centre at t = 1 s, and 4 m out at 1.4 s.
	for crossing, lit := range map[float64]int{1.39: 1, 1.41: 0, 3.39: 0, 3.41: 1} {
		o := run(t, list("id: door, kind: door, open: true, hold: 2, shape: plate, size: 10", "id: alarm, kind: clock, size: 0.1, at: [0], position: [0, 10, 0]",
			"id: w, kind: wire, from: alarm, to: door", "id: eye, kind: detector, position: [4, 0, -5]",
			fmt.Sprintf("id: lamp, kind: emitter, position: [4, 0, 5], direction: [0, 0, -1], at: [%v]", crossing-0.5)))
		o.events(sim.Detect, "eye", lit)
	}
}

func TestPoleAndBarn(t *testing.T) {
	for beta, hits := range map[float64]int{0.8: 0, 0.5: 1} {
		o := run(t, "player: {position: [0, 0, 50]}\n"+list(
			fmt.Sprintf("id: pole, kind: mover, shape: box, size: [10, 0.2, 0.2], position: [%v, 0, 0], velocity: [%vc, 0, 0]", -5*beta, beta),
			"id: door, kind: door, open: true, hold: 0.01, size: [0.01, 2, 2], position: [-4, 0, 0], repeat: {count: 2, step: [8, 0, 0]}",
			"id: alarm, kind: clock, at: [0], position: [0, 3, 0]", `id: w, kind: wire, from: alarm, to: "door.{i}", repeat: {count: 2}`))
		o.events(sim.Fire, "door.0", hits)
		o.events(sim.Fire, "door.1", hits)
		forPole := o.in("pole")
		o.near("the far door shuts earlier by γvD/c²", forPole.one(sim.Signal, "door.0").T-forPole.one(sim.Signal, "door.1").T, gamma(beta)*beta*0.8)
	}
}

func TestADoorFiresWhenItsEdgeReachesWhatIsInTheWay(t *testing.T) {
	o := run(t, "player: {position: [0, 0, 50]}\n"+list("id: door, kind: door, open: true, size: [10, 4, 0.2]", "id: box, kind: prop, position: [3.5, 0, 0]",
		"id: floor, kind: prop, size: [20, 2, 20], position: [0, -3, 0]", "id: alarm, kind: clock, at: [0], position: [0, 10, 0]", "id: w, kind: wire, from: alarm, to: door"))
	e := o.one(sim.Fire, "door")
	o.near("t", e.T, 1.3)
	o.near("x", e.Position[0], 3)
}
