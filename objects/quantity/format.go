package quantity

import (
	"math"
	"strconv"

	"slowlight/runtime/physics/spacetime"
)

const (
	// tidyDigits leaves off the last few of a float64's 16 significant digits, where rounding errors gather.
	tidyDigits = 12
	// Outside these sizes a number has too many zeros to count, and is written with an exponent.
	smallestWrittenOut = 1e-5
	largestWrittenOut  = 1e12
)

// Tidy writes a number as a person would: 0.3, never 0.30000000000000004.
func Tidy(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', tidyDigits, 64), 64)
	size := math.Abs(rounded)
	switch {
	case size == 0:
		return "0" // never -0
	case size < smallestWrittenOut || size >= largestWrittenOut:
		return strconv.FormatFloat(rounded, 'g', -1, 64)
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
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
