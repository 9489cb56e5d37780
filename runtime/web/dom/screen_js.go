package dom

import "syscall/js"

// CanFillScreen is false on an iPhone, and in a frame that has not been allowed to.
func CanFillScreen() bool { return Document.Get("fullscreenEnabled").Truthy() }

// FillsScreen tells whether the page does.
func FillsScreen() bool { return Document.Get("fullscreenElement").Truthy() }

// SetFullScreen asks for the whole screen, or gives it back.
func SetFullScreen(on bool) {
	if !CanFillScreen() || on == FillsScreen() {
		return
	}
	if on {
		IgnoreRefusal(Root.Call("requestFullscreen"))
	} else {
		IgnoreRefusal(Document.Call("exitFullscreen"))
	}
}

// ToggleFullScreen does whichever is not so.
func ToggleFullScreen() { SetFullScreen(!FillsScreen()) }

var doNothing = js.FuncOf(func(js.Value, []js.Value) any { return nil })

// IgnoreRefusal takes the promise of something that the browser may refuse. Older browsers give none.
func IgnoreRefusal(promise js.Value) {
	if promise.Truthy() {
		promise.Call("catch", doNothing)
	}
}
