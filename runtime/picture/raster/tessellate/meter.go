package tessellate

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/scene"
)

// The meter counts each solid once, by its own outline. So the exposure owes nothing to the polygons, strips and time
// slices in which the solid is then drawn, and is the same on every driver and with any number of cores.

// meterSliced counts a body that is drawn in time slices, as if it kept the motion and the status of its centre. Of
// several versions, it counts the one that holds there. It leaves the worker's first pose at the centre.
func (w *worker) meterSliced(r sim.Ref, body *sim.Body, centre *spacetime.State) {
	w.PoseBody(&w.firstPose, body, centre)
	material := w.MaterialAt(body, body.StatusAt(centre.Event.T))
	isCutAway := w.cones.Exist() && (w.cones.IsNearSide || !w.cones.holdCentreAt(centre.Event.T))
	if material != nil && !isCutAway {
		w.meterSolids(r, body, material)
	}
}

// meterSolids counts each solid of a body at the worker's first pose, and draws none.
func (w *worker) meterSolids(r sim.Ref, body *sim.Body, material *surface.Material) {
	solids := body.Drawn().Solids
	for i := range solids {
		outline := w.SolidOutline(&w.firstPose, &solids[i], 0)
		if box, ok := w.Box(outline); ok && w.beginImage(r, &solids[i], material, nil, &outline, box) {
			w.meterImage()
		}
	}
}

// meterImage counts the image at hand, which has no time slice and no polygons yet.
func (w *worker) meterImage() {
	const smallestOutlined = 23 // pixels across: a smaller solid is taken to fill half its box
	im := &w.image
	if side := im.Box.Side(); side < smallestOutlined || (side <= MaxSquare && im.fillsOutline()) {
		w.count(w.middleRay, im.Colour, float64(im.Box.Area())/2)
	} else {
		w.meterRectangle(w.cutter.findSides(), im.Box.Middle(), im.Box.HalfSize())
	}
}

// count takes in some pixels of the image at hand, which lie round a ray and are seen in a colour.
func (w *worker) count(ray scene.Ray, seen spectrum.RGB, pixels float64) {
	im := &w.image
	var meter scene.Meter
	meter.Count(&im.Material.Light, im.Solid.Tone, seen, pixels)
	if len(w.World.Lamps) > 0 && im.Material.TakesLight() {
		w.MeterLamps(&meter, w.Observer.Event.Plus(w.depthOfLight(ray), w.Path.At(ray)))
	}
	if im.Fixed == nil && im.Body != sim.Nobody && len(w.World.Body(im.Body).Changes) > 1 {
		meter.Blinks()
	}
	w.meter.Add(meter)
}

// depthOfLight is where along a ray the lamps' light on the image at hand is metered.
func (w *worker) depthOfLight(ray scene.Ray) float64 {
	im := &w.image
	if !w.hasPointLamp { // a sun's is the same everywhere
		return 0
	}
	if depth, ok := im.Hit(ray); ok {
		return depth
	}
	return im.closestApproach(ray)
}

// meterRectangle counts what lies within the solid's sides in a rectangle, which has a middle and half a size. It
// halves that into cells that are small enough to have one colour and straight sides.
//
// A cell counts by the area that is covered, and not by whether one ray hits. Otherwise a thin solid would make the
// exposure flicker as it crossed the rays.
func (w *worker) meterRectangle(sides []scene.RayScalar, middle, half point) {
	const fewestCellsAcross = 6 // the picture
	im := &w.image
	cell := NewCell(&w.Optics, middle, half)
	for _, side := range sides {
		if _, most := cell.Bound(side); most < 0 {
			return
		}
	}

	isUniform := im.Even && !w.hasPointLamp
	if isUniform || 2*fast.Max(half.X, half.Y)*fewestCellsAcross <= float64(max(w.Width, w.Height)) {
		w.meterCell(sides, &cell)
		return
	}
	step := point{X: half.X / 2}
	if half.Y > half.X {
		step = point{Y: half.Y / 2}
	}
	half = point{X: half.X - step.X, Y: half.Y - step.Y}
	w.meterRectangle(sides, point{X: middle.X - step.X, Y: middle.Y - step.Y}, half)
	w.meterRectangle(sides, point{X: middle.X + step.X, Y: middle.Y + step.Y}, half)
}

// meterCell counts the part of a cell that is within the solid's sides, in the colour of that part's middle.
func (w *worker) meterCell(sides []scene.RayScalar, cell *Cell) {
	var covered Polygon // in the cell's own coordinates
	covered.Set([]point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}})
	for _, side := range sides {
		perX, perY := cell.change(side)
		if atMiddle := side.At(cell.Middle); atMiddle < math.Abs(perX)+math.Abs(perY) {
			covered.clip(perX, perY, atMiddle)
		}
		if covered.Empty() {
			return
		}
	}

	im := &w.image
	middle, _ := Bounds(covered.Corners())
	ray := scene.NewRay(cell.Middle.X+middle.X*cell.HalfX, cell.Middle.Y+middle.Y*cell.HalfY)
	seen := im.Colour
	if !im.Even {
		seen = w.Seen(&im.Material.Light, w.ObserverRate.At(ray)/im.Rate.At(ray)).Scale(im.Solid.Tone)
	}
	w.count(ray, seen, Area(covered.Corners())*cell.HalfX*cell.HalfY*w.Focal*w.Focal)
}
