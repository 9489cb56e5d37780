// Package fast has min and max for the renderer's inner loops. The built-in ones take care over NaN and -0, which
// triples their cost.
package fast

// Min is the lesser of a and b. If either is NaN, it is b.
func Min(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

// Max is the greater of a and b. If either is NaN, it is b.
func Max(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
