package raster

import (
	"image"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/picture/camera"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/raster/gl/gltest"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// What a frame costs a card or a browser is mostly its calls, and those can be counted with no driver.
func TestEveryBuiltInTakesFewCallsAndProgramsOnACard(t *testing.T) {
	const maxCalls = 300

	for _, builtIn := range levels.Builtins() {
		t.Run(builtIn.Name, func(t *testing.T) {
			t.Parallel()
			frame := frameOf(t, builtIn.Name)
			renderer := New(new(gltest.Backend))
			if err := renderer.Draw(frame); err != nil { // this one makes the programs and textures
				t.Fatal(err)
			}

			before := renderer.Stats()
			if err := renderer.Draw(frame); err != nil {
				t.Fatal(err)
			}
			after := renderer.Stats()
			if calls := after.Calls - before.Calls; calls > maxCalls {
				t.Errorf("a frame takes %d calls", calls)
			}
			if after.Programs < 2 || after.Programs > maxCardPrograms { // the overlay's, and at least one more
				t.Errorf("it links %d programs", after.Programs)
			}
		})
	}
}

// frameOf is what the player of a level sees after a second, with an overlay.
func frameOf(t *testing.T, name string) Frame {
	t.Helper()
	plan, err := world.Load(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	w := worldtest.Start(t, plan)
	spec := camera.From(w, objects.PlayerRef, w.Metres(plan.Level.Pace), image.Pt(1280, 720))
	views := spec.Views()
	if err := camera.Settle(t.Context(), w, views); err != nil {
		t.Fatal(err)
	}

	frame := Frame{Overlay: new(overlay.List)}
	frame.Overlay.Reset()
	frame.Overlay.Rect(0, 0, 10, 10, overlay.White)
	for _, view := range views {
		s := new(scene.Scene)
		s.Set(w, view)
		frame.Scenes = append(frame.Scenes, s)
	}
	return frame
}
