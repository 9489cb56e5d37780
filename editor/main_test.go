package editor

import (
	"flag"
	"runtime"
	"testing"

	"fyne.io/fyne/v2"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/runtime/world/worldtest"
)

// A real window must be made on the main thread.
func init() { runtime.LockOSThread() }

// live is the real window, which only benchmarks have. They need a display.
var live *Editor

func TestMain(m *testing.M) {
	flag.Parse()
	worldtest.WithTempHome(func() int {
		if flag.Lookup("test.bench").Value.String() == "" {
			return m.Run()
		}
		return runInWindow(m)
	})
}

func runInWindow(m *testing.M) int {
	doc, err := document.Open(startTemplate)
	if err != nil {
		panic(err)
	}
	live = newEditor(panels.NewApp(), fyne.Do, nil)
	live.start(doc)

	status := make(chan int, 1)
	go func() {
		waitFor(func() bool { return live.viewport.GL.Frames > 0 })
		status <- m.Run()
		fyne.Do(live.host.Window.Close)
	}()
	live.host.Window.ShowAndRun()
	return <-status
}
