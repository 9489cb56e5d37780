package class

import (
	"maps"
	"slices"
	"strconv"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/class/record"
	"slowlight/runtime/measure"
)

// A HandIn is all of one student's work on one level. It holds no result: marking works those out again.
type HandIn struct {
	Format      float64
	Student     string
	StudentID   string // what the student typed beside their name, or ""
	Level       string // its title
	Fingerprint string // the Master's
	Program     string // the version of Slowlight that wrote it
	Saved       string // when it last changed, in UTC as RFC 3339, so that it sorts; or "" if it does not say

	Set     levels.Settings // the sliders, and the personal values
	Started bool            // the experiment has been run, so the predictions are locked in
	Changes []Change
	Answers []Answer
	Notes   []Note
	Run     string // the best that the student has played, packed
}

// An Answer is to one question.
type Answer struct {
	Question string // its id
	Ask      string // the question as the student saw it, or "" if the file does not say
	Choice   string // the id of the choice that Text is, or ""
	Text     string
	Sure     bool
	Late     bool            // a prediction that was made after the first run
	Told     bool            // the student has asked for the verdict or the model answer, so it can no longer change
	Set      levels.Settings // the sliders, when it was given

	// Pinned tells that the student has changed the level since. Changes are then those with which it was given.
	Pinned  bool
	Changes []Change
}

// A Note is one row of the student's table of measurements.
type Note struct {
	Set                      levels.Settings
	What, Frame, Value, Unit string
}

func (h *HandIn) fields() []field.Field {
	return []field.Field{
		record.FormatField("hand_in", &h.Format),
		record.Text("student", &h.Student),
		record.Text("student_id", &h.StudentID),
		record.Text("level", &h.Level),
		record.Text("fingerprint", &h.Fingerprint),
		record.Text("program", &h.Program),
		record.Text("saved", &h.Saved),
		settingsField(&h.Set),
		record.Flag("started", &h.Started),
		changesField(&h.Changes),
		{Key: "answers", Value: field.ListOf(&h.Answers, Answer{}, (*Answer).fields)},
		{Key: "notes", Value: field.ListOf(&h.Notes, Note{}, (*Note).fields)},
		{Key: "run", Value: field.Recording{To: &h.Run}},
	}
}

func settingsField(to *levels.Settings) field.Field {
	return field.Field{Key: "set", Value: field.Assignments{To: to}}
}

func changesField(to *[]Change) field.Field {
	return field.Field{Key: "changes", Value: field.ListOf(to, Change{}, (*Change).fields)}
}

func (c *Change) fields() []field.Field {
	return []field.Field{
		record.Text("object", &c.Object),
		record.Text("field", &c.Field),
		record.Text("value", &c.Value),
	}
}

func (a *Answer) fields() []field.Field {
	return []field.Field{
		record.Text("question", &a.Question),
		record.Text("ask", &a.Ask),
		record.Text("choice", &a.Choice),
		record.Text("text", &a.Text),
		record.Flag("sure", &a.Sure),
		record.Flag("late", &a.Late),
		record.Flag("told", &a.Told),
		settingsField(&a.Set),
		record.Flag("pinned", &a.Pinned),
		changesField(&a.Changes),
	}
}

func (n *Note) fields() []field.Field {
	return []field.Field{
		settingsField(&n.Set),
		record.Text("what", &n.What),
		record.Text("frame", &n.Frame),
		record.Text("value", &n.Value),
		record.Text("unit", &n.Unit),
	}
}

// ReadHandIn reads a file. With an error it returns what could be read.
func ReadHandIn(path string) (*HandIn, error) {
	h := new(HandIn)
	err := record.Read(path, "a hand-in", h.fields())
	return h, err
}

// ParseHandIn is ReadHandIn for the contents of a file with a name.
func ParseHandIn(name string, data []byte) (*HandIn, error) {
	h := new(HandIn)
	err := record.Parse(name, data, "a hand-in", h.fields())
	return h, err
}

// Bytes is the file.
func (h *HandIn) Bytes() []byte { return levels.Write(h.fields()) }

// Owner is the student whose work it is.
func (h *HandIn) Owner() Student { return Student{Name: h.Student, ID: h.StudentID} }

// hasWork tells whether the student has done more than look, and move the sliders.
func (h *HandIn) hasWork() bool {
	return len(givenAnswers(h)) > 0 || len(h.Changes) > 0 || len(h.Notes) > 0 || h.Run != ""
}

// workText is the same for two hand-ins that differ only in their heading and in where the sliders were left.
func (h *HandIn) workText() string {
	work := HandIn{Started: h.Started, Changes: h.Changes, Answers: h.Answers, Notes: h.Notes, Run: h.Run}
	return string(work.Bytes())
}

// Answer is the one to the question with an id, or an empty one.
func (h *HandIn) Answer(question string) Answer {
	if i := h.answerIndex(question); i >= 0 {
		return h.Answers[i]
	}
	return Answer{Question: question}
}

func (h *HandIn) answerIndex(question string) int {
	return slices.IndexFunc(h.Answers, func(a Answer) bool { return a.Question == question })
}

// putAnswer replaces any other to the same question.
func (h *HandIn) putAnswer(answer Answer) {
	others := slices.DeleteFunc(h.Answers, func(other Answer) bool { return other.Question == answer.Question })
	h.Answers = append(others, answer)
}

// changesIn gives the changes to the level with which an answer in a hand-in was given.
func (a *Answer) changesIn(h *HandIn) []Change {
	if a.Pinned {
		return a.Changes
	}
	return h.Changes
}

// pin has the answer keep the changes with which it was given, unless its hand-in now has just those.
func (a *Answer) pin(givenWith, now []Change) {
	a.Pinned = !slices.Equal(givenWith, now)
	a.Changes = nil
	if a.Pinned {
		a.Changes = givenWith
	}
}

func (n *Note) equals(other Note) bool {
	sameReading := n.What == other.What && n.Frame == other.Frame && n.Value == other.Value && n.Unit == other.Unit
	return sameReading && maps.Equal(n.Set, other.Set)
}

// NoteTable is the student's table of measurements, with a column for each parameter.
func (h *HandIn) NoteTable(params []objects.Param) measure.Table {
	var table measure.Table
	for _, param := range params {
		table.Columns = append(table.Columns, param.Name)
	}
	table.Columns = append(table.Columns, "what", "value", "unit", "frame")

	for _, note := range h.Notes {
		var row []any
		for _, param := range params {
			row = append(row, note.Set[param.Name])
		}
		row = append(row, note.What, numberOrText(note.Value), note.Unit, note.Frame)
		table.Rows = append(table.Rows, row)
	}
	return table
}

func numberOrText(text string) any {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return number
	}
	return text
}
