package class

import (
	"crypto/sha256"
	"fmt"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/world"
)

// A Master is the instructor's copy of a level.
type Master struct {
	Plan  world.Plan
	Locks *Locks
	// Fingerprint tells versions of a level apart. It leaves out the answers, so an export has its master's.
	Fingerprint string
}

// NewMaster takes a plan whose settings become the defaults, as in an export.
func NewMaster(plan world.Plan) (*Master, error) {
	plan, err := withSettingsAsDefaults(plan)
	if err != nil {
		return nil, err
	}
	handedOut, err := withoutAnswers(plan.Source, plan.Level)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256([]byte(handedOut.Flow(nil)))
	return &Master{Plan: plan, Locks: NewLocks(plan), Fingerprint: fmt.Sprintf("%.6x", sum)}, nil
}

func withSettingsAsDefaults(plan world.Plan) (world.Plan, error) {
	source := plan.Source.Whole()
	draft := source.Draft()
	for name, value := range plan.Settings {
		path := levels.Path{"params", name}
		if source.Keys(path) != nil { // it is written with its range, and not as a bare number
			path = path.With("default")
		}
		draft.Set(path, quantity.Tidy(value))
	}

	var err error
	plan.Source, err = draft.Finish()
	if err != nil || len(plan.Settings) == 0 {
		return plan, err
	}
	return plan.WithSettings(nil)
}

// withoutAnswers takes the answers and the recorded runs out of a level.
func withoutAnswers(source *levels.Source, level *objects.Level) (*levels.Source, error) {
	draft := source.Draft()
	remove := func(path levels.Path) {
		if source.Has(path) {
			draft.Remove(path)
		}
	}
	item := func(list levels.Path, i int) levels.Path {
		if source.Keys(list) != nil { // a list of one, written without brackets
			return list
		}
		return list.With(i)
	}

	remove(levels.Path{"runs"})
	for i, question := range level.Questions {
		path := item(levels.Path{"questions"}, i)
		remove(path.With("answer"))
		remove(path.With("mistakes"))
		for k := range question.Choices {
			remove(item(path.With("choices"), k).With("right"))
		}
	}
	return draft.Finish()
}

// StudentCopy is the level as a hand-in has it, with only the changes and settings that are allowed. It names the rest.
func (m *Master) StudentCopy(h *HandIn) (plan world.Plan, refused []string, err error) {
	set, refusedSettings := m.Locks.Settings(h.Student, h.Set)
	plan = m.Plan
	plan.Settings = set

	source, refusedChanges, err := m.Locks.Apply(h.Changes, set)
	if err != nil {
		return plan, refusedSettings, fmt.Errorf("its changes cannot be made: %w", err)
	}
	plan.Source = source
	plan, err = plan.WithSettings(set)
	return plan, append(refusedSettings, refusedChanges...), err
}
