package levels

import (
	"strconv"
	"strings"
	"unicode"

	"slowlight/objects/pattern"
)

// This file writes YAML in its flow style: on one line, with brackets.

// plainScalar matches texts that have nothing which YAML could take for its own syntax.
var plainScalar = pattern.Lazy(`^[-+]?[\pL\pN._][\pL\pN._+/²° -]*$`)

// Quote writes a text as a YAML scalar that means just that text, in any context. It adds quotes only if it must.
func Quote(text string) string {
	isPlain := isWordOrNumber(text) || plainScalar().MatchString(text)
	if isPlain && !strings.HasSuffix(text, " ") && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.QuoteToGraphic(strings.ToValidUTF8(text, "\uFFFD")) // Go's escapes are among YAML's
}

// isWordOrNumber takes most of what plainScalar does, in a tenth of the time.
func isWordOrNumber(text string) bool {
	unsigned := strings.TrimPrefix(text, "-")
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' && r != '_' }
	return unsigned != "" && !strings.ContainsFunc(unsigned, isOther)
}

// List writes words as a YAML list on one line.
func List(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = Quote(word)
	}
	return flowList(quoted)
}

func flowList(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func flowMapping(pairs []string) string { return "{" + strings.Join(pairs, ", ") + "}" }

// flowText is the node on one line, with aliases and merges written out. Two nodes that mean the same give one text.
func (n *node) flowText() string {
	var out strings.Builder
	n.writeFlow(&out, fullBudget())
	return out.String()
}

func (n *node) writeFlow(out *strings.Builder, b *budget) {
	b.spend(1)
	if b.overspent() {
		return
	}

	n = n.resolved()
	switch n.kind {
	case nullNode:
		out.WriteString("null")
	case scalarNode:
		out.WriteString(Quote(n.value))
	case listNode:
		out.WriteByte('[')
		var lines lineParser
		for i, item := range n.children {
			if i > 0 {
				out.WriteString(", ")
			}
			lines.unfold(item).writeFlow(out, b)
		}
		out.WriteByte(']')
	default:
		out.WriteByte('{')
		for i, p := range n.pairs(b) {
			if i > 0 {
				out.WriteString(", ")
			}
			out.WriteString(Quote(p.key))
			out.WriteString(": ")
			p.value.writeFlow(out, b)
		}
		out.WriteByte('}')
	}
}
