package glview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// These reach below Fyne to its GLFW window, for what Fyne does not offer.

// ForgetAlt keeps Fyne from opening its menu when Alt next comes up, by telling it of some other key.
func (v *View) ForgetAlt() {
	if v.fyneWindow == nil {
		return
	}
	// GLFW gives out a callback only when that is replaced.
	fyneKey := v.fyneWindow.SetKeyCallback(nil)
	v.fyneWindow.SetKeyCallback(fyneKey)

	fyneKey(v.fyneWindow, glfw.KeyPause, glfw.GetKeyScancode(glfw.KeyPause), glfw.Release, v.heldModifiers())
}

// heldModifiers must go with any key that is made up, since Fyne takes those of the last key as the ones that are down.
func (v *View) heldModifiers() (held glfw.ModifierKey) {
	for key, modifier := range modifierOfKey {
		if v.fyneWindow.GetKey(key) == glfw.Press {
			held |= modifier
		}
	}
	return held
}

var modifierOfKey = map[glfw.Key]glfw.ModifierKey{
	glfw.KeyLeftShift: glfw.ModShift, glfw.KeyRightShift: glfw.ModShift,
	glfw.KeyLeftControl: glfw.ModControl, glfw.KeyRightControl: glfw.ModControl,
	glfw.KeyLeftSuper: glfw.ModSuper, glfw.KeyRightSuper: glfw.ModSuper,
}

// OnKeypad tells a digit of the keypad from the one above the letters, which has the same name in Fyne.
func (v *View) OnKeypad(key *fyne.KeyEvent) bool {
	digit, err := strconv.Atoi(string(key.Name))
	if err != nil || v.fyneWindow == nil {
		return false
	}
	return key.Physical.ScanCode == glfw.GetKeyScancode(glfw.KeyKP0+glfw.Key(digit))
}
