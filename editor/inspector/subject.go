package inspector

import (
	"fmt"
	"slices"
	"strings"

	"slowlight/editor/document"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
)

// A subject is what the inspector shows: some entries of the level, or the level itself.
type subject struct {
	entries []int
	// fields is those that all the entries have. They are bound to a scratch object, which holds the defaults.
	fields []field.Field
	title  string
	about  string // the help, until a field is pointed at
}

func subjectOf(doc *document.Document) subject {
	unreadable := func(entry int) bool { return doc.Object(entry) == nil }
	s := subject{entries: slices.DeleteFunc(slices.Clone(doc.Selection()), unreadable)}

	switch len(s.entries) {
	case 0:
		s.entries = []int{objects.LevelEntry}
		s.fields = objects.NewLevel().Fields()
		s.title = "Level settings"
		s.about = "Select an object to see its fields. Point at a field's name for help."
	case 1:
		kind := doc.Object(s.entries[0]).Kind()
		s.fields = kind.New().Fields()
		s.title = doc.ID(s.entries[0]) + "  ·  " + kind.Name
		s.about = kind.Doc
	default:
		s.fields = sharedFields(doc, s.entries)
		s.title = fmt.Sprintf("%d objects", len(s.entries))
		s.about = "The values are those of the first. A change sets them all."
	}

	if err := doc.CheckUnlocked(s.entries, "id"); err != nil {
		reason := err.Error()
		s.about = strings.ToUpper(reason[:1]) + strings.ReplaceAll(reason[1:], "_", " ") + "."
	}
	return s
}

// sharedFields is the first entry's fields that every other has too, with the same type of value. Ids are left out,
// since no two may be the same.
func sharedFields(doc *document.Document, entries []int) []field.Field {
	kinds := map[*objects.Kind]bool{}
	for _, entry := range entries {
		kinds[doc.Object(entry).Kind()] = true
	}

	shared := doc.Object(entries[0]).Kind().New().Fields()
	for kind := range kinds {
		others := kind.New().Fields()
		shared = slices.DeleteFunc(shared, func(declared field.Field) bool {
			other := field.Find(others, declared.Key)
			return declared.Key == "id" || other == nil || other.Value.Describe() != declared.Value.Describe()
		})
	}
	return shared
}

func (s subject) isLevel() bool { return s.entries[0] == objects.LevelEntry }

func (s subject) slots() []document.Slot {
	slots := make([]document.Slot, len(s.fields))
	for i, declared := range s.fields {
		slots[i] = document.Slot{Entries: s.entries, Keys: levels.Path{declared.Key}, Field: declared}
	}
	return slots
}

// structure is a text that changes whenever the subject needs other rows. It is only compared.
func (s subject) structure(doc *document.Document) string {
	var text strings.Builder
	fmt.Fprint(&text, s.entries, s.about, doc.Source().Keys(levels.Path{paramsKey}))
	for _, slot := range s.slots() {
		writeStructure(&text, doc.Source(), slot)
	}
	return text.String()
}

// writeStructure writes down which optional groups and list items a slot has.
func writeStructure(text *strings.Builder, source *levels.Source, slot document.Slot) {
	switch value := slot.Field.Value.(type) {
	case field.Group:
		for _, inner := range value() {
			writeStructure(text, source, slot.Child(inner))
		}
	case field.Optional, field.List:
		fmt.Fprint(text, source.Has(slot.Path()))
		for _, steps := range itemSteps(source, slot) {
			fmt.Fprint(text, source.Keys(slot.Path().With(steps...)))
			for _, inner := range field.Inside(value) {
				writeStructure(text, source, slot.Child(inner, steps...))
			}
		}
	}
}

// itemSteps gives the steps from a list's slot to each of its items. A list of one may be written without brackets,
// and then needs no step.
func itemSteps(source *levels.Source, slot document.Slot) []levels.Path {
	_, isList := slot.Field.Value.(field.List)
	if isList && source.Keys(slot.Path()) != nil {
		return []levels.Path{nil}
	}

	var steps []levels.Path
	for i := range source.Len(slot.Path()) {
		steps = append(steps, levels.Path{i})
	}
	return steps
}
