package tessellate

import (
	"math"

	"slowlight/runtime/picture/fast"
)

// Polygons is a list of convex polygons, in pixels, that do not overlap.
type Polygons struct {
	Corners []point
	Ends    []int // where each polygon ends among the corners
}

func (p *Polygons) reset() {
	p.Corners = p.Corners[:0]
	p.Ends = p.Ends[:0]
}

// close makes a polygon of the corners that were added since the last one.
func (p *Polygons) close() { p.Ends = append(p.Ends, len(p.Corners)) }

// All calls visit for each polygon.
func (p *Polygons) All(visit func(corners []point)) {
	start := 0
	for _, end := range p.Ends {
		visit(p.Corners[start:end])
		start = end
	}
}

// Area is that of a polygon, by the shoelace formula.
func Area(corners []point) float64 {
	sum := 0.0
	last := corners[len(corners)-1]
	for _, corner := range corners {
		sum = sum + last.X*corner.Y - corner.X*last.Y
		last = corner
	}
	return math.Abs(sum) / 2
}

// extremes is the least and the greatest of each coordinate.
func extremes(corners []point) (lo, hi point) {
	lo, hi = corners[0], corners[0]
	for _, corner := range corners[1:] {
		lo = point{X: fast.Min(lo.X, corner.X), Y: fast.Min(lo.Y, corner.Y)}
		hi = point{X: fast.Max(hi.X, corner.X), Y: fast.Max(hi.Y, corner.Y)}
	}
	return lo, hi
}

// Bounds is the middle and half the size of the smallest upright rectangle that holds some corners.
func Bounds(corners []point) (middle, half point) {
	lo, hi := extremes(corners)
	return point{X: (lo.X + hi.X) / 2, Y: (lo.Y + hi.Y) / 2}, point{X: (hi.X - lo.X) / 2, Y: (hi.Y - lo.Y) / 2}
}

// mostCorners bounds a Polygon. One that is full is clipped no further, which only leaves it larger than need be.
const mostCorners = 24

// A Polygon is convex. It is a value, so that it can be cut up on the stack.
type Polygon struct {
	count   int
	corners [mostCorners]point
}

// Set copies corners into it.
func (p *Polygon) Set(corners []point) { p.count = copy(p.corners[:], corners) }

// Corners are its own, and no copy.
func (p *Polygon) Corners() []point { return p.corners[:p.count] }

// Empty tells whether it has been clipped away.
func (p *Polygon) Empty() bool { return p.count < 3 }

// clip keeps the part in which a·x + b·y + c ≥ 0. It returns the least value that this had at a corner.
func (p *Polygon) clip(a, b, c float64) (least float64) {
	var values [mostCorners]float64
	least = math.Inf(1)
	for i, corner := range p.Corners() {
		values[i] = a*corner.X + b*corner.Y + c
		if values[i] < least {
			least = values[i]
		}
	}
	if least >= 0 || p.count == mostCorners {
		return least
	}

	var kept [mostCorners]point
	count := 0
	last, lastValue := p.corners[p.count-1], values[p.count-1]
	for i, corner := range p.Corners() {
		value := values[i]
		if crosses := (value < 0) != (lastValue < 0); crosses && count < mostCorners {
			share := lastValue / (lastValue - value)
			kept[count] = point{X: last.X + share*(corner.X-last.X), Y: last.Y + share*(corner.Y-last.Y)}
			count++
		}
		if value >= 0 && count < mostCorners {
			kept[count] = corner
			count++
		}
		last, lastValue = corner, value
	}
	p.Set(kept[:count])
	return least
}

// Split cuts it through a point: into a right and a left part, or else into a lower and an upper one. Either may be
// empty.
func (p *Polygon) Split(through point, sideBySide bool) [2]Polygon {
	a, b, c := 0.0, 1.0, -through.Y
	if sideBySide {
		a, b, c = 1, 0, -through.X
	}
	parts := [2]Polygon{*p, *p}
	parts[0].clip(a, b, c)
	parts[1].clip(-a, -b, -c)
	return parts
}

// A software rasteriser works in tiles of these sides, in pixels. A cut along their edges adds no part-filled ones.
const smallTile, largeTile = 16, 64

// Snap is the nearest point whose coordinates are multiples of a step.
func Snap(p point, step float64) point {
	return point{X: step * math.Round(p.X/step), Y: step * math.Round(p.Y/step)}
}

// Halves cuts a convex polygon across its longer side, along an edge of the tiles. That side must be more than a small
// tile long.
func Halves(corners []point) [2]Polygon {
	const holdsLargeTile = 56 // half a side: a cut that is snapped to a large tile still lies well within it
	middle, half := Bounds(corners)
	tile := float64(smallTile)
	if fast.Max(half.X, half.Y) > holdsLargeTile {
		tile = largeTile
	}

	var whole Polygon
	whole.Set(corners)
	return whole.Split(Snap(middle, tile), half.X >= half.Y)
}
