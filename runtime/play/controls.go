package play

import (
	"math"
	"sync"

	"slowlight/runtime/settings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Input is what the player has done since the last frame.
type Input struct {
	Held    [actions]bool // now, or at any time since then
	Pressed []Action
	Turn    [2]float64 // degrees rightwards and downwards
	Zoom    float64    // notches of the wheel
}

func (in *Input) axis(plus, minus Action) (x float64) {
	if in.Held[plus] {
		x++
	}
	if in.Held[minus] {
		x--
	}
	return x
}

// Controls gathers a window's input on the main thread, for a game on any goroutine.
type Controls struct {
	// Changed, if set, is called after every input.
	Changed func()
	Comfort settings.Comfort

	mu     sync.Mutex
	held   [actions]bool
	input  Input
	window *glfw.Window // set while the pointer is captured
	last   [2]float64
}

// Take returns the input since the last call.
func (c *Controls) Take() Input {
	c.mu.Lock()
	defer c.mu.Unlock()
	in := c.input
	c.input = Input{Held: c.held}
	return in
}

func (c *Controls) change(f func()) {
	c.mu.Lock()
	f()
	c.mu.Unlock()
	if c.Changed != nil {
		c.Changed()
	}
}

// Key takes a key's change.
func (c *Controls) Key(key glfw.Key, what glfw.Action) {
	for action := range actions {
		if keyCodes[KeyOf(&c.Comfort, action)] == key && what != glfw.Repeat {
			c.change(func() {
				if c.held[action] = what == glfw.Press; c.held[action] {
					c.input.Held[action], c.input.Pressed = true, append(c.input.Pressed, action)
				}
			})
		}
	}
}

// Clicked is a button callback.
func (c *Controls) Clicked(w *glfw.Window, button glfw.MouseButton, what glfw.Action, _ glfw.ModifierKey) {
	if what == glfw.Press && !c.Captured() {
		c.Capture(w)
	} else if what == glfw.Press && button == glfw.MouseButtonLeft {
		c.Do(Fire)
	}
}

// Do acts as a tap on the action's key does.
func (c *Controls) Do(action Action) {
	c.change(func() { c.input.Pressed = append(c.input.Pressed, action) })
}

// Moved is a cursor callback.
func (c *Controls) Moved(_ *glfw.Window, x, y float64) {
	degreesPerPixel := 0.12 * math.Exp2(c.Comfort.MouseSpeed)
	if c.Captured() {
		c.change(func() {
			c.input.Turn[0] += (x - c.last[0]) * degreesPerPixel
			c.input.Turn[1] += (y - c.last[1]) * degreesPerPixel * map[bool]float64{false: 1, true: -1}[c.Comfort.InvertY]
			c.last = [2]float64{x, y}
		})
	}
}

// Scrolled is a scroll callback.
func (c *Controls) Scrolled(_ *glfw.Window, _, notches float64) {
	c.change(func() { c.input.Zoom += notches })
}

// Captured tells whether the pointer turns the view. Like Capture and Release, it is for the main thread.
func (c *Controls) Captured() bool { return c.window != nil }

// Capture hides the pointer and makes it turn the view.
func (c *Controls) Capture(w *glfw.Window) {
	w.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	c.window = w
	c.last[0], c.last[1] = w.GetCursorPos()
}

// Release frees the pointer, and lets go of every key.
func (c *Controls) Release() {
	if c.window != nil {
		c.window.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
	}
	c.window = nil
	c.change(func() { c.held, c.input.Held = [actions]bool{}, [actions]bool{} })
}
