package field

import "slowlight/objects/quantity"

// A Value is a Scalar, a Sequence, a Group, an Optional or a List.
type Value interface {
	// Describe says in a few words what may be written.
	Describe() string
}

// A Scalar is written as one word or number.
type Scalar interface {
	Value
	// Parse sets the variable. An error says how to put the text right.
	Parse(text string, scope *quantity.Scope) error
	// Format is the current value as it would be written, or "" if there is none.
	Format(scope *quantity.Scope) string
}

// A Sequence is written as a list of numbers or words.
type Sequence interface {
	Value
	// ParseAll sets the variable. With an error it gives the index of the item at fault, or NoItem.
	ParseAll(items []string, scope *quantity.Scope) (item int, err error)
	// FormatAll is the current value as it would be written, or nil if there is none.
	FormatAll(scope *quantity.Scope) []string
}

// NoItem says that no one item of a Sequence is at fault.
const NoItem = -1
