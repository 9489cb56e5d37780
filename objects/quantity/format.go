package quantity

import (
	"math"
	"strconv"

	"slowlight/runtime/physics/spacetime"
)

// This file has every way in which a number is written for people.

const (
	// TextDigits is how many significant digits a lesson shows of what is worked out.
	TextDigits = 4
	// tidyDigits leaves off the last few of a float64's 16 significant digits, where rounding errors gather.
	tidyDigits = 12
	// Outside these sizes a number has too many zeros to count, and is written with an exponent.
	smallestWrittenOut = 1e-5
	largestWrittenOut  = 1e12
)

// Round keeps so many significant digits.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(Short(x, digits), 64) // Short always writes a number
	return rounded
}

// Tidied is the number that Tidy writes.
func Tidied(x float64) float64 { return Round(x, tidyDigits) }

// Short writes a number with at most so many significant digits, or with -1, with all. It never writes -0.
func Short(x float64, digits int) string {
	if x == 0 {
		return "0"
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// Brief writes a number for a sentence: to three digits, but with all of those before the point.
func Brief(x float64) string {
	const digits, wholeFrom, wholeTo = 3, 100, 1e7

	if size := math.Abs(x); size >= wholeFrom && size < wholeTo {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return Short(x, digits)
}

// Tidy writes a number as a person would: 0.3, never 0.30000000000000004.
func Tidy(x float64) string {
	rounded := Tidied(x)
	if size := math.Abs(rounded); size < smallestWrittenOut || size >= largestWrittenOut {
		return Short(rounded, -1)
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// ShownBeta writes a speed over c with enough digits to tell it from 0 and from 1.
func ShownBeta(beta float64) string { return string(AppendBeta(nil, beta)) }

// AppendBeta is ShownBeta with no garbage.
func AppendBeta(text []byte, beta float64) []byte {
	const (
		fewestDecimals, mostDecimals = 3, 12
		smallestFixed                = 1e-3 // what the fewest decimals can show
	)

	if beta > 0 && beta < smallestFixed {
		return append(strconv.AppendFloat(text, beta, 'g', 2, 64), speedOfLightUnit...)
	}
	decimals := 2 - math.Log10(1-beta) // two more than it has nines
	text = strconv.AppendFloat(text, beta, 'f', int(min(max(fewestDecimals, decimals), mostDecimals)), 64)
	return append(text, speedOfLightUnit...)
}

// ShownTime writes a time for a display: to a hundredth, unless it is very short, or long enough to count in days.
func ShownTime(seconds float64) string { return string(AppendTime(nil, seconds)) }

// AppendTime is ShownTime with no garbage.
func AppendTime(text []byte, seconds float64) []byte {
	const (
		hundredth        = 0.01
		secondsPerDay    = 86400
		daysFrom, daysTo = 1e5, 1e9
	)

	size := math.Abs(seconds)
	switch {
	case size >= daysFrom && size < daysTo:
		return append(strconv.AppendFloat(text, seconds/secondsPerDay, 'f', 3, 64), " d"...)
	case size >= daysTo || (size > 0 && size < hundredth):
		unit := TimeUnit(seconds)
		text = strconv.AppendFloat(text, seconds/unit.Size, 'g', TextDigits, 64)
		return append(append(text, ' '), unit.Symbol...)
	}
	return append(strconv.AppendFloat(text, seconds, 'f', 2, 64), " s"...)
}

// Format writes a quantity as a level would.
func (d *Dimension) Format(x float64) string {
	if d == Speed && x != 0 {
		return Tidy(x) + speedOfLightUnit
	}
	return Tidy(x)
}

// FormatVector writes a vector as a level would.
func (d *Dimension) FormatVector(v spacetime.Vec3) string {
	return "[" + d.Format(v.X) + ", " + d.Format(v.Y) + ", " + d.Format(v.Z) + "]"
}
