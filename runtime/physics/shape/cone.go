package shape

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// cone has its tip at y = 1, and its base, of radius 1, at y = -1.
type cone struct{}

// coneTaper is by how much the cone's radius shrinks for each unit of y.
const coneTaper = 0.5

func coneRadiusAt(y float64) float64 { return (1 - y) * coneTaper }

func (*cone) contains(point Vec3) bool {
	return point.Y >= -1 && math.Hypot(point.X, point.Z) <= coneRadiusAt(point.Y)
}

func (*cone) span(origin, along Vec3) (enter, exit float64, ok bool) {
	o, shift := closestApproach(origin, along)
	if missesCube(o) {
		return 0, 0, false
	}
	radius := coneRadiusAt(o.Y)
	radiusRate := -along.Y * coneTaper
	a := dotXZ(along, along) - radiusRate*radiusRate
	b := dotXZ(o, along) - radius*radiusRate
	c := dotXZ(o, o) - radius*radius
	return slab(o.Y, along.Y).and(insideQuadric(a, b, c, radiusRate)).shifted(shift)
}

func (*cone) normal(point Vec3) Vec3 {
	const tipLean = 1e-12 // gives the very tip a normal

	fromAxis := math.Hypot(point.X, point.Z)
	if nearerSide := coneRadiusAt(point.Y)-fromAxis < point.Y+1; nearerSide {
		return Vec3{X: point.X, Y: fromAxis*coneTaper + tipLean, Z: point.Z}
	}
	return Vec3{Y: -1}
}

// extent takes the farther of the tip, at y, and the rim, at -y ± across. It finds the greater or the lesser of two
// numbers as (a + b ± |a - b|)/2, which takes no branch in the renderer's loops.
func (*cone) extent(along Vec3) (least, most float64) {
	across := math.Sqrt(dotXZ(along, along))
	least = (-across - math.Abs(2*along.Y+across)) / 2
	most = (across + math.Abs(2*along.Y-across)) / 2
	return least, most
}

func (*cone) outline(eye Vec3, into []Vec3) []Vec3 {
	return roundOutline(eye, coneRadiusAt(eye.Y), coneTaper, into)
}

func (*cone) farthest(along Vec3) Vec3 {
	rim := partXZ(along).Unit().Add(Vec3{Y: -1})
	if along.Y > rim.Dot(along) {
		return Vec3{Y: 1}
	}
	return rim
}

func (*cone) radius(half Vec3) float64 { return rimRadius(half) }

// nearest finds the height whose cross-section is nearest. The squared distance is convex in that height.
func (*cone) nearest(point, half Vec3) Vec3 {
	const minWidth = 1e-14 // keeps the cross-section at the tip an ellipse

	across := partXZ(point)
	// section gives the nearest point of the cross-section at a height, and the width of that over the base's.
	section := func(y float64) (nearest Vec3, width float64) {
		width = max(coneRadiusAt(y/half.Y), minWidth)
		return nearestInEllipsoid(across, half.Scale(width)), width
	}
	// slope is half the derivative of the squared distance.
	slope := func(y float64) float64 {
		nearest, width := section(y)
		return y - point.Y + across.Sub(nearest).Dot(nearest)/(2*half.Y*width)
	}

	atBase, atTip := slope(-half.Y), slope(half.Y)
	y := -half.Y
	switch {
	case atTip <= 0:
		y = half.Y
	case atBase < 0:
		y = spacetime.Root(slope, -half.Y, atBase, half.Y, atTip)
	}
	nearest, _ := section(y)
	return nearest.Add(Vec3{Y: y})
}
