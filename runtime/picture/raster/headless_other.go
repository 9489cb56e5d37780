//go:build !linux

package raster

// Headless makes a renderer in a hidden window. It must be called on the main thread.
func Headless() (*Renderer, error) {
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	window, err := NewWindow("", 1, 1, false)
	if err != nil {
		return nil, err
	}
	return InWindow(window)
}
