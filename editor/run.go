package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"fyne.io/fyne/v2"

	"slowlight/editor/document"
	"slowlight/editor/glview"
	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/picture/raster"
)

const (
	// startTemplate is the built-in with which a new level begins.
	startTemplate = "empty"
	// tickPeriod is how often unsaved work is copied, and so the most of it that a crash can lose.
	tickPeriod = time.Second
)

// ErrShown marks an error that the window has shown.
var ErrShown = errors.New("the level could not be drawn")

// Run edits a file or a built-in, or with no name shows the start screen, until the window is closed. The settings are
// values of its parameters to try. It must be called on the main thread.
func Run(name string, set map[string]float64) error {
	doc, err := openWithSettings(cmp.Or(name, startTemplate), set)
	if err != nil {
		return err
	}
	if err := raster.CheckDisplay(); err != nil {
		return err
	}

	e := newEditor(panels.NewApp(), fyne.Do, nil)
	e.start(doc)
	if name == "" {
		e.actions.Do(e.actions.Find(fileStartScreen))
	}
	return e.runUntilClosed()
}

func openWithSettings(name string, set map[string]float64) (*document.Document, error) {
	doc, err := document.Open(name)
	if err != nil || len(set) == 0 {
		return doc, err
	}
	if _, problems := doc.Source().Read(set); len(problems) > len(doc.Problems()) {
		return nil, problems
	}
	doc.SetParams(set)
	return doc, nil
}

// Lab shows a student's work, to them or to their teacher, until the window is closed. It must be called on the
// main thread.
func Lab(session *class.Session) error {
	if err := raster.CheckDisplay(); err != nil {
		return err
	}

	e := newEditor(panels.NewApp(), fyne.Do, session)
	e.start(document.ForStudent(session))
	return e.runUntilClosed()
}

// start shows the first document, and sets going what only a real window has: drawing, and the keeping of work.
func (e *Editor) start(doc *document.Document) {
	e.open(doc)
	e.viewport.AfterFirstPicture(e.palette.Start) // or tracing the palette would hold that up
	if err := e.viewport.Start(); err != nil {
		// With no OpenGL at all Fyne cannot open its window either, and ends the program before the view can say so.
		fmt.Fprintln(os.Stderr, "slowlight:", err)
	}
	e.app.Lifecycle().SetOnExitedForeground(func() {
		e.viewport.GL.Release()
		e.viewport.GL.ForgetAlt() // or Alt+Tab opens the File menu
	})
	e.host.Window.SetOnClosed(e.viewport.GL.Stop) // the last moment at which the window and GLFW exist

	e.role.begin()
	go func() {
		for range time.Tick(tickPeriod) {
			fyne.Do(e.tick)
		}
	}()
}

func (e *Editor) tick() {
	if !e.hasQuit {
		e.role.tick()
	}
}

func (e *Editor) runUntilClosed() error {
	glview.ShowAndRun(e.host.Window)
	if !e.hasQuit { // a signal ended it, with no chance to ask
		e.role.keepWork()
	}
	if err := e.viewport.Failure(); err != nil {
		return fmt.Errorf("%w: %w", ErrShown, err)
	}
	return nil
}

// quit closes the window, once the work is saved or given up.
func (e *Editor) quit() {
	e.afterSaving(func() {
		e.hasQuit = true
		e.role.end()
		e.layout.save(e.user)
		e.host.Window.Close()
	})
}

// afterSaving does something that would lose the document, once that is saved or given up.
func (e *Editor) afterSaving(do func()) {
	if e.host.HasOverlay() {
		return
	}
	e.StopPlaying()
	e.Settle()
	e.role.saveOrDiscard(do)
}
