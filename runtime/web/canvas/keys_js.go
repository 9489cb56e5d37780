package canvas

import (
	"slowlight/runtime/play/input"
	"slowlight/runtime/web/dom"
)

// listenToKeys takes them only while the canvas has the focus, so that the rest of the page works as usual.
func (s *Session) listenToKeys() {
	canvas := s.view.Canvas
	s.listeners.add(canvas, "keydown", s.onKeyDown)
	s.listeners.add(canvas, "keyup", func(event dom.Event) {
		if key, known := input.KeyOfCode(event.Get("code").String()); known {
			s.collector.SetKey(key, false)
		}
	})
	s.listeners.add(canvas, "focus", func(dom.Event) { s.view.Redraw() }) // for the hint
	s.listeners.add(canvas, "blur", func(dom.Event) {
		if !s.game.Touch { // there the focus goes to a button, while another finger may hold the stick
			s.collector.ReleaseAll()
		}
	})
	s.listeners.add(dom.Window, "blur", func(dom.Event) { s.collector.ReleaseAll() })
}

func (s *Session) onKeyDown(event dom.Event) {
	code := event.Get("code").String()
	key, known := input.KeyOfCode(code)
	if code == "Escape" {
		key, known = input.KeyEscape, true
	}
	control, command := event.Get("ctrlKey").Bool(), event.Get("metaKey").Bool()
	isShortcut := command || event.Get("altKey").Bool() || (control && !s.collector.IsBound(input.KeyCtrl))
	isWanted := s.collector.IsBound(key) || key == input.KeyEscape || s.showsCard

	switch {
	case code == "F8" || (key == input.KeyEnter && (control || command)):
		s.stop()
	case command: // a Mac tells of no key that comes up while Command is down
		s.collector.ReleaseAll()
		return
	case key == input.KeyEscape && s.hasLock(): // the browser frees the pointer, and that opens the menu
		return
	case isShortcut || !known || !isWanted:
		return
	case event.Get("repeat").Bool():
	case key == input.KeyOf(&s.comfort, input.OpenLab):
		s.stop()
	case key == input.KeyOf(&s.comfort, input.FullScreen):
		if !dom.CanFillScreen() {
			return // the browser's own key may still do it
		}
		dom.ToggleFullScreen()
	default:
		s.touch.show(false)
		s.collector.SetKey(key, true)
	}
	event.Call("preventDefault")
}
