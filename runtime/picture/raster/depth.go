package raster

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Depth is the bits of a distance as a float32, reversed, which is as precise at a light-year as at a millimetre.
// Two bits are given up so that three frames fit one above the other: a software rasteriser then clears the depth
// buffer, a tenth of a simple frame's cost, only for every third.
const (
	farthest   = 2e29
	depthShift = 2
	bandWidth  = 1 << (30 - depthShift)
	bands      = 3
	lowestBand = 1 << 23 // the first float that is not denormal
)

// freshDepth returns a depth above everything in the buffer: that of this frame's sky.
func (t *target) freshDepth() float32 {
	if t.band == 0 {
		gl.Clear(gl.DEPTH_BUFFER_BIT)
	}
	depth := math.Float32frombits(uint32(lowestBand + t.band*bandWidth))
	t.band = (t.band + 1) % bands
	return depth
}
