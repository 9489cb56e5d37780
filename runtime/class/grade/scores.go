package grade

import (
	"math"
	"slices"

	"slowlight/objects/lesson"
	"slowlight/runtime/class"
)

// This file adds up the program's marks and the teacher's.

const (
	// puzzleMarks is what winning a level with a goal is worth.
	puzzleMarks = 1
	// puzzleID has brackets so that it is not taken for a question's.
	puzzleID = "(puzzle)"
)

// A Part is something that earns marks: a question, or winning the puzzle.
type Part struct {
	ID       string
	Index    int              // among the parts, and so among the questions
	Question *lesson.Question // nil for the puzzle
	Worth    float64
	// ByTeacher tells that the program gives it no marks.
	ByTeacher bool
}

// Parts lists the level's questions, and then its puzzle.
func (g *Grading) Parts() []Part {
	var parts []Part
	for i := range g.Level.Questions {
		question := &g.Level.Questions[i]
		parts = append(parts, Part{
			ID: question.ID, Index: i, Question: question, Worth: question.Marks,
			ByTeacher: !class.MarkedByProgram(question),
		})
	}
	if hasGoal(g.Level) {
		parts = append(parts, Part{ID: puzzleID, Index: len(parts), Worth: puzzleMarks})
	}
	return parts
}

// A Score is what one part of a paper has earned.
type Score struct {
	Earned    float64 // the teacher's marks, or else the program's
	ByProgram float64
	// Typed is the teacher's marks as they were typed, or "".
	Typed   string
	Comment string
	// Waiting tells that it is an explanation which the teacher has yet to mark.
	Waiting bool
	// TypedBefore is what the teacher gave to another answer, which the student has since replaced; or "".
	TypedBefore string
}

// Score is of one part of a paper. A paper that is not Marked earns nothing.
func (g *Grading) Score(paper *Paper, part Part) Score {
	var score Score
	if !paper.Marked {
		return score
	}
	if part.Question != nil {
		score.ByProgram = paper.Responses[part.Index].Mark.Earned
	} else if paper.Won() {
		score.ByProgram = puzzleMarks
	}

	current, earlier := g.Teacher.find(paper, part)
	if current != nil {
		score.Typed = current.marks
		score.Comment = current.comment
	}
	if earlier != nil {
		score.TypedBefore = earlier.marks
	}

	score.Earned = score.ByProgram
	if score.Typed == "" {
		score.Waiting = part.ByTeacher && part.Worth > 0 && paper.Responses[part.Index].Mark.Given
		return score
	}
	marks, _ := parseMarks(score.Typed)   // it was checked when it was given or read
	score.Earned = min(marks, part.Worth) // the question may have become worth less since
	return score
}

// Total is a paper's marks.
func (g *Grading) Total(paper *Paper) float64 {
	total := 0.0
	for _, part := range g.Parts() {
		total += g.Score(paper, part).Earned
	}
	return withoutRounding(total)
}

// OutOf is how many marks there are to earn.
func (g *Grading) OutOf() float64 {
	possible := 0.0
	for _, part := range g.Parts() {
		if g.InTotal(part) {
			possible += part.Worth
		}
	}
	return withoutRounding(possible)
}

// InTotal tells whether a part counts. An explanation does, for the whole class, once anyone's has been given marks.
func (g *Grading) InTotal(part Part) bool {
	hasBeenMarked := func(paper Paper) bool {
		score := g.Score(&paper, part)
		return score.Typed != "" || score.TypedBefore != ""
	}
	return !part.ByTeacher || slices.ContainsFunc(g.Papers, hasBeenMarked)
}

// Waiting lists the ids of a paper's explanations that the teacher has yet to mark.
func (g *Grading) Waiting(paper *Paper) []string {
	var ids []string
	for _, part := range g.Parts() {
		if g.Score(paper, part).Waiting {
			ids = append(ids, part.ID)
		}
	}
	return ids
}

// withoutRounding keeps a sum such as 0.1 + 0.2 from showing as 0.30000000000000004.
func withoutRounding(marks float64) float64 {
	const stepsPerMark = 1e12
	return math.Round(marks*stepsPerMark) / stepsPerMark
}
