package lab

import (
	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/labrun"
)

// A Front is what a lab needs of the window or page that shows it. All but Post may be left nil.
type Front struct {
	// Post runs a function on the UI thread. It is called from other goroutines.
	Post func(func())
	// Yield is for a front with only one thread. Slow work calls it every few milliseconds, from its own goroutine,
	// and it returns once the user has been attended to.
	Yield func()

	// Say shows a passing remark, and Report an error that needs no answer.
	Say    func(text string)
	Report func(err error)
	// Confirm asks a question, and calls proceed if the user agrees.
	Confirm func(question caption.Confirmation, proceed func())
	// FinishTyping applies what is half typed in a text field.
	FinishTyping func()

	// WorkReplaced follows a student's signing in or out. The front opens a new Document of the session's StudentCopy,
	// with nothing to undo, calls Edited and BeginLesson, and shows the answers afresh.
	WorkReplaced func()

	// ModeChanging comes before a new Mode, so that the front can end a game or a drag.
	ModeChanging func()
	// ViewChanged follows a change to the Mode, the View, the frame, the picks or the dock's tab.
	ViewChanged func()
	// TabChanged follows the dock's opening, closing or turning to another tab.
	TabChanged func()
	// TimeChanged follows a change of the time, or its starting or stopping.
	TimeChanged func()
	// Simulated is given each run when it is done.
	Simulated func(*labrun.Run)
	// BookmarkShown lets the front put its own camera where a bookmark says.
	BookmarkShown func(lesson.Bookmark)
}

// withDefaults replaces each function that is nil with one that does nothing.
func (f Front) withDefaults() Front {
	hooks := []*func(){&f.FinishTyping, &f.WorkReplaced, &f.ModeChanging, &f.ViewChanged, &f.TabChanged, &f.TimeChanged}
	for _, hook := range hooks {
		if *hook == nil {
			*hook = doNothing
		}
	}
	if f.Say == nil {
		f.Say = func(string) {}
	}
	if f.Report == nil {
		f.Report = func(error) {}
	}
	if f.Confirm == nil {
		f.Confirm = func(caption.Confirmation, func()) {}
	}
	if f.Simulated == nil {
		f.Simulated = func(*labrun.Run) {}
	}
	if f.BookmarkShown == nil {
		f.BookmarkShown = func(lesson.Bookmark) {}
	}
	return f
}

func doNothing() {}

// report passes on an error, if there is one.
func (l *Lab) report(err error) {
	if err != nil {
		l.Front.Report(err)
	}
}
