package class

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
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

// filesHandedOut leaves out the pictures that are shown only after an answer.
func filesHandedOut(level *objects.Level) []objects.FileUse {
	passages := level.Passages()
	return slices.DeleteFunc(slices.Clone(level.Files), func(use objects.FileUse) bool {
		hidesIt := func(p lesson.Passage) bool { return p.GivesAway && slices.Equal(p.Keys, use.Keys) }
		return use.InText && slices.ContainsFunc(passages, hidesIt)
	})
}

// PublicAnswersNotice tells a teacher who hands out some levels which of them have the answers of a built-in
// level, and what to do about it. It is "" if none has.
func PublicAnswersNotice(handedOut ...*objects.Level) string {
	var names []string
	for _, builtin := range levels.Builtins() {
		public, _ := builtin.Source().Read(nil) // a built-in level has no problems
		if slices.ContainsFunc(handedOut, func(level *objects.Level) bool { return sharesAnswers(level, public) }) {
			names = append(names, builtin.Name)
		}
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("The answers of %s are public, since every copy of Slowlight holds the built-in levels. "+
		"To make it personal, save a copy (slowlight new %s -o mine.yaml), give a parameter `personal: true` "+
		"in place of `open`, so that each student gets a value of their own, and ask questions of your own.",
		strings.Join(names, ", "), names[0])
}

// sharesAnswers tells whether a level has a public one's solution or one of its answers, and is no more personal.
func sharesAnswers(level, public *objects.Level) bool {
	for _, param := range level.Params {
		publicParam := public.Param(param.Name)
		if param.Personal && (publicParam == nil || !publicParam.Personal) {
			return false
		}
	}
	if level.Runs.Solution != "" && level.Runs.Solution == public.Runs.Solution {
		return true
	}

	for _, question := range level.Questions {
		isSame := func(q lesson.Question) bool { return q.Ask == question.Ask && q.Answer == question.Answer }
		if markedByProgram(&question) && slices.ContainsFunc(public.Questions, isSame) {
			return true
		}
	}
	return false
}
