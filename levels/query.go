package levels

import (
	"slices"
	"strings"

	"slowlight/objects"
)

// A Path leads from the top of a level to a value. Each step is a mapping's key, as a string in any letter case, or a
// list's index, as an int.
type Path []any

// With is the path extended, in memory of its own.
func (p Path) With(more ...any) Path { return slices.Concat(p, more) }

// EntryPath leads to an item of the level's objects, to the player, or to the top of the level.
func EntryPath(entry int) Path {
	switch entry {
	case objects.PlayerEntry:
		return Path{"player"}
	case objects.LevelEntry:
		return nil
	}
	return Path{"objects", entry}
}

// find follows a path, through aliases and merges. It is nil if there is nothing there.
func (s *Source) find(path Path) *node {
	n := s.tree()
	for _, step := range path {
		n = n.child(step)
		if n == nil {
			return nil
		}
	}
	return n
}

// Has tells whether the file gives a value at a path.
func (s *Source) Has(path Path) bool { return s.find(path) != nil }

// Len is the length of the list at a path, or 0 if there is no list.
func (s *Source) Len(path Path) int {
	n := s.find(path)
	if n == nil || n.kind != listNode {
		return 0
	}
	return len(n.children)
}

// Keys lists the keys of the mapping at a path. It is nil if there are none.
func (s *Source) Keys(path Path) []string {
	n := s.find(path)
	if n == nil || n.kind != mappingNode {
		return nil
	}
	var keys []string
	for _, p := range n.pairs(fullBudget()) {
		keys = append(keys, p.key)
	}
	return keys
}

// Words is the scalar at a path, or each scalar of the list there, as the author spelt it. It is nil if there is none.
func (s *Source) Words(path Path) []string {
	n := s.find(path)
	if n == nil || n.kind == nullNode || n.kind == mappingNode {
		return nil
	}
	words, _ := n.appendWords(nil)
	return words
}

// Text is the text at a top-level key, such as the title.
func (s *Source) Text(key string) string { return strings.Join(s.Words(Path{key}), " ") }

// Flow is the value at a path on one line, the same however it is laid out. It is "" if there is none.
func (s *Source) Flow(path Path) string {
	n := s.find(path)
	if n == nil {
		return ""
	}
	return n.flowText()
}

// Snippet is the value at a path as YAML that stands alone, in the author's layout where that can be kept. It is ""
// if there is none.
func (s *Source) Snippet(path Path) string {
	n := s.find(path)
	if n == nil {
		return ""
	}
	start := s.tree().offsetOf(path)
	end := min(start+int(n.length), len(s.text))
	asWritten := reindent(s.text[start:end], -columnAt(s.text, start), "\n")

	meaning := n.flowText()
	alone, hasAnchors, err := parseYAML(asWritten)
	if err != nil || hasAnchors || alone.flowText() != meaning {
		return meaning
	}
	return asWritten
}

// WritesAlike tells, at little cost, whether an entry has the very text of one of another source. It is false where
// that cannot be told so cheaply.
func (s *Source) WritesAlike(entry int, other *Source, otherEntry int) bool {
	items, otherItems := s.Whole().items, other.Whole().items
	if min(entry, otherEntry) < 0 || entry >= len(items) || otherEntry >= len(otherItems) {
		return false
	}
	return items[entry].text == otherItems[otherEntry].text // an item has no alias, and so means what it says
}
