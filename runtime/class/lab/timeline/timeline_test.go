package timeline

import (
	"math"
	"testing"

	"slowlight/runtime/world/worldtest"
)

func TestTheTimelineJumpsStepsAndLoops(t *testing.T) {
	line := New(func() {})
	line.SetRun(10, []float64{-1, 2, 2, 7})
	wantTime := func(what string, seconds float64) {
		t.Helper()
		worldtest.Near(t, what, line.Seconds(), seconds, 1e-12)
	}

	line.Jump(1)
	wantTime("the first event", 2)
	line.Jump(1)
	wantTime("past its twin", 7)
	line.Jump(1)
	wantTime("the end", 10)
	line.Jump(-1)
	wantTime("back", 7)
	line.Step(-1)
	wantTime("a step back", 6.9)
	line.Advance(0.2)
	wantTime("held", 6.9)

	line.LoopFrom(3)
	line.LoopTo(7)
	line.Toggle()
	line.Advance(0.25)
	wantTime("round the loop", 3.15)
	line.SetRate(0.01)
	line.Advance(0.2)
	wantTime("slowly", 3.152)

	line.SetRun(20, nil)
	wantTime("a longer run keeps the moment", 3.152)
	line.SetRun(1, nil)
	wantTime("a shorter one cannot", 1)
	if line.Looping() {
		t.Error("it loops past the end")
	}
	line.Jump(-1)
	wantTime("back, with no event", 0)
}

func TestARunTooShortToWatchTakesHalfAMinute(t *testing.T) {
	line := New(func() {})
	line.SetRun(3e-6, nil)
	worldtest.Near(t, "the speed", line.Speed(), 1e-7, 1e-12)

	line.pace = 2
	worldtest.Near(t, "the speed at the level's own pace", line.Speed(), 2, 1e-12)
}

func TestTheTimeThatIsShownCanBeTypedBack(t *testing.T) {
	for _, seconds := range []float64{2.5, 2.2e-6, -7e-8} {
		line := New(func() {})
		line.Show(seconds, false)
		if got, err := ParseTime(line.Text()); err != nil || !(math.Abs(got/seconds-1) < 1e-12) {
			t.Errorf("%q is read as %v: %v", line.Text(), got, err)
		}
	}
}
