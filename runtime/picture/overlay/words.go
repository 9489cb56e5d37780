package overlay

import (
	"strconv"
	"unsafe"

	"slowlight/objects/quantity"
)

// Words makes texts with no garbage, in one buffer. Those of a List are valid until it is reset.
type Words struct{ bytes []byte }

// since is the end of the buffer as a string, with no copy.
func (w *Words) since(start int) string {
	return unsafe.String(unsafe.SliceData(w.bytes[start:]), len(w.bytes)-start)
}

// Join puts texts end to end.
func (w *Words) Join(texts ...string) string {
	start := len(w.bytes)
	for _, text := range texts {
		w.bytes = append(w.bytes, text...)
	}
	return w.since(start)
}

// Fixed writes a number with so many decimals.
func (w *Words) Fixed(x float64, decimals int) string { return w.number(x, 'f', decimals) }

// Short writes a number with at most so many significant digits.
func (w *Words) Short(x float64, digits int) string { return w.number(x, 'g', digits) }

func (w *Words) number(x float64, format byte, precision int) string {
	start := len(w.bytes)
	w.bytes = strconv.AppendFloat(w.bytes, x, format, precision, 64)
	return w.since(start)
}

// Fraction is quantity.ShownBeta.
func (w *Words) Fraction(beta float64) string {
	start := len(w.bytes)
	w.bytes = quantity.AppendBeta(w.bytes, beta)
	return w.since(start)
}

// Seconds is quantity.ShownTime.
func (w *Words) Seconds(seconds float64) string {
	start := len(w.bytes)
	w.bytes = quantity.AppendTime(w.bytes, seconds)
	return w.since(start)
}
