package shape

import "math"

// plate is the square in the x-y plane. Its front faces +z.
type plate struct{}

func (*plate) contains(Vec3) bool { return false }

func (*plate) span(origin, along Vec3) (enter, exit float64, ok bool) {
	s := -origin.Z / along.Z
	return s, s, math.Abs(origin.X+s*along.X) <= 1 && math.Abs(origin.Y+s*along.Y) <= 1
}

func (*plate) normal(Vec3) Vec3 { return Vec3{Z: 1} }

func (*plate) extent(along Vec3) (least, most float64) {
	most = math.Abs(along.X) + math.Abs(along.Y)
	return -most, most
}

// outline is the planes through the four edges.
func (*plate) outline(eye Vec3, into []Vec3) []Vec3 {
	side := math.Copysign(1, eye.Z)
	height := math.Abs(eye.Z)
	return append(into,
		Vec3{X: -height, Z: side * (eye.X - 1)},
		Vec3{X: height, Z: -side * (eye.X + 1)},
		Vec3{Y: -height, Z: side * (eye.Y - 1)},
		Vec3{Y: height, Z: -side * (eye.Y + 1)},
	)
}

func (*plate) farthest(along Vec3) Vec3 {
	return Vec3{X: math.Copysign(1, along.X), Y: math.Copysign(1, along.Y)}
}

func (*plate) radius(half Vec3) float64 { return Vec3{X: half.X, Y: half.Y}.Len() }

func (*plate) nearest(point, half Vec3) Vec3 {
	clamped := clampToBox(point, half)
	return Vec3{X: clamped.X, Y: clamped.Y}
}
