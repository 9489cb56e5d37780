package shadow

import (
	"sync"
	"testing"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

const side = 400 // of the picture, in pixels

// look runs a level, and sets a scene to the player's view along -z at world time 0.
func look(t *testing.T, level string, fov float64) *scene.Scene {
	w := worldtest.Run(t, level)
	s := new(scene.Scene)
	s.Set(w, scene.View{
		Observer: w.Body(objects.PlayerRef).Path.At(0),
		Self:     objects.PlayerRef,
		Axes:     spacetime.Unturned,
		Fov:      fov,
		Width:    side,
		Height:   side,
	})
	return s
}

// eachImageOf visits those of the body with an id, one at a time, with a lighter that is ready for the scene.
func eachImageOf(s *scene.Scene, id string, visit func(*Lighter, *tessellate.Image)) {
	var tessellator tessellate.Tessellator
	var lighting Lighting
	var lighter Lighter
	tessellator.Set(s)
	lighting.Set(s, tessellate.Fine)
	lighter.Reset(&lighting)

	var lock sync.Mutex
	tessellator.Images(func(_ int, im *tessellate.Image) {
		if im.Body == s.World.Ref(id) {
			lock.Lock()
			defer lock.Unlock()
			visit(&lighter, im)
		}
	})
}
