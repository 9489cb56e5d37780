package grade

import (
	"slowlight/runtime/class"
	"slowlight/runtime/measure"
)

// Summary has a row for each question, and one for the puzzle. Being sure and wrong is the sign of a misconception.
// It counts each student once, by their latest hand-in.
func (g *Grading) Summary() measure.Table {
	table := measure.Table{
		Title:   "The class",
		Columns: []string{"question", "stage", "answered", "right", "sure_and_wrong", "commonest_error", "made_by"},
	}
	for i := range g.Level.Questions {
		question := &g.Level.Questions[i]
		row := g.tallyQuestion(i).row(question.ID, question.Stage, class.MarkedByProgram(question))
		table.Rows = append(table.Rows, row)
	}
	if hasGoal(g.Level) {
		table.Rows = append(table.Rows, g.tallyPuzzle().row("puzzle", "play", true))
	}
	return table
}

func (g *Grading) tallyQuestion(index int) *tally {
	question := &g.Level.Questions[index]
	counts := newTally()
	for i := range g.Papers {
		paper := &g.Papers[i]
		if !paper.Counts() || !paper.Responses[index].Mark.Given {
			continue
		}
		mark, answer := paper.Responses[index].Mark, paper.Responses[index].Answer
		errorName := mistakeFormula(mark)
		if question.Choices != nil && mark.Known {
			errorName = answer.Text
		}
		judged := mark.Known && mark.Problem == nil // what cannot be read shows no misconception
		counts.add(mark.Right, answer.Sure && judged, errorName)
	}
	return counts
}

func (g *Grading) tallyPuzzle() *tally {
	counts := newTally()
	for i := range g.Papers {
		if paper := &g.Papers[i]; paper.Counts() && paper.Run != "" {
			counts.add(paper.Won(), false, paper.Reason)
		}
	}
	return counts
}

// A tally counts a class's answers to one question.
type tally struct {
	answered, right, sureAndWrong int

	errors    map[string]int // by name
	commonest string         // of equals, the first to reach that count
}

func newTally() *tally { return &tally{errors: map[string]int{}} }

// add counts one answer. If that is wrong, errorName says how, or is "".
func (t *tally) add(right, sure bool, errorName string) {
	t.answered++
	if right {
		t.right++
		return
	}
	if sure {
		t.sureAndWrong++
	}
	if errorName == "" {
		return
	}
	t.errors[errorName]++
	if t.errors[errorName] > t.errors[t.commonest] {
		t.commonest = errorName
	}
}

// row leaves the counts of right and wrong empty for what the program does not judge.
func (t *tally) row(id, stage string, judged bool) []any {
	var right, sureAndWrong, madeBy any = "", "", ""
	if judged {
		right = t.right
		sureAndWrong = t.sureAndWrong
	}
	if t.commonest != "" {
		madeBy = t.errors[t.commonest]
	}
	return []any{id, stage, t.answered, right, sureAndWrong, t.commonest, madeBy}
}
