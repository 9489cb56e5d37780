package scene

import (
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A CloudPose is a cloud as the picture's rays meet it, in the cloud's own units.
type CloudPose struct {
	*gas.Cloud
	// Pose takes rays into the cloud. Light does so for the directions of their light, in metres. Near a hole, each
	// takes the lens's axes there in place of a ray's X, Y and One, and the Eye is the hole.
	Pose, Light Pose
	// At a depth along a ray, the flow has gone through Time + depth·Pace of its periods.
	Time float64
	Pace RayScalar
	Size Vec3    // of one unit along each axis, over the largest
	Unit float64 // that largest, in metres
}

// CloudPose poses one of the world's Clouds.
func (s *Scene) CloudPose(r sim.Ref) CloudPose {
	body := s.World.Body(r)
	state := body.Path.At(s.Observer.Event.T)
	unit := body.Form.Solids[0] // a copy, which is made one of the cloud's units in size
	unit.Half = unit.Half.Scale(1 / gas.Extent)

	cloud := CloudPose{Cloud: body.Cloud, Unit: max(unit.Half.X, unit.Half.Y, unit.Half.Z)}
	cloud.Size = unit.Half.Scale(1 / cloud.Unit)
	periods := state.Locate(s.Observer.Event).T / body.Cloud.Period
	cloud.Time = periods - math.Floor(periods)

	if s.Lens != nil {
		s.Lens.poseCloud(&cloud, &unit, state.Event.S)
	} else {
		s.poseCloud(&cloud, &unit, body, &state)
	}
	return cloud
}

func (o *Optics) poseCloud(cloud *CloudPose, unit *shape.Solid, body *sim.Body, state *spacetime.State) {
	var pose BodyPose
	o.PoseBody(&pose, body, state)
	pose.PoseSolid(&cloud.Pose, unit)

	inCloud := func(v Vec4) Vec3 { return unit.Axes.In(pose.FormFromRest(state.U.RestFromWorld(v).S)) }
	cloud.Light = Pose{
		X:      inCloud(o.Light.X),
		Y:      inCloud(o.Light.Y),
		One:    inCloud(o.Light.One),
		Excess: inCloud(o.Light.Excess),
	}
	cloud.Pace = o.Path.Dot(state.U.Scale(1 / cloud.Period))
}

func (l *Lens) poseCloud(cloud *CloudPose, unit *shape.Solid, centre Vec3) {
	cloud.Pose = Pose{
		Eye: unit.UnitAlong(l.Hole.Centre.Sub(centre)),
		X:   unit.UnitAlong(l.Axes.X.Scale(l.Hole.Radius)),
		Y:   unit.UnitAlong(l.Axes.Y.Scale(l.Hole.Radius)),
		One: unit.UnitAlong(l.Axes.Z.Scale(l.Hole.Radius)),
	}
	cloud.Light = Pose{X: unit.Axes.In(l.Axes.X), Y: unit.Axes.In(l.Axes.Y), One: unit.Axes.In(l.Axes.Z)}
	cloud.Pace = RayScalar{One: -1 / cloud.Period}
}
