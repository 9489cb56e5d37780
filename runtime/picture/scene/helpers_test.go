package scene

import (
	"math/rand/v2"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// The tests' pictures are square, so their middle is on the camera's axis.
const side = 200

// viewAhead is the player's at a world time in seconds, along -z.
func viewAhead(w *world.World, seconds float64) View {
	return View{
		Observer: w.Body(objects.PlayerRef).Path.At(w.Metres(seconds)),
		Self:     objects.PlayerRef,
		Axes:     spacetime.Unturned,
		Fov:      60,
		Width:    side,
		Height:   side,
	}
}

// sceneAhead runs a level, and looks at it as viewAhead does.
func sceneAhead(t *testing.T, level string, seconds float64) *Scene {
	w := worldtest.Run(t, level)
	s := new(Scene)
	s.Set(w, viewAhead(w, seconds))
	return s
}

// opticsMoving are those of an observer at the origin who has some velocity, and looks along -z.
func opticsMoving(beta Vec3) Optics {
	observer := spacetime.State{U: spacetime.Moving(beta)}
	return View{Observer: observer, Axes: spacetime.Unturned, Fov: 90, Width: side, Height: side}.Optics()
}

func randomDirection(random *rand.Rand) Vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
}
