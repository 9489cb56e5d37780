package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
)

// This file holds what an author does with a class: trying a level as a student, handing it out, and marking.

// withSavedLevel gives the name by which another process can open the level, once that is saved.
func (a *author) withSavedLevel(do func(levelName string)) {
	a.editor.StopPlaying()
	doc := a.editor.doc
	if doc.Modified() {
		a.files.save(func() { do(doc.Path()) })
		return
	}
	do(cmp.Or(doc.Path(), doc.Source().Name))
}

func (a *author) tryAsStudent() {
	a.withSavedLevel(func(levelName string) {
		a.editor.host.Report(panels.Launch("play", "--", levelName))
	})
}

func (a *author) export() {
	e := a.editor
	e.StopPlaying()
	e.Settle()
	if e.doc.Problems() != nil {
		e.host.Fail(errors.New("the level has problems, which are listed below the view: mend those first"))
		return
	}

	about := widget.NewLabel("This makes a folder that plays by a double click, with nothing installed.\n" +
		"Keep this level's own file: marking needs it.")
	answers := widget.NewCheck("Keep the answers and the recorded runs in it", nil)
	choose := panels.Answer{Text: "Choose where…", Do: func() {
		e.host.ChooseFolder("Where to make the folder", func(parent string) {
			exportLevel(e.host, e.doc.Plan(), parent, answers.Checked)
		})
	}}
	e.host.Ask("Export for students", container.NewVBox(about, answers), choose)
}

// exportLevel makes a new folder for students inside another. Its parameters have their defaults.
func exportLevel(host *panels.Host, plan world.Plan, parent string, withAnswers bool) {
	plan, err := plan.WithSettings(nil)
	if err != nil {
		host.Fail(err)
		return
	}

	folder := unusedPath(filepath.Join(parent, settings.FileName(plan.Level.Title)))
	var lacking []string
	write := func(context.Context) (err error) {
		lacking, err = class.Export{Folder: folder, Answers: withAnswers}.Level(plan)
		return err
	}
	host.InBackground("Exporting", write, func() {
		host.Tell("Exported", "Give your students the folder "+folder+".\n\n"+class.DescribeLackingSystems(lacking))
	})
}

// unusedPath is a path or, if something is there, the first of path-2, path-3 and so on where nothing is.
func unusedPath(path string) string {
	candidate := path
	for number := 2; exists(candidate); number++ {
		candidate = fmt.Sprint(path, "-", number)
	}
	return candidate
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (a *author) chooseAndMark() {
	e := a.editor
	a.withSavedLevel(func(levelName string) {
		e.host.ChooseFolder("The folder of hand-ins", func(folder string) {
			markFolder(e.host, e.doc.Plan(), folder, func(handIn string) { review(e.host, levelName, handIn) })
		})
	})
}

func (a *author) chooseAndReview() {
	host := a.editor.host
	a.withSavedLevel(func(levelName string) {
		host.ChooseFile("Open a hand-in", levelEndings, func(handIn string) { review(host, levelName, handIn) })
	})
}

// review opens a hand-in in a window of its own.
func review(host *panels.Host, levelName, handIn string) {
	host.Report(panels.Launch("edit", "--hand-in", handIn, "--", levelName))
}

// markFolder marks hand-ins off the UI thread, and shows the marks. A click on a student's row calls open.
func markFolder(host *panels.Host, plan world.Plan, folder string, open func(handIn string)) {
	plan, err := plan.WithSettings(nil)
	if err != nil {
		host.Fail(err)
		return
	}

	var marked *class.Grading
	mark := func(ctx context.Context) error {
		master, err := class.NewMaster(plan)
		if err != nil {
			return err
		}
		marked, err = master.Grade(ctx, folder)
		return err
	}
	host.InBackground("Marking", mark, func() {
		showMarks(host, marked, func(row int) { open(filepath.Join(folder, marked.Papers[row].File)) })
	})
}

func showMarks(host *panels.Host, marked *class.Grading, clicked func(row int)) {
	const width, height = 1200, 620

	sheet, summary := marked.MarkSheet(), marked.Summary()
	saveSheet := host.SaveButton("marks", sheet, marked.Inputs)
	saveSummary := host.SaveButton("summary", summary, marked.Inputs)
	sheetPage := container.NewBorder(
		widget.NewLabel("Click a row to open that hand-in."), container.NewHBox(saveSheet),
		nil, nil, panels.TableView(sheet, clicked))
	summaryPage := container.NewBorder(
		nil, container.NewHBox(saveSummary),
		nil, nil, panels.TableView(summary, nil))

	tabs := container.NewAppTabs(
		container.NewTabItem("Marks", sheetPage),
		container.NewTabItem("The class", summaryPage),
	)
	title := fmt.Sprintf("%d hand-ins", len(marked.Papers))
	host.Open(dialog.NewCustom(title, "Close", tabs, host.Window), width, height)
}
