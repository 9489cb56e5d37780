package window

import (
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
)

func TestEveryKeyThatCanBeBoundHasOneCode(t *testing.T) {
	codes := map[input.Key]int{}
	for code := glfw.KeyUnknown; code <= glfw.KeyLast; code++ {
		if key, known := keyAt(code); known {
			codes[key]++
		}
	}
	for _, name := range input.KeyNames() {
		if count := codes[input.Key(name)]; count != 1 {
			t.Errorf("%q has %d codes", name, count)
		}
	}
}

func TestARepeatingKeyActsOnce(t *testing.T) {
	controls := NewControls(settings.Comfort{})
	controls.OnKey(nil, glfw.KeyP, 0, glfw.Press, 0)
	controls.OnKey(nil, glfw.KeyLeftShift, 0, glfw.Press, 0)
	controls.OnKey(nil, glfw.KeyLeftShift, 0, glfw.Repeat, 0)

	if pressed := controls.Take().Pressed; !slices.Equal(pressed, []input.Action{input.Pause, input.Down}) {
		t.Errorf("P and Shift do %v", pressed)
	}
	if !controls.Take().Held[input.Down] {
		t.Error("the repeat let go of Shift")
	}
}
