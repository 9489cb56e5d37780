package raster

import (
	"image"
	"image/color"
	"math"
	"math/bits"

	"github.com/go-gl/gl/v3.3-core/gl"

	"slowlight/runtime/physics/spectrum"
)

// A software rasteriser filters a picture with four slow reads for each level. As quads, it needs one: see quads.glsl.
const (
	quadsBits = 12
	quadsSide = 1 << quadsBits // a picture's width and height are less, so that one float32 holds both
	mostQuads = 1 << 24        // of all pictures together, which is 256 MB
)

func packSize(size image.Point) float32 { return float32(size.X + quadsSide*size.Y) }

// quadsStart is where a level's rows begin.
func quadsStart(size image.Point, level int) int {
	area, sides := size.X*size.Y*11/8, 2*(size.X+size.Y)
	return area - area>>(2*level) + sides - sides>>level + 2*level
}

// bindQuads binds the quads of the picture that was bound last. It fails if there is no room for them.
func (ts textures) bindQuads(picture *image.RGBA) bool {
	t, size := ts[picture], picture.Rect.Size()
	if t.quads.size > 0 {
		t.quads.bind(quadsUnit)
		return true
	}
	levels := bits.Len(uint(max(size.X, size.Y)))
	texels := quadsStart(size, levels)
	all := texels
	for _, other := range ts {
		all += other.quads.size
	}
	if all > mostQuads || max(size.X, size.Y) >= quadsSide || t.quads.resize(quadsUnit, gl.RGBA32I, texels) != nil {
		return false
	}
	var roots [256]uint32
	for i := range roots {
		roots[i] = uint32(math.Round(1023 * math.Sqrt(spectrum.FromScreen(color.Gray{Y: uint8(i)}).R)))
	}
	gl.Finish() // or Mesa 22 may hand out a level that it has not yet made
	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	pixels, row := make([]uint32, size.X*size.Y), make([][4]uint32, size.X)
	for level := range levels {
		width, height := max(size.X>>level, 1), max(size.Y>>level, 1)
		gl.GetTexImage(gl.TEXTURE_2D, int32(level), gl.RGBA, gl.UNSIGNED_INT_8_8_8_8_REV, gl.Ptr(pixels))
		for i, p := range pixels[:width*height] {
			pixels[i] = roots[uint8(p)] | roots[uint8(p>>8)]<<10 | roots[uint8(p>>16)]<<20
		}
		for y := range height {
			upper, lower := pixels[y*width:], pixels[min(y+1, height-1)*width:]
			for x := range width {
				right := min(x+1, width-1)
				row[x] = [4]uint32{upper[x], upper[right], lower[x], lower[right]}
			}
			fill(quadsStart(size, level)+y*width, row[:width])
		}
	}
	return true
}
