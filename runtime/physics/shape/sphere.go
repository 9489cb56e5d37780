package shape

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// sphere is the ball of radius 1.
type sphere struct{}

func (*sphere) contains(point Vec3) bool { return point.Dot(point) <= 1 }

func (*sphere) span(origin, along Vec3) (enter, exit float64, ok bool) {
	o, shift := closestApproach(origin, along)
	if missesCube(o) {
		return 0, 0, false
	}
	inside := insideQuadric(along.Dot(along), 0, o.Dot(o)-1, 0)
	return slab(o.Y, along.Y).and(inside).shifted(shift)
}

func (*sphere) normal(point Vec3) Vec3 { return point }

func (*sphere) extent(along Vec3) (least, most float64) {
	most = along.Len()
	return -most, most
}

// halfOctagon is the directions of four neighbouring sides of an octagon.
var halfOctagon = [4]struct{ cos, sin float64 }{
	{cos: 1},
	{cos: math.Sqrt2 / 2, sin: math.Sqrt2 / 2},
	{sin: 1},
	{cos: -math.Sqrt2 / 2, sin: math.Sqrt2 / 2},
}

// outline is eight planes that touch the sphere.
func (*sphere) outline(eye Vec3, into []Vec3) []Vec3 {
	distance := eye.Len()
	if distance <= 1 {
		return into
	}

	// Each normal is the way to the centre from a point of the circle at which tangents from the eye touch.
	inwards := eye.Scale(-1 / (distance * distance))
	u := eye.Perpendicular().Scale(math.Sqrt(1 - 1/(distance*distance)))
	v := eye.Cross(u).Scale(1 / distance)
	for _, side := range &halfOctagon {
		across := u.Scale(side.cos).Plus(side.sin, v)
		into = append(into, inwards.Add(across), inwards.Sub(across))
	}
	return into
}

func (*sphere) farthest(along Vec3) Vec3 { return along.Unit() }

func (*sphere) radius(half Vec3) float64 { return max(half.X, half.Y, half.Z) }

func (*sphere) nearest(point, half Vec3) Vec3 { return nearestInEllipsoid(point, half) }

// nearestInEllipsoid is the point of an ellipsoid, with the semi-axes h, that is nearest to p. That is h²p/(h² + λ),
// for the Lagrange multiplier λ that puts it on the surface. Newton's method rises to λ from below, until rounding
// stops it. It works on the inverse of the point's length in unit space, which for a ball is linear in λ (Moré and
// Sorensen, 1983).
func nearestInEllipsoid(p, h Vec3) Vec3 {
	if unit := p.Div(h); unit.Dot(unit) <= 1 {
		return p
	}

	hSquared := h.Mul(h)
	hp := h.Mul(p)
	lowerBounds := hp.Abs().Sub(hSquared) // no component of the answer may pass its semi-axis
	lambda := max(0, lowerBounds.X, lowerBounds.Y, lowerBounds.Z)
	for {
		denominator := hSquared.Add(spacetime.Diagonal(lambda))
		unit := hp.Div(denominator)
		square := unit.Dot(unit)
		next := lambda + square*(math.Sqrt(square)-1)/unit.Dot(unit.Div(denominator))
		if !(next > lambda) {
			return unit.Mul(h)
		}
		lambda = next
	}
}
