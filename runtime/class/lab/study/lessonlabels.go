package study

import (
	"fmt"

	"slowlight/objects/lesson"
)

// The words on the controls of a student's pages, which every front shares.
const (
	NameLabel       = "Your name"
	IDLabel         = "Your student id (optional)"
	SignInLabel     = "Start"
	KnownLabel      = "Or go on as"
	LoadLabel       = "Open a hand-in…"
	LookAroundLabel = "Just look around"

	SureLabel       = "I am sure"
	ShowViewLabel   = "Show me where to look"
	ShowViewHelp    = "Sets the view, the time and the sliders for this question"
	TellHelp        = "Once you have seen this, your own answer is final"
	HintLabel       = "Give me a hint"
	HandInLabel     = "Hand in…"
	NotebookTitle   = "Notebook"
	AddNoteLabel    = "Add a row to the notebook"
	WatchRunLabel   = "Watch the kept run"
	RemoveNoteLabel = "Remove the last row"
	PutBackLabel    = "Put the level back as it was handed out"
)

// Placeholder stands in the empty box of a question that has no choices.
func Placeholder(question *lesson.Question) string {
	if question.Numeric() {
		return "A number"
	}
	return "In your own words"
}

// LockInLabel is that of the button for LockIn. Once Started, the button is disabled but stays, so that nothing moves.
func (l *Lesson) LockInLabel() string {
	if l.Started() {
		return "Predictions are locked in"
	}
	return "Lock in my predictions"
}

// NotebookLabel is that of the button that opens the notebook.
func (l *Lesson) NotebookLabel() string {
	return fmt.Sprintf("%s (%d)", NotebookTitle, len(l.Session.Notes))
}

// NewStudentLabel is that of the button for NewStudent.
func (l *Lesson) NewStudentLabel() string {
	if l.Session.Owner().IsNobody() {
		return "Sign in"
	}
	return "New student"
}

// NothingSentText follows the saving of a hand-in's file.
const NothingSentText = "Nothing has been sent to anyone: give that file to your teacher, in the way that they " +
	"have asked. If you change your work, hand it in again."
