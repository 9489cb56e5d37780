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

func (o outcome) nearVector(what string, got, want spacetime.Vec3) {
	o.t.Helper()
	worldtest.Near(o.t, fmt.Sprintf("%s, %v, is off by", what, got), got.Sub(want).Len(), 0, 1e-9)
}

func TestWhatMovesAcrossATrainIsNotTiltedInTheTrainsFrame(t *testing.T) {
	const across = "on: train, velocity: [0, 0, 0.6c], "
	for _, speed := range []string{"0", "0.9c"} {
		o := runObjects(t,
			"id: train, kind: mover, size: 0.1, velocity: ["+speed+", 0, 0]",
			"id: plank, kind: mover, shape: box, size: [3, 0.1, 0.1], "+across+"position: [0, 4, 0]",
			"id: left, kind: clock, on: plank, position: [-1.5, 0, 0]",
			"id: right, kind: clock, on: plank, position: [1.5, 0, 0]",
			"id: laser, kind: emitter, "+across+"position: [0, 8, 0], direction: [0, 0, 1], at: [0]",
			"id: screen, kind: detector, on: train, shape: box, size: [30, 2, 1], position: [0, 8, 7.5]",
			"id: gun, kind: sender, on: train, position: [0, 12, 0], direction: [0, 0, 1], speed: 0.6c, at: [0], "+
				"body: {shape: box, size: [3, 0.1, 0.1]}",
		).inFrame("train")
		instant := Instant{Frame: o.frame("train"), T: 20}

		o.near("the distance", o.onlyNumber(Distance(o.world, o.ref("left"), o.ref("right"), instant), "distance"), 3)
		for _, id := range []string{"plank", "gun/1"} {
			o.near("the length of "+id, Length(o.body(id), instant, spacetime.V(1, 0, 0)), 3)
			o.near("the width of "+id, Length(o.body(id), instant, spacetime.V(0, 0, 1)), 0.1/gamma(0.6))
		}
		hit := o.onlyEvent(sim.Detect, "screen")
		o.nearVector("the hit", vector(hit.Position), spacetime.V(0, 8, 7))
		o.near("the wavelength", hit.Wavelength, o.onlyEvent(sim.Emit, "laser").Wavelength/bondi(0.6))
	}
}

func TestTwoBoostsAtRightAnglesTurnARiderByWignersAngle(t *testing.T) {
	o := runObjects(t,
		"id: train, kind: mover, velocity: [0.6c, 0, 0]",
		"id: box, kind: mover, shape: box, on: train, velocity: [0, 0.8c, 0]")
	box := o.body("box")
	state := box.Path.At(0)

	cosine := (gamma(0.6) + gamma(0.8)) / (1 + gamma(0.6)*gamma(0.8))
	o.near("the cosine", box.RestFromOwn(spacetime.V(1, 0, 0), &state).X, cosine)
	o.near("the cosine in its form", box.Form.Axes.X.X, cosine)
	if box.IsTurned(&state) {
		t.Error("a constant turn is not baked into the form")
	}
}

func TestARiderWithNoMotionGoesRoundWithItsCarrier(t *testing.T) {
	const omega, radius, seconds = 1.5, 4.0, 7.0
	o := runObjects(t,
		"id: table, kind: prop, shape: cylinder, size: [9, 0.1, 9], spin: [0, 1.5 rad/s, 0]",
		"id: edge, kind: clock, on: table, position: [4, 1, 0]",
		"id: middle, kind: clock, on: table, position: [0, 1, 0]",
		"id: arm, kind: clock, on: middle, position: [4, 1, 0]",
		"id: beyond, kind: clock, on: edge, position: [1, 0, 0]",
		"id: still, kind: clock, on: table, position: [4, 3, 0], velocity: [0, 0, 0]")
	outwards := spacetime.V(math.Cos(omega*seconds), 0, -math.Sin(omega*seconds))

	for id, want := range map[string]struct{ radius, height float64 }{
		"edge": {radius, 1}, "middle": {0, 1}, "arm": {radius, 2}, "beyond": {radius + 1, 1},
	} {
		state := o.stateAt(id, seconds)
		o.nearVector("the place of "+id, state.Event.S, outwards.Scale(want.radius).Add(spacetime.Vec3{Y: want.height}))
		o.near("the clock of "+id, o.world.Seconds(state.Tau), seconds/gamma(omega*want.radius/10))
		o.nearVector("the x axis of "+id, state.Axes().X, outwards)
	}

	still := o.stateAt("still", seconds)
	o.nearVector("the place of one with a velocity", still.Event.S, spacetime.V(4, 3, 0))
	o.nearVector("its x axis", still.Axes().X, spacetime.V(1, 0, 0))
	if warnings := o.world.ExplainWarnings(); warnings != nil {
		t.Error(warnings)
	}
}

func TestARiderThatCannotGoRoundStaysWithAWarning(t *testing.T) {
	for name, tc := range map[string]struct {
		objects []string
		place   spacetime.Vec3
	}{
		"too far out": {
			objects: []string{"id: rider, kind: clock, on: top, position: [6, 0, 0]"},
			place:   spacetime.V(6, 0, 0),
		},
		"with a rider that is": {
			objects: []string{
				"id: rider, kind: clock, on: top, position: [0, 2, 0]",
				"id: far, kind: clock, on: rider, position: [6, 0, 0]",
			},
			place: spacetime.V(0, 2, 0),
		},
	} {
		o := runObjects(t, append(tc.objects, "id: top, kind: prop, spin: [0, 2 rad/s, 0]")...)
		o.nearVector(name, o.stateAt("rider", 1).Event.S, tc.place)

		warnings := o.world.ExplainWarnings()
		if len(warnings) != 1 || !strings.Contains(warnings.Error(), `warning: on: "rider" stays`) {
			t.Errorf("%s: the warnings are %q", name, warnings)
		}
	}
}

// A rider's velocity comes from how its carrier's axes turn. Here it is compared with the slope of its worldline.
func TestARiderOnTurningAxesMovesAtItsVelocity(t *testing.T) {
	o := runLevel(t, "duration: 1",
		"id: train, kind: mover, velocity: [0.3c, 0.5c, 0]",
		"id: planet, kind: mover, on: train, position: [9, 0, 0], orbit: {speed: 0.4c}, spin: [20, 10, 0]",
		"id: tower, kind: mover, on: planet, position: [0, 1, 3]",
		"id: flag, kind: mover, on: tower, position: [0.3, 0.2, 0.4]")

	const step = 1e-3 // m
	for _, id := range []string{"tower", "flag"} {
		path := o.body(id).Path
		piece, _ := path.Piece(0)
		before, _ := piece.Motion(5 - step)
		after, _ := piece.Motion(5 + step)
		_, u := piece.Motion(5)
		worldtest.Near(t, "the error in β of "+id, after.Sub(before).Beta().Sub(u.Beta()).Len(), 0, 1e-8)
	}
}
