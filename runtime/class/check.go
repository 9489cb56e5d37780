package class

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// Check finds the kept runs that no longer end as they should, and the answers that cannot be worked out.
func Check(ctx context.Context, plan world.Plan) levels.Problems {
	var faults []objects.Fault
	report := func(err error, keys ...any) {
		if err != nil && ctx.Err() == nil {
			faults = append(faults, faultAt(keys, err))
		}
	}

	marker := Marker{Plan: plan}
	report(marker.checkRun(ctx, plan.Level.Runs.Solution, objects.Win), "runs", SolutionRun)
	report(marker.checkRun(ctx, plan.Level.Runs.Naive, objects.Fail), "runs", NaiveRun)
	faults = append(faults, marker.debriefFaults(ctx)...)
	for i := range plan.Level.Questions {
		if question := &plan.Level.Questions[i]; question.Answer != "" {
			_, err := marker.Value(ctx, question, question.Answer, nil)
			report(err, "questions", i, "answer")
		}
	}
	return plan.Source.Explain(faults)
}

// debriefFaults finds the readings of the par and the debrief that no run could give. That takes a kept run.
func (m *Marker) debriefFaults(ctx context.Context) []objects.Fault {
	level := m.Plan.Level
	packedRun := cmp.Or(level.Runs.Solution, level.Runs.Naive)
	if packedRun == "" || (level.Debrief.Findings == nil && level.Par.Score == "") {
		return nil
	}
	w, _, err := m.Judge(ctx, packedRun, nil)
	if err != nil {
		return nil // checkRun tells of it
	}
	return measure.DebriefOf(w).Faults
}

// faultAt puts an error at one of the level's own fields.
func faultAt(keys []any, err error) objects.Fault {
	key := keys[len(keys)-1]
	return objects.Fault{Entry: objects.LevelEntry, Keys: keys, Message: fmt.Sprintf("%s: %s", key, firstMessage(err))}
}

// firstMessage is an error's text. Of a run's problems it keeps the first, without its place.
func firstMessage(err error) string {
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		return problems[0].Message
	}
	return err.Error()
}

// checkRun says why a kept run does not end with the verdict that it should. A level need not keep one.
func (m *Marker) checkRun(ctx context.Context, packedRun string, want objects.Verdict) error {
	if packedRun == "" {
		return nil
	}
	w, verdict, err := m.Judge(ctx, packedRun, nil)

	var why error
	switch {
	case IsViolation(err):
		why = err
	case err != nil:
		return err
	case verdict == want:
		return nil
	default:
		reason := strings.TrimSuffix(measure.DebriefOf(w).Reason, ".")
		why = errors.New(cmp.Or(reason, "its verdict is now "+verdict.String()))
	}
	return fmt.Errorf("it no longer %ss (%w): undo the change, or play the level and keep a new run", want, why)
}

// IsViolation tells whether a replay failed because the run does what the level does not allow.
func IsViolation(err error) bool {
	_, violation := errors.AsType[*pilot.Violation](err)
	return violation
}
