package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"slowlight/editor/actions"
	"slowlight/editor/labviews"
	"slowlight/editor/orbit"
	"slowlight/objects"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
)

// menus lists every action of the window. Those that edit are in editmenus.go, and a role's are in its own file.
func (e *Editor) menus(parts roleParts) []*actions.Menu {
	return []*actions.Menu{
		{Label: "File", Actions: slices.Concat(parts.fileActions, e.sharedFileActions()), KeepsStartScreen: true},
		{Label: "Edit", Actions: e.editActions(), Edits: true},
		{Label: "Object", Actions: e.objectActions(), Edits: true},
		{Label: "Arrange", Actions: e.arrangeActions(), Edits: true},
		{Label: "View", Actions: slices.Concat(e.sightActions(), e.cameraActions())},
		{Label: "Play", Actions: e.playActions(), KeysWorkInGame: true},
		{Label: "Class", Actions: parts.classActions},
		{Label: "Window", Actions: e.windowActions(), KeysWorkInGame: true, KeepsStartScreen: true, OfWindow: true},
		{Label: "Help", Actions: e.helpActions(parts), KeepsStartScreen: true},
		{Actions: e.keyOnlyActions()},
	}
}

func (e *Editor) sharedFileActions() []*actions.Action {
	canDraw := func() bool { return e.viewport.Failure() == nil }
	return []*actions.Action{
		{ID: fileSavePicture, Label: "Save picture…", Do: e.viewport.SavePicture, Needs: canDraw},
		{ID: fileSaveFilm, Label: "Save film…", Do: e.viewport.SaveFilm, Needs: canDraw},
		{ID: fileSaveDiagram, Label: "Save diagram…", Do: e.saveDiagram},
		actions.Separator,
		{ID: fileQuit, Label: "Quit", Shortcut: actions.Control(fyne.KeyQ), Do: e.quit, Quits: true},
	}
}

// saveDiagram opens the diagram first, since what is saved is what it shows.
func (e *Editor) saveDiagram() {
	e.StopPlaying()
	e.lab.OpenTab(dock.DiagramTab)
	if e.lab.Dock.Tab() == dock.DiagramTab && e.lab.Dock.TabAvailable() {
		labviews.SaveDiagram(e.host, e.lab.Dock.Diagram)
	}
}

// sightActions choose what the view shows.
func (e *Editor) sightActions() []*actions.Action {
	l := e.lab
	mode := func(id actions.ID, mode lab.Mode, key fyne.KeyName) *actions.Action {
		return &actions.Action{
			ID: id, Label: mode.Label(), Keys: actions.Keys(key),
			Do: func() { l.SetMode(mode) }, Checked: func() bool { return l.Mode() == mode },
		}
	}

	return []*actions.Action{
		mode(viewEdit, lab.EditView, fyne.Key1),
		mode(viewSeen, lab.SeenView, fyne.Key2),
		mode(viewMeasured, lab.MeasuredView, fyne.Key3),
		mode(viewBoth, lab.BothViews, fyne.Key4),
		mode(viewTwoFrames, lab.TwoFrames, fyne.KeyB),
		{
			ID: viewLookFrom, Label: caption.LookFrom.Label,
			Do: l.LookFromSelection, Checked: func() bool { return l.View.Viewer != "" },
		},
		{
			ID: viewMeasureIn, Label: caption.MeasureIn.Label,
			Do: l.MeasureInSelection, Checked: func() bool { return l.Dock.FrameID() != "" },
		},
		{ID: viewInstruments, Label: caption.Instruments.Label, Children: e.instrumentActions()},
		{ID: viewChalk, Label: caption.Layers.Label, Children: e.layerActions()},
		{ID: viewEffects, Label: caption.Effects.Label, Children: e.effectActions()},
		{ID: viewScreen, Label: caption.Screen.Label, Children: e.screenActions()},
		{
			ID: viewFalseColour, Label: caption.FalseColour.Label,
			Do: l.ToggleFalseColour, Checked: func() bool { return l.View.FalseColour },
		},
		actions.Separator,
	}
}

func (e *Editor) instrumentActions() []*actions.Action {
	var list []*actions.Action
	for _, instrument := range bench.Instruments {
		list = append(list, &actions.Action{
			ID:      childID(viewInstruments, instrument.Button().ID),
			Label:   instrument.Button().Label,
			Do:      func() { e.lab.Bench.Toggle(instrument) },
			Checked: func() bool { return e.lab.Bench.InHand() == instrument },
		})
	}
	return list
}

func (e *Editor) layerActions() []*actions.Action {
	var list []*actions.Action
	for _, layer := range lab.Layers {
		list = append(list, &actions.Action{
			ID:      childID(viewChalk, layer.Button().ID),
			Label:   layer.Button().Label,
			Do:      func() { e.lab.Toggle(layer) },
			Checked: func() bool { return e.doc != nil && e.lab.Shows(layer) },
			Needs:   func() bool { return e.doc != nil && e.lab.Offers(layer) },
		})
	}
	return list
}

func (e *Editor) effectActions() []*actions.Action {
	var list []*actions.Action
	for _, effectSwitch := range caption.EffectSwitches {
		effect := effectSwitch.Effect
		list = append(list, &actions.Action{
			ID:      childID(viewEffects, effect.String()),
			Label:   effectSwitch.Label,
			Do:      func() { e.lab.ToggleEffect(effect) },
			Checked: func() bool { return e.lab.EffectOn(effect) },
		})
	}
	return list
}

func (e *Editor) screenActions() []*actions.Action {
	var list []*actions.Action
	for i, label := range caption.ScreenLabels {
		projection := scene.Projection(i)
		list = append(list, &actions.Action{
			ID:      childID(viewScreen, objects.Screens[projection]),
			Label:   label,
			Do:      func() { e.lab.SetProjection(projection) },
			Checked: func() bool { return e.lab.Projection() == projection },
		})
	}
	return list
}

// cameraActions choose where the view looks.
func (e *Editor) cameraActions() []*actions.Action {
	view := e.viewport
	along := func(id actions.ID, label string, axis orbit.Axis, letter, digit fyne.KeyName) *actions.Action {
		return &actions.Action{
			ID: id, Label: label, Keys: actions.Keys(letter, actions.Keypad(digit)),
			Do: func() { view.LookAlong(axis) },
		}
	}

	return []*actions.Action{
		{
			ID: viewFollow, Label: caption.Follow.Label, Keys: actions.Keys(fyne.KeyG),
			Do: view.ToggleFollow, Checked: func() bool { return e.lab.View.Followed != "" },
		},
		{
			ID: viewTelescope, Label: caption.Telescope.Label,
			Do: func() { e.lab.Telescope(view.GL.Pixels()) }, Needs: e.selectionHas("id"),
		},
		{
			ID: viewFrameSelection, Label: "Frame the selection", Keys: actions.Keys(fyne.KeyF),
			Do: func() { view.Frame(e.doc.Selection()) },
		},
		{
			ID: viewFrameAll, Label: "Frame everything", Keys: actions.Keys(fyne.Key0, fyne.KeyHome),
			Do: func() { view.Frame(nil) },
		},
		along(viewFromFront, "From the front", orbit.AxisZ, fyne.KeyZ, fyne.Key1),
		along(viewFromSide, "From the side", orbit.AxisX, fyne.KeyX, fyne.Key3),
		along(viewFromAbove, "From above", orbit.AxisY, fyne.KeyY, fyne.Key7),
		{ID: viewInPerspective, Label: "In perspective", Do: view.LookInPerspective},
	}
}

func (e *Editor) playActions() []*actions.Action {
	timeline := e.lab.Timeline
	keyed := func(id actions.ID, label string, do func(), keys ...fyne.KeyName) *actions.Action {
		return &actions.Action{ID: id, Label: label, Keys: keys, Do: do}
	}
	nextBookmark := func() { e.lab.StepBookmark(1) }
	previousBookmark := func() { e.lab.StepBookmark(-1) }

	return []*actions.Action{
		keyed(playStart, "Play", e.play, fyne.KeyF5),
		keyed(playStop, "Stop", e.StopPlaying, fyne.KeyF8),
		{ID: playOrStop, Label: "Play or stop", Shortcut: actions.Control(fyne.KeyReturn), Do: e.playOrStop},
		actions.Separator,
		keyed(playRunTime, caption.RunTime.Label, timeline.Toggle, fyne.KeySpace),
		keyed(playStepOn, caption.StepOn.Label, func() { timeline.Step(1) }, fyne.KeyL),
		keyed(playStepBack, caption.StepBack.Label, func() { timeline.Step(-1) }, fyne.KeyJ),
		keyed(playNextEvent, caption.NextEvent.Label, func() { timeline.Jump(1) }, fyne.KeyPeriod),
		keyed(playPreviousEvent, caption.PreviousEvent.Label, func() { timeline.Jump(-1) }, fyne.KeyComma),
		keyed(playRewind, caption.Rewind.Label, timeline.Rewind, fyne.KeyK),
		keyed(playNextBookmark, caption.NextBookmark.Label, nextBookmark, fyne.KeyPageDown, fyne.KeyApostrophe),
		keyed(playPreviousBookmark, caption.PreviousBookmark.Label, previousBookmark,
			fyne.KeyPageUp, fyne.KeySemicolon),
		keyed(playLoopFrom, caption.LoopFrom.Label, func() { timeline.LoopFrom(timeline.Seconds()) }, fyne.KeyI),
		keyed(playLoopTo, caption.LoopTo.Label, func() { timeline.LoopTo(timeline.Seconds()) }, fyne.KeyO),
	}
}

func (e *Editor) windowActions() []*actions.Action {
	tab := func(id actions.ID, tab dock.Tab, keys ...fyne.KeyName) *actions.Action {
		return &actions.Action{
			ID: id, Label: tab.Caption().Label, Keys: keys,
			Do: func() { e.toggleTab(tab) }, Checked: func() bool { return e.lab.Dock.Tab() == tab },
		}
	}
	theme := func(id actions.ID, label, saved string) *actions.Action {
		return &actions.Action{
			ID: id, Label: label,
			Do:      func() { e.changeLook(func(user *settings.User) { user.Theme = saved }) },
			Checked: func() bool { return e.user.Theme == saved },
		}
	}
	sidesShown := func() bool { return e.layout.sidesShown() }
	toggleLargeText := func() {
		large := !e.user.LargeText // as this window shows it: the saved settings may be newer
		e.changeLook(func(user *settings.User) { user.LargeText = large })
	}

	return []*actions.Action{
		tab(windowDiagram, dock.DiagramTab, fyne.Key5),
		tab(windowEvents, dock.EventsTab, fyne.Key6),
		tab(windowPlot, dock.PlotTab, fyne.Key7),
		tab(windowEnergy, dock.EnergyTab),
		{
			ID: windowSides, Label: "Side panels", Keys: actions.Keys(fyne.Key8),
			Do: func() { e.showSides(!sidesShown()) }, Checked: sidesShown,
		},
		{
			ID: windowFullScreen, Label: "Full screen", Keys: actions.Keys(fyne.KeyF11, fyne.Key9),
			Do: func() { e.host.Window.SetFullScreen(!e.host.Window.FullScreen()) },
		},
		{ID: windowResetLayout, Label: "Put the panels back", Do: func() { e.layout.arrange(nil) }},
		actions.Separator,
		theme(windowLightTheme, "Light", "light"),
		theme(windowDarkTheme, "Dark", "dark"),
		theme(windowSystemTheme, "Light or dark, as the system is", ""),
		{
			ID: windowLargeText, Label: "Large text",
			Do: toggleLargeText, Checked: func() bool { return e.user.LargeText },
		},
		{ID: windowComfort, Label: "Comfort and keys…", Do: e.showComfort},
	}
}

var pointerHelp = []actions.PointerHelp{
	{Input: "Click, Shift+click, drag a box", Effect: "Select"},
	{Input: "Click a selected group", Effect: "Select one of its parts"},
	{Input: "Right click", Effect: "What lies behind, and what can be done here"},
	{
		Input:  "Drag an object or a handle",
		Effect: "Change it; " + input.CommandKey + " for no snapping, Escape to cancel",
	},
	{Input: "Drop an object on another", Effect: "Ride on it; with Shift, do not"},
	{Input: "Middle or Alt drag, or drag the axes", Effect: "Orbit; with Shift, pan"},
	{Input: "Right drag", Effect: "Look around; W A S D Q E fly, the wheel sets the speed"},
	{Input: "Wheel, or two fingers", Effect: "Zoom; sideways, orbit; with Shift, pan"},
	{Input: "Drag a field's name, or Up and Down in it", Effect: "Change the number"},
}

func (e *Editor) keyOnlyActions() []*actions.Action {
	return []*actions.Action{
		{ID: keyRedo, Shortcut: actions.ControlShift(fyne.KeyZ), Do: func() { e.actions.Do(e.actions.Find(editRedo)) }},
		{
			ID: keyBackOut, Label: "Back out of a drag, a tool or the selection", Keys: actions.Keys(fyne.KeyEscape),
			Do: e.viewport.Tools.BackOut,
		},
	}
}
