package tessellate

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/scene"
)

const (
	// MaxSquare is the longest side of an image that has no polygons, and so is drawn as one point.
	MaxSquare = 63
	// smallSquare is the side up to which polygons cost more than the pixels that they could spare.
	smallSquare = 22
)

// emitSolids emits each solid of a body that keeps the worker's first pose for all time.
func (w *worker) emitSolids(r sim.Ref, body *sim.Body, material *surface.Material) {
	solids := body.Drawn().Solids
	for i := range solids {
		outline := w.SolidOutline(&w.firstPose, &solids[i], 0)
		if box, ok := w.Box(outline); ok && w.beginImage(r, &solids[i], material, nil, &outline, box) {
			w.meterImage()
			w.emitImage()
		}
	}
}

// beginImage makes the image at hand that of a solid at the worker's first pose, with its box and its colour. The
// outline is that of a ball which holds the solid, and the box bounds the outline. It fails if the solid is sure to
// miss every sample.
func (w *worker) beginImage(
	r sim.Ref, solid *shape.Solid, material *surface.Material, slice *TimeSlice,
	outline *scene.Outline, box scene.PixelBox,
) bool {
	im := &w.image
	im.Body = r
	im.Fixed = w.fixed
	im.Solid = solid
	im.Material = material.On(solid)
	im.TimeSlice = slice
	im.FirstPose = &w.firstPose
	im.LastPose = &w.lastPose
	im.Box = box
	im.Lensed = nil
	im.Polygons.reset()
	w.cutter.begin(im, w.outlinedPose())
	w.firstPose.PoseSolid(&im.Pose, solid)

	middle := box.Middle()
	w.middleRay = w.Ray(middle.X, middle.Y)
	if !im.fillsOutline() && box.Side() <= MaxSquare {
		w.shrinkBox(im, w.outlinedPose(), w.middleRay)
		if im.Box.Empty() {
			return false
		}
	}

	im.Depth = 0
	if isFar := !outline.Around && outline.Centre.Z > 2*outline.Radius; isFar {
		im.Depth = im.closestApproach(w.middleRay)
	}
	const halfDiagonal = 0.71 // of a unit square, rounded up
	w.setColour(im, w.middleRay, halfDiagonal*float64(box.Side()-1)/w.Focal)
	return true
}

// emitImage gives the image at hand polygons where they pay, and hands it on unless it covers no sample.
func (w *worker) emitImage() {
	im := &w.image
	w.noteMiddle(im)
	im.Box = im.Box.Intersection(w.tessellator.needed)
	if im.Box.Empty() {
		return
	}

	side := im.Box.Side()
	isSquare := side <= MaxSquare && (side <= w.grain.Side(smallSquare) || im.fillsOutline())
	if !isSquare && !w.coverWithPolygons(im) {
		return
	}
	im.Reflects = w.ReflectsAmbient(im.Material) && (im.TimeSlice != nil || !im.Motion.IsZero())
	w.visit(w.number, im)
}

// fillsOutline tells whether the solid is itself the ball that holds it.
func (im *Image) fillsOutline() bool {
	return im.TimeSlice == nil && im.Solid.Primitive == shape.Sphere && im.Solid.IsRound()
}

// outlinedPose is the one that gives the outline of the image at hand. For a time slice that is the middle one.
func (w *worker) outlinedPose() *scene.Pose {
	if w.image.TimeSlice != nil {
		return &w.solidAtMiddle
	}
	return &w.image.Pose
}

// closestApproach is the depth at which a ray is nearest to the solid's centre.
func (im *Image) closestApproach(ray scene.Ray) float64 {
	eye := im.Eye.Mul(im.Solid.Half)
	along := im.Along(ray).Mul(im.Solid.Half)
	return fast.Max(-eye.Dot(along)/along.Dot(along), 0)
}

// coverWithPolygons finds the image's polygons, and drops them again where one square is cheaper. It fails if they
// cover no sample.
func (w *worker) coverWithPolygons(im *Image) bool {
	w.cutter.cut()
	pixels := 0.0
	im.Polygons.All(func(corners []point) { pixels += Area(corners) })
	if pixels == 0 {
		return false
	}
	lo, hi := extremes(im.Polygons.Corners)
	im.Box = scene.PixelBox{ // a pixel's sample is at its centre
		Left:   int(math.Ceil(lo.X - 0.5)),
		Top:    int(math.Ceil(lo.Y - 0.5)),
		Right:  int(math.Floor(hi.X - 0.5)),
		Bottom: int(math.Floor(hi.Y - 0.5)),
	}
	if im.Box.Empty() {
		return false
	}

	// A triangle costs its setup, and the part-filled blocks of pixels along its edges.
	const setupInPixels = 60
	side := float64(im.Box.Side())
	triangles := float64(len(im.Polygons.Corners) - 2*len(im.Polygons.Ends))
	if side <= MaxSquare && side*side < pixels+triangles*(setupInPixels+2*side) {
		im.Polygons.reset()
	}
	return true
}

// noteMiddle keeps the nearest surface that lies under the picture's middle pixel.
func (w *worker) noteMiddle(im *Image) {
	if !im.Box.Contains(w.MiddlePixel()) || im.Body == sim.Nobody {
		return
	}
	ray := w.MiddleRay()
	if depth, ok := im.Hit(ray); ok && (!w.hasMiddle || depth < w.middle.Depth) {
		w.middle = w.PickAt(im.Body, ray, depth)
		w.middle.Light = w.World.Body(im.Body).Material.On(im.Solid).Light
		w.hasMiddle = true
	}
}
