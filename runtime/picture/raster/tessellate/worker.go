package tessellate

import (
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/scene"
)

// largestShare is how many bodies a worker may take at a time.
const largestShare = 128

// A worker turns its share of the bodies into images, on one goroutine.
type worker struct {
	*scene.Scene
	tessellator *Tessellator
	number      int
	run         func() // takeShares, bound once, since binding it makes garbage

	// Its job in this frame.
	visit          func(worker int, im *Image)
	workers, share int
	grain          Grain

	finestResolution float64 // of this frame, in pixels for each radian, if it has a lens
	hasPointLamp     bool

	// What it has found in this frame.
	meter     scene.Meter
	middle    scene.Pick // the nearest surface under the middle pixel
	hasMiddle bool

	fixed *scene.FixedBody // the body at hand, if it is one
	// The body at hand: at the start, the middle and the end of a time slice, or with none, only at the start.
	firstPose, middlePose, lastPose scene.BodyPose
	// If isNear, the eye may be inside it, and eyePose is at the eye's own instant.
	eyePose scene.BodyPose
	isNear  bool

	// cones are those that cut the version at hand.
	cones Cones

	// The image at hand.
	image         Image
	middleRay     scene.Ray  // of the box round its ball
	solidAtMiddle scene.Pose // of its time slice

	planet planetFan // kept from frame to frame

	// Scratch space.
	version    sim.Version
	slice      TimeSlice
	segment    Segment
	cutter     cutter
	lensed     LensedRays
	outlines   [largestShare]scene.Outline
	prefetched float64 // see prefetch
}

func newWorker(t *Tessellator, number int) *worker {
	w := &worker{tessellator: t, number: number}
	w.run = w.takeShares
	return w
}

func (w *worker) begin(visit func(worker int, im *Image), workers, share int) {
	w.Scene = w.tessellator.Scene
	w.cutter.Optics = &w.Optics
	w.grain = w.tessellator.Grain
	w.cutter.grain = w.grain
	w.visit = visit
	w.workers = workers
	w.share = share
	w.meter = scene.Meter{}
	w.hasMiddle = false
	isPointLamp := func(r sim.Ref) bool { return w.World.Body(r).Glow.Wave.T == 0 }
	w.hasPointLamp = slices.ContainsFunc(w.World.Lamps, isPointLamp)
	if w.Lens != nil {
		w.finestResolution = finestResolution(w.Scene)
	}
}

// takeShares takes them in a fixed order, and not as they come, so that the same view always gives the same picture.
func (w *worker) takeShares() {
	defer w.tessellator.running.Done()

	vast, strips := w.tessellator.vast, w.tessellator.strips()
	for i := w.number; i < strips*len(vast); i += w.workers {
		w.emitStrip(&w.Fixed[vast[i/strips]], i%strips, strips)
	}

	total := w.tessellator.BodyCount()
	for first := w.number * w.share; first < total; first += w.workers * w.share {
		w.takeShare(first, min(first+w.share, total))
	}
}

// takeShare emits the bodies from first up to end, in a list of the fixed ones, the changing ones and the marks.
func (w *worker) takeShare(first, end int) {
	fixedEnd := len(w.Fixed)
	changingEnd := fixedEnd + len(w.Changing)

	switch {
	case first >= fixedEnd:
	case w.Lens == nil:
		w.emitFixed(first, min(end, fixedEnd))
	case first == 0 && w.Hole.HasSurface() && w.Shows(w.World.Planet): // a bare hole is drawn with the sky
		w.emitPlanet(w.World.Planet, w.World.Body(w.World.Planet))
	}
	for i := max(first, fixedEnd); i < min(end, changingEnd); i++ {
		if r := w.Changing[i-fixedEnd]; w.Shows(r) {
			w.emitBody(r, w.World.Body(r))
		}
	}
	for i := max(first, changingEnd); i < end; i++ {
		mark := &w.Marks[i-changingEnd]
		w.emitBody(mark.Owner, &mark.Body)
	}
}

// emitBody emits a body that is not fixed, or a mark with its owner.
func (w *worker) emitBody(r sim.Ref, body *sim.Body) {
	w.fixed = nil
	if w.Lens != nil {
		w.emitLensed(r, body)
	} else {
		w.emitChanging(r, body)
	}
}
