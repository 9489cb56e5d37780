package raster

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/picture/raster/shadow"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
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
	records       list
	tessellator   tessellate.Tessellator
	lighting      shadow.Lighting
	add           func(worker int, im *tessellate.Image)
}

func newPane() *pane {
	p := &pane{collectors: make([]collector, tessellate.Workers)}
	p.add = func(worker int, im *tessellate.Image) { p.collectors[worker].add(im) }
	return p
}

func (p *pane) setUniforms(to *program) {
	s := p.scene
	corner := s.Ray(-float64(p.place.Min.X), 0)
	gl.Uniform4f(to.at("camera"), float32(1/s.Focal), float32(corner.X), float32(corner.Y), p.skyDepth)
	gl.Uniform1f(to.at("exposure"), float32(p.exposure))
	gl.Uniform4f(to.at("received"), float32(s.ObserverRate.X), float32(s.ObserverRate.Y), float32(s.ObserverRate.One), float32(s.ObserverRate.Excess))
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
	p.tessellator.Set(p.scene)
	p.lighting.Set(&p.tessellator)
	for i := range p.collectors {
		p.collectors[i].reset(t, p)
	}
	p.tessellator.Images(p.add)
	p.collectors[0].addSky(p.scene)
}

func (r *Renderer) drawPane() {
	r.uploadMeshes(r.pane.scene.World.Meshes)
	r.uploadRecords(r.pane)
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
	clear(r.lastOfKey)
	for i := range r.pane.collectors {
		for _, b := range r.pane.collectors[i].batches {
			if b.job != j || len(b.points)+len(b.corners) == 0 {
				continue
			}
			if last := r.lastOfKey[b.batchKey]; last != nil {
				last.next = b
			} else {
				r.ordered = append(r.ordered, b)
			}
			r.lastOfKey[b.batchKey], b.next = b, nil
		}
	}
	slices.SortStableFunc(r.ordered, func(a, b *batch) int {
		return cmp.Or(cmp.Compare(b.colouring, a.colouring), cmp.Compare(a.primitive, b.primitive))
	})
	// A software rasteriser sets shapes up on this thread, and its others stand idle until a flush.
	const flushAfter = 80000 // vec4s
	pending := 0
	for _, b := range r.ordered {
		if pending += r.drawBatch(b); pending > flushAfter {
			gl.Flush()
			pending = 0
		}
	}
}

// drawBatch draws a batch and those that follow it as one, and counts their vec4s.
func (r *Renderer) drawBatch(first *batch) int {
	attributes, corners, indexes, points := first.attributes(), 0, 0, 0
	for b := first; b != nil; b = b.next {
		b.rebase(b.corners)
		b.rebase(b.points)
		for i := 0; corners > 0 && i < len(b.indexes); i++ {
			b.indexes[i] += uint32(corners / attributes)
		}
		corners, indexes, points = corners+len(b.corners), indexes+len(b.indexes), points+len(b.points)
	}
	if corners > 0 && r.ready(first, true) {
		r.layOut(r.vertices.reserve(16*corners), attributes)
		offset := r.indexes.reserve(4 * indexes)
		for b := first; b != nil; b = b.next {
			put(&r.vertices, b.corners)
			put(&r.indexes, b.indexes)
		}
		gl.DrawElementsWithOffset(gl.TRIANGLES, int32(indexes), gl.UNSIGNED_INT, offset)
	}
	if points > 0 && r.ready(first, false) {
		r.layOut(r.vertices.reserve(16*points), attributes)
		for b := first; b != nil; b = b.next {
			put(&r.vertices, b.points)
		}
		gl.DrawArrays(gl.POINTS, 0, int32(points/attributes))
	}
	return corners + points
}

// ready sets up the program for a batch's polygons or points. It fails if there is none.
func (r *Renderer) ready(b *batch, polygons bool) bool {
	v := r.pane.adapt(b.variant)
	if !r.software && v.needs >= nearCaster { // a card loops cheaply, and then has fewer shaders to compile
		v.needs = v.needs%nearCaster | shadow.Casters
	}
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
	if b.needs&shadow.Spectral != 0 {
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
