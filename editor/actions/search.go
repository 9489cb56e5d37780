package actions

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

// commands lists the actions that the user can be told of: those with a label that are no submenu.
func (t *Table) commands() []*Action {
	return slices.DeleteFunc(slices.Clone(t.all), func(a *Action) bool { return a.Label == "" || a.Do == nil })
}

// title is the action's label, after that of its submenu if it is in one.
func (a *Action) title() string {
	if a.parent == nil {
		return a.Label
	}
	return a.parent.Label + ": " + a.Label
}

// Search lists the actions that are possible now, and have every word of a text in their title or their menu's label.
// The shorter a title, the more of it was typed, and so the earlier it comes.
func (t *Table) Search(text string) []*Action {
	words := strings.Fields(strings.ToLower(text))

	var found []*Action
	for _, a := range t.commands() {
		name := strings.ToLower(a.menu.Label + " " + a.title())
		isMissing := func(word string) bool { return !strings.Contains(name, word) }
		if t.Possible(a) && !slices.ContainsFunc(words, isMissing) {
			found = append(found, a)
		}
	}

	if len(words) > 0 {
		slices.SortStableFunc(found, func(a, b *Action) int { return len(a.title()) - len(b.title()) })
	}
	return found
}

// ShowSearch opens the dialog that finds an action by some words of its name.
func (t *Table) ShowSearch() {
	const width, height = 520, 460

	s := &searchEntry{table: t}
	s.ExtendBaseWidget(s)
	s.PlaceHolder = "Type part of a command's name"
	s.OnChanged = s.find
	s.list = widget.NewList(func() int { return len(s.found) }, newSearchRow, s.showRow)
	s.list.OnSelected = s.choose
	s.find("")

	s.dialog = dialog.NewCustom("Find a command", "Close", container.NewBorder(s, nil, nil, nil, s.list), t.host.Window)
	t.host.Open(s.dialog, width, height)
	t.host.Window.Canvas().Focus(s)
}

// A searchEntry takes the words, and the keys that move through what they find.
type searchEntry struct {
	widget.Entry
	table   *Table
	dialog  dialog.Dialog
	list    *widget.List
	found   []*Action
	current int
}

// newSearchRow holds the label of a title, and then that of its keys.
func newSearchRow() fyne.CanvasObject {
	keys := &widget.Label{Importance: widget.LowImportance}
	return container.NewBorder(nil, nil, nil, keys, widget.NewLabel(""))
}

func (s *searchEntry) showRow(i int, row fyne.CanvasObject) {
	labels := row.(*fyne.Container).Objects
	title, keys := labels[0].(*widget.Label), labels[1].(*widget.Label)

	keys.Text = s.found[i].KeysText()
	title.Text = s.found[i].title()
	title.TextStyle.Bold = i == s.current
	title.Importance = widget.MediumImportance
	if i == s.current {
		title.Importance = widget.HighImportance
	}
	row.Refresh()
}

func (s *searchEntry) find(text string) {
	s.found = s.table.Search(text)
	s.moveTo(0)
}

func (s *searchEntry) moveTo(i int) {
	s.current = max(min(i, len(s.found)-1), 0)
	s.list.Refresh()
	s.list.ScrollTo(s.current)
}

func (s *searchEntry) choose(i int) {
	if i < len(s.found) {
		s.dialog.Hide()
		s.table.Do(s.found[i])
	}
}

func (s *searchEntry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyDown:
		s.moveTo(s.current + 1)
	case fyne.KeyUp:
		s.moveTo(s.current - 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		s.choose(s.current)
	case fyne.KeyEscape:
		s.dialog.Hide()
	default:
		s.Entry.TypedKey(key)
	}
}
