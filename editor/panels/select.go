package panels

import (
	"fyne.io/fyne/v2/widget"

	"slowlight/runtime/class/lab"
)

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

// A choiceList shows the labels of a lab's choices, and reports their IDs.
type choiceList struct {
	list    *widget.Select
	choices []lab.Choice
}

func (h *Host) newChoiceList(choices []lab.Choice, chosen func(id string)) *choiceList {
	c := &choiceList{choices: choices}
	c.list = h.Select(labelsOf(choices), func(i int) {
		if i >= 0 {
			chosen(c.choices[i].ID)
		}
	})
	return c
}

// offer changes the choices, and the label that shows.
func (c *choiceList) offer(choices []lab.Choice, label string) {
	c.choices = choices
	SetOptions(c.list, labelsOf(choices), label)
}

func labelsOf(choices []lab.Choice) []string {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	return labels
}
