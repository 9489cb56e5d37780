package panels

import (
	"cmp"
	"slices"

	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/web/dom"
)

// Button makes one with a label.
func Button(label string, pressed func()) dom.Element {
	button := dom.New("button", label).With("type", "button")
	return button.When("click", func() {
		if button.Call("getAttribute", "aria-disabled").String() != "true" {
			pressed()
		}
	})
}

// CaptionedButton makes one that gives its help when it is pointed at.
func CaptionedButton(caption caption.Caption, pressed func()) dom.Element {
	button := Button(caption.Label, pressed)
	if caption.Help != "" {
		button.With("title", caption.Help)
	}
	return button
}

// IconButton makes one that shows only an icon.
func IconButton(iconPath string, caption caption.Caption, pressed func()) dom.Element {
	button := Button("", pressed).Add(Icon(iconPath)).Named(caption.Label)
	button.SetClass("icon-only", true)
	return button.With("title", cmp.Or(caption.Help, caption.Label))
}

// WithIcon puts an icon before a control's label.
func WithIcon(iconPath string, control dom.Element) dom.Element {
	control.Call("prepend", Icon(iconPath).Value)
	return control
}

// Primary marks the button that a student is most likely to want next.
func Primary(button dom.Element) dom.Element {
	button.SetClass("primary", true)
	return button
}

// SetEnabled lets a button be pressed, or not. Unlike HTML's own attribute, it leaves the keyboard where it is.
func SetEnabled(button dom.Element, enabled bool) { button.WithFlag("aria-disabled", !enabled) }

// SetPressed shows whether a button that toggles is on.
func SetPressed(button dom.Element, pressed bool) { button.WithFlag("aria-pressed", pressed) }

// Group names some controls that belong together.
func Group(class, name string, controls ...any) dom.Element {
	return dom.New("div."+class, controls...).With("role", "group").Named(name)
}

// Prose is a paragraph of a level's or a student's own text, in whichever direction its script runs.
func Prose(text string) dom.Element { return dom.New("p.prose", text).With("dir", "auto") }

// ShowText sets a text that takes no room while it is empty.
func ShowText(element dom.Element, text string) {
	element.SetText(text)
	element.Show(text != "")
}

// labelled puts a word before a control.
func labelled(word string, control dom.Element) dom.Element {
	return dom.New("div.labelled", dom.New("label", word).With("for", control.ID()), control)
}

// textField makes a field for numbers, names and formulas, which a phone must not correct.
func textField() dom.Element {
	return dom.New("input").With("type", "text").With("autocomplete", "off").With("autocapitalize", "off").
		With("autocorrect", "off").With("spellcheck", "false")
}

// checkBox gives a box, and the row that holds it with its label.
func checkBox(label string, changed func(on bool)) (box, row dom.Element) {
	box = dom.New("input").With("type", "checkbox")
	box.When("change", func() { changed(box.Checked()) })
	return box, dom.New("label.tick", box, dom.New("span", label))
}

// slider makes one that tells of each move. setRange must follow.
func slider(moved func(value float64)) dom.Element {
	bar := dom.New("input").With("type", "range")
	return bar.When("input", func() { moved(bar.Number()) })
}

func setRange(bar dom.Element, least, most, step, value float64) {
	bar.WithNumber("min", least).WithNumber("max", most).WithNumber("step", step).Set("value", value)
}

// A choiceList drops down, and tells the ID of what is chosen.
type choiceList struct {
	dom.Element
	offered []caption.Choice
}

func newChoiceList(chosen func(id string)) *choiceList {
	list := &choiceList{Element: dom.New("select")}
	list.When("change", func() { chosen(list.offered[list.Get("selectedIndex").Int()].ID) })
	return list
}

// offer leaves alone whatever is the same, since the list may be open.
func (l *choiceList) offer(choices []caption.Choice, chosenID string) *choiceList {
	if !slices.Equal(choices, l.offered) {
		l.offered = choices
		options := make([]dom.Element, len(choices))
		for i, choice := range choices {
			options[i] = dom.New("option", choice.Label).With("value", choice.ID)
		}
		l.Replace(options)
	}

	index := slices.IndexFunc(choices, func(choice caption.Choice) bool { return choice.ID == chosenID })
	if l.Get("selectedIndex").Int() != index {
		l.Set("selectedIndex", index)
	}
	return l
}

// plainChoices offers words that are their own IDs.
func plainChoices(words []string) []caption.Choice {
	choices := make([]caption.Choice, len(words))
	for i, word := range words {
		choices[i] = caption.Choice{ID: word, Label: word}
	}
	return choices
}

// Menu drops some controls below its button, until Escape, or a press or the keyboard goes elsewhere.
func Menu(button dom.Element, content ...any) dom.Element {
	menu := dom.New("details.dropdown", button, dom.New("div.dropped", content...))
	closeMenu := func() { menu.Set("open", false) }

	menu.On("keydown", func(event dom.Event) {
		if event.Key() == "Escape" && menu.Get("open").Bool() {
			event.Take()
			closeMenu()
			button.Focus()
		}
	})
	menu.On("focusout", func(event dom.Event) {
		next := dom.Element{Value: event.Get("relatedTarget")}
		if next.Truthy() && !menu.Contains(next) && !next.Contains(menu) {
			closeMenu()
		}
	})
	return menu
}

// MenuButton is the button of a Menu.
func MenuButton(iconPath, label string) dom.Element {
	return dom.New("summary", Icon(iconPath), dom.New("span.wide-only", label)).Named(label).With("title", label)
}

// MenuItem is a button that closes its Menu.
func MenuItem(label string, chosen func()) dom.Element {
	var item dom.Element
	item = Button(label, func() {
		menu := dom.Element{Value: item.Call("closest", "details")}
		menu.Set("open", false)
		menu.Part("firstElementChild").Focus()
		chosen()
	})
	return item
}

// CloseMenusAwayFrom follows a press on an element.
func CloseMenusAwayFrom(pressed dom.Element) {
	if menu, isOpen := dom.Body.Find("details.dropdown[open]"); isOpen && !menu.Contains(pressed) {
		menu.Set("open", false)
	}
}
