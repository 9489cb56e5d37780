package document

import (
	"cmp"
	"math"
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/physics/spacetime"
)

// This file reads and writes a vector that is typed. For several things, each component is a matter of its own, and a
// group has one position, size and rotation: those of its middle, of its box, and of its first member.

const components = 3

// SharedWords has a word for each component of a slot's vector, which is "" where the selected things differ. It is nil
// unless the slot is a vector of several entries.
func (d *Document) SharedWords(s Slot) []string {
	if _, isVector := s.Field.Value.(field.Vector); !isVector || len(s.Entries) < 2 {
		return nil
	}
	var shared []string
	for _, unit := range d.unitsOfSlot(s) {
		words := d.wordsOfUnit(s, unit)
		if shared == nil {
			shared = words
		}
		for axis, word := range words {
			if word != shared[axis] {
				shared[axis] = ""
			}
		}
		if slices.Max(shared) == "" {
			break
		}
	}
	return shared
}

// layoutKeys are those of the vectors that say where a shape lies.
var layoutKeys = []string{"position", "rotation", "size"}

// isLayout tells whether a slot is one of the vectors that a group has as a whole.
func (s Slot) isLayout() bool {
	return len(s.Keys) == 1 && s.Entries[0] != objects.LevelEntry &&
		slices.Contains(layoutKeys, s.Field.Key)
}

// isOfGroup tells whether a slot stands for a vector of some whole group, which is written nowhere.
func (d *Document) isOfGroup(s Slot) bool {
	return s.isLayout() && slices.ContainsFunc(d.unitsOf(s.Entries), func(unit Unit) bool { return unit.Group != "" })
}

// unitsOfSlot lists the things that each have one value of a slot.
func (d *Document) unitsOfSlot(s Slot) []Unit {
	if !s.isLayout() {
		units := make([]Unit, len(s.Entries))
		for i := range units {
			units[i].Entries = s.Entries[i : i+1]
		}
		return units
	}

	units := d.unitsOf(s.Entries)
	isLeader := setOf(d.leadersOf(s.Entries))
	if s.Field.Key != "position" || len(isLeader) == 0 {
		return units
	}
	return slices.DeleteFunc(units, func(unit Unit) bool { // those that go with their carriers
		return !slices.ContainsFunc(unit.Entries, func(entry int) bool { return isLeader[entry] })
	})
}

// wordsOfUnit has a word for each component, with defaults filled in.
func (d *Document) wordsOfUnit(s Slot, unit Unit) []string {
	vector := s.Field.Value.(field.Vector)
	value := d.valueOfUnit(s, unit)
	if unit.Group == "" {
		if words := d.source.Words(s.pathIn(unit.Entries[0])); len(words) == 1 || len(words) == components {
			return slices.Repeat(words, components/len(words))
		}
	} else {
		value = withFewDigits(value)
	}
	return wordsOfVector(value, vector.Dimension)
}

// withFewDigits rounds a vector that has been worked out, to six digits of its largest component.
func withFewDigits(v spacetime.Vec3) spacetime.Vec3 {
	const placesAfterFirst = 5

	if v.IsZero() {
		return v
	}
	largest := max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z))
	step := math.Pow(10, math.Floor(math.Log10(largest))-placesAfterFirst)
	return eachComponent(v, func(x float64) float64 { return spacetime.WithoutMinusZero(math.Round(x/step) * step) })
}

// valueOfUnit is a group's vector, or the one that an entry has if none is written.
func (d *Document) valueOfUnit(s Slot, unit Unit) spacetime.Vec3 {
	leaders := d.leadersOf(unit.Entries)
	if len(leaders) == 0 || len(s.Keys) > 1 {
		return *s.Field.Value.(field.Vector).To
	}
	first := d.Object(leaders[0])
	switch {
	case s.Field.Key == "size" && unit.Group != "":
		return d.boxOf(unit.Entries).Size()
	case s.Field.Key == "size":
		return first.Base().Size
	case s.Field.Key == "rotation":
		return first.Base().Rotation
	case s.Field.Key == "position" && len(leaders) > 1:
		return d.boxOf(unit.Entries).Middle()
	case s.Field.Key == "position":
		return first.Base().Position
	}
	return *field.Find(first.Fields(), s.Field.Key).Value.(field.Vector).To
}

// writeVector gives a slot those of three words that are not empty, and that its things do not share already.
func (d *Document) writeVector(s Slot, typed []string) error {
	typed = slices.Clone(typed)
	for axis, shared := range d.SharedWords(s) {
		if typed[axis] == shared {
			typed[axis] = ""
		}
	}

	// Each is parsed into a scratch vector of its own, so that the slot's keeps its default.
	vector := s.Field.Value.(field.Vector)
	units := d.unitsOfSlot(s)
	words := make([][]string, len(units))
	var edits []vectorEdit
	for i, unit := range units {
		words[i] = d.filledIn(s, unit, typed)
		vector.To = new(spacetime.Vec3)
		if _, err := vector.ParseAll(words[i], d.scope(unit.Entries[0])); err != nil {
			return err
		}
		edits = append(edits, d.goingWith(s, unit, *vector.To)...)
	}

	return d.Edit("Change "+s.Field.Key, func(draft *levels.Draft) {
		for i, unit := range units {
			if entry := unit.Entries[0]; unit.Group == "" && slices.Max(typed) != "" {
				path := s.pathIn(entry)
				d.removeFields(draft, parentOf(path), d.rivalKeys(entry, s)...)
				draft.Set(path, wordsAsYAML(vector, words[i]))
			}
		}
		d.writeEdits(draft, edits)
	})
}

// filledIn is three typed words, with a thing's own in place of those that are empty.
func (d *Document) filledIn(s Slot, unit Unit, typed []string) []string {
	words := d.wordsOfUnit(s, unit)
	if unit.Group != "" { // those are rounded
		words = wordsOfVector(d.valueOfUnit(s, unit), s.Field.Value.(field.Vector).Dimension)
	}
	for axis, word := range typed {
		words[axis] = cmp.Or(word, words[axis])
	}
	return words
}

// goingWith lists what else changes when a thing's vector is given a value. For a group that is everything.
func (d *Document) goingWith(s Slot, unit Unit, value spacetime.Vec3) []vectorEdit {
	key, leaders := s.Field.Key, d.leadersOf(unit.Entries)
	if len(leaders) == 0 || !s.isLayout() {
		return nil
	}
	before := d.valueOfUnit(s, unit)
	change := eachComponent(value.Sub(before), func(x float64) float64 {
		if math.Abs(x) <= typedRounding*value.Len() {
			return 0
		}
		return x
	})
	if change.IsZero() {
		return nil
	}

	switch {
	case unit.Group == "" && key == "size":
		return d.keepingOnFloor(leaders[0], value, spacetime.Vec3{})
	case unit.Group == "":
		return nil
	case key == "size":
		return d.sizing(unit.Entries, change, spacetime.Vec3{})
	case key == "rotation" && len(leaders) > 1:
		return d.turningTogether(unit.Entries, turnBetween(before, value))
	case key == "rotation":
		return d.turning(unit.Entries, change)
	}
	return d.moving(leaders, change)
}

// typedRounding is the share of itself by which a number may change from being written out and read again.
const typedRounding = 1e-11
