package shape

import "math"

// cylinder has radius 1 about the y axis.
type cylinder struct{}

func (*cylinder) contains(point Vec3) bool {
	return max(math.Hypot(point.X, point.Z), math.Abs(point.Y)) <= 1
}

func (*cylinder) span(origin, along Vec3) (enter, exit float64, ok bool) {
	o, shift := closestApproach(origin, along)
	if missesCube(o) {
		return 0, 0, false
	}
	inside := insideQuadric(dotXZ(along, along), dotXZ(o, along), dotXZ(o, o)-1, 0)
	return slab(o.Y, along.Y).and(inside).shifted(shift)
}

func (*cylinder) normal(point Vec3) Vec3 {
	if math.Hypot(point.X, point.Z) > math.Abs(point.Y) {
		return partXZ(point)
	}
	return Vec3{Y: point.Y}
}

func (*cylinder) extent(along Vec3) (least, most float64) {
	most = math.Sqrt(dotXZ(along, along)) + math.Abs(along.Y)
	return -most, most
}

func (*cylinder) outline(eye Vec3, into []Vec3) []Vec3 { return roundOutline(eye, 1, 0, into) }

func (*cylinder) farthest(along Vec3) Vec3 {
	return partXZ(along).Unit().Add(Vec3{Y: math.Copysign(1, along.Y)})
}

func (*cylinder) radius(half Vec3) float64 { return rimRadius(half) }

func (*cylinder) nearest(point, half Vec3) Vec3 {
	return nearestInEllipsoid(partXZ(point), half).Add(Vec3{Y: clampToBox(point, half).Y})
}

// partXZ is a vector without its part along the axis.
func partXZ(v Vec3) Vec3 { return Vec3{X: v.X, Z: v.Z} }

// dotXZ is the scalar product of two vectors' parts across the axis.
func dotXZ(a, b Vec3) float64 { return a.X*b.X + a.Z*b.Z }

// rimRadius is how far from the centre the rim of a cylinder or a cone reaches.
func rimRadius(half Vec3) float64 { return Vec3{X: max(half.X, half.Z), Y: half.Y}.Len() }

// roundOutline is the outline of a cylinder or a cone: the two planes that touch its side, and two that bound its ends.
// The side has a radius at the eye's height, which shrinks by taper for each unit of y.
func roundOutline(eye Vec3, radiusAtEye, taper float64, into []Vec3) []Vec3 {
	// The shape fits a box that is turned to face the eye, with the axes out and across.
	distance := math.Sqrt(dotXZ(eye, eye))
	out, across := Vec3{X: 1}, Vec3{Z: 1}
	if distance > 0 {
		out = Vec3{X: eye.X / distance, Z: eye.Z / distance}
		across = Vec3{X: -eye.Z / distance, Z: eye.X / distance}
	}

	cos := radiusAtEye / distance // of the angle from out at which the side turns away from the eye
	if !(math.Abs(cos) < 1) {     // it never does
		return boxOutline(Vec3{X: distance, Y: eye.Y}, out, across, into)
	}
	sin := math.Sqrt(1 - cos*cos)
	inwards := out.Scale(-cos).Add(Vec3{Y: -taper})
	into = append(into, inwards.Plus(sin, across), inwards.Plus(-sin, across))
	return squareOutline(distance, eye.Y, out, Vec3{Y: 1}, into)
}
