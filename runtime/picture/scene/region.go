package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A region bounds the events that a part of an image shows: its centre, and up to one of each edge either way.
type region struct {
	centre    Vec4
	edges     [4]Vec4
	radius    float64 // of time and space together
	flat      bool    // it lies on a plane, and its first edges are those of the picture's height and width
	pixel     float64 // the least width of one, in metres
	cell      cell
	near, far float64   // depths
	asked     *sim.Body // for the last window: a body's solids come in a row
	answer    TimeWindow
}

// cell is the rays of a rectangle of the picture.
type cell struct {
	middle       Ray
	halfX, halfY float64
	leanX, leanY float64 // of Bow, which lies within sag of that plane
	sag          float64
}

func (o *Optics) cell(middle, half Point) cell {
	c := cell{middle: o.Ray(middle.X, middle.Y), halfX: half.X / o.Focal, halfY: half.Y / o.Focal}
	c.leanX, c.leanY, c.sag = c.middle.X/(1+c.middle.Excess), c.middle.Y/(1+c.middle.Excess), (c.halfX*c.halfX+c.halfY*c.halfY)/4
	c.middle.Excess += c.sag
	return c
}

// corner is one of eight rays, between which all of the cell's lie.
func (c *cell) corner(i int) Ray {
	x, y := float64(i&1*2-1)*c.halfX, float64(i&2-1)*c.halfY
	return Ray{c.middle.X + x, c.middle.Y + y, c.middle.Excess + x*c.leanX + y*c.leanY + float64((i^i>>1^i>>2)&1*2-1)*c.sag}
}

// rates bounds how fast the cell's rays advance along a vector of unit space.
func (c *cell) rates(p *Pose, along Vec3) (lo, hi float64) {
	f := RayScalar{p.X.Dot(along), p.Y.Dot(along), p.One.Dot(along), p.Excess.Dot(along)}
	spread := math.Abs(f.X+f.Excess*c.leanX)*c.halfX + math.Abs(f.Y+f.Excess*c.leanY)*c.halfY + math.Abs(f.Excess)*c.sag
	return f.At(c.middle) - spread, f.At(c.middle) + spread
}

// depths bounds where the cell's rays meet an image.
func (c *cell) depths(im *Image) (near, far float64) {
	s, sway := im.Solid, 0.0
	if im.TimeSlice != nil {
		sway = 2 * im.TimeSlice.Sway
	}
	eye, radius := im.Eye.Mul(s.Half), s.Radius()+sway
	far = (eye.Len() + radius) * 2 * greater(im.Rate.Excess, im.first.u.T)
	if lo, hi := c.rates(&im.Pose, eye.Unit().Mul(s.Half).Scale(-1)); hi > 0 {
		if near = greater((eye.Len()-radius)/hi, 0); lo > 0 {
			far = lesser(far, (eye.Len()+radius)/lo)
		}
	}
	front, back := 0.0, math.Inf(1) // the deepest that a ray enters the solid's box, and the soonest that one leaves
	for axis, half := range s.Half.Array() {
		reach, place := 1+sway/half, im.Eye.Array()[axis]
		if s.Primitive == shape.Plate && axis == 2 {
			reach--
		}
		lo, hi := c.rates(&im.Pose, spacetime.Axis(axis))
		for range 2 {
			if lo > 0 {
				far = lesser(far, (reach-place)/lo)
			}
			if gap := -reach - place; hi > 0 {
				if back = lesser(back, (reach-place)/hi); gap > 0 {
					near, front = greater(near, gap/hi), greater(front, gap/greater(lo, 1e-300))
				}
			}
			place, lo, hi = -place, -hi, -lo
		}
	}
	if s.Primitive == shape.Box && im.TimeSlice == nil && front > 0 {
		far = lesser(far, front)
	} else if s.Primitive == shape.Box && im.TimeSlice == nil && s.Primitive.Contains(im.Eye) {
		near = back
	} else if s.Primitive.IsCurved() && im.TimeSlice == nil {
		near, far = c.skin(im, near, far)
	}
	return lesser(near, far), far
}

// skin narrows the depths of a convex solid: it lies behind its tangent plane, and holds what lies between its points.
func (c *cell) skin(im *Image, near, far float64) (float64, float64) {
	primitive, along := im.Solid.Primitive, im.Along(c.middle)
	enter, _, ok := primitive.Span(im.Eye, along)
	if !ok || enter <= 0 {
		return near, far
	}
	normal := primitive.Normal(im.Eye.Plus(enter, along))
	if _, hi := c.rates(&im.Pose, normal.Scale(-1)); hi > 0 {
		_, most := primitive.Extent(normal)
		near = greater(near, (normal.Dot(im.Eye)-most)/hi)
	}
	deepest := 0.0
	for i := range either(im.Excess.IsZero(), 4, 8) {
		if enter, _, ok = primitive.Span(im.Eye, im.Along(c.corner(i))); !ok || enter <= 0 {
			return near, far
		}
		deepest = greater(deepest, enter)
	}
	return near, lesser(far, deepest)
}

// averted tells whether all that a region shows of a curved solid faces away from light that goes one way in unit space.
func (r *region) averted(im *Image, way Vec3) bool {
	primitive, rise := im.Solid.Primitive, 0.0
	if !primitive.IsCurved() || im.TimeSlice != nil || primitive.Contains(im.Eye) {
		return false
	} else if primitive != shape.Sphere {
		if (im.Eye.Y < -1 && way.Y > 0) || (primitive == shape.Cylinder && im.Eye.Y > 1 && way.Y < 0) { // a lit end is in sight
			return false
		}
		rise = either(primitive == shape.Cone, way.Y/4, 0)
		way.Y = -rise
	}
	lo, _ := r.cell.rates(&im.Pose, way)
	return way.Dot(im.Eye)+rise+lesser(lo*r.near, lo*r.far) >= 0
}

func (o *Optics) region(im *Image, middle, half Point) (r region) {
	c := o.cell(middle, half)
	near, far := c.depths(im)
	r.cell, r.near, r.far = c, near, far
	along, right, up := o.Path.At(c.middle), o.Path.X.Plus(c.leanX, o.Path.Excess).Scale(c.halfX), o.Path.Y.Plus(c.leanY, o.Path.Excess).Scale(c.halfY)
	r.pixel = (near + far/20) * im.Along(c.middle).Mul(im.Solid.Half).Len() / o.Focal
	if axis, gap, ok := c.face(im); ok { // what lies on one plane lies between its corners
		var corners [4]Vec4
		for i := range corners {
			x, y := float64(i&1*2-1), float64(i&2-1)
			ray := Ray{c.middle.X + x*c.halfX, c.middle.Y + y*c.halfY, c.middle.Excess + x*c.halfX*c.leanX + y*c.halfY*c.leanY}
			corners[i] = along.Plus(x, right).Plus(y, up).Scale(gap / im.Along(ray).Dot(axis))
		}
		mix := func(a, b, c float64) Vec4 {
			return corners[0].Scale(a).Plus(b, corners[1]).Plus(c, corners[2]).Add(corners[3]).Scale(0.25)
		}
		r.flat = true
		bow := o.Path.Excess.Plus(-im.Excess.Dot(axis)/im.Along(c.middle).Dot(axis), along)
		r.centre, r.edges = o.Observer.Event.Add(mix(1, 1, 1)), [4]Vec4{mix(-1, -1, 1), mix(-1, 1, -1), mix(1, -1, -1), bow.Scale(2 * far * c.sag)}
	} else {
		r.centre, r.edges = o.Observer.Event.Plus((near+far)/2, along), [4]Vec4{along.Scale((far - near) / 2), right.Scale(far), up.Scale(far), o.Path.Excess.Scale(far * c.sag)}
	}
	r.measure()
	return r
}

func (r *region) measure() {
	for _, e := range r.edges {
		r.radius += math.Abs(e.T) + e.S.Len()
	}
}

// face finds the plane of a plate, or of the one side of a box, on which all the cell's rays land, none too flatly. It is a gap
// away along an axis of unit space.
func (c *cell) face(im *Image) (axis Vec3, gap float64, ok bool) {
	if im.TimeSlice != nil || (im.Solid.Primitive != shape.Plate && im.Solid.Primitive != shape.Box) {
		return axis, 0, false
	}
	soonest, rivals := 0.0, 0.0 // depths at which rays cross this plane, and the others that face the eye
	for i, place := range im.Eye.Array() {
		towards, apart := spacetime.Axis(i).Scale(-math.Copysign(1, place)), math.Abs(place)-either(im.Solid.Primitive == shape.Box, 1.0, 0)
		if apart <= 0 || (im.Solid.Primitive == shape.Plate && i < 2) {
			continue
		}
		lo, hi := c.rates(&im.Pose, towards)
		if lo <= hi/3 {
			return axis, 0, false
		}
		if apart/hi > soonest {
			rivals = greater(rivals, either(ok, 3*soonest, 0))
			axis, gap, soonest, ok = towards, apart, apart/hi, true
		} else {
			rivals = greater(rivals, apart/lo)
		}
	}
	return axis, gap, ok && rivals <= soonest
}

// hull is a region that holds all of a steady image but its very skin, whatever the picture shows of it.
func (o *Optics) hull(im *Image, c *chart) (r region) {
	half, eye := im.Solid.Half.Scale(1-1e-4), im.Eye.Mul(im.Solid.Half)
	r.centre = o.Observer.Event.Plus(-eye.X, c.axes[0]).Plus(-eye.Y, c.axes[1]).Plus(-eye.Z, c.axes[2]).Plus(-eye.Len(), c.axes[3])
	r.edges = [4]Vec4{c.axes[0].Scale(half.X), c.axes[1].Scale(half.Y), c.axes[2].Scale(either(im.Solid.Primitive == shape.Plate, 0, half.Z)), c.axes[3].Scale(im.Solid.Radius())}
	r.measure()
	return r
}
