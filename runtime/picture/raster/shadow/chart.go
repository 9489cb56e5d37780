package shadow

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// A chart is the coordinates of an image's records: its solid's axes and time, in units of its largest half extent,
// from the event at the image's depth in the middle of the picture. In those, float32 has digits enough.
type chart struct {
	origin     vec4
	x, y, z, t vec4    // of unit length, in the world
	unit       float64 // in metres
}

// chartOf is that of an image at one of its body's poses.
func chartOf(s *scene.Scene, im *tessellate.Image, pose *scene.BodyPose) chart {
	solid := im.Solid
	axes := solid.Axes
	if im.Body != sim.Nobody {
		axes.X = pose.RestFromForm(axes.X)
		axes.Y = pose.RestFromForm(axes.Y)
		axes.Z = pose.RestFromForm(axes.Z)
	}
	return chart{
		origin: s.Observer.Event.Plus(im.Depth, s.Path.One),
		x:      pose.U.WorldFromRest(vec4{S: axes.X}),
		y:      pose.U.WorldFromRest(vec4{S: axes.Y}),
		z:      pose.U.WorldFromRest(vec4{S: axes.Z}),
		t:      pose.U,
		unit:   max(solid.Half.X, solid.Half.Y, solid.Half.Z),
	}
}

// fromWorld gives a four-vector along the chart's axes, with no change of unit.
func (c *chart) fromWorld(v vec4) vec4 {
	return vec4{T: v.Dot(c.t), S: vec3{X: -v.Dot(c.x), Y: -v.Dot(c.y), Z: -v.Dot(c.z)}}
}

// displacement gives one in the chart's units.
func (c *chart) displacement(v vec4) vec4 { return c.fromWorld(v).Scale(1 / c.unit) }

// event gives the coordinates of one.
func (c *chart) event(event vec4) vec4 { return c.displacement(event.Sub(c.origin)) }

// placement makes one start from the chart, and not from the world.
func (c *chart) placement(p *placement) layout.Placement {
	x := p.along(c.x).Scale(c.unit)
	y := p.along(c.y).Scale(c.unit)
	z := p.along(c.z).Scale(c.unit)
	t := p.along(c.t).Scale(c.unit)
	return layout.Placement{
		Rows: layout.Mat3x4{
			layout.NewVec4(x.X, y.X, z.X, t.X),
			layout.NewVec4(x.Y, y.Y, z.Y, t.Y),
			layout.NewVec4(x.Z, y.Z, z.Z, t.Z),
		},
		Offset: layout.NewVec3(p.at(c.origin)),
	}
}
