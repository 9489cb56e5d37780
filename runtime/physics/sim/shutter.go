package sim

import (
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// These are shares of the shutter's size.
const (
	shutterInset    = 1e-6  // what reaches no further into a shutter merely touches it
	samePointWithin = 1e-10 // alternating projections that come this close have met
)

// A front is the edge of a shutter that closes, which spreads from its centre at c. No part of it can know what another
// meets, so it closes on each body in its way, and on each version of one.
type front struct {
	shutter  Ref
	start    spacetime.State
	box      sweptBox // holds it until the shutter has closed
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
	span := 2 * s.Body(shutter).Form.Radius * start.U.T
	f := &front{shutter: shutter, start: start, examined: map[versionID]bool{}, closesOn: closesOn}
	f.box = sweptBox{
		from: start.Event.T,
		to:   start.Event.T + span,
		at:   start.Event,
		beta: start.U.Beta(),
		half: spacetime.Diagonal(span),
	}

	s.searchLayer(Obstacle, &f.box, func(box *sweptBox) { s.predictClosing(f, box.ref) })
	s.fronts = append(s.fronts, f)
	s.At(f.box.to, func(s *Sim) {
		s.fronts = slices.DeleteFunc(s.fronts, func(other *front) bool { return other == f })
	})
}

// predictClosings tells the shutters that are closing of an Obstacle's new box.
func (s *Sim) predictClosings(box *sweptBox) {
	for _, f := range s.fronts {
		if overlap(&f.box, box) {
			s.predictClosing(f, box.ref)
		}
	}
}

// predictClosing schedules a front's closing on each version of a body that it has not yet examined.
func (s *Sim) predictClosing(f *front, r Ref) {
	other := s.Body(r)
	if r == f.shutter || other.OpenAt(f.start.Event) {
		return
	}

	first, last := other.Versions(f.box.from, f.box.to)
	for k := first; k <= last; k++ {
		id := s.versionID(r, k)
		if f.examined[id] {
			continue
		}
		f.examined[id] = true

		where, found := s.Body(f.shutter).closesOnVersion(f.start, new(other.Version(k)))
		if !found || where.T < s.Now-timeTolerance(s.Now, f.box.half.X) { // the front passed before it was sent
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

// closesOnVersion finds the first event at which the shutter would close on a version, wherever that holds.
func (b *Body) closesOnVersion(start spacetime.State, other *Version) (where Vec4, found bool) {
	soonest := b.Form.Radius // a delay in its proper time: it has closed by then
	for _, panel := range b.Form.Solids {
		panel.Half = panel.Half.Scale(1 - shutterInset)
		for i := range other.Form.Solids {
			c := closing{start: start, shutter: b, panel: &panel, other: &other.Body, solid: &other.Form.Solids[i]}
			if delay, point, overlaps := c.firstOverlap(soonest); overlaps {
				soonest = delay
				where = start.Event.Add(start.U.WorldFromRest(Vec4{T: delay, S: point}))
				found = true
			}
		}
	}
	return where, found
}

// A closing is one solid of a shutter that closes, and one solid of another body that may be in its way. Its delays
// and points are in the shutter's rest frame, from the start.
type closing struct {
	start   spacetime.State
	shutter *Body
	panel   *shape.Solid
	other   *Body
	solid   *shape.Solid
}

// firstOverlap finds the least delay, up to limit, at which the closing front reaches a point of both solids.
func (c *closing) firstOverlap(limit float64) (delay float64, point Vec3, ok bool) {
	const (
		steps     = 16    // an overlap that comes and goes within one of them may be missed
		precision = 1e-11 // of the delay, over the limit
	)

	for i := 0; i <= steps && !ok; i++ {
		delay = limit * float64(i) / steps
		point, ok = c.closedOnAt(delay)
	}
	if !ok || delay == 0 {
		return delay, point, ok
	}

	early := delay - limit/steps
	for delay-early > precision*limit {
		middle := (early + delay) / 2
		if middlePoint, closed := c.closedOnAt(middle); closed {
			delay, point = middle, middlePoint
		} else {
			early = middle
		}
	}

	// Something that only runs into a part that has already closed was not shut on.
	onFront := point.Len() >= delay-shutterInset*c.shutter.Form.Radius
	return delay, point, onFront
}

// closedOnAt gives a point of both solids that the front has reached after a delay, if there is one.
func (c *closing) closedOnAt(delay float64) (Vec3, bool) {
	point, ok := c.innermostOverlap(delay)
	return point, ok && point.Len() <= delay+samePointWithin*c.shutter.Form.Radius
}

// innermostOverlap is the point of both solids that is nearest to the shutter's centre after a delay, if they overlap.
// It is found by Dykstra's alternating projections (Boyle and Dykstra, 1986).
func (c *closing) innermostOverlap(delay float64) (Vec3, bool) {
	const (
		// After so many rounds the point is near enough. Without their corrections, the rest only make sure that the
		// solids overlap, which they do sooner.
		dykstraRounds = 60
		maxRounds     = 120
	)

	viewer := c.start.Coast(c.start.Event.T + delay*c.start.U.T)
	otherState := c.other.Path.Simultaneous(viewer.Event, viewer.U)
	other := c.other.snapshot(c.solid, otherState, viewer, viewer.U)

	var onOther, guess, panelCorrection, otherCorrection Vec3
	for round := range maxRounds {
		towardsPanel := onOther.Add(panelCorrection)
		onPanelForm := c.panel.Nearest(c.shutter.FormFromRest(towardsPanel, &viewer))
		onPanel := c.shutter.RestFromForm(onPanelForm, &viewer)
		panelCorrection = towardsPanel.Sub(onPanel)

		towardsOther := onPanel.Add(otherCorrection)
		onOther = other.nearest(towardsOther, &guess)
		otherCorrection = towardsOther.Sub(onOther)

		if onOther.Sub(onPanel).Len() <= samePointWithin*c.shutter.Form.Radius {
			return onOther, true
		}
		if round >= dykstraRounds {
			panelCorrection, otherCorrection = Vec3{}, Vec3{}
		}
	}
	return onOther, false
}
