package sim

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// Pinch finds the first event at which a shutter that starts to close at the state at, and spreads from its centre
// at c, closes on a Solid body. The Solid layer must be active.
func (s *Sim) Pinch(shutter Ref, at spacetime.State) (where Vec4, on Ref) {
	door := s.Body(shutter)
	radius := door.Form.Radius
	on = Nobody
	soonest := radius
	s.Near(Solid, at.Event, at.U.Beta(), at.Event.T+2*radius*at.U.T, 2*radius*at.U.T, func(r Ref, _, _ float64) {
		other := s.Body(r)
		if r == shutter || other.OpenAt(at.Event) {
			return
		}
		for i := range door.Form.Solids {
			leaf := door.Form.Solids[i]
			leaf.Half = leaf.Half.Scale(1 - 1e-6) // what merely touches the door is not in its way
			for k := range other.Form.Solids {
				f := front{at, door, &leaf, other, &other.Form.Solids[k]}
				if delay, point, ok := f.meets(soonest); ok {
					soonest, on = delay, r
					where = at.Event.Add(at.U.WorldFromRest(Vec4{T: delay, S: point}))
				}
			}
		}
	})
	return where, on
}

// front is the closing edge of one solid of a shutter, and one solid that may be in its way.
type front struct {
	start spacetime.State
	door  *Body
	leaf  *shape.Solid
	other *Body
	solid *shape.Solid
}

// overlap is the point of both solids that is nearest to the shutter's centre, a delay after the start, by
// Dykstra's alternating projections.
func (f *front) overlap(delay float64) (Vec3, bool) {
	viewer := f.start.Coast(f.start.Event.T + delay*f.start.U.T)
	snap := f.other.snap(f.solid, f.other.Path.Slice(viewer.Event, viewer.U), viewer, viewer.U)
	var x, from, leafDebt, otherDebt Vec3
	for i := range 120 {
		y := f.door.RestFromForm(f.leaf.Nearest(f.door.FormFromRest(x.Add(leafDebt), viewer.Tau)), viewer.Tau)
		next := snap.nearest(y.Add(otherDebt), &from)
		leafDebt, otherDebt = x.Add(leafDebt).Sub(y), y.Add(otherDebt).Sub(next)
		if x = next; x.Sub(y).Len() <= 1e-10*f.door.Form.Radius {
			return x, true
		}
		if i >= 60 { // near enough: now only make sure that they overlap
			leafDebt, otherDebt = Vec3{}, Vec3{}
		}
	}
	return x, false
}

// meets finds the least delay, up to limit, at which the edge reaches a point of both solids.
func (f *front) meets(limit float64) (delay float64, point Vec3, ok bool) {
	reached := func(delay float64) (Vec3, bool) {
		p, ok := f.overlap(delay)
		return p, ok && p.Len() <= delay+1e-10*f.door.Form.Radius
	}
	const steps = 16
	for i := 0; i <= steps && !ok; i++ {
		delay = limit * float64(i) / steps
		point, ok = reached(delay)
	}
	if !ok || delay == 0 {
		return delay, point, ok
	}
	for early := delay - limit/steps; delay-early > 1e-11*limit; {
		middle := (early + delay) / 2
		if p, ok := reached(middle); ok {
			delay, point = middle, p
		} else {
			early = middle
		}
	}
	// Something that only runs into a part that has already closed was not shut on.
	return delay, point, point.Len() >= delay-1e-6*f.door.Form.Radius
}
