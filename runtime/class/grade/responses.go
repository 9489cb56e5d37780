package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
)

// A Response is a student's answer to one question, and what the program makes of it.
type Response struct {
	Answer class.Answer
	Mark   class.Mark
	// Settings are those at which it was marked: the student's personal values, and the sliders that count.
	Settings levels.Settings
	// Number is what was read of a typed number, in the question's unit. It is set if HasNumber is.
	Number    float64
	HasNumber bool
}

var (
	errNoSuchChoice = errors.New("it cannot be matched to any of the choices")
	errBeforeName   = errors.New("it is right for the values that the lab showed before the name was typed")
)

// markAnswers gives a paper a response to each question.
func (g *Grading) markAnswers(ctx context.Context, marker *class.Marker, paper *Paper) {
	matching := g.master.Match(paper.HandIn)
	matched := class.HandIn{Answers: matching.Answers}

	var lost []string // the questions that have not earned their marks
	for i := range g.Level.Questions {
		question := &g.Level.Questions[i]
		var response Response
		if answer, isNoChoice := matching.UnmatchedChoice(question.ID); isNoChoice {
			response = respondToNoChoice(paper, question, answer)
		} else {
			response = g.respond(ctx, marker, paper, question, matched.Answer(question.ID))
		}

		paper.Responses = append(paper.Responses, response)
		if class.MarkedByProgram(question) && response.Mark.Earned < question.Marks {
			lost = append(lost, question.ID)
		}
	}
	slices.Sort(paper.Refused)
	paper.Refused = slices.Compact(paper.Refused)

	if matching.ByPlace && lost != nil {
		paper.addProblem(fmt.Errorf("its answers cannot be matched to the questions for certain, since the level has "+
			"changed and they have no ids: check %s, or mark it against the file that was handed out",
			strings.Join(lost, ", ")))
	}
	for _, unmatched := range matching.Unmatched {
		if unmatched.Question == "" {
			paper.addProblem(unmatched.Reason)
		} else {
			paper.addProblemOfPart(unmatched.Reason)
		}
	}
}

// respond marks one answer, and notes in its paper what was refused or could not be marked.
func (g *Grading) respond(
	ctx context.Context, marker *class.Marker, paper *Paper, question *lesson.Question, answer class.Answer,
) Response {
	mark, refused := g.master.MarkAnswer(ctx, marker, paper.Student, question, answer)
	paper.Refused = append(paper.Refused, refused...)

	isWrongNumber := mark.Given && mark.HasExpected && !mark.Right && mark.Problem == nil
	if isWrongNumber && question.Stage != lesson.Predict && g.wasRightWithNoName(ctx, marker, paper, question, answer) {
		mark.Problem = errBeforeName
	}
	if mark.Problem != nil {
		mark.Problem = plainly(mark.Problem)
		paper.addProblemOfPart(fmt.Errorf("%s: %w", question.ID, mark.Problem))
	}

	allowed, _ := g.master.Locks.Settings(paper.Student, answer.Set)
	settings := class.SettingsFor(question, allowed)
	response := Response{Answer: answer, Mark: mark, Settings: settings}
	if question.Numeric() && mark.Given {
		number, err := marker.ReadNumber(question, answer.Text, settings)
		response.Number = number
		response.HasNumber = err == nil
	}
	return response
}

// wasRightWithNoName is for the hand-ins of version 1.0, whose lab showed the defaults of personal parameters until the
// student typed their name. An answer from that time does not hold their personal values, as all others do.
func (g *Grading) wasRightWithNoName(
	ctx context.Context, marker *class.Marker, paper *Paper, question *lesson.Question, answer class.Answer,
) bool {
	personal, _ := g.master.Locks.Settings(paper.Student, nil)
	for name := range personal {
		if _, held := answer.Set[name]; !held {
			mark, _ := g.master.MarkAnswer(ctx, marker, "", question, answer)
			return mark.Right
		}
	}
	return false
}

// respondToNoChoice leaves an answer that is none of its question's choices for the teacher to judge. A prediction
// needs no judging, so one whose choice may have been reworded keeps the marks for being made in time.
func respondToNoChoice(paper *Paper, question *lesson.Question, answer class.Answer) Response {
	mark := class.Mark{Problem: errNoSuchChoice}
	if question.Stage == lesson.Predict && paper.WrongVersion && !answer.Late {
		mark.Earned = question.Marks
	}
	return Response{Answer: answer, Mark: mark}
}
