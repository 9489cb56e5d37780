//go:build !windows

package main

import (
	"slowlight/editor/panels"
	"slowlight/runtime/picture/raster"
)

// leaveConsole has something to do only on Windows.
func leaveConsole() {}

// alert shows a message in a window, if there is a display.
func alert(text string) {
	if raster.CheckDisplay() == nil {
		panels.Alert(text)
	}
}
