package objects

import (
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// MaxRoundsInFall is how often in a run something that falls freely may go round.
const MaxRoundsInFall = 10_000

// HoleRef is the body of the black hole or the planet, or Nobody.
func (st *Stage) HoleRef() sim.Ref {
	if source := st.Level.gravitySource(); source != nil {
		return st.Ref(source.Base().ID)
	}
	return sim.Nobody
}

// worldlineNear is the motion near a hole: round an orbit, in free fall, or hovering.
func (m *Motion) worldlineNear(hole *spacetime.Hole) *spacetime.Worldline {
	switch {
	case m.Orbit != nil:
		return hole.Orbit(m.Position, m.Orbit.Axis, m.Orbit.Speed)
	case !m.Velocity.IsZero():
		return hole.FreeFall(m.initialState())
	}

	path := hole.Orbit(m.Position, Vec3{}, 0) // to hover is to orbit at no speed
	if m.Fall {
		path.Schedule(hole.Coasting(m.initialState()))
	}
	return path
}

// limitFall keeps the run short enough for an object that falls freely, or whose bodies do. It takes the time of one
// round to be that of a circular orbit at the object's height. What lands on a planet does so within one.
func (st *Stage) limitFall(o Object, path *spacetime.Worldline) {
	p, hole := o.Base(), path.Hole()
	goesRound := (p.Fall || !p.Velocity.IsZero()) && path.Landing() == inf
	if !goesRound && !o.Kind().sendsBodies {
		return
	}

	longest := MaxRoundsInFall * 2 * math.Pi * hole.Radius / gas.AngularVelocity(1+hole.Height(p.Position))
	if st.Falling == nil || longest < st.LongestFall {
		st.Falling = p
		st.LongestFall = longest
	}
}
