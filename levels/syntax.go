package levels

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"slowlight/objects/pattern"

	"gopkg.in/yaml.v3"
)

// MaxValuesInOnePiece is the most that the parser is given at once. It needs 300 bytes for each value, and cannot be
// stopped.
const MaxValuesInOnePiece = 4_500_000

// A syntaxError is a problem at an offset of the text that was parsed.
type syntaxError struct {
	offset  int
	message string
}

func (e *syntaxError) Error() string { return e.message }

// parseYAML parses a text that holds one document. An empty text gives a null node.
func parseYAML(text string) (root *node, hasAnchors bool, err *syntaxError) {
	if estimateValues(text) > MaxValuesInOnePiece {
		message := fmt.Sprintf("this file has more than %d values and lines, "+
			"the limit for one with anchors or in another layout than a plain list of objects: "+
			`use repeat, or start each object on a line with "- "`, MaxValuesInOnePiece)
		return nil, false, &syntaxError{message: message}
	}

	forParser, hasStandIns := hideQuestionMarks(text)
	decoder := yaml.NewDecoder(strings.NewReader(forParser))
	var document yaml.Node
	if err := decoder.Decode(&document); err != nil {
		if errors.Is(err, io.EOF) {
			return new(node), false, nil
		}
		return nil, false, explainSyntax(text, err)
	}

	c := converter{cursor: newCursor(text), anchors: map[*yaml.Node]*node{}, hasStandIns: hasStandIns}
	root = new(node)
	c.convert(document.Content[0], root)
	if c.cycle != nil {
		return nil, false, c.cycle
	}
	if err := refuseMoreDocuments(decoder, &c.cursor); err != nil {
		return nil, false, err
	}
	return root, len(c.anchors) > 0, nil
}

// estimateValues is about how many values a text has.
func estimateValues(text string) int {
	count := 0
	for _, mark := range []string{",", ":", "[", "{", "\n", "- ", "? "} {
		count += strings.Count(text, mark)
	}
	return count
}

// refuseMoreDocuments reads the rest of a text, where it allows only empty documents.
func refuseMoreDocuments(decoder *yaml.Decoder, place *cursor) *syntaxError {
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return explainSyntax(place.text, err)
		case document.Content[0].Tag != "!!null":
			const message = "a second document starts here, and a file holds one level: " +
				"remove the --- line, or move what follows to a file of its own"
			return &syntaxError{offset: place.seek(document.Line, 1), message: message}
		}
	}
}

// likelySlips are stray characters, which the parser reports in other words, or at another line. Each pattern's
// first group is the place to point at.
var likelySlips = []struct {
	pattern func() *regexp.Regexp
	message string
}{
	{
		pattern: pattern.Lazy("(?m)^(```)"),
		message: "this line is a Markdown fence, and no part of a level: remove it",
	},
	{
		pattern: pattern.Lazy(`(?m)^ *(\t)[\t ]*[^\s#]`),
		message: "this line is indented with a tab: use spaces",
	},
	{
		pattern: pattern.Lazy(`([\x00-\x08\x0b\x0c\x0e-\x1f])`),
		message: "a control character stands here: save the file as UTF-8 text",
	},
	{
		pattern: pattern.Lazy(`(?m)^(?:[ -]*\w+:| *)(\x{a0})`),
		message: "a no-break space stands here: type a plain space",
	},
}

// A slip is looked for on the line that the parser names, and on this many before and after it.
const (
	slipLinesBefore = 1
	slipLinesAfter  = 2
)

// explainSyntax turns the parser's error into one that an author can act on.
func explainSyntax(text string, err error) *syntaxError {
	text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text) // a lone CR ends a line too
	line, reason := splitParserError(err)
	place := newCursor(text)
	searchStart := place.seek(line-slipLinesBefore, 1)
	namedLine := place.seek(line, 1)
	searchEnd := place.seek(line+slipLinesAfter+1, 1)
	if line == 1 {
		searchEnd = len(text) // for some faults the parser names no line
	}

	if depth, tooDeep := strings.CutPrefix(reason, "exceeded max depth of "); tooDeep {
		message := "lists and groups may nest at most " + depth + " deep: look for brackets that do not close"
		return &syntaxError{offset: namedLine, message: message}
	}
	for _, slip := range likelySlips {
		if match := slip.pattern().FindStringSubmatchIndex(text[searchStart:searchEnd]); match != nil {
			groupStart := match[2]
			return &syntaxError{offset: searchStart + groupStart, message: slip.message}
		}
	}
	if slip := findSlip(text); slip != nil {
		return slip
	}
	message := "this is not valid YAML (" + reason + "): " +
		"check the indentation, brackets and quotes here and on the next lines"
	return &syntaxError{offset: namedLine, message: message}
}

var parserErrorPrefix = pattern.Lazy(`^yaml: (?:line (\d+): )?`)

// splitParserError gives line 1 for an error that names no line.
func splitParserError(err error) (line int, reason string) {
	match := parserErrorPrefix().FindStringSubmatch(err.Error())
	if match == nil {
		return 1, err.Error()
	}
	reason = strings.TrimPrefix(err.Error(), match[0])
	if named, err := strconv.Atoi(match[1]); err == nil {
		return named, reason
	}
	return 1, reason
}
