package tessellate

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/picture/fast"
	"slowlight/runtime/picture/scene"
)

// A cutter finds the polygons of one image.
//
// In the solid's rest frame, its outline is bounded by planes through the eye. The rays within one plane are those for
// which a RayScalar is positive. But for Excess, that is one side of a straight line in the picture, and over a small
// enough polygon Excess is almost linear too. See "Screen polygons" in docs/rendering.md.
type cutter struct {
	*scene.Optics
	grain Grain

	image    *Image
	pose     *scene.Pose // for a time slice, the middle one
	sides    []scene.RayScalar
	hasSides bool
	normals  []vec3
}

// A sideSet has a bit for each of the cutter's sides.
type sideSet uint

// begin takes up an image, whose outline a pose gives.
func (c *cutter) begin(im *Image, pose *scene.Pose) {
	c.image = im
	c.pose = pose
	c.hasSides = false
}

// cut finds the polygons of the image within its box.
func (c *cutter) cut() {
	im := c.image
	left := (float64(im.Box.Left) - c.Centre.X) / c.Focal
	right := (float64(im.Box.Right+1) - c.Centre.X) / c.Focal
	top := (c.Centre.Y - float64(im.Box.Top)) / c.Focal
	bottom := (c.Centre.Y - float64(im.Box.Bottom+1)) / c.Focal
	var box Polygon // in slopes, as are all the cutter's until they are kept
	box.Set([]point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}})

	allSides := sideSet(1)<<len(c.findSides()) - 1
	c.trim(&box, allSides, 0)
}

// findSides gives those of the image's outline. It finds them once, for both the meter and the polygons.
func (c *cutter) findSides() []scene.RayScalar {
	if c.hasSides {
		return c.sides
	}
	im, pose := c.image, c.pose
	ones := vec3{X: 1, Y: 1, Z: 1}
	bound := im.Solid.Primitive
	eye := pose.Eye
	boundFromUnit := ones
	if slice := im.TimeSlice; slice != nil && slice.Sway > 0 { // a box round the part that is seen, wherever it sways
		bound = shape.Box
		eye = eye.Sub(slice.part.middle())
		sway := ones.Scale(slice.Sway).Div(im.Solid.Half)
		boundFromUnit = ones.Div(slice.part.half().Add(sway))
	}

	c.normals = bound.Outline(eye.Mul(boundFromUnit), c.normals[:0])
	c.sides = c.sides[:0]
	for _, normal := range c.normals {
		c.sides = append(c.sides, pose.Dot(normal.Mul(boundFromUnit)))
	}
	c.hasSides = true
	return c.sides
}

// trim clips a polygon by some sides. While it is then much larger than the curved outline within it, it tries again:
// with the smaller polygon, or with each half.
func (c *cutter) trim(p *Polygon, sides sideSet, depth int) {
	const (
		deepest     = 16
		polygonCost = 260             // the pixels that can be shaded in the time that one more polygon takes
		retryCost   = polygonCost / 4 // likewise for one more round of clipping
		shrunk      = 0.6             // of the squared size: a polygon that is now so small can be cut more closely
	)
	_, half := Bounds(p.Corners())
	squaredSizeBefore := half.X*half.X + half.Y*half.Y
	sides, curvature := c.clipBySides(p, sides)
	if p.Empty() {
		return
	}

	middle, half := Bounds(p.Corners())
	squaredSize := half.X*half.X + half.Y*half.Y
	gap := curvature * (squaredSizeBefore / 2) // between a side of the polygon and the outline
	wastedArea := fast.Min(gap*(2*math.Sqrt(squaredSize)), Area(p.Corners()))
	wastedPixels := wastedArea * c.Focal * c.Focal / float64(c.grain.Area(1)) // as the Fine grain would count them

	switch {
	case depth >= deepest || !(wastedPixels > retryCost):
		c.keep(p)
	case squaredSize < shrunk*squaredSizeBefore:
		c.trim(p, sides, depth+1)
	case wastedPixels > polygonCost:
		parts := p.Split(middle, half.X >= half.Y) // declared in the loop, they would go on the heap
		for i := range parts {
			if !parts[i].Empty() {
				c.trim(&parts[i], sides, depth+1)
			}
		}
	default:
		c.keep(p)
	}
}

// clipBySides clips a polygon by a straight line just outside each side. It returns the sides that may still cross the
// polygon, and the greatest curvature among them.
func (c *cutter) clipBySides(p *Polygon, sides sideSet) (crossing sideSet, curvature float64) {
	const slack = 0.05 // pixels: the rasteriser rounds corners
	middle, half := Bounds(p.Corners())
	ray := scene.NewRay(middle.X, middle.Y)

	// Excess is convex: it lies above its tangent plane, and by no more than sag.
	perX, perY := ray.ExcessSlopes()
	tangentAtOrigin := ray.Excess - perX*ray.X - perY*ray.Y
	sag := (half.X*half.X + half.Y*half.Y) / 2

	for i, side := range c.sides {
		bit := sideSet(1) << i
		if sides&bit == 0 {
			continue
		}
		a := side.X + side.Excess*perX
		b := side.Y + side.Excess*perY
		steepness := math.Sqrt(a*a + b*b)
		constant := side.One + side.Excess*tangentAtOrigin + fast.Max(side.Excess, 0)*sag + steepness*slack/c.Focal

		least := p.clip(a, b, constant)
		if p.Empty() {
			break
		}
		if wellInside := least >= math.Abs(side.Excess)*sag; !wellInside {
			crossing |= bit
			curvature = fast.Max(curvature, math.Abs(side.Excess)/steepness)
		}
	}
	return crossing, curvature
}

func (c *cutter) keep(p *Polygon) {
	found := &c.image.Polygons
	for _, slopes := range p.Corners() {
		x, y := c.Pixel(slopes.X, slopes.Y)
		found.Corners = append(found.Corners, point{X: x, Y: y})
	}
	found.close()
}
