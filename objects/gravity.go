package objects

import (
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/spacetime"
)

// LowestEye is the least height over a horizon, in radii, at which anything may be placed, or look.
const LowestEye = 1e-3

// MaxFalls is how often in a run something that falls freely may go round.
const MaxFalls = 10_000

// feelsGravity is false of what has no place of its own to hover at.
func feelsGravity(o Object) bool {
	return o.Kind() != wireKind && o.Kind() != blackHoleKind && o.Kind() != nebulaKind
}

// checkGravity refuses all that is worked out only for flat spacetime.
func (c *checker) checkGravity(o Object) {
	p, hole := o.Base(), c.hole
	if hole == nil {
		if p.Fall {
			c.at("fall", "there is nothing to fall towards: add a black_hole")
		}
		return
	}
	refuse := func(present bool, key, what, cure string) {
		if present {
			c.at(key, "%s cannot be worked out near the black hole %q: %s", what, hole.ID, cure)
		}
	}
	const leave, move = "leave it out", "let it hover, or give it a velocity, an orbit or fall"
	refuse(p.Legs != nil, "legs", "a journey in legs", move)
	refuse(p.On != "", "on", "riding", move)
	refuse(!p.Spin.IsZero(), "spin", "a spinning shape", leave)
	refuse(p.Mass > 0, "mass", "a collision", leave)
	refuse(p.Carry, "carry", "carrying", leave)
	if orbit := p.Orbit; orbit != nil {
		refuse(orbit.Turn, "orbit", "turn", leave)
		refuse(orbit.Center.Sub(hole.Position).Across(orbit.Axis.Unit()).Len() > 1e-9*p.Position.Sub(orbit.Center).Len(), "orbit",
			"a circle whose axis misses the hole", "set its center to "+Length.Vector(hole.Position))
	}
	switch o := o.(type) {
	case *Door, *Orb, *Sun:
		refuse(true, "kind", "the kind "+o.Kind().Name, "take one of the two out")
	case *Player:
		refuse(o.Walk, "walk", "walking", "leave it out, and fly")
	case *Lamp:
		refuse(o.Reach > 0, "reach", "a lamp's light on other things", leave)
	case *Emitter:
		refuse(o.Beam > 0, "beam", "a steady beam", "send pulses, with every")
	case *Sender:
		refuse(o.Target != "", "target", "an aim", "give a direction")
	case *Wire:
		refuse(o.Speed < 1, "speed", "a signal that is slower than light", leave)
	case *Nebula:
		refuse(!p.Velocity.IsZero(), "velocity", "a moving nebula", leave)
	case *BlackHole:
		refuse(c.level.Ambient, "kind", "ambient light", "set the level's ambient to false")
	}
	if apart := p.Position.Sub(hole.Position).Len(); feelsGravity(o) && apart < (1+LowestEye*0.999)*hole.Radius {
		c.at("position", "it is %.6g m from the centre of the black hole %q, whose horizon is at %s m: move it at least %g radii out", apart, hole.ID, Tidy(hole.Radius), 1+LowestEye)
	}
}

// gravitate is an object's worldline near a hole.
func (st *Stage) gravitate(o Object, hole *spacetime.Hole) *spacetime.Worldline {
	p := o.Base()
	start := spacetime.State{Event: spacetime.Vec4{S: p.Position}, U: spacetime.Moving(p.Velocity)}
	if longest := MaxFalls * 2 * math.Pi * hole.Radius / gas.Turning(1+hole.Height(p.Position)); (p.Fall || !p.Velocity.IsZero() || o.Kind() == senderKind) &&
		(st.Falling == nil || longest < st.LongestFall) {
		st.Falling, st.LongestFall = p, longest
	}
	switch {
	case p.Orbit != nil:
		return hole.Orbit(p.Position, p.Orbit.Axis, p.Orbit.Speed)
	case !p.Velocity.IsZero():
		return hole.Free(start)
	}
	path := hole.Orbit(p.Position, Vec3{}, 0)
	if p.Fall {
		path.Divert(hole.Coasting(start))
	}
	return path
}
