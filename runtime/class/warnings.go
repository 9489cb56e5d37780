package class

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/pattern"
	"slowlight/objects/prose"
	"slowlight/objects/quantity"
	"slowlight/runtime/world"
)

// Warnings finds the questions by which a student who measures rightly could be marked wrong, and the texts that will
// not be shown as they were meant.
func Warnings(ctx context.Context, plan world.Plan) levels.Problems {
	return plan.Source.Explain(slices.Concat(
		formulasThatIgnoreUnlocks(plan),
		choicesThatIgnorePersonalValues(plan),
		answersLostAtRangeEnds(ctx, plan),
		slipsInTexts(plan),
	))
}

// warningAt is faultAt, for what stops nothing.
func warningAt(keys []any, err error) objects.Fault {
	fault := faultAt(keys, err)
	fault.IsWarning = true
	return fault
}

// slipsInTexts are no errors, since what was plain text in an older level must still open.
func slipsInTexts(plan world.Plan) []objects.Fault {
	var faults []objects.Fault
	for _, passage := range plan.Level.Passages() {
		for _, err := range SlipsInText(plan, passage.Text) {
			faults = append(faults, warningAt(passage.Keys, err))
		}
	}
	return faults
}

// SlipsInText says which formulas, values and pictures of a lesson's text cannot be shown.
func SlipsInText(plan world.Plan, text string) []error {
	slips := prose.Check(text, plan.Level.Scope())
	for _, name := range prose.Pictures(text) {
		if _, err := plan.Assets.Picture(name); err != nil {
			slips = append(slips, err)
		}
	}
	return slips
}

// choicesThatIgnorePersonalValues finds those with a personal parameter in a formula, which is worked out at its
// default for everyone.
func choicesThatIgnorePersonalValues(plan world.Plan) []objects.Fault {
	var personal []string
	for _, param := range plan.Level.Params {
		if param.Personal {
			personal = append(personal, param.Name)
		}
	}
	if personal == nil { // and so a lean source need not be parsed again
		return nil
	}

	var faults []objects.Fault
	for i, question := range itemPaths(plan.Source, questionsPath) {
		if !usesAny(formulaInText(), plan.Source, question.With("choices"), personal) {
			continue
		}
		faults = append(faults, warningAt([]any{"questions", i, "choices"}, errors.New(
			"students see these for the default of a personal parameter, and not for their own: ask for a number")))
	}
	return faults
}

// formulasThatIgnoreUnlocks finds the measurements that are marked against the level as it was handed out, in
// something that students may change.
func formulasThatIgnoreUnlocks(plan world.Plan) []objects.Fault {
	var faults []objects.Fault
	for i, question := range plan.Level.Questions {
		if question.Stage != lesson.Measure || question.Answer == "" {
			continue
		}
		ignored := describeIgnored(plan, question.Answer)
		if ignored == "" {
			continue
		}
		faults = append(faults, warningAt([]any{"questions", i, "answer"}, fmt.Errorf(
			"the formula of %q ignores %s, which students may change, so a right measurement could be marked wrong: "+
				"read their run, as in [eye:detect:t], or take away the unlock", question.ID, ignored)))
	}
	return faults
}

// describeIgnored names the first few unlocked fields that a formula cannot follow, or is "". One with no reading
// follows none. One with readings still ignores a field if it uses a parameter that the field is worked out from.
func describeIgnored(plan world.Plan, formula string) string {
	isNoParam := func(name string) bool { return plan.Level.Param(name) == nil }
	params := slices.DeleteFunc(quantity.NamesIn(formula), isNoParam)
	hasReadings := quantity.HasReadings(formula)

	var described []string
	for _, object := range append([]objects.Object{&plan.Level.Player}, plan.Level.Objects...) {
		base := object.Base()
		isFollowed := func(key string) bool {
			field := levels.EntryPath(base.Entry).With(key)
			return hasReadings && !usesAny(formulaForNumber(), plan.Source, field, params)
		}
		if ignored := slices.DeleteFunc(slices.Clone(base.Unlock), isFollowed); len(ignored) > 0 {
			described = append(described, fmt.Sprintf("the %s of %q", strings.Join(ignored, ", "), base.ID))
		}
	}

	const mostNamed = 3
	if len(described) > mostNamed {
		described = append(described[:mostNamed], fmt.Sprint(len(described)-mostNamed, " more"))
	}
	return strings.Join(described, " and ")
}

// These find each formula in a value that is written on one line.
var (
	formulaForNumber = pattern.Lazy(`=[^"':]*`)
	formulaInText    = pattern.Lazy(`\{=[^}]*`)
)

// usesAny tells whether the formulas in a field hold one of some names.
func usesAny(formula *regexp.Regexp, source *levels.Source, field levels.Path, names []string) bool {
	if len(names) == 0 || !source.Has(field) {
		return false
	}
	formulas := strings.Join(formula.FindAllString(source.Flow(field), -1), " ")
	isWanted := func(name string) bool { return slices.Contains(names, name) }
	return slices.ContainsFunc(quantity.NamesIn(formulas), isWanted)
}
