package gradebook

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"slowlight/objects/pattern"
	"slowlight/runtime/wholefile"
)

// FilledName is what to call a platform's file once it is filled in, beside the original.
func FilledName(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + "-filled.csv"
}

// FillFile is Fill for a sheet that was read from a file, and writes it beside that under its FilledName.
func (s *Sheet) FillFile(book Book, column string) (Notes, error) {
	notes, err := s.Fill(book, column)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, err)
	}
	filled := FilledName(s.path)
	if err := wholefile.Write(filled, s.Bytes()); err != nil {
		return nil, err
	}
	return append(notes, "The file to import is "+filled+"."), nil
}

// Columns has the titles of those that take grades.
func (s *Sheet) Columns() []string {
	var titles []string
	for _, column := range s.gradeColumns {
		titles = append(titles, s.title(column))
	}
	return titles
}

// decoration is what platforms add to an assignment's name in the title of its column.
var decoration = pattern.Lazy(`^Assignment: | \((\d+|Real)\)$`)

// ColumnNamed is the title of the one column for an assignment of some name, or "".
func (s *Sheet) ColumnNamed(name string) string {
	named := slices.DeleteFunc(s.Columns(), func(title string) bool {
		return !strings.EqualFold(title, name) && !strings.EqualFold(decoration().ReplaceAllString(title, ""), name)
	})
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

// chooseColumn is the one that is asked for or else, with "", the only one or that of the level's title.
func (s *Sheet) chooseColumn(asked, levelTitle string) (int, error) {
	titles := s.Columns()
	if titles == nil {
		return 0, errors.New("it has no column for an assignment: make the assignment, and export it again")
	}
	if asked == "" && len(titles) == 1 {
		return s.gradeColumns[0], nil
	}
	if asked == "" {
		asked = levelTitle
	}
	if i := slices.Index(titles, s.ColumnNamed(asked)); i >= 0 {
		return s.gradeColumns[i], nil
	}
	return 0, fmt.Errorf("it has no one column for %q: choose from %s", asked, strings.Join(titles, "; "))
}

// Fill writes each student's total into a column, as a share of that column's maximum, and changes nothing else.
// With no column it takes the only one, or that of the level's title. The notes say what was done and left undone.
func (s *Sheet) Fill(book Book, column string) (Notes, error) {
	gradeColumn, err := s.chooseColumn(column, book.Title)
	if err != nil {
		return nil, err
	}

	var filled, notFound, byName, byTypedID, replaced, excused []string
	for _, match := range s.match(book.Entries) {
		name := Label(match.entry.Name, match.entry.id())
		if match.row == noRow {
			notFound = append(notFound, name)
			continue
		}
		before := cell(s.rows[match.row], gradeColumn)
		if strings.EqualFold(before, "EX") { // Canvas's word for a student who is excused
			excused = append(excused, name)
			continue
		}

		grade, err := s.writeGrade(match.row, gradeColumn, match.entry.Total, book.OutOf)
		if err != nil {
			return nil, err
		}
		filled = append(filled, name)
		if match.byName {
			byName = append(byName, name)
		}
		if match.byTypedID {
			byTypedID = append(byTypedID, name)
		}
		if earlier, err := parseNumber(before); err == nil && earlier != grade {
			replaced = append(replaced, name)
		}
	}

	title := s.title(gradeColumn)
	notes := Notes{fmt.Sprintf("Filled in %q for %d of %d students.", title, len(filled), len(book.Entries))}
	if s.maximum == nil {
		notes = append(notes, fmt.Sprintf("The file does not say what that is out of: make it %v.", book.OutOf))
	} else {
		notes = append(notes, fmt.Sprintf("A total of %v gets the full grade.", book.OutOf))
	}
	notes.Add("Not filled in, since no row is theirs alone", notFound)
	notes.Add("Found only by name", byName)
	notes.Add("Found only by the id that they typed, in a row with another name", byTypedID)
	notes.Add("In place of another grade", replaced)
	notes.Add("Left excused", excused)
	return notes, nil
}

func (s *Sheet) writeGrade(row, column int, total, outOf float64) (grade float64, err error) {
	const stepsPerPoint = 100 // both platforms show two decimals

	grade = total
	decimalMark := "."
	if s.maximum != nil && outOf > 0 {
		written := s.maximum(s.rows[row], column)
		maximum, err := parseNumber(written)
		if err != nil || math.IsNaN(maximum) || math.IsInf(maximum, 0) {
			return 0, fmt.Errorf("%q is out of %q, which is no number: have the assignment graded in points",
				s.title(column), written)
		}
		if strings.LastIndex(written, ",") > strings.LastIndex(written, ".") {
			decimalMark = "," // the platform reads numbers as it writes them
		}
		if maximum > 0 { // an assignment that is worth nothing still takes points
			grade = total / outOf * maximum
		}
	}
	grade = math.Round(grade*stepsPerPoint) / stepsPerPoint

	for len(s.rows[row]) <= column {
		s.rows[row] = append(s.rows[row], "")
	}
	s.rows[row][column] = strings.Replace(strconv.FormatFloat(grade, 'f', -1, 64), ".", decimalMark, 1)
	return grade, nil
}

// parseNumber takes the last point or comma for the decimal one, since platforms write the decimals of every number.
func parseNumber(text string) (float64, error) {
	if decimal := strings.LastIndexAny(text, ".,"); decimal >= 0 {
		whole := strings.NewReplacer(".", "", ",", "").Replace(text[:decimal])
		text = whole + "." + text[decimal+1:]
	}
	return strconv.ParseFloat(text, 64)
}

const noRow = -1

// A match is the row of a student who has a total.
type match struct {
	entry *Entry
	row   int
	// Either says that nothing else bears the row out.
	byName, byTypedID bool
}

// match finds each student's row. A row that two of them lead to is nobody's, unless the platform says whose it is.
func (s *Sheet) match(entries []Entry) []match {
	roster := s.roster()
	var matches []match
	claims := map[int]int{} // by row
	for i := range entries {
		if entry := &entries[i]; entry.Marked {
			found := s.find(entry, roster)
			matches = append(matches, found)
			claims[found.row]++
		}
	}

	for i, found := range matches {
		if claims[found.row] > 1 && !s.hasIDOf(found.entry) {
			matches[i].row = noRow
		}
	}
	return matches
}

func (s *Sheet) hasIDOf(entry *Entry) bool {
	return s.platform != "" && entry.Sender.Platform == s.platform
}

// A roster has the indexes of a sheet's rows, by each thing that may identify their students.
type roster struct {
	byID, byTypedID, byName map[string][]int
}

func (s *Sheet) roster() roster {
	r := roster{byID: map[string][]int{}, byTypedID: map[string][]int{}, byName: map[string][]int{}}
	for i := s.header + 1; i < len(s.rows); i++ {
		add := func(index map[string][]int, key string) {
			if key != "" && !slices.Contains(index[key], i) {
				index[key] = append(index[key], i)
			}
		}

		row := s.rows[i]
		add(r.byID, strings.TrimLeftFunc(cell(row, s.idColumn), isNotDigit))
		for _, column := range s.typedIDColumns {
			add(r.byTypedID, strings.ToLower(cell(row, column)))
		}
		name := ""
		for _, column := range s.nameColumns {
			name += " " + cell(row, column)
		}
		add(r.byName, nameKey(name))
	}
	return r
}

func isNotDigit(character rune) bool { return !unicode.IsDigit(character) }

// nameKey is the same for a name in any letter case, with the family name first or last.
func nameKey(name string) string {
	words := strings.Fields(strings.ToLower(norm.NFKC.String(strings.ReplaceAll(name, ",", " "))))
	slices.Sort(words)
	return strings.Join(words, " ")
}

// find goes by what the platform says of a student before what they have typed themselves.
func (s *Sheet) find(entry *Entry, r roster) match {
	onlyRow := func(rows []int) int {
		if len(rows) != 1 {
			return noRow
		}
		return rows[0]
	}

	if s.hasIDOf(entry) {
		return match{entry: entry, row: onlyRow(r.byID[entry.Sender.ID])}
	}
	if row := onlyRow(r.byName[nameKey(entry.Sender.Name)]); row != noRow {
		return match{entry: entry, row: row, byName: true}
	}

	rowOfID, rowsOfName := onlyRow(r.byTypedID[strings.ToLower(entry.TypedID)]), r.byName[nameKey(entry.Name)]
	switch {
	case rowOfID == noRow:
		return match{entry: entry, row: onlyRow(rowsOfName), byName: true}
	case rowsOfName != nil && !slices.Contains(rowsOfName, rowOfID): // a slip has made the id a classmate's
		return match{entry: entry, row: noRow}
	}
	return match{entry: entry, row: rowOfID, byTypedID: rowsOfName == nil}
}
