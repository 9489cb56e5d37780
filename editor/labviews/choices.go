package labviews

import (
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab"
)

// A choiceList shows the labels of a lab's choices, and reports their IDs.
type choiceList struct {
	list    *widget.Select
	choices []lab.Choice
}

func newChoiceList(h *panels.Host, choices []lab.Choice, chosen func(id string)) *choiceList {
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
	panels.SetOptions(c.list, labelsOf(choices), label)
}

func labelsOf(choices []lab.Choice) []string {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	return labels
}
