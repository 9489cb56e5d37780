package document

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slowlight/levels"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// This file adds to numbers and vectors as they are written, so that a drag keeps the author's formulas.

// roundingError is far above what rounding leaves of a sum that should be 0, and far below any step of a drag.
const roundingError = 1e-12

// addToWord adds an amount, in the dimension's own unit, to a number or a formula.
func (d *Document) addToWord(word string, amount float64, dimension *quantity.Dimension) string {
	word = strings.TrimSpace(word)
	if strings.HasPrefix(word, "=") {
		return addToFormula(word, amount, dimension)
	}

	before, _ := d.level.Scope().Quantity(word, dimension) // a faulty word counts as 0
	sum := before + amount
	if math.Abs(sum) < roundingError*math.Abs(amount) {
		sum = 0
	}
	return dimension.Format(sum)
}

// lastTerm matches a formula that ends by adding a constant.
var lastTerm = regexp.MustCompile(`^(?<rest>=.*[\w)]) (?<sign>[-+]) (?<number>[\d.]+)(?<unit> \* c)?$`)

// addToFormula gives a formula a constant last term, or changes the one that it has.
func addToFormula(formula string, amount float64, dimension *quantity.Dimension) string {
	unit := ""
	if dimension == quantity.Speed {
		unit = " * c" // the amount is a fraction of c, and a formula is in m/s
	}
	if match := lastTerm.FindStringSubmatch(formula); match != nil {
		group := func(name string) string { return match[lastTerm.SubexpIndex(name)] }
		if group("unit") == unit {
			term, _ := strconv.ParseFloat(group("sign")+group("number"), 64)
			amount += term
			formula = group("rest")
		}
	}

	switch {
	case math.Abs(amount) < roundingError:
		return formula
	case amount > 0:
		return formula + " + " + quantity.Tidy(amount) + unit
	}
	return formula + " - " + quantity.Tidy(-amount) + unit
}

// A writtenVector is a vector field as a file has it.
type writtenVector struct {
	// path is its place in the draft.
	path levels.Path
	// words are its three components, or one that stands for all. If they are neither, the vector is implicit.
	words     []string
	implicit  spacetime.Vec3
	dimension *quantity.Dimension
}

// addToVector adds to a vector in a draft. If that has three components, it touches only those that change.
func (d *Document) addToVector(draft *levels.Draft, vector writtenVector, change spacetime.Vec3) {
	if change.IsZero() {
		return
	}
	if len(vector.words) == 3 {
		for axis, amount := range change.Array() {
			if amount != 0 {
				sum := d.addToWord(vector.words[axis], amount, vector.dimension)
				draft.Set(vector.path.With(axis), levels.Quote(sum))
			}
		}
		return
	}

	words := slices.Repeat(vector.words, 3)
	if len(vector.words) != 1 {
		words = field.Vector{To: &vector.implicit, Dimension: vector.dimension}.FormatAll(nil)
	}
	for axis, amount := range change.Array() {
		if amount != 0 {
			words[axis] = d.addToWord(words[axis], amount, vector.dimension)
		}
	}
	text := levels.List(words)
	if vector.path[len(vector.path)-1] == "size" {
		text = sizeAsYAML(words)
	}
	draft.Set(vector.path, text)
}

// move shifts one of the document's entries in a draft.
func (d *Document) move(draft *levels.Draft, entry int, shift spacetime.Vec3) {
	path := levels.EntryPath(entry)
	d.moveCopy(draft, path, d.source, path, shift)
}

// moveCopy shifts the object at a path of a draft, with the centre of its orbit. A draft cannot be read, so the
// object's position is taken from the original of which it is a copy.
func (d *Document) moveCopy(
	draft *levels.Draft, path levels.Path, source *levels.Source, original levels.Path, shift spacetime.Vec3,
) {
	shiftField := func(keys ...any) {
		words := source.Words(original.With(keys...))
		d.addToVector(draft, writtenVector{path: path.With(keys...), words: words, dimension: quantity.Length}, shift)
	}
	shiftField("position")
	if source.Has(original.With("orbit")) {
		shiftField("orbit", "center")
	}
}
