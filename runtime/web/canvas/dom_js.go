package canvas

import "slowlight/runtime/web/dom"

// addElement makes an element as dom.New does, as the last child of another.
func addElement(parent dom.Element, tagAndClasses string) dom.Element {
	element := dom.New(tagAndClasses)
	parent.Add(element)
	return element
}

// listeners are handlers of events that end together. The zero value has none.
type listeners struct{ stops []func() }

func (l *listeners) add(target dom.Element, eventType string, handle func(dom.Event)) {
	l.stops = append(l.stops, target.Listen(eventType, handle))
}

func (l *listeners) removeAll() {
	for _, stop := range l.stops {
		stop()
	}
	l.stops = nil
}

// isMouse tells a pointer event of a mouse from one of a finger or a pen.
func isMouse(event dom.Event) bool { return event.Get("pointerType").String() == "mouse" }
