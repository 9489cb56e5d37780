package dom

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"syscall/js"
)

// Panicked is told of a panic in a handler or a task. The program goes on, so that the student's work can be saved.
var Panicked = func(error) {}

// An Event is what a handler is given.
type Event struct{ js.Value }

// Key names the key of a keyboard's event by its meaning, as in "a" or "Enter". It is "" for a key that is pressed with
// Ctrl, Alt or Command, which is the browser's, and for one that an input method is using.
func (e Event) Key() string {
	for _, flag := range []string{"ctrlKey", "altKey", "metaKey", "isComposing"} {
		if e.Get(flag).Truthy() {
			return ""
		}
	}
	return e.Get("key").String()
}

// Shift tells whether that key is held.
func (e Event) Shift() bool { return e.Get("shiftKey").Truthy() }

// Target is the innermost element at which the event happened.
func (e Event) Target() Element { return Element{Value: e.Get("target")} }

// Take keeps the event from the browser, and from the elements further out.
func (e Event) Take() {
	e.Call("preventDefault")
	e.Call("stopPropagation")
}

// A listener is a function that JavaScript holds. Go cannot collect it, or all that it refers to, until it is released.
type listener struct {
	target  Element
	release func()
}

var (
	listeners    []listener
	sweepIsAsked bool
)

// On handles an event for as long as the element is in the page, into which it must be put before this task ends.
func (e Element) On(eventType string, handle func(Event)) Element {
	listeners = append(listeners, listener{target: e, release: e.Listen(eventType, handle)})
	return e
}

// Listen handles an event until stop is called.
func (e Element) Listen(eventType string, handle func(Event)) (stop func()) {
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		guard(func() { handle(Event{Value: args[0]}) })
		return nil
	})
	e.Call("addEventListener", eventType, callback, map[string]any{"passive": false})

	return func() {
		e.Call("removeEventListener", eventType, callback)
		callback.Release()
	}
}

// When is On for a handler that has no use for the event.
func (e Element) When(eventType string, handle func()) Element {
	return e.On(eventType, func(Event) { handle() })
}

// OnKeys does what belongs to each Event.Key, and takes that key.
func (e Element) OnKeys(actions map[string]func()) Element {
	return e.On("keydown", func(event Event) {
		if do := actions[event.Key()]; do != nil {
			event.Take()
			do()
		}
	})
}

// OnResize follows the element's size, from its first layout on.
func (e Element) OnResize(resized func()) {
	callback := js.FuncOf(func(js.Value, []js.Value) any {
		guard(resized)
		return nil
	})
	observer := Window.Get("ResizeObserver").New(callback)
	observer.Call("observe", e.Value)

	listeners = append(listeners, listener{target: e, release: func() {
		observer.Call("disconnect")
		callback.Release()
	}})
}

// sweepLater releases the listeners of elements that have left the page, once the task at hand has built its own.
func sweepLater() {
	if sweepIsAsked {
		return
	}
	sweepIsAsked = true
	Later(func() {
		sweepIsAsked = false
		listeners = slices.DeleteFunc(listeners, func(l listener) bool {
			isGone := l.target.Get("isConnected").Equal(js.ValueOf(false)) // the window has no such property
			if isGone {
				l.release()
			}
			return isGone
		})
	})
}

func guard(do func()) {
	defer func() {
		if reason := recover(); reason != nil {
			Panicked(Bug(reason))
		}
	}()
	do()
}

// Bug logs a panic that has just been recovered from, and words it for the user.
func Bug(reason any) error {
	fmt.Fprintf(os.Stderr, "panic: %v\n%s", reason, debug.Stack())
	return fmt.Errorf("this is a bug in Slowlight: %v", reason)
}

// CapturePointer sends the element the rest of a pointer's drag, wherever that goes.
func (e Element) CapturePointer(event Event) {
	_ = try(func() { e.Call("setPointerCapture", event.Get("pointerId")) }) // the pointer may have gone, or be locked
}

// try turns an exception of JavaScript's into an error.
func try(do func()) (err error) {
	defer func() {
		reason := recover()
		if thrown, ok := reason.(js.Error); ok {
			err = thrown
		} else if reason != nil {
			panic(reason)
		}
	}()
	do()
	return nil
}
