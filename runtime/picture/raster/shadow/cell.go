package shadow

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A cell is the rays of a rectangle of the picture. Its methods bound where those meet an image.
type cell struct{ tessellate.Cell }

// cellCorners are those of a cell's box. The first four are the rectangle's.
var cellCorners = [8]vec3{
	{X: -1, Y: -1, Z: -1}, {X: 1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: 1}, {X: 1, Y: 1, Z: -1},
	{X: -1, Y: -1, Z: 1}, {X: 1, Y: -1, Z: -1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: 1},
}

// advance bounds how far the cell's rays go along a vector of unit space, for each unit of depth.
func (c *cell) advance(pose *scene.Pose, along vec3) (least, most float64) {
	return c.Bound(pose.Dot(along))
}

// A depthRange holds the depths at which some rays meet a surface.
type depthRange struct{ near, far float64 }

// keep narrows it to where offset + depth·rate is not negative.
func (d *depthRange) keep(offset, rate float64) {
	switch {
	case rate > 0:
		d.near = fast.Max(d.near, -offset/rate)
	case rate < 0:
		d.far = fast.Min(d.far, -offset/rate)
	}
}

// depths bounds where the cell's rays meet an image. It fails if they are sure to miss a time slice.
func (c *cell) depths(im *tessellate.Image) (depths depthRange, ok bool) {
	sway := 0.0
	if im.TimeSlice != nil {
		sway = 2 * im.TimeSlice.Sway // from the first pose, and not the middle one
	}
	depths = c.depthsInBall(im, sway)
	lastEntry, firstExit := c.narrowToBox(&depths, im, sway)

	if im.TimeSlice == nil {
		primitive := im.Solid.Primitive
		switch {
		case primitive == shape.Box && lastEntry > 0: // seen from outside, it is met where it is entered
			depths.far = fast.Min(depths.far, lastEntry)
		case primitive == shape.Box && primitive.Contains(im.Eye):
			depths.near = firstExit
		case primitive.IsCurved():
			c.narrowToCurvedSurface(&depths, im)
		}
	} else {
		c.narrowToSlice(&depths, im, sway)
	}
	ok = im.TimeSlice == nil || !(depths.near > depths.far)
	depths.near = fast.Min(depths.near, depths.far)
	return depths, ok
}

// narrowToSlice narrows depths to what lies between a time slice's cuts, and behind a plane that touches its solid near
// there, with a margin in metres.
func (c *cell) narrowToSlice(depths *depthRange, im *tessellate.Image, margin float64) {
	const overlap = 0.004 // of the solid's radius: the shader goes a little beyond each cut
	for _, cut := range [2]*tessellate.Cut{&im.TimeSlice.Start, &im.TimeSlice.End} {
		_, most := c.Bound(cut.Along)
		depths.keep(cut.Eye, most)
	}

	solid, along := im.Solid, im.Along(c.Middle)
	if solid.Primitive.IsCurved() && depths.near <= depths.far {
		normal := solid.Primitive.Normal(im.Eye.Plus((depths.near+depths.far)/2, along))
		_, plane := solid.Primitive.Extent(normal)
		_, inwards := c.advance(&im.Pose, normal.Scale(-1))
		depths.keep(plane+margin*normal.Div(solid.Half).Len()-normal.Dot(im.Eye), inwards)
	}

	extra := overlap * solid.Radius() / along.Mul(solid.Half).Len()
	depths.near = fast.Max(depths.near-extra, 0)
	depths.far += extra
	if slice := im.TimeSlice; slice.EndsAtSeam && !slice.Inside && solid.Mesh == nil && depths.near <= depths.far {
		c.narrowToEntry(depths, im)
	}
}

// narrowToEntry ends depths where every ray has entered the solid of a time slice that ends at a seam. It takes each
// corner's ray as the shader does, as a chord from the last cut to the first, and those decide, since the solid is
// convex. If all have entered before the last cut, the next slice hides them, and no depth is left.
func (c *cell) narrowToEntry(depths *depthRange, im *tessellate.Image) {
	const (
		// Both are in lengths of a chord.
		overlap      = 0.01 // for the shader's
		farthestBack = -4   // farther, the chords are no longer those of a convex set of rays
	)
	slice := im.TimeSlice
	var ends [len(cellCorners)]depthRange
	entered, left := float64(farthestBack), math.Inf(1)
	for i, corner := range cellCorners {
		ray := c.Ray(corner)
		near := -slice.End.Eye / slice.End.Along.At(ray)
		far := -slice.Start.Eye / slice.Start.Along.At(ray)
		from := slice.Last.Eye.Plus(near, slice.Last.Along(ray))
		enter, exit, ok := im.Solid.Primitive.Span(from, im.Eye.Plus(far, im.Along(ray)).Sub(from))
		entered = fast.Max(entered, enter+overlap)
		left = fast.Min(left, exit)
		if !ok || !(0 < near && near < far && entered < left) {
			return
		}
		ends[i] = depthRange{near: near, far: far}
	}

	deepest := 0.0
	if entered >= 0 {
		for _, end := range ends {
			deepest = fast.Max(deepest, end.near+entered*(end.far-end.near))
		}
	}
	depths.far = fast.Min(depths.far, deepest)
}

// depthsInBall bounds where the rays are in a ball that holds the solid, with a margin in metres.
func (c *cell) depthsInBall(im *tessellate.Image, margin float64) depthRange {
	half := im.Solid.Half
	eye := im.Eye.Mul(half)
	distance, radius := eye.Len(), im.Solid.Radius()+margin

	// No Doppler factor is more than 2γ, and so no ray is slower than that to cover a metre of the solid's frame.
	gamma := fast.Max(im.Rate.Excess, im.FirstPose.U.T)
	depths := depthRange{far: (distance + radius) * 2 * gamma}

	slowest, fastest := c.advance(&im.Pose, eye.Unit().Mul(half).Scale(-1))
	if fastest > 0 {
		depths.near = fast.Max((distance-radius)/fastest, 0)
	}
	if slowest > 0 {
		depths.far = fast.Min(depths.far, (distance+radius)/slowest)
	}
	return depths
}

// narrowToBox narrows depths to the solid's box, with a margin in metres. It returns the deepest at which a ray enters
// that box, or 0 from inside, and the soonest at which one leaves it.
func (c *cell) narrowToBox(depths *depthRange, im *tessellate.Image, margin float64) (lastEntry, firstExit float64) {
	const slowestEntry = 1e-300 // for rays that may never get there
	firstExit = math.Inf(1)
	for axis, half := range im.Solid.Half.Array() {
		reach := 1 + margin/half
		if im.Solid.Primitive == shape.Plate && axis == plateNormal {
			reach--
		}
		eye := im.Eye.Array()[axis]
		slowest, fastest := c.advance(&im.Pose, spacetime.Axis(axis))

		for range 2 { // the rays that go up this axis, and then, in its mirror image, those that go down
			toEntry, toExit := -reach-eye, reach-eye
			if slowest > 0 {
				depths.far = fast.Min(depths.far, toExit/slowest)
			}
			if fastest > 0 {
				firstExit = fast.Min(firstExit, toExit/fastest)
			}
			if fastest > 0 && toEntry > 0 {
				depths.near = fast.Max(depths.near, toEntry/fastest)
				lastEntry = fast.Max(lastEntry, toEntry/fast.Max(slowest, slowestEntry))
			}
			eye = -eye
			slowest, fastest = -fastest, -slowest
		}
	}
	return lastEntry, firstExit
}

// plateNormal is the axis along which a plate has no thickness.
const plateNormal = 2

// narrowToCurvedSurface uses that the solid is convex: it lies behind its tangent plane where the middle ray meets it,
// and if it stops every corner's ray, it stops the others sooner than the last of those.
func (c *cell) narrowToCurvedSurface(depths *depthRange, im *tessellate.Image) {
	primitive, along := im.Solid.Primitive, im.Along(c.Middle)
	enter, _, ok := primitive.Span(im.Eye, along)
	if !ok || enter <= 0 {
		return
	}
	normal := primitive.Normal(im.Eye.Plus(enter, along))
	if _, fastest := c.advance(&im.Pose, normal.Scale(-1)); fastest > 0 {
		_, tangentPlane := primitive.Extent(normal)
		depths.near = fast.Max(depths.near, (normal.Dot(im.Eye)-tangentPlane)/fastest)
	}

	corners := cellCorners[:]
	if im.Excess.IsZero() { // it is at rest in the camera
		corners = corners[:4]
	}
	deepest := 0.0
	for _, corner := range corners {
		enter, _, ok := primitive.Span(im.Eye, im.Along(c.Ray(corner)))
		if !ok || enter <= 0 {
			return
		}
		deepest = fast.Max(deepest, enter)
	}
	depths.far = fast.Min(depths.far, deepest)
}

// A facePlane lies at a distance from the eye along a unit axis, in unit space.
type facePlane struct {
	towards  vec3
	distance float64
}

// face finds the plane of a plate, or of the one side of a box, on which all the cell's rays land. It fails if there is
// none, or if some land at a glancing angle.
func (c *cell) face(im *tessellate.Image) (plane facePlane, ok bool) {
	const widestRatio = 3 // of the depths at which the rays land
	isBox := im.Solid.Primitive == shape.Box
	if im.TimeSlice != nil || (!isBox && im.Solid.Primitive != shape.Plate) {
		return plane, false
	}

	// A ray meets a box on the last that it crosses of the planes which face the eye.
	soonest := 0.0   // depth at which a ray crosses the chosen plane
	lastRival := 0.0 // depth by which all have crossed the others
	for axis, eye := range im.Eye.Array() {
		distance := math.Abs(eye)
		if isBox {
			distance--
		}
		if distance <= 0 || (!isBox && axis != plateNormal) {
			continue
		}
		towards := spacetime.Axis(axis).Scale(-math.Copysign(1, eye))
		slowest, fastest := c.advance(&im.Pose, towards)
		if slowest <= fastest/widestRatio {
			return plane, false
		}

		if distance/fastest > soonest {
			lastRival = fast.Max(lastRival, widestRatio*soonest)
			soonest = distance / fastest
			plane = facePlane{towards: towards, distance: distance}
			ok = true
		} else {
			lastRival = fast.Max(lastRival, distance/slowest)
		}
	}
	return plane, ok && lastRival <= soonest
}
