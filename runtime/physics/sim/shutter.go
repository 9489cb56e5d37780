package sim

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// These are shares of the shutter's size.
const (
	shutterInset    = 1e-6  // what reaches no further into a shutter merely touches it
	samePointWithin = 1e-10 // alternating projections that come this close have met
)

// ClosesOn finds the first event at which a shutter closes on an Obstacle, and that body; or Nobody. The shutter starts
// to close at a state of its centre, and spreads from there at c. The Obstacle layer must be active.
func (s *Sim) ClosesOn(shutterRef Ref, start spacetime.State) (where Vec4, on Ref) {
	shutter := s.Body(shutterRef)
	soonest := shutter.Form.Radius // a delay in its proper time: it has closed by then
	span := 2 * shutter.Form.Radius * start.U.T

	on = Nobody
	s.Near(Obstacle, start.Event, start.U.Beta(), start.Event.T+span, span, func(r Ref, _, _ float64) {
		other := s.Body(r)
		if r == shutterRef || other.OpenAt(start.Event) {
			return
		}
		first, last := other.Versions(start.Event.T, start.Event.T+span)
		for k := first; k <= last; k++ {
			version := other.Version(k)
			if delay, event, ok := shutter.closesOnVersion(start, &version, soonest); ok {
				soonest = delay
				on = r
				where = event
			}
		}
	})
	return where, on
}

// closesOnVersion is ClosesOn for one version of one body, up to a limit on the delay in the shutter's proper time.
func (b *Body) closesOnVersion(start spacetime.State, other *Version, limit float64) (float64, Vec4, bool) {
	var where Vec4
	found := false
	for _, panel := range b.Form.Solids {
		panel.Half = panel.Half.Scale(1 - shutterInset)
		for i := range other.Form.Solids {
			c := closing{start: start, shutter: b, panel: &panel, other: &other.Body, solid: &other.Form.Solids[i]}
			delay, point, overlaps := c.firstOverlap(limit)
			event := start.Event.Add(start.U.WorldFromRest(Vec4{T: delay, S: point}))
			if overlaps && other.Holds(event) {
				limit = delay
				where = event
				found = true
			}
		}
	}
	return limit, where, found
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
