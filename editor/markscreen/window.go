// Package markscreen is the window in which a teacher marks a class: a thin view of a marking.Screen.
//
// Start at Run. The tab in which answers are marked is in page.go, and what leaves the window is in outputs.go.
package markscreen

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/glview"
	"slowlight/editor/labviews"
	"slowlight/editor/panels"
	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/marking"
	"slowlight/runtime/measure"
	"slowlight/runtime/picture/raster"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
)

// The window opens at this size, which fits a screen of 1280 by 720.
const windowWidth, windowHeight = 1180, 690

// A Job is what is to be marked.
type Job struct {
	// Download is the folder or the zip.
	Download string
	// Grade reads the level and the download afresh, and marks them.
	Grade func(context.Context) (*grade.Grading, error)
	// Review opens a hand-in's file in a lab window.
	Review func(handIn string) error
}

// A window has a toolbar over three tabs. All of it belongs to the UI thread.
type window struct {
	host *panels.Host
	job  Job
	post func(func()) // runs a function on the UI thread
	// page is nil until the first marking has ended.
	page *page

	progress *widget.Label
	buttons  []*panels.Button // those that need a page
	tabs     *container.AppTabs
	// reviewFolder holds the copies of hand-ins that lab windows have been given, or is "".
	reviewFolder string
}

// Run shows the window until it is closed. It must be called on the main thread.
func Run(job Job) error {
	if err := raster.CheckDisplay(); err != nil {
		return err
	}
	app := panels.NewApp()
	panels.ApplyTheme(app, settings.Load())
	w := newWindow(app, fyne.Do, job)
	app.Lifecycle().SetOnStarted(w.markAgain)
	w.host.Window.Resize(fyne.NewSize(windowWidth, windowHeight))
	glview.ShowAndRun(w.host.Window)
	return os.RemoveAll(w.reviewFolder)
}

func newWindow(app fyne.App, post func(func()), job Job) *window {
	w := &window{job: job, post: post, progress: panels.Heading("")}
	w.host = panels.NewHost(app.NewWindow("Marking " + filepath.Base(job.Download) + " - Slowlight"))
	w.host.ReleaseFocus = w.focusPage
	w.host.NearFile = func() string { return job.Download }
	w.host.Inputs = func() []string { return w.grading().Inputs }

	w.tabs = container.NewAppTabs(
		container.NewTabItem("Answers", container.NewStack()),
		container.NewTabItem("All marks", container.NewStack()),
		container.NewTabItem("The class", container.NewStack()),
	)
	w.tabs.OnSelected = func(*container.TabItem) { w.showTab() }
	top := w.newTop()

	w.host.Window.SetContent(container.NewBorder(top, w.host.Status, nil, nil, w.tabs))
	w.host.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { w.typeKey(key.Name) })
	w.host.Window.SetCloseIntercept(func() { w.afterSaving(w.host.Window.Close) })
	return w
}

// newTop has the heading beside the toolbar, or above it if that would leave no room on a small laptop's screen.
func (w *window) newTop() fyne.CanvasObject {
	const leastHeadingShare = 1.0 / 3

	toolbar := w.newToolbar()
	if toolbar.MinSize().Width > (1-leastHeadingShare)*windowWidth {
		return container.NewVBox(w.progress, toolbar)
	}
	return container.NewBorder(nil, nil, nil, toolbar, w.progress)
}

func (w *window) newToolbar() fyne.CanvasObject {
	bar := container.NewHBox(w.host.Button("Mark again", theme.ViewRefreshIcon(),
		"Read the level and the hand-ins again. Your own marks stay (F5)", w.markAgain))
	w.buttons = []*panels.Button{
		w.host.Button("Save the gradebook…", theme.DocumentSaveIcon(),
			"Save each student's total as CSV", w.saveGradebook),
		w.host.Button("Fill in Moodle's or Canvas's…", theme.UploadIcon(),
			"Write the totals into a copy of the CSV file that the platform has exported", w.fillSheet),
		w.host.Button("Write feedback…", theme.MailComposeIcon(),
			"Write each student a page with their marks, the expected answers and your comments", w.writeFeedback),
	}
	for _, button := range w.buttons {
		button.Disable()
		bar.Add(button)
	}
	return bar
}

func (w *window) grading() *grade.Grading { return w.page.screen.Grading }

// markAgain marks the download off the UI thread. If that fails, the window keeps what it had.
func (w *window) markAgain() {
	var grading *grade.Grading
	grade := func(ctx context.Context) (err error) {
		grading, err = w.job.Grade(ctx)
		return err
	}
	w.afterSaving(func() {
		w.host.InBackground("Marking", grade, func() { w.show(grading) })
	})
}

func (w *window) show(grading *grade.Grading) {
	screen := marking.NewScreen(grading)
	if w.page != nil {
		screen.TakePlaceOf(w.page.screen)
	}
	w.page = newPage(w, screen)
	for _, button := range w.buttons {
		button.Enable()
	}
	w.showTab()
}

// The indexes of the tabs.
const (
	answersTab = iota
	marksTab
	summaryTab
)

var tabHelp = [...]string{
	answersTab: "Enter: next answer to mark · Tab: comment · Page Up, Page Down: student · Up, Down: question · " +
		"F3: their lab · F4: earlier comments",
	marksTab:   "Click a row to see that student's answers.",
	summaryTab: "Students who are sure and wrong are likely to have a misconception.",
}

// showTab makes a table afresh whenever its tab is opened, so that it has the marks that were given meanwhile.
func (w *window) showTab() {
	if w.page == nil {
		return
	}
	var content fyne.CanvasObject
	switch w.tabs.SelectedIndex() {
	case answersTab:
		content = w.page.content
	case marksTab:
		content = w.tablePage("marks", w.page.screen.MarksTable(), w.grading().MarkSheet(), w.showPaperOfRow)
	case summaryTab:
		content = w.tablePage("summary", w.page.screen.ClassTable(), w.grading().Summary(), nil)
	}

	holder := w.tabs.Selected().Content.(*fyne.Container)
	holder.Objects = []fyne.CanvasObject{content}
	holder.Refresh()
	w.page.show()
}

func (w *window) tablePage(what string, shown, saved measure.Table, clicked func(row int)) fyne.CanvasObject {
	save := container.NewHBox(labviews.SaveButton(w.host, what, saved))
	return container.NewBorder(nil, save, nil, nil, labviews.TableView(shown, clicked))
}

func (w *window) showPaperOfRow(row int) {
	w.page.screen.GoTo(&w.grading().Papers[row])
	w.tabs.SelectIndex(answersTab)
	w.host.ReleaseFocusLater()
}

// showProgress follows each mark that is given.
func (w *window) showProgress() {
	screen := w.page.screen
	if screen.SaveError != nil {
		panels.SetLabel(w.progress, "Your marks are not being saved", widget.DangerImportance)
		w.host.Report(screen.SaveError)
	} else {
		panels.SetLabel(w.progress, screen.Grading.Level.Title+" · "+screen.Progress(), widget.MediumImportance)
		w.host.Say(tabHelp[w.tabs.SelectedIndex()])
	}
}

func (w *window) isOnPage() bool {
	return w.page != nil && w.tabs.SelectedIndex() == answersTab && !w.host.HasOverlay()
}

func (w *window) focusPage() {
	if w.isOnPage() {
		w.page.focus()
	} else if !w.host.HasOverlay() {
		w.host.Window.Canvas().Unfocus()
	}
}

// typeKey takes the keys that work wherever the cursor is, and tells whether this was one.
func (w *window) typeKey(key fyne.KeyName) (taken bool) {
	switch {
	case w.host.HasOverlay():
		if key == fyne.KeyEscape {
			w.host.Dismiss()
		}
		return true
	case key == fyne.KeyF5:
		w.markAgain()
		return true
	}
	return w.isOnPage() && w.page.typeKey(key)
}

// afterSaving does something that would lose the marks that are not saved, once they are, or are given up.
func (w *window) afterSaving(do func()) {
	if w.page == nil {
		do()
		return
	}
	screen := w.page.screen
	screen.Save()
	if screen.SaveError == nil {
		do()
		return
	}
	const width = 520
	w.host.Ask("Your marks are not saved", panels.AtLeast(width, 0, panels.Paragraph(screen.SaveError.Error())),
		panels.Answer{Text: "Discard them", Do: do},
		panels.Answer{Text: "Try again", Do: func() { w.afterSaving(do) }})
}

// review opens a copy of a paper in a lab window, since the paper itself may lie in a zip.
func (w *window) review(paper *grade.Paper) (err error) {
	if w.reviewFolder == "" {
		w.reviewFolder, err = os.MkdirTemp("", "slowlight-marking-")
		if err != nil {
			return err
		}
	}
	path := filepath.Join(w.reviewFolder, settings.FileName(paper.Label())+".yaml")
	if err := wholefile.WritePrivate(path, paper.ForReview().Bytes()); err != nil {
		return err
	}
	return w.job.Review(path)
}
