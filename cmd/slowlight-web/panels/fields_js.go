package panels

import (
	"fmt"
	"strconv"
	"strings"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/objects/field"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/web/dom"
)

// A fieldForm has a row for each field of a subject that a student may change. Its rows are made from the fields'
// declarations, so it knows no kind by name.
type fieldForm struct {
	root dom.Element

	host    *Host
	doc     *document.Document
	subject form.Subject // on show

	// structure describes which rows there are. While it stays the same, only their values are refreshed.
	structure  string
	refreshers []func()
	unfolded   map[string]bool // of the sections that the student has folded or unfolded, by title
}

func newFieldForm(host *Host, doc *document.Document) *fieldForm {
	return &fieldForm{root: dom.New("div.fields"), host: host, doc: doc, unfolded: map[string]bool{}}
}

func (f *fieldForm) sync(subject form.Subject) {
	if subject.Structure(f.doc) == f.structure {
		f.refresh()
		return
	}
	// A field is applied as the keyboard leaves it, and only afterwards is it known where that has gone.
	dom.Later(f.rebuild)
}

func (f *fieldForm) refresh() {
	for _, refresh := range f.refreshers {
		refresh()
	}
}

func (f *fieldForm) onSync(refresh func()) { f.refreshers = append(f.refreshers, refresh) }

// rebuild makes the rows anew, and gives the keyboard back to the control that had it, or else to the form.
func (f *fieldForm) rebuild() {
	subject := form.SubjectOf(f.doc)
	structure := subject.Structure(f.doc)
	if structure == f.structure {
		return
	}
	f.subject, f.structure = subject, structure
	f.refreshers = nil

	hadFocus, focusedName := f.root.HasFocus(), dom.Focused().Get("name").String()
	f.root.Replace(f.sections(subject.Unlocked(f.doc)))
	f.refresh()
	if !hadFocus {
		return
	}
	if control, found := f.root.Find(fmt.Sprintf("[name=%q]", focusedName)); found {
		control.Focus()
	} else {
		f.root.With("tabindex", "-1").Focus()
	}
}

// sections puts the rows under their headings, if there are enough of them to need any.
func (f *fieldForm) sections(slots []document.Slot) []dom.Element {
	const mostWithoutHeadings = 6

	if len(slots) <= mostWithoutHeadings {
		return f.rows(slots)
	}

	var parts []dom.Element
	for _, section := range f.subject.Sections(f.doc, slots) {
		if section.Title == "" {
			parts = append(parts, f.rows(section.Slots)...)
		} else {
			parts = append(parts, f.section(section.Title, !section.Folded).Add(f.rows(section.Slots)))
		}
	}
	return parts
}

func (f *fieldForm) section(title string, openAtFirst bool) dom.Element {
	open, chosen := f.unfolded[title]
	section := dom.New("details.section", dom.New("summary", title))
	section.Set("open", open || (!chosen && openAtFirst))
	return section.When("toggle", func() { f.unfolded[title] = section.Get("open").Bool() })
}

// controlName tells a form's controls apart, as in "legs.0.duration".
func controlName(slot document.Slot, more ...any) string {
	var steps []string
	for _, step := range slot.Keys.With(more...) {
		steps = append(steps, fmt.Sprint(step))
	}
	return strings.Join(steps, ".")
}

func (f *fieldForm) row(slot document.Slot) dom.Element {
	switch value := slot.Field.Value.(type) {
	case field.Flag:
		return f.flagRow(slot, value)
	case field.Choice:
		return f.choiceRow(slot, value)
	case field.Scalar, field.Sequence:
		return newTextRow(f, slot)
	case field.Group:
		return fieldGroup(form.Name(slot.Field), f.innerRows(slot, value()))
	case field.Optional:
		return f.optionalRow(slot, value)
	case field.List:
		return f.listRow(slot, value)
	}
	return dom.New("div")
}

// innerRows makes the rows of some fields that lie inside a slot, after some steps.
func (f *fieldForm) innerRows(slot document.Slot, fields []field.Field, steps ...any) []dom.Element {
	return f.rows(f.subject.Inner(f.doc, slot, fields, steps...))
}

func (f *fieldForm) rows(slots []document.Slot) []dom.Element {
	rows := make([]dom.Element, len(slots))
	for i, slot := range slots {
		rows[i] = f.row(slot)
	}
	return rows
}

func fieldGroup(title string, content ...any) dom.Element {
	return dom.New("fieldset.group", dom.New("legend", title)).Add(content...)
}

// edit reports why a change was refused, and then shows the value that still holds.
func (f *fieldForm) edit(err error) {
	if err != nil {
		f.host.Report(err)
		f.refresh()
	}
}

func (f *fieldForm) flagRow(slot document.Slot, flag field.Flag) dom.Element {
	box, row := checkBox(form.Name(slot.Field), func(on bool) { f.edit(f.doc.Write(slot, strconv.FormatBool(on))) })
	box.With("name", controlName(slot))

	defaultWord := flag.Format(nil)
	f.onSync(func() { box.Set("checked", form.ScalarWord(f.doc, slot, flag, defaultWord) == "true") })
	return row.With("title", form.Help(slot.Field))
}

func (f *fieldForm) choiceRow(slot document.Slot, choice field.Choice) dom.Element {
	list := newChoiceList(func(word string) { f.edit(f.doc.Write(slot, word)) })
	list.With("name", controlName(slot))

	var choices []caption.Choice
	for _, option := range choice.Options {
		choices = append(choices, caption.Choice{ID: option, Label: choice.Name(option)})
	}
	defaultWord := choice.Format(nil)
	f.onSync(func() { list.offer(choices, form.ScalarWord(f.doc, slot, choice, defaultWord)) })
	return labelled(form.Name(slot.Field), list.Element).With("title", form.Help(slot.Field))
}

func (f *fieldForm) optionalRow(slot document.Slot, optional field.Optional) dom.Element {
	name := form.Name(slot.Field)
	if !f.doc.Source().Has(slot.Path()) {
		add := Button("Add "+name, func() { f.edit(form.AddOptional(f.doc, slot)) })
		return WithIcon(plusIcon, add).With("name", controlName(slot)).With("title", form.Help(slot.Field))
	}
	remove := f.removeButton(name, slot)
	return fieldGroup(name, remove, f.innerRows(slot, optional.Group()))
}

func (f *fieldForm) removeButton(what string, slot document.Slot, steps ...any) dom.Element {
	remove := func() { f.edit(f.doc.Clear(slot, steps...)) }
	button := IconButton(binIcon, caption.Caption{Label: "Remove " + what}, remove)
	button.SetClass("remove", true)
	return button.With("name", controlName(slot, steps...))
}

func (f *fieldForm) listRow(slot document.Slot, list field.List) dom.Element {
	var items, buttons []dom.Element
	for _, item := range form.Items(f.doc, slot) {
		remove := f.removeButton(item.Title, slot, item.Steps...)
		items = append(items, fieldGroup(item.Title, remove, f.innerRows(slot, item.Fields, item.Steps...)))
	}
	for i, preset := range list.Presets {
		add := Button(preset.Name, func() { f.edit(f.doc.AddPreset(slot, preset)) })
		buttons = append(buttons, WithIcon(plusIcon, add).Named("Add: "+preset.Name).
			With("name", controlName(slot, "add", i)))
	}
	return dom.New("fieldset.list", dom.New("legend", form.Name(slot.Field)).With("title", form.Help(slot.Field)),
		items, dom.New("div.buttons", buttons))
}
