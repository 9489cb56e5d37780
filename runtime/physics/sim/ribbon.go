package sim

import (
	"math"
	"slices"
)

// Steady light is a family of rays, one for each value of a label. It is cut into ribbons, such that all the rays of
// one ribbon have like routes, and into the edges between those. A ribbon is examined when its first ray is due, and
// again whenever a body that may matter to it changes. So each edge is known before it reaches a sensor.

// What steady light costs, in the steps that Spend counts.
const (
	stepsPerCrossing = 2
	stepsPerLeg      = 10
	stepsPerPatch    = 8
)

// A steadyLight is a beam, or the light by which a sensor sees a body.
type steadyLight interface {
	// owner is the body that is blamed for the work. Its size is the scale of the labels.
	owner() Ref
	// stopsAt tells whether a body's surface matters to the rays.
	stopsAt(s *Sim, r Ref) bool
	trace(s *Sim, label float64, scope *rayScope) *route
	// whenDue calls do when the ray with a label is due.
	whenDue(s *Sim, label float64, do func(*Sim))
	// examine starts to cut a ribbon, which is due.
	examine(s *Sim, r *ribbon)
	// edge deals with two neighbouring rays whose routes differ. What it foresees holds until the ribbon is void.
	edge(c *scan, r *ribbon, before, after *route)
}

// A ribbon is the rays of a steady light between two labels.
type ribbon struct {
	light    steadyLight
	from, to float64
	met      []Ref   // the bodies whose surfaces its rays meet
	hulls    []hull  // bound the legs that are still to come
	until    float64 // the world time at which it is over, or is examined again
	void     bool
}

// A scan cuts up one ribbon.
type scan struct {
	s     *Sim
	light steadyLight
	scope rayScope
}

// startRibbons examines a light's rays from one label to another, in ribbons that grow for as long as it lasts.
func (s *Sim) startRibbons(light steadyLight, from, to float64) {
	var next func(s *Sim, start, span float64)
	next = func(s *Sim, start, span float64) {
		end := min(start+span, to)
		if end < to {
			light.whenDue(s, end, func(s *Sim) { next(s, end, spanGrowth*span) })
		}
		light.examine(s, &ribbon{light: light, from: start, to: end})
	}
	next(s, from, s.firstSpan(light.owner(), from))
}

// trace gives the route of a ray. A body that it meets is followed from then on, also beyond the end of its box.
func (c *scan) trace(label float64) *route {
	traced := c.light.trace(c.s, label, &c.scope)
	traced.followed = len(c.scope.followed)
	for i := range traced.stops {
		st := &traced.stops[i]
		if st.solid != nil && c.s.Body(st.body).box.To < forever && !slices.Contains(c.scope.followed, st.body) {
			c.scope.followed = append(c.scope.followed, st.body)
		}
	}
	return traced
}

// updated traces a ray again if more bodies have come to be followed since. It may meet one of those beyond the end of
// its box, and an edge that is only that difference would be found again at every label.
func (c *scan) updated(ray *route) *route {
	if ray.followed == len(c.scope.followed) {
		return ray
	}
	return c.trace(ray.label)
}

// cut parts the rays between two into ribbons and edges. It puts off those that are not yet due.
func (c *scan) cut(first, last *route) {
	if first.label >= last.label || !c.s.Spend(c.light.owner(), stepsPerPatch) {
		return
	}
	if first.due > c.s.Now {
		later := &ribbon{light: c.light, from: first.label, to: last.label}
		c.light.whenDue(c.s, first.label, func(s *Sim) { later.light.examine(s, later) })
		return
	}

	alike := first.isLike(last)
	switch {
	case !alike && c.areNeighbours(first.label, last.label):
		c.light.edge(c, c.keep(first, last, append(edgeHulls(first), edgeHulls(last)...)), first, last)
	case !alike:
		before, after := c.findEdge(first, last)
		if current := c.updated(first); !current.isLike(first) {
			c.cut(current, last)
			return
		}
		c.cut(first, before)
		c.cut(before, after)
		c.cut(after, last)
	default:
		c.cutAlike(first, last)
	}
}

// cutAlike is cut for two rays with like routes.
func (c *scan) cutAlike(first, last *route) {
	// Halving stops at a ribbon so narrow, where the rays jump with no edge, or rounding makes their routes flicker.
	const minTolerances = 4

	middle := c.trace((first.label + last.label) / 2)
	rays := sheet{first: first, middle: middle, last: last}
	size := c.s.Body(c.light.owner()).Form.Radius
	isNarrowest := last.label-first.label <= minTolerances*timeTolerance(last.label, size)

	between := middle
	switch {
	case !middle.isLike(first):
		if isNarrowest {
			c.keep(first, last, edgeHulls(middle))
			return
		}
	case isNarrowest:
		c.keep(first, last, rays.hulls())
		return
	case c.s.changesSmoothly(rays):
		hulls := rays.hulls()
		between = c.findIntrusion(rays, hulls)
		if between == nil {
			c.keep(first, last, hulls)
			return
		}
	}
	c.cut(first, between)
	c.cut(between, last)
}

// flickerSpan bounds the labels near one over which rounding decides whether a ray that grazes a surface meets it.
// Edges there may come and go several times, and count as the one change that they add up to.
func (s *Sim) flickerSpan(light steadyLight, label float64) float64 {
	return sameContactTolerances * timeTolerance(label, s.Body(light.owner()).Form.Radius)
}

// areNeighbours tells whether no more than rounding parts two labels.
func (c *scan) areNeighbours(a, b float64) bool {
	const rounding = 0x1p-52
	size := c.s.Body(c.light.owner()).Form.Radius
	return b-a <= rounding*max(math.Abs(a), math.Abs(b), size)
}

// findEdge gives two neighbouring rays between two whose routes differ, of which the earlier is like the first. For
// speed it starts with only the bodies that those two meet.
func (c *scan) findEdge(first, last *route) (before, after *route) {
	few := rayScope{followed: last.appendBodies(first.appendBodies(nil)), since: forever, flight: c.scope.flight}
	like, unlike := c.halve(first, last.label, func(label float64) *route { return c.light.trace(c.s, label, &few) })
	before, after = c.trace(like), c.trace(unlike)
	if before.isLike(first) && !after.isLike(first) {
		return before, after
	}

	// Some other body has a part in it.
	like, unlike = c.halve(first, last.label, c.trace)
	return c.trace(like), c.trace(unlike)
}

// halve narrows the labels from a ray's to that of one that is unlike it, down to two neighbours.
func (c *scan) halve(first *route, last float64, trace func(label float64) *route) (like, unlike float64) {
	like, unlike = first.label, last
	for !c.areNeighbours(like, unlike) {
		middle := (like + unlike) / 2
		if trace(middle).isLike(first) {
			like = middle
		} else {
			unlike = middle
		}
	}
	return like, unlike
}

// keep makes a ribbon of the rays between two, and has it examined again if something changes before it is over.
func (c *scan) keep(first, last *route, hulls []hull) *ribbon {
	s := c.s
	kept := &ribbon{light: c.light, from: first.label, to: last.label, until: last.due}
	kept.met = last.appendBodies(first.appendBodies(nil))
	kept.hulls = slices.DeleteFunc(hulls, func(h hull) bool { return h.box.To < s.Now })
	for i := range kept.hulls {
		kept.until = max(kept.until, kept.hulls[i].box.To)
	}
	if kept.until < s.Now {
		return kept
	}

	s.ribbons.add(s, kept)
	for _, ray := range []*route{first, last} {
		for i := range ray.stops {
			s.ribbons.depend(s, kept, ray.stops[i].body, ray.stops[i].at.T)
		}
	}
	if first.inFlight || last.inFlight {
		s.At(c.renewalOf(first), kept.renew)
	}
	return kept
}

// renewalOf is when a ribbon that starts with a ray must be followed further.
func (c *scan) renewalOf(first *route) float64 {
	const share = 0.9 // it is early, so that the end of a flight is never taken for an edge
	return max(c.s.Now, first.due+share*c.scope.flight)
}

// renew voids the ribbon, and examines its rays afresh once the present task is done.
func (r *ribbon) renew(s *Sim) {
	if r.void {
		return
	}
	r.void = true
	r.hulls = nil
	s.AtFor(s.Now, r.light.owner(), Nobody, func(s *Sim) { r.light.examine(s, r) })
}
