package sim

import (
	"slices"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/sweep"
)

// shutterInset is the share of a shutter's size by which something may reach into it, and merely touch it.
const shutterInset = 1e-6

// A front is the edge of a shutter that closes, which spreads from its centre at c. No part of it can know what another
// meets, so it closes on each body in its way, and on each version of one.
type front struct {
	shutter  Ref
	start    spacetime.State
	duration float64   // in the rest frame of the start: the shutter has closed by then
	box      sweep.Box // holds it until the shutter has closed
	examined map[versionID]bool
	closesOn func(where Vec4, on Ref)
}

// A versionID tells a version of a body from all others, even from one that was entered ahead of time and dropped.
type versionID struct {
	body Ref
	path *spacetime.Worldline // nil for version 0
}

func (s *Sim) versionID(r Ref, k int) versionID {
	if k == 0 {
		return versionID{body: r}
	}
	return versionID{body: r, path: s.Body(r).Path.Version(k)}
}

// StartClosing has a shutter start to close at a state of its centre. It calls closesOn where the shutter's edge first
// reaches each Obstacle. The Obstacle layer must be active.
func (s *Sim) StartClosing(shutter Ref, start spacetime.State, closesOn func(where Vec4, on Ref)) {
	f := &front{shutter: shutter, start: start, examined: map[versionID]bool{}, closesOn: closesOn}
	f.duration = s.Body(shutter).closingTime()
	span := 2 * f.duration * start.U.T
	f.box = sweep.Box{
		From: start.Event.T,
		To:   start.Event.T + span,
		At:   start.Event,
		Beta: start.U.Beta(),
		Half: spacetime.Diagonal(span),
	}

	s.searchLayer(Obstacle, &f.box, func(box *sweep.Box) { s.predictClosing(f, box.Ref) })
	s.fronts = append(s.fronts, f)
	s.At(f.box.To, func(s *Sim) {
		s.fronts = slices.DeleteFunc(s.fronts, func(other *front) bool { return other == f })
	})
}

// closingTime bounds how long light takes from the centre to all of the shape, in the rest frame in which it sets out.
func (b *Body) closingTime() float64 {
	const chasedRadii = 2 // lets the far edge run off at half of c

	if _, inertial := b.Path.AsInertial(); inertial {
		return b.Form.Radius
	}
	return chasedRadii * b.Form.Radius
}

// predictClosings tells the shutters that are closing of an Obstacle's new box.
func (s *Sim) predictClosings(box *sweep.Box) {
	for _, f := range s.fronts {
		if sweep.Overlap(&f.box, box) {
			s.predictClosing(f, box.Ref)
		}
	}
}

// predictClosing schedules a front's closing on each version of a body that it has not yet examined.
func (s *Sim) predictClosing(f *front, r Ref) {
	other := s.Body(r)
	if r == f.shutter || other.OpenAt(f.start.Event) {
		return
	}

	first, last := other.Versions(f.box.From, f.box.To)
	for k := first; k <= last; k++ {
		id := s.versionID(r, k)
		if f.examined[id] {
			continue
		}
		f.examined[id] = true

		where, found := s.closesOnVersion(f, new(other.Version(k)))
		if !found || where.T < s.Now-timeTolerance(s.Now, f.box.Half.X) { // the front passed before it was sent
			continue
		}
		s.AtFor(where.T, f.shutter, r, func(s *Sim) {
			_, isThere := s.Body(r).VersionAt(where)
			if isThere && s.versionID(r, s.Body(r).VersionIndexAt(where)) == id {
				f.closesOn(where, r)
			}
		})
	}
}

// closesOnVersion finds the first event at which a front would close on a version, wherever that holds.
func (s *Sim) closesOnVersion(f *front, other *Version) (where Vec4, found bool) {
	shutter := s.Body(f.shutter)
	course := shutter.Path.KnownAt(f.start.Event)
	soonest := f.duration
	for _, panel := range shutter.Form.Solids {
		panel.Half = panel.Half.Scale(1 - shutterInset)
		for i := range other.Form.Solids {
			c := closing{sim: s, front: f, shutter: shutter, course: course, panel: &panel, other: &other.Body}
			c.solid = &other.Form.Solids[i]
			if first, closes := c.firstOverlap(soonest); closes {
				soonest = first.delay
				where = f.start.Event.Add(f.start.U.WorldFromRest(Vec4{T: first.delay, S: first.innermost}))
				found = true
			}
		}
	}
	return where, found
}
