package trace

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/scene"
)

// A target is a body, with a box of the world's space outside which no ray from the eye can meet it.
type target struct {
	body        *sim.Body
	lo, hi      vec3
	first, last int    // pieces of its worldline
	balls       []ball // closer bounds, for one that is not steady

	// A body that is rigid, steady and unchanging needs only one boost for each ray.
	plain bool
	state spacetime.State
	eye   vec3 // in its rest frame
}

func (t *tracer) targets() (all []target) {
	t.Bodies(func(_ sim.Ref, b *sim.Body) {
		x := target{body: b}
		state, steady := b.Path.Steady()
		x.state, x.eye = state, state.Locate(t.Observer.Event).S
		x.plain = steady && b.Spin.IsZero() && len(b.Changes) == 0 && math.IsInf(b.Born, -1) && math.IsInf(b.Ends, 1) &&
			t.Off&scene.Contraction == 0 && b.MaterialAt(b.InitialStatus) != nil
		if steady && state.U.S.IsZero() && b.Spin.IsZero() {
			reach := b.Drawn().Reach().Scale(1 + 1e-9).Add(spacetime.V(1e-9, 1e-9, 1e-9).Scale(b.Drawn().Radius))
			x.lo, x.hi = state.Event.S.Sub(reach), state.Event.S.Add(reach)
		} else {
			t.bound(&x, steady)
		}
		all = append(all, x)
	})
	return all
}

// bound finds where a ball that holds the body goes while the picture shows any part of it.
func (t *tracer) bound(x *target, steady bool) {
	path, radius := x.body.Path, x.body.Drawn().Radius
	reach := radius * (1 + 1e-9)
	const samples = 64
	var from, to float64
	for range 3 { // the ball's size depends on γ in the span that it gives
		from, to = t.Crossing(path, reach)
		for i := 0; i <= samples && !steady; i++ {
			now := from + (to-from)*float64(i)/samples
			piece, end := path.PieceAt(now)
			if _, u := piece.Motion(now); math.IsInf(piece.From, -1) && math.IsInf(end, 1) { // no joints
				reach = max(reach, 1.1*x.body.Reach(piece, now, u, x.body.BendsTooSharply(piece)))
			} else {
				reach = max(reach, radius*(1+4*u.T))
			}
		}
	}
	x.first, x.last = path.Around(from, to, radius)
	ends := [2]vec3{path.At(from).Event.S, path.At(to).Event.S}
	pad := spacetime.V(reach, reach, reach)
	if x.lo, x.hi = ends[0].Min(ends[1]).Sub(pad), ends[0].Max(ends[1]).Add(pad); steady {
		return
	}
	x.lo, x.hi, x.balls = ends[0], ends[0], []ball{}
	half := (to - from) / (2 * samples)
	for i := range samples {
		now := from + half*float64(2*i+1)
		piece, _ := path.PieceAt(now)
		centre, u := piece.Motion(now)
		size := reach
		if first, last := path.Around(now-half, now+half, radius); first == last {
			size = 1.1 * x.body.Reach(piece, now, u, x.body.BendsTooSharply(piece))
		}
		size += half
		apart := centre.Sub(t.Observer.Event)
		off := math.Abs(apart.T + apart.S.Len())
		if !t.Delayed() {
			off = math.Abs(apart.Dot(t.Instant)) / t.Instant.T
		}
		if pad := spacetime.V(size, size, size); off <= size+half {
			if len(x.balls) == 0 {
				x.lo, x.hi = centre.S, centre.S
			}
			x.lo, x.hi, x.balls = x.lo.Min(centre.S.Sub(pad)), x.hi.Max(centre.S.Add(pad)), append(x.balls, ball{apart, size, 1.01 * half})
		}
	}
}

// A ball holds a body for a short span of world time. Its centre is measured from the eye's event.
type ball struct {
	centre           vec4
	radius, halfSpan float64
}

// within is the part of a sight that is in any of the balls while that lasts.
func within(balls []ball, sight *sim.SightLine) (enter, exit float64) {
	enter = math.Inf(1)
	for _, b := range balls {
		part := sim.SightLine{Far: sight.Far}
		part.Keep(b.halfSpan-b.centre.T, sight.Along.T)
		part.Keep(b.halfSpan+b.centre.T, -sight.Along.T)
		along := sight.Along.S
		nearest := min(max(b.centre.S.Dot(along)/along.Dot(along), part.Near), part.Far)
		if part.Near <= part.Far && b.centre.S.Plus(-nearest, along).Len() <= b.radius {
			reach := 2 * b.radius / along.Len()
			enter, exit = min(enter, max(part.Near, nearest-reach)), max(exit, min(part.Far, nearest+reach))
		}
	}
	return enter, exit
}

type hit struct {
	sim.Hit
	body     *sim.Body
	material *surface.Material
}

// meet shortens the sight to the target, if that is nearer than its far end. The sight meets the target's box
// between enter and exit.
func (t *tracer) meet(x *target, sight *sim.SightLine, enter, exit float64, best *hit) {
	b := x.body
	if x.plain {
		along := x.state.U.RestFromWorld(sight.Along).S
		for i := range b.Drawn().Solids {
			s := &b.Drawn().Solids[i]
			o, d := s.UnitFromRest(x.eye), s.UnitAlong(along)
			depth, far, ok := s.Span(o, d)
			inner := depth <= 0
			if inner {
				depth = far
			}
			if ok && depth > 0 && depth < sight.Far {
				sight.Far = depth
				*best = hit{sim.Hit{At: sight.At(depth), Along: depth, Body: x.state, Solid: s, Unit: o.Plus(depth, d), Inner: s.Inner(o.Plus(depth, d), d, inner)}, b, t.MaterialAt(b, b.InitialStatus)}
			}
		}
		return
	}
	if x.balls != nil {
		if enter, exit = within(x.balls, sight); enter > exit {
			return
		}
	}
	// A change of level spreads at c, and so holds on a line of sight up to some depth.
	newest := b.ChangesBefore(t.Observer.Event)
	spreads := t.Delayed() && (b.StatusMaterials != nil || b.Is(sim.Shutter))
	for n := newest; n >= 0; n-- {
		part, level := *sight, b.StatusAfter(n)
		if !spreads {
			level, n = b.StatusAt(t.Drawn(b.Path).Event.T), 0
		}
		for _, side := range [2]int{n - 1, n} {
			if spreads && side >= 0 && side < newest {
				apart, sign := t.Observer.Event.Sub(b.Changes[side].At), float64(2*(n-side)-1)
				part.Keep(sign*apart.Dot(apart), sign*2*apart.Dot(sight.Along))
			}
		}
		if part.Near > exit {
			return
		}
		part.Near, part.Far = max(part.Near, enter), min(part.Far, exit)
		if m := t.MaterialAt(b, level); m != nil && part.Near <= part.Far {
			if h, ok := b.See(part, x.first, x.last); ok {
				sight.Far, *best = h.Along, hit{h, b, m}
			}
		}
	}
}
