//go:build js

package raster

import "errors"

// Headless fails in a browser, where only a page can make a context. Give its backend to New.
func Headless() (*Renderer, error) {
	return nil, errors.New("this build cannot draw in a browser: it has no WebGL 2 backend")
}
