package raster

import (
	"math"
	"testing"
)

// depthOf is that of shaders/depth.glsl, for a distance that it does not clamp.
func depthOf(distance float32, band int) float32 {
	nearness := math.Float32bits(skyDistance) - math.Float32bits(distance)
	return math.Float32frombits(math.Float32bits(skyDepth(band)) + nearness>>depthShift)
}

func TestDepthsKeepTheirOrderAndTheirBands(t *testing.T) {
	const nearest, farthest = 1e-8, 1e29 // as the shader clamps them
	for band := range depthBands {
		// Of float32's 24 bits, 22 are kept, so distances that differ by a millionth have different depths.
		for distance := float32(nearest); distance < farthest; distance *= 1.7 {
			near := depthOf(distance, band)
			far := depthOf(distance*1.000001, band)
			if !(near > far) {
				t.Fatalf("in band %d, %g has the depth %g, and a little farther %g", band, distance, near, far)
			}
		}

		sky, top := skyDepth(band), depthOf(nearest, band)
		if !(depthOf(farthest, band) > sky && top < skyDepth(band+1) && top <= 1) {
			t.Errorf("band %d runs from %g to %g", band, sky, top)
		}
	}
	if smallestNormal := float32(0x1p-126); skyDepth(0) < smallestNormal {
		t.Error("a driver may flush the lowest depth to 0")
	}
}
