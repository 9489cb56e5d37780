//go:build !linux && !js

package desktop

import "slowlight/runtime/picture/raster/gl"

// Headless makes a context in a hidden window. It must be called on the main thread.
func Headless() (gl.Backend, error) {
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	window, err := NewWindow("", 1, 1, false)
	if err != nil {
		return nil, err
	}
	return InWindow(window)
}
