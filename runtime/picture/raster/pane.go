package raster

import (
	"image"
	"time"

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

// drawPane sends a pane's draws into a target, which is bound.
func (p *pipeline) drawPane(pane *pane, into *target) error {
	list := &pane.drawList
	if len(list.draws) == 0 {
		return nil
	}
	if err := p.meshes.bind(pane.scene.World.Meshes); err != nil {
		return err
	}
	if err := upload(pane.records, list.records); err != nil {
		return err
	}
	pane.records.Bind(recordsUnit)
	p.patches.SetVertices(gl.Bytes(list.vertices))
	p.patches.SetIndexes(list.indexes)
	p.device.Clip(pane.area)

	before, claiming, after := splitAtClaimed(list.draws)
	if err := p.drawEach(pane, before); err != nil {
		return err
	}
	if err := p.drawClaimed(pane, claiming, into); err != nil {
		return err
	}
	return p.drawEach(pane, after)
}

// drawEach makes some of a pane's draws, and now and then tells the driver to start on them.
func (p *pipeline) drawEach(pane *pane, draws []draw) error {
	unflushed := 0
	for i := range draws {
		d := &draws[i]
		if err := p.drawPatches(pane, d); err != nil {
			return err
		}
		unflushed += d.vertices
		if unflushed > p.strategy.flushAfter() {
			p.device.Flush()
			unflushed = 0
		}
	}
	return nil
}

// drawPatches makes one draw: its polygons, and then its squares.
func (p *pipeline) drawPatches(pane *pane, d *draw) error {
	p.setDepthAndBlend(pane, d.key.program)
	var picture *levelTexture
	if d.key.picture != nil {
		picture = p.textures.bindPicture(d.key.picture)
	}
	if d.key.stencil != nil {
		p.textures.bindStencil(d.key.stencil)
	}
	if d.needs.has(spectralLamps) {
		p.colours.bindLit()
	}

	if err := p.drawShapes(pane, d, true, picture); err != nil {
		return err
	}
	return p.drawShapes(pane, d, false, picture)
}

// drawShapes draws a draw's polygons, or else its squares.
func (p *pipeline) drawShapes(pane *pane, d *draw, polygons bool, picture *levelTexture) error {
	shapes, send := d.squares, p.patches.DrawPoints
	if polygons {
		shapes, send = d.polygons, p.patches.DrawIndexed
	}
	if shapes.count == 0 {
		return nil
	}

	key := p.programFor(d.key.program, pane.drawList.needs, polygons, picture)
	if p.programs[key] == nil { // a driver finishes a program at its first draw
		defer p.patience.spend(time.Now())
	}
	if err := p.usePatchProgram(pane, key); err != nil {
		return err
	}
	send(shapes.first, shapes.count)
	return nil
}

// setDepthAndBlend readies the device for a draw. The sky and the stars come after the solids, at one depth, so that
// the depth test spares every pixel that is covered. But a hole's shadow and disc have depths of their own.
func (p *pipeline) setDepthAndBlend(pane *pane, key programKey) {
	switch {
	case key.features.has(claimed):
		p.device.TestEqualDepth()
	case key.job == solidJob || (key.job == skyJob && pane.scene.Lens != nil):
		p.device.TestAndWriteDepth()
	default:
		p.device.TestAtDepth(pane.uniform.SkyDepth)
	}

	if key.job == starJob {
		p.device.SetBlend(gl.Add)
	} else {
		p.device.SetBlend(gl.Replace)
	}
}

func (p *pipeline) usePatchProgram(pane *pane, key programKey) error {
	program, err := p.use(key)
	if err != nil {
		return err
	}
	setUniform(program, &pane.uniform)
	if key.job == skyJob && pane.scene.Lens != nil {
		p.setHole(program, pane.scene.Lens)
	}
	return nil
}
