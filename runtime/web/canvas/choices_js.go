package canvas

import (
	"fmt"

	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/play"
	"slowlight/runtime/web/dom"
)

// choiceButtons lie unseen over the choices of the game's card, so that a screen reader finds real buttons there.
type choiceButtons struct {
	*Session
	layer     dom.Element
	shown     []shownChoice
	listeners listeners
}

type shownChoice struct {
	label string
	place overlay.Box
}

func newChoiceButtons(s *Session) *choiceButtons {
	return &choiceButtons{Session: s, layer: addElement(s.view.stage, "div.slowlight-choices")}
}

// refresh touches the page only if the choices have changed, since it follows every frame.
func (b *choiceButtons) refresh() {
	choices := b.game.Choices()
	if b.areShown(choices) {
		return
	}
	if b.layer.HasFocus() {
		b.view.Canvas.Focus()
	}
	b.listeners.removeAll()
	b.layer.Replace()
	b.shown = b.shown[:0]
	for _, choice := range choices {
		b.add(choice)
	}
}

func (b *choiceButtons) areShown(choices []play.Choice) bool {
	if len(choices) != len(b.shown) {
		return false
	}
	for i, choice := range choices {
		if b.shown[i] != (shownChoice{label: choice.Label, place: choice.Place}) {
			return false
		}
	}
	return true
}

func (b *choiceButtons) add(choice play.Choice) {
	place := choice.Place
	b.shown = append(b.shown, shownChoice{label: choice.Label, place: place})

	button := addElement(b.layer, "button").Named(choice.Label).With("tabindex", "-1") // the canvas has the keys
	percent := func(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }
	button.SetStyle("left", percent(place.Left))
	button.SetStyle("top", percent(place.Top))
	button.SetStyle("width", percent(place.Width))
	button.SetStyle("height", percent(place.Height))

	point := func(clicks bool) { b.collector.Point(place.Left+place.Width/2, place.Top+place.Height/2, clicks) }
	b.listeners.add(button, "pointermove", func(event dom.Event) {
		// A pointer that has only just been freed must not take the choice from the keyboard.
		if event.Get("movementX").Truthy() || event.Get("movementY").Truthy() {
			point(false)
		}
	})
	b.listeners.add(button, "click", func(dom.Event) {
		b.view.Canvas.Focus()
		point(true)
	})
}

func (b *choiceButtons) remove() {
	b.listeners.removeAll()
	b.layer.Remove()
}

// pointAt tells the game where on the picture the mouse or a finger is.
func (s *Session) pointAt(event dom.Event, clicks bool) {
	box := s.view.Canvas.Call("getBoundingClientRect")
	at := event.PlaceOn(s.view.Canvas)
	s.collector.Point(at.X/box.Get("width").Float(), at.Y/box.Get("height").Float(), clicks)
}

// followCard frees the pointer and hides a touch screen's controls while the game shows a card.
func (s *Session) followCard() {
	s.choices.refresh()
	showsCard := s.game.ShowsCard()
	if showsCard == s.showsCard {
		return
	}
	s.showsCard = showsCard
	s.touch.layer.SetClass("behind-card", showsCard)

	if showsCard {
		s.collector.ReleaseAll()
		s.releaseLock()
	} else if !s.game.Touch && !s.mouse.lockRefused {
		s.requestLock()
	}
}
