package class

import (
	"bytes"
	"fmt"

	"slowlight/levels"
)

// This file keeps a level's answers from its students.

// HandOut is the level's file as students get it, with no answers or recorded runs. It is written afresh from its
// values, since comments, the names of anchors and even the gaps that answers leave could give those away.
func (m *Master) HandOut() []byte {
	var out bytes.Buffer
	for _, key := range m.handedOut.Keys(nil) {
		path := levels.Path{key}
		items := m.handedOut.Len(path)
		if items == 0 {
			fmt.Fprintf(&out, "%s: %s\n", levels.Quote(key), m.handedOut.Flow(path))
			continue
		}
		fmt.Fprintf(&out, "%s:\n", levels.Quote(key))
		for i := range items {
			fmt.Fprintf(&out, "  - %s\n", m.handedOut.Flow(path.With(i)))
		}
	}
	return out.Bytes()
}

// withoutAnswers takes the answers, what is taught after them, and the recorded runs out of a level.
func withoutAnswers(source *levels.Source) (*levels.Source, error) {
	draft := source.Draft()
	remove := func(path levels.Path) {
		if source.Has(path) {
			draft.Remove(path)
		}
	}

	remove(levels.Path{"runs"})
	for _, question := range itemPaths(source, questionsPath) {
		remove(question.With("answer"))
		remove(question.With("mistakes"))
		remove(question.With("why"))
		for _, choice := range itemPaths(source, question.With("choices")) {
			remove(choice.With("right"))
			remove(choice.With("why"))
		}
	}
	return draft.Finish()
}
