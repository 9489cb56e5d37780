package class

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects/lesson"
	"slowlight/objects/prose"
	"slowlight/objects/quantity"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
)

// A Mark is what one answer is worth.
type Mark struct {
	Given   bool // the answer is not blank
	Known   bool // the level says what is right, as an exported one does not
	Right   bool
	Earned  float64
	Mistake *lesson.Mistake // the known one that a wrong number matches
	Problem error           // why the answer, or the right one, could not be read

	// Expected is the right number for this student, even if they gave none. It is set if HasExpected is.
	Expected    float64
	HasExpected bool
}

// A Marker judges answers and runs in one copy of a level.
type Marker struct {
	Plan world.Plan
	// MostEvents, if set, limits each run.
	MostEvents int

	// The last world that a formula has read is kept, or why there is none, since the next question is likely to have
	// the same settings.
	lastWorld    *world.World
	lastFailure  error
	lastSettings string
}

// ReadNumber reads what a student typed for a numeric question at some settings, and gives it in the question's unit.
func (m *Marker) ReadNumber(question *lesson.Question, text string, set levels.Settings) (float64, error) {
	c, err := m.speedOfLight(SettingsFor(question, set))
	if err != nil {
		return 0, err
	}
	return quantity.NewScope(c).InUnit(text, question.Unit)
}

// SettingsFor is some settings, overridden by a question's own.
func SettingsFor(question *lesson.Question, set levels.Settings) levels.Settings {
	merged := levels.Settings{}
	maps.Copy(merged, set)
	maps.Copy(merged, question.Set)
	return merged
}

// Mark judges an answer that was given with some settings.
func (m *Marker) Mark(ctx context.Context, question *lesson.Question, answer Answer, set levels.Settings) Mark {
	mark := Mark{
		Given: strings.TrimSpace(answer.Text) != "",
		Known: question.HasRightAnswer(),
	}
	if question.Answer != "" {
		expected, err := m.Value(ctx, question, question.Answer, set)
		mark.Expected = expected
		mark.HasExpected = err == nil
	}
	if !mark.Given {
		return mark
	}

	if question.Numeric() {
		mark.Right, mark.Mistake, mark.Problem = m.judgeNumber(ctx, question, answer.Text, set)
	} else {
		isChosenAndRight := func(option lesson.Option) bool { return option.Right && option.Text == answer.Text }
		mark.Right = slices.ContainsFunc(question.Choices, isChosenAndRight)
	}

	earns := mark.Right
	if question.Stage == lesson.Predict { // a prediction earns its marks by being made in time, right or wrong
		earns = !answer.Late
	}
	if earns {
		mark.Earned = question.Marks
	}
	return mark
}

// judgeNumber compares a typed number with the right answer and, if it is wrong, with the known mistakes.
func (m *Marker) judgeNumber(
	ctx context.Context, question *lesson.Question, text string, set levels.Settings,
) (right bool, mistake *lesson.Mistake, problem error) {
	given, err := m.ReadNumber(question, text, set)
	if err != nil {
		return false, nil, err
	}
	matches := func(formula string) (bool, error) {
		if formula == "" {
			return false, nil
		}
		want, err := m.Value(ctx, question, formula, set)
		return err == nil && withinTolerance(question, given, want), err
	}

	right, err = matches(question.Answer)
	if right || err != nil {
		return right, nil, err
	}
	for i := range question.Mistakes {
		// A mistake's formula may have no value at some settings, and then it is not the student's mistake.
		if made, _ := matches(question.Mistakes[i].Answer); made {
			return false, &question.Mistakes[i], nil
		}
	}
	return false, nil, nil
}

func withinTolerance(question *lesson.Question, given, want float64) bool {
	// Even a question with no tolerance forgives this share, which is rounding.
	const rounding = 1e-9

	allowed := max(question.Allowance(want), rounding*math.Abs(want))
	return math.Abs(given-want) <= allowed
}

// Value works out one of a question's formulas at some settings. The question's own settings override those. What
// is 0 but for rounding is 0, or no tolerance would let a student's 0 be right.
func (m *Marker) Value(
	ctx context.Context, question *lesson.Question, formula string, set levels.Settings,
) (float64, error) {
	// Of a result that is so small a share of its terms, not even the first two digits would be sure.
	const rounding = 1e-14

	merged := SettingsFor(question, set)
	scope, err := m.scope(merged)
	if err != nil {
		return 0, err
	}
	result, err := measure.WorkOut(scope, formula, func(reading string) (measure.Worked, error) {
		w, err := m.settledWorld(ctx, merged)
		if err != nil {
			return measure.Worked{}, err
		}
		return measure.ScaledReading(w, reading)
	})
	if result.IsRounding(rounding) {
		return 0, err
	}
	return result.Value, err
}

// ReadText reads one of the lesson's texts, with its values at some settings. Those of its question, if it belongs to
// one, override these.
func (m *Marker) ReadText(text string, question *lesson.Question, set levels.Settings) prose.Text {
	if !strings.Contains(text, "{=") {
		return prose.Parse(text, nil)
	}
	if question != nil {
		set = SettingsFor(question, set)
	}
	scope, _ := m.scope(set) // with none, the values are shown as they were typed
	return prose.Parse(text, scope)
}

// scope has the level's c and its parameters, at some settings.
func (m *Marker) scope(set levels.Settings) (*quantity.Scope, error) {
	c, err := m.speedOfLight(set)
	if err != nil {
		return nil, err
	}
	scope := quantity.NewScope(c)
	for _, param := range m.Plan.Level.Params {
		scope.Names[param.Name] = param.Default
	}
	maps.Copy(scope.Names, set)
	return scope, nil
}

// speedOfLight reads the level again only if its c is a formula, which may depend on the settings.
func (m *Marker) speedOfLight(set levels.Settings) (float64, error) {
	written := strings.Join(m.Plan.Source.Words(levels.Path{"c"}), "")
	if !strings.HasPrefix(written, "=") {
		return m.Plan.Level.C, nil
	}
	plan, err := m.planAt(set)
	if err != nil {
		return 0, err
	}
	return plan.Level.C, nil
}

// planAt is the plan at some settings. It has no questions, since each may have settings of its own, and would then
// have all the others read again.
func (m *Marker) planAt(set levels.Settings) (world.Plan, error) {
	plan := m.Plan
	plan.Source = plan.Source.Without("questions")
	return plan.WithSettings(set)
}

// settledWorld is the level at some settings, run to its end with nobody steering.
func (m *Marker) settledWorld(ctx context.Context, set levels.Settings) (*world.World, error) {
	if (m.lastWorld != nil || m.lastFailure != nil) && m.lastSettings == set.String() {
		return m.lastWorld, m.lastFailure
	}
	w, err := m.settle(ctx, set)
	if err == nil || ctx.Err() == nil { // another context may have the time to finish
		m.lastWorld, m.lastFailure, m.lastSettings = w, err, set.String()
	}
	return w, err
}

func (m *Marker) settle(ctx context.Context, set levels.Settings) (*world.World, error) {
	plan, err := m.planAt(set)
	if err != nil {
		return nil, err
	}
	w, err := m.start(plan)
	if err != nil {
		return nil, err
	}
	if err := w.Settle(ctx, w.Metres(w.Level.Duration)); err != nil {
		return nil, err
	}
	return w, nil
}

// start makes a plan's world, which is there even with an error.
func (m *Marker) start(plan world.Plan) (*world.World, error) {
	w, problems := plan.Start()
	w.EventLimit = cmp.Or(m.MostEvents, w.EventLimit)
	return w, problems.Err()
}

// MarkAnswer judges a student's answer with the sliders and the changes to the level with which it was given. The
// marker has their copy as it is now. It names the settings that the locks refuse.
func (m *Master) MarkAnswer(
	ctx context.Context, marker *Marker, student string, question *lesson.Question, answer Answer,
) (mark Mark, refused []string) {
	set, refused := m.Locks.Settings(student, answer.Set)
	markWith := func(changes []Change) Mark {
		plan, _, err := m.StudentCopy(&HandIn{Student: student, Set: set, Changes: changes})
		if err != nil {
			plan.Level = m.Plan.Level // what needs no run can still be marked
		}
		return (&Marker{Plan: plan, MostEvents: marker.MostEvents}).Mark(ctx, question, answer, set)
	}

	if answer.Pinned {
		mark = markWith(answer.Changes)
	} else {
		mark = marker.Mark(ctx, question, answer, set)
	}
	// If the student's changes leave nothing to measure, their number can only be of the level as it was handed out.
	if errors.Is(mark.Problem, measure.ErrNotInRun) {
		mark = markWith(nil)
	}
	return mark, refused
}

// MarkedByProgram tells whether a question's marks are given by a Marker. An explanation is left to the teacher.
func MarkedByProgram(question *lesson.Question) bool {
	return question.Stage != lesson.Explain || question.Choices != nil
}
