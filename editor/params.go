package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
)

// params makes the fields of each parameter, and a button that adds one.
func (in *inspector) params() (rows []fyne.CanvasObject) {
	e := in.editor
	for _, p := range e.doc.Level().Params {
		slot := document.Slot{Entries: in.entries, Keys: levels.Path{"params", p.Name}, Field: objects.Field{Key: p.Name}}
		remove := in.action("", theme.DeleteIcon(), func() error { return e.doc.Clear(slot) })
		scratch := objects.NewParam(p.Name)
		rows = append(rows, indented(append(
			[]fyne.CanvasObject{container.NewBorder(nil, nil, nil, remove, panels.Heading(p.Name))}, in.groupRows(slot, scratch.Fields())...)))
	}
	return append(rows, in.action("Add a parameter…", theme.ContentAddIcon(), func() error {
		e.AskText("Add a parameter", "A parameter is a named number with a slider. Any field can then be a formula, such as = beta * c", "beta", e.doc.AddParam)
		return nil
	}))
}
