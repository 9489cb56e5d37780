package shadow

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// A moving eye looks over the ground y = 0, along which short-lived balls are sent in all directions.
func TestAFootprintHoldsEveryPixelOfItsShadow(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 1))
	sunTravel := spacetime.V(0.48, -0.6, 0.64)
	entries := []string{
		"id: sun, kind: sun, direction: " + worldtest.Vector(sunTravel, ""),
		"id: ground, kind: prop, shape: plate, size: 600, rotation: [-90, 0, 0]",
	}
	for i := range 12 {
		const sender = "id: s%d, kind: sender, position: [%.2f, 2, %.2f], direction: [%.2f, 0, %.2f], speed: %.2fc, " +
			"every: 1, start: -12, lifetime: 3, body: {shape: sphere, size: 2}"
		entries = append(entries, fmt.Sprintf(sender, i, 30*random.Float64()-15, -30*random.Float64(),
			random.NormFloat64(), random.NormFloat64(), 0.1+0.7*random.Float64()))
	}
	s := look(t, "duration: 1\nplayer: {position: [0, 5, 6], velocity: [0.2c, 0, -0.4c]}\n"+
		worldtest.Objects(entries...), 70)

	footprints, whole := footprintsOnGround(t, s), 0
	shaded := 0
	for range 4000 {
		x, y := random.IntN(side), side/2+random.IntN(side/2)
		along := s.Path.At(s.Ray(float64(x)+0.5, float64(y)+0.5))
		arrival := s.Observer.Event.Plus(-s.Observer.Event.S.Y/along.S.Y, along)

		for r, f := range footprints {
			body := s.World.Body(r)
			passed, isInWay := sunRayPasses(body, arrival, spacetime.Null(sunTravel))
			if !isInWay {
				continue
			}
			if f.isWhole {
				whole++
			}
			if !body.Exists(passed) {
				if f.isWhole {
					t.Fatalf("%s is taken to be there, and is not for (%d, %d)", body.ID, x, y)
				}
				continue
			}
			shaded++
			if !f.isSeen || !f.box.Contains(x, y) {
				t.Fatalf("%s shades (%d, %d), and has the footprint %+v", body.ID, x, y, f)
			}
		}
	}
	if shaded < 100 || whole == 0 {
		t.Errorf("%d samples are shaded, and %d by whole balls", shaded, whole)
	}
}

// footprintsOnGround has that of each sent body, as it is on the whole picture.
func footprintsOnGround(t *testing.T, s *scene.Scene) map[sim.Ref]footprint {
	footprints := map[sim.Ref]footprint{}
	eachImageOf(s, "ground", func(lighter *Lighter, im *tessellate.Image) {
		uncut := *im // it may be one strip of several
		uncut.Box = s.WholeBox()
		lighter.Begin(&uncut)
		for r := range sim.Ref(len(s.World.Bodies)) {
			if body := s.World.Body(r); body.Sender != sim.Nobody {
				f, ok := lighter.footprintOf(body, vec3{}, body.Form.Radius, 0)
				if !ok {
					t.Errorf("%s has no footprint", body.ID)
				}
				footprints[r] = f
			}
		}
	})
	return footprints
}

// sunRayPasses tells whether the ray that arrives at an event would go through a steady ball of radius 1, were that
// always there, and the world time of the ball's centre as it does. In the ball's frame the ray is a plain line.
func sunRayPasses(ball *sim.Body, arrival, wave vec4) (passed float64, isInWay bool) {
	state, _ := ball.Path.AsInertial()
	arrivalRest, waveRest := state.Locate(arrival), state.U.RestFromWorld(wave)
	nearest := arrivalRest.Plus(-arrivalRest.S.Dot(waveRest.S)/waveRest.S.Dot(waveRest.S), waveRest)
	return state.Event.T + nearest.T*state.U.T, nearest.S.Len() < 1
}
