package shape

import "math"

// An interval is a range of a line's parameter s. It is empty if lo > hi.
type interval struct{ lo, hi float64 }

// everywhereIf is the whole line if a condition holds, and otherwise empty.
func everywhereIf(holds bool) interval {
	if holds {
		return interval{lo: math.Inf(-1), hi: math.Inf(1)}
	}
	return interval{lo: math.Inf(1), hi: math.Inf(-1)}
}

// and is the part that two intervals share.
func (a interval) and(b interval) interval { return interval{lo: max(a.lo, b.lo), hi: min(a.hi, b.hi)} }

// shifted gives the interval as a span, for an origin that lay a shift further back.
func (a interval) shifted(shift float64) (enter, exit float64, ok bool) {
	return a.lo + shift, a.hi + shift, a.lo <= a.hi
}

// closestApproach is the point origin + shift·along at which a line is nearest to the centre. Spans are worked out from
// there, so that a far origin cancels no digits in their quadratics.
func closestApproach(origin, along Vec3) (closest Vec3, shift float64) {
	shift = -origin.Dot(along) / along.Dot(along)
	return origin.Plus(shift, along), shift
}

// missesCube tells whether a line's closest approach lies beyond the corners of unit space.
func missesCube(closest Vec3) bool {
	const cornerSquared = 3.000001 // 3, and room for rounding
	return closest.Dot(closest) > cornerSquared
}

// slab is where |origin + s·along| ≤ 1, along one axis.
func slab(origin, along float64) interval {
	if along == 0 {
		return everywhereIf(math.Abs(origin) <= 1)
	}
	low := (-1 - origin) / along
	high := (1 - origin) / along
	return interval{lo: min(low, high), hi: max(low, high)}
}

// insideQuadric is where as² + 2bs + c ≤ 0. If a < 0 that is two intervals, one in each half of a double cone. It then
// takes the one in which the cone's radius is positive, given how fast that changes with s.
func insideQuadric(a, b, c, radiusRate float64) interval {
	discriminant := b*b - a*c
	switch {
	case a == 0 && b == 0:
		return everywhereIf(c <= 0)
	case a == 0 && b > 0:
		return interval{lo: math.Inf(-1), hi: -c / (2 * b)}
	case a == 0:
		return interval{lo: -c / (2 * b), hi: math.Inf(1)}
	case discriminant < 0 && a > 0:
		return everywhereIf(false)
	}

	// The roots are q/a and c/q, a form that cancels no digits.
	var roots interval
	if q := -b - math.Copysign(math.Sqrt(max(discriminant, 0)), b); q != 0 {
		roots = interval{lo: min(q/a, c/q), hi: max(q/a, c/q)}
	}

	switch {
	case a > 0:
		return roots
	case radiusRate > 0:
		return interval{lo: roots.hi, hi: math.Inf(1)}
	}
	return interval{lo: math.Inf(-1), hi: roots.lo}
}
