package editor

import (
	"slices"

	"slowlight/levels"
	"slowlight/objects"
)

// A tourWriter makes the parts of steps that look at a window.
type tourWriter struct{ *Editor }

// first is the first of the level's objects that matches, or else the player, or nil.
func (w tourWriter) first(matches func(objects.Object) bool) objects.Object {
	level := w.doc.Level()
	if i := slices.IndexFunc(level.Objects, matches); i >= 0 {
		return level.Objects[i]
	}
	if matches(&level.Player) {
		return &level.Player
	}
	return nil
}

func (w tourWriter) has(matches func(objects.Object) bool) func() bool {
	return func() bool { return w.first(matches) != nil }
}

// changes is done once a value of the first object that matches is not what it was when that was first looked at.
func (w tourWriter) changes(matches func(objects.Object) bool, value func(objects.Object) any) func() bool {
	var before any
	return func() bool {
		object := w.first(matches)
		if object == nil {
			return false
		}
		if before == nil {
			before = value(object)
		}
		return value(object) != before
	}
}

// showField selects the first object that matches, and puts the cursor in one of its fields.
func (w tourWriter) showField(matches func(objects.Object) bool, key string) func() {
	return func() {
		if object := w.first(matches); object != nil {
			w.revealField(object.Base().Entry, levels.Path{key})
		}
	}
}

func (w tourWriter) stopKeys() string {
	return w.actions.Find(playOrStop).KeysText() + " or " + w.actions.Find(playStop).KeysText()
}

func (w tourWriter) saveStep() tourStep {
	return tourStep{
		text: "Choose " + w.actions.Find(fileSave).MenuPath() + ", and give your level a name.",
		done: func() bool { return w.doc.Path() != "" },
	}
}

func (w tourWriter) exportStep(what string) tourStep {
	return tourStep{
		text: w.actions.Find(fileExport).MenuPath() + " makes the " + what + " one web page, with no answers " +
			"in it. " + w.actions.Find(classMark).MenuPath() + " takes what comes back.",
	}
}
