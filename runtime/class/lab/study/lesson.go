// Package study is a student's side of a lab: signing in, the questions with their feedback, the gate that keeps
// results back until the predictions are made, and handing in. Start at [Lesson].
package study

import (
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/worker"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Host is what a lesson needs of its lab. Its Plan is the student's copy of the level, as it is now.
type Host interface {
	Say(text string)
	Report(err error)
	Confirm(question caption.Confirmation, proceed func())
	// FinishTyping applies what is half typed in a text field.
	FinishTyping()
	// WorkReplaced follows a student's signing in or out.
	WorkReplaced()
	Plan() world.Plan
	// OpenQuestion shows a question's bookmark.
	OpenQuestion(question *lesson.Question)
}

// A Lesson is a student's side of a lab: the instructions, the questions with their feedback, and the notebook.
type Lesson struct {
	// Changed tells the lesson's own panel to show it again, and Marked that there is new feedback.
	Changed, Marked func()

	// Session holds the hand-in. The front calls the lesson's Save now and then, and before it closes.
	Session *class.Session
	// SignIn takes the place of the whole lab while it is Shown.
	SignIn *SignIn

	host       Host
	marker     *worker.Worker
	marked     map[string]markedText // by the questions' ids
	saveErr    error                 // of the last Save
	runVerdict string
	runWins    bool
	hintsShown int

	settingScene bool // what is being shown passes the gate
}

// NewLesson goes on with a session's work.
func NewLesson(host Host, workers *worker.Pool, session *class.Session) *Lesson {
	l := &Lesson{Changed: doNothing, Marked: doNothing, Session: session, host: host, marker: workers.NewWorker()}
	l.SignIn = NewSignIn(session, l.workReplaced)
	return l
}

// workReplaced forgets what belonged to the last student, and has the front show the session's work.
func (l *Lesson) workReplaced() {
	l.marked = nil
	l.runVerdict = ""
	l.runWins = false
	l.hintsShown = 0
	l.host.WorkReplaced()
	l.Save()
}

// level is as it was handed out.
func (l *Lesson) level() *objects.Level { return l.Session.Plan.Level }

// Edited puts the level's text, and the values of its sliders, into the hand-in.
func (l *Lesson) Edited(sliders levels.Settings) {
	session := l.Session
	if l.SignIn.Shown() { // the document may still be the last student's
		return
	}
	session.SetChanges(session.Locks.Diff(l.host.Plan().Source))
	session.Set, _ = session.Locks.Settings(session.Student, sliders)
	l.Refresh()
}

// Idle tells whether the feedback is up to date.
func (l *Lesson) Idle() bool { return l.marker.Idle() }

// Title is the level's.
func (l *Lesson) Title() string { return l.level().Title }

// QuestionsOf lists the questions of one of lesson.Stages.
func (l *Lesson) QuestionsOf(stage string) []*lesson.Question {
	var questions []*lesson.Question
	for i := range l.level().Questions {
		if question := &l.level().Questions[i]; question.Stage == stage {
			questions = append(questions, question)
		}
	}
	return questions
}

// StageTitle heads the questions of one of lesson.Stages.
func StageTitle(stage string) string { return strings.ToUpper(stage[:1]) + stage[1:] }

// FixedValues has a line for each parameter that the student must know but cannot set, such as a personal one.
func (l *Lesson) FixedValues() string {
	var lines []string
	for _, param := range l.host.Plan().Level.Params {
		if !l.Session.Locks.MaySet(&param) && (param.Label != "" || param.Personal) && !l.isSecret(param) {
			lines = append(lines, strings.TrimSpace(wording.Param(&param)))
		}
	}
	return strings.Join(lines, "\n")
}

// isSecret tells whether a value is for a puzzle's player to find: personal, with no label, where no question needs it.
func (l *Lesson) isSecret(param objects.Param) bool {
	return param.Personal && param.Label == "" && l.level().Questions == nil
}

// HasHint tells whether a hint is left.
func (l *Lesson) HasHint() bool { return l.hintsShown < len(l.level().Hints) }

// NextHint gives the hints one by one, and then nothing.
func (l *Lesson) NextHint() prose.Text {
	if !l.HasHint() {
		return nil
	}
	hint := l.level().Hints[l.hintsShown]
	l.hintsShown++
	return l.read(hint.Text, nil, l.Session.Set)
}

// Type takes an answer as it is typed, and Feedback then says how it is read. Refresh marks it, once the student has
// finished.
func (l *Lesson) Type(question *lesson.Question, text string) {
	l.Session.SetAnswer(question, text, l.Session.Answer(question.ID).Sure)
}

// SetSure records whether the student is sure of an answer.
func (l *Lesson) SetSure(question *lesson.Question, sure bool) {
	l.Session.SetAnswer(question, l.Session.Answer(question.ID).Text, sure)
}

// NoChoice stands for the index of a choice where none is made.
const NoChoice = -1

// Chosen is the index of the student's choice among a question's, or NoChoice.
func (l *Lesson) Chosen(question *lesson.Question) int {
	text := l.Session.Answer(question.ID).Text
	return slices.IndexFunc(question.Choices, func(option lesson.Option) bool { return option.Text == text })
}

// Choose answers a question with the index of one of its choices, or takes the answer back with NoChoice.
func (l *Lesson) Choose(question *lesson.Question, index int) {
	text := ""
	if index != NoChoice {
		text = question.Choices[index].Text
	}
	l.Type(question, text)
	l.Refresh()
}

// Played keeps a run that the student has played, if it is their best.
func (l *Lesson) Played(recording pilot.Recording, verdict objects.Verdict) {
	l.Session.KeepBetterRun(l.host.Plan(), recording, verdict)
	l.Save()
	l.Refresh()
}

// Notebook is the student's table of measurements.
func (l *Lesson) Notebook() measure.Table {
	return l.Session.NoteTable(slices.DeleteFunc(slices.Clone(l.level().Params), l.isSecret))
}

// RemoveLastNote takes the last row out of the notebook, if it has one.
func (l *Lesson) RemoveLastNote() {
	if notes := l.Session.Notes; len(notes) > 0 {
		l.Session.Notes = notes[:len(notes)-1]
	}
	l.Refresh()
}

func doNothing() {}
