package rehearsal

import (
	"context"
	"fmt"
	"slices"

	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/wording"
	"slowlight/runtime/measure"
)

// This file tells an author what an answer comes to, for them and for their class.

func presentValue(ctx context.Context, marker *class.Marker, ends []class.RangeEnd, q *lesson.Question) study.Feedback {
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
		atEnd, err := end.Answer(ctx, q)
		if err != nil {
			text = fmt.Sprintf("A student with %s could not be marked. %s", end.Words, wording.Sentence(err))
			return study.Feedback{Text: text, Tone: study.Unreadable}
		}
		atEnds = append(atEnds, atEnd)
	}
	least, most := wording.Amount(slices.Min(atEnds), q.Unit), wording.Amount(slices.Max(atEnds), q.Unit)
	if least != most {
		text += fmt.Sprintf(" The ends of the students' ranges give %s to %s.", least, most)
	}
	if seconds, isFixed := measure.FixedTimeIn(q.Answer); isFixed && seconds != 0 {
		text += fmt.Sprintf(" It is read at world time %s s for every student.", quantity.Tidy(seconds))
	}
	return study.Feedback{Text: text, Tone: study.Right}
}
