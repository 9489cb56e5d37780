package raster

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

func (r *Renderer) drawFlat(v variant, texture uint32, vertices []overlay.Vertex) {
	if r.use(v) != nil {
		gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
		gl.BindTexture(gl.TEXTURE_2D, texture)
		r.layOut(r.vertices.reserve(sizeOf(vertices)), 2)
		put(&r.vertices, vertices)
		gl.DrawArrays(gl.TRIANGLES, 0, int32(len(vertices)))
		gl.BindTexture(gl.TEXTURE_2D, 0)
	}
}

func (r *Renderer) drawOverlay(list *overlay.List) {
	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	if r.atlas.texture == 0 {
		r.atlas.texture = newTexture(gl.LINEAR)
	}
	if a := &list.Atlas; a.Image != r.atlas.image || a.Version != r.atlas.version {
		r.atlas.image, r.atlas.version = a.Image, a.Version
		gl.BindTexture(gl.TEXTURE_2D, r.atlas.texture)
		upload(gl.R8, gl.RED, a.Image.Rect.Size(), a.Image.Pix)
	}
	gl.Enable(gl.BLEND)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE) // Fyne blends by alpha, so it stays 1
	r.drawFlat(variant{job: flat}, r.atlas.texture, list.Vertices)
	gl.Disable(gl.BLEND)
}

// average blends the picture into the running mean, and after the last sample copies that back.
func (r *Renderer) average(share float64, last bool) {
	size := r.picture.size
	if err := r.sum.use(size, gl.RGBA32F, false); err != nil {
		r.err = err
		return
	}
	whole := r.whole()
	if share < 1 {
		gl.Enable(gl.BLEND)
		gl.BlendColor(0, 0, 0, float32(share))
		gl.BlendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA)
	}
	r.drawFlat(variant{job: copying}, r.picture.colour, whole)
	gl.Disable(gl.BLEND)
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.picture.buffer)
	if last {
		r.drawFlat(variant{job: copying}, r.sum.colour, whole)
	}
}

// whole is a triangle that covers what is being drawn into.
func (r *Renderer) whole() []overlay.Vertex {
	r.cover = append(r.cover[:0], overlay.Vertex{}, overlay.Vertex{X: 2 * float32(r.size.X)}, overlay.Vertex{Y: 2 * float32(r.size.Y)})
	return r.cover
}

// warp merges the views into the picture.
func (r *Renderer) warp(s scene.Screen) {
	v := variant{job: warping, projection: s.Projection}
	r.drawInto(&r.picture)
	if p := r.use(v); p != nil {
		gl.Uniform4f(p.at("screen"), float32(s.Size.X), float32(s.Size.Y), float32(s.Angle*math.Pi/360), float32(s.FaceFocal()))
		r.drawFlat(v, r.views.colour, r.whole())
	}
}
