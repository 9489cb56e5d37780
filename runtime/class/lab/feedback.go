package lab

import (
	"context"
	"fmt"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
)

// Feedback is what a student is told of an answer. It has no Text if there is nothing to tell.
type Feedback struct {
	Text string
	Tone Tone
}

// A Tone is how feedback is to be shown.
type Tone uint8

const (
	Neutral Tone = iota // it does not judge the answer
	Right
	Wrong
	Unreadable // the answer, or the right one, could not be worked out
)

// Feedback is the newest on a question's answer.
func (l *Lesson) Feedback(question *lesson.Question) Feedback { return l.feedback[question.ID] }

// RunVerdict says how the kept run ends in the level as it is now. It is "" if no run is kept.
func (l *Lesson) RunVerdict() string { return l.runVerdict }

// Refresh follows a change to the hand-in. It marks the answers and the kept run again, off the UI thread.
func (l *Lesson) Refresh() {
	l.Changed()

	session := l.Session
	plan, started, keptRun := l.lab.doc.Plan(), session.Started, session.Run
	questions := l.level().Questions
	answers := make([]class.Answer, len(questions))
	allowed := make([]levels.Settings, len(questions))
	for i, question := range questions {
		answers[i] = session.Answer(question.ID)
		allowed[i], _ = session.Locks.Settings(session.Student, answers[i].Set)
	}

	l.marker.DoLong(func(ctx context.Context) func() {
		marker := &class.Marker{Plan: plan}
		feedback := map[string]Feedback{}
		for i := range questions {
			question := &questions[i]
			mark := marker.Mark(ctx, question, answers[i], allowed[i])
			feedback[question.ID] = feedbackOn(question, answers[i], mark, started)
		}
		runVerdict := describeRun(ctx, marker, keptRun)

		return func() {
			l.feedback = feedback
			l.runVerdict = runVerdict
			l.Marked()
		}
	})
}

// feedbackOn says what can be said of an answer: a level that was exported does not know the right one.
func feedbackOn(question *lesson.Question, answer class.Answer, mark class.Mark, started bool) Feedback {
	atSettings := ""
	if question.Numeric() && len(answer.Set) > 0 && question.Set == nil {
		atSettings = " (at " + answer.Set.String() + ")"
	}
	isPrediction := question.Stage == lesson.Predict

	switch {
	case mark.Problem != nil:
		return Feedback{Text: mark.Problem.Error(), Tone: Unreadable}
	case answer.Late && mark.Given:
		return Feedback{Text: "Made after the first run."}
	case !mark.Given || (isPrediction && !started):
		return Feedback{}
	case isPrediction: // the experiment is to tell them whether it was right
		return Feedback{Text: "Locked in."}
	case !mark.Known:
		return Feedback{Text: "Saved" + atSettings + "."}
	case mark.Right:
		return Feedback{Text: "Right" + atSettings + ".", Tone: Right}
	case mark.Mistake != nil:
		return Feedback{Text: "Not yet. " + mark.Mistake.Hint, Tone: Wrong}
	}
	return Feedback{Text: "Not yet" + atSettings + ".", Tone: Wrong}
}

func describeRun(ctx context.Context, marker *class.Marker, packedRun string) string {
	if packedRun == "" {
		return ""
	}
	w, verdict, err := marker.Judge(ctx, packedRun, marker.Plan.Settings)
	if err != nil || verdict == objects.Undecided {
		return "The kept run no longer fits the level: play again."
	}
	return fmt.Sprintf("The kept run %ss. %s", verdict, w.Reason(w.Goal()))
}
