package canvas

import (
	"slowlight/runtime/play"
	"slowlight/runtime/play/input"
	"slowlight/runtime/web/dom"
)

// Where each action stands on a touch screen. The stick and a drag do the rest.
var (
	// padActions are under the right thumb. style.css places each by its ID.
	padActions = []input.Action{
		input.Use, input.Fire, input.Up, input.Down, input.Brake, input.Cruise, input.LowerSpeed, input.HigherSpeed,
	}
	barActions  = []input.Action{input.Pause, input.Restart, input.NextHint}
	menuActions = []input.Action{
		input.SlowMotion, input.FastMotion, input.Step,
		input.NextViewMode, input.ToggleFalseColour, input.NextViewpoint, input.Telescope, input.NextProjection,
		input.ToggleContraction, input.ToggleDelay, input.ToggleAberration,
		input.ToggleDoppler, input.ToggleSearchlight,
	}
)

// A touchButton shows one action as the game describes it.
type touchButton struct {
	action  input.Action
	element dom.Element
	shown   play.Button
}

func (t *touchControls) addButtons() {
	pad := addElement(t.layer, "div.pad")
	for _, action := range padActions {
		t.addHeldButton(pad, action)
	}

	bar := addElement(t.layer, "div.bar")
	opener := addElement(bar, "button").With("data-action", "menu")
	opener.SetText("Menu")
	t.listeners.add(opener, "click", func(dom.Event) { t.collector.SetKey(input.KeyEscape, true) })
	for _, action := range barActions {
		t.addHeldButton(bar, action)
	}
	t.addMenu(bar)
}

// addMenu has ordinary buttons, which a finger can scroll by.
func (t *touchControls) addMenu(bar dom.Element) {
	opener := addElement(bar, "button.more")
	opener.SetText("More")
	menu := addElement(t.layer, "div.menu")
	setOpen := func(open bool) {
		menu.Show(open)
		opener.WithFlag("aria-expanded", open)
	}
	setOpen(false)
	t.listeners.add(opener, "click", func(dom.Event) { setOpen(menu.Get("hidden").Bool()) })
	t.listeners.add(t.view.Canvas, "pointerdown", func(dom.Event) { setOpen(false) })

	for _, action := range menuActions {
		t.listeners.add(t.addButton(menu, action), "click", func(dom.Event) { t.collector.Tap(action) })
	}
	if dom.CanFillScreen() {
		t.listeners.add(t.addButton(menu, input.FullScreen), "click", func(dom.Event) { dom.ToggleFullScreen() })
	}
}

// addHeldButton acts as a key does. It cannot wait for a click, which a second finger never makes.
func (t *touchControls) addHeldButton(parent dom.Element, action input.Action) {
	button := t.addButton(parent, action)
	setHeld := func(held bool) {
		t.collector.SetHeld(action, held)
		button.SetClass("held", held)
	}
	t.listeners.add(button, "pointerdown", func(event dom.Event) {
		button.CapturePointer(event)
		setHeld(true)
	})
	t.onLift(button, func(dom.Event) { setHeld(false) })

	t.listeners.add(button, "click", func(event dom.Event) {
		if byKeyOrScreenReader := event.Get("detail").Int() == 0; byKeyOrScreenReader {
			setHeld(true)
			setHeld(false)
		}
	})
}

func (t *touchControls) addButton(parent dom.Element, action input.Action) dom.Element {
	element := addElement(parent, "button")
	element.With("data-action", action.ID())
	t.buttons = append(t.buttons, &touchButton{action: action, element: element})
	return element
}

// refresh touches only the buttons that have changed, since it follows every frame.
func (t *touchControls) refresh() {
	if !t.game.Touch {
		return
	}
	for _, button := range t.buttons {
		now := t.game.Button(button.action)
		if now == button.shown {
			continue
		}
		button.shown = now
		button.element.SetText(now.Label)
		button.element.Show(!now.Absent)
		if now.IsSwitch {
			button.element.WithFlag("aria-pressed", now.On)
		}
	}
}
