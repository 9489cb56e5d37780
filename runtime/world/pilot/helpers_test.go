package pilot

import (
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

const (
	groundPlate = "id: ground, kind: prop, shape: plate, size: 9999, rotation: [-90, 0, 0]"
	defaultC    = 10 // m/s, in a level that gives none
)

var (
	ahead   = spacetime.Vec3{Z: -1}
	forward = Input{Heading: ahead}
	brake   = Input{Brake: true}
	noKeys  = Input{}
)

func startWorld(t testing.TB, level string) *world.World {
	t.Helper()
	return worldtest.Start(t, worldtest.Plan(t, level))
}

// A flight is a level being played by a test.
type flight struct {
	*Pilot
	t       *testing.T
	seconds float64         // on the player's clock
	eye     spacetime.State // the player's, now
}

func newFlight(t *testing.T, level string) *flight {
	t.Helper()
	return &flight{Pilot: New(startWorld(t, level)), t: t}
}

// hold keeps an input for some seconds of the player's clock. A tick at the very end gets the next input.
func (f *flight) hold(in Input, seconds float64) {
	f.t.Helper()
	f.seconds += seconds
	eye, err := f.Fly(f.t.Context(), f.Metres(f.seconds-1e-9), in)
	if err != nil {
		f.t.Fatal(err)
	}
	f.eye = eye
}
