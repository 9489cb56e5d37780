package panels

import "fyne.io/fyne/v2/widget"

// Select is a list of options that starts on the first, and gives the keyboard back after a choice.
func (h *Host) Select(options []string, chosen func(i int)) *widget.Select {
	list := widget.NewSelect(options, nil)
	list.PlaceHolder = " " // Fyne's own would set the least width
	if len(options) > 0 {
		list.Selected = options[0]
	}
	list.OnChanged = func(string) {
		chosen(list.SelectedIndex())
		h.ReleaseFocus()
	}
	return list
}

// SetOptions changes a list's options and what it shows, and does not call its OnChanged.
func SetOptions(list *widget.Select, options []string, selected string) {
	list.Options = options
	if list.Selected != selected {
		list.Selected = selected
		list.Refresh()
	}
}
