package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/editor/lesson"
	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/world/pilot"
)

// A student is the role that makes the editor a lab window: it has the lesson in place of the side panels, until Modify
// is pressed, and its work is kept in the hand-in.
type student struct {
	editor  *Editor
	session *class.Session
	lesson  *lesson.Panel
}

func newStudent(e *Editor, session *class.Session) *student {
	e.palette.Limit(session.Locks.PartCounts())
	return &student{editor: e, session: session, lesson: lesson.NewPanel(e.host, e.lab.Lesson)}
}

// studentCopy is the level with a hand-in's changes, and a list of those that the locks refuse.
func studentCopy(session *class.Session) (doc *document.Document, refused []string) {
	plan, refused, _ := session.StudentCopy(session.HandIn) // the window lists its problems

	path := ""
	if plan.Assets.Folder() != "" { // only so that its pictures are found
		path = plan.Source.Name
	}
	doc = document.New(plan.Source, path)
	doc.Locks = session.Locks
	doc.SetParams(plan.Settings)
	return doc, refused
}

func (s *student) parts() roleParts {
	modify := toolbarItem{
		action: fileModify,
		icon:   theme.DocumentCreateIcon(),
		help:   "Change the experiment, or go back to the questions. Your changes go into your hand-in",
	}
	nextBookmark := toolbarItem{
		action: playNextBookmark,
		text:   "Next",
		icon:   theme.NavigateNextIcon(),
		help:   "Show the next of the moments that your instructor has marked",
	}
	return roleParts{
		fileActions:  s.fileActions(),
		firstButtons: []toolbarItem{modify},
		viewButtons:  []toolbarItem{nextBookmark},
		banner:       container.NewVBox(),
		lessonPanel:  s.lesson.Panel,
		leftSplit:    lessonSplit,
	}
}

func (s *student) fileActions() []*actions.Action {
	e := s.editor
	putLevelBack := func() error {
		e.lab.PutLevelBack()
		return nil
	}
	return []*actions.Action{
		{
			ID: fileModify, Label: "Modify", Shortcut: actions.Control(fyne.KeyE),
			Do: s.toggleModifying, Checked: e.lab.Lesson.Modifying,
		},
		{
			ID: fileHandIn, Label: "Hand in…", Shortcut: actions.Control(fyne.KeyS),
			Do: s.lesson.SaveHandIn, Needs: func() bool { return !s.session.Reviewing() },
		},
		{ID: fileNotebook, Label: "Notebook", Do: s.lesson.ShowNotebook},
		{ID: fileAddNote, Label: "Add a row to the notebook", Keys: actions.Keys(fyne.KeyM), Do: e.lab.AddNote},
		{
			ID: fileWatchRun, Label: "Watch the kept run",
			Do:      func() { e.lab.Watch(s.session.Run) },
			Needs:   func() bool { return s.session.Run != "" },
			Checked: func() bool { return e.lab.Watching() != "" },
		},
		actions.Separator,
		{ID: filePutLevelBack, Label: "Put the level back as it was handed out", Do: e.asEdit(putLevelBack)},
		{ID: fileSaveCopy, Label: "Save a copy of the level…", Do: s.saveCopy},
	}
}

func (s *student) toggleModifying() {
	e := s.editor
	e.lab.SetModifying(!e.lab.Lesson.Modifying())
	e.showSides(true)
	e.inspector.Invalidate()
	e.sync()
}

func (s *student) saveCopy() {
	e := s.editor
	e.host.ChooseOutput("Save a copy of the level", "level copy", levelEndings, func(path string) {
		if err := e.doc.Trial().SaveAs(path); err != nil {
			e.host.Fail(err)
		}
	})
}

func (s *student) title() string { return cmp.Or(s.editor.doc.Level().Title, s.editor.doc.Name()) }

func (s *student) begin() {
	s.editor.showSides(true)
	s.editor.lab.BeginLesson()
}

// The lab itself puts each edit and each run into the hand-in, and a student opens only one document.
func (*student) end()       {}
func (*student) opened()    {}
func (*student) edited()    {}
func (*student) gameEnded() {}

func (s *student) tick()     { s.keepWork() }
func (s *student) keepWork() { s.editor.host.Report(s.session.Save()) }

func (s *student) saveOrDiscard(then func()) {
	if err := s.session.Save(); err != nil {
		askNotSaved(s.editor.host, err,
			panels.Answer{Text: "Discard", Do: then},
			panels.Answer{Text: "Save elsewhere…", Do: s.lesson.SaveHandIn})
		return
	}
	then()
}

func (s *student) judged(recording pilot.Recording, verdict objects.Verdict) {
	s.editor.lab.Lesson.Played(recording, verdict)
}
