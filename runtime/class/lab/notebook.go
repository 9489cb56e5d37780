package lab

import (
	"errors"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/wording"
)

// AddNote puts into a student's notebook what the instrument in hand reads, or else what is read off the picked events,
// or else off the selection.
func (l *Lab) AddNote() {
	notes := l.toNote()
	if len(notes) == 0 {
		l.report(errors.New("first measure something: with the ruler, the stopwatch or the protractor, " +
			"or by a click on an event in the diagram or the table, or on an object in the Seen or Measured view"))
		return
	}

	session, settings := l.Lesson.Session, l.paramValues()
	for _, note := range notes {
		session.Notes = append(session.Notes, class.Note{
			Set:   settings,
			What:  note.of + ": " + strings.ReplaceAll(note.Symbol, wording.NoBreakSpace, " "),
			Frame: note.frame,
			Value: quantity.Tidy(note.Value),
			Unit:  note.Unit,
		})
	}
	l.Lesson.Refresh()
	l.Front.Say("Added to the notebook: " + notes[0].of)
}

// A note is a reading, with what it is read off and the name of its frame.
type note struct {
	readout.Reading
	of, frame string
}

func notesOf(read readout.Readout, frame string) (notes []note) {
	for _, reading := range read.Readings {
		notes = append(notes, note{Reading: reading, of: read.Of, frame: frame})
	}
	return notes
}

// toNote is what AddNote adds.
func (l *Lab) toNote() (notes []note) {
	for _, measurement := range l.Bench.Measurements() {
		notes = append(notes, note{Reading: measurement.Reading, of: l.Bench.PinnedTo(), frame: measurement.Frame})
	}
	if notes == nil {
		notes = notesOf(l.Dock.PickReadings())
	}
	if notes != nil || l.run == nil {
		return notes
	}

	notes = notesOf(l.firstViewReadings())
	if l.Dock.Tab() == dock.EnergyTab && l.Dock.TabAvailable() {
		totals := l.Dock.Energy.Totals()
		notes = append(notes, notesOf(totals, totals.Frame)...)
	}
	if l.mode != EditView {
		for _, read := range l.Dynamics(l.nominalViews()[0]) {
			notes = append(notes, notesOf(read, read.Frame)...)
		}
	}
	return notes
}
