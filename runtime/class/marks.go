package class

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Mark is what one answer is worth.
type Mark struct {
	Given, Known, Right bool // Known: the level says what is right
	Earned              float64
	Mistake             *objects.Mistake
	Problem             error // why the answer, or the right one, could not be read
}

// A Marker judges answers in one copy of a level.
type Marker struct {
	Plan world.Plan
	// MostEvents, if set, limits each run.
	MostEvents int

	worlds map[string]*world.World // by their settings
}

// Number reads what a student typed for a question.
func Number(q *objects.Question, text string) (float64, error) {
	return objects.NewScope(1).Quantity(strings.TrimSuffix(strings.TrimSpace(text), q.Unit), objects.Pure)
}

// Mark judges an answer that was given with some settings.
func (m *Marker) Mark(ctx context.Context, q *objects.Question, a Answer, set levels.Settings) (mark Mark) {
	mark.Known = q.Answer != "" || slices.ContainsFunc(q.Choices, func(o objects.Option) bool { return o.Right })
	if mark.Given = strings.TrimSpace(a.Text) != ""; !mark.Given {
		return mark
	}
	mark.Right = slices.Contains(q.Choices, objects.Option{Text: a.Text, Right: true})
	if q.Numeric() {
		given, err := Number(q, a.Text)
		matches := func(formula string) bool {
			if formula == "" || err != nil {
				return false
			}
			var want float64
			want, err = m.Value(ctx, q, formula, set)
			return err == nil && math.Abs(given-want) <= max(q.Tolerance*math.Abs(want), q.Margin, 1e-9*math.Abs(want))
		}
		mark.Right = matches(q.Answer)
		mark.Problem = err
		for i := 0; i < len(q.Mistakes) && !mark.Right && mark.Problem == nil && mark.Mistake == nil; i++ {
			if err = nil; matches(q.Mistakes[i].Answer) {
				mark.Mistake = &q.Mistakes[i]
			}
		}
	}
	if (q.Stage == objects.Predict && !a.Late) || (q.Stage != objects.Predict && mark.Right) {
		mark.Earned = q.Marks
	}
	return mark
}

// Value works out one of a question's formulas.
func (m *Marker) Value(ctx context.Context, q *objects.Question, formula string, set levels.Settings) (float64, error) {
	all, scope := levels.Settings{}, objects.NewScope(m.Plan.Level.C)
	maps.Copy(all, set)
	maps.Copy(all, q.Set)
	for _, p := range m.Plan.Level.Params {
		scope.Names[p.Name] = p.Default
	}
	maps.Copy(scope.Names, all)
	if strings.HasPrefix(strings.Join(m.Plan.Source.Words(levels.Path{"c"}), ""), "=") { // it may be a parameter's
		plan, err := m.Plan.With(all)
		if scope.C = plan.Level.C; err != nil {
			return 0, err
		}
	}
	return scope.Answer(formula, func(reading string) (float64, error) {
		w, err := m.world(ctx, all)
		if err != nil {
			return 0, err
		}
		return measure.Reading(w, reading)
	})
}

func (m *Marker) world(ctx context.Context, set levels.Settings) (*world.World, error) {
	if w := m.worlds[set.String()]; w != nil {
		return w, nil
	}
	w, err := m.start(set)
	if err == nil {
		err = w.Settle(ctx, w.Metres(w.Level.Duration))
	}
	if err == nil {
		m.worlds = map[string]*world.World{set.String(): w}
	}
	return w, err
}

func (m *Marker) start(set levels.Settings) (*world.World, error) {
	plan, err := m.Plan.With(set)
	if err != nil {
		return nil, err
	}
	w, problems := plan.Start()
	w.Most = cmp.Or(m.MostEvents, w.Most)
	return w, problems.Err()
}

// Judge replays a packed run, and gives the world at its end, with the verdict. An empty run is doing nothing.
func (m *Marker) Judge(ctx context.Context, run string, set levels.Settings) (*world.World, objects.Verdict, error) {
	w, err := m.start(set)
	if err != nil {
		return w, objects.Undecided, err
	}
	end, err := Replay(ctx, w, run, w.Metres(w.Level.Duration))
	if err != nil {
		return w, objects.Undecided, err
	}
	return w, w.Verdict(end), nil
}

// Replay is pilot's, for a packed run.
func Replay(ctx context.Context, w *world.World, run string, until float64) (end float64, err error) {
	if run == "" {
		return until, w.Settle(ctx, until)
	}
	recording, err := pilot.Unpack(run)
	if err != nil {
		return until, err
	}
	return pilot.Replay(ctx, w, recording, until)
}

// Check finds the runs that no longer end as they should, and the answers that cannot be worked out.
func Check(ctx context.Context, plan world.Plan) levels.Problems {
	var faults []objects.Fault
	fault := func(err error, keys ...any) {
		if problems, ok := errors.AsType[levels.Problems](err); ok {
			err = errors.New(problems[0].Message)
		}
		if err != nil && ctx.Err() == nil {
			faults = append(faults, objects.Fault{Entry: objects.LevelEntry, Keys: keys, Message: fmt.Sprintf("%s: %v", keys[len(keys)-1], err)})
		}
	}
	m := Marker{Plan: plan}
	for name, want := range map[string]objects.Verdict{"solution": objects.Win, "naive": objects.Fail} {
		if run, _ := NamedRun(plan.Level, name); run != "" {
			w, verdict, err := m.Judge(ctx, run, nil)
			if _, foul := errors.AsType[*pilot.Foul](err); foul || (err == nil && verdict != want) {
				why := cmp.Or(err, errors.New(cmp.Or(strings.TrimSuffix(w.Reason(w.Goal()), "."), "its verdict is now "+verdict.String())))
				err = fmt.Errorf("it no longer %ss (%w): undo the change, or play the level and keep a new run", want, why)
			}
			fault(err, "runs", name)
		}
	}
	for i := range plan.Level.Questions {
		if q := &plan.Level.Questions[i]; q.Answer != "" {
			_, err := m.Value(ctx, q, q.Answer, nil)
			fault(err, "questions", i, "answer")
		}
	}
	return plan.Source.Explain(faults)
}

// NamedRun is one of a level's runs. It fails for any other name.
func NamedRun(level *objects.Level, name string) (string, bool) {
	run, ok := map[string]string{"solution": level.Runs.Solution, "naive": level.Runs.Naive}[name]
	return run, ok
}
