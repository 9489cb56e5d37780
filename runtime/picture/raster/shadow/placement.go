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
	form := placeForm(o, body, state)
	return form.ofSolid(solid)
}

// placeForm takes events into the space of a body's whole form, which is in metres.
func placeForm(o *scene.Optics, body *sim.Body, state *spacetime.State) placement {
	p := placement{origin: state.Event}
	boost := o.ShapeBoost(state.U)
	axes := body.FormAxes(state)
	for i, axisRest := range [3]vec3{axes.X, axes.Y, axes.Z} {
		drift := axisRest.Dot(boost.Drift)
		p.rows[i] = vec4{T: -drift, S: axisRest.Plus(drift, boost.Stretch)}
	}
	return p
}

// ofSolid is the placement of one solid of a placed form.
func (p *placement) ofSolid(solid *shape.Solid) placement {
	return placement{
		rows: [3]vec4{
			p.row(solid.Axes.X.Scale(1 / solid.Half.X)),
			p.row(solid.Axes.Y.Scale(1 / solid.Half.Y)),
			p.row(solid.Axes.Z.Scale(1 / solid.Half.Z)),
		},
		origin: p.origin,
		offset: solid.UnitFromRest(vec3{}),
	}
}

// row gives a displacement's product with a vector of unit space, as the rows do for the axes.
func (p *placement) row(v vec3) vec4 {
	return p.rows[0].Scale(v.X).Plus(v.Y, p.rows[1]).Plus(v.Z, p.rows[2])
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
