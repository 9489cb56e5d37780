// Package spelling forgives slips of typing: it guesses what a misspelt word means, for messages that say how to put it
// right, and evens out spaces.
package spelling

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	// maxListed keeps a message short enough to read.
	maxListed = 24
	// maxCompared and maxWordLength bound the cost of one suggestion, in a level with very many or very long ids.
	maxCompared   = 20_000
	maxWordLength = 64
	// maxSlips is the most letters by which a long word may differ from the choice that it is taken for.
	maxSlips = 3
)

// Suggest names the choice that a misspelt word most likely means, or else lists the choices.
func Suggest(word string, choices []string) string {
	best := nearest(word, choices)
	switch {
	case best != "":
		return fmt.Sprintf("did you mean %q?", best)
	case len(choices) == 0:
		return "there are none to choose from"
	case len(choices) > maxListed:
		return "choose from " + strings.Join(choices[:maxListed], ", ") + ", …"
	}
	return "choose from " + strings.Join(choices, ", ")
}

// nearest is the first of the choices that differ least from the word, in any letter case; or "" if none is near.
func nearest(word string, choices []string) string {
	if len(word) > maxWordLength {
		return ""
	}
	allowedSlips := min(1+len(word)/3, maxSlips)
	word = strings.ToLower(word)

	best := ""
	fewestSlips := allowedSlips + 1
	for _, choice := range choices[:min(len(choices), maxCompared)] {
		if len(choice) > maxWordLength {
			continue
		}
		if slips := levenshtein.ComputeDistance(word, strings.ToLower(choice)); slips < fewestSlips {
			best = choice
			fewestSlips = slips
		}
	}
	return best
}

// SingleSpaced is a text with one space between its words, and none at its ends.
func SingleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
