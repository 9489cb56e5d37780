package raster

import (
	"cmp"
	"image"
	"slices"
	"time"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/scene"
)

// A pipeline draws frames by one strategy, and owns what it has made in the driver.
type pipeline struct {
	device   *gl.Device
	strategy strategy
	stats    *Stats

	programs map[programKey]*gl.Program
	patience patience
	colours  *colourTable
	textures levelTextures
	meshes   meshList
	rays     rayTable
	clouds   clouds
	overlay  overlayPass
	patches  *gl.Geometry
	cover    *gl.Geometry // one triangle, for passes

	picture *target    // the result
	views   *target    // those of a picture that is warped or filtered from them
	means   [2]*target // of the samples so far; and a spare, for a driver that cannot blend into it

	panes     []*pane
	exposures []float64 // of this frame's panes, from its first sample
}

func newPipeline(device *gl.Device, s strategy, stats *Stats) *pipeline {
	return &pipeline{
		device:   device,
		strategy: s,
		stats:    stats,
		programs: map[programKey]*gl.Program{},
		colours:  newColourTable(device, s.tableFilter()),
		textures: levelTextures{device: device, byImage: map[image.Image]*levelTexture{}},
		meshes:   meshList{list: s.newList(gl.RGBA32UI)},
		clouds:   newClouds(device),
		overlay:  newOverlayPass(device),
		patches:  device.NewGeometry(1),
		cover:    newCover(device),
		picture:  newTarget(device),
		views:    newTarget(device),
		means:    [2]*target{newTarget(device), newTarget(device)},
	}
}

// sizeTargets readies the targets that the frame's samples are drawn into.
func (p *pipeline) sizeTargets(f *Frame) error {
	spec := gl.TargetSpec{Size: f.panesSize(), Format: gl.RGBA8, Filter: gl.Linear, HasDepth: true}
	if f.Linear {
		spec.Format = gl.RGBA32F
	}

	if f.screen().Merged() || p.filtersEdges(f) {
		if err := p.views.ensure(spec); err != nil {
			return tooLarge(cmp.Or(f.screen().Size, spec.Size)) // the size that was asked for
		}
	}
	if f.hasClouds() {
		if err := p.clouds.sizeTargets(f, spec.Size, p.strategy); err != nil {
			return tooLarge(cmp.Or(f.screen().Size, spec.Size))
		}
	}

	if f.screen().Merged() {
		spec.Size = f.screen().Size
	}
	spec.Filter = gl.Nearest
	return p.picture.ensure(spec)
}

// draw leaves a frame in the picture.
func (p *pipeline) draw(f *Frame) error {
	p.colours.nextFrame()
	p.textures.nextFrame()
	p.exposures = p.exposures[:0]
	p.patience.renew(time.Now(), f)
	if f.Hurried && len(f.Scenes[0].World.Lamps) > 0 {
		prepareLit()
	}

	// llvmpipe compiles a program that fetches records anew for each filter that another program leaves behind. So the
	// first overlay is also drawn beforehand, unseen, and the first frame finds what later ones will.
	if isFirstOverlay := p.overlay.atlas == nil; isFirstOverlay {
		if err := p.drawOverlay(f.Overlay); err != nil {
			return err
		}
	}

	end := f.Earlier + max(f.Samples, 1)
	for sample := f.Earlier; sample < end; sample++ {
		if err := p.drawSample(f, sample); err != nil {
			return err
		}
		if f.Samples == 0 {
			continue
		}
		if err := p.addToMean(1/float64(sample+1) - f.Linger); err != nil {
			return err
		}
	}

	if f.Samples > 0 {
		if err := p.showMean(); err != nil {
			return err
		}
	}
	return p.drawOverlay(f.Overlay)
}

// drawSample draws the scenes once, with every ray at one place in its pixel.
func (p *pipeline) drawSample(f *Frame, sample int) error {
	views := p.picture
	if f.screen().Merged() || p.filtersEdges(f) {
		views = p.views
	}
	surfaces := views
	if f.hasClouds() {
		surfaces = p.clouds.surfaces
	}

	skyDepth := surfaces.freshDepth()
	if slices.ContainsFunc(f.Scenes, hasBlackSky) { // which is not drawn
		surfaces.ClearColour()
	}
	panes := p.preparePanes(f, sample)
	p.colours.upload()

	surfaces.Bind()
	for _, pane := range panes {
		pane.setUniform(surfaces.Size(), skyDepth)
		if err := p.drawPane(pane, surfaces); err != nil {
			return err
		}
	}

	if f.hasClouds() {
		if err := p.drawClouds(f, panes, views); err != nil {
			return err
		}
	}
	if f.screen().Merged() {
		return p.warp(f.screen())
	}
	if p.filtersEdges(f) {
		return p.filterEdges()
	}
	return nil
}

func hasBlackSky(s *scene.Scene) bool { return s.Sky.IsBlack() }

// preparePanes does a sample's work in Go: it gives each scene a pane, with its draws and its exposure.
func (p *pipeline) preparePanes(f *Frame, sample int) []*pane {
	start := time.Now()
	for len(p.panes) < len(f.Scenes) {
		p.panes = append(p.panes, newPane(p.strategy))
	}
	panes := p.panes[:len(f.Scenes)]

	for i, s := range f.Scenes {
		s.SetSample(sample)
		panes[i].set(f, s, f.paneArea(i))
		panes[i].collect(p.colours, p.strategy)
	}

	// Collecting has metered the scenes.
	for i, pane := range panes {
		if i == len(p.exposures) {
			p.exposures = append(p.exposures, p.exposure(f, i))
		}
		pane.exposure = p.exposures[i]
		pane.softness = scene.Softness(scene.SharingTone(f.Scenes, i)...)
	}
	p.stats.Preparing += time.Since(start)
	return panes
}

// exposure gives a flat picture's scenes each their own, and those of any other picture one between them.
func (p *pipeline) exposure(f *Frame, i int) float64 {
	if f.Linear {
		return 1
	}

	if f.Scenes[i].Screen.Projection != scene.Flat && i > 0 {
		return p.exposures[0]
	}

	suited := scene.Exposure(scene.SharingTone(f.Scenes, i)...)
	if f.Expose == nil {
		return suited
	}
	return f.Expose(i, suited)
}
