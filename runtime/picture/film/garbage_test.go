package film

import (
	"image"
	"testing"

	"slowlight/runtime/picture/raster"
	"slowlight/runtime/play"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// The history grows, and so do the lists of a picture that changes. So this draws one moment again and again.
func TestAFrameMakesNoGarbage(t *testing.T) {
	for _, name := range []string{"lattice", "village", "wheel", "twins", "signals", "short-fuse", "hall", "black-hole", "heights", "nebula", "solar-system"} {
		plan, err := world.Load(name, nil)
		if err != nil {
			t.Fatal(err)
		}
		game, picture := play.New(plan, worldtest.Start(t, plan), settings.Comfort{}), new(image.RGBA)
		withGL(func(r *raster.Renderer) {
			if got := testing.AllocsPerRun(40, func() {
				game.Seek(3 * plan.Level.Pace)
				err = r.Draw(game.Frame(320, 180))
				r.Read(picture)
			}); got > 0 || err != nil {
				t.Errorf("%s makes %v objects in a frame; %v", name, got, err)
			}
		})
	}
}
