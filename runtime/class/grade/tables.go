package grade

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slowlight/runtime/class"
	"slowlight/runtime/class/gradebook"
	"slowlight/runtime/measure"
)

// Tables is the MarkSheet, and then the Summary.
func (g *Grading) Tables() []measure.Table { return []measure.Table{g.MarkSheet(), g.Summary()} }

// MarshalJSON writes both tables.
func (g *Grading) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]measure.Table{"papers": g.MarkSheet(), "summary": g.Summary()})
}

// MarkSheet has a row for each file.
func (g *Grading) MarkSheet() measure.Table {
	table := measure.Table{Columns: []string{
		"file", "student", "total", "out_of", "problem", "verdict", "reason",
		"locked_changed", "wrong_version", "duplicate_of",
	}}
	for _, question := range g.Level.Questions {
		table.Columns = append(table.Columns, question.ID+" marks", question.ID+" answer", question.ID+" mistake")
	}
	table.Columns = append(table.Columns, "id", "replaced_by", "to_mark", "comments")

	outOf := g.OutOf()
	for i := range g.Papers {
		table.Rows = append(table.Rows, g.paperRow(&g.Papers[i], outOf))
	}
	return table
}

func (g *Grading) paperRow(paper *Paper, outOf float64) []any {
	const separator = "; "

	wrongVersion := ""
	if paper.WrongVersion {
		wrongVersion = "yes"
	}
	refused := paper.Refused
	if len(refused) > maxProblems {
		refused = append(slices.Clone(refused[:maxProblems]), fmt.Sprintf("and %d more", len(refused)-maxProblems))
	}
	var total any = g.Total(paper)
	if paper.SetAside {
		total = "" // a 0 would be taken for its mark
	}
	row := []any{
		paper.File.Name, paper.Name(), total, outOf, strings.Join(paper.Problems, separator),
		paper.Verdict, paper.Reason,
		strings.Join(refused, separator), wrongVersion, strings.Join(paper.Duplicates, separator),
	}

	var comments []string
	for _, part := range g.Parts() {
		score := g.Score(paper, part)
		if part.Question != nil {
			row = append(row, questionCells(paper, part, score)...)
		}
		if score.Comment != "" {
			comments = append(comments, part.ID+": "+score.Comment)
		}
	}
	return append(row, paper.ID(), paper.ReplacedBy, strings.Join(g.Waiting(paper), separator),
		strings.Join(comments, separator))
}

// questionCells has the marks, the answer and the mistake.
func questionCells(paper *Paper, part Part, score Score) []any {
	if !paper.Marked {
		return []any{"", "", ""}
	}
	var marks any = ""
	if !part.ByTeacher || score.Typed != "" {
		marks = score.Earned
	}
	response := paper.Responses[part.Index]
	return []any{marks, withPlainMinus(response.Answer.Text), mistakeFormula(response.Mark)}
}

// withPlainMinus writes a negative number with the only minus that a spreadsheet takes for one. Other text stays.
func withPlainMinus(text string) string {
	plain := strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	if _, err := strconv.ParseFloat(plain, 64); err != nil {
		return text
	}
	return plain
}

// mistakeFormula names the known mistake that an answer makes, or is "".
func mistakeFormula(mark class.Mark) string {
	if mark.Mistake == nil {
		return ""
	}
	return strings.TrimLeft(mark.Mistake.Answer, "= ")
}

// Gradebook has each student's marks, from their latest hand-in.
func (g *Grading) Gradebook() gradebook.Book {
	book := gradebook.Book{Title: g.Level.Title, OutOf: g.OutOf()}
	for _, student := range g.Students {
		paper := student.Paper
		book.Entries = append(book.Entries, gradebook.Entry{
			Sender:  paper.File.Sender,
			TypedID: strings.TrimSpace(paper.StudentID),
			Name:    paper.Name(),
			Marked:  paper.Marked,
			Total:   g.Total(paper),
		})
	}
	return book
}

// GradebookNotes say what a teacher should look at before the Gradebook goes to the students.
func (g *Grading) GradebookNotes() gradebook.Notes {
	var unmarked, withProblems, withOtherFiles, waiting, outdated, ambiguous, mixed, anonymous []string
	for _, student := range g.Students {
		paper := student.Paper
		name := paper.Label()
		if !paper.Marked {
			unmarked = append(unmarked, name)
		} else if g.hasOpenProblem(paper) {
			withProblems = append(withProblems, name)
		}
		if paper.Marked && student.UnmarkedFiles > 0 {
			withOtherFiles = append(withOtherFiles, name)
		}
		if g.Waiting(paper) != nil {
			waiting = append(waiting, name)
		}
		if paper.Marked && paper.WrongVersion && g.hasWrongNumber(paper) {
			outdated = append(outdated, name)
		}
		if student.Files > 1 && paper.ID() == "" {
			ambiguous = append(ambiguous, name)
		}
		if student.OtherNames {
			mixed = append(mixed, name)
		}
	}
	for i := range g.Papers {
		if paper := &g.Papers[i]; !paper.Marked && paper.identity().file != "" {
			anonymous = append(anonymous, paper.File.Name)
		}
	}

	var notes gradebook.Notes
	notes.Add("No total, since nothing of theirs could be marked", unmarked)
	notes.Add("Left out, since it could not be marked and names no student", anonymous)
	notes.Add("Marked, but with a problem", withProblems)
	notes.Add("With a number that is wrong here, but was given for another version of the level", outdated)
	notes.Add("With another file, which could not be marked", withOtherFiles)
	notes.Add("With an explanation that you have not marked", waiting)
	notes.Add("Taken for one student, since several files have this name and no id", ambiguous)
	notes.Add("Taken for one student by the id in the files' names, though those are signed with other names", mixed)
	return notes
}

// hasOpenProblem leaves out the problems of the parts that the teacher has since marked by hand.
func (g *Grading) hasOpenProblem(paper *Paper) bool {
	isOpen := func(part Part) bool { return paper.ProblemOf(part) != nil && g.Score(paper, part).Typed == "" }
	return paper.ProblemsOfWhole != nil || slices.ContainsFunc(g.Parts(), isOpen)
}

// hasWrongNumber tells whether a number has lost its marks, and the teacher has not looked at that.
func (g *Grading) hasWrongNumber(paper *Paper) bool {
	return slices.ContainsFunc(g.Parts(), func(part Part) bool {
		if part.Question == nil || !paper.Responses[part.Index].HasNumber {
			return false
		}
		score := g.Score(paper, part)
		return score.Typed == "" && score.Earned < part.Worth && !part.ByTeacher
	})
}
