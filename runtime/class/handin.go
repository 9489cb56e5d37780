// Package class is the way from instructor to student and back: locks, questions, hand-ins, marks and exports.
package class

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
)

// The limits of a hand-in.
const (
	format        = 1
	MaxHandInSize = 1 << 20
)

// A HandIn is all of one student's work on one level. It holds no result: marking works those out again.
type HandIn struct {
	Format                               float64
	Student, Level, Fingerprint, Program string
	Set                                  levels.Settings
	Started                              bool // the experiment has been run
	Changes                              []Change
	Answers                              []Answer
	Notes                                []Note
	Run                                  string
}

// An Answer is to one question.
type Answer struct {
	Question, Text string
	Sure           bool
	Late           bool            // a prediction that was made after the first run
	Set            levels.Settings // the sliders, when it was given
}

// A Note is one row of the student's table of measurements.
type Note struct {
	Set                      levels.Settings
	What, Frame, Value, Unit string
}

func words(key string, to *string) objects.Field {
	return objects.Field{Key: key, Value: objects.Text{To: to, Use: objects.Prose}}
}
func tick(key string, to *bool) objects.Field {
	return objects.Field{Key: key, Value: objects.Flag{To: to}}
}
func set(to *levels.Settings) objects.Field {
	return objects.Field{Key: "set", Value: objects.Assignments{To: to}}
}

func version(key string, to *float64) objects.Field {
	return objects.Field{Key: key, Value: objects.Number{To: to, Dimension: objects.Pure, Range: objects.Range{Min: 1, Max: format, Whole: true}}}
}

func (h *HandIn) fields() []objects.Field {
	return []objects.Field{
		version("hand_in", &h.Format), words("student", &h.Student), words("level", &h.Level), words("fingerprint", &h.Fingerprint),
		words("program", &h.Program), set(&h.Set), tick("started", &h.Started),
		{Key: "changes", Value: objects.ListOf(&h.Changes, Change{}, func(c *Change) []objects.Field {
			return []objects.Field{words("object", &c.Object), words("field", &c.Field), words("value", &c.Value)}
		})},
		{Key: "answers", Value: objects.ListOf(&h.Answers, Answer{}, func(a *Answer) []objects.Field {
			return []objects.Field{words("question", &a.Question), words("text", &a.Text), tick("sure", &a.Sure), tick("late", &a.Late), set(&a.Set)}
		})},
		{Key: "notes", Value: objects.ListOf(&h.Notes, Note{}, func(n *Note) []objects.Field {
			return []objects.Field{set(&n.Set), words("what", &n.What), words("frame", &n.Frame), words("value", &n.Value), words("unit", &n.Unit)}
		})},
		{Key: "run", Value: objects.Run{To: &h.Run}},
	}
}

// Bytes is the file.
func (h *HandIn) Bytes() []byte { return levels.Write(h.fields()) }

// Answer is the one to a question, or an empty one.
func (h *HandIn) Answer(question string) Answer {
	if i := slices.IndexFunc(h.Answers, func(a Answer) bool { return a.Question == question }); i >= 0 {
		return h.Answers[i]
	}
	return Answer{Question: question}
}

// ReadHandIn reads a file. With an error it returns what could be read.
func ReadHandIn(path string) (*HandIn, error) {
	h := new(HandIn)
	return h, readSmall(path, "a hand-in", h.fields())
}

// readSmall refuses all but a plain file: opening a pipe would wait for ever.
func readSmall(path, what string, fields []objects.Field) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxHandInSize {
		return fmt.Errorf("%s:1:1: this is not %s, which is a file of at most %d MB", path, what, MaxHandInSize>>20)
	}
	data, err := levels.ReadFile(path)
	if err != nil {
		return err
	}
	source, err := levels.Parse(path, data)
	if err != nil {
		return err
	}
	return source.ReadInto(fields, what, format).Err()
}

// NoteTable is the student's table of measurements, with a column for each parameter.
func (h *HandIn) NoteTable(params []objects.Param) measure.Table {
	var table measure.Table
	for _, p := range params {
		table.Columns = append(table.Columns, p.Name)
	}
	table.Columns = append(table.Columns, "what", "value", "unit", "frame")
	for _, n := range h.Notes {
		var row []any
		for _, p := range params {
			row = append(row, n.Set[p.Name])
		}
		var value any = n.Value
		if x, err := strconv.ParseFloat(n.Value, 64); err == nil {
			value = x
		}
		table.Rows = append(table.Rows, append(row, n.What, value, n.Unit, n.Frame))
	}
	return table
}
