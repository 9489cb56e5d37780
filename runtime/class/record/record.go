// Package record reads the small YAML files of a class: hand-ins, courses and a teacher's marks. Like levels, they are
// read and written through declared fields.
package record

import (
	"fmt"
	"os"

	"slowlight/levels"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/wholefile"
)

// Format is the version of them all.
const Format = 1

// MaxSize is in bytes. Marking reads files from anyone, so it must not read a huge one.
const MaxSize = 1 << 20

// MaxMB is the same in megabytes.
const MaxMB = MaxSize >> 20

// Text declares a field that holds any text.
func Text(key string, to *string) field.Field {
	return field.Field{Key: key, Value: field.Text{To: to, Use: field.Prose}}
}

// Flag declares one that is true or false.
func Flag(key string, to *bool) field.Field {
	return field.Field{Key: key, Value: field.Flag{To: to}}
}

// FormatField comes first in a file. Its key says what kind of file that is.
func FormatField(key string, to *float64) field.Field {
	known := field.Range{Min: 1, Max: Format, Whole: true}
	return field.Field{Key: key, Value: field.Number{To: to, Dimension: quantity.Pure, Range: known}}
}

// Read reads a file into fields. Messages call it what, as in "a course".
func Read(path, what string, fields []field.Field) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !wholefile.IsFile(info.Mode()) || info.Size() > MaxSize { // opening a pipe would wait for ever
		return NotSmall(path, what)
	}
	data, err := levels.ReadFile(path)
	if err != nil {
		return err
	}
	return Parse(path, data, what, fields)
}

// Parse is Read for the contents of a file with a name.
func Parse(name string, data []byte, what string, fields []field.Field) error {
	if err := RefuseOtherFormats(name, data, what); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > MaxSize {
		return NotSmall(name, what)
	}

	err := ParseAnySize(name, data, what, fields)
	if err == nil {
		return nil
	}
	if cause := explainOtherText(string(data), what, fields); cause != nil {
		return fmt.Errorf("%s: %w", name, cause)
	}
	return err
}

// ParseAnySize reads a file of any size that a level may have.
func ParseAnySize(name string, data []byte, what string, fields []field.Field) error {
	source, err := levels.Parse(name, data)
	if err != nil {
		return err
	}
	return source.ReadInto(fields, what, Format).Err()
}

// NotSmall is the error for what is too large, or is no file.
func NotSmall(name, what string) error {
	return fmt.Errorf("%s: this is not %s, which is a file of at most %d MB", name, what, MaxMB)
}
