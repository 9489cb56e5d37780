package scene

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// IsWorn tells whether a body is left out of the player's own view: it is in their hand, or within their head.
func (s *Scene) IsWorn(r sim.Ref) bool {
	b := s.World.Body(r)
	if s.Self != objects.PlayerRef || !b.Is(sim.Free) {
		return false
	}
	if s.held != sim.Nobody && s.World.RidesOn(r, s.held) {
		return true
	}
	p := s.World.Object(r).Base()
	return p.On == objects.PlayerID && !p.Carry && p.Position.Len() < objects.PlayerRadius && b.Form.Radius < objects.PlayerRadius
}

// markHeld draws what the player holds: a small thing in the corner of the view, and a long one where it is.
func (s *Scene) markHeld() {
	if s.held = s.World.Held(s.Observer.Event.T); s.held == sim.Nobody || s.Self != objects.PlayerRef {
		return
	}
	b, place, axes := s.World.Body(s.held), objects.Hand, spacetime.Unturned
	look := b.MaterialAt(b.StatusAt(s.Observer.Event.T))
	if look == nil {
		return
	}
	if b.Form.Radius < 1 {
		slope := math.Tan(min(s.Fov, 100) * math.Pi / 360)
		place, axes = s.Axes.Out(spacetime.V(0.75*slope, -0.68*slope, -1).Scale(0.5+2.6*b.Form.Radius)), s.Axes
	}
	eye := s.Observer
	m := s.newMark(sim.Nobody, s.inertial(spacetime.State{Event: eye.Event.Add(eye.U.WorldFromRest(Vec4{S: place})), U: eye.U}), *look)
	for _, solid := range b.Drawn().Solids {
		solid.Centre, solid.Axes = axes.Out(solid.Centre), axes.Nest(solid.Axes)
		m.form.Solids = append(m.form.Solids, solid)
	}
	m.form.Radius = b.Drawn().Radius
}
