// Package gradebook takes a class's totals to a course platform: as a plain table, or written into the CSV file that
// Moodle or Canvas has exported, which the platform can then import.
//
// Start at [Book], and then at [Sheet].
package gradebook

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"slowlight/objects/spelling"
	"slowlight/runtime/class/download"
	"slowlight/runtime/measure"
	"slowlight/runtime/wholefile"
)

// A Book is a class's totals for one level.
type Book struct {
	Title   string // the level's
	OutOf   float64
	Entries []Entry
}

// An Entry is one student's total.
type Entry struct {
	Sender  download.Sender
	TypedID string // at sign-in
	Name    string
	// Marked is false if nothing that they handed in could be marked. They then have no total, which is not 0.
	Marked bool
	Total  float64
}

func (e *Entry) id() string { return cmp.Or(e.Sender.ID, e.TypedID) }

// Table has a row for each student.
func (b Book) Table() measure.Table {
	table := measure.Table{Columns: []string{"id", "student", "total", "out_of"}}
	for _, entry := range b.Entries {
		var total any = ""
		if entry.Marked {
			total = entry.Total
		}
		table.Rows = append(table.Rows, []any{entry.id(), entry.Name, total, b.OutOf})
	}
	return table
}

// Save writes the Table as CSV, but not over a file that a platform has exported.
func (b Book) Save(path string) error {
	if info, err := os.Stat(path); err == nil && wholefile.IsFile(info.Mode()) {
		if _, err := ReadSheet(path); err == nil {
			return fmt.Errorf("%s is from Moodle or Canvas, and was left as it is: "+
				"have it filled in, or choose another name", path)
		}
	}
	return b.Table().Save(path)
}

// Label names a student to their teacher.
func Label(name, id string) string {
	name = cmp.Or(spelling.SingleSpaced(name), "No name")
	if id == "" {
		return name
	}
	return fmt.Sprintf("%s (%s)", name, id)
}

// Notes are sentences for the teacher.
type Notes []string

// Add says something of some students, if there are any.
func (n *Notes) Add(what string, names []string) {
	const mostNamed = 10 // so that a note stays short enough to read

	if len(names) == 0 {
		return
	}
	list := strings.Join(names[:min(len(names), mostNamed)], ", ")
	if len(names) > mostNamed {
		list += fmt.Sprintf(" and %d more", len(names)-mostNamed)
	}
	*n = append(*n, what+": "+list+".")
}
