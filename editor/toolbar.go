package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/editor/panels"
	"slowlight/editor/tools"
	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/play/input"
	"slowlight/runtime/settings"
)

// The toolbar's own icons, as SVG paths.
const (
	moveIcon     = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"
	turnIcon     = "M20 12a8 8 0 1 1-3-6.2M17 2v4h-4"
	sizeIcon     = "M4 20h8v-8H4zM14 4h6v6M20 4l-6 6"
	velocityIcon = "M3 18L19 6M12 5h8v8"
	pathIcon     = "M4 19l5-12 6 9 5-11M3 18h2v2H3zM19 4h2v2h-2z"
	followIcon   = "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v7M12 15v7M2 12h7M15 12h7"
	diagramIcon  = "M12 21V3M3 21h18M4 4l8 12 8-12"
	eventsIcon   = "M3 5h18v14H3zM3 10h18M3 14.500h18M9 5v14"
	energyIcon   = "M3 7l9 14 9-14M4 4c4 9 12 9 16 0M12 21V11"
	plotIcon     = "M4 3v17h17M7 17c7 0 9-3 11-12"
)

// A toolbarItem describes an action's button, or else a divider.
type toolbarItem struct {
	action actions.ID
	// text, if set, takes the place of the action's label.
	text     string
	icon     fyne.Resource
	iconOnly bool
	help     string
	// needsEditing hides the button while the level may not be edited.
	needsEditing bool
	// needsEnergy hides it while nothing in the level has an energy.
	needsEnergy bool
	// enabled, if set, takes the place of the action's own needs.
	enabled func(*document.Document) bool

	divider fyne.CanvasObject
}

// toolbarItems lists the toolbar from left to right, but for the Play button at its end.
func toolbarItems(parts roleParts) []toolbarItem {
	editing := []toolbarItem{
		{action: editUndo, icon: theme.ContentUndoIcon(), iconOnly: true, help: "Undo", enabled: canUndo},
		{action: editRedo, icon: theme.ContentRedoIcon(), iconOnly: true, help: "Redo", enabled: canRedo},
		{divider: widget.NewSeparator()},
		{action: editMove, icon: panels.LineIcon(moveIcon), help: tools.Move.Help()},
		{action: editTurn, icon: panels.LineIcon(turnIcon), help: tools.Turn.Help()},
		{action: editSize, icon: panels.LineIcon(sizeIcon), help: tools.Size.Help()},
		{action: editVelocity, icon: panels.LineIcon(velocityIcon), help: tools.Velocity.Help()},
		{
			action: objectDrawPath, text: "Path", icon: panels.LineIcon(pathIcon),
			help: "Click points for the selected object to travel through",
		},
		{divider: layout.NewSpacer()},
		{action: viewEdit, help: lab.EditView.Help()},
	}
	for i := range editing {
		editing[i].needsEditing = true
	}

	views := []toolbarItem{
		{action: viewSeen, help: lab.SeenView.Help()},
		{action: viewMeasured, help: lab.MeasuredView.Help()},
		{action: viewBoth, help: lab.BothViews.Help()},
	}
	rest := []toolbarItem{
		{
			action: viewFollow, icon: panels.LineIcon(followIcon),
			help: caption.Follow.Help,
		},
		{divider: layout.NewSpacer()},
		{action: windowDiagram, icon: panels.LineIcon(diagramIcon), help: dock.DiagramTab.Caption().Help},
		{
			action: windowEnergy, icon: panels.LineIcon(energyIcon), help: dock.EnergyTab.Caption().Help,
			needsEnergy: true,
		},
		{action: windowEvents, icon: panels.LineIcon(eventsIcon), help: dock.EventsTab.Caption().Help},
		{action: windowPlot, icon: panels.LineIcon(plotIcon), help: dock.PlotTab.Caption().Help},
		{divider: widget.NewSeparator()},
	}
	return slices.Concat(parts.firstButtons, editing, views, parts.viewButtons, rest)
}

func canUndo(doc *document.Document) bool { return doc.CanUndo() }
func canRedo(doc *document.Document) bool { return doc.CanRedo() }

// A windowState is what the toolbar needs to know of the window, beyond its actions.
type windowState interface {
	Document() *document.Document
	Editing() bool
	Playing() bool
	HasEnergy() bool
}

// A toolbar has buttons for the actions that are used most.
type toolbar struct {
	panel fyne.CanvasObject

	table   *actions.Table
	window  windowState
	user    *settings.User
	buttons []toolbarButton
	play    *panels.Button
}

type toolbarButton struct {
	widget *panels.Button
	item   toolbarItem
	action *actions.Action
}

func newToolbar(
	host *panels.Host, table *actions.Table, window windowState, user *settings.User, items []toolbarItem,
) *toolbar {
	t := &toolbar{table: table, window: window, user: user}
	row := container.NewHBox()
	for _, item := range items {
		if item.divider != nil {
			row.Add(item.divider)
			continue
		}

		action := table.Find(item.action)
		button := toolbarButton{item: item, action: action}
		help := item.help
		if keys := action.KeysText(); keys != "" {
			help += " (" + keys + ")"
		}
		button.widget = host.Button(button.text(user), item.icon, help, func() {
			table.Do(action)
			host.ReleaseFocus()
		})
		t.buttons = append(t.buttons, button)
		row.Add(button.widget)
	}

	playHelp := "Walk through the level as it is now (F5), or return to editing (F8). " +
		input.CommandKey + "+Enter does both."
	t.play = host.Button("", nil, playHelp, func() { table.Do(table.Find(playOrStop)) })
	row.Add(t.play)

	t.panel = container.NewVBox(row, widget.NewSeparator())
	return t
}

// text is the button's. Large text leaves only an icon, or the toolbar would not fit a projector's width.
func (b toolbarButton) text(user *settings.User) string {
	if b.item.iconOnly || (user.LargeText && b.item.icon != nil) {
		return ""
	}
	return cmp.Or(b.item.text, b.action.Label)
}

// sync brings the buttons up to date, and has only those painted that change.
func (t *toolbar) sync() {
	for _, button := range t.buttons {
		t.syncButton(button)
	}

	action, icon := playStart, panels.LineIcon(caption.WalkIcon)
	if t.window.Playing() {
		action, icon = playStop, theme.MediaStopIcon()
	}
	if text := t.table.Find(action).Label; t.play.Text != text {
		t.play.Text = text
		t.play.SetIcon(icon)
	}
}

func (t *toolbar) syncButton(b toolbarButton) {
	lacksEnergy := b.item.needsEnergy && !t.window.HasEnergy() && !b.action.IsChecked()
	if hidden := lacksEnergy || (b.item.needsEditing && !t.window.Editing()); hidden != b.widget.Hidden {
		b.widget.Hidden = hidden
		t.panel.Refresh()
	}
	panels.SetButtonText(&b.widget.Button, b.text(t.user))
	b.widget.Highlight(b.action.IsChecked())

	if b.item.enabled != nil {
		b.widget.SetEnabled(b.item.enabled(t.window.Document()))
	} else {
		b.widget.SetEnabled(t.table.Possible(b.action))
	}
}
