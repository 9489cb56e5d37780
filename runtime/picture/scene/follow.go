package scene

import (
	"math"
	"slices"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// An RayEnd is where a ray that bends ends up.
type RayEnd struct {
	// With a Body, the ray has hit it. With a Temperature, the disc. With Towards, the sky there. With none, the shadow.
	sim.Hit
	Body        *sim.Body
	Ref         sim.Ref
	Temperature float64
	Towards     Vec3
	Doppler     float64
}

// A RayPoint is a point of a ray.
type RayPoint struct {
	Event   Vec4
	Back    Vec3    // towards where the light comes from, for an observer who hovers there
	Doppler float64 // from that observer to the eye
}

// Follow integrates one ray back from the eye. If along is set, it is given each step.
func (l *Lens) Follow(ray Ray, along func(from, to RayPoint)) RayEnd {
	hole, disc, back := l.Hole, l.World.Disc, l.Light.At(ray).S.Unit()
	out, side := l.Axes.X, back.Across(l.Axes.X)
	light, at := spacetime.Light(l.Height, math.Atan2(side.Len(), -back.Dot(out)))
	side = side.Unit()
	fromFar := l.ObserverRate.At(ray) / l.SkyRate().At(ray)
	passage := func(at spacetime.Track, delay float64) RayPoint {
		sin, cos := math.Sincos(at.Phi)
		up, ahead, r := out.Scale(cos).Plus(sin, side), side.Scale(cos).Plus(-sin, out), 1+at.Height
		lapse := math.Sqrt(at.Height / r)
		return RayPoint{Vec4{T: l.Observer.Event.T - delay*hole.Radius, S: hole.Centre.Plus(r*hole.Radius, up)}, up.Scale(at.Out).Plus(light.Turning*lapse/r, ahead), fromFar * lapse}
	}
	crossing := math.Inf(1) // the next angle at which it meets the disc's plane
	if disc != nil {
		if crossing = math.Mod(math.Atan2(-disc.Axes.Z.Dot(out), disc.Axes.Z.Dot(side))+math.Pi, math.Pi); crossing < 1e-6 {
			crossing += math.Pi
		}
	}
	clear := slices.Grow(make([]float64, 0, 16), len(l.bodies))[:len(l.bodies)] // the delay before which each cannot be met
	near, delay := len(l.bodies) > 0 || along != nil, 0.0
	from := passage(at, 0)
	for range 20_000 {
		dt := 0.12 * (1 + at.Height)
		for i := range l.bodies {
			dt = min(dt, l.approach(&l.bodies[i], from.Event, delay, dt, &clear[i]))
		}
		next, end := light.Step(at, dt), RayEnd{Ref: sim.Nobody}
		if next.Phi > crossing {
			for range 3 { // Newton's method
				dt = max(dt-(next.Phi-crossing)*(1+next.Height)*(1+next.Height)*(1+next.Height)/(next.Height*light.Turning), 0)
				next = light.Step(at, dt)
			}
			if r := 1 + next.Height; r > disc.Inner && r < disc.Outer {
				to := passage(next, delay+dt).Event
				place := disc.Axes.In(to.S.Sub(hole.Centre))
				end.Temperature, end.At = disc.Temperature(r, math.Atan2(place.Y, place.X), to.T/hole.Radius), to
				end.Doppler = fromFar / gas.Emitted(r, -light.Turning*disc.Axes.Z.Dot(out.Cross(side)))
			}
			crossing += math.Pi
		}
		if at, delay = next, delay+dt; near {
			to := passage(at, delay)
			for i := range l.bodies {
				if clear[i] < delay {
					l.meet(&l.bodies[i], from, &to, &end)
				}
			}
			if along != nil {
				along(from, to)
			}
			from = to
		}
		if end.Doppler > 0 || (at.Height < lowest && at.Out < 0) {
			return end
		} else if phi, escapes := light.Escape(at); escapes && 1+at.Height > l.reach {
			return RayEnd{Ref: sim.Nobody, Towards: out.Scale(math.Cos(phi)).Plus(math.Sin(phi), side), Doppler: fromFar}
		}
	}
	return RayEnd{Ref: sim.Nobody}
}

// approach is how long a step may be for a body's sake. It moves on the delay before which that cannot be met.
func (l *Lens) approach(b *lensedBody, at Vec4, delay, wanted float64, clear *float64) float64 {
	if *clear > delay+wanted {
		return wanted
	}
	p, _ := b.Path.PieceAt(at.T)
	centre, _ := p.Motion(at.T)
	free := (centre.S.Sub(at.S).Len() - b.Drawn().Radius) / l.Hole.Radius / either(b.still, 1.0, 2)
	*clear = delay + free
	return max(free, wanted/6)
}

// meet ends a step at a body, if that is on it. So short a step is straight in the body's space too.
func (l *Lens) meet(b *lensedBody, from RayPoint, to *RayPoint, end *RayEnd) {
	offset := func(at Vec4) Vec3 {
		p, _ := b.Path.PieceAt(at.T)
		var s spacetime.State
		s.Event, s.U = p.Motion(at.T)
		return p.Offset(&s, at)
	}
	start, nearest := offset(from.Event), 1.0
	way := offset(to.Event).Sub(start)
	for i := range b.Drawn().Solids {
		s := &b.Drawn().Solids[i]
		o, d := s.UnitFromRest(start), s.UnitAlong(way)
		enter, exit, ok := s.Span(o, d)
		share := either(enter < 0, exit, enter)
		if t := from.Event.T + share*(to.Event.T-from.Event.T); ok && share >= 0 && share < nearest && b.Exists(t) {
			unit := o.Plus(share, d)
			nearest, *end = share, RayEnd{Hit: sim.Hit{Body: b.Path.At(t), Solid: s, Unit: unit, Inner: s.Inner(unit, d, enter < 0)}, Body: b.Body, Ref: b.ref}
		}
	}
	if nearest < 1 {
		*to = from.Towards(*to, nearest)
		end.At, end.Doppler = to.Event, to.Doppler/end.Hit.Body.U.Dot(spacetime.Null(to.Back.Scale(-1)))
	}
}

// Towards is the point a share of the way to another.
func (p RayPoint) Towards(to RayPoint, share float64) RayPoint {
	return RayPoint{p.Event.Plus(share, to.Event.Sub(p.Event)), p.Back.Plus(share, to.Back.Sub(p.Back)).Unit(), p.Doppler + share*(to.Doppler-p.Doppler)}
}

func (l *Lens) pick(ray Ray) Pick {
	end := l.Follow(ray, nil)
	p := Pick{end.Ref, l.Observer.Event.T - end.At.T, end.At, end.Doppler, l.World.Sky.Light}
	switch {
	case end.Body != nil:
		p.Light = end.Body.Material.Light
	case end.Towards.IsZero():
		p.Body, p.Light = l.fixed[0].ref, either(end.Temperature > 0, spectrum.NewBlackBody(end.Temperature), spectrum.Spectrum{}) // only the hole stands still
	}
	return p
}
