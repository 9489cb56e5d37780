package field

import (
	"errors"
	"math"
	"strings"

	"slowlight/objects/quantity"
)

// A Number is one quantity. A value outside its range, such as 0 for a positive one, means that it is not set.
type Number struct {
	To        *float64
	Dimension *quantity.Dimension
	Range     Range
}

const forever = "forever"

func (n Number) Describe() string {
	text := n.Dimension.Unit()
	if text == "" {
		text = "a number"
	}
	if n.Range.Forever {
		text += ", or " + forever
	}
	return text
}

func (n Number) Parse(text string, scope *quantity.Scope) error {
	if n.Range.Forever && strings.EqualFold(strings.ReplaceAll(text, " ", ""), forever) {
		*n.To = inf
		return nil
	}

	x, err := scope.Quantity(text, n.Dimension)
	if err != nil {
		return err
	}
	if err := n.Range.check(x, n.Dimension); err != nil {
		return err
	}
	*n.To = x
	return nil
}

func (n Number) Format(*quantity.Scope) string {
	x := *n.To
	if x == inf && n.Range.Forever {
		return forever
	}
	if math.IsInf(x, 0) || math.IsNaN(x) || n.Range.check(x, n.Dimension) != nil {
		return ""
	}
	return n.Dimension.Format(x)
}

// Numbers is a list of quantities.
type Numbers struct {
	To        *[]float64
	Dimension *quantity.Dimension
	Range     Range
	// Interval asks for exactly two, in rising order.
	Interval bool
}

func (n Numbers) Describe() string {
	if n.Interval {
		return "[min, max] " + n.Dimension.Unit()
	}
	return strings.TrimSpace("[a, b, …] " + n.Dimension.Unit())
}

func (n Numbers) ParseAll(items []string, scope *quantity.Scope) (int, error) {
	numbers := make([]float64, len(items))
	for i, item := range items {
		number := Number{To: &numbers[i], Dimension: n.Dimension, Range: n.Range}
		if err := number.Parse(item, scope); err != nil {
			return i, err
		}
	}
	if n.Interval && (len(numbers) != 2 || numbers[0] > numbers[1]) {
		return NoItem, errors.New("write two numbers, the smaller first: [min, max]")
	}
	*n.To = numbers
	return NoItem, nil
}

func (n Numbers) FormatAll(*quantity.Scope) []string {
	var items []string
	for _, x := range *n.To {
		items = append(items, n.Dimension.Format(x))
	}
	return items
}

// DimensionOf is what a value's numbers measure, or nil if it has none.
func DimensionOf(v Value) *quantity.Dimension {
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
