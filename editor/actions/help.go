package actions

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

// A PointerHelp says what a use of the pointer does.
type PointerHelp struct {
	Input, Effect string
}

// ShowKeys opens the dialog that lists what the pointer does, and then every action that has a key.
func (t *Table) ShowKeys(pointer []PointerHelp) {
	const width, height = 720, 600

	form := widget.NewForm()
	for _, help := range pointer {
		form.Append(help.Input, panels.Paragraph(help.Effect))
	}
	for _, a := range t.commands() {
		if keys := a.KeysText(); keys != "" {
			form.Append(keys, panels.Paragraph(a.title()))
		}
	}
	list := dialog.NewCustom("Keys and pointer", "Close", container.NewVScroll(form), t.host.Window)
	t.host.Open(list, width, height)
}
