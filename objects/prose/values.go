package prose

import (
	"fmt"
	"strconv"
	"strings"

	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
)

// valueMark needs a formula, since {=} alone is TeX.
var valueMark = pattern.Lazy(`\{=\s*([^{}\s][^{}]*)}`)

// fillValues replaces each {= FORMULA} by its value. One that has none, as in a nil scope, is left.
func fillValues(source string, scope *quantity.Scope) (filled string, faults []error) {
	if scope == nil {
		return source, nil
	}
	filled = valueMark().ReplaceAllStringFunc(source, func(typed string) string {
		formula := strings.TrimSpace(valueMark().FindStringSubmatch(typed)[1])
		value, err := scope.Evaluate(formula)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s is shown as it was typed: %w", typed, err))
			return typed
		}
		if _, isGiven := scope.Names[formula]; !isGiven && formula != "c" {
			value = quantity.Round(value, quantity.TextDigits) // students calculate with what is given
		}
		return writeValue(value)
	})
	return filled, faults
}

// writeValue writes −1.5×10⁻⁷, and not -1.5e-07.
func writeValue(value float64) string {
	written, exponent, hasExponent := strings.Cut(quantity.Tidy(value), "e")
	if hasExponent {
		power, _ := strconv.Atoi(exponent)
		written += "×10" + superscripts.Replace(strconv.Itoa(power))
	}
	return strings.ReplaceAll(written, "-", "−")
}
