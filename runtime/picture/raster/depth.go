package raster

import "math"

// A depth is the bits of a distance as a float32, reversed, which is as precise at a light-year as at a millimetre.
// shaders/depth.glsl encodes it, as a number of steps above the depth of the sky.
//
// Two bits are given up, so that the depths of three frames fit one above the other. The depth buffer, whose clearing
// takes llvmpipe a tenth of a simple frame, is then cleared only for every third.
const (
	skyDistance = 2e29 // metres; beyond every solid
	depthShift  = 2
	depthBands  = 3

	// depthBandWidth holds every distance that is written: their bits differ from skyDistance's by less than 2³⁰.
	depthBandWidth = 1 << (30 - depthShift)
	// lowestDepth is the bits of the first float that is not denormal.
	lowestDepth = 1 << 23
)

// skyDepth is the lowest depth of a band.
func skyDepth(band int) float32 {
	return math.Float32frombits(uint32(lowestDepth + band*depthBandWidth))
}

// freshDepth returns a depth above everything in the target: that of this frame's sky.
func (t *target) freshDepth() float32 {
	band := t.depthBand
	if band == 0 {
		t.ClearDepth()
	}
	t.depthBand = (band + 1) % depthBands
	return skyDepth(band)
}
