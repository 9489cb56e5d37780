package class

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/measure"
)

// puzzleMarks is what winning a level with a goal is worth.
const puzzleMarks = 1

// markedByProgram tells whether a question's marks are given here. An explanation is left to the instructor.
func markedByProgram(question *lesson.Question) bool {
	return question.Stage != lesson.Explain || question.Choices != nil
}

// Total is a paper's marks, and how many there are to earn.
func (c *Grading) Total(paper *Paper) (earned, possible float64) {
	for i := range c.Level.Questions {
		if question := &c.Level.Questions[i]; markedByProgram(question) {
			possible += question.Marks
		}
	}
	if hasGoal(c.Level) {
		possible += puzzleMarks
	}

	for _, mark := range paper.Marks {
		earned += mark.Earned
	}
	if paper.won() {
		earned += puzzleMarks
	}
	return earned, possible
}

func (p *Paper) won() bool { return p.Verdict == objects.Win.String() }

// ProblemText is the paper's problem on one line, or "".
func (p *Paper) ProblemText() string {
	if p.Problem == nil {
		return ""
	}
	if errors.Is(p.Problem, context.DeadlineExceeded) {
		return "its run takes too long"
	}
	line, _, _ := strings.Cut(p.Problem.Error(), "\n")
	if _, fromLineNumber, ok := strings.Cut(line, p.File+":"); ok { // the row names the file already
		return "line " + strings.TrimSpace(fromLineNumber)
	}
	return line
}

// Tables is the MarkSheet, and then the Summary.
func (c *Grading) Tables() []measure.Table { return []measure.Table{c.MarkSheet(), c.Summary()} }

// MarshalJSON writes both tables.
func (c *Grading) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]measure.Table{"papers": c.MarkSheet(), "summary": c.Summary()})
}

// MarkSheet has a row for each file.
func (c *Grading) MarkSheet() measure.Table {
	table := measure.Table{Columns: []string{
		"file", "student", "total", "out_of", "problem", "verdict", "reason",
		"locked_changed", "wrong_version", "duplicate_of",
	}}
	for _, question := range c.Level.Questions {
		table.Columns = append(table.Columns, question.ID+" marks", question.ID+" answer", question.ID+" mistake")
	}
	for i := range c.Papers {
		table.Rows = append(table.Rows, c.paperRow(&c.Papers[i]))
	}
	return table
}

func (c *Grading) paperRow(paper *Paper) []any {
	earned, possible := c.Total(paper)
	wrongVersion := ""
	if paper.WrongLevel {
		wrongVersion = "yes"
	}
	row := []any{
		paper.File, paper.Student, earned, possible, paper.ProblemText(), paper.Verdict, paper.Reason,
		strings.Join(paper.Refused, "; "), wrongVersion, paper.Duplicate,
	}

	for i := range c.Level.Questions {
		if i >= len(paper.Marks) {
			row = append(row, "", "", "")
			continue
		}
		question, mark := &c.Level.Questions[i], paper.Marks[i]
		var marks any = ""
		if markedByProgram(question) {
			marks = mark.Earned
		}
		row = append(row, marks, paper.Answer(question.ID).Text, mistakeFormula(mark))
	}
	return row
}

// mistakeFormula names the known mistake that an answer makes, or is "".
func mistakeFormula(mark Mark) string {
	if mark.Mistake == nil {
		return ""
	}
	return strings.TrimLeft(mark.Mistake.Answer, "= ")
}
