package editor

import (
	"cmp"

	"fyne.io/fyne/v2/widget"

	"slowlight/editor/lesson"
	"slowlight/editor/panels"
)

// This file holds what an author does with a class: trying a level as a student, and marking.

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
		a.editor.host.Report(panels.Launch("play", "--trial", "--", levelName))
	})
}

// chooseAndMark opens the marking screen, in a window of its own.
func (a *author) chooseAndMark() {
	const about = "Where are the hand-ins? The zip that Moodle or Canvas gives you need not be unpacked."

	host := a.editor.host
	a.withSavedLevel(func(levelName string) {
		mark := func(folderOrZip string) { host.Report(panels.Launch("mark", "--", levelName, folderOrZip)) }
		host.Ask("Mark hand-ins", widget.NewLabel(about),
			panels.Answer{Text: "In a folder…", Do: func() { host.ChooseFolder("The folder of hand-ins", mark) }},
			panels.Answer{Text: "In a zip…", Do: func() { host.ChooseFile("The zip of hand-ins", zipEndings, mark) }})
	})
}

var zipEndings = []string{".zip"}

// chooseAndReview opens a hand-in in a window of its own.
func (a *author) chooseAndReview() {
	host := a.editor.host
	a.withSavedLevel(func(levelName string) {
		host.ChooseFile("Open a hand-in", lesson.HandInEndings, func(handIn string) {
			host.Report(panels.Launch("edit", "--hand-in", handIn, "--", levelName))
		})
	})
}
