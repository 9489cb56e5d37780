package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

func TestAnEchoFromALeavingMirror(t *testing.T) {
	for _, c := range []float64{10, realC} {
		for _, beta := range []float64{0.6, 0.9999} {
			k := bondi(beta)
			o := run(t, fmt.Sprintf("c: %v\nduration: %v\n", c, 2*k*k)+list("id: radar, kind: emitter, direction: [1, 0, 0], at: [1]",
				fmt.Sprintf("id: mirror, kind: mirror, rotation: [0, 90, 0], velocity: [%vc, 0, 0]", beta), "id: eye, kind: detector, shape: plate, rotation: [0, 90, 0]"))
			bounce, echo := o.one(sim.Reflect, "mirror"), o.one(sim.Detect, "eye")
			o.near("the mirror's clock", bounce.ProperTime, k)
			o.near("wavelength at the mirror", bounce.Wavelength, 550*k)
			o.near("time of the echo", echo.T, k*k)
			o.near("its wavelength", echo.Wavelength, 550*k*k)
		}
	}
}

func TestALightClockTicksSlowAtEveryAngle(t *testing.T) {
	for _, angle := range []float64{0, 37, 90} {
		along := fmt.Sprintf(`["= %%v * sin(%v)", 0, "= %%[1]v * cos(%[1]v)"]`, angle)
		o := run(t, "duration: 13\n"+list("id: cart, kind: gate, velocity: [0.6c, 0, 0]",
			"id: lamp, kind: emitter, on: cart, at: [0], position: [0, 0, 0], direction: "+fmt.Sprintf(along, 1),
			fmt.Sprintf("id: near, kind: mirror, on: cart, rotation: [0, %v, 0], position: ", angle)+fmt.Sprintf(along, -2.5),
			fmt.Sprintf("id: far, kind: mirror, on: cart, rotation: [0, %v, 0], position: ", angle)+fmt.Sprintf(along, 2.5)))
		ticks := o.all(sim.Reflect, "far")
		if len(ticks) < 10 {
			t.Fatalf("at %v°: %d ticks", angle, len(ticks))
		}
		o.near("nine ticks", ticks[9].T-ticks[0].T, 9*1.25)
		o.near("on board", ticks[9].ProperTime-ticks[0].ProperTime, 9)
	}
}

func TestLightFromBeyondARindlerHorizonNeverArrives(t *testing.T) {
	for distance, arrives := range map[float64]bool{40: true, 49.9: true, 50: false, 60: false} {
		for _, aim := range []string{"", ", direction: [1, 0, 0]"} {
			o := run(t, "duration: 1e6\n"+list("id: ship, kind: detector, shape: plate, rotation: [0, 90, 0], legs: [{proper_duration: 1000, acceleration: [2, 0, 0]}]",
				fmt.Sprintf("id: lamp, kind: emitter, at: [0], position: [%v, 0, 0]", -distance)+aim))
			if !arrives {
				o.events(sim.Detect, "ship", 0)
				continue
			}
			e := o.one(sim.Detect, "ship")
			o.near("τ", e.ProperTime, -5*math.Log(1-distance/50))
			o.near("wavelength", e.Wavelength, 550/(1-distance/50))
		}
	}
}

func TestTrainAndLightning(t *testing.T) {
	o := run(t, list("id: train, kind: detector, velocity: [0.6c, 0, 0], absorb: false",
		"id: front, kind: emitter, position: [8, 0, 0], velocity: [0, 0.5c, 0], at: [0]", "id: rear, kind: emitter, position: [-8, 0, 0], at: [0]"))
	flashes := o.events(sim.Detect, "train", 2)
	o.near("the front flash arrives", flashes[0].ProperTime, 0.4)
	o.near("the rear one", flashes[1].ProperTime, 1.6)
	o.near("red", flashes[1].Wavelength, 1100)
	o.near("from ahead", flashes[0].Direction[0], 1)
	o.near("it struck early, for the train", o.in("train").one(sim.Emit, "front").T, -0.6)
}

func TestDetectorsHeedTheirBandConeAndAbsorb(t *testing.T) {
	for fields, want := range map[string][2]int{
		"band: [500, 600]": {1, 0}, "band: [300, 400]": {0, 0}, "band: [550, 550], absorb: false": {1, 1}, "band: [300, 400], absorb: false": {0, 1},
		"cone: 90, direction: [-1, 0.9, 0]": {1, 0}, "cone: 90, direction: [-1, 1.1, 0]": {0, 0},
	} {
		for _, aim := range []string{"", ", direction: [1, 0, 0]"} {
			o := run(t, list("id: lamp, kind: emitter, at: [0]"+aim, "id: first, kind: detector, position: [5, 0, 0], "+fields, "id: second, kind: detector, position: [9, 0, 0]"))
			o.events(sim.Detect, "first", want[0])
			for _, e := range o.events(sim.Detect, "second", want[1]) {
				o.near("at the centre for a flash, at the surface for a pulse", e.T, map[bool]float64{true: 0.9, false: 0.85}[aim == ""])
			}
		}
	}
}

// The light passes x = 10 at t = 1 s. What counts is where the blocker is then.
func TestShadows(t *testing.T) {
	for blocker, lit := range map[string]int{
		"kind: prop, position: [10, 0, 0]":                           0,
		"kind: prop, size: 5":                                        1, // from inside
		"kind: switch, position: [10, 0, 0]":                         1,
		"kind: door, position: [10, 0, 0]":                           0,
		"kind: door, open: true, position: [10, 0, 0]":               1,
		"kind: mover, position: [10, 0, 0], velocity: [0, 0.5c, 0]":  1,
		"kind: mover, position: [10, -5, 0], velocity: [0, 0.5c, 0]": 0,
		"kind: mover, position: [10, -5, 0], legs: [{duration: 1.1, velocity: [0, 0.5c, 0]}, {duration: 1, velocity: [0.9c, 0, 0]}]": 0,
		"kind: sender, position: [10, 2.5, 0], direction: [0, -1, 0], at: [0.5], body: {size: 1}, lifetime: 0.6":                     0,
		"kind: sender, position: [10, 2.5, 0], direction: [0, -1, 0], at: [0.5], body: {size: 1}, lifetime: 0.2":                     1,
		"kind: prop, position: [10, 2, 0], size: [5, 0.2, 0.2], spin: [0, 0, 90]":                                                    0,
		"kind: prop, position: [10, 2, 0], size: [5, 0.2, 0.2], spin: [0, 0, 180]":                                                   1,
	} {
		for _, aim := range []string{"", ", direction: [1, 0, 0]"} {
			t.Run(blocker+aim, func(t *testing.T) {
				run(t, list("id: lamp, kind: emitter, at: [0]"+aim, "id: eye, kind: detector, position: [30, 0, 0]", "id: blocker, "+blocker)).events(sim.Detect, "eye", lit)
			})
		}
	}
}

func TestTheEdgesOfABeamsShadowAreExact(t *testing.T) {
	// A plate 2 m high, contracted to 1.6 m, crosses the beam 10 m before the detector.
	o := run(t, "duration: 20\n"+list("id: laser, kind: emitter, direction: [1, 0, 0], beam: 15, at: [0]",
		"id: corner, kind: mirror, position: [10, 0, 0], rotation: [0, -45, 0]",
		"id: card, kind: mover, shape: plate, size: 2, position: [10, -31, 10], velocity: [0, 0.6c, 0]",
		"id: eye, kind: detector, shape: plate, position: [10, 0, 20]"))
	on, off := o.events(sim.Detect, "eye", 2), o.events(sim.Lose, "eye", 2)
	o.near("it arrives", on[0].T, 3)
	o.near("the shadow comes", off[0].T, (31-0.8)/6+1)
	o.near("the shadow goes", on[1].T, (31+0.8)/6+1)
	o.near("it ends", off[1].T, 18)
}

// Twelve mirrors ride a rim and keep facing its centre. A chord subtends 30° ± ωt, and takes t = 2R sin(15° ± ωt/2)/c.
func TestSagnac(t *testing.T) {
	lap := func(sign float64) (seconds, aim float64) {
		hop := 0.0
		for range 200 {
			hop = 2 * math.Sin(math.Pi/12+sign*0.3*hop/2)
		}
		lean := math.Pi/12 + sign*0.3*hop/2
		return 12 * hop, math.Acos((math.Cos(lean) - sign*0.3) / (1 - sign*0.3*math.Cos(lean)))
	}
	var back [2]float64
	for i, sign := range []float64{1, -1} {
		want, aim := lap(sign)
		o := run(t, "duration: 9.5\n"+list(
			`id: m, kind: mirror, repeat: {count: 12}, position: ["= 10 * sin(30 * i)", 0, "= 10 * cos(30 * i)"], rotation: [0, "= 30 * i", 0], size: 0.2, orbit: {speed: 0.3c, turn: true}`,
			fmt.Sprintf("id: lamp, kind: emitter, size: 0.01, position: [0, 0, 10], orbit: {speed: 0.3c, turn: true}, at: [0], direction: [%v, 0, %v]", sign*math.Cos(aim), -math.Sin(aim))))
		if len(o.all(sim.Reflect, "m.0")) == 0 {
			t.Fatalf("the light did not come round: %+v", o.Events)
		}
		e := o.all(sim.Reflect, "m.0")[0]
		o.near("a third of a lap", o.Events[4].T, want/3)
		worldtest.Near(t, "a lap", e.T, want, 1e-6) // against the turning, each mirror magnifies any error in the aim sixfold
		back[i] = e.ProperTime
	}
	worldtest.Near(t, "the difference on the rim's clock", back[0]-back[1], 3.701, 2e-4)
}
