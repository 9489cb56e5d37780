// Package objects declares everything that a level can hold, with one file for each kind of object: its fields,
// defaults, units, help, checks and behaviour. The file reader, its messages, the palette, the inspector and the
// reference page all walk these declarations.
package objects

import (
	"slowlight/runtime/physics/spacetime"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// A Field binds one key of the file to a variable. Its default is what the variable holds before reading.
type Field struct {
	Key      string
	Value    Value
	Doc      string
	Frame    Frame
	Section  string // groups fields in the inspector
	Required bool
	Excludes []string // keys that cannot stand beside it
}

// A Frame says who measures a field.
type Frame string

const (
	World Frame = "world frame"
	Rest  Frame = "rest frame"
	Clock Frame = "own clock"
)

// A Value is a Scalar, a Sequence, a Group, an Optional or a List.
type Value interface {
	// Describe says in a few words what may be written.
	Describe() string
}

// A Scalar is written as one word or number.
type Scalar interface {
	Value
	Parse(text string, scope *Scope) error
	// Format is the current value as it would be written, or "" if there is none.
	Format(scope *Scope) string
}

// A Sequence is written as a list of numbers or words.
type Sequence interface {
	Value
	// ParseAll returns with an error the index of the item at fault, or -1 for the whole.
	ParseAll(items []string, scope *Scope) (int, error)
	FormatAll(scope *Scope) []string
}

// A Group is a mapping with fields of its own.
type Group func() []Field

func (Group) Describe() string { return "a group of fields" }

// An Optional is a group that need not be there. Calling Group makes it exist.
type Optional struct {
	Group
	// Starter is what the editor writes to add it.
	Starter func() string
}

// A List is a list of groups.
type List struct {
	Len func() int
	// At gives the fields of item i, which it adds if i is Len.
	At func(i int) []Field
	// Starters are items that the editor offers to add, by name.
	Starters [][2]string
}

func (List) Describe() string { return "a list of groups" }

// ListOf binds a list to a slice, whose new items start as fresh.
func ListOf[T any](items *[]T, fresh T, fields func(*T) []Field, starters ...[2]string) List {
	return List{
		Len: func() int { return len(*items) },
		At: func(i int) []Field {
			if i == len(*items) {
				*items = append(*items, fresh)
			}
			return fields(&(*items)[i])
		},
		Starters: starters,
	}
}

func optional[T any](to **T, fresh T, fields func(*T) []Field, starter func() string) Optional {
	return Optional{func() []Field {
		if *to == nil {
			*to = new(fresh)
		}
		return fields(*to)
	}, starter}
}

func section(name string, fields ...Field) []Field {
	for i := range fields {
		fields[i].Section = name
	}
	return fields
}

// Inside is the fields of a group, or of a list's first item, which it makes exist; nil for any other value.
func Inside(v Value) []Field {
	switch v := v.(type) {
	case Group:
		return v()
	case Optional:
		return v.Group()
	case List:
		return v.At(0)
	}
	return nil
}

// Find is the field with a key.
func Find(fields []Field, key string) *Field {
	for i := range fields {
		if fields[i].Key == key {
			return &fields[i]
		}
	}
	return nil
}

// Keys lists the fields' keys.
func Keys(fields []Field) []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.Key
	}
	return keys
}
