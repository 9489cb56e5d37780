package overlay

import (
	"math"
	"strconv"
	"unsafe"
)

// Words makes texts with no garbage. Those of a List are valid until it is reset.
type Words struct{ bytes []byte }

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

// Fixed writes a number with so many decimals, and Short with so many digits.
func (w *Words) Fixed(x float64, decimals int) string { return w.number(x, 'f', decimals) }
func (w *Words) Short(x float64, digits int) string   { return w.number(x, 'g', digits) }

func (w *Words) number(x float64, format byte, precision int) string {
	start := len(w.bytes)
	w.bytes = strconv.AppendFloat(w.bytes, x, format, precision, 64)
	return w.since(start)
}

// Fraction writes a speed over c with enough digits to tell it from 0 and from 1.
func (w *Words) Fraction(beta float64) string {
	if beta > 0 && beta < 1e-3 {
		return w.Join(w.Short(beta, 2), "c")
	}
	return w.Join(w.Fixed(beta, int(min(max(3, 2-math.Log10(1-beta)), 12))), "c")
}

// Seconds writes a time for a display.
func (w *Words) Seconds(s float64) string {
	if size := math.Abs(s); size >= 1e5 && size < 1e9 {
		return w.Join(w.Fixed(s/86400, 3), " d")
	} else if size >= 1e5 || (size < 0.01 && size > 0) {
		return w.Join(w.Short(s, 4), " s")
	}
	return w.Join(w.Fixed(s, 2), " s")
}

// Fraction and Seconds are those of Words, for a text that is kept.
func Fraction(beta float64) string { return new(Words).Fraction(beta) }
func Seconds(s float64) string     { return new(Words).Seconds(s) }
