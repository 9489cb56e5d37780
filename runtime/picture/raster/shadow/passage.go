package shadow

import (
	"math"

	"slowlight/runtime/physics/shape"
)

// A slice of a caster can stop a ray only while the ray is between the slice's two cuts. A sun's rays are parallel, so
// that part of its beam is short, and is a beam again.

// A crossing is where the rays of a sun's beam cross an instant, as a share of their way back from the region to the
// sun. It is linear over the region: this is its value at the centre, and its change along each edge.
type crossing struct {
	centre float64
	edges  [4]float64
}

func (b *beam) crossingOf(cut *timeCut) crossing {
	perShare := 1 / b.centre.Sub(b.firstEnd).Dot(cut.frame)
	c := crossing{centre: b.centre.Sub(cut.event).Dot(cut.frame) * perShare}
	for i, edge := range b.edges {
		c.edges[i] = edge.Dot(cut.frame) * perShare
	}
	return c
}

// mostBeyond bounds how much farther back any ray has this crossing than another.
func (c *crossing) mostBeyond(other *crossing) float64 {
	most := c.centre - other.centre
	for i := range c.edges {
		most += math.Abs(c.edges[i] - other.edges[i])
	}
	return most
}

// A passage is the part of a beam that a slice can stop: each ray from a crossing on, for a share of its way. The
// zero crossing is the region itself.
type passage struct {
	from   crossing
	length float64
}

// passageThrough is all of the beam, unless that goes to a sun. It fails if the slice begins after the region.
func (b *beam) passageThrough(slice *casterSlice) (p passage, ok bool) {
	p.length = 1
	if b.toSun && slice.end.isInstant() {
		if end := b.crossingOf(&slice.end); end.centre > 0 {
			p.from = end
		}
	}
	if b.toSun && slice.start.isInstant() {
		start := b.crossingOf(&slice.start)
		p.length = start.mostBeyond(&p.from)
	}
	return p, p.length >= 0
}

// keepTo shortens a sun's beam to a passage, and leaves any other as it is.
func (u *unitBeam) keepTo(p *passage) {
	if !u.toSun {
		return
	}
	back := u.firstEnd.Sub(u.centre)
	u.centre = u.centre.Plus(p.from.centre, back)
	for i := range u.edges {
		u.edges[i] = u.edges[i].Plus(p.from.edges[i], back)
	}
	u.firstEnd = u.centre.Plus(p.length, back)
	u.lastEnd = u.firstEnd
}

// mayStop is false only if a slice of a primitive, with its first placement, stops none of the beam.
func (b *beam) mayStop(first *placement, primitive shape.Primitive, slice *casterSlice) bool {
	p, ok := b.passageThrough(slice)
	return ok && b.mayStopIn(&p, first, primitive, slice.sway)
}

// mayStopIn is mayStop for a slice whose passage is known.
func (b *beam) mayStopIn(p *passage, first *placement, primitive shape.Primitive, sway float64) bool {
	u := b.inUnitSpace(first, 2*sway)
	u.keepTo(p)
	return u.mayMeet(primitive)
}

// liesIn tells whether all of a sun's beam is inside a sliced caster as its slice begins. None of it then gets out.
func (b *beam) liesIn(c *caster) bool {
	slice := c.slice
	if !b.toSun || !slice.start.isInstant() || slice.hasCones() || c.solid.Mesh != nil {
		return false
	}
	start := b.crossingOf(&slice.start)
	var region crossing
	middle := b.centre.Plus(start.centre, b.firstEnd.Sub(b.centre))
	if region.mostBeyond(&start) >= 0 || !c.solid.Primitive.Contains(c.placement.at(middle)) {
		return false
	}

	u := b.inUnitSpace(&c.placement, 0)
	u.keepTo(&passage{from: start})
	for i := range regionCorners {
		if !c.solid.Primitive.Contains(cornerOf(u.centre, &u.edges, i)) {
			return false
		}
	}
	return true
}

// A reach holds a beam by the points within a radius of a line from one place to another.
type reach struct {
	from, line vec3
	radius     float64
}

func (u *unitBeam) reach() reach {
	r := reach{from: u.centre, line: u.firstEnd.Sub(u.centre)}
	r.radius = u.lastEnd.Sub(u.firstEnd).Len() + u.margin.Len()
	for _, edge := range u.edges {
		r.radius += edge.Len()
	}
	return r
}

func (r *reach) missesBall(centre vec3, radius float64) bool {
	apart := centre.Sub(r.from)
	share := min(max(apart.Dot(r.line)/r.line.Dot(r.line), 0), 1)
	return apart.Plus(-share, r.line).Len() > r.radius+radius
}
