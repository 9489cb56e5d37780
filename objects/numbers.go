package objects

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"slowlight/runtime/physics/spacetime"
)

// A Range is the numbers that a field allows.
type Range struct {
	Min, Max     float64
	Above, Below bool // the end itself is not allowed
	Whole        bool
	Forever      bool // the word "forever" is allowed too
}

// Smallest bounds sizes and other numbers that must be positive, so that their inverse squares stay finite.
const Smallest = 1e-18

var (
	inf = math.Inf(1)

	anything    = Range{Min: -inf, Max: inf}
	positive    = Range{Max: inf, Above: true}
	notNegative = Range{Max: inf}
	lasting     = Range{Max: inf, Forever: true}
	share       = Range{Max: 1}
	belowC      = Range{Max: 1, Below: true}
)

func (r Range) check(x float64, d *Dimension) error {
	written := strings.TrimSpace(d.Format(x))
	switch {
	case d == Speed && math.Abs(x) >= 1 && r.Below:
		return fmt.Errorf("%s is as fast as light or faster: write less than 1c, such as 0.9c", written)
	case r.Above && x <= r.Min:
		return fmt.Errorf("%s is too small: it must be more than %s", written, d.Format(r.Min))
	case r.Above && x < Smallest:
		return fmt.Errorf("%s is too small: it must be at least %g", written, Smallest)
	case x < r.Min:
		return fmt.Errorf("%s is too small: it must be at least %s", written, d.Format(r.Min))
	case x > r.Max:
		return fmt.Errorf("%s is too large: it must be at most %s", written, d.Format(r.Max))
	case r.Whole && x != math.Floor(x):
		return fmt.Errorf("%s must be a whole number", written)
	}
	return nil
}

// A Number is one quantity. A value outside its range, such as 0 for a positive one, means that it is not set.
type Number struct {
	To        *float64
	Dimension *Dimension
	Range     Range
}

func (n Number) Describe() string {
	text := n.Dimension.Unit()
	if text == "" {
		text = "a number"
	}
	if n.Range.Forever {
		text += ", or forever"
	}
	return text
}

func (n Number) Parse(text string, scope *Scope) error {
	if n.Range.Forever && strings.EqualFold(strings.ReplaceAll(text, " ", ""), "forever") {
		*n.To = inf
		return nil
	}
	x, err := scope.Quantity(text, n.Dimension)
	if err == nil {
		err = n.Range.check(x, n.Dimension)
	}
	if err == nil {
		*n.To = x
	}
	return err
}

func (n Number) Format(*Scope) string {
	switch {
	case *n.To == inf && n.Range.Forever:
		return "forever"
	case math.IsInf(*n.To, 0) || math.IsNaN(*n.To) || n.Range.check(*n.To, n.Dimension) != nil:
		return ""
	}
	return n.Dimension.Format(*n.To)
}

// A Vector is three quantities, [x, y, z].
type Vector struct {
	To        *Vec3
	Dimension *Dimension
	Use       VectorUse
}

// VectorUse says what else must hold of a Vector.
type VectorUse uint8

const (
	AnyVector VectorUse = iota
	Direction           // not zero; zero means that it is not set
	Size                // positive, and one number stands for all three
)

func (v Vector) Describe() string {
	return strings.TrimSpace("[x, y, z] " + v.Dimension.Unit())
}

func (v Vector) ParseAll(items []string, scope *Scope) (int, error) {
	if v.Use == Size && len(items) == 1 {
		items = []string{items[0], items[0], items[0]}
	}
	switch {
	case len(items) > 3:
		return -1, fmt.Errorf("it has %d numbers, not the three of [x, y, z]; if one has a decimal comma, write a point", len(items))
	case len(items) < 3:
		return -1, errors.New("write three numbers in brackets, with commas between them: [x, y, z]")
	}
	var x [3]float64
	for i, item := range items {
		var err error
		if x[i], err = scope.Quantity(item, v.Dimension); err == nil && v.Use == Size {
			err = notNegative.check(x[i], v.Dimension) // a plate may have no thickness
		}
		if err != nil {
			return i, err
		}
	}
	vector := spacetime.V(x[0], x[1], x[2])
	if speed := vector.Len(); v.Dimension == Speed && speed >= 1 {
		return -1, fmt.Errorf("the speed is %.6gc (%.6g m/s), as fast as light or faster: keep it below c = %s m/s, such as 0.9c",
			speed, speed*scope.C, Tidy(scope.C))
	}
	if v.Use == Direction && vector.Len() < Smallest {
		return -1, errors.New("[0, 0, 0] points nowhere: write a direction, such as [1, 0, 0]")
	}
	*v.To = vector
	return -1, nil
}

func (v Vector) FormatAll(*Scope) []string {
	if v.Use == Direction && v.To.IsZero() {
		return nil
	}
	return []string{v.Dimension.Format(v.To.X), v.Dimension.Format(v.To.Y), v.Dimension.Format(v.To.Z)}
}

// Numbers is a list of quantities.
type Numbers struct {
	To        *[]float64
	Dimension *Dimension
	Range     Range
	Interval  bool // exactly two, in rising order
}

func (n Numbers) Describe() string {
	if n.Interval {
		return "[min, max] " + n.Dimension.Unit()
	}
	return strings.TrimSpace("[a, b, …] " + n.Dimension.Unit())
}

func (n Numbers) ParseAll(items []string, scope *Scope) (int, error) {
	all := make([]float64, len(items))
	for i, item := range items {
		if err := (Number{&all[i], n.Dimension, n.Range}).Parse(item, scope); err != nil {
			return i, err
		}
	}
	if n.Interval && (len(all) != 2 || all[0] > all[1]) {
		return -1, errors.New("write two numbers, the smaller first: [min, max]")
	}
	*n.To = all
	return -1, nil
}

func (n Numbers) FormatAll(*Scope) (items []string) {
	for _, x := range *n.To {
		items = append(items, n.Dimension.Format(x))
	}
	return items
}

// DimensionOf is what a value's numbers measure, or nil if it has none.
func DimensionOf(v Value) *Dimension {
	switch v := v.(type) {
	case Number:
		return v.Dimension
	case Vector:
		return v.Dimension
	case Numbers:
		return v.Dimension
	}
	return nil
}
