package shape

import "math"

// box is the whole cube.
type box struct{}

func (*box) contains(point Vec3) bool {
	size := point.Abs()
	return max(size.X, size.Y, size.Z) <= 1
}

func (*box) span(origin, along Vec3) (enter, exit float64, ok bool) {
	o, shift := closestApproach(origin, along)
	if missesCube(o) {
		return 0, 0, false
	}
	return slab(o.Y, along.Y).and(slab(o.X, along.X)).and(slab(o.Z, along.Z)).shifted(shift)
}

func (*box) normal(point Vec3) Vec3 {
	size := point.Abs()
	switch {
	case size.Y >= max(size.X, size.Z):
		return Vec3{Y: point.Y}
	case size.X >= size.Z:
		return Vec3{X: point.X}
	}
	return Vec3{Z: point.Z}
}

func (*box) extent(along Vec3) (least, most float64) {
	most = along.Abs().Sum()
	return -most, most
}

func (*box) outline(eye Vec3, into []Vec3) []Vec3 {
	return boxOutline(eye, Vec3{X: 1}, Vec3{Z: 1}, into)
}

func (*box) farthest(along Vec3) Vec3 {
	return Vec3{X: math.Copysign(1, along.X), Y: math.Copysign(1, along.Y), Z: math.Copysign(1, along.Z)}
}

func (*box) radius(half Vec3) float64 { return half.Len() }

func (*box) nearest(point, half Vec3) Vec3 { return clampToBox(point, half) }

func clampToBox(point, half Vec3) Vec3 { return point.Min(half).Max(half.Scale(-1)) }

// hollowBox stands for a mesh, which the cube bounds, and which has no inside.
type hollowBox struct{ box }

func (*hollowBox) contains(Vec3) bool { return false }

// boxOutline is the outline of a cube that is turned about y, to the axes x and z. eye is in components along its axes.
func boxOutline(eye, x, z Vec3, into []Vec3) []Vec3 {
	y := Vec3{Y: 1}
	into = squareOutline(eye.X, eye.Y, x, y, into)
	into = squareOutline(eye.Y, eye.Z, y, z, into)
	return squareOutline(eye.Z, eye.X, z, x, into)
}

// squareCorners are the signs of a square's corners along its two axes.
var squareCorners = [4]struct{ a, b float64 }{{a: 1, b: 1}, {a: 1, b: -1}, {a: -1, b: 1}, {a: -1, b: -1}}

// squareOutline appends the normals of the two tangents from the point (a, b) to the square |a|, |b| ≤ 1, in the plane
// of two axes.
func squareOutline(a, b float64, aAxis, bAxis Vec3, into []Vec3) []Vec3 {
	for _, corner := range &squareCorners {
		beyondA := a*corner.a - 1
		beyondB := b*corner.b - 1
		if (beyondA > 0) != (beyondB > 0) { // just one of the corner's sides faces the eye
			normal := aAxis.Scale(-corner.a*math.Abs(beyondB)).Plus(-corner.b*math.Abs(beyondA), bAxis)
			into = append(into, normal)
		}
	}
	return into
}
