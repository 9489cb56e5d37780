package main

import (
	"slowlight/cmd/slowlight-web/panels"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/web/dom"
)

// layOut puts the panels in the order in which a keyboard meets them. styles/3-layout.css places them for each screen.
func (w *workbench) layOut(timeline *panels.Timeline) {
	experiment := dom.New("section.experiment",
		dom.New("h2.unseen", experimentLabel),
		w.toolbar.Root,
		dom.New("div.screens", w.picture.Root, w.dock.Root),
		w.bench.Root,
		w.readings.Root,
		dom.New("div.time-bar", panels.StopButton(w.stopPlaying), timeline.Root),
		dom.New("div.settings", w.sliders.Root, w.bookmarks.Root),
		w.problems.Root,
	).Named(experimentLabel)

	if next := w.page.next; next != nil {
		w.lesson.Root.Add(dom.New("p.next", "Next: ", link(next.Link(), dom.New("bdi", next.Title))))
	}
	w.panes = newPaneSwitch(experiment, w.sidePanes())
	w.banner = dom.New("p.banner").With("role", "status")
	w.root = dom.New("div.workbench", w.newHeader(), w.panes.main)
	w.panes.main.Call("before", w.banner.Value)
}

// sidePanes lists what can stand beside the experiment. The first is open at first.
func (w *workbench) sidePanes() []*pane {
	leaveModify := func() {
		if w.lab.Editing() {
			w.lab.SetModifying(false)
		}
	}
	enterModify := func() {
		if !w.lab.Editing() {
			w.lab.SetModifying(true)
			w.picture.FrameWhatIsUnlocked()
		}
		w.modify.Open()
	}

	panes := []*pane{{id: "lesson", label: fixed("Lesson"), content: w.lesson.Root, opened: leaveModify}}
	if panels.CanModify(w.doc) {
		panes = append(panes, &pane{id: "modify", label: fixed("Modify"), content: w.modify.Root, opened: enterModify})
	}
	return append(panes,
		&pane{id: "notebook", label: w.lab.Lesson.NotebookLabel, content: w.notebook.Root, opened: leaveModify})
}

func fixed(label string) func() string { return func() string { return label } }

func (w *workbench) newHeader() dom.Element {
	page, lesson := w.page, w.lab.Lesson
	header := page.newHeader(w.panes.nav)

	var items []dom.Element
	if page.needsName() {
		header.Add(dom.New("span.student", lesson.StudentText()).With("dir", "auto"))
		items = append(items,
			dom.New("p.quiet", lesson.StudentText()).With("dir", "auto"),
			panels.MenuItem(lesson.NewStudentLabel(), lesson.NewStudent).With("data-do", "new-student"),
			panels.HandInChooser(page.load, w.host.Report),
			panels.MenuItem(study.CopiesTitle+"…", func() { w.host.ShowCopies(lesson) }).With("data-do", "copies"))
	}
	if w.doc.Level().Marked() {
		handIn := panels.WithIcon(panels.DownloadIcon, panels.Button(study.HandInLabel, w.HandIn))
		header.Add(panels.Primary(handIn).With("data-do", "hand-in"))
	}

	items = append(items,
		panels.MenuItem("Settings…", w.host.ShowSettings).With("data-do", "settings"),
		panels.MenuItem(keysTitle+"…", w.showKeys).With("data-do", "keys"))
	if dom.CanFillScreen() {
		items = append(items, panels.MenuItem("Full screen", dom.ToggleFullScreen))
	}
	return header.Add(panels.Menu(panels.MenuButton(panels.MoreIcon, "Menu").With("data-do", "menu"), items))
}
