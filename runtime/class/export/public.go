package export

import (
	"fmt"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
)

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
		if class.MarkedByProgram(&question) && slices.ContainsFunc(public.Questions, isSame) {
			return true
		}
	}
	return false
}
