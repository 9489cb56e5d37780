package pilot

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An obstacle is a solid body near the player, met in its own rest frame, and so at its contracted surface.
type obstacle struct {
	body  *sim.Body
	state spacetime.State
	eye   Vec3 // in the rest frame
}

func (p *Pilot) solidsNear(state spacetime.State, span float64) []obstacle {
	p.Activate(sim.Solid)
	p.solids = p.solids[:0]
	ahead := 2 * span * state.U.T
	p.nearby = p.nearby[:0]
	p.Near(sim.Solid, state.Event, state.U.Beta(), state.Event.T+ahead, p.Level.Player.Height+objects.PlayerRadius+ahead,
		func(r sim.Ref, _, _ float64) { p.nearby = append(p.nearby, r) })
	for _, r := range p.nearby {
		if b := p.Body(r); !p.carries(r) && !b.Is(sim.Portable) && !b.OpenAt(state.Event) {
			s := b.Path.Abreast(state.Event)
			piece, _ := b.Path.PieceAt(s.Event.T)
			p.solids = append(p.solids, obstacle{b, s, piece.Offset(&s, state.Event)})
		}
	}
	return p.solids
}

// carries tells whether a body is the player, rides on them, or was sent by something that does.
func (p *Pilot) carries(r sim.Ref) bool {
	if maker := p.Body(r).Maker; maker != sim.Nobody {
		r = maker
	}
	return p.RidesOn(r, objects.PlayerRef)
}

// hit is the first share of along at which a path from a point of the rest frame enters a solid.
func (o *obstacle) hit(s *shape.Solid, from, along Vec3) float64 {
	local := func(v Vec3) Vec3 { return o.body.FormFromRest(v, o.state.Tau) }
	if enter, _, ok := s.Span(s.UnitFromRest(local(from)), s.UnitAlong(local(along))); ok && enter >= 0 {
		return enter
	}
	return math.Inf(1)
}

// away points from a solid's nearest point to a point of the rest frame.
func (o *obstacle) away(s *shape.Solid, point Vec3) Vec3 {
	local := o.body.FormFromRest(point, o.state.Tau)
	return o.body.RestFromForm(local.Sub(s.Nearest(local)), o.state.Tau)
}

// floor is how far below the eye the nearest surface is, and that surface's four-velocity.
func floor(solids []obstacle) (drop float64, u Vec4) {
	drop = math.Inf(1)
	for _, o := range solids {
		for i := range o.body.Form.Solids {
			if d := o.hit(&o.body.Form.Solids[i], o.eye, Vec3{Y: -1}); d < drop {
				drop, u = d, o.body.SurfaceU(o.state.U, o.eye.Add(Vec3{Y: -d}))
			}
		}
	}
	return drop, u
}

// stop takes from a four-velocity whatever would bring the head, or a ball low below it, into a solid within the
// tick. A convex solid lies wholly behind the plane at its nearest point, so no speed can pass through one. A
// solid that the player is already inside lets them out.
func stop(u Vec4, solids []obstacle, low, span float64) Vec4 {
	for range 4 { // in a corner, each wall may push towards the other
		before := u
		for _, o := range solids {
			for i := range o.body.Form.Solids {
				u = o.stop(u, &o.body.Form.Solids[i], o.eye, span)
				if low > 0 {
					u = o.stop(u, &o.body.Form.Solids[i], o.eye.Add(Vec3{Y: -low}), span)
				}
			}
		}
		if u == before {
			break
		}
	}
	return u
}

// stop meets a mesh as two faces: the nearest, and the first that lies ahead.
func (o *obstacle) stop(u Vec4, s *shape.Solid, point Vec3, span float64) Vec4 {
	u = o.stopAt(u, s, point, span)
	if step := o.state.U.RestFromWorld(u).S.Scale(span); s.Mesh != nil {
		if share := o.hit(s, point, step); share*step.Len() < step.Len()+objects.PlayerRadius {
			return o.stopAt(u, s.Convex(o.body.FormFromRest(point.Plus(share, step), o.state.Tau)), point, span)
		}
	}
	return u
}

func (o *obstacle) stopAt(u Vec4, s *shape.Solid, point Vec3, span float64) Vec4 {
	away := o.away(s, point)
	if away.IsZero() {
		return u
	}
	surface := o.body.SurfaceU(o.state.U, point.Sub(away))
	celerity, normal := surface.RestFromWorld(u).S, away.Unit()
	excess := -celerity.Dot(normal) - max(away.Len()-objects.PlayerRadius, 0)/span
	if excess <= 1e-15 {
		return u
	}
	step := celerity.Scale(span)
	if o.hit(s, point, step) > 1 && o.away(s, point.Add(step)).Len() >= objects.PlayerRadius {
		return u // it passes a corner
	}
	return surface.WorldFromRest(spacetime.WithCelerity(celerity.Plus(excess, normal)))
}
