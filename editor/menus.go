package editor

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// each visits every action, with the one that it is a child of, or nil.
func each(actions []*action, visit func(a, parent *action)) {
	for _, a := range actions {
		visit(a, nil)
		for _, child := range a.children {
			visit(child, a)
		}
	}
}

func (e *Editor) action(name string) *action {
	return e.actions[slices.IndexFunc(e.actions, func(a *action) bool { return a.name == name })]
}

func (a *action) possible() bool { return a.needs == nil || a.needs() }

// keyNames is every way to type the action.
func (a *action) keyNames() (names []string) {
	for _, key := range a.keys {
		names = append(names, string(key))
	}
	if s, ok := a.shortcut.(fyne.KeyboardShortcut); ok {
		name := map[bool]string{true: "Cmd+", false: "Ctrl+"}[runtime.GOOS == "darwin"]
		if s.Mod()&fyne.KeyModifierShift != 0 {
			name += "Shift+"
		}
		names = append(names, name+strings.Replace(string(s.Key()), "Return", "Enter", 1))
	}
	return names
}

func (e *Editor) menuItem(a *action) *fyne.MenuItem {
	if a.name == "" {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{Label: a.name, Shortcut: a.shortcut, IsQuit: a.name == "Quit", Action: func() { e.perform(a) }}
	if a.keys != nil {
		item.Label += "  (" + string(a.keys[0]) + ")"
	}
	if a.children != nil {
		item.Action, item.ChildMenu = nil, fyne.NewMenu("")
	}
	for _, child := range a.children {
		child.item = e.menuItem(child)
		item.ChildMenu.Items = append(item.ChildMenu.Items, child.item)
	}
	return item
}

func (e *Editor) menu() *fyne.MainMenu {
	main := fyne.NewMainMenu()
	for _, a := range e.actions {
		if a.item = e.menuItem(a); a.menu == "" {
			if a.shortcut != nil {
				e.Window.Canvas().AddShortcut(a.shortcut, func(fyne.Shortcut) { e.perform(a) })
			}
			continue
		}
		if n := len(main.Items); n == 0 || main.Items[n-1].Label != a.menu {
			main.Items = append(main.Items, fyne.NewMenu(a.menu))
		}
		last := main.Items[len(main.Items)-1]
		last.Items = append(last.Items, a.item)
	}
	return main
}

// tick brings the menu's check marks up to date.
func (e *Editor) tick() {
	changed := false
	each(e.actions, func(a, _ *action) {
		if checked := a.checked != nil && a.checked(); a.item.Checked != checked {
			a.item.Checked, changed = checked, true
		}
	})
	if changed {
		e.Window.MainMenu().Refresh()
	}
}

// perform does an action, unless its keys are meant for a text field or a dialog is open. Fyne gives the menu its
// shortcuts before either.
func (e *Editor) perform(a *action) {
	focused := e.Window.Canvas().Focused()
	if text, ok := focused.(fyne.Shortcutable); ok && a.shortcut != nil {
		_, custom := a.shortcut.(*desktop.CustomShortcut)
		_, undo := a.shortcut.(*fyne.ShortcutUndo)
		if f, ours := focused.(*panels.Field); !custom && (!undo || !ours || f.Dirty()) {
			text.TypedShortcut(a.shortcut)
			return
		}
	}
	if !e.Asking() {
		e.do(a)
	}
}

func (e *Editor) do(a *action) {
	if !a.possible() {
		e.Report(fmt.Errorf("%q %s", strings.TrimSuffix(a.name, "…"), map[bool]string{true: "does not fit what is selected now", false: "needs Modify"}[e.editing() || (a.menu != "Edit" && a.menu != "Object")]))
		return
	}
	if a.menu != "File" && a.menu != "Window" && a.menu != "Help" {
		e.welcome.hide()
	}
	a.do()
}

func (e *Editor) typedKey(key *fyne.KeyEvent) {
	name, v := key.Name, e.viewport
	if v.view.OnKeypad(key) {
		name = keypad + name
	}
	path, pathing := v.errand.(*pathing)
	switch {
	case e.Asking() && name == fyne.KeyEscape:
		e.Dismiss()
	case e.Asking():
	case pathing && (name == fyne.KeyReturn || name == fyne.KeyEnter):
		path.finish()
	case pathing && name == fyne.KeyBackspace:
		path.takeBack()
	default:
		each(e.actions, func(a, _ *action) {
			if slices.Contains(a.keys, name) && (v.session == nil || a.menu == "Play" || a.menu == "Window") {
				e.do(a)
			}
		})
	}
}

// showContext offers what can be done to the selection, and the objects that lie under the pointer, one behind another.
func (e *Editor) showContext(at fyne.Position, under []sim.Ref) {
	menu, v := fyne.NewMenu(""), e.viewport
	var entries []int
	for _, r := range under {
		if entry := v.world.entryOf(r); !slices.Contains(entries, entry) && len(entries) < 8 && e.doc.Object(entry) != nil {
			entries = append(entries, entry)
			menu.Items = append(menu.Items, &fyne.MenuItem{
				Label: "Select " + e.doc.ID(entry), Icon: panels.LineIcon(e.doc.Object(entry).Kind().Icon), Action: func() { e.doc.Select(entry) },
			})
		}
	}
	if len(entries) > 0 {
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	}
	names := []string{"Show all", "Frame everything"}
	if e.selected() {
		names = []string{"Rename", "Draw a path", "Aim at…", "Connect to…", "Ride on…", "Get off", "Follow", "Look from the selection",
			"Duplicate", "Copy", "Delete", "Hide", "Hide all else", "Show all", "Save as an assembly…"}
	}
	if place := v.pointed(); place != nil {
		add := fyne.NewMenu("")
		for _, kind := range objects.Kinds {
			add.Items = append(add.Items, &fyne.MenuItem{Label: capital(kind.Name), Icon: panels.LineIcon(kind.Icon), Action: v.addHere(kind)})
		}
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: "Add here", ChildMenu: add},
			fyne.NewMenuItem("Paste here", e.edit(func() error { return e.doc.Paste(e.app.Clipboard().Content(), place) })))
	}
	for _, name := range names {
		if a := e.action(name); a.possible() {
			item := e.menuItem(a)
			item.Action, item.Checked = func() { e.focusView(); e.do(a) }, a.item.Checked
			menu.Items = append(menu.Items, item)
		}
	}
	widget.ShowPopUpMenuAtPosition(menu, e.Window.Canvas(), at)
}
