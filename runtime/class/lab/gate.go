package lab

import (
	"errors"

	"slowlight/objects/lesson"
)

// The prediction gate keeps results from a student until their predictions are locked in. Whatever would show a result
// asks Reveal first.

var predictFirst = Confirmation{
	Title:   "Predict first?",
	Text:    "A prediction earns its mark only if it is made before the first run.",
	Proceed: "Run anyway",
}

// Reveal tells whether results may show now, and if so locks the predictions in. While a prediction is still to be
// made, the level may refuse. Otherwise the student is asked, and again is called if they choose to go on.
func (l *Lab) Reveal(again func()) bool {
	if l.Lesson == nil || l.Lesson.opening || l.Lesson.Started() {
		return true
	}
	if l.Lesson.SignIn.Shown() {
		return false
	}
	if l.Lesson.lacksPrediction() && !l.Lesson.Session.WithholdsResults() {
		l.Front.Confirm(predictFirst, func() {
			l.Lesson.LockIn()
			again()
		})
		return false
	}
	l.Lesson.LockIn()
	return l.Lesson.Started()
}

// Started tells whether the time for predictions is over. It always is for a teacher who reviews the work.
func (l *Lesson) Started() bool { return l.Session.Started || l.Session.Reviewing() }

// lacksPrediction tells whether a prediction is still to be made, before the first run.
func (l *Lesson) lacksPrediction() bool {
	if l.Started() {
		return false
	}
	for _, question := range l.QuestionsOf(lesson.Predict) {
		if l.Session.Answer(question.ID).Text == "" {
			return true
		}
	}
	return false
}

// LockIn freezes the predictions, unless the level insists on one that is missing.
func (l *Lesson) LockIn() {
	l.lab.Front.FinishTyping()
	if l.Session.WithholdsResults() && l.lacksPrediction() {
		l.lab.report(errors.New("this level shows its results once you have made every prediction"))
		return
	}
	if !l.Session.Started {
		l.Session.Started = true
		l.Refresh()
	}
}
