// Package editor is the shell of the level editor and of the lab window: the window, its menus and toolbar, and its
// files. It puts the panels together and keeps them up to date with the document, and does little else.
//
// Start at Editor. The actions are listed in menus.go, and all that differs between an author's window and a student's
// is behind role. The panels are packages of their own: viewport, inspector, outliner, palette, lesson and labviews.
package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/inspector"
	"slowlight/editor/labviews"
	"slowlight/editor/manual"
	"slowlight/editor/outliner"
	"slowlight/editor/palette"
	"slowlight/editor/panels"
	"slowlight/editor/viewport"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/labrun"
	"slowlight/runtime/settings"
)

const (
	programName   = "Slowlight"
	sliderColumns = 2
	// noRevision is that of no document.
	noRevision = -1
)

// An Editor is the window. All of it belongs to the UI thread. Its exported methods, in shell.go, are what its panels
// may ask of it.
type Editor struct {
	app     fyne.App
	host    *panels.Host
	user    *settings.User
	role    role
	lab     *lab.Lab
	actions *actions.Table
	hasQuit bool

	doc           *document.Document
	shownRevision int // of the document, as the panels show it

	layout      *windowLayout
	toolbar     *toolbar
	viewport    *viewport.Viewport
	palette     *palette.Palette
	outliner    *outliner.Outliner
	inspector   *inspector.Inspector
	sliders     *labviews.SliderGrid
	problems    *problemList
	startScreen *startScreen
	tour        *tour
	manual      *manual.Window // nil until it is asked for
	writer      *lessonWriter  // nil for a student
}

// newEditor makes an author's window or, with a session, a student's. post runs a function on the UI thread. The window
// must be given a document, by open, before it is shown.
func newEditor(app fyne.App, post func(func()), session *class.Session) *Editor {
	e := &Editor{app: app, user: settings.Load()}
	panels.ApplyTheme(app, e.user)
	e.host = panels.NewHost(app.NewWindow(programName))
	e.host.ReleaseFocus = e.focusView
	e.host.FunctionKey = e.typeKey
	e.host.NearFile = e.nearestFile
	e.host.Inputs = e.inputs
	e.host.Explain = func(err error) string { return form.ErrorText(e.doc, err) }

	e.lab = lab.New(e.labFront(post), session)
	e.lab.View.FalseColour = e.user.Comfort.FalseColour
	e.lab.View.Hatch = e.user.Comfort.Hatch

	e.viewport = viewport.New(e.host, e, e.lab, e.user)
	e.palette = palette.New(e.host, e.viewport.Tools, e.viewport)
	e.outliner = outliner.New(e.host, e)
	e.inspector = inspector.New(e.host, e)
	e.sliders = labviews.NewSliderGrid(e.host, e.lab, sliderColumns)
	e.problems = newProblemList(e.host, e, func() { e.layout.refresh() })
	e.startScreen = newStartScreen(e.host)
	e.tour = newTour()

	if session == nil {
		e.role = newAuthor(e)
	} else {
		e.role = newStudent(e, session)
	}
	parts := e.role.parts()
	e.writer = parts.writer
	e.actions = actions.NewTable(e.host, e, e.menus(parts)...)
	e.toolbar = newToolbar(e.host, e.actions, e, e.user, toolbarItems(parts))
	e.layOut(parts)
	e.actions.Install()

	window := e.host.Window
	window.Canvas().SetOnTypedKey(e.typeKey)
	window.SetCloseIntercept(e.quit)
	window.SetMaster()
	return e
}

// labFront connects the lab to the window.
func (e *Editor) labFront(post func(func())) lab.Front {
	return lab.Front{
		Post:         post,
		Say:          e.host.Say,
		Report:       e.host.Report,
		Confirm:      e.host.Confirm,
		FinishTyping: e.focusView,
		ModeChanging: func() {
			e.StopPlaying()
			e.Settle()
		},
		ViewChanged: func() {
			e.ViewChanged()
			e.writer.pointed()
		},
		TabChanged: func() { e.layout.refresh() },
		TimeChanged: func() {
			e.viewport.FollowTimeline()
			e.tour.sync()
			e.writer.pointed()
		},
		Simulated:     e.simulated,
		BookmarkShown: func(bookmark lesson.Bookmark) { e.viewport.ShowBookmark(bookmark) },
	}
}

// open makes a document the one that is edited.
func (e *Editor) open(doc *document.Document) {
	e.StopPlaying()
	e.viewport.Tools.Cancel()
	e.HideStartScreen()
	e.tour.end()

	e.doc = doc
	e.shownRevision = noRevision
	doc.Changed = e.sync

	e.viewport.Reset()
	e.lab.Open(doc)
	e.problems.forget()
	e.inspector.Invalidate()
	e.role.opened()
	e.sync()
	e.focusView()
}

// sync brings every panel up to date with the document.
func (e *Editor) sync() {
	if e.shownRevision != e.doc.Revision {
		e.shownRevision = e.doc.Revision
		e.lab.Edited()
		e.role.edited()
		e.outliner.Relist()
		e.problems.showDocument()
		if resized := e.sliders.Sync(); resized {
			e.layout.refresh()
		}
	}

	e.ViewChanged()
	e.host.Window.SetTitle(e.role.title() + " - " + programName)
	e.outliner.Sync()
	e.inspector.Sync()
	e.writer.pointed()
}

// simulated takes the lab's newest run.
func (e *Editor) simulated(run *labrun.Run) {
	if !run.Preview {
		e.problems.setOfRun(slices.Concat(run.Problems, run.ExplainWarnings()))
		e.toolbar.sync() // what they offer depends on what the run has
		e.layout.bench.Sync()
	}
	e.viewport.Redraw()
}

// focusView also commits a field that is half typed.
func (e *Editor) focusView() {
	if !e.host.HasOverlay() && e.layout.body.Visible() {
		e.host.Window.Canvas().Focus(e.viewport)
	}
}

// typeKey takes a key that no text field has used.
func (e *Editor) typeKey(event *fyne.KeyEvent) {
	key := event.Name
	if e.viewport.GL.OnKeypad(event) {
		key = actions.Keypad(key)
	}

	if e.host.HasOverlay() {
		if key == fyne.KeyEscape {
			e.host.Dismiss()
		}
		return
	}
	if taken := e.viewport.Tools.TypeKey(key); !taken {
		e.actions.TypeKey(key)
	}
}

// nearestFile is one in the folder that the user last worked in, or "".
func (e *Editor) nearestFile() string {
	if e.doc.Path() == "" && len(e.user.Recent) > 0 {
		return e.user.Recent[0]
	}
	return e.doc.Path()
}

// inputs lists the files that the window's work is read from.
func (e *Editor) inputs() []string {
	inputs := append(e.doc.Plan().Inputs(), e.user.Course)
	if e.lab.Lesson != nil {
		inputs = append(inputs, e.lab.Lesson.Session.Inputs()...)
	}
	return inputs
}

// revealField selects an entry, or the level, and puts the cursor in the field that some keys lead to.
func (e *Editor) revealField(entry int, keys levels.Path) {
	e.writer.ClosePage()
	if entry == objects.LevelEntry {
		e.doc.Select()
	} else {
		e.doc.Select(entry)
	}
	e.inspector.Reveal(keys)
}

// changeLook saves a change to the theme or the size of text, and shows it.
func (e *Editor) changeLook(change func(*settings.User)) {
	e.host.Report(e.user.Change(change))
	panels.ApplyTheme(e.app, e.user)
	e.inspector.Invalidate()
	e.sync()
}

func (e *Editor) showComfort() {
	e.StopPlaying()
	e.host.ShowComfort(e.user, func() {
		e.lab.View.Hatch = e.user.Comfort.Hatch
		e.viewport.Redraw()
	})
}
