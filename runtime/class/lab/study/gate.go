package study

import (
	"errors"

	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab/caption"
)

// The prediction gate keeps results from a student until their predictions are locked in. Whatever would show a result
// asks Reveal first.

var predictFirst = caption.Confirmation{
	Title:   "Predict first?",
	Text:    "A prediction earns its mark only if it is made before the first run.",
	Proceed: "Run anyway",
}

// Reveal tells whether results may show now, and if so locks the predictions in. While a prediction is still to be
// made, the level may refuse. Otherwise the student is asked, and again is called if they choose to go on.
func (l *Lesson) Reveal(again func()) bool {
	if l.settingScene || l.Started() {
		return true
	}
	if l.SignIn.Shown() {
		return false
	}
	if l.LacksPrediction() && !l.Session.WithholdsResults() {
		l.host.Confirm(predictFirst, func() {
			l.LockIn()
			again()
		})
		return false
	}
	l.LockIn()
	return l.Started()
}

// SetScene shows something that passes the gate, since the predictions are about it.
func (l *Lesson) SetScene(show func()) {
	l.settingScene = true
	show()
	l.settingScene = false
}

// Started tells whether the time for predictions is over. It always is for a teacher who reviews the work.
func (l *Lesson) Started() bool { return l.Session.Started || l.Session.Reviewing() }

// LacksPrediction tells whether a prediction is still to be made, before the first run.
func (l *Lesson) LacksPrediction() bool {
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
	l.host.FinishTyping()
	if l.Session.WithholdsResults() && l.LacksPrediction() {
		l.host.Report(errors.New("this level shows its results once you have made every prediction"))
		return
	}
	if !l.Session.Started {
		l.Session.Started = true
		l.Refresh()
	}
}
