// Package panels holds Fyne panels that are not the editor's alone. All of it belongs to the UI thread.
package panels

import (
	"context"
	"errors"
	"time"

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
	// Done is called when the user has finished with a control, which should not keep the keyboard.
	Done func()
	// Key is given the function keys that are pressed in a text field.
	Key func(*fyne.KeyEvent)
	// Near is a file beside which others are opened and saved, or "".
	Near func() string

	dialogs map[fyne.CanvasObject]dialog.Dialog // by their overlays
}

// Say puts a text in the status line.
func (h *Host) Say(text string) { h.show(text, widget.MediumImportance) }

// Report shows an error that needs no answer.
func (h *Host) Report(err error) {
	if err != nil {
		h.show(err.Error(), widget.DangerImportance)
	}
}

func (h *Host) show(text string, importance widget.Importance) {
	if h.Status.Text != text || h.Status.Importance != importance {
		h.Status.Importance = importance
		h.Status.SetText(text)
	}
}

// Asking tells whether a dialog or a menu is open.
func (h *Host) Asking() bool { return h.Window.Canvas().Overlays().Top() != nil }

// Open shows a dialog, at a size that goes with that of text. Escape then dismisses it.
func (h *Host) Open(d dialog.Dialog, width, height float32) {
	overlays := h.Window.Canvas().Overlays()
	if overlays.Top() == nil {
		h.dialogs = map[fyne.CanvasObject]dialog.Dialog{}
	}
	d.SetOnClosed(h.Done)
	d.Show()
	d.Resize(fyne.NewSize(Em(width), Em(height)).Min(h.Window.Canvas().Size()))
	if h.dialogs != nil {
		h.dialogs[overlays.Top()] = d
	}
}

// Dismiss closes the topmost dialog, as its Cancel would.
func (h *Host) Dismiss() {
	if d := h.dialogs[h.Window.Canvas().Overlays().Top()]; d != nil {
		d.Dismiss()
	}
}

// Fail shows an error that the user must not miss.
func (h *Host) Fail(err error) { h.Tell("That did not work", err.Error()) }

// Tell shows some words that need no answer.
func (h *Host) Tell(title, text string) {
	h.Open(dialog.NewCustom(title, "Close", container.NewVScroll(Paragraph(text)), h.Window), 600, 240)
}

// An Answer is a button of a question.
type Answer struct {
	Text string
	Do   func()
}

// Ask shows a question with a button for each answer, and one to cancel. The last is the likely one.
func (h *Host) Ask(title string, question fyne.CanvasObject, answers ...Answer) dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(title, question, h.Window)
	var buttons []fyne.CanvasObject
	for i, a := range append([]Answer{{"Cancel", func() {}}}, answers...) {
		button := widget.NewButton(a.Text, func() { d.Hide(); a.Do() })
		if i > 0 && i == len(answers) {
			button.Importance = widget.HighImportance
		}
		buttons = append(buttons, button)
	}
	d.SetButtons(buttons)
	h.Open(d, 0, 0)
	return d
}

// AskText asks for one line. It stays open, with the reason, while take refuses that.
func (h *Host) AskText(title, question, first string, take func(string) error) {
	entry, reason := &answerEntry{host: h}, Paragraph(question)
	entry.ExtendBaseWidget(entry)
	d := dialog.NewCustomWithoutButtons(title, column(reason, entry), h.Window)
	entry.SetText(first)
	entry.OnSubmitted = func(text string) {
		if err := take(text); err != nil {
			reason.Importance = widget.DangerImportance
			reason.SetText(err.Error())
		} else {
			d.Hide()
		}
	}
	d.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", d.Hide),
		&widget.Button{Text: "OK", Importance: widget.HighImportance, OnTapped: func() { entry.OnSubmitted(entry.Text) }}})
	h.Open(d, 440, 190)
	h.Window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

type answerEntry struct {
	widget.Entry
	host *Host
}

func (e *answerEntry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.host.Dismiss()
	} else {
		e.Entry.TypedKey(key)
	}
}

// Patiently does work off the UI thread, and then calls done on it, unless the work failed or was cancelled. If that takes
// more than a moment, a dialog says so meanwhile.
func (h *Host) Patiently(title string, work func(context.Context) error, done func()) {
	h.await(title, func() fyne.CanvasObject { return widget.NewProgressBarInfinite() }, work, done)
}

// Gradually is Patiently for work that can tell what share of it is done.
func (h *Host) Gradually(title string, work func(context.Context, func(share float64)) error, done func()) {
	bar := widget.NewProgressBar()
	h.await(title, func() fyne.CanvasObject { return AtLeast(300, 0, bar) }, func(ctx context.Context) error {
		return work(ctx, func(share float64) { fyne.Do(func() { bar.SetValue(share) }) })
	}, done)
}

func (h *Host) await(title string, newBar func() fyne.CanvasObject, work func(context.Context) error, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- work(ctx) }()
	finish := func(err error) {
		if cancel(); err == nil {
			done()
		} else if !errors.Is(err, context.Canceled) {
			h.Fail(err)
		}
	}
	select {
	case err := <-result:
		finish(err)
	case <-time.After(50 * time.Millisecond):
		bar := newBar()
		d := h.Ask(title, bar)
		d.SetOnClosed(func() { bar.Hide(); cancel() })
		go func() {
			err := <-result
			fyne.Do(func() {
				if ctx.Err() == nil {
					d.Hide()
					finish(err)
				}
			})
		}()
	}
}
