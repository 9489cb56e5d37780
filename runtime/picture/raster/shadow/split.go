package shadow

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// The costs that decide where a polygon is cut. The unit is the work of one near caster on one pixel.
const (
	polygonCost     = 10000 // of one more polygon
	loopedCost      = 4     // on a pixel, of a caster or of knots that must be fetched in a loop
	cutCost         = 1     // on a pixel, of one that is cut in time: it is dear, but few parts are spared it
	timeSlicedCost  = 24    // on a pixel, of each solid of a body that does not move steadily
	slicingCost     = 1000  // for a polygon, of choosing the slices of each such solid
	hiddenPixelCost = 14    // of lighting a pixel that an occluder then hides
)

const (
	// largePolygon is an area in pixels. A larger one is likely to be cut again, so its tests may be rough.
	largePolygon = 2500
	// block is the side of the squares of pixels that a software rasteriser shades together. None is cut.
	block = 4
	// slicedWithin is the size of a region, in the radii of a body, below which the slices of that body are casters.
	slicedWithin = 4
)

// A lampSet has a bit for each lamp.
type lampSet uint64

func (s lampSet) has(lamp int) bool { return s&(1<<lamp) != 0 }

// Split cuts a polygon of the image into parts with few casters each, for a shader that has room for so many near
// ones. It leaves out parts that are hidden.
func (l *Lighter) Split(corners []point, room int, visit func([]point, Lit)) {
	l.nearRoom = 0
	if l.needs.Has(OneSun) && !l.needs.Has(Spectral) {
		l.nearRoom = room
	}
	var polygon tessellate.Polygon
	polygon.Set(corners)
	l.split(&polygon, 0, 0, visit)
}

// split lights a polygon, whose parent's casters are the chosen ones from first on. The dark lamps are known not to
// reach it.
func (l *Lighter) split(polygon *tessellate.Polygon, first int, dark lampSet, visit func([]point, Lit)) {
	middle, half := tessellate.Bounds(polygon.Corners())
	l.part.set(&l.scene.Optics, l.image, middle, half)
	if !l.part.mayBeSeen {
		return
	}
	hidden, partlyHidden := l.isHidden(middle)
	if hidden {
		return
	}
	l.box = scene.BoxAround(middle, half)
	l.aimBeams()

	area := tessellate.Area(polygon.Corners())
	parentEnd, parentCount := len(l.chosen), l.countCasters()
	dark = l.choose(l.chosen[first:parentEnd], area, dark)
	own := l.chosen[parentEnd:]

	isCheap := area*float64(l.avoidableCost(own, partlyHidden)) < float64(l.costOfPolygon(own))
	if isCheap || max(half.X, half.Y) <= block {
		l.polygon = *polygon // visit gets a copy, so that the others can stay on the stack
		visit(l.polygon.Corners(), l.write(own))
	} else {
		parts := polygon.Split(tessellate.Snap(middle, block), l.cutsSideBySide(half))
		for i := range parts {
			if !parts[i].Empty() {
				l.split(&parts[i], parentEnd, dark, visit)
			}
		}
	}
	l.chosen = l.chosen[:parentEnd]
	l.dropCastersSince(parentCount)
}

// choose pushes those of some casters that may shade the part at hand, which has an area in pixels. It adds to the dark
// lamps those that one caster hides from all of the part, and switches their beams off.
func (l *Lighter) choose(among []int32, area float64, dark lampSet) lampSet {
	const smallestCovered = largePolygon / 8 // on fewer pixels, asking costs more than it could save
	isLarge := area > largePolygon

	for _, i := range among {
		if l.missesFootprint(i) {
			continue
		}
		c := l.casters[i]
		beam := &l.beams[c.lamp]
		if !beam.on || dark.has(c.lamp) || beam.missesBall(c.centre, c.radius) {
			continue
		}
		if isLarge && !beam.toSun && c.radius < beam.widths[0]+beam.widths[1] {
			l.chosen = append(l.chosen, i) // a closer look would seldom drop it, and comes later
			continue
		}

		mayShade, mayCover := c.mayShade(beam, isLarge)
		if !mayShade {
			continue
		}
		if c.solid == nil && beam.toSun && beam.radius < slicedWithin*c.body.Form.Radius {
			dark = l.chooseSlices(c, dark)
			continue
		}
		l.chosen = append(l.chosen, i)
		if mayCover && (area > smallestCovered || c.slice != nil) && c.covers(beam) {
			dark |= 1 << c.lamp
		}
	}

	for i := range l.beams {
		if dark.has(i) {
			l.beams[i].on = false
		}
	}
	return dark
}

// chooseSlices is choose for the slices of a whole body. The smaller parts of the one at hand then choose among those.
func (l *Lighter) chooseSlices(body *caster, dark lampSet) lampSet {
	beam := &l.beams[body.lamp]
	first := len(l.casters)
	l.addSlices(body, beam)
	for i := first; i < len(l.casters); i++ {
		l.chosen = append(l.chosen, int32(i))
		if l.casters[i].covers(beam) {
			dark |= 1 << body.lamp
		}
	}
	return dark
}

// avoidableCost is the work on each pixel of the part at hand that smaller parts might be spared.
func (l *Lighter) avoidableCost(casters []int32, partlyHidden bool) int {
	const solidsInOneBeam = 4 // about so many of a shape's are listed for a small part

	cost := 0
	if partlyHidden {
		cost += hiddenPixelCost
	}
	for i := range l.beams {
		if l.beams[i].on && len(l.beams[i].knots) > 1 {
			cost += loopedCost
		}
	}

	steady := 0
	for _, i := range casters {
		c := l.casters[i]
		if !l.beams[c.lamp].on {
			continue
		}
		switch {
		case c.slice.isCut():
			cost += cutCost
		case c.solid != nil:
			steady++
		case c.ref != l.image.Body || l.beams[c.lamp].toSun: // under a lamp, no part of a body is clear of itself
			cost += timeSlicedCost * min(len(c.body.Form.Solids), solidsInOneBeam)
		}
	}
	near := min(steady, l.nearRoom)
	return cost + near + loopedCost*(steady-near)
}

// costOfPolygon is that of one more part with some casters.
func (l *Lighter) costOfPolygon(casters []int32) int {
	cost := polygonCost
	for _, i := range casters {
		if c := l.casters[i]; c.solid == nil {
			cost += slicingCost * len(c.body.Form.Solids)
		}
	}
	return l.lighting.grain.Area(cost)
}

// cutsSideBySide chooses the cut that shortens the part at hand most, in the world. It has half this size in pixels.
func (l *Lighter) cutsSideBySide(half point) bool {
	switch {
	case half.Y <= block:
		return true
	case half.X <= block:
		return false
	case l.part.isFlat:
		return l.part.edges[1].S.Len() > l.part.edges[0].S.Len()
	case l.image.Solid.Primitive == shape.Plate: // it is seen at a glancing angle, as a ground is near the horizon
		return false
	}
	return half.X > half.Y
}
