// Package shape holds the shapes of objects in their rest frame: bounds, ray hits and nearest points.
//
// Every shape is a union of convex primitives, each of which fills the cube [-1, 1]³ of its own unit space, or
// else one mesh, which fills it too.
package shape

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// A Primitive is a convex unit shape.
type Primitive uint8

const (
	Box Primitive = iota
	Sphere
	Cylinder // axis y
	Cone     // tip at +y
	Plate    // in the x-y plane, of no thickness
	Model    // a Solid's Mesh; to a Primitive's own methods, the box round that
	// Primitives is how many there are.
	Primitives
)

func (p Primitive) String() string {
	return [...]string{"box", "sphere", "cylinder", "cone", "plate", "model"}[p]
}

// Span is the range of s for which origin + s·along lies in the primitive.
func (p Primitive) Span(origin, along Vec3) (enter, exit float64, ok bool) {
	square := along.Dot(along)
	if square == 0 {
		return math.Inf(-1), math.Inf(1), p.Contains(origin)
	}
	if p == Plate {
		s := -origin.Z / along.Z
		return s, s, math.Abs(origin.X+s*along.X) <= 1 && math.Abs(origin.Y+s*along.Y) <= 1
	}
	// From the closest approach, so that a far origin cancels no digits in the quadratics.
	shift := -origin.Dot(along) / square
	o, d := origin.Plus(shift, along), along
	if o.Dot(o) > 3.000001 {
		return 0, 0, false
	}
	enter, exit = slab(o.Y, d.Y)
	var lo, hi float64
	switch p {
	case Box, Model:
		lo, hi = slab(o.X, d.X)
		enter, exit = max(enter, lo), min(exit, hi)
		lo, hi = slab(o.Z, d.Z)
	case Sphere:
		lo, hi = negative(square, 0, o.Dot(o)-1, 0)
	case Cylinder:
		lo, hi = negative(d.X*d.X+d.Z*d.Z, o.X*d.X+o.Z*d.Z, o.X*o.X+o.Z*o.Z-1, 0)
	default:
		r, dr := (1-o.Y)/2, -d.Y/2
		lo, hi = negative(d.X*d.X+d.Z*d.Z-dr*dr, o.X*d.X+o.Z*d.Z-r*dr, o.X*o.X+o.Z*o.Z-r*r, dr)
	}
	enter, exit = max(enter, lo), min(exit, hi)
	return enter + shift, exit + shift, enter <= exit
}

// IsCurved tells whether it is a sphere, a cylinder or a cone.
func (p Primitive) IsCurved() bool { return p == Sphere || p == Cylinder || p == Cone }

// slab is the range of s with |o + s·d| ≤ 1.
func slab(o, d float64) (lo, hi float64) {
	if d == 0 {
		return everything(math.Abs(o) <= 1)
	}
	a, b := (-1-o)/d, (1-o)/d
	return min(a, b), max(a, b)
}

func everything(all bool) (lo, hi float64) {
	if all {
		return math.Inf(-1), math.Inf(1)
	}
	return math.Inf(1), math.Inf(-1)
}

// negative is the range of s with as² + 2bs + c ≤ 0. Of a cone's two branches it takes the one that widens
// as s·widening grows.
func negative(a, b, c, widening float64) (lo, hi float64) {
	disc := b*b - a*c
	switch {
	case a == 0 && b == 0:
		return everything(c <= 0)
	case a == 0 && b > 0:
		return math.Inf(-1), -c / (2 * b)
	case a == 0:
		return -c / (2 * b), math.Inf(1)
	case disc < 0 && a > 0:
		return everything(false)
	}
	q := -b - math.Copysign(math.Sqrt(max(disc, 0)), b)
	if q != 0 {
		lo, hi = min(q/a, c/q), max(q/a, c/q)
	}
	switch {
	case a > 0:
		return lo, hi
	case widening > 0:
		return hi, math.Inf(1)
	}
	return math.Inf(-1), lo
}

// Contains tells whether a point of unit space lies in the primitive. A plate has no inside.
func (p Primitive) Contains(v Vec3) bool {
	a, round := v.Abs(), math.Hypot(v.X, v.Z)
	switch p {
	case Box:
		return max(a.X, a.Y, a.Z) <= 1
	case Sphere:
		return v.Dot(v) <= 1
	case Cylinder:
		return max(round, a.Y) <= 1
	case Cone:
		return v.Y >= -1 && round <= (1-v.Y)/2
	}
	return false
}

// Normal points outwards, in unit space, from the surface point v. It is not of unit length.
func (p Primitive) Normal(v Vec3) Vec3 {
	a, round := v.Abs(), math.Hypot(v.X, v.Z)
	switch {
	case p == Sphere:
		return v
	case p == Plate:
		return Vec3{Z: 1}
	case p == Cone && (1-v.Y)/2-round < v.Y+1:
		return Vec3{X: v.X, Y: round/2 + 1e-12, Z: v.Z}
	case p == Cone:
		return Vec3{Y: -1}
	case p == Cylinder && round > a.Y:
		return Vec3{X: v.X, Z: v.Z}
	case p == Cylinder || a.Y >= max(a.X, a.Z):
		return Vec3{Y: v.Y}
	case a.X >= a.Z:
		return Vec3{X: v.X}
	}
	return Vec3{Z: v.Z}
}

// Near tells whether the segment from a to b can come within margin of the primitive, in unit space.
func (p Primitive) Near(a, b Vec3, margin float64) bool {
	// The ball of radius 1/√5 about the centre lies in every solid primitive, the cone included.
	shrink := Vec3{X: 1, Y: 1, Z: 1}.Scale(1 / (1 + 2.3*margin))
	if p == Plate {
		p, shrink.Z = Box, 1/max(margin, 1e-15)
	}
	enter, exit, ok := p.Span(a.Mul(shrink), b.Sub(a).Mul(shrink))
	return ok && enter <= 1 && exit >= 0
}
