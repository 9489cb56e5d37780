package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slowlight/levels"
	"slowlight/objects/pattern"
	"slowlight/runtime/class/download"
)

// This file reads and writes the CSV files that platforms export, and knows which column holds what.

// A Sheet is a CSV file that a platform has exported: Canvas's gradebook, Moodle's gradebook, or the grading worksheet
// of a Moodle assignment.
type Sheet struct {
	path      string // "" if it was not read from a file
	rows      [][]string
	header    int // the index of the row of titles
	separator rune
	hasMark   bool // of the byte order
	usesCRLF  bool
	layout
}

// A layout says where a kind of sheet has what. Columns are indexes.
type layout struct {
	// platform is the one whose downloads have the ids that are in idColumn, or "" if there is no such column.
	platform string
	idColumn int
	// typedIDColumns hold what a student may have typed as their id, such as their number or their login.
	typedIDColumns []int
	nameColumns    []int
	gradeColumns   []int
	// maximum is the cell that says what a grade is out of. It is nil if the sheet does not say.
	maximum func(row []string, gradeColumn int) string
}

// ReadSheet reads a file.
func ReadSheet(path string) (*Sheet, error) {
	data, err := levels.ReadFile(path)
	if err != nil {
		return nil, err
	}
	sheet, err := ParseSheet(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	sheet.path = path
	return sheet, nil
}

// ParseSheet reads a file's contents, with whichever separator the platform was set to.
func ParseSheet(data []byte) (*Sheet, error) {
	if len(data) > levels.MaxFileSize {
		return nil, fmt.Errorf("a gradebook may have at most %d MB", levels.MaxFileSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}

	for _, separator := range ",;\t" {
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma = separator
		reader.FieldsPerRecord = -1
		rows, err := reader.ReadAll()
		sheet := &Sheet{
			rows:      rows,
			separator: separator,
			hasMark:   !bytes.Equal(text, data),
			usesCRLF:  bytes.Contains(text, []byte("\r\n")),
		}
		if err == nil && sheet.findLayout() {
			return sheet, nil
		}
	}
	return nil, errors.New("this is not a CSV file as Canvas or Moodle exports it: " +
		"export the gradebook, or download the assignment's grading worksheet, and leave it as it is")
}

// findLayout looks for the row of titles, and tells whether there is one.
func (s *Sheet) findLayout() bool {
	const rowsSearched = 10 // someone may have put a heading above it

	for s.header = range min(len(s.rows), rowsSearched) {
		for _, layoutOf := range []func() (layout, bool){s.canvasLayout, s.worksheetLayout, s.moodleGradebookLayout} {
			if found, ok := layoutOf(); ok {
				s.layout = found
				return true
			}
		}
	}
	return false
}

// canvasAssignment is the title of an assignment's column, which ends in its id. Those of totals do not.
var canvasAssignment = pattern.Lazy(` \(\d+\)$`)

func (s *Sheet) canvasLayout() (layout, bool) {
	ids, names := s.columnsTitled("ID"), s.columnsTitled("Student", "LastName", "FirstName")
	if ids == nil || names == nil || s.columnsTitled("Section") == nil {
		return layout{}, false
	}

	var pointsPossible []string
	for _, row := range s.rows {
		if nameKey(cell(row, names[0])) == nameKey("Points Possible") {
			pointsPossible = row
		}
	}
	found := layout{
		platform:       download.Canvas,
		idColumn:       ids[0],
		typedIDColumns: s.columnsTitled("SIS User ID", "SIS Login ID", "Integration ID"),
		nameColumns:    names,
		gradeColumns:   s.columnsWhere(canvasAssignment().MatchString),
	}
	if pointsPossible != nil {
		found.maximum = func(_ []string, gradeColumn int) string { return cell(pointsPossible, gradeColumn) }
	}
	return found, true
}

// participant is how a worksheet names a student, in any language: "Participant 1234".
var participant = pattern.Lazy(`^\D+\d+$`)

// worksheetLayout is that of a Moodle assignment. In any language, the identifier comes first, and the maximum follows
// the grade. In another language than English, each column that a number follows may be the grade's.
func (s *Sheet) worksheetLayout() (layout, bool) {
	if s.header+1 >= len(s.rows) {
		return layout{}, false
	}
	firstStudent := s.rows[s.header+1]
	found := layout{
		platform:       download.Moodle,
		typedIDColumns: s.columnsTitled("ID number", "Email address", "Username"),
		nameColumns:    s.columnsTitled("Full name"),
		gradeColumns:   s.columnsTitled("Grade"),
		maximum:        func(row []string, gradeColumn int) string { return cell(row, gradeColumn+1) },
	}
	if s.columnsTitled("Identifier") != nil {
		return found, found.gradeColumns != nil
	}
	if s.columnsTitled("First name") != nil || !participant().MatchString(cell(firstStudent, 0)) {
		return layout{}, false
	}

	for column := 1; column < len(firstStudent); column++ {
		if worksheetMaximum().MatchString(cell(firstStudent, column+1)) {
			found.gradeColumns = []int{column} // the last, since a grade that is there already looks like a maximum
		}
	}
	return found, found.gradeColumns != nil
}

// worksheetMaximum is a number with decimals, which no id has.
var worksheetMaximum = pattern.Lazy(`^\d+[.,]\d+$`)

// moodleGradebookLayout has no id that a download has, and no maximum.
func (s *Sheet) moodleGradebookLayout() (layout, bool) {
	isGrade := func(title string) bool {
		return strings.HasSuffix(title, " (Real)") && !strings.HasSuffix(title, " total (Real)")
	}
	found := layout{
		typedIDColumns: s.columnsTitled("ID number", "Email address", "Username"),
		nameColumns:    s.columnsTitled("First name", "Last name", "Surname"),
		gradeColumns:   s.columnsWhere(isGrade),
	}
	return found, found.typedIDColumns != nil && found.nameColumns != nil
}

func (s *Sheet) title(column int) string { return cell(s.rows[s.header], column) }

func (s *Sheet) columnsWhere(titleFits func(string) bool) []int {
	var columns []int
	for column := range s.rows[s.header] {
		if titleFits(s.title(column)) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (s *Sheet) columnsTitled(titles ...string) []int {
	return s.columnsWhere(func(title string) bool {
		return slices.ContainsFunc(titles, func(wanted string) bool { return strings.EqualFold(title, wanted) })
	})
}

// cell is "" past the end of a row.
func cell(row []string, column int) string {
	if column >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[column])
}

// Bytes is the file, in the form in which it came. Its texts are the platform's own, and go back to it unguarded.
func (s *Sheet) Bytes() []byte {
	var out bytes.Buffer
	if s.hasMark {
		out.WriteString("\uFEFF")
	}
	writer := csv.NewWriter(&out)
	writer.Comma = s.separator
	writer.UseCRLF = s.usesCRLF
	_ = writer.WriteAll(s.rows) // a buffer takes everything
	return out.Bytes()
}
