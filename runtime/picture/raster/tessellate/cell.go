package tessellate

import (
	"math"

	"slowlight/runtime/picture/scene"
)

// A Cell bounds the rays of a rectangle of the picture by a box in (X, Y, Excess), over which all else is linear.
type Cell struct {
	Middle       scene.Ray // of that box
	HalfX, HalfY float64   // in slopes
	PerX, PerY   float64   // the slopes of the plane through the middle that Excess keeps near
	Sag          float64   // the most that Excess lies above or below that plane
}

// NewCell takes the rectangle's middle and half its size, in pixels.
func NewCell(o *scene.Optics, middle, half point) Cell {
	c := Cell{Middle: o.Ray(middle.X, middle.Y), HalfX: half.X / o.Focal, HalfY: half.Y / o.Focal}
	c.PerX, c.PerY = c.Middle.ExcessSlopes()
	c.Sag = (c.HalfX*c.HalfX + c.HalfY*c.HalfY) / 4
	c.Middle.Excess += c.Sag // it is convex, so it lies between its tangent plane and twice Sag above that
	return c
}

// Ray is the one at a place in the box, whose coordinates go from -1 to 1.
func (c *Cell) Ray(place vec3) scene.Ray {
	x, y := place.X*c.HalfX, place.Y*c.HalfY
	return scene.Ray{
		X:      c.Middle.X + x,
		Y:      c.Middle.Y + y,
		Excess: c.Middle.Excess + x*c.PerX + y*c.PerY + place.Z*c.Sag,
	}
}

// Bound is the least and the most of a number over the cell's rays.
func (c *Cell) Bound(f scene.RayScalar) (least, most float64) {
	perX, perY := c.change(f)
	spread := math.Abs(perX) + math.Abs(perY) + math.Abs(f.Excess)*c.Sag
	atMiddle := f.At(c.Middle)
	return atMiddle - spread, atMiddle + spread
}

// change is by how much a number grows from the cell's middle to its right side, and to its top.
func (c *Cell) change(f scene.RayScalar) (perX, perY float64) {
	return (f.X + f.Excess*c.PerX) * c.HalfX, (f.Y + f.Excess*c.PerY) * c.HalfY
}
