package levels

import (
	"strings"
	"unicode/utf8"
)

// This file finds its way about YAML text. Offsets are in bytes.

// A cursor turns the parser's lines and columns, which count from 1, into offsets. It moves only forwards.
type cursor struct {
	text         string
	offset       int
	line, column int
}

func newCursor(text string) cursor { return cursor{text: text, line: 1, column: 1} }

// seek moves on to a line and a column, or to the end of the text, and returns the offset.
func (c *cursor) seek(line, column int) int {
	for c.offset < len(c.text) && c.isBefore(line, column) {
		character, size := utf8.DecodeRuneInString(c.text[c.offset:])
		c.offset += size
		c.column++
		if c.endsLine(character) {
			c.line++
			c.column = 1
		}
	}
	return c.offset
}

func (c *cursor) isBefore(line, column int) bool {
	return c.line < line || (c.line == line && c.column < column)
}

// endsLine tells whether the parser counts the character that has just been passed as the end of a line.
func (c *cursor) endsLine(character rune) bool {
	switch character {
	case '\n', '\u0085', '\u2028', '\u2029':
		return true
	case '\r':
		return !strings.HasPrefix(c.text[c.offset:], "\n")
	}
	return false
}

// lineStart is where the line that holds an offset starts.
func lineStart(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

// lineEnd is the offset of the next line break, or of the text's end.
func lineEnd(text string, offset int) int {
	if i := strings.IndexAny(text[min(offset, len(text)):], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(text)
}

// columnAt counts the bytes of its line that come before an offset.
func columnAt(text string, offset int) int { return offset - lineStart(text, offset) }

// skipBlank passes white space, comments, and the characters in alsoSkip.
func skipBlank(text string, offset int, alsoSkip string) int {
	for offset < len(text) {
		character := text[offset]
		switch {
		case character == '#':
			offset = lineEnd(text, offset)
		case character <= ' ' || strings.IndexByte(alsoSkip, character) >= 0:
			offset++
		default:
			return offset
		}
	}
	return offset
}

// skipProperties passes the &anchor and the !tag that may stand before a value.
func skipProperties(text string, offset int) int {
	for offset < len(text) && (text[offset] == '&' || text[offset] == '!') {
		for offset < len(text) && !endsProperty(text[offset]) {
			offset++
		}
		offset = skipBlank(text, offset, "")
	}
	return offset
}

func endsProperty(character byte) bool {
	return character <= ' ' || character == ',' || character == ']' || character == '}'
}

// reindent shifts every line but the first by some columns, and joins the lines with newline.
func reindent(text string, shift int, newline string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i := 1; i < len(lines); i++ {
		content := strings.TrimLeft(lines[i], " ")
		if content == "" {
			continue
		}
		indent := len(lines[i]) - len(content)
		lines[i] = strings.Repeat(" ", max(0, indent+shift)) + content
	}
	return strings.Join(lines, newline)
}
