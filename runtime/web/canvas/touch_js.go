package canvas

import (
	"fmt"
	"math"

	"slowlight/runtime/play/input"
	"slowlight/runtime/web/dom"
)

// touchControls are a stick, buttons (in buttons_js.go), and fingers on the picture: one looks around or taps a
// switch, and two zoom. They show from a finger's touch until a key or a click.
type touchControls struct {
	*Session
	layer   dom.Element // holds all their elements
	buttons []*touchButton

	fingers map[int]dom.Point // those on the picture, by their pointers' IDs
	// travel is how far they have moved since the first came down. With a second one it is infinite.
	travel float64
}

// touchedClass makes room above the canvas for the bar of buttons.
const touchedClass = "touched"

func newTouchControls(s *Session) *touchControls {
	layer := addElement(s.view.stage, "div.slowlight-touch")
	t := &touchControls{Session: s, layer: layer, fingers: map[int]dom.Point{}}
	t.layer.Show(false)
	t.listeners.add(t.layer, "contextmenu", func(event dom.Event) { event.Call("preventDefault") })
	t.addStick()
	t.addButtons()
	t.listenToPicture()
	return t
}

func (t *touchControls) show(shown bool) {
	if shown == t.game.Touch {
		return
	}
	t.game.Touch = shown
	t.layer.Show(shown)
	t.view.Canvas.SetClass(touchedClass, shown)
	t.refresh()
	t.collector.ReleaseAll()
}

func (t *touchControls) remove() {
	t.layer.Remove()
	t.view.Canvas.SetClass(touchedClass, false)
}

// onLift hears of every way in which a finger leaves an element.
func (t *touchControls) onLift(element dom.Element, handle func(event dom.Event)) {
	t.listeners.add(element, "pointerup", handle)
	t.listeners.add(element, "pointercancel", handle)
}

func (t *touchControls) addStick() {
	const noPointer = math.MinInt

	stick := addElement(t.layer, "div.stick")
	knob := addElement(stick, "div.knob")
	stick.With("aria-hidden", "true")
	holder := noPointer

	// The place is in the stick's radii from its middle.
	moveTo := func(place dom.Point) {
		const knobTravel = 70 // percent of its own width
		t.collector.SetStick(input.StickAt(place.X, -place.Y))
		shift := knobTravel / max(place.Length(), 1)
		knob.SetStyle("translate", fmt.Sprintf("%.0f%% %.0f%%", shift*place.X, shift*place.Y))
	}
	follow := func(event dom.Event) {
		if event.PointerID() != holder {
			return
		}
		radius := stick.Call("getBoundingClientRect").Get("width").Float() / 2
		offset := event.PlaceOn(stick).Minus(dom.Point{X: radius, Y: radius})
		moveTo(dom.Point{X: offset.X / radius, Y: offset.Y / radius})
	}

	t.listeners.add(stick, "pointerdown", func(event dom.Event) {
		holder = event.PointerID()
		stick.CapturePointer(event)
		follow(event)
	})
	t.listeners.add(stick, "pointermove", follow)
	t.onLift(stick, func(event dom.Event) {
		if event.PointerID() == holder {
			holder = noPointer
			moveTo(dom.Point{})
		}
	})
}

func (t *touchControls) listenToPicture() {
	canvas := t.view.Canvas
	t.listeners.add(canvas, "pointerdown", func(event dom.Event) {
		if !isMouse(event) {
			t.show(true)
			t.travel = 0
			if len(t.fingers) > 0 {
				t.travel = math.Inf(1)
			}
			t.fingers[event.PointerID()] = event.Place()
			t.pointAt(event, false)
		}
	})
	t.listeners.add(canvas, "pointermove", t.onFingerMove)
	t.listeners.add(canvas, "pointerup", t.onFingerUp)
	t.onLift(canvas, func(event dom.Event) { delete(t.fingers, event.PointerID()) })
}

// onFingerUp tells the game of a tap. A card's choices have buttons of their own.
func (t *touchControls) onFingerUp(event dom.Event) {
	const mostTravel = 8 // of CSS's pixels

	_, isDown := t.fingers[event.PointerID()]
	if isDown && t.travel <= mostTravel && !t.showsCard {
		t.pointAt(event, true)
	}
}

func (t *touchControls) onFingerMove(event dom.Event) {
	const notchesPerDoubling = 5.4 // of the fingers' distance, so that the picture grows about as much

	id := event.PointerID()
	from, isDown := t.fingers[id]
	if !isDown {
		return
	}
	to := event.Place()
	t.fingers[id] = to
	t.travel += to.Minus(from).Length()
	t.pointAt(event, false)

	if len(t.fingers) == 1 {
		moved := to.Minus(from)
		t.collector.MovePointer(dragGain*moved.X, dragGain*moved.Y)
		return
	}
	for otherID, other := range t.fingers {
		before, after := from.Minus(other).Length(), to.Minus(other).Length()
		if otherID != id && before > 0 && after > 0 {
			t.collector.Scroll(notchesPerDoubling * math.Log2(after/before))
			return
		}
	}
}
