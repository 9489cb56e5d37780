package outliner

import (
	"strings"

	"slowlight/editor/document"
	"slowlight/objects"
)

// firstObjectLine comes after that of the level's settings.
const firstObjectLine = 1

// A line is one entry of the list.
type line struct {
	entry int
	depth int // how many carriers it is under
}

// appendLines lists the level's settings, and then the entries whose id or kind holds the filter's text.
func appendLines(lines []line, doc *document.Document, filter string) []line {
	l := lister{
		doc:     doc,
		filter:  strings.ToLower(filter),
		riders:  map[string][]int{},
		visited: make([]bool, doc.EntryCount()-objects.PlayerEntry),
		lines:   append(lines, line{entry: objects.LevelEntry}),
	}

	for entry := objects.PlayerEntry; entry < doc.EntryCount(); entry++ {
		if carrier := l.carrierOf(entry); carrier != "" {
			l.riders[carrier] = append(l.riders[carrier], entry)
		}
	}
	for entry := objects.PlayerEntry; entry < doc.EntryCount(); entry++ {
		if l.carrierOf(entry) == "" {
			l.visit(entry, 0)
		}
	}
	// The riders that are left have a carrier that is missing, or a member of a repeat.
	for entry := objects.PlayerEntry; entry < doc.EntryCount(); entry++ {
		l.visit(entry, 0)
	}
	return l.lines
}

type lister struct {
	doc     *document.Document
	filter  string           // in lower case
	riders  map[string][]int // by their carrier's id
	visited []bool           // by entry, counted from the player's
	lines   []line
}

// carrierOf is the id of what an entry rides on, or "".
func (l *lister) carrierOf(entry int) string {
	if object := l.doc.Object(entry); object != nil {
		return object.Base().On
	}
	return ""
}

// visit lists an entry and its riders, unless they are listed already.
func (l *lister) visit(entry, depth int) {
	visited := &l.visited[entry-objects.PlayerEntry]
	if *visited {
		return
	}
	*visited = true

	if l.matches(entry) {
		l.lines = append(l.lines, line{entry: entry, depth: depth})
	}
	if len(l.riders) == 0 {
		return // spares a large level the search for each id
	}
	for _, rider := range l.riders[l.doc.ID(entry)] {
		l.visit(rider, depth+1)
	}
}

func (l *lister) matches(entry int) bool {
	if l.filter == "" || strings.Contains(strings.ToLower(l.doc.ID(entry)), l.filter) {
		return true
	}
	object := l.doc.Object(entry)
	return object != nil && strings.Contains(object.Kind().Name, l.filter)
}
