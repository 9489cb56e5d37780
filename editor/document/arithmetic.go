package document

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"slowlight/levels"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// This file does sums on numbers and vectors as they are written, so that a drag keeps the author's formulas.

// roundingError is far above what rounding leaves of a sum that should be 0, and far below any step of a drag.
const roundingError = 1e-12

// cutFormula gives what follows a word's "=", if it is a formula.
func cutFormula(word string) (formula string, isFormula bool) {
	formula, isFormula = strings.CutPrefix(strings.TrimSpace(word), "=")
	return strings.TrimSpace(formula), isFormula
}

func isFormula(word string) bool {
	_, found := cutFormula(word)
	return found
}

// addToWord adds an amount, in the dimension's own unit, to a number or a formula.
func (d *Document) addToWord(word string, amount float64, dimension *quantity.Dimension) string {
	word = strings.TrimSpace(word)
	if isFormula(word) {
		return addToFormula(word, amount, dimension)
	}

	before, _ := d.level.Scope().Quantity(word, dimension) // a faulty word counts as 0
	sum := before + amount
	if math.Abs(sum) < roundingError*math.Abs(amount) {
		sum = 0
	}
	if unit := inElectronvolts().FindString(word); unit != "" {
		one, _ := d.level.Scope().Quantity("1 "+unit, dimension)
		return quantity.Tidy(sum/one) + " " + unit
	}
	return dimension.Format(sum)
}

// inElectronvolts matches a unit such as MeV/c, which a sum keeps, since the plain one would hide a particle's numbers.
var inElectronvolts = pattern.Lazy(`[kMGT]?eV\S*$`)

// lastTerm matches a formula that ends by adding a constant.
var lastTerm = pattern.Lazy(`^(?<rest>=.*[\w)]) (?<sign>[-+]) (?<number>[\d.]+)(?<unit> \* c)?$`)

// addToFormula gives a formula a constant last term, or changes the one that it has.
func addToFormula(formula string, amount float64, dimension *quantity.Dimension) string {
	unit := ""
	if dimension == quantity.Speed {
		unit = " * c" // the amount is a fraction of c, and a formula is in m/s
	}
	if match := lastTerm().FindStringSubmatch(formula); match != nil {
		group := func(name string) string { return match[lastTerm().SubexpIndex(name)] }
		if group("unit") == unit {
			term, _ := strconv.ParseFloat(group("sign")+group("number"), 64)
			amount += term
			formula = group("rest")
		}
	}

	switch {
	case amount == 0, math.Abs(amount) < roundingError && dimension != quantity.Momentum: // a particle's is far less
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

func wordsOfVector(v spacetime.Vec3, dimension *quantity.Dimension) []string {
	return []string{dimension.Format(v.X), dimension.Format(v.Y), dimension.Format(v.Z)}
}

// withUnitOfFellows is one of a vector's words. A bare 0 takes any multiple of the electronvolt that the others have.
func withUnitOfFellows(words []string, axis int) string {
	for _, fellow := range words {
		if unit := inElectronvolts().FindString(fellow); words[axis] == "0" && unit != "" && fellow[0] != '=' {
			return "0 " + unit
		}
	}
	return words[axis]
}

// addToVector adds to a vector in a draft.
func (d *Document) addToVector(draft *levels.Draft, vector writtenVector, change spacetime.Vec3) {
	d.mapVector(draft, vector, identity, change)
}

// mapVector puts a vector in a draft through a linear map, and adds to it. If the vector has three components, it
// touches only those that change.
func (d *Document) mapVector(draft *levels.Draft, vector writtenVector, linear linearMap, shift spacetime.Vec3) {
	before := vector.words
	switch len(before) {
	case components:
	case 1:
		before = slices.Repeat(before, components)
	default:
		before = wordsOfVector(vector.implicit, vector.dimension)
	}

	after := slices.Clone(before)
	for axis, amount := range shift.Array() {
		if shares := linear.row(axis); shares != spacetime.Axis(axis) {
			after[axis] = d.combineWords(before, shares, amount, vector.dimension)
		} else if amount != 0 {
			after[axis] = d.addToWord(withUnitOfFellows(before, axis), amount, vector.dimension)
		}
	}

	switch {
	case slices.Equal(before, after):
	case len(vector.words) == components:
		for axis, word := range after {
			if word != before[axis] {
				draft.Set(vector.path.With(axis), levels.Quote(word))
			}
		}
	case vector.path[len(vector.path)-1] == "size":
		draft.Set(vector.path, sizeAsYAML(after))
	default:
		draft.Set(vector.path, levels.List(after))
	}
}

// combineWords is the sum of some shares of a vector's words, and an amount. It is a formula if any of those words is,
// so that what has been turned or stretched still follows its sliders.
func (d *Document) combineWords(
	words []string, shares spacetime.Vec3, amount float64, dimension *quantity.Dimension,
) string {
	var terms []string
	magnitude := math.Abs(amount)
	for axis, share := range shares.Array() {
		formula, isFormula := cutFormula(words[axis])
		switch {
		case share == 0:
		case isFormula:
			terms = append(terms, termOf(share, formula))
		default:
			value, _ := d.level.Scope().Quantity(words[axis], dimension) // a faulty word counts as 0
			amount += share * value
			magnitude += math.Abs(share * value)
		}
	}
	if math.Abs(amount) < roundingError*magnitude {
		amount = 0
	}
	if terms == nil {
		return dimension.Format(amount)
	}
	sum := strings.ReplaceAll(strings.Join(terms, " + "), " + -", " - ")
	return addToFormula("= "+sum, amount, dimension)
}

// plainProduct matches a formula that needs no brackets to be multiplied.
var plainProduct = pattern.Lazy(`^[\w.]+( ?[*/] ?[\w.]+)*$`)

// termOf writes a multiple of a formula.
func termOf(share float64, formula string) string {
	if positive, isNegated := strings.CutPrefix(formula, "-"); isNegated && plainProduct().MatchString(positive) {
		return termOf(-share, positive)
	}
	if share != 1 && !plainProduct().MatchString(formula) {
		formula = "(" + formula + ")"
	}
	switch share {
	case 1:
		return formula
	case -1:
		return "-" + formula
	}
	return quantity.Tidy(share) + " * " + formula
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
