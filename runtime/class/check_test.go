package class_test

import (
	"fmt"
	"strings"
	"testing"

	"slowlight/runtime/class"
	"slowlight/runtime/world/worldtest"
)

// The work is counted in allocations, which all parsing, reading and reporting make.
func TestTheWorkOfCheckingGrowsNoFasterThanTheQuestions(t *testing.T) {
	const (
		few, factor = 20, 10
		params      = "duration: 20\nparams: {light: 10, wait: {default: 0, min: 0, max: 1000}}\n"
		clock       = "objects:\n- {id: clock, kind: clock}\n"
	)
	for name, tc := range map[string]struct {
		level    func(count int) string
		question string // with a verb for its number
	}{
		"readings": {
			level:    func(int) string { return clock },
			question: `{ask: When %d, answer: "[clock:proper_time at 5]"}`,
		},
		"a formula for c": {
			level:    func(int) string { return "c: = light\n" + clock },
			question: `{ask: When %d, answer: "[clock:proper_time]"}`,
		},
		"settings of their own": {
			level:    func(int) string { return clock },
			question: `{ask: When, set: "wait=%d", answer: "[clock:proper_time]"}`,
		},
		"an object for each": {
			level: func(count int) string {
				return fmt.Sprintf("objects:\n- {id: lamp, kind: emitter, at: [1], repeat: {count: %d}}\n", count)
			},
			question: `{ask: When, answer: "[lamp.%d:emit:t]"}`,
		},
	} {
		work := func(count int) float64 {
			var text strings.Builder
			text.WriteString(params + tc.level(count) + "questions:\n")
			for i := range count {
				fmt.Fprintf(&text, "- "+tc.question+"\n", i)
			}
			plan := worldtest.Plan(t, text.String())
			plan.Source = plan.Source.Lean()
			return testing.AllocsPerRun(1, func() {
				must(t, class.Warnings(t.Context(), plan).Err())
				must(t, class.Check(t.Context(), plan).Err())
			})
		}
		if ofFew, ofMany := work(few), work(factor*few); ofMany > 1.1*factor*ofFew {
			t.Errorf("with %s, %d times the questions take %.0f times the work", name, factor, ofMany/ofFew)
		}
	}
}
