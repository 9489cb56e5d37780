package panels

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/world/worldtest"
)

func TestTheTimelineJumpsStepsAndLoops(t *testing.T) {
	line := NewTimeline(&Host{Window: test.NewTempApp(t).NewWindow(""), Status: widget.NewLabel("")}, func() {})
	line.SetRun(10, []float64{-1, 2, 2, 7})
	for _, step := range []struct {
		what string
		do   func()
		want float64
	}{
		{"the first event", func() { line.Jump(1) }, 2},
		{"past its twin", func() { line.Jump(1) }, 7},
		{"the end", func() { line.Jump(1) }, 10},
		{"back", func() { line.Jump(-1) }, 7},
		{"a step back", func() { line.Step(-1) }, 6.9},
		{"held", func() { line.Advance(0.2) }, 6.9},
		{"round the loop", func() { line.LoopFrom(3); line.LoopTo(7); line.Toggle(); line.Advance(0.25) }, 3.15},
		{"slowly", func() { line.rate = 0.01; line.Advance(0.2) }, 3.152},
		{"a longer run keeps the moment", func() { line.SetRun(20, nil) }, 3.152},
		{"a shorter one cannot", func() { line.SetRun(1, nil) }, 1},
	} {
		step.do()
		worldtest.Near(t, step.what, line.Seconds(), step.want, 1e-12)
	}
}
