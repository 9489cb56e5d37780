//go:build !js

package raster

import (
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/runtime/picture/raster/gl/desktop"
)

// ErrNoDisplay is the error of asking for a window where there can be none.
var ErrNoDisplay = desktop.ErrNoDisplay

// CheckDisplay must come before GLFW or Fyne start: with no display they panic instead of failing.
func CheckDisplay() error { return desktop.CheckDisplay() }

// NewWindow makes a window for InWindow or Beside. It must be called on the main thread, after CheckDisplay.
func NewWindow(title string, width, height int, visible bool) (*glfw.Window, error) {
	return desktop.NewWindow(title, width, height, visible)
}

// Headless makes a renderer that shows no window. On Linux it needs no display, and locks the calling goroutine to its
// thread until Close. Elsewhere it must be called on the main thread.
func Headless() (*Renderer, error) {
	backend, err := desktop.Headless()
	if err != nil {
		return nil, err
	}
	return New(backend), nil
}

// InWindow makes a renderer in a window's context. The calling goroutine must be locked to its thread, and must make
// every later call.
func InWindow(window *glfw.Window) (*Renderer, error) {
	backend, err := desktop.InWindow(window)
	if err != nil {
		return nil, err
	}
	return New(backend), nil
}

// Beside is InWindow for a hidden window, in a program whose other thread draws with OpenGL too.
//
// Mesa 22's llvmpipe reads the work lists of every context on one display with no lock, while their threads free them,
// and now and then crashes. A headless context has a display of its own.
func Beside(hidden *glfw.Window) (*Renderer, error) {
	renderer, err := InWindow(hidden)
	if err != nil {
		return nil, err
	}
	if runtime.GOOS != "linux" || renderer.device.Llvmpipe() == nil {
		return renderer, nil
	}
	renderer.Close()
	return Headless()
}
