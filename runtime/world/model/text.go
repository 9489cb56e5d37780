package model

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slowlight/runtime/physics/spacetime"
)

var unixNewlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// readStatements calls read for each statement of an OBJ, MTL or text STL file, with its first word in lower case and
// its other words, which read must not keep. A statement is a line, which a backslash at its end joins to the next.
// An error is given the file's name and the line.
func readStatements(name string, data []byte, read func(keyword string, words []string) error) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	text := unixNewlines.Replace(string(data)) + "\n" // an empty last line ends a statement that a backslash left open

	var words []string
	lineNumber := 0
	for line := range strings.SplitSeq(text, "\n") {
		lineNumber++
		line, continues := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for word := range strings.FieldsSeq(line) {
			if startsComment(word, len(words)) {
				continues = false
				break
			}
			words = append(words, word)
		}
		if continues || len(words) == 0 {
			continue
		}

		if err := read(strings.ToLower(words[0]), words[1:]); err != nil {
			return fmt.Errorf("%s:%d: %w", name, lineNumber, err)
		}
		words = words[:0]
	}
	return nil
}

// startsComment tells whether the word at an index of a statement starts a comment. The word after the keyword does
// so only if it is a bare #, since a material may be named #ff8800.
func startsComment(word string, index int) bool {
	if index == 1 {
		return word == "#"
	}
	return word[0] == '#'
}

// parseVector reads the first three words, of which at least some must be there. Missing components are 0.
func parseVector(words []string, atLeast int) (vec3, error) {
	if len(words) < atLeast {
		return vec3{}, fmt.Errorf("it has %d numbers, not %d: the file may be cut short", len(words), atLeast)
	}

	var components [3]float64
	for i, word := range words[:min(len(words), len(components))] {
		if strings.Contains(word, ",") {
			return vec3{}, fmt.Errorf("%.40q has a comma: export the model with decimal points", word)
		}
		number, err := strconv.ParseFloat(word, 64)
		if err != nil || !(math.Abs(number) < maxCoordinate) { // NaN fails too
			return vec3{}, fmt.Errorf("%.40q is not a finite number: export the model again", word)
		}
		components[i] = number
	}
	return spacetime.V(components[0], components[1], components[2]), nil
}
