// Package form is the inspector with no toolkit: which fields a selection has, what their controls show, and how what
// is typed there is written. The desktop's inspector and the web page's Modify panel are its fronts.
//
// Start at Subject. sections.go says which fields show and where, text.go has the values that are typed, groups.go
// those with fields of their own, and student.go what is left of it all under a level's locks.
package form

import (
	"fmt"
	"slices"
	"strings"

	"slowlight/editor/document"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/lesson"
)

// ParamsKey is the key of a level's parameters.
const ParamsKey = "params"

// A Subject is what a form shows: some entries of the level, or the level itself.
type Subject struct {
	Entries []int
	// Fields is those that all the entries have. They are bound to a scratch object, which holds the defaults.
	Fields []field.Field
	// Related is slots from elsewhere in the level, which show beside the first Fields.
	Related []document.Slot
	Title   string
	About   string // the help, until a field is pointed at

	// asTheyStand is the first entry's fields with its present values, which tell what applies.
	asTheyStand []field.Field
	// leaders, if there are several entries, are those that do not ride on another of them.
	leaders []int
}

// SubjectOf is a document's selection or, with none, its level.
func SubjectOf(doc *document.Document) Subject {
	unreadable := func(entry int) bool { return doc.Object(entry) == nil }
	s := Subject{Entries: slices.DeleteFunc(slices.Clone(doc.Selection()), unreadable)}
	group := doc.SelectedGroup()
	if len(s.Entries) > 1 {
		s.leaders = doc.SelectedLeaders()
	}
	switch {
	case group != "" && len(s.leaders) == 1: // the rest of it rides on that
		s.Entries = s.leaders
	case group != "": // its wires have no place, and would hide the fields that the rest share
		s.Entries = slices.DeleteFunc(s.Entries, func(entry int) bool { return objects.IsLink(doc.Object(entry)) })
	}

	switch len(s.Entries) {
	case 0:
		s.Entries = []int{objects.LevelEntry}
		s.Fields = objects.NewLevel().Fields()
		s.Title = "Level settings"
		s.About = "Select an object to see its fields. Point at a field's name for help."
	case 1:
		kind := doc.Object(s.Entries[0]).Kind()
		defaults := kind.New()
		defaults.Base().AdoptShape(doc.Object(s.Entries[0]).Base().Shape)
		s.Fields = defaults.Fields()
		s.Related = relatedSlots(doc, s.Entries[0])
		s.Title = EntryLabel(doc, s.Entries[0])
		if doc.ID(s.Entries[0]) == kind.Name {
			s.Title = "The " + kind.Name
		}
		s.About = kind.Doc
	default:
		s.Fields = sharedFields(doc, s.Entries)
		s.Title = fmt.Sprintf("%d objects", len(s.Entries))
		s.About = "A change sets them all. Of x, y and z, only the one that you type changes."
	}
	switch {
	case group != "" && len(s.leaders) == 1:
		s.Title = group.Name() + "  ·  group"
		s.About = fmt.Sprintf("These are the fields of %q, on which the rest of the group rides.", doc.ID(s.leaders[0]))
	case group != "":
		s.Title = fmt.Sprintf("%s  ·  group of %d", group.Name(), len(s.Entries))
		s.About = "Position, size and rotation are those of the whole group. Any other change sets each part."
	}

	s.asTheyStand = fieldsAsTheyStand(doc, s.Entries[0])
	if first := doc.Object(s.Entries[0]); first != nil {
		objects.FitFields(doc.Level(), first, s.Fields)
	}

	if err := doc.CheckUnlocked(s.Entries, "id"); err != nil {
		s.About = field.InWords(err.Error()) + "."
		if s.IsLevel() {
			s.Fields = withoutLesson(s.Fields)
		}
	}
	return s
}

// withoutLesson leaves out those of a level's fields that hold its answers, its hints and its solution.
func withoutLesson(fields []field.Field) []field.Field {
	lessonFields := new(lesson.Lesson).Fields(nil, field.AnyNumber)
	return slices.DeleteFunc(fields, func(declared field.Field) bool {
		return field.Find(lessonFields, declared.Key) != nil
	})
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

// IsLevel tells whether the subject is the level itself.
func (s Subject) IsLevel() bool { return s.Entries[0] == objects.LevelEntry }

// HasEntriesOf tells whether another subject's slots are of the same entries.
func (s Subject) HasEntriesOf(other Subject) bool {
	return slices.Equal(s.Entries, other.Entries) && slices.Equal(s.leaders, other.leaders)
}

// motionKeys are the fields that are not given to a rider along with its carrier, or it would have the motion twice.
var motionKeys = []string{"velocity", "legs", "loop", "orbit", "fall", "on", "spin"}

// Slots has one for each of the Fields.
func (s Subject) Slots() []document.Slot {
	slots := make([]document.Slot, len(s.Fields))
	for i, declared := range s.Fields {
		slots[i] = document.Slot{Entries: s.Entries, Keys: levels.Path{declared.Key}, Field: declared}
		if slices.Contains(motionKeys, declared.Key) && len(s.leaders) > 0 {
			slots[i].Entries = s.leaders
		}
	}
	return slots
}

// Structure is a text that changes whenever the subject needs other rows. It is only compared.
func (s Subject) Structure(doc *document.Document) string {
	var text strings.Builder
	fmt.Fprint(&text, s.Entries, s.About, doc.Source().Keys(levels.Path{ParamsKey}))
	for _, slot := range s.Slots() {
		s.writeStructure(&text, doc, slot)
	}
	return text.String()
}

// writeStructure writes down whether a slot applies, and which parameters, optional groups and list items it has.
func (s Subject) writeStructure(text *strings.Builder, doc *document.Document, slot document.Slot) {
	if !s.Applies(doc, slot) {
		return
	}
	text.WriteString(slot.Field.Name())
	for _, param := range ParamsOf(doc, slot) {
		fmt.Fprint(text, param.Name, param.Personal)
	}

	source := doc.Source()
	writeInner := func(steps ...any) {
		for _, inner := range field.Inside(slot.Field.Value) {
			s.writeStructure(text, doc, slot.Child(inner, steps...))
		}
	}
	switch slot.Field.Value.(type) {
	case field.Group:
		writeInner()
	case field.Optional:
		if source.Has(slot.Path()) {
			writeInner()
		}
	case field.List:
		for _, steps := range itemSteps(source, slot) {
			fmt.Fprint(text, source.Keys(slot.Path().With(steps...)))
			writeInner(steps...)
		}
	}
}
