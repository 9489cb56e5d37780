// Package actions holds what a user can ask of the editor's window, in one Table. The menus, the keys, the search and
// the list of keys are all made from it, and the toolbar and the tour refer to it.
//
// An action is found by its ID. Its Label is only ever shown, so it can be reworded or translated.
package actions

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"slowlight/editor/panels"
	"slowlight/runtime/play/input"
)

// An ID names an action in code, such as "file.save".
type ID string

// An Action is one thing that the user can ask for, or a submenu of some.
type Action struct {
	ID    ID
	Label string
	// Shortcut has a modifier, and works anywhere. Keys have none, and so work only outside text fields.
	Shortcut fyne.Shortcut
	Keys     []fyne.KeyName

	// Do is nil for a submenu, which has Children.
	Do       func()
	Children []*Action
	// Checked, if set, tells whether the state that the action chooses is in force.
	Checked func() bool
	// Needs, if set, must hold for the action to be done.
	Needs func() bool
	// Quits marks the action that closes the window, so that Fyne does not add its own.
	Quits bool

	menu   *Menu
	parent *Action
	item   *fyne.MenuItem // in the main menu
}

// Separator is a line between a menu's actions.
var Separator *Action

// A Menu is a group of actions, with the rules that hold for all of them.
type Menu struct {
	// Label is "" for the actions that have only their keys.
	Label   string
	Actions []*Action

	// Edits marks actions that can be done only while the level may be edited.
	Edits bool
	// KeysWorkInGame marks actions whose keys work while a game is under way in the view.
	KeysWorkInGame bool
	// KeepsStartScreen marks actions that do not put the start screen away.
	KeepsStartScreen bool
	// OfWindow marks actions that change only how the window looks, and so need no student to have signed in.
	OfWindow bool
}

// A Window is what the table needs to know of the window whose actions it holds.
type Window interface {
	// Editing tells whether the level may be edited now.
	Editing() bool
	// Playing tells whether a game is under way in the view.
	Playing() bool
	HideStartScreen()
}

// A Table holds a window's actions. It belongs to the UI thread.
type Table struct {
	// Refuse says why the window does not allow an action now, as in "needs you to sign in first", or gives "".
	Refuse func(*Action) string

	host   *panels.Host
	window Window
	menus  []*Menu
	all    []*Action // in the order of the menus, with each submenu before its children
	byID   map[ID]*Action
}

// NewTable takes the menus in the order in which they are shown. One with no actions is left out.
func NewTable(host *panels.Host, window Window, menus ...*Menu) *Table {
	t := &Table{host: host, window: window, byID: map[ID]*Action{}}
	t.Refuse = func(*Action) string { return "" }
	for _, menu := range menus {
		if len(menu.Actions) > 0 {
			t.menus = append(t.menus, menu)
			t.add(menu.Actions, menu, nil)
		}
	}
	return t
}

func (t *Table) add(actions []*Action, menu *Menu, parent *Action) {
	for _, a := range actions {
		if a == Separator {
			continue
		}
		a.menu = menu
		a.parent = parent
		t.all = append(t.all, a)
		t.byID[a.ID] = a
		t.add(a.Children, menu, a)
	}
}

// All lists every action, submenus included. The caller must not change the list.
func (t *Table) All() []*Action { return t.all }

// Find is the action with an ID, or nil.
func (t *Table) Find(id ID) *Action { return t.byID[id] }

// Possible tells whether an action can be done now.
func (t *Table) Possible(a *Action) bool {
	return t.Refuse(a) == "" && !t.awaitsEditing(a) && (a.Needs == nil || a.Needs())
}

func (t *Table) awaitsEditing(a *Action) bool { return a.menu.Edits && !t.window.Editing() }

// Do does an action, or says why it cannot be done.
func (t *Table) Do(a *Action) {
	if !t.Possible(a) {
		reason := "does not fit what is selected now"
		if t.awaitsEditing(a) {
			reason = "needs Modify"
		}
		reason = cmp.Or(t.Refuse(a), reason)
		t.host.Report(fmt.Errorf("%q %s", strings.TrimSuffix(a.Label, "…"), reason))
		return
	}

	if !a.menu.KeepsStartScreen {
		t.window.HideStartScreen()
	}
	a.Do()
}

// TypeKey does the action that has a key with no modifier, if there is one.
func (t *Table) TypeKey(key fyne.KeyName) {
	for _, a := range t.all {
		if slices.Contains(a.Keys, key) && (a.menu.KeysWorkInGame || !t.window.Playing()) {
			t.Do(a)
			return
		}
	}
}

// Menu is the one that holds the action, or its submenu.
func (a *Action) Menu() *Menu { return a.menu }

// IsChecked tells whether the action has a check mark now.
func (a *Action) IsChecked() bool { return a.Checked != nil && a.Checked() }

// MenuPath tells the user where the action is, as in "File > Save".
func (a *Action) MenuPath() string { return a.menu.Label + " > " + a.Label }

// KeyNames lists every way to type the action.
func (a *Action) KeyNames() []string {
	var names []string
	for _, key := range a.Keys {
		names = append(names, keyName(key))
	}
	if shortcut, ok := a.Shortcut.(fyne.KeyboardShortcut); ok {
		names = append(names, shortcutName(shortcut))
	}
	return names
}

// KeysText is the KeyNames as a phrase.
func (a *Action) KeysText() string { return strings.Join(a.KeyNames(), " or ") }

// keyName is what keyboards say, where Fyne says something else.
func keyName(key fyne.KeyName) string {
	switch key {
	case fyne.KeyPageUp:
		return "Page Up"
	case fyne.KeyPageDown:
		return "Page Down"
	case fyne.KeyReturn:
		return "Enter"
	default:
		return string(key)
	}
}

func shortcutName(shortcut fyne.KeyboardShortcut) string {
	name := input.CommandKey + "+"
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		name += "Shift+"
	}
	return name + keyName(shortcut.Key())
}

// Keys makes a list for Action.Keys. The first is shown in the menu.
func Keys(names ...fyne.KeyName) []fyne.KeyName { return names }

// Keypad names a digit of the keypad, which Fyne does not tell from the one above the letters.
func Keypad(digit fyne.KeyName) fyne.KeyName { return "Keypad " + digit }

// Control is the shortcut of a key with Ctrl, or on a Mac with Cmd.
func Control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// ControlShift is Control with Shift as well.
func ControlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}
