package quantity

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"slowlight/objects/pattern"
)

// This file reads the number that a quantity begins with. Its texts have been through plainCharacters.

const (
	wholePattern    = `(?:\d{1,3}(?:'\d{3})+\b|\d+)`
	decimalsPattern = `(?:(?:\d{3}')+\d{1,3}|\d+)`
	decimalPattern  = `(?:` + wholePattern + `(?:\.` + decimalsPattern + `?)?|\.` + decimalsPattern + `)`
	timesPattern    = ` ?(?:[*xX·]|\\times) ?`
	powerPattern    = `10 ?(?:\^|\*\*) ?(?:([-+]?\d+)|\(([-+]?\d+)\)|\{([-+]?\d+)\})`
)

var (
	// The forms of a number with no sign, such as 1 1/2, 4/5, 3*10^8 or 10^8, and 3e8 or 3.
	mixedNumber = pattern.Lazy(`^(\d+) (\d+)/(\d+)`)
	fraction    = pattern.Lazy(`^(` + decimalPattern + `) ?/ ?(` + decimalPattern + `)`)
	timesPower  = pattern.Lazy(`^(?:(` + decimalPattern + `)` + timesPattern + `)?` + powerPattern)
	decimal     = pattern.Lazy(`^(` + decimalPattern + `)(?: ?[eE] ?([-+]?\d+))?`)

	numberWord   = pattern.Lazy(`(?i)^(thousand|million|billion)\b ?`)
	numberWords  = map[string]float64{"thousand": 1e3, "million": 1e6, "billion": 1e9}
	decimalComma = pattern.Lazy(`^[-+]?\d+,\d+`)
	// brokenPower is what follows a number whose power of ten has lost its ^, as pasting 3×10⁸ often does.
	brokenPower = pattern.Lazy(`^` + timesPattern + `10[eE]?([-+]?\d+)`)
)

// errNoNumber is the cause if a text does not begin with a number.
var errNoNumber = errors.New("is not a number")

// splitUnit reads the number that a text starts with, and gives the rest as its unit.
func splitUnit(text string) (x float64, unit string, err error) {
	unsigned := strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(text, "+"), "-"))
	x, length := leadingNumber(unsigned)
	unit = strings.TrimSpace(unsigned[length:])

	switch {
	case text == "":
		return 0, "", errors.New("a number is missing here")
	case decimalComma().MatchString(text):
		return 0, "", fmt.Errorf("%q has a comma: write decimals with a point, and no comma between thousands", text)
	case length == 0 && strings.HasPrefix(unsigned, "."): // YAML's .inf and .nan
		return 0, "", fmt.Errorf("%q is not a finite number", text)
	case length == 0 || strings.HasPrefix(text, "+-"):
		return 0, "", fmt.Errorf("%q %w", text, errNoNumber)
	case math.IsNaN(x):
		return 0, "", fmt.Errorf("%q divides by 0", text)
	case x > LargestEnergy: // most dimensions have a lower bound, which is checked once the unit is known
		return 0, "", fmt.Errorf("%s is too large: no number may be over %g, and few over %g",
			unsigned[:length], LargestEnergy, Largest)
	}

	if match := brokenPower().FindStringSubmatch(unit); match != nil {
		return 0, "", fmt.Errorf("%q is unclear: write a power of ten with a ^, as in 10^%s", text, match[1])
	}
	if match := numberWord().FindStringSubmatch(unit); match != nil {
		x *= numberWords[strings.ToLower(match[1])]
		unit = unit[len(match[0]):]
	}
	if strings.HasPrefix(text, "-") {
		x = -x
	}
	return x, unit, nil
}

// leadingNumber reads a number with no sign, and gives the length of its text, which is 0 if there is none. A division
// by 0 gives NaN.
func leadingNumber(text string) (x float64, length int) {
	if match := mixedNumber().FindStringSubmatch(text); match != nil {
		return decimalValue(match[1], "") + quotient(match[2], match[3]), len(match[0])
	}
	if match := fraction().FindStringSubmatch(text); match != nil {
		return quotient(match[1], match[2]), len(match[0])
	}
	if match := timesPower().FindStringSubmatch(text); match != nil {
		exponent := cmp.Or(match[2:]...) // bare, or in either kind of bracket
		return decimalValue(cmp.Or(match[1], "1"), exponent), len(match[0])
	}
	if match := decimal().FindStringSubmatch(text); match != nil {
		return decimalValue(match[1], match[2]), len(match[0])
	}
	return 0, 0
}

// decimalValue is some digits times a power of ten, rounded once. It is infinite if it is too large.
func decimalValue(digits, exponent string) float64 {
	written := strings.ReplaceAll(digits, string(groupMark), "") + "e" + cmp.Or(exponent, "0")
	x, _ := strconv.ParseFloat(written, 64) // the patterns let only numbers through
	return x
}

func quotient(dividend, divisor string) float64 {
	below := decimalValue(divisor, "")
	if below == 0 {
		return math.NaN()
	}
	return decimalValue(dividend, "") / below
}
