package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

func TestAWireChasesItsEnd(t *testing.T) {
	chaseAt := func(speed string) outcome {
		return runObjects(t,
			"id: alarm, kind: clock, at: [1]",
			"id: lamp, kind: lamp, position: [8, 0, 0], velocity: [0.6c, 0, 0]",
			"id: w, kind: wire, from: alarm, to: lamp, speed: "+speed)
	}

	for speed, want := range map[string]float64{"1c": 18.0 / 4, "0.8c": 8} {
		o := chaseAt(speed)
		o.near("arrival", o.onlyEvent(sim.Signal, "lamp").T, want)
		if o.object("lamp").State != "on" {
			t.Errorf("at %s the lamp is not on", speed)
		}
	}
	chaseAt("0.5c").requireEvents(sim.Signal, "lamp", 0)
}

func TestAWireOnACarrierHasItsSpeedThere(t *testing.T) {
	o := runObjects(t,
		"id: train, kind: mover, velocity: [0.8c, 0, 0]",
		"id: alarm, kind: clock, on: train, at: [1]",
		"id: n, kind: counter, on: train, position: [10, 0, 0]",
		"id: w, kind: wire, from: alarm, to: n, speed: 0.25c")
	o.near("arrival, on board", o.onlyEvent(sim.Signal, "n").ProperTime, 5)
	o.near("count", *o.object("n").Reading, 1)
}

func TestASwitchFiresWhereTheCentreEntersIt(t *testing.T) {
	o := runLevel(t, "player: {velocity: [0.5c, 0, 0]}",
		"id: ahead, kind: switch, size: 2, position: [23, 0, 0], velocity: [-0.6c, 0, 0]",
		"id: passed, kind: switch, position: [-5, 0, 0]",
		"id: round, kind: switch, by: moon, size: [1, 1, 2], position: [0, 9, 1]",
		"id: moon, kind: mover, position: [5, 9, 0], orbit: {center: [2.5, 9, 0], speed: 0.5c}")
	o.near("t", o.onlyEvent(sim.Fire, "ahead").T, 22.2/11)
	o.requireEvents(sim.Fire, "passed", 0)

	// The moon enters half a turn in, and then every π seconds.
	for i, event := range o.requireEvents(sim.Fire, "round", 19) {
		o.near("each round", event.T, (float64(i)+0.5)*math.Pi)
	}
}

// Signals from a reach the gate at 1 s and at 4 s, and one from b at 3 s.
func TestGates(t *testing.T) {
	for _, tc := range []struct {
		gateFields, inputOfB string
		wantFirings          []float64
	}{
		{"", "b", []float64{3}},
		{"hold: 2, delay: 0.5", "b", []float64{3.5}},
		{"hold: 1.5", "b", []float64{4}},
		{"hold: 0.5", "b", nil},
		{"", "a", []float64{1, 3, 4}},
	} {
		o := runObjects(t,
			"id: a, kind: clock, at: [0, 3], position: [10, 0, 0]",
			"id: b, kind: clock, at: [1], position: [0, 20, 0]",
			"id: wa, kind: wire, from: a, to: gate, input: a",
			"id: wb, kind: wire, from: b, to: gate, input: "+tc.inputOfB,
			"id: gate, kind: gate, "+tc.gateFields)
		for i, event := range o.requireEvents(sim.Fire, "gate", len(tc.wantFirings)) {
			o.near(fmt.Sprintf("%+v", tc), event.T, tc.wantFirings[i])
		}
	}
}

// The win arrives at 0.3 s, and the failure 0.1 s after it is sent. A tie fails.
func TestTheFirstSignalToArriveDecides(t *testing.T) {
	for failAt, want := range map[float64]string{0.19: "fail", 0.2: "fail", 0.21: "win"} {
		o := runObjects(t,
			"id: goal, kind: goal",
			"id: a, kind: clock, at: [0], position: [3, 0, 0]",
			fmt.Sprintf("id: b, kind: clock, at: [%v], position: [0, 1, 0]", failAt),
			"id: w, kind: wire, from: a, to: goal",
			"id: f, kind: wire, from: b, to: goal, input: fail")
		if o.Verdict != want {
			t.Errorf("with the failure at %v s: %s", failAt, o.Verdict)
		}
		if early := Run(o.world, o.world.Metres(0.28), spacetime.AtRest).Verdict; early != "none" {
			t.Errorf("a verdict, %s, before any signal has arrived", early)
		}
	}
}

// The door shuts at its centre at t = 1 s, and 4 m out at 1.4 s. It opens again 2 s later.
func TestADoorsChangeSpreadsAtC(t *testing.T) {
	for crossingTime, detections := range map[float64]int{1.39: 1, 1.41: 0, 3.39: 0, 3.41: 1} {
		o := runObjects(t,
			"id: door, kind: door, open: true, hold: 2, shape: plate, size: 10",
			"id: alarm, kind: clock, size: 0.1, at: [0], position: [0, 10, 0]",
			"id: w, kind: wire, from: alarm, to: door",
			"id: eye, kind: detector, position: [4, 0, -5]",
			fmt.Sprintf("id: lamp, kind: emitter, position: [4, 0, 5], direction: [0, 0, -1], at: [%v]",
				crossingTime-0.5))
		o.requireEvents(sim.Detect, "eye", detections)
	}
}

// A pole of 10 m fits between doors that are 8 m apart only if γ is over 1.25. A door that shuts on it fires.
func TestPoleAndBarn(t *testing.T) {
	for beta, hits := range map[float64]int{0.8: 0, 0.5: 1} {
		o := runLevel(t, "player: {position: [0, 0, 50]}",
			"id: pole, kind: mover, shape: box, size: [10, 0.2, 0.2], "+
				fmt.Sprintf("position: [%v, 0, 0], velocity: [%vc, 0, 0]", -5*beta, beta),
			"id: door, kind: door, open: true, hold: 0.01, size: [0.01, 2, 2], position: [-4, 0, 0], "+
				"repeat: {count: 2, step: [8, 0, 0]}",
			"id: alarm, kind: clock, at: [0], position: [0, 3, 0]",
			`id: w, kind: wire, from: alarm, to: "door.{i}", repeat: {count: 2}`)
		o.requireEvents(sim.Fire, "door.0", hits)
		o.requireEvents(sim.Fire, "door.1", hits)

		forPole := o.inFrame("pole")
		lead := forPole.onlyEvent(sim.Signal, "door.0").T - forPole.onlyEvent(sim.Signal, "door.1").T
		o.near("the far door shuts earlier by γvD/c²", lead, gamma(beta)*beta*0.8)
	}
}

func TestADoorFiresWhenItsEdgeReachesWhatIsInTheWay(t *testing.T) {
	o := runLevel(t, "player: {position: [0, 0, 50]}",
		"id: door, kind: door, open: true, size: [10, 4, 0.2]",
		"id: box, kind: prop, position: [3.5, 0, 0]",
		"id: floor, kind: prop, size: [20, 2, 20], position: [0, -3, 0]",
		"id: alarm, kind: clock, at: [0], position: [0, 10, 0]",
		"id: w, kind: wire, from: alarm, to: door")
	jam := o.onlyEvent(sim.Fire, "door")
	o.near("t", jam.T, 1.3)
	o.near("x", jam.Position[0], 3)
}
