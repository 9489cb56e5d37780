package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/scene"
	"slowlight/runtime/surface"
)

// A pane is one scene in its place in the picture.
type pane struct {
	number        int
	scene         *scene.Scene
	place         image.Rectangle
	linear, sharp bool
	exposure      float64
	skyDepth      float32
	collectors    []collector
	add           func(worker int, im *scene.Image)
}

func newPane() *pane {
	p := &pane{collectors: make([]collector, scene.Workers())}
	p.add = func(worker int, im *scene.Image) { p.collectors[worker].add(im) }
	return p
}

func (p *pane) setUniforms(to *program) {
	s := p.scene
	corner := s.Ray(-float64(p.place.Min.X), 0)
	gl.Uniform4f(to.at("camera"), float32(1/s.Focal), float32(corner.X), float32(corner.Y), p.skyDepth)
	gl.Uniform1f(to.at("exposure"), float32(p.exposure))
	gl.Uniform4f(to.at("received"), float32(s.Received.X), float32(s.Received.Y), float32(s.Received.One), float32(s.Received.Bow))
}

// adapt gives a batch's variant what holds for the whole pane.
func (p *pane) adapt(v variant) variant {
	s := p.scene
	v.linear, v.sharp, v.hatch = p.linear, v.sharp || (p.sharp && v.decor), s.Hatch && v.job != stars && s.Off&scene.Doppler == 0
	v.keen = v.keen || s.Focal > 1e4 || (s.Off&scene.Aberration != 0)
	if v.colouring >= byRow || v.needs != 0 || v.disc {
		v.off = s.Off & (scene.Doppler | scene.Searchlight)
	}
	return v
}

func (p *pane) collect(t *tables) {
	for i := range p.collectors {
		p.collectors[i].reset(t, p)
	}
	p.scene.Images(p.add)
	p.collectors[0].addSky(p.scene)
}

func (r *Renderer) drawPane() {
	r.uploadMeshes(r.pane.scene.World.Meshes)
	for i := range r.pane.collectors {
		r.uploadRecords(&r.pane.collectors[i])
	}
	r.drawBatches(images)
	for i := range r.pane.collectors {
		for _, b := range r.pane.collectors[i].slabs[:r.pane.collectors[i].inSlabs] {
			r.drawBatch(b)
		}
	}
	// Last, so that the depth test spares every pixel that is covered.
	if r.pane.scene.Lens != nil { // its disc and its shadow have depths
		r.drawBatches(sky)
	}
	gl.DepthMask(false)
	if gl.DepthRange(float64(r.pane.skyDepth), float64(r.pane.skyDepth)); r.pane.scene.Lens == nil {
		r.drawBatches(sky)
	}
	gl.Enable(gl.BLEND)
	gl.BlendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE)
	r.drawBatches(stars)
	gl.Disable(gl.BLEND)
	gl.DepthMask(true)
	gl.DepthRange(0, 1)
}

func (r *Renderer) drawBatches(j job) {
	r.ordered = r.ordered[:0]
	for i := range r.pane.collectors {
		for _, b := range r.pane.collectors[i].batches {
			if b.job == j {
				r.ordered = append(r.ordered, b)
			}
		}
	}
	slices.SortStableFunc(r.ordered, func(a, b *batch) int {
		return cmp.Or(cmp.Compare(b.colouring, a.colouring), cmp.Compare(a.primitive, b.primitive), cmp.Compare(a.needs, b.needs), cmp.Compare(a.pattern, b.pattern))
	})
	// A software rasteriser sets shapes up on this thread, and its others stand idle until a flush.
	const flushAfter = 40000 // vec4s
	pending := 0
	for _, b := range r.ordered {
		r.drawBatch(b)
		if pending += len(b.points) + len(b.corners); pending > flushAfter {
			gl.Flush()
			pending = 0
		}
	}
}

func (r *Renderer) drawBatch(b *batch) {
	attributes := b.attributes()
	if len(b.corners) > 0 && r.ready(b, true) {
		r.layOut(write(&r.vertices, b.corners), attributes)
		gl.DrawElementsWithOffset(gl.TRIANGLES, int32(len(b.indexes)), gl.UNSIGNED_INT, write(&r.indexes, b.indexes))
	}
	if len(b.points) > 0 && r.ready(b, false) {
		r.layOut(write(&r.vertices, b.points), attributes)
		gl.DrawArrays(gl.POINTS, 0, int32(len(b.points)/attributes))
	}
}

// ready sets up the program for a batch's polygons or points. It fails if there is none.
func (r *Renderer) ready(b *batch, polygons bool) bool {
	v := r.pane.adapt(b.variant)
	v.software = r.software && v.isQuick()
	v.polygons = polygons && v.software
	if b.picture {
		r.textures.bind(pictureUnit, b.pictureImage)
		v.quads = v.software && b.job == images && b.colouring == curve && r.textures.bindQuads(b.pictureImage)
	}
	p := r.use(v)
	if p == nil {
		return false
	}
	if b.stencil {
		r.textures.bind(stencilUnit, b.stencilImage)
		fit := float32(0)
		if b.fit {
			fit = float32(b.stencilImage.Rect.Dx()) / float32(b.stencilImage.Rect.Dy())
		}
		gl.Uniform1f(p.at("stencilFit"), fit)
	}
	if b.lensed && b.job == sky {
		r.setLens(p)
	}
	if b.listed() {
		b.records.bind(recordsUnit)
	}
	if b.needs&scene.Spectral != 0 {
		r.tables.needLit()
	}
	if cells := int32(0); b.mesh != nil {
		if b.cells {
			cells = 1
		}
		gl.Uniform3i(p.at("mesh"), int32(b.mesh.Start(r.uploaded)), int32(len(b.mesh.Faces)), cells)
	}
	if u := &b.uniforms; b.slab {
		gl.Uniform4fv(p.at("lastPose"), 5, &u.lastPose[0][0])
		gl.Uniform2fv(p.at("cuts"), 5, &u.cuts[0][0])
		exposure := float32(r.pane.exposure)
		gl.Uniform4f(p.at("lastBright"), exposure*u.lastBright[0], exposure*u.lastBright[1], exposure*u.lastBright[2], u.lastBright[3])
		gl.Uniform4fv(p.at("spin"), 1, &u.spin[0])
		gl.Uniform3fv(p.at("lastMotion"), 1, &u.lastMotion[0])
		gl.Uniform4fv(p.at("lights"), 8, &u.lights[0][0])
		gl.Uniform3fv(p.at("swing"), 1, &u.swing[0])
	}
	return true
}

func (c *collector) addSky(s *scene.Scene) {
	f := &c.figure
	f.vertex[6], f.lit, f.slab, f.image = vec4{3: 1}, false, nil, nil // no shade
	starBatch := c.batch(batchKey{variant: variant{job: stars}})
	s.Stars(func(star *surface.Star, x, y, d, share float64) {
		left, top := int(math.Floor(x))-1, int(math.Floor(y))-1
		f.vertex[5] = vec4{float32(float64(c.origin.X) + x), float32(y)}
		f.vertex[geometry] = packColour(s.Seen(&star.Light, d).Scale(share), 0)
		c.square(starBatch, scene.Box{Left: left, Top: top, Right: left + 2, Bottom: top + 2})
	})
	if s.Sky.IsBlack() && s.Lens == nil {
		return
	}
	f.key = batchKey{variant: variant{job: sky, decor: s.Sky.Horizon != nil, picture: s.Sky.Panorama != nil}, pictureImage: s.Sky.Panorama}
	f.rate, f.light, f.other, f.gain, f.pictureGain = s.SkyRate(), &s.Sky.Light, s.Sky.Horizon, 1, 1
	f.key.keen = f.rate.Bow > keenGamma
	packPose(f.vertex[1:], &scene.Pose{X: s.Light.X.S, Y: s.Light.Y.S, One: s.Light.One.S, Bow: s.Light.Bow.S, Rate: f.rate}, 0)
	if s.Lens != nil {
		f.key.lensed, f.key.disc, f.key.falseColours = true, s.World.Disc != nil, s.Map
		packPose(f.vertex[1:], new(s.Lens.Pose()), 0)
	}
	width, height := float64(c.size.X), float64(c.size.Y)
	c.paint([]scene.Point{{}, {X: width}, {X: width, Y: height}, {Y: height}})
}
