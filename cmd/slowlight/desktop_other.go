//go:build !windows

package main

import (
	"slowlight/editor/panels"
	"slowlight/runtime/picture/raster"
)

func leaveConsole() {}

func alert(text string) {
	if raster.CheckDisplay() == nil {
		panels.Alert(text)
	}
}
