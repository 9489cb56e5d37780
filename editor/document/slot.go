package document

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
)

// A Slot is one field of some entries, which are edited together. It is what a row of the inspector stands for.
type Slot struct {
	Entries []int
	// Keys lead from each entry to the field.
	Keys levels.Path
	// Field must be bound to a scratch object, since checking a value parses it into the field's variable.
	Field field.Field
}

// Slot is a top-level field of an entry, or false if the entry's kind has none with that key.
func (d *Document) Slot(entry int, key string) (Slot, bool) {
	object := d.Object(entry)
	if object == nil {
		return Slot{}, false
	}
	scratch := object.Kind().New()
	f := field.Find(scratch.Fields(), key)
	if f == nil {
		return Slot{}, false
	}
	return Slot{Entries: []int{entry}, Keys: levels.Path{key}, Field: *f}, true
}

// Path is the slot's place in its first entry.
func (s Slot) Path() levels.Path { return s.pathIn(s.Entries[0]) }

func (s Slot) pathIn(entry int) levels.Path { return levels.EntryPath(entry).With(s.Keys...) }

// Child is the slot of a field inside this one, after some steps, such as the index of a list's item.
func (s Slot) Child(f field.Field, steps ...any) Slot {
	return Slot{Entries: s.Entries, Keys: s.Keys.With(steps...).With(f.Key), Field: f}
}

// paramName is the name of the parameter of which the slot is a field, if it is one.
func (s Slot) paramName() (name string, isOfParam bool) {
	if len(s.Keys) != 3 || s.Keys[0] != "params" { // params, the name, and the field's key
		return "", false
	}
	return s.Keys[1].(string), true
}

// Validate gives the reason why a slot of a scalar or a sequence cannot have a value, or nil.
func (d *Document) Validate(s Slot, words ...string) error {
	switch value := s.Field.Value.(type) {
	case field.Vector:
		if len(words) == components && len(s.Entries) > 1 {
			words = d.filledIn(s, d.unitsOfSlot(s)[0], words)
		}
		_, err := value.ParseAll(words, d.scope(s.Entries[0]))
		return err
	case field.Scalar:
		return value.Parse(words[0], d.scope(s.Entries[0]))
	case field.Sequence:
		_, err := value.ParseAll(words, d.scope(s.Entries[0]))
		return err
	}
	return nil
}

// Write checks a value, and gives it to a slot of a scalar or a sequence in the user's own spelling. To write an id is
// to Rename. An empty word of a vector leaves that component as each entry has it.
func (d *Document) Write(s Slot, words ...string) error {
	words = d.markFormulas(s, d.withoutParamsUnit(s, words))
	if _, isVector := s.Field.Value.(field.Vector); isVector && len(words) == components {
		return d.writeVector(s, words)
	}
	if err := d.Validate(s, words...); err != nil {
		return err
	}
	if text, isText := s.Field.Value.(field.Text); isText && text.Use == field.OwnID {
		return d.Rename(s.Entries[0], *text.To)
	}
	if name, isOfParam := s.paramName(); isOfParam {
		d.forgetSetting(name) // the new default is what the author wants to see
	}
	return d.WriteYAML(s, wordsAsYAML(s.Field.Value, words))
}

// withoutParamsUnit lets a parameter's numbers be typed as its slider shows them, such as 0.85c.
func (d *Document) withoutParamsUnit(s Slot, words []string) []string {
	name, isOfParam := s.paramName()
	param := d.Level().Param(name)
	if !isOfParam || param == nil || len(words) != 1 || field.DimensionOf(s.Field.Value) == nil {
		return words
	}
	bare := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(words[0]), param.Unit))
	if _, err := strconv.ParseFloat(bare, 64); err != nil {
		return words
	}
	return []string{bare}
}

// markFormulas puts the "=" before each number of a slot that was typed as a formula without one.
func (d *Document) markFormulas(s Slot, words []string) []string {
	dimension := field.DimensionOf(s.Field.Value)
	if dimension == nil {
		return words
	}
	scope := d.scope(s.Entries[0])
	marked := slices.Clone(words)
	for i, word := range words {
		if _, err := scope.Quantity(word, dimension); err == nil || word == "" {
			continue
		}
		if _, err := scope.Evaluate(word); err == nil {
			marked[i] = "= " + word
		}
	}
	return marked
}

func wordsAsYAML(value field.Value, words []string) string {
	switch value := value.(type) {
	case field.Scalar:
		return levels.Quote(words[0])
	case field.Vector:
		if value.Use == field.Size {
			return sizeAsYAML(words)
		}
	}
	return levels.List(words)
}

// sizeAsYAML writes one number for three equal extents.
func sizeAsYAML(extents []string) string {
	if distinct := slices.Compact(slices.Clone(extents)); len(distinct) == 1 {
		return levels.Quote(distinct[0])
	}
	return levels.List(extents)
}

// Nudge is a word of a slot with an amount added, in the dimension's own unit. A formula stays a formula. Nudge does
// not change the document.
func (d *Document) Nudge(s Slot, word string, amount float64) string {
	return d.addToWord(word, amount, field.DimensionOf(s.Field.Value))
}

// WriteYAML gives a slot any value, unchecked.
func (d *Document) WriteYAML(s Slot, text string) error {
	return d.editSlot("Change "+s.Field.Name(), s, func(draft *levels.Draft, path levels.Path) {
		draft.Set(path, text)
	})
}

// AppendItem adds an item, written as YAML, to a slot of a list.
func (d *Document) AppendItem(s Slot, text string) error {
	return d.editSlot("Add to "+s.Field.Name(), s, func(draft *levels.Draft, path levels.Path) {
		draft.Append(path, text)
	})
}

// editSlot makes a change at the slot's path in each entry, and removes whatever cannot stand beside its field.
func (d *Document) editSlot(label string, s Slot, change func(*levels.Draft, levels.Path)) error {
	return d.Edit(label, func(draft *levels.Draft) {
		for _, entry := range s.Entries {
			path := s.pathIn(entry)
			d.removeFields(draft, parentOf(path), d.rivalKeys(entry, s)...)
			change(draft, path)
		}
	})
}

// rivalKeys lists the fields that cannot stand beside a slot's in one entry: those that it excludes, and those that
// exclude it.
func (d *Document) rivalKeys(entry int, s Slot) []string {
	rivals := slices.Clone(s.Field.Excludes)
	for _, sibling := range d.fieldsAt(entry, parentOf(s.Keys)) {
		if slices.Contains(sibling.Excludes, s.Field.Key) && !slices.Contains(rivals, sibling.Key) {
			rivals = append(rivals, sibling.Key)
		}
	}
	return rivals
}

// fieldsAt lists the declared fields of the group to which some keys lead from an entry, or none if there is no such.
func (d *Document) fieldsAt(entry int, keys levels.Path) []field.Field {
	var fields []field.Field
	if entry == objects.LevelEntry {
		fields = objects.NewLevel().Fields()
	} else if object := d.Object(entry); object != nil {
		fields = object.Kind().New().Fields()
	}

	for _, step := range keys {
		key, isKey := step.(string)
		if !isKey { // all of a list's items have the same fields
			continue
		}
		group := field.Find(fields, key)
		if group == nil {
			return nil
		}
		fields = field.Inside(group.Value)
	}
	return fields
}

// Clear takes a slot's value away, so that its default holds. With steps it takes away only the item that they lead to
// inside the slot, unless that is the list's last.
func (d *Document) Clear(s Slot, steps ...any) error {
	if s.Field.Required && len(steps) == 0 {
		return fmt.Errorf("%s cannot be left out", s.Field.Name())
	}
	if d.isOfGroup(s) { // its parts would fall on one place
		return fmt.Errorf("a group's %s has no default", s.Field.Key)
	}
	return d.Edit("Remove "+s.Field.Name(), func(draft *levels.Draft) {
		for _, entry := range s.Entries {
			path := s.pathIn(entry)
			if len(steps) > 0 && d.source.Len(path) > 1 {
				draft.Remove(path.With(steps...))
			} else {
				d.removeFields(draft, parentOf(path), s.Field.Key)
			}
		}
	})
}

// dependentKeys has, for a field, those that would be faults without it.
var dependentKeys = map[string][]string{
	"legs": {"loop"},
	"mass": {"sticky", "momentum", objects.LaunchKey, "decay", "reaction", "rocket"},
}

// removeFields removes those of some fields that a group has, each with the fields that depend on it.
func (d *Document) removeFields(draft *levels.Draft, group levels.Path, keys ...string) {
	for _, key := range keys {
		if !d.source.Has(group.With(key)) {
			continue
		}
		draft.Remove(group.With(key))
		d.removeFields(draft, group, dependentKeys[key]...)
	}
}

func parentOf(path levels.Path) levels.Path { return path[:len(path)-1] }
