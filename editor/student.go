package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/lesson"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/pilot"
)

// A student is the role that makes the editor a lab window: it has the lesson in place of the side panels, until Modify
// is pressed, and its work is kept in the hand-in.
type student struct {
	editor  *Editor
	session *class.Session
	lesson  *lesson.Panel
	signIn  *lesson.SignInPage
}

func newStudent(e *Editor, session *class.Session) *student {
	e.palette.Limit(session.Locks.PartCounts())
	s := &student{
		editor:  e,
		session: session,
		lesson:  lesson.NewPanel(e.host, e.lab.Lesson),
		signIn:  lesson.NewSignInPage(e.host, e.lab.Lesson.SignIn),
	}
	e.lab.Front.WorkReplaced = s.workReplaced
	return s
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
		help:   caption.NextBookmark.Help,
	}
	return roleParts{
		manualPage:   "students.md",
		fileActions:  s.fileActions(),
		firstButtons: []toolbarItem{modify},
		viewButtons:  []toolbarItem{nextBookmark},
		banner:       s.lesson.Banner,
		cover:        s.signIn.Page,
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
	isStudent := func() bool { return !s.session.Reviewing() }
	return []*actions.Action{
		{
			ID: fileModify, Label: "Modify", Shortcut: actions.Control(fyne.KeyE),
			Do: s.toggleModifying, Checked: e.lab.Modifying,
		},
		{
			ID: fileHandIn, Label: study.HandInLabel, Shortcut: actions.Control(fyne.KeyS),
			Do: s.lesson.HandIn, Needs: isStudent,
		},
		{
			ID: fileOpenHandIn, Label: study.LoadLabel, Shortcut: actions.Control(fyne.KeyO),
			Do: s.openHandIn, Needs: isStudent,
		},
		{ID: fileCopies, Label: study.CopiesTitle + "…", Do: s.lesson.ShowCopies, Needs: isStudent},
		{ID: fileNewStudent, Label: "New student", Do: s.newStudent, Needs: isStudent},
		actions.Separator,
		{ID: fileNotebook, Label: study.NotebookTitle, Do: s.lesson.ShowNotebook},
		{ID: fileAddNote, Label: study.AddNoteLabel, Keys: actions.Keys(fyne.KeyM), Do: e.lab.AddNote},
		{
			ID: fileWatchRun, Label: study.WatchRunLabel,
			Do:      func() { e.lab.Watch(s.session.Run) },
			Needs:   func() bool { return s.session.Run != "" },
			Checked: func() bool { return e.lab.Watching() != "" },
		},
		actions.Separator,
		{ID: filePutLevelBack, Label: study.PutBackLabel, Do: e.asEdit(putLevelBack)},
		{ID: fileSaveCopy, Label: "Save a copy of the level…", Do: s.saveCopy},
	}
}

func (s *student) openHandIn() { s.editor.afterSaving(s.signIn.ChooseHandIn) }

func (s *student) newStudent() {
	if !s.editor.host.HasOverlay() {
		s.editor.StopPlaying()
		s.editor.lab.Lesson.NewStudent()
	}
}

func (s *student) toggleModifying() {
	e := s.editor
	e.lab.SetModifying(!e.lab.Modifying())
	if changeable := form.Changeable(e.doc); e.Editing() && form.IsLocked(e.doc) {
		e.viewport.FrameWithRoom(changeable...)
		if len(e.doc.Selection()) == 0 && len(changeable) > 0 {
			e.doc.Select(changeable[0])
		}
	}
	e.showSides(true)
	e.inspector.Invalidate()
	e.sync()
}

func (s *student) saveCopy() {
	e := s.editor
	e.host.ChooseOutput("Save a copy of the level", "level copy", levelEndings, func(path string) {
		if err := s.saveCopyAs(path); err != nil {
			e.host.Fail(err)
		}
	})
}

// saveCopyAs leaves the answer key out of a student's copy, as Modify does.
func (s *student) saveCopyAs(path string) error {
	copied := s.editor.doc.Trial()
	if s.session.Reviewing() || !s.session.Plan.Level.Marked() {
		return copied.SaveAs(path)
	}

	master, err := class.NewMaster(copied.Plan())
	if err != nil {
		return err
	}
	source, err := levels.Parse(path, master.HandOut())
	if err != nil {
		return err
	}
	copied.ReplaceSource("Leave the answers out", source)
	return copied.SaveAs(path)
}

func (s *student) title() string { return cmp.Or(s.editor.doc.Level().Title, s.editor.doc.Name()) }

func (s *student) begin() {
	e := s.editor
	e.actions.Refuse = s.refuseBeforeSignIn
	e.lab.BeginLesson()
	e.showSides(true)

	asks := e.lab.Lesson.SignIn.Shown()
	e.layout.showCover(asks)
	if asks {
		e.host.Say("")
		s.signIn.Sync()
		return
	}
	e.focusView()
	if e.doc.Refusal != nil {
		e.host.Fail(e.doc.Refusal)
	}
}

// workReplaced shows another student's work, in a document of its own so that no undo leads back to the last one's.
func (s *student) workReplaced() {
	s.lesson.ShowWork()
	s.editor.open(document.ForStudent(s.session))
	s.begin()
}

// refuseBeforeSignIn leaves only the window's own actions, while the sign-in page hides the level.
func (s *student) refuseBeforeSignIn(action *actions.Action) string {
	needsNoStudent := action.Menu().OfWindow || action.Quits || action.ID == fileOpenHandIn
	if needsNoStudent || !s.editor.lab.Lesson.SignIn.Shown() {
		return ""
	}
	return "needs you to sign in first"
}

// The lab itself puts each edit and each run into the hand-in, and a student opens only one document.
func (*student) end()       {}
func (*student) opened()    {}
func (*student) edited()    {}
func (*student) gameEnded() {}

func (s *student) tick()     { s.keepWork() }
func (s *student) keepWork() { s.editor.lab.Lesson.Save() }

func (s *student) saveOrDiscard(then func()) {
	s.keepWork()
	if err := s.editor.lab.Lesson.SaveError(); err != nil {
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

func (s *student) storeOfWins() settings.Store { return s.editor.user.Store() }
