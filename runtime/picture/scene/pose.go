package scene

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// A Pose takes the picture's rays into a solid's unit space, as the solid is at one state. Depth is the camera's in
// every frame: a ray's point at depth s is Eye + s·Along(ray).
type Pose struct {
	Eye               Vec3
	X, Y, One, Excess Vec3      // the coefficients of Along
	Rate              RayScalar // of the solid's four-velocity
	ShadeTowards      Vec3      // surface.ShadeTowards, along the solid's axes
	Motion            Vec3      // γβ through the world, along the solid's axes
}

// Along is a ray's direction in unit space.
func (p *Pose) Along(r Ray) Vec3 { return p.One.Plus(r.X, p.X).Plus(r.Y, p.Y).Plus(r.Excess, p.Excess) }

// Dot is the product of each ray's direction with a vector of unit space.
func (p *Pose) Dot(v Vec3) RayScalar {
	return RayScalar{X: p.X.Dot(v), Y: p.Y.Dot(v), One: p.One.Dot(v), Excess: p.Excess.Dot(v)}
}

// Hit is the depth at which a ray first meets the surface of a solid in this pose, if it does.
func (p *Pose) Hit(solid *shape.Solid, ray Ray) (depth float64, ok bool) {
	enter, exit, ok := solid.Span(p.Eye, p.Along(ray))
	if enter > 0 {
		return enter, ok
	}
	return exit, ok && exit > 0
}

// A BodyPose is what all the solids of a body share at one state. Its Pose takes rays into the coordinates of the
// body's form, in metres.
type BodyPose struct {
	Pose
	U      Vec4
	Offset Vec3 // of its centre from the eye, at the eye's world time, if it were to coast

	isTurned bool
	formAxes spacetime.Axes // in the rest frame, if it is turned
}

// RestFromForm takes a vector in the coordinates of the body's form into its rest frame.
func (body *BodyPose) RestFromForm(v Vec3) Vec3 {
	if !body.isTurned {
		return v
	}
	return body.formAxes.Out(v)
}

// FormFromRest undoes RestFromForm.
func (body *BodyPose) FormFromRest(v Vec3) Vec3 {
	if !body.isTurned {
		return v
	}
	return body.formAxes.In(v)
}

// A ShapeBoost takes displacements in the world into the frame in which a moving body has its shape.
type ShapeBoost struct{ Stretch, Drift Vec3 }

// ShapeBoost is the Lorentz boost to the four-velocity u or, with contraction switched off, the Galilean one.
func (o *Optics) ShapeBoost(u Vec4) ShapeBoost {
	if !o.Contracts() {
		return ShapeBoost{Drift: u.Beta()}
	}
	return ShapeBoost{Stretch: u.S.Scale(1 / (1 + u.T)), Drift: u.S}
}

// RestFromWorld is the spatial part of a boosted displacement.
func (b *ShapeBoost) RestFromWorld(v *Vec4) Vec3 { return v.S.Plus(b.Stretch.Dot(v.S)-v.T, b.Drift) }

// Offset is where a state's centre is from the eye at the eye's world time, if it coasts until then.
func (o *Optics) Offset(state *spacetime.State) Vec3 {
	return state.Coast(o.Observer.Event.T).Event.S.Sub(o.Observer.Event.S)
}

// PoseSteady poses a body that is not turned, from its Offset and its four-velocity.
func (o *Optics) PoseSteady(pose *BodyPose, offset Vec3, u Vec4) {
	pose.U = u
	pose.Offset = offset
	pose.isTurned = false
	pose.Rate = o.Rate(u)
	pose.ShadeTowards = surface.ShadeTowards
	pose.Motion = u.S

	boost := o.ShapeBoost(u)
	pose.Eye = boost.RestFromWorld(&Vec4{S: offset.Scale(-1)})
	pose.X = boost.RestFromWorld(&o.Path.X)
	pose.Y = boost.RestFromWorld(&o.Path.Y)
	pose.One = boost.RestFromWorld(&o.Path.One)
	pose.Excess = boost.RestFromWorld(&o.Path.Excess)
}

// PoseBody poses any body, as if it coasted through a state of its worldline.
func (o *Optics) PoseBody(pose *BodyPose, body *sim.Body, state *spacetime.State) {
	o.PoseSteady(pose, o.Offset(state), state.U)

	if hole := body.Path.Hole(); hole != nil { // then this is a map, in which rays are straight and take no time
		pose.Eye = RestNearHole(hole, state, pose.Offset.Scale(-1))
		pose.X = RestNearHole(hole, state, o.Path.X.S)
		pose.Y = RestNearHole(hole, state, o.Path.Y.S)
		pose.One = RestNearHole(hole, state, o.Path.One.S)
		pose.Excess = RestNearHole(hole, state, o.Path.Excess.S)
	}
	if body.IsTurned(state) {
		pose.isTurned = true
		pose.formAxes = body.FormAxes(state)
		for _, v := range [...]*Vec3{
			&pose.Eye, &pose.X, &pose.Y, &pose.One, &pose.Excess, &pose.ShadeTowards, &pose.Motion,
		} {
			*v = pose.formAxes.In(*v)
		}
	}
}

// RestNearHole takes a short step in a hole's coordinates, at one world time, into the rest frame of a state.
func RestNearHole(hole *spacetime.Hole, state *spacetime.State, step Vec3) Vec3 {
	return state.U.RestFromWorld(hole.LocalFromWorld(state.Event.S, Vec4{S: step})).S
}

// PoseSolid poses one of the body's solids.
func (body *BodyPose) PoseSolid(pose *Pose, solid *shape.Solid) {
	unitAxes := spacetime.Axes{
		X: solid.Axes.X.Scale(1 / solid.Half.X),
		Y: solid.Axes.Y.Scale(1 / solid.Half.Y),
		Z: solid.Axes.Z.Scale(1 / solid.Half.Z),
	}
	pose.Eye = unitAxes.In(body.Eye.Sub(solid.Centre))
	pose.X = unitAxes.In(body.X)
	pose.Y = unitAxes.In(body.Y)
	pose.One = unitAxes.In(body.One)
	pose.Excess = unitAxes.In(body.Excess)
	pose.Rate = body.Rate
	pose.ShadeTowards = solid.Axes.In(body.ShadeTowards)
	pose.Motion = solid.Axes.In(body.Motion)
}

// SolidOutline is that of a ball which holds one solid of a posed body, with a margin in metres.
func (o *Optics) SolidOutline(pose *BodyPose, solid *shape.Solid, margin float64) Outline {
	offset := pose.Offset
	if !solid.Centre.IsZero() {
		centre := pose.RestFromForm(solid.Centre)
		if o.Contracts() {
			centre = pose.U.Contracted(centre)
		}
		offset = offset.Add(centre)
	}
	return o.Outline(offset, pose.U, solid.Radius()+margin)
}
