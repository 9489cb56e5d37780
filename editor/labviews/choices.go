package labviews

import (
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
	"slowlight/runtime/class/lab/caption"
)

// A choiceList shows the labels of a lab's choices, and reports their IDs.
type choiceList struct {
	list    *widget.Select
	choices []caption.Choice
}

func newChoiceList(h *panels.Host, choices []caption.Choice, chosen func(id string)) *choiceList {
	c := &choiceList{choices: choices}
	c.list = h.Select(labelsOf(choices), func(i int) {
		if i >= 0 {
			chosen(c.choices[i].ID)
		}
	})
	return c
}

// offer changes the choices, and the label that shows.
func (c *choiceList) offer(choices []caption.Choice, label string) {
	c.choices = choices
	panels.SetOptions(c.list, labelsOf(choices), label)
}

func labelsOf(choices []caption.Choice) []string {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	return labels
}
