package raster

import (
	"cmp"
	"image"
	"math"

	"slowlight/runtime/picture/raster/gl"
	"slowlight/runtime/picture/raster/layout"
	"slowlight/runtime/picture/scene"
)

// A pass is a draw that covers its whole target. This file has those that finish a picture.

// newCover makes one triangle that holds all of clip space.
func newCover(device *gl.Device) *gl.Geometry {
	cover := device.NewGeometry(1)
	cover.SetVertices(gl.Bytes([]layout.Vec4{{-1, -1, 0, 1}, {3, -1, 0, 1}, {-1, 3, 0, 1}}))
	return cover
}

// startPass readies a program for drawCover.
func (p *pipeline) startPass(j job, needed features, blend gl.Blend) (*gl.Program, error) {
	key := programKey{job: j, features: needed}
	program, err := p.use(p.strategy.drawKey(key, false))
	if err != nil {
		return nil, err
	}
	setUniform(program, &layout.Pass{Features: key.testedFeatures()})
	p.device.IgnoreDepth()
	p.device.SetBlend(blend)
	return program, nil
}

func (p *pipeline) drawCover() { p.cover.DrawTriangles(3) }

// addToMean blends the picture into the mean of the samples, in which it gets a share.
func (p *pipeline) addToMean(share float64) error {
	mean, spare := p.means[0], p.means[1]
	spec := gl.TargetSpec{Size: p.picture.Size(), Format: gl.RGBA32F, Filter: gl.Nearest}
	if err := mean.ensure(spec); err != nil {
		return err
	}
	if share >= 1 {
		return p.average(averaging{source: p.picture, into: mean, share: 1})
	}
	if p.strategy.blendsFloat32() {
		return p.average(averaging{source: p.picture, into: mean, share: share, blend: gl.Over})
	}

	if err := spare.ensure(spec); err != nil {
		return err
	}
	p.means = [2]*target{spare, mean}
	return p.average(averaging{source: p.picture, earlier: mean, into: spare, share: share})
}

// showMean copies the mean of the samples into the picture.
func (p *pipeline) showMean() error {
	return p.average(averaging{source: p.means[0], into: p.picture, share: 1})
}

func (p *pipeline) filtersEdges(f *Frame) bool {
	return f.FilterEdges && f.Samples == 0 && !f.Linear && !f.screen().Merged() && p.strategy.passesAreCheap()
}

// filterEdges copies the views into the picture, with the steps in their edges smoothed.
func (p *pipeline) filterEdges() error {
	return p.average(averaging{source: p.views, into: p.picture, share: 1, features: edgeFilter})
}

// An averaging gives a source a share in a target. The rest is earlier's, if that is set, or what the blend keeps.
type averaging struct {
	source, earlier, into *target
	share                 float64
	blend                 gl.Blend
	features              features
}

func (p *pipeline) average(a averaging) error {
	program, err := p.startPass(averageJob, a.features|earlierMean.when(a.earlier != nil), a.blend)
	if err != nil {
		return err
	}
	setUniform(program, &layout.Average{Share: float32(a.share)})
	a.source.Colour.Bind(sourceUnit)
	cmp.Or(a.earlier, a.source).Colour.Bind(meanUnit) // WebGL refuses to draw into a texture that is left there
	a.into.Bind()
	p.drawCover()
	return nil
}

// warp merges the views into the picture.
func (p *pipeline) warp(screen scene.Screen) error {
	needed := dome.when(screen.Projection == scene.Dome) | anaglyph.when(screen.Projection == scene.Anaglyph)
	program, err := p.startPass(warpJob, needed, gl.Replace)
	if err != nil {
		return err
	}
	sinTilt, cosTilt := math.Sincos(screen.Tilt * math.Pi / 180)
	setUniform(program, &layout.Warp{
		Size:       layout.Vec2{float32(screen.Size.X), float32(screen.Size.Y)},
		Tilt:       layout.NewVec2(cosTilt, sinTilt),
		FacesInRow: facesInRow,
		HalfAngle:  float32(screen.Angle * math.Pi / 360),
		FaceFocal:  float32(screen.FaceFocal()),
	})
	p.views.Colour.Bind(sourceUnit)
	p.picture.Bind()
	if screen.Projection == scene.Dome && screen.Size.X != screen.Size.Y {
		p.picture.ClearColour()
		p.device.Clip(middleSquare(screen.Size))
	}
	p.drawCover()
	return nil
}

// middleSquare holds the largest circle in the middle of a picture.
func middleSquare(size image.Point) image.Rectangle {
	side := min(size.X, size.Y)
	margin := size.Sub(image.Pt(side, side)).Div(2)
	return image.Rectangle{Min: margin, Max: size.Sub(margin)}
}
