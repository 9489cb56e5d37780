package panels

import (
	"math"

	"slowlight/runtime/web/dom"
)

// gestures reads a mouse, fingers and keys alike, for whatever can be tapped, dragged and zoomed.
type gestures struct {
	// active tells whether anything is to be read now.
	active func() bool
	tapped func(at dom.Point)
	// hovered, unless nil, follows a mouse with no button down.
	hovered func(at dom.Point)
	// dragged is told whether the drag is of the second sort: with Shift, another button, or two fingers.
	dragged func(by dom.Point, secondSort bool)
	// zoomed is given notches of a wheel, which are positive for coming closer.
	zoomed func(at dom.Point, notches float64)

	element   dom.Element
	pointers  map[int]dom.Point // that are down, by their ids
	pressedAt dom.Point
	moved     bool // too far for a tap
}

func (g *gestures) listen(element dom.Element) {
	g.element = element
	g.pointers = map[int]dom.Point{}

	for eventType, handle := range map[string]func(dom.Event){
		"pointerdown": g.press, "pointermove": g.move, "wheel": g.scroll, "keydown": g.typeKey,
	} {
		element.On(eventType, func(event dom.Event) {
			if g.active() {
				handle(event)
			}
		})
	}
	element.On("pointerup", g.release)
	element.On("pointercancel", func(event dom.Event) { delete(g.pointers, event.PointerID()) })
}

func (g *gestures) middle() dom.Point {
	width, height := g.element.Size()
	return dom.Point{X: width / 2, Y: height / 2}
}

func (g *gestures) press(event dom.Event) {
	const secondaryButton = 2 // it opens the browser's menu

	if event.Get("button").Int() == secondaryButton {
		return
	}
	if event.Get("isPrimary").Bool() {
		clear(g.pointers) // a dialog may have taken the last one's release
	}
	g.pressedAt = event.PlaceOn(g.element)
	g.moved = len(g.pointers) > 0
	g.pointers[event.PointerID()] = g.pressedAt
	g.element.CapturePointer(event)
}

func (g *gestures) move(event dom.Event) {
	const tapSlack = 5

	id, at := event.PointerID(), event.PlaceOn(g.element)
	last, isDown := g.pointers[id]
	if !isDown {
		if g.hovered != nil {
			g.hovered(at)
		}
		return
	}
	g.moved = g.moved || at.Minus(g.pressedAt).Length() > tapSlack
	if !g.moved {
		return
	}
	g.pointers[id] = at

	for otherID, other := range g.pointers {
		if otherID != id {
			g.pinch(other, last, at)
			return
		}
	}
	g.dragged(at.Minus(last), event.Shift() || event.Get("buttons").Int() != 1)
}

// pinch follows the move of one of two fingers.
func (g *gestures) pinch(still, from, to dom.Point) {
	const spreadPerNotch = 1.2

	before, after := from.Minus(still).Length(), to.Minus(still).Length()
	if before > 0 && after > 0 {
		between := dom.Point{X: (still.X + to.X) / 2, Y: (still.Y + to.Y) / 2}
		g.zoomed(between, math.Log(after/before)/math.Log(spreadPerNotch))
	}
	g.dragged(dom.Point{X: (to.X - from.X) / 2, Y: (to.Y - from.Y) / 2}, true)
}

func (g *gestures) release(event dom.Event) {
	at, wasDown := g.pointers[event.PointerID()]
	delete(g.pointers, event.PointerID())
	if wasDown && !g.moved && g.active() {
		g.tapped(at)
	}
}

func (g *gestures) scroll(event dom.Event) {
	const pixelsPerNotch = 100

	event.Take()
	// Firefox gives pixels too, as long as nobody asks it for the event's deltaMode.
	g.zoomed(event.PlaceOn(g.element), -event.Get("deltaY").Float()/pixelsPerNotch)
}

// keyStep is how far an arrow key drags.
const keyStep = 30

// keyDrags brings into view what lies the way that each arrow points.
var keyDrags = map[string]dom.Point{
	"ArrowLeft": {X: keyStep}, "ArrowRight": {X: -keyStep}, "ArrowUp": {Y: keyStep}, "ArrowDown": {Y: -keyStep},
}

var keyZooms = map[string]float64{"+": 1, "=": 1, "-": -1}

func (g *gestures) typeKey(event dom.Event) {
	if by, found := keyDrags[event.Key()]; found {
		event.Take()
		g.dragged(by, event.Shift())
	}
	if notches, found := keyZooms[event.Key()]; found {
		event.Take()
		g.zoomed(g.middle(), notches)
	}
}
