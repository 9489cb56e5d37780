// Package panels holds the Fyne parts that the editor's windows share. All of it belongs to the UI thread.
//
// Start at Host, the window in which panels stand: it has the status line, the dialogs and the file choosers, and
// makes the common controls, Button and Field.
package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

// A Host is the window that panels stand in.
type Host struct {
	Window fyne.Window
	// Status is the line that explains what the pointer is over, since Fyne has no tooltips.
	Status *widget.Label
	// ReleaseFocus is called when the user has finished with a control, which should not keep the keyboard.
	ReleaseFocus func()
	// FunctionKey is given the function keys that are pressed in a text field.
	FunctionKey func(*fyne.KeyEvent)
	// NearFile is a file beside which others are opened and saved, or "".
	NearFile func() string
	// Inputs lists the files that the window has read, which nothing that it exports may replace.
	Inputs func() []string
	// Explain words an error for the user.
	Explain func(error) string

	pages   []*container.Scroll
	note    *widget.PopUp                       // the last that PopUp showed, or nil
	dialogs map[fyne.CanvasObject]dialog.Dialog // the open ones, by their overlays
}

// NewHost gives a window a status line, which the caller lays out. Escape closes its dialogs, unless the caller takes
// the window's keys over.
func NewHost(window fyne.Window) *Host {
	h := &Host{
		Window:       window,
		Status:       &widget.Label{Truncation: fyne.TextTruncateEllipsis},
		ReleaseFocus: window.Canvas().Unfocus,
		FunctionKey:  func(*fyne.KeyEvent) {},
		NearFile:     func() string { return "" },
		Inputs:       func() []string { return nil },
		Explain:      error.Error,
	}
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape {
			h.Dismiss()
		}
	})
	return h
}

// ReleaseFocusLater is ReleaseFocus for a control that takes the keyboard after its callback has returned, as a table
// or a check does.
func (h *Host) ReleaseFocusLater() { go fyne.Do(h.ReleaseFocus) }

// Say puts a text in the status line.
func (h *Host) Say(text string) { SetLabel(h.Status, text, widget.MediumImportance) }

// Report shows an error that needs no answer, if there is one.
func (h *Host) Report(err error) {
	if err != nil {
		SetLabel(h.Status, h.Explain(err), widget.DangerImportance)
	}
}
