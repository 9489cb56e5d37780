package film

import (
	"bytes"
	"image"
	"testing"

	"slowlight/runtime/picture/raster"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/worldtest"
)

// The history grows, and so do the lists of a picture that changes. So this draws one moment again and again.
func TestAFrameMakesNoGarbage(t *testing.T) {
	names := []string{
		"lattice", "village", "wheel", "twins", "signals", "short-fuse", "hall", "black-hole", "heights", "nebula",
		"solar-system",
	}
	eachGLPath(t, func(t *testing.T) {
		for _, name := range names {
			plan := builtIn(t, name)
			game := play.New(plan, worldtest.Start(t, plan), settings.Comfort{})
			picture := new(image.RGBA)

			var err error
			allocations := steadyAllocations(func(r *raster.Renderer) {
				game.Seek(3 * plan.Level.Pace)
				err = r.Draw(game.Frame(320, 180))
				r.Read(picture)
			})
			if allocations > 0 || err != nil {
				t.Errorf("%s makes %v objects in a frame; %v", name, allocations, err)
			}
		}
	})
}

// steadyAllocations counts the objects that a frame makes once all lists have grown. The workers share a scene out as
// they happen to be scheduled, so one's lists may grow late. Garbage, unlike that, shows in every round.
func steadyAllocations(drawFrame func(*raster.Renderer)) (allocations float64) {
	const rounds, framesPerRound = 4, 40

	withGL(func(r *raster.Renderer) {
		for range rounds {
			allocations = testing.AllocsPerRun(framesPerRound, func() { drawFrame(r) })
			if allocations == 0 {
				return
			}
		}
	})
	return allocations
}

// The depth buffer is cleared only now and then, and the colours not at all under a sky.
func TestAFrameOwesNothingToThoseBefore(t *testing.T) {
	w := worldtest.Run(t, "sky: {color: navy, stars: 50}\n"+
		objectList("id: ball, kind: mover, size: 2, position: [-3, 0, -6], velocity: [0.3c, 0, 0]"))

	eachGLPath(t, func(t *testing.T) {
		draw := func(seconds float64) []byte {
			frame := raster.Frame{Scenes: seenShot(t, w, seconds, image.Pt(64, 48)).scenes()}
			picture := new(image.RGBA)
			withGL(func(r *raster.Renderer) {
				if err := r.Draw(frame); err != nil {
					t.Error(err)
				}
				r.Read(picture)
			})
			return picture.Pix
		}

		first := draw(2)
		for i := range 4 {
			other := draw(0.3 * float64(i))
			again := draw(2)
			if bytes.Equal(other, first) || !bytes.Equal(again, first) {
				t.Errorf("frame %d shows what another left", i)
			}
		}
	})
}

// The level has plain and patterned solids, in the sun and out of it, at rest, moving and spinning.
func TestAHurriedFirstFrameMatchesTheTracerWithFewPrograms(t *testing.T) {
	w := worldtest.Run(t, "daylight: 0.4\n"+objectList(
		"id: sun, kind: sun, direction: [0.4, -0.6, -0.7]",
		"id: ground, kind: prop, shape: plate, size: 90, position: [0, -3, 0], rotation: [-90, 0, 0], "+
			"material: {color: green, pattern: checks, cell: 8}",
		"id: house, kind: prop, shape: house, size: 5, position: [-4, -0.5, -12], rotation: [0, 30, 0]",
		"id: ball, kind: mover, size: 3, position: [4, 0, -10], velocity: [0.1c, 0, 0], "+
			"material: {color: orange, pattern: stripes}",
		"id: top, kind: prop, shape: cone, size: 3, position: [0, -1, -8], spin: [0, 0, 20]"))
	shot := seenShot(t, w, 0, image.Pt(240, 135))
	frame := shot.Frame()
	frame.Hurried = true

	fresh, err := raster.Headless()
	if err != nil {
		t.Fatal(err)
	}
	defer fresh.Close()
	if err := fresh.Draw(frame); err != nil {
		t.Fatal(err)
	}

	drawn, traced := Picture{Size: shot.Size(), Radiance: fresh.ReadLinear()}, byTracer(t, shot)
	if wrong := wrongPixels(t, drawn, traced, scene.Screen{}, 1e-4); len(wrong) > 240*135/4000 {
		t.Errorf("%d pixels differ:\n%s", len(wrong), describeWrong(shot, wrong, drawn, traced))
	}
	const most = 5 // the sky; a line; curves, with and without slices as casters; and time slices
	if programs := fresh.Stats().Programs; programs > most {
		t.Errorf("it linked %d programs", programs)
	}
}
