package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/class/lab/caption"
)

// HasOverlay tells whether a dialog or a menu is open.
func (h *Host) HasOverlay() bool { return h.topOverlay() != nil }

func (h *Host) topOverlay() fyne.CanvasObject { return h.Window.Canvas().Overlays().Top() }

// Open shows a dialog, at a size that grows with that of text. Dismiss can then close it.
func (h *Host) Open(d dialog.Dialog, width, height float32) {
	if h.dialogs == nil || !h.HasOverlay() {
		h.dialogs = map[fyne.CanvasObject]dialog.Dialog{}
	}
	d.SetOnClosed(h.ReleaseFocus)
	d.Show()
	d.Resize(fyne.NewSize(Em(width), Em(height)).Min(h.Window.Canvas().Size()))
	h.dialogs[h.topOverlay()] = d
}

// PopUp shows a note at a place that is measured from a control. A click elsewhere closes it, and so does Dismiss.
func (h *Host) PopUp(note fyne.CanvasObject, at fyne.Position, control fyne.CanvasObject) {
	h.note = widget.NewPopUp(note, h.Window.Canvas())
	h.note.ShowAtRelativePosition(at, control)
}

// DropMenu opens a menu just below a control.
func (h *Host) DropMenu(items []*fyne.MenuItem, control fyne.CanvasObject) {
	below := fyne.NewPos(0, control.Size().Height)
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), h.Window.Canvas(), below, control)
}

// Dismiss closes the topmost dialog, as its Cancel would.
func (h *Host) Dismiss() {
	if d := h.dialogs[h.topOverlay()]; d != nil {
		d.Dismiss()
	} else if h.note != nil {
		h.note.Hide()
	}
}

// Fail shows an error that the user must not miss.
func (h *Host) Fail(err error) { h.Tell("That did not work", h.Explain(err)) }

// Tell shows some words that need no answer.
func (h *Host) Tell(title, text string) {
	const width, height = 600, 240
	h.Open(dialog.NewCustom(title, "Close", container.NewVScroll(Paragraph(text)), h.Window), width, height)
}

// An Answer is a button of a question.
type Answer struct {
	Text string
	Do   func()
}

// Ask shows a question with a button to cancel, and one for each answer. The last answer is the likely one.
func (h *Host) Ask(title string, question fyne.CanvasObject, answers ...Answer) dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(title, question, h.Window)
	buttons := []fyne.CanvasObject{widget.NewButton("Cancel", d.Hide)}
	for i, answer := range answers {
		button := widget.NewButton(answer.Text, func() {
			d.Hide()
			answer.Do()
		})
		if i == len(answers)-1 {
			button.Importance = widget.HighImportance
		}
		buttons = append(buttons, button)
	}
	d.SetButtons(buttons)
	h.Open(d, 0, 0)
	return d
}

// Confirm asks a lab's question, unless a dialog is open already: a drag would ask it at every move.
func (h *Host) Confirm(question caption.Confirmation, proceed func()) {
	if !h.HasOverlay() {
		h.Ask(question.Title, widget.NewLabel(question.Text), Answer{Text: question.Proceed, Do: proceed})
	}
}

// AskText asks for one line, and suggests one. The dialog stays open, with the reason, while take refuses the line.
func (h *Host) AskText(title, question, suggested string, take func(string) error) {
	const width, height = 440, 190

	prompt := Paragraph(question)
	entry := h.DialogEntry(suggested)
	d := dialog.NewCustomWithoutButtons(title, container.NewVBox(prompt, entry), h.Window)

	submit := func() {
		if err := take(entry.Text); err != nil {
			prompt.Importance = widget.DangerImportance
			prompt.SetText(err.Error())
			return
		}
		d.Hide()
	}
	entry.OnSubmitted = func(string) { submit() }
	d.SetButtons([]fyne.CanvasObject{
		widget.NewButton("Cancel", d.Hide),
		&widget.Button{Text: "OK", Importance: widget.HighImportance, OnTapped: submit},
	})

	h.Open(d, width, height)
	h.Window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// A DialogEntry lets Escape close the dialog that it stands in.
type DialogEntry struct {
	widget.Entry
	host *Host
}

// DialogEntry makes one that holds some text.
func (h *Host) DialogEntry(text string) *DialogEntry {
	entry := &DialogEntry{host: h}
	entry.ExtendBaseWidget(entry)
	entry.SetText(text)
	return entry
}

func (e *DialogEntry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.host.Dismiss()
		return
	}
	e.Entry.TypedKey(key)
}
