package raster

import (
	"image"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

// preciseFocal is the focal length, in pixels, beyond which a ray needs all its digits.
const preciseFocal = 1e4

// A pane is one scene in its place in the picture. It is kept from frame to frame.
type pane struct {
	scene      *scene.Scene
	area       image.Rectangle
	features   features // that all of its patches have
	effectsOff features
	sharp      bool
	exposure   float64
	softness   float64
	uniform    layout.Pane

	tessellator tessellate.Tessellator
	lighting    shadow.Lighting
	collectors  []collector // one for each of the tessellator's workers
	addImage    func(worker int, im *tessellate.Image)
	stars       seenStars
	drawList    drawList
	records     gl.List
}

func newPane(s strategy) *pane {
	p := &pane{collectors: make([]collector, tessellate.Workers), records: s.newList(gl.RGBA32F)}
	p.tessellator.Grain = s.grain()
	p.addImage = func(worker int, im *tessellate.Image) { p.collectors[worker].addImage(im) }
	return p
}

func (p *pane) grain() tessellate.Grain { return p.tessellator.Grain }

// set gives the pane one of a frame's scenes.
func (p *pane) set(f *Frame, s *scene.Scene, area image.Rectangle) {
	p.scene = s
	p.area = area
	p.sharp = f.Sharp
	p.effectsOff = effectFeatures(s.Off)
	p.features = linear.when(f.Linear || f.hasClouds()) | // clouds are added before the tone is mapped
		hatch.when(s.Hatch && s.Off&scene.Doppler == 0) |
		preciseRays.when(s.Focal > preciseFocal || s.Off&scene.Aberration != 0)
}

// collect turns the scene into draws, and meters it.
func (p *pane) collect(table *colourTable, s strategy) {
	p.tessellator.Set(p.scene)
	p.lighting.Set(p.scene, p.grain())
	for i := range p.collectors {
		p.collectors[i].reset(p, table)
	}

	p.tessellator.Images(p.addImage)
	p.collectors[0].addStars()
	p.collectors[0].addSky()

	const smallShare = 1.0 / 128 // of the pane, between all the collectors
	p.drawList.build(p.collectors, s, smallShare*float64(p.area.Dx()*p.area.Dy())/float64(len(p.collectors)))
}

// setUniform places the pane in a target of some size.
func (p *pane) setUniform(target image.Point, skyDepth float32) {
	s := p.scene
	corner := s.Ray(-float64(p.area.Min.X), -float64(p.area.Min.Y))
	p.uniform = layout.Pane{
		Camera:        layout.Camera{CornerSlope: layout.NewVec2(corner.X, corner.Y), PixelSlope: float32(1 / s.Focal)},
		Exposure:      float32(p.exposure),
		Softness:      float32(p.softness),
		ClipFromPixel: clipFromPixel(target),
		SkyDepth:      skyDepth,
		ObserverRate:  layout.NewVec4(s.ObserverRate.X, s.ObserverRate.Y, s.ObserverRate.One, s.ObserverRate.Excess),
	}
}

// clipFromPixel is the size of a target's pixel in clip space.
func clipFromPixel(target image.Point) layout.Vec2 {
	return layout.Vec2{2 / float32(target.X), 2 / float32(target.Y)}
}
