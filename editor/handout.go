package editor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/export"
	"slowlight/runtime/settings"
	"slowlight/runtime/web/onefile"
	"slowlight/runtime/wholefile"
	"slowlight/runtime/world"
)

// This file holds the ways in which an author hands a level out: as a web page, as a folder, and as a link.

// planToHandOut is the level with its parameters' defaults. If it cannot be handed out, the author is told why.
func (a *author) planToHandOut() (plan world.Plan, ok bool) {
	e := a.editor
	e.StopPlaying()
	e.Settle()
	if e.doc.Problems() != nil {
		e.host.Fail(errors.New("the level has problems, which are listed below the view: mend those first"))
		return plan, false
	}
	plan, err := e.doc.Plan().WithSettings(nil)
	if err != nil {
		e.host.Fail(err)
	}
	return plan, err == nil
}

// What students get, by whether an export keeps the answers. Each has two lines, so that the dialog keeps its size.
const (
	withoutAnswersEffect = "For marked work: students are not told whether they are right.\n" +
		"Your reasons and replies reach them in the feedback, once you have marked."
	withAnswersEffect = "For practice: students are told at once whether they are right, and why.\n" +
		"A student who looks into the file can find the answers."
)

func (a *author) export() {
	plan, ok := a.planToHandOut()
	if !ok {
		return
	}
	host := a.editor.host

	const (
		asPage   = "A web page: one file, which opens in a browser"
		asFolder = "A folder with a program, which plays by a double click"
	)
	form := &widget.RadioGroup{Options: []string{asPage, asFolder}, Selected: asPage, Required: true}
	answers := widget.NewCheck("Keep the answers and the recorded runs in it", nil)
	effect := widget.NewLabel(withoutAnswersEffect)
	answers.OnChanged = func(isKept bool) {
		if isKept {
			effect.SetText(withAnswersEffect)
		} else {
			effect.SetText(withoutAnswersEffect)
		}
	}
	about := widget.NewLabel("Neither needs anything installed. Keep this level's own file: marking needs it.")
	rows := container.NewVBox(form, about, widget.NewSeparator(), answers, effect)
	if notice := export.UnmarkableNotice(plan.Level); notice != "" {
		warning := panels.Paragraph(notice)
		warning.Importance = widget.WarningImportance
		warning.Resize(about.MinSize()) // at which width it wraps
		rows.Add(widget.NewSeparator())
		rows.Add(warning)
	}

	choose := panels.Answer{Text: "Choose where…", Do: func() {
		if form.Selected == asPage {
			exportPage(host, plan, answers.Checked)
		} else {
			exportFolder(host, plan, answers.Checked)
		}
	}}
	host.Ask("Export for students", rows, choose)
}

// exportPage asks for a name, and writes one HTML file.
func exportPage(host *panels.Host, plan world.Plan, withAnswers bool) {
	if _, err := onefile.EmbeddedProgram(); err != nil {
		host.Fail(err)
		return
	}

	host.ChooseOutput("Save the web page", settings.FileName(plan.Level.Title), onefile.PageEndings, func(path string) {
		write := func(context.Context) error {
			export := onefile.Export{Answers: withAnswers}
			if err := export.SetLevel(plan); err != nil {
				return err
			}
			return export.Write(path)
		}
		host.InBackground("Exporting", write, func() {
			tellHandedOut(host, "Exported", plan, "Give your students the file "+path+". "+onefile.HowToUse)
		})
	})
}

// exportFolder asks for a folder, and makes a new one for students inside it.
func exportFolder(host *panels.Host, plan world.Plan, withAnswers bool) {
	host.ChooseFolder("Where to make the folder", func(parent string) {
		folder := unusedPath(filepath.Join(parent, settings.FileName(plan.Level.Title)))
		var lacking []string
		write := func(context.Context) (err error) {
			lacking, err = export.Export{Folder: folder, Answers: withAnswers}.Level(plan)
			return err
		}
		host.InBackground("Exporting", write, func() {
			tellHandedOut(host, "Exported", plan,
				"Give your students the folder "+folder+".", export.DescribeLackingSystems(lacking))
		})
	})
}

// tellHandedOut adds a warning if anyone can look the level's answers up.
func tellHandedOut(host *panels.Host, title string, plan world.Plan, paragraphs ...string) {
	paragraphs = append(paragraphs, export.PublicAnswersNotice(plan.Level))
	host.Tell(title, strings.TrimSpace(strings.Join(paragraphs, "\n\n")))
}

// unusedPath is a path or, if something is there, the first of path-2, path-3 and so on where nothing is.
func unusedPath(path string) string {
	candidate := path
	for number := 2; wholefile.Exists(candidate); number++ {
		candidate = fmt.Sprint(path, "-", number)
	}
	return candidate
}

// copyLink puts a link on the clipboard. The first time, it asks for the site's address.
func (a *author) copyLink() {
	plan, ok := a.planToHandOut()
	if !ok {
		return
	}
	host, address := a.editor.host, a.editor.user.SiteAddress
	if address == "" {
		a.askSiteAddress(a.copyLink)
		return
	}

	var link string
	pack := func(context.Context) (err error) {
		link, err = onefile.Link(address, plan)
		return err
	}
	host.InBackground("Making the link", pack, func() {
		fyne.CurrentApp().Clipboard().SetContent(link)
		tellHandedOut(host, "The link is copied", plan, fmt.Sprintf(
			"It opens at %s, and its %d characters hold the level as it is now, without the answers. "+
				"Keep this level's own file: marking needs it.", address, len(link)))
	})
}

// askSiteAddress calls then once the dialog has closed on an address.
func (a *author) askSiteAddress(then func()) {
	const question = "Links open at a copy of Slowlight's site. Make one with the command slowlight site, " +
		"put it on any web host, and give its address here."

	e := a.editor
	e.host.AskText("The address for links", question, e.user.SiteAddress, func(typed string) error {
		address, err := onefile.ParseSiteAddress(typed)
		if err != nil {
			return err
		}
		e.host.Report(e.user.Change(func(user *settings.User) { user.SiteAddress = address }))
		go e.lab.Front.Post(then)
		return nil
	})
}
