package dock

import (
	"math"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/measure"
)

// formatNumber writes a value that was worked out from numbers as large as scale. What is mere rounding there is 0.
func formatNumber(value, scale float64) string {
	const rounding = 1e-11

	if math.Abs(value) <= rounding*scale {
		return "0"
	}
	return quantity.Short(value, readout.Digits)
}

// formatVector is formatNumber for a vector.
func formatVector(vector measure.Triple, scale float64) string {
	parts := make([]string, len(vector))
	for i, value := range vector {
		parts[i] = formatNumber(value, scale)
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// cellNumber is the number in a table's cell, or NaN if it is empty or has text.
func cellNumber(cell any) float64 {
	switch number := cell.(type) {
	case float64:
		return number
	case int:
		return float64(number)
	}
	return math.NaN()
}
