package canvas

import (
	"slowlight/runtime/play/input"
	"slowlight/runtime/web/dom"
)

// A mouse turns the view while the browser has locked its pointer, or while it is dragged. The second is all that a
// sandboxed frame allows.
type mouse struct {
	dragging bool
	last     dom.Point
	travel   float64 // of this drag, in CSS pixels

	locked      bool // as the page last heard
	everLocked  bool
	clicked     bool // a click has asked for the lock
	lockRefused bool // and the page has never had it
	firesOnLift bool // if the press does not become a drag
}

const (
	mainButton = 0
	// dragGain makes a drag turn the view further than a locked pointer's movement, since the screen's edge ends it.
	dragGain = 2
)

func (s *Session) listenToMouse() {
	canvas := s.view.Canvas
	onMouse := func(eventType string, handle func(event dom.Event)) {
		s.listeners.add(canvas, eventType, func(event dom.Event) {
			if isMouse(event) {
				handle(event)
			}
		})
	}
	onMouse("pointerdown", s.onMouseDown)
	onMouse("pointermove", s.onMouseMove)
	onMouse("pointerup", s.onMouseUp)
	s.listeners.add(canvas, "wheel", s.onWheel)
	s.listeners.add(canvas, "contextmenu", func(event dom.Event) { event.Call("preventDefault") })

	s.listeners.add(dom.Document, "pointerlockchange", func(dom.Event) {
		// Escape is the browser's own key while the pointer is locked, and the page hears only of this.
		if s.mouse.locked && !s.hasLock() && !s.showsCard {
			s.collector.SetKey(input.KeyEscape, true)
		}
		s.mouse = mouse{everLocked: true, locked: s.hasLock()}
		if s.showsCard {
			s.releaseLock() // it was asked for before the card came up
		}
		s.view.Redraw()
	})
	s.listeners.add(dom.Document, "pointerlockerror", func(dom.Event) { s.noteRefusal() })
}

func (s *Session) hasLock() bool {
	return dom.Document.Get("pointerLockElement").Equal(s.view.Canvas.Value)
}

func (s *Session) requestLock() {
	canvas := s.view.Canvas
	if canvas.Get("requestPointerLock").IsUndefined() { // as on an iPad
		s.noteRefusal()
		return
	}
	dom.IgnoreRefusal(canvas.Call("requestPointerLock"))
}

// noteRefusal passes over those that a later click would not meet: before any click, and just after Escape.
func (s *Session) noteRefusal() {
	s.mouse.lockRefused = s.mouse.clicked && !s.mouse.everLocked
	s.view.Redraw()
}

func (s *Session) releaseLock() {
	if s.hasLock() {
		dom.Document.Call("exitPointerLock")
	}
}

func (s *Session) onMouseDown(event dom.Event) {
	if event.Get("button").Int() != mainButton {
		return
	}
	s.touch.show(false)
	if s.showsCard {
		return
	}
	if s.hasLock() {
		s.collector.Tap(input.Fire)
		return
	}

	// The click that takes the controls must not spend the player's only shot.
	s.mouse.firesOnLift = s.mouse.lockRefused && s.view.Canvas.HasFocus()
	s.mouse.dragging = true
	s.mouse.last = event.Place()
	s.mouse.travel = 0
	s.mouse.clicked = true
	s.view.Canvas.CapturePointer(event)
	if !s.mouse.lockRefused {
		s.requestLock()
	}
}

func (s *Session) onMouseMove(event dom.Event) {
	if s.showsCard {
		s.pointAt(event, false)
		return
	}
	if s.hasLock() {
		s.collector.MovePointer(event.Get("movementX").Float(), event.Get("movementY").Float())
		return
	}
	if !s.mouse.dragging {
		return
	}
	moved := event.Place().Minus(s.mouse.last)
	s.mouse.last = event.Place()
	s.mouse.travel += moved.Length()
	s.collector.MovePointer(dragGain*moved.X, dragGain*moved.Y)
}

func (s *Session) onMouseUp(dom.Event) {
	const longestClick = 4 // CSS pixels
	if s.mouse.dragging && s.mouse.firesOnLift && s.mouse.travel <= longestClick {
		s.collector.Tap(input.Fire)
	}
	s.mouse.dragging = false
}

func (s *Session) onWheel(event dom.Event) {
	const (
		inPixels                      = 0 // a deltaMode; the others are lines and pages
		pixelsPerNotch, linesPerNotch = 100, 3
	)
	event.Call("preventDefault")
	perNotch := float64(linesPerNotch)
	if event.Get("deltaMode").Int() == inPixels {
		perNotch = pixelsPerNotch
	}
	s.collector.Scroll(-event.Get("deltaY").Float() / perNotch)
}
