package marking

import (
	"cmp"
	"slices"

	"slowlight/runtime/measure"
)

// This file lays the grading's tables out for reading. Those that are saved keep every column, and the questions' ids.

// MarksTable has a row for each of the grading's papers. It starts with the totals and the marks for each question, and
// leaves out the columns that are blank throughout.
func (s *Screen) MarksTable() measure.Table {
	sheet := s.Grading.MarkSheet()
	order := []string{"student", "total", "out_of", "problem"}
	titles := map[string]string{}
	var details []string
	for _, part := range s.Parts {
		if part.Question == nil {
			continue
		}
		title := partTitle(s.Grading, part)
		marks, answer, mistake := part.ID+" marks", part.ID+" answer", part.ID+" mistake"
		titles[marks], titles[answer], titles[mistake] = title, title+": answer", title+": mistake"
		order = append(order, marks)
		details = append(details, answer, mistake)
	}
	for _, column := range sheet.Columns {
		if !slices.Contains(order, column) && !slices.Contains(details, column) {
			order = append(order, column)
		}
	}

	shown := measure.Table{Rows: make([][]any, len(sheet.Rows))}
	for _, column := range append(order, details...) {
		index := slices.Index(sheet.Columns, column)
		if !slices.ContainsFunc(sheet.Rows, func(row []any) bool { return row[index] != "" }) {
			continue
		}
		shown.Columns = append(shown.Columns, cmp.Or(titles[column], column))
		for i, row := range sheet.Rows {
			shown.Rows[i] = append(shown.Rows[i], row[index])
		}
	}
	return shown
}

// ClassTable is the grading's summary, with each question in words.
func (s *Screen) ClassTable() measure.Table {
	const firstCount = 2 // the columns before it have the id and the stage

	summary := s.Grading.Summary()
	shown := measure.Table{Columns: slices.Concat([]string{"question"}, summary.Columns[firstCount:])}
	for _, part := range s.Parts {
		shown.Rows = append(shown.Rows, slices.Concat([]any{s.PartName(part)}, summary.Rows[part.Index][firstCount:]))
	}
	return shown
}
