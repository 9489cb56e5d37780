package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"slowlight/editor/actions"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/pilot"
)

// An author is the role of someone who builds levels and lessons, in files of their own.
type author struct {
	editor   *Editor
	files    *files
	recovery *recovery
	runs     *recordedRuns
	checker  *checker
	writer   *lessonWriter
}

func newAuthor(e *Editor) *author {
	a := &author{editor: e, recovery: newRecovery(e.host, e)}
	a.files = &files{host: e.host, user: e.user, window: e, saved: a.keepWork}
	a.writer = newLessonWriter(e)
	a.checker = newChecker(e.lab.Front.Post, e.problems)
	a.runs = &recordedRuns{host: e.host, window: e, areBroken: e.problems.hasOfLesson}
	a.runs.whereToKeep = func() string { return e.actions.Find(classKeepRun).MenuPath() }

	e.viewport.ShowsHiddenLinks = true
	e.host.Window.SetOnDropped(a.dropped)
	return a
}

func (a *author) parts() roleParts {
	return roleParts{
		fileActions:  a.fileActions(),
		classActions: a.classActions(),
		helpActions:  a.tourActions(),
		manualPage:   "editor.md",
		firstButtons: []toolbarItem{
			{action: fileOpen, icon: theme.FolderOpenIcon(), iconOnly: true, help: "Open a level"},
			{action: fileSave, icon: theme.DocumentSaveIcon(), iconOnly: true, help: "Save the level"},
			{action: classWriteLesson, text: "Lesson", icon: theme.DocumentCreateIcon(), help: lessonHelp},
		},
		banner:      a.recovery.banners,
		lessonPanel: a.writer.page.Panel,
		writer:      a.writer,
		leftSplit:   leftSplit,
	}
}

func (a *author) fileActions() []*actions.Action {
	e, files := a.editor, a.files
	newLevel := func() { files.open(startTemplate, nil) }
	saveAs := func() { files.saveAs(nil) }
	return []*actions.Action{
		{ID: fileNew, Label: "New", Shortcut: actions.Control(fyne.KeyN), Do: newLevel},
		{ID: fileNewFromTemplate, Label: "New from a template", Children: a.templateActions()},
		{ID: fileOpen, Label: "Open…", Shortcut: actions.Control(fyne.KeyO), Do: files.chooseAndOpen},
		{ID: fileStartScreen, Label: "Built-in levels and recent files", Do: a.showStartScreen},
		actions.Separator,
		{ID: fileSave, Label: "Save", Shortcut: actions.Control(fyne.KeyS), Do: func() { files.save(nil) }},
		{ID: fileSaveAs, Label: "Save as…", Shortcut: actions.ControlShift(fyne.KeyS), Do: saveAs},
		{
			ID: fileBackups, Label: "Earlier saves…",
			Do: files.showBackups, Needs: func() bool { return e.doc.Path() != "" },
		},
		actions.Separator,
		{ID: fileImport, Label: "Import a model or a picture…", Do: a.chooseAndImport},
		{ID: fileExport, Label: "Export for students…", Do: a.export},
		{ID: fileCopyLink, Label: "Copy link", Do: a.copyLink},
		{ID: fileSiteAddress, Label: "Address for links…", Do: func() { a.askSiteAddress(func() {}) }},
	}
}

func (a *author) templateActions() []*actions.Action {
	var templates []*actions.Action
	for _, builtin := range levels.Builtins() {
		if builtin.Type == "template" {
			templates = append(templates, &actions.Action{
				ID:    childID(fileNewFromTemplate, builtin.Name),
				Label: builtin.Title(),
				Do:    func() { a.files.open(builtin.Name, nil) },
			})
		}
	}
	return templates
}

func (a *author) classActions() []*actions.Action {
	return []*actions.Action{
		{
			ID: classWriteLesson, Label: "Write the lesson", Shortcut: actions.ControlShift(fyne.KeyL),
			Do: a.writer.toggle, Checked: a.writer.isOpen,
		},
		{ID: classAddBookmark, Label: "Add a bookmark…", Do: a.addBookmark},
		{ID: classTryAsStudent, Label: "Try it as a student", Do: a.tryAsStudent},
		actions.Separator,
		{ID: classKeepRun, Label: "Keep the last run", Do: a.runs.keepLast, Needs: a.runs.hasLast},
		a.watchAction(classWatchSolution, "Watch the solution run", objects.Win),
		a.watchAction(classWatchNaive, "Watch the naive run", objects.Fail),
		actions.Separator,
		{ID: classMark, Label: "Mark hand-ins…", Do: a.chooseAndMark},
		{ID: classReview, Label: "Open a hand-in…", Do: a.chooseAndReview},
	}
}

// watchAction has the player follow the level's recorded run with a verdict, or stop following it.
func (a *author) watchAction(id actions.ID, label string, verdict objects.Verdict) *actions.Action {
	l := a.editor.lab
	run := func() string { return a.runs.kept(verdict) }
	return &actions.Action{
		ID:      id,
		Label:   label,
		Do:      func() { l.Watch(run()) },
		Needs:   func() bool { return run() != "" },
		Checked: func() bool { return run() != "" && l.Watching() == run() },
	}
}

func (a *author) addBookmark() {
	const about = "It keeps the moment, the view, the frame and the sliders. Page Down steps through them."

	e := a.editor
	e.host.AskText("Add a bookmark", about, "", func(title string) error {
		eye, look := e.viewport.CameraForBookmark()
		bookmark := e.lab.BookmarkYAML(title, eye, look)
		return e.doc.Edit("Add a bookmark", func(draft *levels.Draft) {
			draft.Append(levels.Path{"bookmarks"}, bookmark)
		})
	})
}

func (a *author) showStartScreen() {
	e := a.editor
	e.StopPlaying()
	e.Settle()
	e.HideStartScreen()
	e.startScreen.show(e.actions, e.user.Recent, func(name string) { a.files.open(name, nil) }, e.HideStartScreen)
}

func (a *author) title() string {
	doc := a.editor.doc
	if doc.Modified() {
		return doc.Name() + " *"
	}
	return doc.Name()
}

func (a *author) begin() { a.recovery.begin() }
func (a *author) end()   { a.recovery.end() }

func (a *author) opened() {
	a.writer.ClosePage()
	a.writer.page.Reset()
	a.runs.forget()
	a.files.noteRecent()
}

func (a *author) edited() {
	a.checker.check(a.editor.doc)
	a.recovery.markStale()
	a.writer.edited()
}

func (a *author) tick() {
	a.recovery.keepIfStale()
	if !a.editor.viewport.Tools.Busy() {
		a.files.reloadIfChanged()
	}
}

func (a *author) keepWork()                 { a.recovery.keepNow() }
func (a *author) saveOrDiscard(then func()) { a.files.saveOrDiscard(then) }
func (a *author) gameEnded()                { a.runs.offerLast() }

func (a *author) judged(recording pilot.Recording, verdict objects.Verdict) {
	a.runs.judged(recording, verdict)
}

func (*author) storeOfWins() settings.Store { return nil }
