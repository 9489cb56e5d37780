package scene

import (
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A placing takes events into a solid's unit space, as the solid is at one state.
type placing struct {
	rows   [3]Vec4
	from   Vec4
	offset Vec3
}

func (o *Optics) place(b *sim.Body, state *spacetime.State, s *shape.Solid) placing {
	p := placing{from: state.Event, offset: s.UnitFromRest(Vec3{})}
	stretch, drift := o.boost(state.U)
	for i, axis := range [3]Vec3{s.Axes.X.Scale(1 / s.Half.X), s.Axes.Y.Scale(1 / s.Half.Y), s.Axes.Z.Scale(1 / s.Half.Z)} {
		axis = b.RestFromForm(axis, state.Tau)
		p.rows[i] = Vec4{T: -axis.Dot(drift), S: axis.Plus(axis.Dot(drift), stretch)}
	}
	return p
}

func (p *placing) along(v Vec4) Vec3 {
	return Vec3{X: p.rows[0].T*v.T + p.rows[0].S.Dot(v.S), Y: p.rows[1].T*v.T + p.rows[1].S.Dot(v.S), Z: p.rows[2].T*v.T + p.rows[2].S.Dot(v.S)}
}

func (p *placing) at(event Vec4) Vec3 { return p.along(event.Sub(p.from)).Add(p.offset) }

// A beam holds every shadow ray from a region to a lamp: they end within slack of the line between two events.
type beam struct {
	*region
	ends  [2]Vec4
	slack float64
	on    bool
	// Seen along the light, all of it lies within these widths of the centre, across the region's first two edges.
	sides  [2]Vec3
	widths [2]float64
}

func (s *Scene) beam(l *Lamp, r *region) beam {
	knots := l.heard(r)
	b := beam{region: r, on: slices.ContainsFunc(knots, func(k knot) bool { return k.on })}
	if wave := l.Glow.Wave; wave.T > 0 {
		b.ends[0] = r.centre.Plus(-(s.Horizon+r.radius)/wave.T, wave)
		b.ends[1] = b.ends[0]
		b.flank()
		return b
	}
	for i, k := range [2]*knot{&knots[0], &knots[len(knots)-1]} {
		at := r.centre.Add(Vec4{T: float64(2*i-1) * r.radius})
		now := k.Coast(at.T).Event
		b.ends[i] = k.Coast(at.T - spacetime.LightTime(now.S.Sub(at.S), Vec4{T: k.U.T, S: k.U.S.Scale(-1)})).Event
	}
	way := b.ends[1].Sub(b.ends[0])
	for i := range knots {
		if i > 0 {
			b.slack = greater(b.slack, knots[i].Event.S.Sub(b.ends[0].S.Plus((knots[i].Event.T-b.ends[0].T)/way.T, way.S)).Len())
		}
		if !math.IsInf(knots[i].span, 1) {
			b.slack = greater(b.slack, knots[i].span*knots[i].last.S.Sub(knots[i].U.S).Len())
		}
	}
	b.slack *= 2
	b.flank()
	return b
}

func (b *beam) flank() {
	way := b.ends[0].S.Sub(b.centre.S)
	for i := range b.sides {
		n := way.Cross(b.edges[i].S).Unit()
		b.sides[i], b.widths[i] = n, b.slack+math.Abs(n.Dot(b.ends[1].S.Sub(b.ends[0].S)))
		for k := range b.edges {
			b.widths[i] += math.Abs(n.Dot(b.edges[k].S))
		}
	}
}

// passes is a quick test that is true of most balls at rest that the beam misses.
func (b *beam) passes(centre Vec3, radius float64) bool {
	apart := centre.Sub(b.centre.S)
	return math.Abs(b.sides[0].Dot(apart)) > b.widths[0]+radius || math.Abs(b.sides[1].Dot(apart)) > b.widths[1]+radius
}

// meets is false only if no ray of the beam comes within a margin, in metres, of a placed primitive. It looks for a plane
// that parts them.
func (b *beam) meets(p *placing, primitive shape.Primitive, margin float64, sun bool) bool {
	centre, first, last := p.at(b.centre), p.at(b.ends[0]), p.at(b.ends[1])
	var edges [4]Vec3
	for i := range edges {
		edges[i] = p.along(b.edges[i])
	}
	var pad Vec3
	if margin += b.slack; margin > 0 {
		pad = spacetime.V(p.rows[0].S.Len(), p.rows[1].S.Len(), p.rows[2].S.Len()).Scale(margin)
	}
	parts := func(n Vec3) bool {
		spread := math.Abs(n.Dot(edges[0])) + math.Abs(n.Dot(edges[1])) + math.Abs(n.Dot(edges[2])) + math.Abs(n.Dot(edges[3]))
		at, x, y, wide := n.Dot(centre), n.Dot(first), n.Dot(last), n.Abs().Dot(pad)
		if sun { // its rays do not gather
			x, y = x-spread, y+spread
		}
		least, most := primitive.Extent(n)
		return lesser(at-spread, lesser(x, y)) > most+wide || greater(at+spread, greater(x, y)) < least-wide
	}
	way := first.Add(last).Scale(0.5).Sub(centre)
	return !(parts(way.Cross(centre).Cross(way)) || parts(Vec3{Y: 1}) || parts(Vec3{Z: 1}) || parts(Vec3{X: 1}) || parts(way.Cross(edges[0])) ||
		parts(Vec3{X: -way.Z, Z: way.X}) || parts(Vec3{Y: way.Z, Z: -way.Y}) || parts(Vec3{X: way.Y, Y: -way.X}))
}

// window is when a body can be in the way of light that reaches a region: just when it is seen from there.
func (r *region) window(b *sim.Body) TimeWindow {
	if b == r.asked {
		return r.answer
	}
	middle := b.Path.Seen(r.centre)
	pad := Vec4{T: r.radius + 2*middle.U.T*b.Form.Radius}
	from, to := b.Path.Seen(r.centre.Sub(pad)).Event.T, b.Path.Seen(r.centre.Add(pad)).Event.T
	r.asked, r.answer = b, TimeWindow{From: max(from, b.Born), Centre: middle.Event.T, To: min(to, b.Ends)}
	return r.answer
}

// A caster is a solid of a body that moves steadily, or with no solid, the whole of one that does not.
type caster struct {
	number int32 // in its store
	lamp   int
	ref    sim.Ref
	lasts  bool // the body is always there
	solid  *shape.Solid
	placing
	prism  prism // under a sun
	centre Vec3
	radius float64 // of a ball that holds it, for as long as it matters; or infinite
}

// meets is false only if a caster stops none of a beam. mayCover is false if it is sure to let some through. Roughly, it
// does not ask whether a steady body is there in time.
func (s *Scene) meets(c *caster, b *beam, sun, roughly bool) (meets, mayCover bool) {
	body := s.World.Body(c.ref)
	switch {
	case c.solid == nil:
		return b.meetsWhole(body, sun), false
	case sun:
		if meets, mayCover = c.prism.meets(b.region, c.from); !meets || c.lasts || roughly {
			return meets, mayCover
		}
	}
	if !c.lasts {
		if w := b.window(body); w.From >= w.To {
			return false, false
		}
	}
	meets = b.meets(&c.placing, c.solid.Primitive, 0, sun)
	return meets, meets
}

// meetsWhole is meets for a body that does not move steadily.
func (b *beam) meetsWhole(body *sim.Body, sun bool) bool {
	w := b.window(body)
	if w.From >= w.To {
		return false
	}
	// A ball that goes steadily from one end of the window to the other, and holds the body all the way.
	p, end := body.Path.PieceAt(w.From)
	first, u := p.Motion(w.From)
	way, sag := body.Path.At(w.To).Event.Sub(first), (w.To-w.From)/2
	if end >= w.To && w.To-w.From <= 2*p.Stride(w.From) {
		middle, _ := p.Motion((w.From + w.To) / 2)
		sag = 2 * middle.S.Sub(first.S.Plus(0.5, way.S)).Len()
	}
	ball, radius := placing{from: first}, sag+1.1*body.Reach(p, w.From, u, false)
	for i, beta := range way.Beta().Array() {
		ball.rows[i] = Vec4{T: -beta, S: spacetime.Axis(i)}.Scale(1 / radius)
	}
	return b.meets(&ball, shape.Sphere, 0, sun)
}

// covers tells whether the caster is sure to stop all of a beam from a lamp that keeps its place. It is convex, so the
// corners decide.
func (c *caster) covers(b *beam, sun bool) bool {
	if c.solid == nil || c.solid.Mesh != nil || !c.lasts || b.slack > 0 {
		return false
	}
	centre, lamp := c.at(b.centre), c.at(b.ends[0])
	if c.at(b.ends[1]).Sub(lamp).Len() > 1e-9 || c.solid.Primitive.Contains(lamp) {
		return false
	}
	edges := [4]Vec3{c.along(b.edges[0]), c.along(b.edges[1]), c.along(b.edges[2]), c.along(b.edges[3])}
	for i := range 16 {
		corner := centre.Plus(float64(i&1*2-1), edges[0]).Plus(float64(i&2-1), edges[1]).Plus(float64(i&4/2-1), edges[2]).Plus(float64(i&8/4-1), edges[3])
		way := lamp.Sub(either(sun, centre, corner))
		if enter, exit, ok := c.solid.Primitive.Span(corner, way); !ok || exit*way.Len() < 1e-6 || enter > 1 {
			return false
		}
	}
	return true
}

// lasts tells whether a body is always there.
func lasts(b *sim.Body) bool {
	return math.IsInf(b.Born, -1) && math.IsInf(b.Ends, 1) && !b.Is(sim.Shutter)
}

// startsIn tells whether the lamp is inside a solid, near the time of its placing.
func (b *beam) startsIn(p *placing, s *shape.Solid) bool {
	return s.Primitive.Contains(p.at(b.ends[0])) && s.Primitive.Contains(p.at(b.ends[1])) && math.Abs(b.ends[0].T-p.from.T) < 4*(s.Centre.Len()+s.Radius())
}
