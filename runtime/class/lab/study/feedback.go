package study

import (
	"context"
	"fmt"
	"strings"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/class/wording"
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

// A markedText is the feedback on one text of an answer.
type markedText struct {
	answerText string
	mark       class.Mark
	feedback   Feedback
}

// Some texts of feedback.
const (
	lateText     = "Made after the first run."
	lockedInText = "Locked in."
	staleRunText = "The kept run no longer fits the level: play again."
	notYetText   = "Not yet"
)

// Feedback is the newest on a question's answer. Of a number it says at once how it is read, as in "= 0.75 s", or why
// it is refused. What marking adds to that comes with Marked.
func (l *Lesson) Feedback(question *lesson.Question) Feedback {
	answer := l.Session.Answer(question.ID)
	reading, err := l.reading(question, answer)
	if err != nil {
		return Feedback{Text: wording.Sentence(err), Tone: Unreadable}
	}

	var feedback Feedback
	if marked := l.marked[question.ID]; marked.answerText == answer.Text {
		feedback = marked.feedback
		if feedback.Tone == Wrong && marked.mark.Mistake != nil {
			feedback.Text += " " + l.read(marked.mark.Mistake.Hint, question, answer.Set).Plain()
		}
	}
	if reading != "" && feedback.Text != "" {
		reading += " · "
	}
	feedback.Text = reading + feedback.Text
	return feedback
}

// reading says how a number is read, as in "= 0.75 s". It is "" for a blank, and for any other kind of answer.
func (l *Lesson) reading(question *lesson.Question, answer class.Answer) (string, error) {
	if !question.Numeric() || strings.TrimSpace(answer.Text) == "" {
		return "", nil
	}
	set, _ := l.Session.Locks.Settings(l.Session.Student, answer.Set)
	marker := class.Marker{Plan: l.Session.Plan}
	number, err := marker.ReadNumber(question, answer.Text, set)
	if err != nil {
		return "", err
	}
	return strings.TrimSpace("= " + quantity.Tidy(number) + " " + question.Unit), nil
}

// FeedbackRoom is a text as long as a question's feedback gets, but for a very long answer that is refused. The front
// keeps room for it, so that nothing moves when feedback comes.
func (l *Lesson) FeedbackRoom(question *lesson.Question) string {
	if !question.Numeric() {
		return lateText
	}
	longest := `"1,200" could be 1200 or 1.2: type the one that you mean.`
	for _, mistake := range question.Mistakes {
		hint := l.read(mistake.Hint, question, nil).Plain()
		if text := "= 0.000 " + question.Unit + " · " + notYetText + ". " + hint; len(text) > len(longest) {
			longest = text
		}
	}
	return longest
}

// RunVerdict says how the kept run ends in the level as it is now. It is "" if no run is kept.
func (l *Lesson) RunVerdict() string { return l.runVerdict }

// RunWins tells whether that verdict is a win.
func (l *Lesson) RunWins() bool { return l.runWins }

// RunVerdictRoom is as FeedbackRoom, for RunVerdict. It is "" if the level has no goal.
func (l *Lesson) RunVerdictRoom() string {
	if l.level().GoalIndex() < 0 {
		return ""
	}
	return staleRunText + " " + staleRunText // a goal's message may be as long again
}

// Refresh follows a change to the hand-in. It marks the answers and the kept run again, off the UI thread.
func (l *Lesson) Refresh() {
	l.Changed()

	session := l.Session
	work, master, student := session.HandIn, session.Master, session.Student
	plan, started, keptRun := l.host.Plan(), session.Started, session.Run
	questions := l.level().Questions
	answers := make([]class.Answer, len(questions))
	givenFor := make([]string, len(questions))
	for i, question := range questions {
		answers[i] = session.Answer(question.ID)
		givenFor[i] = l.describeGivenFor(&question, answers[i])
	}

	l.marker.DoLong(func(ctx context.Context) func() {
		marker := &class.Marker{Plan: plan}
		marked := map[string]markedText{}
		for i, answer := range answers {
			question := &questions[i]
			mark, _ := master.MarkAnswer(ctx, marker, student, question, answer)
			feedback := feedbackOn(question, answer, mark, givenFor[i], started)
			marked[question.ID] = markedText{answerText: answer.Text, mark: mark, feedback: feedback}
		}
		runVerdict, runWins := describeRun(ctx, marker, keptRun)

		return func() {
			if session.HandIn != work { // another student has signed in meanwhile
				return
			}
			l.marked = marked
			l.runVerdict = runVerdict
			l.runWins = runWins
			l.Marked()
		}
	})
}

// feedbackOn says what can be said of an answer: a level that was exported does not know the right one.
func feedbackOn(
	question *lesson.Question, answer class.Answer, mark class.Mark, givenFor string, started bool,
) Feedback {
	isPrediction := question.Stage == lesson.Predict

	switch {
	case mark.Problem != nil:
		return Feedback{Text: wording.Sentence(mark.Problem), Tone: Unreadable}
	case answer.Late && mark.Given:
		return Feedback{Text: lateText}
	case !mark.Given || (isPrediction && !started):
		return Feedback{}
	case isPrediction: // the experiment is to tell them whether it was right
		return Feedback{Text: lockedInText}
	case !mark.Known:
		return Feedback{Text: "Noted" + givenFor + "."}
	case mark.Right:
		return Feedback{Text: "Right" + givenFor + ".", Tone: Right}
	case mark.Mistake != nil:
		return Feedback{Text: notYetText + ".", Tone: Wrong}
	}
	return Feedback{Text: notYetText + givenFor + ".", Tone: Wrong}
}

// describeGivenFor says for which state of the level a number counts, as in " (Speed = 0.6 c)", or is "".
func (l *Lesson) describeGivenFor(question *lesson.Question, answer class.Answer) string {
	var parts []string
	if question.Numeric() && question.Set == nil {
		parts = wording.Settings(l.level(), answer.Set)
	}
	if answer.Pinned {
		parts = append(parts, "for the level as it was")
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

func describeRun(ctx context.Context, marker *class.Marker, packedRun string) (text string, wins bool) {
	if packedRun == "" {
		return "", false
	}
	w, verdict, err := marker.Judge(ctx, packedRun, marker.Plan.Settings)
	if err != nil || verdict == objects.Undecided {
		return staleRunText, false
	}
	return fmt.Sprintf("The kept run %ss. %s", verdict, w.Reason(w.Goal())), verdict == objects.Win
}
