package document

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
)

// This file turns a field's number into a parameter, which a slider sets or each student is dealt, and back again.

// AxisNames are those of a vector's components.
var AxisNames = [...]string{"x", "y", "z"}

// A Number is one of those that a slot holds.
type Number struct {
	Slot
	// Index is its place in a vector or a list, or AllAlike.
	Index int
}

// AllAlike stands for the three extents of a size that is one number.
const AllAlike = -1

// TakesParams tells whether a parameter can stand for a slot's numbers. None can in a student's document, or in a
// question, a bookmark or another parameter, or for the place of a whole group.
func (d *Document) TakesParams(s Slot) bool {
	isDeepInLevel := s.Entries[0] == objects.LevelEntry && len(s.Keys) > 2
	return d.Locks == nil && !isDeepInLevel && !d.isOfGroup(s) && field.DimensionOf(s.Field.Value) != nil
}

// Numbers lists those of a slot that a parameter can stand for.
func (d *Document) Numbers(s Slot) []Number {
	if !d.TakesParams(s) {
		return nil
	}

	var numbers []Number
	words := d.numberWords(s, s.Entries[0])
	vector, _ := s.Field.Value.(field.Vector)
	if vector.Use == field.Size && len(slices.Compact(slices.Clone(words))) == 1 {
		numbers = append(numbers, Number{Slot: s, Index: AllAlike})
	}
	for i := range words {
		numbers = append(numbers, Number{Slot: s, Index: i})
	}
	return numbers
}

// numberWords has a word for each of a slot's numbers in an entry: the one that is written, or else the default, which
// may be empty.
func (d *Document) numberWords(s Slot, entry int) []string {
	written := d.source.Words(s.pathIn(entry))
	defaults := s.Field.Value
	if declared := field.Find(d.fieldsAt(entry, parentOf(s.Keys)), s.Field.Key); declared != nil {
		defaults = declared.Value // the slot's own variable holds whatever was last checked
	}

	switch value := defaults.(type) {
	case field.Vector:
		words := []string{"0", "0", "0"}
		copy(words, value.FormatAll(nil))
		if len(written) == 1 {
			written = slices.Repeat(written, len(words))
		}
		copy(words, written)
		return words
	case field.Number:
		if len(written) != 1 {
			return []string{value.Format(nil)}
		}
	}
	return written
}

func (d *Document) wordOf(n Number) string {
	return d.numberWords(n.Slot, n.Entries[0])[max(n.Index, 0)]
}

// IsFormula tells whether a number is worked out from others, so that a parameter in its place would lose something.
func (d *Document) IsFormula(n Number) bool { return isFormula(d.wordOf(n)) }

// plainUse matches a formula that is only a parameter, or for a speed that many times c.
var plainUse = pattern.Lazy(`^\s*=\s*([\pL_][\pL\pN_]*)\s*(\*\s*c\s*)?$`)

// ParamOf is the parameter that stands for a number, or nil.
func (d *Document) ParamOf(n Number) *objects.Param {
	if match := plainUse().FindStringSubmatch(d.wordOf(n)); match != nil {
		return d.level.Param(match[1])
	}
	return nil
}

// ParamsFor lists the level's parameters that are in a number's own unit, and so could stand for it too.
func (d *Document) ParamsFor(n Number) []objects.Param {
	return slices.DeleteFunc(slices.Clone(d.level.Params), func(param objects.Param) bool {
		return param.Unit != paramUnit(n)
	})
}

// MakeSlider gives a number's place to a new parameter with a slider, which students have too. The level stays as it
// is until that is moved, unless the field had no value.
func (d *Document) MakeSlider(n Number) error {
	return d.makeParam("Make a slider", n, sliderRange(d.scaleOf(n)), "open")
}

// MakePersonal gives a number's place to a new parameter, of which each student is dealt a value near the present one.
func (d *Document) MakePersonal(n Number) error {
	return d.makeParam("Make a personal value", n, personalRange(d.scaleOf(n)), "personal")
}

// makeParam takes the key of the flag that says who sets it.
func (d *Document) makeParam(label string, n Number, r paramRange, flag string) error {
	name := d.freeParamName(n)
	text := fmt.Sprintf("{default: %s, min: %s, max: %s, step: %s, label: %s",
		quantity.Tidy(r.value), quantity.Tidy(r.min), quantity.Tidy(r.max), quantity.Tidy(r.step),
		levels.Quote(d.paramLabel(n)))
	if unit := paramUnit(n); unit != "" {
		text += ", unit: " + levels.Quote(unit)
	}
	text += ", " + flag + ": true}"

	d.forgetSetting(name)
	return d.Edit(label, func(draft *levels.Draft) {
		d.setParam(draft, name, text)
		d.setNumber(draft, n, formulaOf(n, name))
	})
}

// UseParam gives a number's place to a parameter that the level has already.
func (d *Document) UseParam(n Number, name string) error {
	return d.Edit("Use a slider", func(draft *levels.Draft) { d.setNumber(draft, n, formulaOf(n, name)) })
}

// MakePlain puts back, for the parameter that stands for a number, its present value. The parameter goes too, unless
// its name is still somewhere else in the level.
func (d *Document) MakePlain(n Number) error {
	dimension := field.DimensionOf(n.Field.Value)
	name := d.ParamOf(n).Name
	value, err := d.scope(n.Entries[0]).Quantity(d.wordOf(n), dimension)
	if err != nil {
		return err
	}
	replace := func(draft *levels.Draft) { d.setNumber(draft, n, dimension.Format(value)) }
	replaced, err := d.edited(replace)
	if err != nil {
		return err
	}

	isUsed := namesParam(replaced, name)
	if !isUsed {
		d.forgetSetting(name)
	}
	return d.Edit("Make a plain number", func(draft *levels.Draft) {
		replace(draft)
		switch {
		case isUsed:
		case len(d.level.Params) == 1:
			draft.Remove(paramsPath)
		default:
			draft.Remove(paramsPath.With(name))
		}
	})
}

// namesParam tells whether a parameter's name stands as a word outside its own declaration. Where it is only a word of
// some prose, the parameter is kept for nothing, which does no harm.
func namesParam(source *levels.Source, name string) bool {
	word := regexp.MustCompile(`(^|[^\pL\pN_])` + regexp.QuoteMeta(name) + `($|[^\pL\pN_:])`)
	own := source.Flow(paramsPath.With(name))
	return len(word.FindAll(source.Bytes(), -1)) > len(word.FindAllString(own, -1))
}

// setNumber writes a word for a number in each entry, and leaves the slot's other numbers as they are there.
func (d *Document) setNumber(draft *levels.Draft, n Number, word string) {
	for _, entry := range n.Entries {
		words := d.numberWords(n.Slot, entry)
		for i := range words {
			if i == n.Index || n.Index == AllAlike {
				words[i] = word
			}
		}
		if len(words) > 0 {
			path := n.pathIn(entry)
			d.removeFields(draft, parentOf(path), d.rivalKeys(entry, n.Slot)...)
			draft.Set(path, wordsAsYAML(n.Field.Value, words))
		}
	}
}

func isSpeed(n Number) bool { return field.DimensionOf(n.Field.Value) == quantity.Speed }

func formulaOf(n Number, name string) string {
	if isSpeed(n) {
		return "= " + name + " * c"
	}
	return "= " + name
}

func paramUnit(n Number) string {
	if isSpeed(n) {
		return "c"
	}
	return field.DimensionOf(n.Field.Value).Plain
}

// noun is what people call a number, in lower case.
func noun(n Number) string {
	vector, isVector := n.Field.Value.(field.Vector)
	name := strings.ToLower(n.Field.Name())
	switch {
	case !isVector || n.Index == AllAlike:
		return name
	case vector.Use == field.Size:
		return [...]string{"length", "height", "depth"}[n.Index]
	}
	return name + " " + AxisNames[n.Index]
}

// paramLabel names the object and the number, as in "train length".
func (d *Document) paramLabel(n Number) string {
	if len(n.Entries) > 1 || n.Entries[0] == objects.LevelEntry {
		return field.InWords(noun(n))
	}
	return d.ID(n.Entries[0]) + " " + noun(n)
}

// freeParamName is short, since it will be typed in formulas.
func (d *Document) freeParamName(n Number) string {
	stem := n.Field.Key
	if _, isVector := n.Field.Value.(field.Vector); isVector && n.Index != AllAlike {
		stem += "_" + AxisNames[n.Index]
	}
	if vector, _ := n.Field.Value.(field.Vector); vector.Use == field.Size {
		stem = strings.ReplaceAll(noun(n), " ", "_")
	}
	if isSpeed(n) {
		stem = "beta"
	}
	if err := levels.CheckParamName(stem); err != nil {
		stem += "_value"
	}

	name := stem
	for count := 2; d.source.Has(paramsPath.With(name)); count++ {
		name = fmt.Sprint(stem, count)
	}
	return name
}

// scaleOf finds a number's value, and what it may be while the slot's others stay as they are.
func (d *Document) scaleOf(n Number) numberScale {
	dimension := field.DimensionOf(n.Field.Value)
	scale := numberScale{dimension: dimension, allowed: field.AnyNumber, value: math.NaN()}
	var othersSquared float64
	for i, word := range d.numberWords(n.Slot, n.Entries[0]) {
		value, err := d.scope(n.Entries[0]).Quantity(word, dimension)
		if i != max(n.Index, 0) {
			othersSquared += value * value
		} else if err == nil {
			scale.value = value
		}
	}

	switch value := n.Field.Value.(type) {
	case field.Number:
		scale.allowed = value.Range
	case field.Numbers:
		scale.allowed = value.Range
	case field.Vector:
		if value.Use == field.Size {
			scale.allowed = field.Positive
		}
		if dimension == quantity.Speed {
			limit := math.Sqrt(max(1-othersSquared, 0))
			scale.allowed = field.Range{Min: -limit, Max: limit, ExcludesMax: true}
		}
	}
	if math.IsNaN(scale.value) {
		scale.value = min(max(cmp.Or(usualValues[dimension], 1), scale.allowed.Min), scale.allowed.Max)
	}
	return scale
}
