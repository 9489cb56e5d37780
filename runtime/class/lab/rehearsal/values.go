package rehearsal

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/world"
)

// This file tells an author what an answer comes to, for them and for their class.

// A rangeEnd is the level as the student has it who draws the least or the most of one personal parameter.
type rangeEnd struct {
	words    string // such as "beta = 0.48"
	settings levels.Settings
	marker   *class.Marker // its own, which keeps its run
}

func endsOfPersonalRanges(plan world.Plan) (ends []rangeEnd) {
	for _, param := range plan.Level.Params {
		if !param.Personal {
			continue
		}
		for _, value := range []float64{param.Min, param.Max} {
			settings := levels.Settings{}
			maps.Copy(settings, plan.Settings)
			settings[param.Name] = value
			words := param.Name + " = " + quantity.Tidy(value)
			ends = append(ends, rangeEnd{words: words, settings: settings, marker: &class.Marker{Plan: plan}})
		}
	}
	return ends
}

// fixedTime finds the seconds of a reading such as [clock:proper_time at 5].
var fixedTime = pattern.Lazy(` at (-?[\d.]+(?:[eE][-+]?\d+)?) *]`)

func presentValue(ctx context.Context, marker *class.Marker, ends []rangeEnd, q *lesson.Question) study.Feedback {
	value, err := marker.Value(ctx, q, q.Answer, marker.Plan.Settings)
	if err != nil {
		return study.Feedback{Text: wording.Sentence(err), Tone: study.Unreadable}
	}
	text := "It is now " + wording.Amount(value, q.Unit)
	if allowance := q.Allowance(value); allowance > 0 {
		text += ", give or take " + wording.Amount(allowance, q.Unit)
	}
	text += "."
	if ends == nil {
		return study.Feedback{Text: text, Tone: study.Right}
	}

	var atEnds []float64
	for _, end := range ends {
		atEnd, err := end.marker.Value(ctx, q, q.Answer, end.settings)
		if err != nil {
			text = fmt.Sprintf("A student with %s could not be marked. %s", end.words, wording.Sentence(err))
			return study.Feedback{Text: text, Tone: study.Unreadable}
		}
		atEnds = append(atEnds, atEnd)
	}
	least, most := wording.Amount(slices.Min(atEnds), q.Unit), wording.Amount(slices.Max(atEnds), q.Unit)
	if least != most {
		text += fmt.Sprintf(" The ends of the students' ranges give %s to %s.", least, most)
	}
	if match := fixedTime().FindStringSubmatch(q.Answer); match != nil && match[1] != "0" {
		text += fmt.Sprintf(" It is read at world time %s s for every student.", match[1])
	}
	return study.Feedback{Text: text, Tone: study.Right}
}
