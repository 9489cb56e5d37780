package raster

import (
	"image"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/scene"
)

// addSky adds patches that cover the pane, unless there is nothing to see there.
func (c *collector) addSky() {
	s := c.pane.scene
	if s.Sky.IsBlack() && s.Lens == nil {
		return
	}

	for i := range c.pane.collectors {
		if other := &c.pane.collectors[i].ground; other.compare(&c.ground) > 0 {
			c.ground = *other
		}
	}

	rate := s.SkyRate()
	pose := scene.Pose{X: s.Light.X.S, Y: s.Light.Y.S, One: s.Light.One.S, Excess: s.Light.Excess.S, Rate: rate}
	needed := c.pane.features |
		preciseRays.when(rate.Excess > preciseGamma) |
		secondSpectrum.when(s.Sky.Horizon != nil) |
		picture.when(s.Sky.Panorama != nil)
	if s.Lens != nil {
		pose = s.Lens.Pose()
		needed |= lensing | disc.when(s.World.Disc != nil) | falseColour.when(s.FalseColour)
	}

	c.subject = subject{key: batchKey{program: programKey{job: skyJob, features: needed}, picture: s.Sky.Panorama}}
	setPose(&c.subject.record.Pose, &pose, 0)
	c.colourer.material = material{
		rate:        rate,
		own:         &s.Sky.Light,
		second:      s.Sky.Horizon,
		gain:        1,
		hasPicture:  s.Sky.Panorama != nil,
		pictureGain: 1,
	}
	c.colourAndAddPolygon(c.corners(s.WholeBox()))
}

// rayTable is the table of a hole's rays that was last uploaded.
type rayTable struct {
	texture  *gl.Texture
	uploaded *scene.RayTable
}

// setHole gives the sky's program all that hole.glsl needs.
func (p *pipeline) setHole(program *gl.Program, lens *scene.Lens) {
	p.rays.bind(p.device, p.strategy.tableFilter(), lens.Rays)
	setUniform(program, new(lensRecord(lens)))
	if lens.World.Disc != nil {
		setUniform(program, new(discRecord(lens)))
	}
}

func (t *rayTable) bind(device *gl.Device, filter gl.Filter, rays *scene.RayTable) {
	size := image.Pt(rays.Columns, scene.RayRowsInside+scene.RayRowsOutside)
	switch {
	case rays == t.uploaded:
	case t.uploaded != nil && rays.Columns == t.uploaded.Columns:
		t.texture.Write(image.Rectangle{Max: size}, gl.Bytes(rays.Cells))
	default:
		t.texture.Free()
		t.texture = device.NewTexture(gl.RGBA32F, filter, size, gl.Bytes(rays.Cells))
	}
	t.uploaded = rays
	t.texture.Bind(rayTableUnit)
}

func lensRecord(lens *scene.Lens) layout.Lens {
	inside, outside := lens.Rays.Halves[0], lens.Rays.Halves[1]
	return layout.Lens{
		EyeRadius:          float32(1 + lens.Height),
		EyeRadiusOverLapse: float32((1 + lens.Height) / lens.Lapse),
		ShadowAngle:        float32(lens.Shadow),
		HoleRadius:         float32(lens.Hole.Radius),
		Inside:             layout.RowSpacing{Fine: float32(inside.Fine), Step: float32(inside.Step)},
		Outside:            layout.RowSpacing{Fine: float32(outside.Fine), Step: float32(outside.Step)},
		WorldFromLens:      axesMatrix(lens.Axes),
	}
}

func discRecord(lens *scene.Lens) layout.Disc {
	d := lens.World.Disc
	lensAxes := spacetime.Axes{X: d.Axes.In(lens.Axes.X), Y: d.Axes.In(lens.Axes.Y), Z: d.Axes.In(lens.Axes.Z)}
	return layout.Disc{
		DiscFromLens: axesMatrix(lensAxes),
		Inner:        float32(d.Inner),
		Outer:        float32(d.Outer),
		Hottest:      float32(d.Hottest / spectrum.Daylight),
		Streaks:      float32(d.Streaks),
		Now:          float32(lens.Observer.Event.T / lens.Hole.Radius),
	}
}
