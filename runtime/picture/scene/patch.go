package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
)

// A Point is a place in the picture, in pixels.
type Point struct{ X, Y float64 }

// Polygons is a list of convex polygons that do not overlap.
type Polygons struct {
	Corners []Point
	Ends    []int // where each polygon ends among the corners
}

// All calls visit for each polygon.
func (p *Polygons) All(visit func(corners []Point)) {
	start := 0
	for _, end := range p.Ends {
		visit(p.Corners[start:end])
		start = end
	}
}

// Area is that of a polygon.
func Area(corners []Point) (sum float64) {
	last := corners[len(corners)-1]
	for _, c := range corners {
		sum, last = sum+last.X*c.Y-c.X*last.Y, c
	}
	return math.Abs(sum) / 2
}

// A cutter finds the patches of one image. In the solid's rest frame its outline is bounded by planes through the
// eye. Each is a Form, and so a straight line in the picture but for Bow, which a small enough polygon can bound.
type cutter struct {
	*Optics
	out     *Polygons
	normals []Vec3
	sides   []RayScalar
}

const (
	maxCorners = 24
	// patchCost is how many pixels can be shaded in the time that one more polygon takes.
	patchCost = 260
)

type polygon struct {
	n       int
	corners [maxCorners]Point // in slopes
}

func (c *cutter) cut(im *Image, pose *Pose) {
	primitive, eye, grow := im.Solid.Primitive, pose.Eye, Vec3{X: 1, Y: 1, Z: 1}
	if slab := im.TimeSlice; slab != nil && slab.Sway > 0 { // a box round the part that is seen, wherever it sways
		primitive, eye, grow = shape.Box, eye.Sub(slab.seen.middle()), grow.Div(slab.seen.half().Add(grow.Scale(slab.Sway).Div(im.Solid.Half)))
	}
	c.normals, c.sides = primitive.Outline(eye.Mul(grow), c.normals[:0]), c.sides[:0]
	for _, n := range c.normals {
		n = n.Mul(grow)
		c.sides = append(c.sides, RayScalar{n.Dot(pose.X), n.Dot(pose.Y), n.Dot(pose.One), n.Dot(pose.Excess)})
	}
	left, right := (float64(im.Box.Left)-c.middleX)/c.Focal, (float64(im.Box.Right+1)-c.middleX)/c.Focal
	top, bottom := (c.middleY-float64(im.Box.Top))/c.Focal, (c.middleY-float64(im.Box.Bottom+1))/c.Focal
	p := polygon{n: 4}
	p.corners[0], p.corners[1], p.corners[2], p.corners[3] = Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom}
	c.out = &im.Polygons
	c.trim(&p, 1<<len(c.sides)-1, 0)
}

// clip keeps the part with a·x + b·y + k ≥ 0. It returns the least value at a corner.
func (p *polygon) clip(a, b, k float64) (least float64) {
	var values [maxCorners]float64
	least = math.Inf(1)
	for i, q := range p.corners[:p.n] {
		if values[i] = a*q.X + b*q.Y + k; values[i] < least {
			least = values[i]
		}
	}
	if least >= 0 || p.n == maxCorners {
		return least
	}
	var kept [maxCorners]Point
	n, last, lastValue := 0, p.corners[p.n-1], values[p.n-1]
	for i, q := range p.corners[:p.n] {
		if (values[i] < 0) != (lastValue < 0) && n < maxCorners {
			share := lastValue / (lastValue - values[i])
			kept[n] = Point{last.X + share*(q.X-last.X), last.Y + share*(q.Y-last.Y)}
			n++
		}
		if values[i] >= 0 && n < maxCorners {
			kept[n] = q
			n++
		}
		last, lastValue = q, values[i]
	}
	p.n = copy(p.corners[:], kept[:n])
	return least
}

func bounds(corners []Point) (middle, half Point) {
	lo, hi := corners[0], corners[0]
	for _, q := range corners[1:] {
		lo, hi = Point{lesser(lo.X, q.X), lesser(lo.Y, q.Y)}, Point{greater(hi.X, q.X), greater(hi.Y, q.Y)}
	}
	return Point{(lo.X + hi.X) / 2, (lo.Y + hi.Y) / 2}, Point{(hi.X - lo.X) / 2, (hi.Y - lo.Y) / 2}
}

// lesser and greater are min and max without their care for NaN and -0, which triples their cost.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// trim cuts the polygon by the sides whose bits are set, and halves it while that would save more than it costs.
func (c *cutter) trim(p *polygon, sides uint, depth int) {
	middle, half := bounds(p.corners[:p.n])
	ray := NewRay(middle.X, middle.Y)
	leanX, leanY := ray.X/(1+ray.Excess), ray.Y/(1+ray.Excess)
	// Bow is convex: it lies above its tangent plane, and by no more than sag.
	sag := (half.X*half.X + half.Y*half.Y) / 2
	bend := 0.0
	for i, side := range c.sides {
		if sides&(1<<i) == 0 {
			continue
		}
		a, b := side.X+side.Excess*leanX, side.Y+side.Excess*leanY
		steep := math.Sqrt(a*a + b*b)
		k := side.One + side.Excess*(ray.Excess-leanX*ray.X-leanY*ray.Y) + greater(side.Excess, 0)*sag + steep*0.05/c.Focal
		if p.clip(a, b, k) >= math.Abs(side.Excess)*sag {
			sides &^= 1 << i // the whole polygon is well inside it
		} else {
			bend = greater(bend, math.Abs(side.Excess)/steep)
		}
		if p.n < 3 {
			return
		}
	}
	middle, half = bounds(p.corners[:p.n])
	square := half.X*half.X + half.Y*half.Y
	size := 2 * math.Sqrt(square)
	waste := func(sag float64) float64 { return lesser(bend*sag*size, Area(p.corners[:p.n])) * c.Focal * c.Focal }
	switch {
	case depth >= 16 || !(waste(sag) > patchCost/4):
	case square < 1.2*sag: // it has shrunk, and can be cut more closely
		c.trim(p, sides, depth+1)
		return
	case waste(sag) > patchCost:
		parts := p.halves(middle, half) // declared in the loop, they would go on the heap
		for i := range parts {
			if parts[i].n >= 3 {
				c.trim(&parts[i], sides, depth+1)
			}
		}
		return
	}
	for _, q := range p.corners[:p.n] {
		x, y := c.Pixel(q.X, q.Y)
		c.out.Corners = append(c.out.Corners, Point{x, y})
	}
	c.out.Ends = append(c.out.Ends, len(c.out.Corners))
}

// halves cuts across the longer side, through a point.
func (p *polygon) halves(through, half Point) [2]polygon {
	a, b, k := 1.0, 0.0, -through.X
	if half.Y > half.X {
		a, b, k = 0, 1, -through.Y
	}
	parts := [2]polygon{*p, *p}
	parts[0].clip(a, b, k)
	parts[1].clip(-a, -b, -k)
	return parts
}

// Halves cuts a convex polygon of some 40 pixels or more in two, along an edge of the rasteriser's tiles.
func Halves(corners []Point, visit func([]Point)) {
	var p polygon
	p.n = copy(p.corners[:], corners)
	middle, half := bounds(corners)
	tile := 16.0
	if greater(half.X, half.Y) > 56 {
		tile = 64
	}
	for _, part := range p.halves(Point{tile * math.Round(middle.X/tile), tile * math.Round(middle.Y/tile)}, half) {
		if part.n >= 3 {
			visit(part.corners[:part.n])
		}
	}
}

// DopplerRange bounds the Doppler factor of a rate over a convex polygon. It is NaN if it cannot.
func (o *Optics) DopplerRange(rate RayScalar, corners []Point) (lo, hi float64) {
	if o.Off&(Doppler|Searchlight) == Doppler|Searchlight || rate == o.ObserverRate {
		return 1, 1
	}
	middle, half := bounds(corners)
	ray := o.Ray(middle.X, middle.Y)
	leanX, leanY := ray.X/(1+ray.Excess), ray.Y/(1+ray.Excess)
	sag := (half.X*half.X + half.Y*half.Y) / (2 * o.Focal * o.Focal)
	lo = math.Inf(1)
	// A ratio of linear forms is most and least at corners, here of a prism that holds Bow.
	for _, q := range corners {
		dx, dy := (q.X-middle.X)/o.Focal, (middle.Y-q.Y)/o.Focal
		for _, above := range [2]float64{0, sag} {
			r := Ray{ray.X + dx, ray.Y + dy, ray.Excess + leanX*dx + leanY*dy + above}
			sent := rate.At(r)
			if sent <= 0 {
				return math.NaN(), math.NaN()
			}
			d := o.ObserverRate.At(r) / sent
			lo, hi = lesser(lo, d), greater(hi, d)
		}
	}
	return lo, hi
}
