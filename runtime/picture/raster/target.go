package raster

import (
	"fmt"
	"image"

	"slowlight/runtime/picture/raster/gl"
)

// A target is a picture that can be drawn into.
type target struct {
	*gl.Target
	depthBand int // that the next frame will use
}

func newTarget(device *gl.Device) *target { return &target{Target: device.NewTarget()} }

// ensure makes the target anew if it is not as it should be.
func (t *target) ensure(spec gl.TargetSpec) error {
	if t.Spec() == spec {
		return nil
	}
	t.depthBand = 0
	if !t.Remake(spec) {
		return tooLarge(spec.Size)
	}
	return nil
}

func tooLarge(size image.Point) error {
	return fmt.Errorf("the graphics driver cannot make a picture of %dx%d pixels: choose a smaller size",
		size.X, size.Y)
}
