// Package field declares what may be written in a file. A [Field] binds one key to a Go variable, and says what it
// means. The file reader, its messages, the inspector, the JSON Schema and the reference page all walk lists of fields,
// and know nothing else about what they show.
//
// A field's [Value] holds a pointer to the variable, and reads and writes its text. It is one of these:
//   - a [Scalar], one word or number: [Number], [Text], [Choice], [Flag], [Colour], [Formula], [Assignments] or
//     [Recording];
//   - a [Sequence] of those: [Vector], [Numbers] or [Names];
//   - a mapping with fields of its own: [Group], [Optional], or a [List] of them.
//
// A new type of value needs only the methods of Scalar or Sequence: it is then read and edited as text.
package field

// A Field binds one key of a file to a variable. Its default is what the variable holds before reading.
type Field struct {
	Key   string
	Value Value
	// Doc is the help: a sentence or two, for a teacher.
	Doc   string
	Frame Frame
	// Section is the heading under which the inspector shows it.
	Section  string
	Required bool
	// Excludes lists the keys that cannot stand beside it.
	Excludes []string
}

// A Frame says who measures a field. It is empty where all agree.
type Frame string

const (
	WorldFrame Frame = "world frame"
	RestFrame  Frame = "rest frame"
	OwnClock   Frame = "own clock"
)

// InSection puts fields under a heading of the inspector, and returns them.
func InSection(section string, fields []Field) []Field {
	for i := range fields {
		fields[i].Section = section
	}
	return fields
}

// Find is the field with a key, or nil.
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
