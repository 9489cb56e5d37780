package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

// A command is an action under its whole name.
type command struct {
	*action
	title string
}

func (e *Editor) commands() (all []command) {
	each(e.actions, func(a, parent *action) {
		if a.name != "" && a.do != nil && parent != nil {
			all = append(all, command{a, parent.name + ": " + a.name})
		} else if a.name != "" && a.do != nil {
			all = append(all, command{a, a.name})
		}
	})
	return all
}

// A search finds a command by some words of its name.
type search struct {
	widget.Entry
	editor *Editor
	dialog dialog.Dialog
	list   *widget.List
	found  []command
	at     int
}

func (e *Editor) showSearch() {
	e.settle()
	s := &search{editor: e}
	s.ExtendBaseWidget(s)
	s.list = widget.NewList(func() int { return len(s.found) }, func() fyne.CanvasObject {
		return container.NewBorder(nil, nil, nil, &widget.Label{Importance: widget.LowImportance}, widget.NewLabel(""))
	}, func(i int, row fyne.CanvasObject) {
		name, keys := row.(*fyne.Container).Objects[0].(*widget.Label), row.(*fyne.Container).Objects[1].(*widget.Label)
		name.Text, name.Importance, name.TextStyle.Bold = s.found[i].title, widget.MediumImportance, i == s.at
		if keys.Text = strings.Join(s.found[i].keyNames(), " or "); i == s.at {
			name.Importance = widget.HighImportance
		}
		row.Refresh()
	})
	s.PlaceHolder, s.OnChanged, s.list.OnSelected = "Type part of a command's name", s.find, s.choose
	s.find("")
	s.dialog = dialog.NewCustom("Find a command", "Close", container.NewBorder(s, nil, nil, nil, s.list), e.Window)
	e.Open(s.dialog, 520, 460)
	e.Window.Canvas().Focus(s)
}

func (s *search) find(text string) {
	words := strings.Fields(strings.ToLower(text))
	s.found = slices.DeleteFunc(s.editor.commands(), func(c command) bool {
		return !c.possible() || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(strings.ToLower(c.menu+" "+c.title), word) })
	})
	if len(words) > 0 { // the shorter the name, the more of it was typed
		slices.SortStableFunc(s.found, func(a, b command) int { return len(a.title) - len(b.title) })
	}
	s.move(0)
}

func (s *search) move(to int) {
	s.at = max(min(to, len(s.found)-1), 0)
	s.list.Refresh()
	s.list.ScrollTo(s.at)
}

func (s *search) choose(i int) {
	if i < len(s.found) {
		s.dialog.Hide()
		s.editor.do(s.found[i].action)
	}
}

func (s *search) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyDown:
		s.move(s.at + 1)
	case fyne.KeyUp:
		s.move(s.at - 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		s.choose(s.at)
	case fyne.KeyEscape:
		s.dialog.Hide()
	default:
		s.Entry.TypedKey(key)
	}
}

func (e *Editor) showKeys() {
	rows := [][2]string{
		{"Click, Shift+click, drag a box", "Select"},
		{"Right click", "What lies behind, and what can be done here"},
		{"Drag an object or a handle", "Change it; Ctrl for no snapping, Escape to cancel"},
		{"Drop an object on another", "Ride on it; with Shift, do not"},
		{"Middle or Alt drag, or drag the axes", "Orbit; with Shift, pan"},
		{"Right drag", "Look around; W A S D Q E fly, the wheel sets the speed"},
		{"Wheel, or two fingers", "Zoom; sideways, orbit; with Shift, pan"},
		{"Drag a field's name, or Up and Down in it", "Change the number"},
	}
	for _, c := range e.commands() {
		if keys := c.keyNames(); keys != nil {
			rows = append(rows, [2]string{strings.Join(keys, " or "), c.title})
		}
	}
	form := widget.NewForm()
	for _, row := range rows {
		form.Append(row[0], panels.Paragraph(row[1]))
	}
	e.Open(dialog.NewCustom("Keys and pointer", "Close", container.NewVScroll(form), e.Window), 720, 600)
}
