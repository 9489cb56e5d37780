package raster

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A target is a picture that can be drawn into. Its first row is the top one.
type target struct {
	buffer, colour, depth uint32
	size                  image.Point
	format                int32
	band                  int // of depths, that the next frame will use
}

// use binds the target, after making it anew if its size or format differ.
func (t *target) use(size image.Point, format int32, withDepth bool) error {
	if t.buffer == 0 {
		gl.GenFramebuffers(1, &t.buffer)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.buffer)
	if size == t.size && format == t.format {
		return nil
	}
	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	gl.DeleteTextures(1, &t.colour)
	t.colour, t.size = newTexture(gl.LINEAR), image.Point{}
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.BindTexture(gl.TEXTURE_2D, 0)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.colour, 0)
	if withDepth {
		gl.DeleteTextures(1, &t.depth)
		t.depth = newTexture(gl.NEAREST)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT32F, int32(size.X), int32(size.Y), 0, gl.DEPTH_COMPONENT, gl.FLOAT, nil)
		gl.BindTexture(gl.TEXTURE_2D, 0)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, t.depth, 0)
	}
	if gl.GetError() != gl.NO_ERROR || gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		return fmt.Errorf("the graphics driver cannot make a picture of %dx%d pixels: choose a smaller size", size.X, size.Y)
	}
	t.size, t.format, t.band = size, format, 0
	return nil
}

// Read copies the last frame into a picture, which it resizes if need be.
func (r *Renderer) Read(into *image.RGBA) {
	if size := r.picture.size; into.Rect.Size() != size {
		*into = *image.NewRGBA(image.Rectangle{Max: size})
	}
	gl.ReadPixels(0, 0, int32(into.Rect.Dx()), int32(into.Rect.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&into.Pix[0]))
}

// ReadLinear is the last frame, which must have been Linear, as red, green and blue for each pixel.
func (r *Renderer) ReadLinear() []float32 {
	size := r.picture.size
	pixels := make([]float32, 3*size.X*size.Y)
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGB, gl.FLOAT, gl.Ptr(pixels))
	return pixels
}

// Present stretches the last frame over the window of the renderer's context, which has this size.
func (r *Renderer) Present(width, height int) {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	gl.BlitFramebuffer(0, 0, int32(r.picture.size.X), int32(r.picture.size.Y), 0, int32(height), int32(width), 0, gl.COLOR_BUFFER_BIT, gl.LINEAR)
}
