package caption

import (
	"fmt"
	"slices"
)

// A Choice is one item of a list. It is chosen by its ID; the Label is only for showing.
type Choice struct {
	ID, Label string
}

// MoreID is that of the item which ends a list that is cut short. It is no name that anyone gives an object.
const MoreID = "\n"

// WithMore ends a list with how many it leaves out, if any.
func WithMore(choices []Choice, leftOut int) []Choice {
	if leftOut == 0 {
		return choices
	}
	return append(choices, Choice{ID: MoreID, Label: fmt.Sprintf("and %d more", leftOut)})
}

// HasChoice tells whether a list has an ID.
func HasChoice(choices []Choice, id string) bool {
	return slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == id })
}
