package raster

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// newTexture makes and binds a texture whose edges go on for ever.
func newTexture(shrinking int32) (id uint32) {
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrinking)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return id
}

func upload(format int32, layout uint32, size image.Point, pixels []byte) {
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, layout, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
}

// textures holds the level's pictures and stencils that were drawn lately.
type textures map[image.Image]*texture

type texture struct {
	id    uint32
	quads list // see bindQuads
	idle  int  // frames
}

func (ts textures) bind(unit uint32, picture image.Image) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	if t := ts[picture]; t != nil {
		t.idle = 0
		gl.BindTexture(gl.TEXTURE_2D, t.id)
		return
	}
	ts[picture] = &texture{id: newTexture(gl.LINEAR_MIPMAP_LINEAR)}
	switch p := picture.(type) {
	case *image.Alpha:
		upload(gl.R8, gl.RED, p.Rect.Size(), p.Pix)
	case *image.RGBA:
		upload(gl.SRGB8_ALPHA8, gl.RGBA, p.Rect.Size(), p.Pix)
	}
	gl.GenerateMipmap(gl.TEXTURE_2D)
}

func (ts textures) nextFrame() {
	const patience = 3600
	for picture, t := range ts {
		if t.idle++; t.idle > patience {
			gl.DeleteTextures(1, &t.id)
			t.quads.free()
			delete(ts, picture)
		}
	}
}
