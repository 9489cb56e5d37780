package shadow

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// A placement takes events of the world into a solid's unit space, as if the solid coasted through one state.
type placement struct {
	rows   [3]vec4 // for x, y and z, each by the plain product of components
	origin vec4    // the event of that state
	offset vec3    // where that lies in unit space
}

func place(o *scene.Optics, body *sim.Body, state *spacetime.State, solid *shape.Solid) placement {
	p := placement{origin: state.Event, offset: solid.UnitFromRest(vec3{})}
	boost := o.ShapeBoost(state.U)
	unitAxes := [3]vec3{
		solid.Axes.X.Scale(1 / solid.Half.X),
		solid.Axes.Y.Scale(1 / solid.Half.Y),
		solid.Axes.Z.Scale(1 / solid.Half.Z),
	}
	for i, axis := range unitAxes {
		axisRest := body.RestFromForm(axis, state)
		drift := axisRest.Dot(boost.Drift)
		p.rows[i] = vec4{T: -drift, S: axisRest.Plus(drift, boost.Stretch)}
	}
	return p
}

// along takes a displacement into unit space.
func (p *placement) along(v vec4) vec3 {
	return vec3{
		X: p.rows[0].T*v.T + p.rows[0].S.Dot(v.S),
		Y: p.rows[1].T*v.T + p.rows[1].S.Dot(v.S),
		Z: p.rows[2].T*v.T + p.rows[2].S.Dot(v.S),
	}
}

// at takes an event into unit space.
func (p *placement) at(event vec4) vec3 { return p.along(event.Sub(p.origin)).Add(p.offset) }

// edgesOf takes a region's edges into unit space.
func (p *placement) edgesOf(r *region) [4]vec3 {
	return [4]vec3{p.along(r.edges[0]), p.along(r.edges[1]), p.along(r.edges[2]), p.along(r.edges[3])}
}
