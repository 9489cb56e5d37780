package trace

import "math"

// A box has its faces along the axes.
type box struct{ lo, hi vec3 }

// emptyBox holds nothing, and leaves any box that it is joined with as it is.
var emptyBox = box{lo: splat(math.Inf(1)), hi: splat(math.Inf(-1))}

// splat has the same value along each axis.
func splat(x float64) vec3 { return vec3{X: x, Y: x, Z: x} }

func boxAround(centre, halfSize vec3) box {
	return box{lo: centre.Sub(halfSize), hi: centre.Add(halfSize)}
}

func (b box) joined(other box) box { return box{lo: b.lo.Min(other.lo), hi: b.hi.Max(other.hi)} }

func (b box) including(point vec3) box { return box{lo: b.lo.Min(point), hi: b.hi.Max(point)} }

func (b box) centre() vec3 { return b.lo.Add(b.hi).Scale(0.5) }

func (b box) size() vec3 { return b.hi.Sub(b.lo) }

// halfArea is half of the area of its faces, to which the chance that a ray meets it is proportional.
func (b box) halfArea() float64 {
	size := b.size()
	return size.X*size.Y + size.Y*size.Z + size.Z*size.X
}

// farthestFrom is the distance from a point to the farthest corner.
func (b box) farthestFrom(point vec3) float64 {
	return b.lo.Sub(point).Abs().Max(b.hi.Sub(point).Abs()).Len()
}

// longestAxis numbers the largest component, as Vec3.Array does.
func longestAxis(size vec3) int {
	switch {
	case size.X >= size.Y && size.X >= size.Z:
		return 0
	case size.Y >= size.Z:
		return 1
	}
	return 2
}

// A span is a range of a line's parameter. It is empty if enter > exit.
type span struct{ enter, exit float64 }

func (s span) isEmpty() bool { return s.enter > s.exit }

// between narrows the span to where a ray is between two planes, given their distances from its origin and the
// inverse of its speed across them. A ray that runs in one of them gives NaN, which narrows nothing.
func (s span) between(lo, hi, inverseSpeed float64) span {
	enter, exit := lo*inverseSpeed, hi*inverseSpeed
	if inverseSpeed < 0 {
		enter, exit = exit, enter
	}
	if enter > s.enter {
		s.enter = enter
	}
	if exit < s.exit {
		s.exit = exit
	}
	return s
}

// keep narrows the span to where value + s·rate is not negative, and tells whether any of it is left.
func (s *span) keep(value, rate float64) bool {
	atEnter := value + rate*s.enter
	atExit := value + rate*s.exit
	switch {
	case atEnter < 0 && atExit < 0:
		return false
	case atEnter < 0:
		s.enter = -value / rate
	case atExit < 0:
		s.exit = -value / rate
	}
	return true
}
