package raster

import (
	"cmp"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A ground is the steady plate or box that looks largest. It often hides half of the sky, and even the test of a hidden
// pixel's depth costs llvmpipe a quarter of what its colour would.
type ground struct {
	size float64 // its radius over its distance; 0 if there is none
	body sim.Ref
	// sides are all positive for just those rays that meet it. There is room for a box's six.
	sides     [6]scene.RayScalar
	sideCount int
}

// compare orders grounds in a way that does not depend on which collector found them.
func (g *ground) compare(other *ground) int {
	return cmp.Or(cmp.Compare(g.size, other.size), cmp.Compare(g.body, other.body))
}

// noteGround takes an image as the collector's ground, if it is a better one.
func (c *collector) noteGround(im *tessellate.Image) {
	primitive := im.Solid.Primitive
	if im.TimeSlice != nil || im.Lensed != nil || (primitive != shape.Plate && primitive != shape.Box) {
		return
	}
	found := ground{size: im.Solid.Radius() / im.Eye.Mul(im.Solid.Half).Len(), body: im.Body}
	const clearance = 1e-4 // in unit space: from any nearer, the shader may not see it as its outline says
	if found.size < 1 || found.compare(&c.ground) <= 0 || primitive.Near(im.Eye, im.Eye, clearance) {
		return
	}

	c.normals = primitive.Outline(im.Eye, c.normals[:0])
	for i, normal := range c.normals {
		found.sides[i] = im.Dot(normal)
	}
	found.sideCount = len(c.normals)
	c.ground = found
}

// hides tells whether the ground hides all of a polygon, and whether it may hide some.
func (g *ground) hides(o *scene.Optics, corners []scene.Point) (all, some bool) {
	middle, half := tessellate.Bounds(corners)
	cell := tessellate.NewCell(o, middle, scene.Point{X: half.X + 1, Y: half.Y + 1}) // a pixel more, for rounding
	all = g.size > 0
	for _, side := range g.sides[:g.sideCount] {
		least, most := cell.Bound(side)
		if most < 0 {
			return false, false
		}
		all = all && least > 0
	}
	return all, g.size > 0
}

// addSkyPolygon adds what the ground may leave to see of a polygon of the sky, whose colours are set.
func (c *collector) addSkyPolygon(corners []scene.Point) {
	const smallestCut = 16_000 // pixels

	all, some := c.ground.hides(&c.pane.scene.Optics, corners)
	switch {
	case all:
	case some && tessellate.Area(corners) > float64(c.pane.grain().Area(smallestCut)):
		c.eachHalf(corners, c.addSkyPolygon)
	default:
		c.addPart(corners, shadow.Lit{})
	}
}
