package inspector

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/objects/field"
)

const (
	// longestSideBySide is the most bytes that a component may have before the three are stacked. Three formulas side
	// by side could not be read.
	longestSideBySide = 5
	proseLines        = 3
)

// A textRow edits a scalar or a list in one text field, or a vector in three. An empty field shows the default.
type textRow struct {
	inspector *Inspector
	slot      document.Slot

	fields   []*panels.Field
	defaults []string // of each field
	grid     *fyne.Container
	stacked  bool
	button   fyne.CanvasObject // after the fields, or nil

	// parts and refreshers are what the inspector needs to show it again.
	parts      []fyne.CanvasObject
	refreshers []func()

	note    *widget.Label // below the row
	refusal error         // why what was typed is not applied
}

// textRows uses the slot's row again, if that was on show.
func (in *Inspector) textRows(slot document.Slot) []fyne.CanvasObject {
	name := fieldName(slot.Keys)
	r := in.textRowsBefore[name]
	if r == nil {
		r = in.newTextRow(slot)
	} else {
		in.refreshers = append(in.refreshers, r.refreshers...)
	}
	delete(in.textRowsBefore, name) // a widget can be in only one place
	in.textRowsShown[name] = r
	return slices.Clone(r.parts)
}

func (in *Inspector) newTextRow(slot document.Slot) *textRow {
	firstRefresher := len(in.refreshers)
	r := &textRow{
		inspector: in,
		slot:      slot,
		defaults:  form.DefaultWords(slot.Field),
		note:      &widget.Label{Wrapping: fyne.TextWrapWord},
	}
	r.note.Hide()
	r.grid = container.NewGridWithColumns(len(r.defaults))
	for i := range r.defaults {
		textField := in.host.Field(r.commit)
		textField.Focused = func() { in.explain(slot.Field) }
		if r.holdsNumbers() {
			textField.Stepped = r.step
		}
		r.fields = append(r.fields, textField)
		if len(r.defaults) == form.Components {
			r.grid.Add(withAxisName(textField, i))
		} else {
			r.grid.Add(textField)
		}
	}
	in.onSync(r.refresh)

	r.parts = r.layOut()
	r.refreshers = slices.Clone(in.refreshers[firstRefresher:])
	return r
}

func (r *textRow) layOut() []fyne.CanvasObject {
	in, slot := r.inspector, r.slot
	text, isText := slot.Field.Value.(field.Text)
	if isText && text.Use == field.Prose {
		return []fyne.CanvasObject{in.namedRow(slot, blank(), nil), r.fields[0].Tall(proseLines), r.note}
	}

	var number *textRow
	if r.holdsNumbers() {
		number = r
	}
	r.button = r.chooser()
	control := container.NewBorder(nil, nil, nil, r.button, r.grid)
	rows := []fyne.CanvasObject{in.namedRow(slot, control, number), r.note}
	if isText && text.Use == field.ModelFile {
		rows = append(rows, in.standUpButton(slot))
	}
	return rows
}

// holdsNumbers tells whether each text field has one number, which can be stepped.
func (r *textRow) holdsNumbers() bool {
	switch r.slot.Field.Value.(type) {
	case field.Vector, field.Number:
		return true
	}
	return false
}

func (r *textRow) isVector() bool { return len(r.fields) == form.Components }

// refresh shows the document's value, but leaves what was refused in its field while that value stays the same.
func (r *textRow) refresh() {
	words := form.WrittenWords(r.inspector.doc(), r.slot)
	placeholders := form.Placeholders(r.inspector.doc(), r.slot, r.defaults)
	for i, textField := range r.fields {
		word := ""
		if i < len(words) {
			word = words[i]
		}
		if word != textField.Value {
			r.refusal = nil
		}
		textField.ShowValue(word, placeholders[i])
	}

	if r.isVector() {
		r.setStacked(slices.ContainsFunc(words, func(word string) bool { return len(word) > longestSideBySide }))
	}
	if r.refusal != nil {
		r.setNote(r.refusal.Error(), widget.DangerImportance)
	} else {
		r.setNote(form.SpeedNote(r.inspector.doc(), r.slot, words), widget.LowImportance)
	}
}

func (r *textRow) setStacked(stacked bool) {
	if stacked == r.stacked {
		return
	}
	columns := form.Components
	if stacked {
		columns = 1
	}
	r.stacked = stacked
	r.grid.Layout = layout.NewGridLayoutWithColumns(columns)
	r.inspector.layOut()
}

func (r *textRow) setNote(text string, importance widget.Importance) {
	if text == r.note.Text {
		return
	}
	r.note.Text = text
	r.note.Importance = importance
	r.note.Hidden = text == ""
	r.inspector.layOut()
}

// commit applies what has been typed. If the document refuses that, it stays in its field, with the reason below.
func (r *textRow) commit() {
	r.refusal = nil
	if slices.ContainsFunc(r.fields, (*panels.Field).Dirty) {
		r.refusal = r.apply()
	}

	if r.refusal == nil {
		for _, textField := range r.fields {
			textField.SetText(textField.Value)
		}
	}
	r.refresh()
}

// apply writes the text fields to the document.
func (r *textRow) apply() error {
	texts := make([]string, len(r.fields))
	for i, textField := range r.fields {
		texts[i] = textField.Text
	}
	return form.WriteTyped(r.inspector.doc(), r.slot, texts, r.defaults)
}
