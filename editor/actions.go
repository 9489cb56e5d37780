package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/settings"
)

// An action is one thing that the user can ask for. This one table feeds the menus, the keys, the search and the help.
type action struct {
	menu, name string // with no menu it has only its keys; with no name it is a line in the menu
	shortcut   fyne.Shortcut
	keys       keys // need no modifier, and so work only outside text fields
	do         func()
	checked    func() bool
	needs      func() bool // what must hold for it to be done
	children   []*action

	item *fyne.MenuItem
}

type keys []fyne.KeyName

// keypad names a digit of the keypad.
const keypad = "Keypad "

func control(key fyne.KeyName, also fyne.KeyModifier) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | also}
}

func (e *Editor) allActions() (all []*action) {
	for _, menu := range []struct {
		name    string
		actions []*action
	}{{"File", e.fileActions()}, {"Edit", e.editActions()}, {"Object", e.objectActions()}, {"View", e.viewActions()}, {"Play", e.playActions()},
		{"Class", e.class.actions()}, {"Window", e.windowActions()}, {"Help", e.helpActions()}} {
		for _, a := range menu.actions {
			if a.menu, all = menu.name, append(all, a); a.menu == "Edit" || a.menu == "Object" {
				needs := a.needs
				a.needs = func() bool { return e.editing() && (needs == nil || needs()) }
			}
		}
	}
	return append(all,
		&action{shortcut: control(fyne.KeyZ, fyne.KeyModifierShift), do: func() { e.action("Redo").do() }},
		&action{name: "Back out of a drag, a tool or the selection", keys: keys{fyne.KeyEscape}, do: e.viewport.backOut})
}

// edit makes an action of a change to the document.
func (e *Editor) edit(change func() error) func() {
	return func() {
		e.stop()
		e.settle()
		e.Report(change())
	}
}

func (e *Editor) selected() bool { return len(e.doc.Selection()) > 0 }

// subject is the first selected object, or nil.
func (e *Editor) subject() objects.Object {
	if !e.selected() {
		return nil
	}
	return e.doc.Object(e.doc.Selection()[0])
}

// subjectHas tells whether the first selected object has a field.
func (e *Editor) subjectHas(key string) func() bool {
	return func() bool { return e.subject() != nil && objects.Find(e.subject().Fields(), key) != nil }
}

func (e *Editor) fileActions() []*action {
	f := &e.files
	last := []*action{
		{name: "Save picture…", do: e.viewport.savePicture, needs: func() bool { return e.viewport.failure == nil }},
		{name: "Save film…", do: e.viewport.askFilm, needs: func() bool { return e.viewport.failure == nil }},
		{},
		{name: "Quit", shortcut: control(fyne.KeyQ, 0), do: f.quit},
	}
	if e.student != nil {
		return append(e.student.fileActions(), last...)
	}
	var builtins []*action
	for _, b := range levels.Builtins() {
		if b.Type == "template" {
			builtins = append(builtins, &action{name: b.Source().Text("title"), do: func() { f.openAsked(b.Name) }})
		}
	}
	return append([]*action{
		{name: "New", shortcut: control(fyne.KeyN, 0), do: func() { f.openAsked(startTemplate) }},
		{name: "New from a template", children: builtins},
		{name: "Open…", shortcut: control(fyne.KeyO, 0), do: f.chooseToOpen},
		{name: "Built-in levels and recent files", do: e.welcome.show},
		{},
		{name: "Save", shortcut: control(fyne.KeyS, 0), do: func() { f.save(nil) }},
		{name: "Save as…", shortcut: control(fyne.KeyS, fyne.KeyModifierShift), do: func() { f.saveAs(nil) }},
		{name: "Earlier saves…", do: f.showBackups, needs: func() bool { return e.doc.Path() != "" }},
		{},
		{name: "Export for students…", do: e.class.export},
	}, last...)
}

func (e *Editor) editActions() []*action {
	v, clipboard := e.viewport, e.app.Clipboard()
	travel := func(verb string, step func() string) func() {
		return e.edit(func() error {
			if label := step(); label != "" {
				e.Say(verb + ": " + label)
			}
			return nil
		})
	}
	remove := e.edit(func() error { return e.doc.Delete() })
	copySelection := func() {
		if text := e.doc.Copy(); text != "" {
			clipboard.SetContent(text)
		}
	}
	tool := func(t tool, key fyne.KeyName) *action {
		return &action{name: toolNames[t], keys: keys{key}, do: func() { v.setTool(t) }, checked: func() bool { return v.tool == t }}
	}
	nudge := func(name string, key fyne.KeyName, along Vec3) *action {
		return &action{name: name, keys: keys{key}, do: e.edit(func() error { return v.nudge(along) })}
	}
	return []*action{
		{name: "Undo", shortcut: &fyne.ShortcutUndo{}, do: travel("Undone", func() string { return e.doc.Undo() })},
		{name: "Redo", shortcut: &fyne.ShortcutRedo{}, do: travel("Redone", func() string { return e.doc.Redo() })},
		{},
		{name: "Cut", shortcut: &fyne.ShortcutCut{Clipboard: clipboard}, do: func() { copySelection(); remove() }},
		{name: "Copy", shortcut: &fyne.ShortcutCopy{Clipboard: clipboard}, do: copySelection},
		{name: "Paste", shortcut: &fyne.ShortcutPaste{Clipboard: clipboard}, do: e.edit(func() error { return e.doc.Paste(clipboard.Content(), v.pointed()) })},
		{name: "Duplicate", shortcut: control(fyne.KeyD, 0), do: e.edit(func() error { return e.doc.Duplicate() })},
		{name: "Delete", keys: keys{fyne.KeyDelete, fyne.KeyBackspace}, do: remove},
		{name: "Select all", shortcut: &fyne.ShortcutSelectAll{}, do: func() { e.settle(); e.doc.SelectAll() }},
		{},
		tool(moveTool, fyne.KeyW), tool(turnTool, fyne.KeyE), tool(sizeTool, fyne.KeyR), tool(speedTool, fyne.KeyV),
		{name: "The object's own axes", keys: keys{fyne.KeyT}, do: func() { v.local = !v.local; v.changed() }, checked: func() bool { return v.local }},
		{name: "Finer snapping", keys: keys{fyne.KeyLeftBracket}, do: func() { v.setGrid(v.grid - 1) }},
		{name: "Coarser snapping", keys: keys{fyne.KeyRightBracket}, do: func() { v.setGrid(v.grid + 1) }},
		{name: "Nudge", children: []*action{
			nudge("Left", fyne.KeyLeft, Vec3{X: -1}), nudge("Right", fyne.KeyRight, Vec3{X: 1}),
			nudge("Away", fyne.KeyUp, Vec3{Z: -1}), nudge("Nearer", fyne.KeyDown, Vec3{Z: 1}),
			nudge("Up", fyne.KeyEqual, Vec3{Y: 1}), nudge("Down", fyne.KeyMinus, Vec3{Y: -1})}},
	}
}

func (e *Editor) objectActions() []*action {
	v := e.viewport
	var kinds []*action
	for _, kind := range objects.Kinds {
		kinds = append(kinds, &action{name: capital(kind.Name), do: func() { v.arm(kind) }})
	}
	return []*action{
		{name: "Add", children: kinds},
		{name: "Rename", keys: keys{fyne.KeyF2, fyne.KeyN}, do: e.inspector.rename, needs: e.subjectHas("id")},
		{},
		{name: "Draw a path", keys: keys{fyne.KeyP}, do: v.drawPath, needs: e.subjectHas("legs")},
		{name: "Aim at…", keys: keys{fyne.KeyA}, do: v.aim, needs: func() bool { return e.selected() && e.doc.AimKey(e.doc.Selection()[0]) != "" }},
		{name: "Connect to…", keys: keys{fyne.KeyC}, do: func() { v.connect(e.subject().Base().ID) }, needs: func() bool { return e.subject() != nil && objects.Sends(e.subject()) }},
		{name: "Ride on…", do: v.chooseCarrier, needs: e.subjectHas("on")},
		{name: "Get off", do: e.edit(v.getOff), needs: func() bool { return e.subject() != nil && e.subject().Base().On != "" }},
		{},
		{name: "Hide", keys: keys{fyne.KeyH}, do: func() { v.hide(true) }, needs: e.selected},
		{name: "Hide all else", do: func() { v.hide(false) }, needs: e.selected},
		{name: "Show all", keys: keys{fyne.KeyU}, do: v.showAll, needs: func() bool { return len(v.hidden) > 0 }},
		{},
		{name: "Save as an assembly…", do: e.palette.saveAssembly, needs: e.subjectHas("id")},
	}
}

func capital(word string) string {
	return strings.ToUpper(word[:1]) + strings.ReplaceAll(word[1:], "_", " ")
}

func (e *Editor) viewActions() []*action {
	v := e.viewport
	var effects []*action
	for i, name := range scene.EffectNames {
		effects = append(effects, &action{name: capital(name), do: func() { v.toggleEffect(i) }, checked: func() bool { return v.look.Off&(1<<i) == 0 }})
	}
	var screens []*action
	for p, name := range [scene.Projections]string{"Flat", "Dome", "360°", "Stereo, side by side", "Anaglyph"} {
		screens = append(screens, &action{name: name, do: func() { v.setProjection(scene.Projection(p)) }, checked: func() bool { return v.projection() == scene.Projection(p) }})
	}
	mode := func(m viewMode, key fyne.KeyName) *action {
		return &action{name: modeNames[m], keys: keys{key}, do: func() { v.setMode(m) }, checked: func() bool { return v.mode == m }}
	}
	return []*action{
		mode(editView, fyne.Key1), mode(seenView, fyne.Key2), mode(measuredView, fyne.Key3), mode(bothView, fyne.Key4), mode(framesView, fyne.KeyB),
		{name: "Look from the selection", do: v.lookFromSelection, checked: func() bool { return v.viewer != "" }},
		{name: "Measure in the selection's frame", do: v.measureInSelection, checked: func() bool { return e.dock.FrameID() != "" }},
		{name: "Effects", children: effects},
		{name: "Screen", children: screens},
		{name: "False colours for Doppler", do: v.toggleMap, checked: func() bool { return v.look.Map }},
		{},
		{name: "Follow", keys: keys{fyne.KeyG}, do: v.toggleFollow, checked: func() bool { return v.followed != "" }},
		{name: "Telescope on the selection", do: v.telescope, needs: e.subjectHas("id")},
		{name: "Frame the selection", keys: keys{fyne.KeyF}, do: func() { v.frameEntries(e.doc.Selection()) }},
		{name: "Frame everything", keys: keys{fyne.Key0, fyne.KeyHome}, do: func() { v.frameEntries(nil) }},
		{name: "From the front", keys: keys{fyne.KeyZ, keypad + "1"}, do: func() { v.lookAlong(2) }},
		{name: "From the side", keys: keys{fyne.KeyX, keypad + "3"}, do: func() { v.lookAlong(0) }},
		{name: "From above", keys: keys{fyne.KeyY, keypad + "7"}, do: func() { v.lookAlong(1) }},
	}
}

func (e *Editor) playActions() []*action {
	t := e.timeline
	return []*action{
		{name: "Play", keys: keys{fyne.KeyF5}, do: e.play},
		{name: "Stop", keys: keys{fyne.KeyF8}, do: e.stop},
		{name: "Play or stop", shortcut: control(fyne.KeyReturn, 0), do: e.togglePlay},
		{},
		{name: "Run or hold the time", keys: keys{fyne.KeySpace}, do: t.Toggle},
		{name: "Step on", keys: keys{fyne.KeyL}, do: func() { t.Step(1) }},
		{name: "Step back", keys: keys{fyne.KeyJ}, do: func() { t.Step(-1) }},
		{name: "Next event", keys: keys{fyne.KeyPeriod}, do: func() { t.Jump(1) }},
		{name: "Previous event", keys: keys{fyne.KeyComma}, do: func() { t.Jump(-1) }},
		{name: "Back to time 0", keys: keys{fyne.KeyK}, do: func() { t.Seek(0) }},
		{name: "Next bookmark", keys: keys{fyne.KeyPageDown, fyne.KeyApostrophe}, do: func() { e.stepBookmark(1) }},
		{name: "Previous bookmark", keys: keys{fyne.KeyPageUp, fyne.KeySemicolon}, do: func() { e.stepBookmark(-1) }},
		{name: "Loop from now", keys: keys{fyne.KeyI}, do: func() { t.LoopFrom(t.Seconds()) }},
		{name: "Loop until now", keys: keys{fyne.KeyO}, do: func() { t.LoopTo(t.Seconds()) }},
	}
}

func (e *Editor) togglePlay() {
	if e.viewport.session == nil {
		e.play()
	} else {
		e.stop()
	}
}

func (e *Editor) windowActions() []*action {
	tab := func(name string, key fyne.KeyName, t panels.Tab) *action {
		return &action{name: name, keys: keys{key}, do: func() { e.toggleDock(t) }, checked: func() bool { return e.dock.Tab() == t }}
	}
	look := func(name, variant string) *action {
		return &action{name: name, do: func() { e.dress(func(u *settings.User) { u.Theme = variant }) }, checked: func() bool { return e.user.Theme == variant }}
	}
	return []*action{
		tab("Diagram", fyne.Key5, panels.DiagramTab), tab("Events", fyne.Key6, panels.EventsTab), tab("Plot", fyne.Key7, panels.PlotTab),
		{name: "Side panels", keys: keys{fyne.Key8}, do: e.toggleSides, checked: e.sidesShown},
		{name: "Full screen", keys: keys{fyne.KeyF11, fyne.Key9}, do: func() { e.Window.SetFullScreen(!e.Window.FullScreen()) }},
		{name: "Put the panels back", do: func() { e.arrange(nil) }},
		{},
		look("Light", "light"), look("Dark", "dark"), look("Light or dark, as the system is", ""),
		{name: "Large text", do: func() {
			large := !e.user.LargeText
			e.dress(func(u *settings.User) { u.LargeText = large })
		}, checked: func() bool { return e.user.LargeText }},
		{name: "Comfort and keys…", do: func() { e.stop(); e.ShowComfort(e.user, e.viewport.redraw) }},
	}
}

func (e *Editor) helpActions() []*action {
	return []*action{
		{name: "Find a command…", shortcut: control(fyne.KeyP, fyne.KeyModifierShift), do: e.showSearch},
		{name: "Keys and pointer", keys: keys{fyne.KeyF1, fyne.KeySlash}, do: e.showKeys},
		{name: "Guided first level", do: e.tour.begin, needs: func() bool { return e.student == nil }},
	}
}
