package objects

import (
	"slices"
	"strings"
)

// checkWireLoops finds loops of wires round which a signal would go in no time, and so for ever.
func (c *checker) checkWireLoops() {
	search := &loopSearch{checker: c, wiresFrom: map[string][]*Wire{}, progress: map[string]searchProgress{}}
	var starts []string
	for _, o := range c.level.Objects {
		if w, ok := o.(*Wire); ok && c.isInstant(w) {
			search.wiresFrom[w.From] = append(search.wiresFrom[w.From], w)
			starts = append(starts, w.From)
		}
	}

	for _, id := range starts {
		if search.progress[id] == notVisited {
			search.visit(id)
		}
	}
}

// isInstant tells whether the wire has no length, and its far end answers at once.
func (c *checker) isInstant(w *Wire) bool {
	from, to := c.withID(w.From), c.withID(w.To)
	if from == nil || to == nil || w.startsLeg(to) {
		return false
	}
	return to.answersAtOnce() && from.Base().movesAs(&to.Base().Motion)
}

// A loopSearch goes depth first along the instant wires.
type loopSearch struct {
	checker   *checker
	wiresFrom map[string][]*Wire
	progress  map[string]searchProgress
	// path is the ids from where the search started to where it is.
	path []string
}

type searchProgress int

const (
	notVisited searchProgress = iota
	onPath
	finished
)

func (s *loopSearch) visit(id string) {
	s.progress[id] = onPath
	s.path = append(s.path, id)

	for _, w := range s.wiresFrom[id] {
		switch s.progress[w.To] {
		case notVisited:
			s.visit(w.To)
		case onPath:
			s.reportLoop(w)
		}
	}

	s.path = s.path[:len(s.path)-1]
	s.progress[id] = finished
}

// reportLoop blames the wire that leads back into the path.
func (s *loopSearch) reportLoop(closing *Wire) {
	loop := s.path[slices.Index(s.path, closing.To):]
	s.checker.object = closing.Base()
	s.checker.faultAt("to",
		"this closes a loop of wires with no delay (%s → %s): move one of them apart, or add a gate with a delay",
		strings.Join(loop, " → "), closing.To)
}
