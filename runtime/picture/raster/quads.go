package raster

import (
	"image"
	"image/color"
	"math"
	"math/bits"
	"slices"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/raster/gl"
)

// llvmpipe filters a picture with four slow reads for each level. So it is given the picture as quads, of which each
// holds a pixel and those to its right, below and across, and needs one read: see shaders/llvmpipe/picture.glsl.
const (
	// A pixel is the roots of its linear red, green and blue, with so many bits each.
	quadRootBits = 10
	quadMaxRoot  = 1<<quadRootBits - 1

	// maxQuads is for all pictures together, and takes 256 MB. The rest are filtered the slow way.
	maxQuads = 1 << 24
	// maxQuadsSide keeps quadsStart within the shader's 32 bits.
	maxQuadsSide = 4095
)

type quadOfPixels = [4]uint32

// quadsStart is where a level's rows begin. It needs no table, and leaves a little more room than each level needs.
func quadsStart(size image.Point, level int) int {
	area := size.X * size.Y * 11 / 8
	sides := 2 * (size.X + size.Y)
	return area - area>>(2*level) + sides - sides>>level + 2*level
}

// bindQuads binds a picture's quads, and makes them if need be. It reports false if there is no room for them.
func (l *llvmpipe) bindQuads(t *levelTexture) bool {
	if t.quads == nil && !l.makeQuads(t) {
		return false
	}
	t.quads.Bind(quadsUnit)
	return true
}

func (l *llvmpipe) makeQuads(t *levelTexture) bool {
	longestSide := max(t.size.X, t.size.Y)
	levels := bits.Len(uint(longestSide))
	count := quadsStart(t.size, levels)
	if longestSide > maxQuadsSide || l.quadsInUse()+count > maxQuads {
		return false
	}

	list := l.gl.NewBufferList(gl.RGBA32I)
	if !list.Reserve(count) {
		list.Free()
		return false
	}
	t.quads = list
	l.withQuads = append(l.withQuads, t)

	colours := make([]color.RGBA, t.size.X*t.size.Y)
	pixels := make([]uint32, len(colours))
	for level := range levels {
		size := image.Pt(max(t.size.X>>level, 1), max(t.size.Y>>level, 1))
		l.gl.ReadLevel(t.texture, level, gl.Bytes(colours))
		packRoots(pixels, colours[:size.X*size.Y])
		writeQuads(list, quadsStart(t.size, level), pixels, size)
	}
	return true
}

// quadsInUse counts those of all pictures, and forgets the pictures that have been freed.
func (l *llvmpipe) quadsInUse() (count int) {
	l.withQuads = slices.DeleteFunc(l.withQuads, func(t *levelTexture) bool { return t.quads == nil })
	for _, t := range l.withQuads {
		count += t.quads.Capacity()
	}
	return count
}

// packRoots turns sRGB colours into the pixels of quads.
func packRoots(into []uint32, colours []color.RGBA) {
	var roots [math.MaxUint8 + 1]uint32
	for i := range roots {
		light := spectrum.FromScreen(color.Gray{Y: uint8(i)}).R
		roots[i] = uint32(math.Round(quadMaxRoot * math.Sqrt(light)))
	}
	for i, c := range colours {
		into[i] = roots[c.R] | roots[c.G]<<quadRootBits | roots[c.B]<<(2*quadRootBits)
	}
}

// writeQuads writes one level, whose edges go on for ever.
func writeQuads(list *gl.BufferList, start int, pixels []uint32, size image.Point) {
	row := make([]quadOfPixels, size.X)
	for y := range size.Y {
		upper := pixels[y*size.X:]
		lower := pixels[min(y+1, size.Y-1)*size.X:]
		for x := range row {
			right := min(x+1, size.X-1)
			row[x] = quadOfPixels{upper[x], upper[right], lower[x], lower[right]}
		}
		list.Write(start+y*size.X, gl.Bytes(row))
	}
}
