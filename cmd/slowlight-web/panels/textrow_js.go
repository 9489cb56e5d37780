package panels

import (
	"slices"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/objects/field"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/web/dom"
)

// A textRow edits a scalar or a list in one text field, or a vector in three. An empty field shows the default.
type textRow struct {
	doc  *document.Document
	slot document.Slot

	fields   []dom.Element
	defaults []string // of each field
	words    []string // the document's, when the fields were last filled
	inputs   dom.Element
	note     dom.Element
}

func newTextRow(f *fieldForm, slot document.Slot) dom.Element {
	r := &textRow{
		doc:      f.doc,
		slot:     slot,
		defaults: form.DefaultWords(slot.Field),
		inputs:   dom.New("div.inputs"),
		note:     dom.New("p.note").With("aria-live", "polite"),
	}
	name := form.Name(slot.Field)
	text, _ := slot.Field.Value.(field.Text)
	help := dom.New("p.help", slot.Field.Doc)

	for i, defaultWord := range r.defaults {
		input := textField()
		if text.Use == field.Prose {
			input = dom.New("textarea").With("rows", "3")
		}
		input.With("placeholder", defaultWord).With("name", controlName(slot)).
			With("aria-describedby", r.note.ID()+" "+help.ID()).When("change", r.commit)
		r.fields = append(r.fields, input)
		if len(r.defaults) != form.Components {
			r.inputs.Add(input)
			continue
		}
		axis := document.AxisNames[i]
		input.Named(name+", "+axis).With("name", controlName(slot, axis))
		r.inputs.Add(dom.New("span.component", input).With("data-axis", axis))
	}
	if text.Use == field.Reference {
		r.offerIDs()
	}

	f.onSync(r.refresh)
	label := dom.New("label", name).With("for", r.fields[0].ID()).With("title", form.Help(slot.Field))
	return dom.New("div.field", label, r.inputs, r.note, help.With("hidden", ""))
}

// offerIDs lets the browser suggest the objects that the field may name.
func (r *textRow) offerIDs() {
	suggestions := dom.New("datalist")
	for _, object := range form.Nameable(r.doc, r.slot) {
		suggestions.Add(dom.New("option").With("value", object.Base().ID))
	}
	r.fields[0].With("list", suggestions.ID())
	r.inputs.Add(suggestions)
}

// refresh shows the document's value, but leaves what was refused in its field while that value stays the same.
func (r *textRow) refresh() {
	if words := form.WrittenWords(r.doc, r.slot); r.words == nil || !slices.Equal(words, r.words) {
		r.fill(words)
	}
}

func (r *textRow) fill(words []string) {
	// Three formulas side by side could not be read.
	const longestSideBySide = 7

	r.words = append([]string{}, words...)
	for i, input := range r.fields {
		word := ""
		if i < len(words) {
			word = words[i]
		}
		if input.Text() != word { // which leaves the cursor where it is
			input.Set("value", word)
		}
	}
	isLong := func(word string) bool { return len(word) > longestSideBySide }
	r.inputs.SetClass("stacked", slices.ContainsFunc(words, isLong))
	r.showNote(form.SpeedNote(r.doc, r.slot, words), false)
}

func (r *textRow) showNote(text string, isRefusal bool) {
	r.note.SetText(text)
	r.note.SetClass("refused", isRefusal)
	for _, input := range r.fields {
		input.WithFlag("aria-invalid", isRefusal)
	}
}

// commit applies what has been typed. If the document refuses that, it stays in its field, with the reason below.
func (r *textRow) commit() {
	texts := make([]string, len(r.fields))
	for i, input := range r.fields {
		texts[i] = input.Text()
	}
	if err := form.WriteTyped(r.doc, r.slot, texts, r.defaults); err != nil {
		r.showNote(wording.Sentence(err), true)
		return
	}
	r.fill(form.WrittenWords(r.doc, r.slot))
}
