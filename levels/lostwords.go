package levels

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"slowlight/objects"
	"slowlight/objects/pattern"
)

// Valid YAML can still lose words: "ask: What does clock #2 read?" asks "What does clock". This file warns of that.

// textKeys are those of the fields that people read.
var textKeys = []string{
	"title", "former_title", "description", "instructions", "ask", "hint", "text", "label", "message", "unit",
}

// Warnings lists the texts of which YAML has taken a part for a comment, a tag or an anchor.
func (s *Source) Warnings() Problems {
	var warnings Problems
	// These are needed only if there is a suspect.
	root := sync.OnceValue(s.tree)
	aliases := sync.OnceValue(func() map[string]bool { return aliasesIn(s.text) })

	for offset := 0; len(warnings) < objects.MaxFaults; offset++ {
		found := strings.IndexAny(s.text[offset:], "#!&")
		if found < 0 {
			break
		}
		offset += found
		if !maybeLosesWords(s.text, offset) {
			continue
		}

		message := s.explainLostWords(root(), offset)
		isAnchorInUse := s.text[offset] == '&' && aliases()[wordAt(s.text, offset+len("&"))]
		if message != "" && !isAnchorInUse {
			fault := objects.Fault{Entry: objects.LevelEntry, Message: message, IsWarning: true}
			warnings = append(warnings, problemAt(s.Name, s.text, offset, fault))
		}
	}
	return warnings
}

// partOfSentence matches a # that seems not to be meant for a comment, as in "clock #2", "the # of ticks" or
// "what is # 2?".
var partOfSentence = pattern.Lazy(`^#(?:[^\s#]| +(?:\d|of\b)|[^\r\n]*\? *(?:[\r\n]|$))`)

// maybeLosesWords judges a #, ! or & by the characters round it.
func maybeLosesWords(text string, offset int) bool {
	before, hasSpace := strings.CutSuffix(text[:offset], " ")
	if !hasSpace || before == "" {
		return false
	}
	if text[offset] != '#' {
		return strings.HasSuffix(strings.TrimRight(before, " "), ":") && !strings.HasPrefix(text[offset:], "!!str")
	}
	const longestComment = 200 // bytes that are looked at
	followsWord := before[len(before)-1] > ' '
	comment := text[offset:min(offset+longestComment, len(text))]
	return followsWord && (strings.HasSuffix(before, " the") || partOfSentence().MatchString(comment))
}

// explainLostWords is "" unless the sign at an offset ends or begins a plain text that people read.
func (s *Source) explainLostWords(root *node, offset int) string {
	key, value, start := root.valueAt(offset)
	if value.kind != scalarNode || value.quoted || !slices.Contains(textKeys, key) {
		return ""
	}

	sign := s.text[offset]
	if sign == '#' && start+int(value.length)+len(" ") == offset {
		return key + ": the text ends at this #, which starts a comment: put the text in quotes, " +
			"or if a comment is meant, two spaces before it"
	}
	if sign == '#' || start != offset {
		return ""
	}
	return key + ": YAML takes " + wordAt(s.text, start) + " for a sign of its own, and leaves it out: " +
		"put the text in quotes"
}

// wordAt is the name of an anchor, an alias or a tag that starts at an offset.
func wordAt(text string, offset int) string {
	end := offset
	for end < len(text) && !endsProperty(text[end]) {
		end++
	}
	return text[offset:end]
}

var aliasName = pattern.Lazy(`\*[\w-]+`)

// aliasesIn has each name that follows a *.
func aliasesIn(text string) map[string]bool {
	names := map[string]bool{}
	for _, match := range aliasName().FindAllString(text, -1) {
		names[match[len("*"):]] = true
	}
	return names
}

// valueAt finds the last value that starts at or before an offset of the text of which n is the root. The key is in
// lower case, and "" if the value has none.
func (n *node) valueAt(offset int) (key string, value *node, start int) {
	start = int(n.start)
	for n.isCollection() {
		children := n.children
		i := sort.Search(len(children), func(i int) bool { return start+int(children[i].start) > offset }) - 1
		if i < 0 {
			break
		}
		key = ""
		if n.kind == mappingNode && i%2 == 1 {
			key = strings.ToLower(children[i-1].value)
		}
		n = children[i].unfolded()
		start += int(n.start)
	}
	return key, n, start
}
