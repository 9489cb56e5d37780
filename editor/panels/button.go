package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Button explains itself in the status line when the pointer is over it.
type Button struct {
	widget.Button
	Help string
	host *Host
}

// Button makes one with no background.
func (h *Host) Button(text string, icon fyne.Resource, help string, tapped func()) *Button {
	b := &Button{Help: help, host: h}
	b.Text = text
	b.Icon = icon
	b.OnTapped = tapped
	b.Importance = widget.LowImportance
	b.ExtendBaseWidget(b)
	return b
}

// MouseIn shows the help.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	b.host.Say(b.Help)
}

// Highlight shows whether the button's state is the one in force.
func (b *Button) Highlight(on bool) {
	highlighted := b.Importance == widget.MediumImportance
	if highlighted == on {
		return
	}
	if on {
		b.Importance = widget.MediumImportance
	} else {
		b.Importance = widget.LowImportance
	}
	b.Refresh()
}

// SetEnabled enables or disables the button, and has the window painted only if that changes it.
func (b *Button) SetEnabled(on bool) {
	if on && b.Disabled() {
		b.Enable()
	} else if !on && !b.Disabled() {
		b.Disable()
	}
}

// SideButton is one of a column at a window's side.
func SideButton(text string, icon fyne.Resource, tapped func()) *widget.Button {
	return &widget.Button{Text: text, Icon: icon, Alignment: widget.ButtonAlignLeading, OnTapped: tapped}
}

// SetButtonText has the window painted only if it changes the text.
func SetButtonText(button *widget.Button, text string) {
	if button.Text != text {
		button.SetText(text)
	}
}
