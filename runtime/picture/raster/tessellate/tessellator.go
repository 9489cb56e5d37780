// Package tessellate turns a scene into images: one for each solid in view, with the screen polygons that cover it.
// The shaders then trace each pixel of those polygons against that one solid, so the polygons need only be tight, and
// never exact.
//
// Start with Tessellator.Images. fixed.go finds the images of bodies that move steadily, changing.go cuts the others
// into time slices, and lensed.go does those that are seen round a black hole. emit.go completes each image, with the
// polygons of cutter.go. docs/rendering.md has the derivations and a glossary.
package tessellate

import (
	"runtime"
	"sync"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

type (
	vec3  = spacetime.Vec3
	vec4  = spacetime.Vec4
	point = scene.Point
)

// Workers is how many goroutines Images may use. It is fixed at the start, though GOMAXPROCS can change.
var Workers = min(runtime.GOMAXPROCS(0), 8)

// A Tessellator finds the images of one scene after another. Keep it, and a frame makes no garbage.
type Tessellator struct {
	Scene *scene.Scene
	Grain Grain

	serial  int            // of the scene, when it was last Set
	vast    []int          // among the scene's fixed bodies: see findVast
	needed  scene.PixelBox // of the picture
	workers []*worker
	running sync.WaitGroup
}

// Set must come before each call of Images. It costs nothing if the scene has not been Set since.
func (t *Tessellator) Set(s *scene.Scene) {
	if s != t.Scene || s.Serial != t.serial {
		t.Scene = s
		t.serial = s.Serial
		t.needed = s.NeededBox()
		t.findVast()
	}
}

// BodyCount is how many bodies and marks it has to look at.
func (t *Tessellator) BodyCount() int {
	return len(t.Scene.Fixed) + len(t.Scene.Changing) + len(t.Scene.Marks)
}

// Images calls visit for every image, from several goroutines, which it numbers. An image is valid only during the
// call. It meters the scene on the way, and returns the exposure that suits it.
func (t *Tessellator) Images(visit func(worker int, im *Image)) (exposure float64) {
	count, share := t.shareOut()
	for len(t.workers) < count {
		t.workers = append(t.workers, newWorker(t, len(t.workers)))
	}
	workers := t.workers[:count]

	t.running.Add(count)
	for _, w := range workers {
		w.begin(visit, count, share)
		if count == 1 {
			w.run()
		} else {
			go w.run() // the last one too: the kernel often queues a thread behind its waker, if that keeps running
		}
	}
	t.running.Wait()

	var surfaces scene.Meter
	var middle *scene.Pick
	for _, w := range workers {
		surfaces.Add(w.meter)
		if w.hasMiddle && (middle == nil || w.middle.Depth < middle.Depth) {
			middle = &w.middle
		}
	}
	t.Scene.Metered(surfaces, middle)
	return scene.Exposure(t.Scene)
}

// shareOut chooses how many workers to use, and how many bodies each takes at a time.
func (t *Tessellator) shareOut() (workers, share int) {
	const (
		quickPerWorker = 600 // unlit fixed bodies: fewer are done before another goroutine has started
		fewChanging    = 16
		slowShares     = 100 // where each body is much work, so many shares even that out
	)
	s, total := t.Scene, t.BodyCount()
	if len(s.World.Lamps) > 0 || s.Lens != nil || len(s.Changing) > fewChanging {
		return Workers, min(1+total/slowShares, largestShare)
	}
	return min(Workers, 1+total/quickPerWorker), largestShare
}

// Meter meters a scene that is not to be rasterised, and returns the exposure that suits it.
func Meter(s *scene.Scene) float64 {
	var t Tessellator
	t.Set(s)
	return t.Images(func(int, *Image) {})
}
