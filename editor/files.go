package editor

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/runtime/settings"
)

// files opens, saves and closes, and sees that no work is lost on the way.
type files struct {
	*Editor
	banners *fyne.Container
	keeper  *document.Keeper
	unkept  bool
	seen    fileState
	closed  bool
}

type fileState struct {
	changed time.Time
	size    int64
}

var levelEndings = []string{".yaml", ".yml", ".json"}

// near is a file in the folder that the user last worked in.
func (f *files) near() string {
	if f.doc.Path() == "" && len(f.user.Recent) > 0 {
		return f.user.Recent[0]
	}
	return f.doc.Path()
}

func (f *files) used() {
	if f.doc.Path() != "" && f.student == nil {
		f.Report(f.user.Change(func(u *settings.User) { u.Used(f.doc.Path()) }))
	}
}

// afterAsking does something that would lose the document, once that is saved or given up.
func (f *files) afterAsking(do func()) {
	if f.Asking() {
		return
	}
	f.stop()
	if f.settle(); f.student != nil {
		if err := f.student.desk.Save(); err != nil {
			f.Ask("Not saved", panels.AtLeast(480, 90, panels.Paragraph(err.Error())), panels.Answer{Text: "Discard", Do: do}, panels.Answer{Text: "Save elsewhere…", Do: f.student.lesson.SaveHandIn})
			return
		}
	}
	if f.student != nil || !f.doc.Modified() {
		do()
		return
	}
	f.Ask("Save the changes?", widget.NewLabel(f.doc.Name()+" has changes that are not saved."),
		panels.Answer{Text: "Discard", Do: do}, panels.Answer{Text: "Save", Do: func() { f.save(do) }})
}

func (f *files) quit() {
	f.afterAsking(func() {
		if f.closed = true; f.keeper != nil {
			f.Report(f.keeper.Discard())
		}
		f.remember()
		f.Window.Close()
	})
}

func (f *files) open(name string, then func()) {
	var doc *document.Document
	f.Patiently("Opening "+filepath.Base(name), func(context.Context) (err error) {
		doc, err = document.Open(name)
		return err
	}, func() {
		if f.hold(doc); then != nil {
			then()
		}
	})
}

func (f *files) openAsked(name string) { f.afterAsking(func() { f.open(name, nil) }) }

func (f *files) dropped(_ fyne.Position, uris []fyne.URI) {
	if len(uris) > 0 && f.student == nil {
		f.openAsked(filepath.FromSlash(uris[0].Path()))
	}
}

func (f *files) chooseToOpen() {
	f.afterAsking(func() { f.ChooseFile("Open a level", levelEndings, func(path string) { f.open(path, nil) }) })
}

// save calls then, if it is set, once the document is saved.
func (f *files) save(then func()) {
	if f.settle(); f.doc.Path() == "" {
		f.saveAs(then)
	} else {
		f.finish(f.doc.Save(), then)
	}
}

func (f *files) saveAs(then func()) {
	f.settle()
	name := "level"
	if f.doc.Path() != "" {
		name = strings.TrimSuffix(f.doc.Name(), filepath.Ext(f.doc.Name()))
	}
	f.ChooseName("Save the level", name, levelEndings, func(path string) { f.finish(f.doc.SaveAs(path), then) })
}

func (f *files) finish(err error, then func()) {
	saveAs := panels.Answer{Text: "Save as…", Do: func() { f.saveAs(then) }}
	switch {
	case errors.Is(err, document.ErrChangedOutside):
		f.Ask("The file has changed", widget.NewLabel("Another program has changed "+f.doc.Name()+" since it was opened here."),
			panels.Answer{Text: "Overwrite it", Do: func() { f.finish(f.doc.SaveAs(f.doc.Path()), then) }}, saveAs)
	case err != nil:
		f.Ask("Not saved", panels.AtLeast(480, 90, panels.Paragraph(err.Error())), saveAs)
	default:
		f.keepNow()
		f.used()
		f.focusView()
		if f.Say("Saved " + f.doc.Path()); then != nil {
			then()
		}
	}
}
