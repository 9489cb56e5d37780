package class

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/measure"
)

// scored tells whether a question's marks are given here, and not by the instructor.
func scored(q *objects.Question) bool { return q.Stage != objects.Explain || q.Choices != nil }

// Total is a paper's marks. A puzzle that is won is worth one.
func (c *Class) Total(p *Paper) (earned, possible float64) {
	for i := range c.Level.Questions {
		if q := &c.Level.Questions[i]; scored(q) {
			possible += q.Marks
		}
	}
	for _, mark := range p.Marks {
		earned += mark.Earned
	}
	if c.Level.Goal() >= 0 {
		possible++
	}
	if p.Verdict == objects.Win.String() {
		earned++
	}
	return earned, possible
}

// Trouble is the paper's problem on one line, or "".
func (p *Paper) Trouble() string {
	if errors.Is(p.Problem, context.DeadlineExceeded) {
		return "its run takes too long"
	} else if p.Problem == nil {
		return ""
	}
	line, _, _ := strings.Cut(p.Problem.Error(), "\n")
	if _, place, ok := strings.Cut(line, p.File+":"); ok {
		return "line " + strings.TrimSpace(place)
	}
	return line
}

// Tables is a row for each file, and then the Summary.
func (c *Class) Tables() []measure.Table {
	table := measure.Table{Columns: []string{"file", "student", "total", "out_of", "problem", "verdict", "reason", "locked_changed", "wrong_version", "duplicate_of"}}
	for _, q := range c.Level.Questions {
		table.Columns = append(table.Columns, q.ID+" marks", q.ID+" answer", q.ID+" mistake")
	}
	for i := range c.Papers {
		p := &c.Papers[i]
		earned, possible := c.Total(p)
		row := []any{p.File, p.Student, earned, possible, p.Trouble(), p.Verdict, p.Reason, strings.Join(p.Refused, "; "), map[bool]string{true: "yes"}[p.WrongLevel], p.Duplicate}
		for k := range c.Level.Questions {
			q, cells := &c.Level.Questions[k], []any{"", "", ""}
			if k < len(p.Marks) {
				if cells[1] = p.Answer(q.ID).Text; scored(q) {
					cells[0] = p.Marks[k].Earned
				}
				if mistake := p.Marks[k].Mistake; mistake != nil {
					cells[2] = strings.TrimLeft(mistake.Answer, "= ")
				}
			}
			row = append(row, cells...)
		}
		table.Rows = append(table.Rows, row)
	}
	return []measure.Table{table, c.Summary()}
}

// MarshalJSON writes both tables.
func (c *Class) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]measure.Table{"papers": c.Tables()[0], "summary": c.Summary()})
}

// Summary sets the predictions against the results. Being sure and wrong marks a misconception.
func (c *Class) Summary() measure.Table {
	table := measure.Table{Title: "The class", Columns: []string{"question", "stage", "answered", "right", "sure_and_wrong", "commonest_error", "made_by"}}
	row := func(id, stage string, judge func(p *Paper) (given, right, sure bool, slip string)) {
		var answered, right, sureAndWrong int
		slips, commonest := map[string]int{}, ""
		for i := range c.Papers {
			given, isRight, sure, slip := judge(&c.Papers[i])
			if !given {
				continue
			}
			if answered++; isRight {
				right++
			} else if sure {
				sureAndWrong++
			}
			if slips[slip]++; !isRight && slip != "" && (commonest == "" || slips[slip] > slips[commonest]) {
				commonest = slip
			}
		}
		cells := []any{id, stage, answered, right, sureAndWrong, commonest, ""}
		if commonest != "" {
			cells[6] = slips[commonest]
		}
		table.Rows = append(table.Rows, cells)
	}
	for k := range c.Level.Questions {
		q := &c.Level.Questions[k]
		row(q.ID, q.Stage, func(p *Paper) (given, right, sure bool, slip string) {
			if k >= len(p.Marks) {
				return false, false, false, ""
			}
			mark, a := p.Marks[k], p.Answer(q.ID)
			if mark.Mistake != nil {
				slip = strings.TrimLeft(mark.Mistake.Answer, "= ")
			} else if q.Choices != nil && mark.Known {
				slip = a.Text
			}
			return mark.Given, mark.Right, a.Sure && mark.Known, slip
		})
		if last := table.Rows[k]; !scored(q) {
			last[3], last[4] = "", ""
		}
	}
	if c.Level.Goal() >= 0 {
		row("puzzle", "play", func(p *Paper) (bool, bool, bool, string) {
			return p.Run != "", p.Verdict == objects.Win.String(), false, p.Reason
		})
	}
	return table
}
