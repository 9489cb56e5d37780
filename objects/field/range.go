package field

import (
	"fmt"
	"math"

	"slowlight/objects/quantity"
)

// A Range is the numbers that a field allows. For a speed they are fractions of c.
type Range struct {
	Min, Max float64
	// ExcludesMin leaves out Min itself, and with it everything under Smallest.
	ExcludesMin bool
	// ExcludesMax leaves out Max itself.
	ExcludesMax bool
	Whole       bool
	// Forever allows the word "forever" too, which stands for +Inf.
	Forever bool
}

// Smallest bounds sizes and other numbers that must be positive, so that their inverse squares stay finite.
const Smallest = 1e-18

var inf = math.Inf(1)

// The usual ranges.
var (
	AnyNumber       = Range{Min: -inf, Max: inf}
	Positive        = Range{Min: 0, Max: inf, ExcludesMin: true}
	NotNegative     = Range{Min: 0, Max: inf}
	SpanOrForever   = Range{Min: 0, Max: inf, Forever: true}
	Fraction        = Range{Min: 0, Max: 1}
	SlowerThanLight = Range{Min: 0, Max: 1, ExcludesMax: true}
)

// check says why a number lies outside the range, if it does.
func (r Range) check(x float64, d *quantity.Dimension) error {
	switch {
	case r.ExcludesMax && d == quantity.Speed && math.Abs(x) >= 1:
		return fmt.Errorf("%s is as fast as light or faster: write less than 1c, such as 0.9c", d.Format(x))
	case r.ExcludesMin && x <= r.Min:
		return fmt.Errorf("%s is too small: it must be more than %s", d.Format(x), d.Format(r.Min))
	case r.ExcludesMin && x < Smallest:
		return fmt.Errorf("%s is too small: it must be at least %g", d.Format(x), Smallest)
	case x < r.Min:
		return fmt.Errorf("%s is too small: it must be at least %s", d.Format(x), d.Format(r.Min))
	case r.ExcludesMax && x >= r.Max:
		return fmt.Errorf("%s is too large: it must be less than %s", d.Format(x), d.Format(r.Max))
	case x > r.Max:
		return fmt.Errorf("%s is too large: it must be at most %s", d.Format(x), d.Format(r.Max))
	case r.Whole && x != math.Floor(x):
		return fmt.Errorf("%s must be a whole number", d.Format(x))
	}
	return nil
}
