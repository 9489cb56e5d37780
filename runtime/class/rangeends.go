package class

import (
	"context"
	"fmt"
	"maps"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/world"
)

// A RangeEnd is the level as the student has it who draws the least or the most of one personal parameter.
type RangeEnd struct {
	Words string // such as "beta = 0.48"

	settings levels.Settings
	marker   *Marker // its own, which keeps its run
}

// EndsOfPersonalRanges has two for each personal parameter.
func EndsOfPersonalRanges(plan world.Plan) (ends []RangeEnd) {
	for _, param := range plan.Level.Params {
		if !param.Personal {
			continue
		}
		for _, value := range []float64{param.Min, param.Max} {
			settings := levels.Settings{}
			maps.Copy(settings, plan.Settings)
			settings[param.Name] = value
			words := param.Name + " = " + quantity.Tidy(value)
			ends = append(ends, RangeEnd{Words: words, settings: settings, marker: &Marker{Plan: plan}})
		}
	}
	return ends
}

// Answer is the right one for that student. The question must have a formula.
func (end RangeEnd) Answer(ctx context.Context, question *lesson.Question) (float64, error) {
	return end.marker.Value(ctx, question, question.Answer, end.settings)
}

// answersLostAtRangeEnds finds those that can be worked out for the author, but not for every student.
func answersLostAtRangeEnds(ctx context.Context, plan world.Plan) []objects.Fault {
	ends := EndsOfPersonalRanges(plan)
	author := Marker{Plan: plan}

	var faults []objects.Fault
	for i := range plan.Level.Questions {
		question := &plan.Level.Questions[i]
		if question.Answer == "" {
			continue
		}
		for _, end := range ends {
			_, lost := end.Answer(ctx, question)
			if lost == nil {
				continue
			}
			if _, err := author.Value(ctx, question, question.Answer, nil); err == nil { // or Check tells of it
				faults = append(faults, warningAt([]any{"questions", i, "answer"}, fmt.Errorf(
					"a student with %s could not be marked (%s): narrow the range, or lengthen the level",
					end.Words, firstMessage(lost))))
			}
			break
		}
	}
	return faults
}
