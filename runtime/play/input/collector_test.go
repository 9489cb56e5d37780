package input

import (
	"math"
	"testing"

	"slowlight/runtime/settings"
)

func TestAKeyIsPressedOnceAndHeldUntilItComesUp(t *testing.T) {
	collector := NewCollector(settings.Comfort{})
	collector.SetKey("W", true)
	if in := collector.Take(); !in.WasPressed(Forward) || in.Axis(Forward, Back) != 1 {
		t.Errorf("the first frame has %+v", in)
	}
	if in := collector.Take(); in.WasPressed(Forward) || !in.Held[Forward] {
		t.Errorf("the second frame has %+v", in)
	}

	collector.ReleaseAll()
	if collector.Take().Held[Forward] {
		t.Error("the key is still held after ReleaseAll")
	}
}

func TestATapBetweenTwoFramesIsHeldForOne(t *testing.T) {
	collector := NewCollector(settings.Comfort{})
	collector.SetKey(KeySpace, true)
	collector.SetKey(KeySpace, false)
	if !collector.Take().Held[Up] {
		t.Error("the tap was lost")
	}
	if collector.Take().Held[Up] {
		t.Error("the tap lasts for two frames")
	}
}

func TestPointerMovementsAddUpAndFollowTheMouseSettings(t *testing.T) {
	collector := NewCollector(settings.Comfort{MouseSpeed: 1, InvertY: true})
	collector.MovePointer(60, 10)
	collector.MovePointer(40, 15)

	in := collector.Take()
	const sensitivity = 2 * degreesPerPixel
	if miss := math.Hypot(in.TurnRight-100*sensitivity, in.TurnDown+25*sensitivity); !(miss < 1e-12) {
		t.Errorf("turned %v° right and %v° down", in.TurnRight, in.TurnDown)
	}
	if in := collector.Take(); in.TurnRight != 0 || in.TurnDown != 0 {
		t.Errorf("the turn is taken twice: %+v", in)
	}
}
