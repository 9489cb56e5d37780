package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Field is an entry that applies its text on Enter or when it is left, and goes back on Escape.
type Field struct {
	widget.Entry
	// Value is the text that is in force.
	Value string
	// Focused and Stepped may be nil. The up and down arrows step by 1 and -1.
	Focused func()
	Stepped func(by float64)

	host   *Host
	commit func()
}

// Field makes one that calls commit to apply its text.
func (h *Host) Field(commit func()) *Field {
	f := &Field{host: h, commit: commit}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.Scroll = fyne.ScrollHorizontalOnly
	f.ExtendBaseWidget(f)
	return f
}

// Tall makes it a field for some lines. Shift and Enter start a new one.
func (f *Field) Tall(lines int) *Field {
	f.MultiLine = true
	f.Wrapping = fyne.TextWrapWord
	f.Scroll = fyne.ScrollVerticalOnly
	f.SetMinRowsVisible(lines)
	return f
}

// Dirty tells whether it has a text that is not applied.
func (f *Field) Dirty() bool { return f.Text != f.Value }

// ShowValue shows the value in force. While that stays the same, it leaves alone what the user is typing, or has typed
// wrongly.
func (f *Field) ShowValue(value, placeholder string) {
	if f.PlaceHolder != placeholder {
		f.SetPlaceHolder(placeholder)
	}
	if f.Value != value {
		f.Value = value
		f.SetText(value)
	}
}

// AcceptsTab leaves that key to move on from any field.
func (*Field) AcceptsTab() bool { return false }

// FocusGained calls Focused.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	if f.Focused != nil {
		f.Focused()
	}
}

// FocusLost applies the text.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	if f.Dirty() {
		f.commit()
	}
}

// TypedKey takes the keys that end the typing or step the value, and passes the keys that play and stop to the host.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	isEnter := key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
	startsLine := f.MultiLine && ModifierDown(fyne.KeyModifierShift)

	switch {
	case key.Name == fyne.KeyEscape:
		f.SetText(f.Value)
		f.commit()
		f.host.ReleaseFocus()
	case isEnter && !startsLine:
		f.host.ReleaseFocus() // the field loses the focus, which applies its text
	case key.Name == fyne.KeyF5 || key.Name == fyne.KeyF8:
		f.host.FunctionKey(key)
	case key.Name == fyne.KeyUp && f.Stepped != nil:
		f.Stepped(1)
	case key.Name == fyne.KeyDown && f.Stepped != nil:
		f.Stepped(-1)
	default:
		f.Entry.TypedKey(key)
	}
}
