package scene

import (
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A CloudPose is a cloud as the picture's rays meet it, in its own units.
type CloudPose struct {
	*gas.Cloud
	// Pose takes rays into it. Light does so for their directions, in metres. Near a hole, each takes the lens's axes there
	// in place of a ray's X, Y and One, and Eye is the hole.
	Pose, Light Pose
	// The flow's time is Time + depth·Pace.
	Time float64
	Pace RayScalar
	Size Vec3    // of one unit, along each axis, over the largest
	Unit float64 // that largest, in metres
}

// CloudPose places one of the world's Clouds.
func (s *Scene) CloudPose(r sim.Ref) CloudPose {
	b := s.World.Body(r)
	state, solid := b.Path.At(s.Observer.Event.T), b.Form.Solids[0]
	solid.Half = solid.Half.Scale(1 / gas.Extent)
	m := CloudPose{Cloud: b.Cloud, Time: state.Locate(s.Observer.Event).T / b.Cloud.Period, Pace: s.Path.Dot(state.U.Scale(1 / b.Cloud.Period))}
	m.Unit = max(solid.Half.X, solid.Half.Y, solid.Half.Z)
	m.Size, m.Time = solid.Half.Scale(1/m.Unit), m.Time-math.Floor(m.Time)
	if l := s.Lens; l != nil {
		column := func(axis Vec3) Vec3 { return solid.UnitAlong(axis.Scale(s.Hole.Radius)) }
		m.Pose = Pose{Eye: solid.UnitAlong(s.Hole.Centre.Sub(state.Event.S)), X: column(l.Axes.X), Y: column(l.Axes.Y), One: column(l.Axes.Z)}
		m.Light, m.Pace = Pose{X: solid.Axes.In(l.Axes.X), Y: solid.Axes.In(l.Axes.Y), One: solid.Axes.In(l.Axes.Z)}, RayScalar{One: -1 / b.Cloud.Period}
		return m
	}
	var st stance
	s.stand(b, &state, &st)
	st.pose(&solid, &m.Pose)
	rest := func(v Vec4) Vec3 { return solid.Axes.In(state.U.RestFromWorld(v).S) }
	m.Light = Pose{X: rest(s.Light.X), Y: rest(s.Light.Y), One: rest(s.Light.One), Excess: rest(s.Light.Excess)}
	return m
}

// meterGas counts the disc and the clouds, by their sizes on the sky and their light at their middles.
func (s *Scene) meterGas(m *meter) {
	count := func(light spectrum.Spectrum, at spacetime.State, radius, shift float64) {
		apart := at.Event.S.Sub(s.Observer.Event.S)
		d := shift * spacetime.Doppler(spacetime.Null(apart.Unit().Scale(-1)), at.U, s.Observer.U)
		m.count(&light, s.Seen(&light, d), 1, min(math.Pow(s.Focal*radius/apart.Len(), 2), float64(s.Width*s.Height)/2))
	}
	blue := 1.0
	if s.Lens != nil {
		if blue = 1 / s.Lens.Lapse; s.World.Disc != nil {
			count(spectrum.NewBlackBody(s.World.Disc.Hottest), spacetime.State{Event: Vec4{S: s.Hole.Centre}, U: spacetime.AtRest}, s.World.Disc.Outer*s.Hole.Radius, 0.9*blue)
		}
	}
	for _, r := range s.World.Clouds {
		b := s.World.Body(r)
		count(spectrum.NewPaint(spectrum.RGB{R: 0.5, G: 0.5, B: 0.5}, 0.5, 0.5), s.Drawn(b.Path), b.Form.Radius, blue)
	}
}
