// Package wording has the turns of phrase that the lab and the marking screen share.
package wording

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"slowlight/objects"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/objects/spelling"
	"slowlight/runtime/measure"
)

// spaceBeforeUnit follows a number, or starts some words, as it does after a formula.
var spaceBeforeUnit = pattern.Lazy(
	`(^|[0-9⁰¹²³⁴⁵⁶⁷⁸⁹]) ((?:[kcmµn]?m|[mµn]?s|kg|[kM]?Hz|[kMG]?eV|[kM]?J|c)(?:$|[\s.,;:?!)/]))`)

// KeepUnits makes some words of a lesson such that no line breaks between a number and its unit.
func KeepUnits(words string) string {
	return spaceBeforeUnit().ReplaceAllString(words, "${1}"+NoBreakSpace+"${2}")
}

// NoBreakSpace keeps a reading on one line.
const NoBreakSpace = "\u00a0"

// Heading names a column or an axis, as in "t (s)".
func Heading(label, unit string) string {
	if unit == "" {
		return label
	}
	return label + " (" + unit + ")"
}

// Sentence writes an error for a student, with a capital and a full stop.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Counted writes "1 answer" or "2 answers".
func Counted(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

// List writes "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// CellText writes a cell of a table that is shown, on one line.
func CellText(cell any) string {
	const digits = 6
	return spelling.SingleSpaced(measure.Cell(cell, digits))
}

// ColumnTitle heads a column of a table that is shown.
func ColumnTitle(column string) string { return strings.ReplaceAll(column, "_", " ") }

// ParamLabel is what users call a parameter.
func ParamLabel(param *objects.Param) string { return cmp.Or(param.Label, param.Name) }

// Param writes a parameter's value, as in "Speed = 0.6 c".
func Param(param *objects.Param) string {
	return ParamLabel(param) + " = " + quantity.Tidy(param.Value) + " " + param.Unit
}

// Settings writes each of a level's parameters that is set, as Param does.
func Settings(level *objects.Level, set map[string]float64) (values []string) {
	for _, param := range level.Params {
		if value, isSet := set[param.Name]; isSet {
			param.Value = value
			values = append(values, strings.TrimSpace(Param(&param)))
		}
	}
	return values
}

// Amount writes a value that has been worked out, with its unit.
func Amount(value float64, unit string) string {
	return strings.TrimSpace(quantity.Tidy(quantity.Round(value, quantity.TextDigits)) + " " + unit)
}
