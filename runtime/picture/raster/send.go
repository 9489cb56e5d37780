package raster

import (
	"time"

	"slowlight/runtime/picture/raster/gl"
)

// This file sends a pane's draws to the driver.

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
