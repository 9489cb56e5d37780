package editor

import "slowlight/editor/actions"

// childID is the ID of an action in a submenu. The name must be a key, such as a kind's, and not a label.
func childID(submenu actions.ID, name string) actions.ID {
	return submenu + "." + actions.ID(name)
}

// The File menu. The first are an author's, the next a student's, and the last are in both windows.
const (
	fileNew             actions.ID = "file.new"
	fileNewFromTemplate actions.ID = "file.new-from-template"
	fileOpen            actions.ID = "file.open"
	fileStartScreen     actions.ID = "file.start-screen"
	fileSave            actions.ID = "file.save"
	fileSaveAs          actions.ID = "file.save-as"
	fileBackups         actions.ID = "file.backups"
	fileImport          actions.ID = "file.import"
	fileExport          actions.ID = "file.export"
	fileCopyLink        actions.ID = "file.copy-link"
	fileSiteAddress     actions.ID = "file.site-address"

	fileModify       actions.ID = "file.modify"
	fileHandIn       actions.ID = "file.hand-in"
	fileOpenHandIn   actions.ID = "file.open-hand-in"
	fileCopies       actions.ID = "file.earlier-copies"
	fileNewStudent   actions.ID = "file.new-student"
	fileNotebook     actions.ID = "file.notebook"
	fileAddNote      actions.ID = "file.add-note"
	fileWatchRun     actions.ID = "file.watch-run"
	filePutLevelBack actions.ID = "file.put-level-back"
	fileSaveCopy     actions.ID = "file.save-copy"

	fileSavePicture actions.ID = "file.save-picture"
	fileSaveDiagram actions.ID = "file.save-diagram"
	fileSaveFilm    actions.ID = "file.save-film"
	fileQuit        actions.ID = "file.quit"
)

// The Edit menu.
const (
	editUndo        actions.ID = "edit.undo"
	editRedo        actions.ID = "edit.redo"
	editCut         actions.ID = "edit.cut"
	editCopy        actions.ID = "edit.copy"
	editPaste       actions.ID = "edit.paste"
	editDuplicate   actions.ID = "edit.duplicate"
	editDelete      actions.ID = "edit.delete"
	editSelectAll   actions.ID = "edit.select-all"
	editMove        actions.ID = "edit.move"
	editTurn        actions.ID = "edit.turn"
	editSize        actions.ID = "edit.size"
	editVelocity    actions.ID = "edit.velocity"
	editLocalAxes   actions.ID = "edit.local-axes"
	editFinerGrid   actions.ID = "edit.finer-grid"
	editCoarserGrid actions.ID = "edit.coarser-grid"
	editNudge       actions.ID = "edit.nudge"
)

// The Object menu.
const (
	objectAdd          actions.ID = "object.add"
	objectRename       actions.ID = "object.rename"
	objectDrawPath     actions.ID = "object.draw-path"
	objectAim          actions.ID = "object.aim"
	objectConnect      actions.ID = "object.connect"
	objectRide         actions.ID = "object.ride"
	objectGetOff       actions.ID = "object.get-off"
	objectStandUp      actions.ID = "object.stand-up"
	objectHide         actions.ID = "object.hide"
	objectHideOthers   actions.ID = "object.hide-others"
	objectShowAll      actions.ID = "object.show-all"
	objectSaveAssembly actions.ID = "object.save-assembly"
)

// The Arrange menu.
const (
	arrangeGroup      actions.ID = "arrange.group"
	arrangeUngroup    actions.ID = "arrange.ungroup"
	arrangeLock       actions.ID = "arrange.lock"
	arrangeRow        actions.ID = "arrange.row"
	arrangeAlign      actions.ID = "arrange.align"
	arrangeDistribute actions.ID = "arrange.distribute"
)

// The View menu.
const (
	viewEdit           actions.ID = "view.edit"
	viewSeen           actions.ID = "view.seen"
	viewMeasured       actions.ID = "view.measured"
	viewBoth           actions.ID = "view.both"
	viewTwoFrames      actions.ID = "view.two-frames"
	viewLookFrom       actions.ID = "view.look-from"
	viewMeasureIn      actions.ID = "view.measure-in"
	viewInstruments    actions.ID = "view.instruments"
	viewChalk          actions.ID = "view.chalk"
	viewEffects        actions.ID = "view.effects"
	viewScreen         actions.ID = "view.screen"
	viewFalseColour    actions.ID = "view.false-colour"
	viewFollow         actions.ID = "view.follow"
	viewTelescope      actions.ID = "view.telescope"
	viewFrameSelection actions.ID = "view.frame-selection"
	viewFrameAll       actions.ID = "view.frame-all"
	viewFromFront      actions.ID = "view.from-front"
	viewFromSide       actions.ID = "view.from-side"
	viewFromAbove      actions.ID = "view.from-above"
	viewInPerspective  actions.ID = "view.in-perspective"
)

// The Play menu.
const (
	playStart            actions.ID = "play.start"
	playStop             actions.ID = "play.stop"
	playOrStop           actions.ID = "play.or-stop"
	playRunTime          actions.ID = "play.run-time"
	playStepOn           actions.ID = "play.step-on"
	playStepBack         actions.ID = "play.step-back"
	playNextEvent        actions.ID = "play.next-event"
	playPreviousEvent    actions.ID = "play.previous-event"
	playRewind           actions.ID = "play.rewind"
	playNextBookmark     actions.ID = "play.next-bookmark"
	playPreviousBookmark actions.ID = "play.previous-bookmark"
	playLoopFrom         actions.ID = "play.loop-from"
	playLoopTo           actions.ID = "play.loop-to"
)

// The Class menu, which only an author has.
const (
	classWriteLesson   actions.ID = "class.write-lesson"
	classAddBookmark   actions.ID = "class.add-bookmark"
	classTryAsStudent  actions.ID = "class.try-as-student"
	classKeepRun       actions.ID = "class.keep-run"
	classWatchSolution actions.ID = "class.watch-solution"
	classWatchNaive    actions.ID = "class.watch-naive"
	classMark          actions.ID = "class.mark"
	classReview        actions.ID = "class.review"
)

// The Window menu.
const (
	windowDiagram     actions.ID = "window.diagram"
	windowEvents      actions.ID = "window.events"
	windowEnergy      actions.ID = "window.energy"
	windowPlot        actions.ID = "window.plot"
	windowSides       actions.ID = "window.sides"
	windowFullScreen  actions.ID = "window.full-screen"
	windowResetLayout actions.ID = "window.reset-layout"
	windowLightTheme  actions.ID = "window.light-theme"
	windowDarkTheme   actions.ID = "window.dark-theme"
	windowSystemTheme actions.ID = "window.system-theme"
	windowLargeText   actions.ID = "window.large-text"
	windowComfort     actions.ID = "window.comfort"
)

// The Help menu.
const (
	helpSearch actions.ID = "help.search"
	helpKeys   actions.ID = "help.keys"
	helpManual actions.ID = "help.manual"
	helpTour   actions.ID = "help.tour"
)

// The actions that are in no menu.
const (
	keyRedo    actions.ID = "key.redo"
	keyBackOut actions.ID = "key.back-out"
)
