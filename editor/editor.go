// Package editor is the level editor's window: one file for each panel and tool.
package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/settings"
)

// An Editor is the window. All of it belongs to the UI thread.
type Editor struct {
	panels.Host
	app   fyne.App
	user  *settings.User
	doc   *document.Document
	shown int // the document's revision that the panels show

	simulator simulator
	whole     *run // the last one of the whole level
	viewport  *viewport
	timeline  *panels.Timeline
	sliders   *panels.Sliders
	dock      *panels.Dock
	toolbar   *toolbar
	palette   *palette
	outliner  *outliner
	inspector *inspector
	problems  *problemList
	welcome   *welcome
	tour      *tour
	panes     *container.Split
	splits    map[string]*container.Split
	actions   []*action
	files     files
	class     teacher
	student   *student // nil for an author
	bookmark  int      // the last that was shown
}

// Run edits a file or a built-in, or with no name shows the start screen, until the window is closed. It must be called
// on the main thread.
func Run(name string, set map[string]float64) error {
	doc, err := open(name, set)
	if err != nil {
		return err
	}
	if err := raster.CheckDisplay(); err != nil {
		return err
	}
	e := start(doc, nil)
	if name == "" {
		e.welcome.show()
	}
	return e.run()
}

func (e *Editor) run() error {
	e.Window.ShowAndRun()
	if !e.files.closed { // a signal ended it, with no chance to ask
		e.files.keepNow()
	}
	if e.viewport.failure != nil {
		return fmt.Errorf("%w: %w", ErrShown, e.viewport.failure)
	}
	return nil
}

// ErrShown marks an error that the window has shown.
var ErrShown = errors.New("the level could not be drawn")

const startTemplate = "empty"

func open(name string, set map[string]float64) (*document.Document, error) {
	if name == "" {
		name = startTemplate
	}
	doc, err := document.Open(name)
	if err != nil || len(set) == 0 {
		return doc, err
	}
	if _, problems := doc.Source().Read(set); len(problems) > len(doc.Problems()) {
		return nil, problems
	}
	for param, value := range set {
		doc.Set(param, value)
	}
	return doc, nil
}

// start makes the real window.
func start(doc *document.Document, desk *class.Session) *Editor {
	e := newEditor(panels.NewApp(), desk)
	e.hold(doc)
	if err := e.viewport.view.Start(); err != nil {
		// With no OpenGL at all Fyne cannot open its window either, and ends the program.
		fmt.Fprintln(os.Stderr, "slowlight:", err)
		e.viewport.fail(err)
	}
	e.files.start()
	e.app.Lifecycle().SetOnExitedForeground(e.viewport.view.Release)
	e.Window.SetOnClosed(e.viewport.view.Stop) // the last moment at which the window and GLFW exist
	return e
}

// newEditor makes the lab window if there is a desk.
func newEditor(a fyne.App, desk *class.Session) *Editor {
	e := &Editor{app: a, user: settings.Load()}
	panels.Dress(a, e.user)
	e.Host = panels.Host{
		Window: a.NewWindow("Slowlight"), Status: &widget.Label{Truncation: fyne.TextTruncateEllipsis},
		Done: e.focusView, Key: e.typedKey, Near: func() string { return e.files.near() },
	}
	e.simulator.done = e.simulated
	e.timeline = panels.NewTimeline(&e.Host, e.timeChanged)
	e.sliders = panels.NewSliders(&e.Host, 2, func(name string, value float64) { e.doc.Set(name, value) })
	e.dock = panels.NewDock(&e.Host)
	e.viewport, e.palette, e.outliner, e.inspector, e.problems = newViewport(e), newPalette(e), newOutliner(e), newInspector(e), newProblemList(e)
	e.dock.Chose, e.dock.Changed = e.chose, e.viewport.changed
	e.files = files{Editor: e, banners: container.NewVBox()}
	e.welcome, e.tour = newWelcome(e), newTour(e)
	if e.class.Editor = e; desk != nil {
		e.student = newStudent(e, desk)
	}
	e.actions = e.allActions()
	e.toolbar = newToolbar(e)
	e.layOut()
	e.Window.Canvas().SetOnTypedKey(e.typedKey)
	e.Window.SetCloseIntercept(e.files.quit)
	e.Window.SetOnDropped(e.files.dropped)
	e.Window.SetMaster()
	return e
}

// hold makes a document the one that is edited.
func (e *Editor) hold(doc *document.Document) {
	e.stop()
	e.viewport.cancel()
	e.welcome.hide()
	e.tour.end()
	e.doc, e.shown, doc.Changed = doc, -1, e.sync
	if e.Window.MainMenu() == nil {
		e.Window.SetMainMenu(e.menu())
	}
	e.viewport.startAfresh()
	e.dock.SetFrame("", spacetime.Vec4{})
	e.class.forget()
	e.bookmark = -1
	e.timeline.SetRun(doc.Level().Duration, nil)
	e.timeline.Seek(0)
	e.inspector.forget()
	e.files.used()
	e.sync()
	e.focusView()
}

// sync brings every panel up to date with the document.
func (e *Editor) sync() {
	if e.shown != e.doc.Revision {
		e.shown = e.doc.Revision
		e.simulator.run(e.doc.Plan())
		e.outliner.list()
		e.class.check()
		e.problems.show(e.doc.Problems())
		e.files.edited()
		params := e.doc.Level().Params
		if e.student != nil {
			params = e.student.edited()
		}
		if e.sliders.Show(params) {
			e.layOutAgain()
		}
	}
	title := e.doc.Name()
	if e.student != nil {
		title = cmp.Or(e.doc.Level().Title, title)
	} else if e.doc.Modified() {
		title += " *"
	}
	e.viewport.changed()
	e.Window.SetTitle(title + " - Slowlight")
	e.outliner.sync()
	e.inspector.sync()
}

// simulated takes the simulator's newest result.
func (e *Editor) simulated(r *run) {
	if r.whole {
		e.whole = r
		e.timeline.SetRun(r.seconds, r.eventTimes)
	}
	if !r.preview {
		e.class.ofRun = r.problems
		e.class.showProblems()
	}
	e.viewport.show(r)
	e.class.simulated(r)
	e.syncDock()
}

func (e *Editor) timeChanged() {
	if now, runs := e.timeline.Seconds(), e.timeline.Running(); (now > 0 || runs) && !e.student.reveal(func() { e.timeline.Show(now, runs); e.timeChanged() }) {
		e.timeline.Show(0, false)
	}
	if session := e.viewport.session; session != nil {
		session.Follow(e.timeline.Seconds(), e.timeline.Running())
	}
	e.viewport.redraw()
	e.syncDock()
	e.tour.sync()
}

func (e *Editor) syncDock() {
	const mostChosen = 50
	if r := e.whole; r != nil {
		s := panels.Subject{Plan: r.plan, World: r.World, Seconds: e.timeline.Seconds(), Duration: r.seconds, Observer: max(r.Ref(e.viewport.viewer), objects.PlayerRef)}
		for _, entry := range e.doc.Selection()[:min(len(e.doc.Selection()), mostChosen)] {
			if _, isWire := e.doc.Object(entry).(*objects.Wire); !isWire {
				s.Chosen = append(s.Chosen, r.bodies[entry][:min(len(r.bodies[entry]), mostChosen)]...)
			}
		}
		if e.viewport.mode == editView && s.Chosen != nil { // that view has no observer of its own
			s.Observer = s.Chosen[0]
		}
		e.dock.Show(s)
	}
}

// chose follows a click in the dock.
func (e *Editor) chose(r sim.Ref, seconds float64) {
	e.doc.Select(e.whole.entryOf(r))
	e.timeline.Seek(seconds)
}

// focusView also commits a field that is half typed.
func (e *Editor) focusView() {
	if !e.Asking() {
		e.Window.Canvas().Focus(e.viewport)
	}
}

// settle ends whatever is half done, before something that needs the document whole.
func (e *Editor) settle() {
	e.viewport.cancel()
	e.focusView()
}

func (e *Editor) play() {
	e.settle()
	v := e.viewport
	if v.session != nil || v.failure != nil || !e.student.reveal(e.play) {
		return
	}
	edited, tab := e.timeline.Seconds(), e.dock.Tab()
	e.openDock(panels.Closed) // it shows the run in which nobody steers
	v.session = v.view.Play(e.doc.Plan(), float64(panels.Em(e.Window.Canvas().Scale())), e.user.Comfort, e.stop)
	v.session.Moved, v.session.Judged = e.timeline.Show, e.class.judged
	v.session.Ended = func() {
		e.openDock(tab)
		if e.timeline.Show(edited, false); e.whole != nil {
			e.timeline.SetRun(e.whole.seconds, e.whole.eventTimes)
		}
	}
	v.changed()
}

func (e *Editor) stop() {
	if v := e.viewport; v.session != nil {
		session := v.session
		v.session = nil
		session.End()
		v.view.Show(v.paint)
		v.changed()
		e.class.offerRun()
	}
}
