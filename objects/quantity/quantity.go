// Package quantity reads and writes numbers as people type them: "2 km", "0.8c" or "= 10 / gamma(beta)".
//
// Start at [Scope.Quantity], which is the one reader of such text. A [Dimension] says which units a number may have,
// and a [Scope] holds the speed of light and the names that formulas may use. [Dimension.Format] and [Tidy] write
// numbers back. The package knows nothing of levels or their fields.
//
// To add a unit, put it in its dimension's Units. To add a dimension, declare it and list it in [Dimensions].
package quantity

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Largest bounds every quantity, so that squares and fourth powers stay finite.
const Largest = 1e30

var (
	numberAndUnit = regexp.MustCompile(`^([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*(.*)$`)
	decimalComma  = regexp.MustCompile(`^[-+]?\d+,\d+`)
)

// Quantity reads a number with an optional unit, or a formula after "=". The result is in the dimension's plain
// unit, except that a Speed is a fraction of c.
func (s *Scope) Quantity(text string, d *Dimension) (float64, error) {
	x, unit, err := s.valueAndUnit(strings.TrimSpace(text))
	if err != nil {
		return 0, err
	}
	if d == Speed && unit == speedOfLightUnit {
		return x, nil
	}

	scale, known := d.scale(unit)
	if !known && d.Plain == "" {
		return 0, fmt.Errorf("%q is not a plain number: leave out %q", text, unit)
	}
	if !known {
		return 0, fmt.Errorf("%q is not a unit of %s: use one of %s", unit, d.Name, strings.Join(d.UnitNames(), ", "))
	}

	x *= scale
	if math.IsNaN(x) || math.Abs(x) > Largest {
		return 0, fmt.Errorf("%s gives %g: numbers must be finite, and at most %g", text, x, Largest)
	}
	if d == Speed {
		x /= s.C
	}
	return x, nil
}

// valueAndUnit works out a formula, which has no unit, or splits a number from the unit after it.
func (s *Scope) valueAndUnit(text string) (x float64, unit string, err error) {
	if formula, ok := strings.CutPrefix(text, "="); ok {
		x, err = s.Evaluate(formula)
		return x, "", err
	}

	// Most numbers are bare or end in c. Reading those with no regular expression makes a large level load faster.
	if digits := strings.TrimSuffix(text, speedOfLightUnit); strings.Trim(digits, "+-.0123456789") == "" {
		if x, err := strconv.ParseFloat(digits, 64); err == nil {
			return x, text[len(digits):], nil
		}
	}
	return splitUnit(text)
}

// splitUnit reads the number that a text starts with, and gives the rest as its unit.
func splitUnit(text string) (x float64, unit string, err error) {
	text = strings.Replace(text, "−", "-", 1) // the typeset minus, as pasted from a textbook
	match := numberAndUnit.FindStringSubmatch(text)
	switch {
	case text == "":
		return 0, "", errors.New("a number is missing here")
	case decimalComma.MatchString(text):
		return 0, "", fmt.Errorf("%q has a comma: write decimals with a point, and no comma between thousands", text)
	case match == nil && strings.HasPrefix(strings.TrimLeft(text, "+-"), "."): // YAML's .inf and .nan
		return 0, "", fmt.Errorf("%q is not a finite number", text)
	case match == nil:
		return 0, "", fmt.Errorf("%q is not a number; for a formula, start with =, as in \"= %s\"", text, text)
	}

	number, unit := match[1], match[2]
	x, err = strconv.ParseFloat(number, 64)
	if err != nil || math.Abs(x) > Largest {
		return 0, "", fmt.Errorf("%s is too large: numbers are at most %g", number, Largest)
	}
	return x, unit, nil
}
