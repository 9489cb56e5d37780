package measure

import (
	"fmt"
	"math"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world/worldtest"
)

// An emitter sends a flash, unless one of its fields aims a pulse. These end an emitter's fields.
const (
	flash       = ""
	pulseAlongX = ", direction: [1, 0, 0]"
)

var flashAndPulse = []string{flash, pulseAlongX}

func TestAnEchoFromALeavingMirror(t *testing.T) {
	for _, c := range []float64{defaultC, realC} {
		for _, beta := range []float64{0.6, 0.9999} {
			k := bondi(beta)
			o := runLevel(t, fmt.Sprintf("c: %v\nduration: %v", c, 2*k*k),
				"id: radar, kind: emitter, direction: [1, 0, 0], at: [1]",
				fmt.Sprintf("id: mirror, kind: mirror, rotation: [0, 90, 0], velocity: [%vc, 0, 0]", beta),
				"id: eye, kind: detector, shape: plate, rotation: [0, 90, 0]")

			bounce := o.onlyEvent(sim.Reflect, "mirror")
			o.near("the mirror's clock", bounce.ProperTime, k)
			o.near("wavelength at the mirror", bounce.Wavelength, 550*k)

			echo := o.onlyEvent(sim.Detect, "eye")
			o.near("time of the echo", echo.T, k*k)
			o.near("its wavelength", echo.Wavelength, 550*k*k)
		}
	}
}

// The mirrors are 5 m apart, so a tick takes 1 s on board, and γ is 1.25.
func TestALightClockTicksSlowAtEveryAngle(t *testing.T) {
	for _, angle := range []float64{0, 37, 90} {
		along := func(distance float64) string {
			return fmt.Sprintf(`["= %[1]v * sin(%[2]v)", 0, "= %[1]v * cos(%[2]v)"]`, distance, angle)
		}
		const mirror = "id: %s, kind: mirror, on: cart, rotation: [0, %v, 0], position: %s"
		o := runLevel(t, "duration: 13",
			"id: cart, kind: gate, velocity: [0.6c, 0, 0]",
			"id: lamp, kind: emitter, on: cart, at: [0], position: [0, 0, 0], direction: "+along(1),
			fmt.Sprintf(mirror, "near", angle, along(-2.5)),
			fmt.Sprintf(mirror, "far", angle, along(2.5)))

		ticks := o.events(sim.Reflect, "far")
		if len(ticks) < 10 {
			t.Fatalf("at %v°: %d ticks", angle, len(ticks))
		}
		o.near("nine ticks", ticks[9].T-ticks[0].T, 9*1.25)
		o.near("on board", ticks[9].ProperTime-ticks[0].ProperTime, 9)
	}
}

func TestLightFromBeyondARindlerHorizonNeverArrives(t *testing.T) {
	const horizon = 50 // metres behind the ship: c²/a
	for _, distance := range []float64{40, 49.9, 50, 60} {
		for _, aim := range flashAndPulse {
			o := runLevel(t, "duration: 1e6",
				"id: ship, kind: detector, shape: plate, rotation: [0, 90, 0], "+
					"legs: [{proper_duration: 1000, acceleration: [2, 0, 0]}]",
				fmt.Sprintf("id: lamp, kind: emitter, at: [0], position: [%v, 0, 0]", -distance)+aim)
			if distance >= horizon {
				o.requireEvents(sim.Detect, "ship", 0)
				continue
			}

			arrival := o.onlyEvent(sim.Detect, "ship")
			o.near("τ", arrival.ProperTime, -5*math.Log(1-distance/horizon))
			o.near("wavelength", arrival.Wavelength, 550/(1-distance/horizon))
		}
	}
}

func TestTrainAndLightning(t *testing.T) {
	o := runObjects(t,
		"id: train, kind: detector, velocity: [0.6c, 0, 0], absorb: false",
		"id: front, kind: emitter, position: [8, 0, 0], velocity: [0, 0.5c, 0], at: [0]",
		"id: rear, kind: emitter, position: [-8, 0, 0], at: [0]")

	flashes := o.requireEvents(sim.Detect, "train", 2)
	o.near("the front flash arrives", flashes[0].ProperTime, 0.4)
	o.near("from ahead", flashes[0].Direction[0], 1)
	o.near("the rear one", flashes[1].ProperTime, 1.6)
	o.near("red", flashes[1].Wavelength, 1100)
	o.near("it struck early, for the train", o.inFrame("train").onlyEvent(sim.Emit, "front").T, -0.6)
}

func TestDetectorsFollowTheirBandConeAndAbsorb(t *testing.T) {
	// A flash is detected at the centre, and a pulse at the surface.
	arrivalTimes := map[string]float64{flash: 0.9, pulseAlongX: 0.85}

	for fields, want := range map[string]struct{ first, second int }{
		"band: [500, 600]":                  {1, 0},
		"band: [300, 400]":                  {0, 0},
		"band: [550, 550], absorb: false":   {1, 1},
		"band: [300, 400], absorb: false":   {0, 1},
		"cone: 90, direction: [-1, 0.9, 0]": {1, 0},
		"cone: 90, direction: [-1, 1.1, 0]": {0, 0},
	} {
		for aim, arrivalTime := range arrivalTimes {
			o := runObjects(t,
				"id: lamp, kind: emitter, at: [0]"+aim,
				"id: first, kind: detector, position: [5, 0, 0], "+fields,
				"id: second, kind: detector, position: [9, 0, 0]")
			o.requireEvents(sim.Detect, "first", want.first)
			for _, event := range o.requireEvents(sim.Detect, "second", want.second) {
				o.near("arrival at the second", event.T, arrivalTime)
			}
		}
	}
}

// The light passes x = 10 at t = 1 s. What counts is where the blocker is then.
func TestShadows(t *testing.T) {
	const (
		dropper = "kind: sender, position: [10, 2.5, 0], direction: [0, -1, 0], at: [0.5], body: {size: 1}, "
		bar     = "kind: prop, position: [10, 2, 0], size: [5, 0.2, 0.2], "
		turning = "legs: [{duration: 1.1, velocity: [0, 0.5c, 0]}, {duration: 1, velocity: [0.9c, 0, 0]}]"
	)
	for name, tc := range map[string]struct {
		blocker    string
		detections int
	}{
		"a prop":               {"kind: prop, position: [10, 0, 0]", 0},
		"from inside a prop":   {"kind: prop, size: 5", 1},
		"a switch":             {"kind: switch, position: [10, 0, 0]", 1},
		"a shut door":          {"kind: door, position: [10, 0, 0]", 0},
		"an open door":         {"kind: door, open: true, position: [10, 0, 0]", 1},
		"a mover that is gone": {"kind: mover, position: [10, 0, 0], velocity: [0, 0.5c, 0]", 1},
		"a mover that comes":   {"kind: mover, position: [10, -5, 0], velocity: [0, 0.5c, 0]", 0},
		"a mover that turns":   {"kind: mover, position: [10, -5, 0], " + turning, 0},
		"a sent body":          {dropper + "lifetime: 0.6", 0},
		"one that has decayed": {dropper + "lifetime: 0.2", 1},
		"a bar turned across":  {bar + "spin: [0, 0, 90]", 0},
		"a bar turned past":    {bar + "spin: [0, 0, 180]", 1},
	} {
		for _, aim := range flashAndPulse {
			t.Run(name+aim, func(t *testing.T) {
				o := runObjects(t,
					"id: lamp, kind: emitter, at: [0]"+aim,
					"id: eye, kind: detector, position: [30, 0, 0]",
					"id: blocker, "+tc.blocker)
				o.requireEvents(sim.Detect, "eye", tc.detections)
			})
		}
	}
}

// A plate 2 m high, contracted to 1.6 m, crosses the beam 10 m before the detector.
func TestTheEdgesOfABeamsShadowAreExact(t *testing.T) {
	o := runLevel(t, "duration: 20",
		"id: laser, kind: emitter, direction: [1, 0, 0], beam: 15, at: [0]",
		"id: corner, kind: mirror, position: [10, 0, 0], rotation: [0, -45, 0]",
		"id: card, kind: mover, shape: plate, size: 2, position: [10, -31, 10], velocity: [0, 0.6c, 0]",
		"id: eye, kind: detector, shape: plate, position: [10, 0, 20]")

	lit := o.requireEvents(sim.Detect, "eye", 2)
	darkened := o.requireEvents(sim.Lose, "eye", 2)
	o.near("it arrives", lit[0].T, 3)
	o.near("the shadow comes", darkened[0].T, (31-0.8)/6+1)
	o.near("the shadow goes", lit[1].T, (31+0.8)/6+1)
	o.near("it ends", darkened[1].T, 18)
}

// sagnacLap is the time for light to go round twelve mirrors on a rim of radius c × 1 s, and the angle from the tangent
// at which it must be aimed from there. The rim's speed, over c, is negative if it turns against the light.
//
// A chord subtends 30° + ωt, and takes t = 2 sin(15° + ωt/2), which is solved by iteration.
func sagnacLap(beta float64) (seconds, aimRest float64) {
	chordTime := 0.0
	for range 200 {
		chordTime = 2 * math.Sin(math.Pi/12+beta*chordTime/2)
	}
	cosAimWorld := math.Cos(math.Pi/12 + beta*chordTime/2)
	return 12 * chordTime, math.Acos((cosAimWorld - beta) / (1 - beta*cosAimWorld))
}

func TestSagnac(t *testing.T) {
	const (
		onRim   = "orbit: {speed: 0.3c, turn: true}, "
		mirrors = "id: m, kind: mirror, size: 0.2, repeat: {count: 12}, " + onRim +
			`position: ["= 10 * sin(30 * i)", 0, "= 10 * cos(30 * i)"], rotation: [0, "= 30 * i", 0]`
		lamp = "id: lamp, kind: emitter, size: 0.01, position: [0, 0, 10], at: [0], " + onRim + "direction: [%v, 0, %v]"
	)
	// The sense is 1 with the turning, and -1 against it.
	lapOnRim := func(sense float64) float64 {
		wantLap, aim := sagnacLap(sense * 0.3)
		o := runLevel(t, "duration: 9.5", mirrors, fmt.Sprintf(lamp, sense*math.Cos(aim), -math.Sin(aim)))
		returns := o.events(sim.Reflect, "m.0")
		if len(returns) == 0 {
			t.Fatalf("the light did not come round: %+v", o.Events)
		}

		o.near("a third of a lap", o.Events[4].T, wantLap/3)
		// Against the turning, each mirror magnifies any error in the aim sixfold.
		worldtest.Near(t, "a lap", returns[0].T, wantLap, 1e-6)
		return returns[0].ProperTime
	}
	worldtest.Near(t, "the difference on the rim's clock", lapOnRim(1)-lapOnRim(-1), 3.701, 2e-4)
}
