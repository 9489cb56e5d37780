package main

import (
	"slices"

	"slowlight/cmd/slowlight-web/panels"
	"slowlight/editor/document"
	"slowlight/objects/lesson"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/web/dom"
)

// A workbench is one student's lab: the experiment, and a side pane. It puts the panels together and keeps them up to
// date, and does little else. Its exported methods are what the panels may ask of it.
type workbench struct {
	root dom.Element

	page  *levelPage
	host  *panels.Host
	stage *panels.Stage
	lab   *lab.Lab

	doc           *document.Document
	shownRevision int // of the document, as the panels show it

	picture   *panels.Picture
	toolbar   *panels.Toolbar
	dock      *panels.Dock
	bench     *panels.Bench
	readings  *panels.Readings
	sliders   *panels.Sliders
	bookmarks *panels.Bookmarks
	problems  *panels.Problems
	lesson    *panels.Lesson
	modify    *panels.Modify
	notebook  *panels.Notebook

	panes  *paneSwitch
	banner dom.Element // says that work is not being kept

	game *game // nil unless one is being played
}

// newWorkbench makes the panels for the session's work. They must be put into the page, and then begin must follow.
func newWorkbench(page *levelPage) *workbench {
	host, l := page.app.host, page.lab
	w := &workbench{page: page, host: host, stage: page.app.stage, lab: l, shownRevision: -1}
	w.doc = document.ForStudent(page.session)

	w.picture = panels.NewPicture(host, w.stage, l, w.doc)
	w.toolbar = panels.NewToolbar(l, w, w.picture)
	w.dock = panels.NewDock(host, l)
	w.bench = panels.NewBench(host, l)
	w.readings = panels.NewReadings(host, l)
	w.sliders = panels.NewSliders(l)
	w.bookmarks = panels.NewBookmarks(l, w.doc.Level().Bookmarks)
	w.problems = panels.NewProblems(w.doc)
	w.lesson = panels.NewLesson(l, w)
	w.modify = panels.NewModify(host, l, w.doc, w.picture.PlaceInView)
	w.notebook = panels.NewNotebook(l.Lesson)

	w.layOut(panels.NewTimeline(host, l.Timeline))
	w.connect()
	return w
}

// connect makes this the workbench that is told of each change.
func (w *workbench) connect() {
	front := &w.lab.Front
	front.FinishTyping = w.modify.FinishTyping
	front.ModeChanging = w.stopPlaying
	front.ViewChanged = w.viewChanged
	front.TabChanged = w.dock.Reveal
	front.TimeChanged = w.timeChanged
	front.Simulated = w.simulated
	front.BookmarkShown = func(bookmark lesson.Bookmark) {
		w.picture.Camera.ShowBookmark(bookmark)
		w.bookmarks.Sync()
	}

	w.lab.Lesson.Changed = w.workChanged
	w.lab.Lesson.Marked = w.lesson.Sync
	w.doc.Changed = w.documentChanged
	w.host.LookChanged = w.lookChanged
	w.stage.FailureChanged = w.failureChanged
}

func (w *workbench) begin() {
	l := w.lab
	l.Timeline.Show(0, false) // the last student may have left it running, which would pass the gate
	l.View.FalseColour = w.host.User.Comfort.FalseColour
	l.Open(w.doc)
	w.documentChanged()
	w.lookChanged()

	l.Front.Say = func(string) {} // the first bookmark is no news
	l.BeginLesson()
	l.Front.Say = w.host.Say

	w.picture.Show()
	if heading, found := w.root.Find("h1"); found {
		heading.Focus()
	}
	w.host.Report(w.doc.Refusal)
}

// close gives the stage up.
func (w *workbench) close() {
	w.stopPlaying()
	w.stage.Show(nil)
	w.stage.FailureChanged = func() {}
	w.host.LookChanged = func() {}
}

// documentChanged follows an edit, a slider or a new selection.
func (w *workbench) documentChanged() {
	if w.shownRevision != w.doc.Revision {
		w.shownRevision = w.doc.Revision
		w.lab.Edited()
		w.sliders.Sync()
	}
	if w.lab.Editing() {
		w.modify.Sync()
	}
	w.readings.SyncBodies()
	w.viewChanged()
	w.lab.SyncDock()
}

func (w *workbench) viewChanged() {
	w.picture.Root.SetClass("two-views", w.lab.Mode() >= lab.BothViews)
	w.toolbar.Sync()
	w.bench.Sync()
	w.picture.Root.SetClass("measuring", w.lab.Bench.InHand() != bench.NoInstrument)
	w.lesson.SyncButtons()
	w.readings.Sync()
	w.stage.Redraw()
}

func (w *workbench) timeChanged() {
	if w.game != nil {
		w.game.Follow(w.lab.Timeline.Seconds(), w.lab.Timeline.Running())
		return
	}
	w.readings.Sync()
	w.stage.Redraw()
}

func (w *workbench) simulated(run *labrun.Run) {
	w.problems.Show(slices.Concat(w.doc.Problems(), run.Problems))
	w.readings.SyncBodies()
	w.viewChanged()
}

// workChanged follows a change to the hand-in, or to how that is kept.
func (w *workbench) workChanged() {
	w.lesson.Sync()
	w.notebook.Sync()
	w.panes.sync()

	status := w.lab.Lesson.SavingStatus()
	if status.Tone == study.Neutral || !w.doc.Level().Marked() {
		status.Text = ""
	}
	w.banner.SetText(status.Text)
	w.banner.SetClass("failed", status.Tone == study.Unreadable)
}

func (w *workbench) lookChanged() {
	w.lab.View.Hatch = w.host.User.Comfort.Hatch
	w.picture.SyncLook()
	w.dock.SyncLook()
}

func (w *workbench) failureChanged() {
	if w.stage.Failure != nil {
		w.stopPlaying()
	}
	w.picture.SyncFailure()
	w.viewChanged()
}

// HandIn shows the summary of the work, and then downloads that.
func (w *workbench) HandIn() { w.page.handIn() }
