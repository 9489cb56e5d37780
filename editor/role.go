package editor

import (
	"fyne.io/fyne/v2"

	"slowlight/editor/actions"
	"slowlight/objects"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/pilot"
)

// A role is all that differs between an author's window and a student's. newEditor chooses one, and nothing else asks
// which it is. What a student may edit, and when results may show, is decided in package lab.
type role interface {
	// parts is asked once, while the window is built.
	parts() roleParts
	// title is the window's, without the program's name.
	title() string

	// begin follows the opening of the first document in a real window, and end comes before that window closes.
	begin()
	end()
	// opened follows the opening of each document, and edited each change to its text or settings.
	opened()
	edited()

	// tick comes every tickPeriod, so that work can be kept.
	tick()
	// keepWork puts the work where it outlasts the program, at once and with no questions.
	keepWork()
	// saveOrDiscard calls then once the work is saved, or the user has given it up.
	saveOrDiscard(then func())

	// judged is told of each run of a game that has a verdict, and gameEnded of the return to the editor.
	judged(recording pilot.Recording, verdict objects.Verdict)
	gameEnded()
	// storeOfWins is where the campaign's progress is kept, or nil if games are only trials.
	storeOfWins() settings.Store
}

// roleParts is what a role puts into the window.
type roleParts struct {
	// fileActions begins the File menu. With no classActions there is no Class menu.
	fileActions, classActions []*actions.Action
	// helpActions ends the Help menu, and manualPage is where the manual first opens.
	helpActions []*actions.Action
	manualPage  string

	// firstButtons begins the toolbar, and viewButtons follows its buttons for the views.
	firstButtons, viewButtons []toolbarItem

	// banner runs along the top of the window. It may be an empty container.
	banner fyne.CanvasObject
	// cover, if set, takes the place of all the panels while the role shows it.
	cover fyne.CanvasObject
	// lessonPanel, if set, takes the place of the side panels while the level may not be edited.
	lessonPanel fyne.CanvasObject
	// writer, if set, shows the lessonPanel when the author asks for it.
	writer *lessonWriter
	// leftSplit is the key under which the width of the left side is saved.
	leftSplit layoutKey
}
