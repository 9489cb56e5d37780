package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slowlight/editor/actions"
	"slowlight/editor/panels"
)

// arrangeButtons describes the bar's button for each action of the Arrange menu. The icons are SVG paths.
var arrangeButtons = map[actions.ID]struct{ icon, help string }{
	arrangeGroup:      {icon: panels.GroupIcon, help: "Select, move, turn, size and copy these as one from now on"},
	arrangeUngroup:    {icon: "M3 3h8v8H3zM13 13h8v8h-8z", help: "Take the group apart"},
	arrangeLock:       {icon: panels.LockIcon, help: "Guard against moving, turning, sizing or deleting by mistake"},
	arrangeAlign:      {icon: "M4 3v18M8 6h12v4H8zM8 14h7v4H8z", help: "Line up with the outermost, or a locked one"},
	arrangeDistribute: {icon: "M3 4v16M21 4v16M10 7h4v10h-4z", help: "Make the gaps between them equal"},
}

// An arrangeBar lies over the view while several things, or locked ones, are selected. It offers what can be done.
type arrangeBar struct {
	editor  *Editor
	row     *fyne.Container
	buttons map[*actions.Action]*panels.Button
}

func newArrangeBar(e *Editor, list []*actions.Action) *arrangeBar {
	b := &arrangeBar{editor: e, row: container.NewHBox(), buttons: map[*actions.Action]*panels.Button{}}
	for _, action := range list {
		if action == actions.Separator {
			continue
		}
		look := arrangeButtons[action.ID]
		if keys := action.KeysText(); keys != "" {
			look.help += " (" + keys + ")"
		}
		press := func() { b.press(action) }
		b.buttons[action] = e.host.Button(action.Label, panels.LineIcon(look.icon), look.help, press)
		b.row.Add(b.buttons[action])
	}
	return b
}

func (b *arrangeBar) Content() fyne.CanvasObject { return b.row }

// press does an action, or drops its submenu down.
func (b *arrangeBar) press(action *actions.Action) {
	e, button := b.editor, b.buttons[action]
	e.host.ReleaseFocus()
	if action.Do != nil {
		e.actions.Do(action)
		return
	}

	var items []*fyne.MenuItem
	for _, child := range action.Children {
		if child == actions.Separator {
			items = append(items, fyne.NewMenuItemSeparator())
		} else {
			items = append(items, e.actions.PopUpItems([]actions.ID{child.ID})...)
		}
	}
	e.host.DropMenu(items, button)
}

// Sync shows the buttons that fit the selection, and tells whether the bar is wanted.
func (b *arrangeBar) Sync() bool {
	doc := b.editor.doc
	if !doc.SelectsSeveral() && !doc.SelectionIsLocked() {
		return false
	}
	for action, button := range b.buttons {
		panels.SetVisible(button, b.editor.actions.Possible(action))
		text := action.Label
		if action.IsChecked() {
			text = "Unlock"
		}
		panels.SetButtonText(&button.Button, text)
	}
	return slices.ContainsFunc(b.row.Objects, fyne.CanvasObject.Visible)
}
