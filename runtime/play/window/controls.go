package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
)

// Controls passes the keys and the pointer of a GLFW window to a Collector. Its own methods are for the main thread.
// Those that begin with On have the forms of GLFW's callbacks.
type Controls struct {
	*input.Collector

	captor       *glfw.Window // the window that has captured the pointer, if any
	lastX, lastY float64      // where the captured pointer last was
}

// NewControls follows the user's key bindings and mouse settings.
func NewControls(comfort settings.Comfort) *Controls {
	return &Controls{Collector: input.NewCollector(comfort)}
}

// Captured tells whether the pointer turns the view.
func (c *Controls) Captured() bool { return c.captor != nil }

// Capture hides the pointer and makes it turn the view.
func (c *Controls) Capture(window *glfw.Window) {
	window.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	c.captor = window
	c.lastX, c.lastY = window.GetCursorPos()
}

// Release frees the pointer, and lets go of every key.
func (c *Controls) Release() {
	if c.captor != nil {
		c.captor.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
		c.captor = nil
	}
	c.ReleaseAll()
}

// OnKey takes a key's going down or up.
func (c *Controls) OnKey(_ *glfw.Window, code glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	key, known := keyAt(code)
	if known && action != glfw.Repeat {
		c.SetKey(key, action == glfw.Press)
	}
}

// OnMouseButton captures the pointer at the first click. After that, the left button fires.
func (c *Controls) OnMouseButton(window *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	if action != glfw.Press {
		return
	}
	if !c.Captured() {
		c.Capture(window)
	} else if button == glfw.MouseButtonLeft {
		c.Tap(input.Fire)
	}
}

// OnCursorMove turns the view, if the pointer is captured.
func (c *Controls) OnCursorMove(_ *glfw.Window, x, y float64) {
	if !c.Captured() {
		return
	}
	right, down := x-c.lastX, y-c.lastY
	c.lastX, c.lastY = x, y
	c.MovePointer(right, down)
}

// OnScroll zooms.
func (c *Controls) OnScroll(_ *glfw.Window, _, notches float64) { c.Scroll(notches) }

// HasCommandModifier tells whether Ctrl, or on a Mac the Command key, is down.
func HasCommandModifier(modifiers glfw.ModifierKey) bool {
	return modifiers&(glfw.ModControl|glfw.ModSuper) != 0
}

var namedKeys = map[glfw.Key]input.Key{
	glfw.KeyBackspace:   input.KeyBackspace,
	glfw.KeyLeftControl: input.KeyCtrl,
	glfw.KeyDown:        input.KeyDown,
	glfw.KeyEnter:       input.KeyEnter,
	glfw.KeyF11:         input.KeyF11,
	glfw.KeyLeft:        input.KeyLeft,
	glfw.KeyPageDown:    input.KeyPageDown,
	glfw.KeyPageUp:      input.KeyPageUp,
	glfw.KeyRight:       input.KeyRight,
	glfw.KeyRightShift:  input.KeyRightShift,
	glfw.KeyLeftShift:   input.KeyShift,
	glfw.KeySpace:       input.KeySpace,
	glfw.KeyTab:         input.KeyTab,
	glfw.KeyUp:          input.KeyUp,
}

// keyAt names the place on the keyboard that has a GLFW code. The code of a key that types a character is that
// character's in ASCII, on an American keyboard.
func keyAt(code glfw.Key) (key input.Key, known bool) {
	if code >= glfw.KeyApostrophe && code <= glfw.KeyGraveAccent {
		return input.Key(rune(code)), true
	}
	key, known = namedKeys[code]
	return key, known
}
