package class

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"slowlight/levels"
	"slowlight/objects/quantity"
	"slowlight/runtime/world"
)

// A Master is the teacher's copy of a level.
type Master struct {
	Plan  world.Plan
	Locks *Locks
	// Fingerprint tells versions of a level apart. It leaves out the answers, so an export has its master's.
	Fingerprint string

	handedOut *levels.Source // the level without its answers
	// fingerprintBeforeIDs is the Fingerprint that the level had before the editor wrote its default ids into it.
	fingerprintBeforeIDs string
	rewrite              func() *rewrite // found only when some work is for another version
}

// NewMaster takes a plan whose settings become the defaults, as in an export.
func NewMaster(plan world.Plan) (*Master, error) {
	plan, err := withSettingsAsDefaults(plan)
	if err != nil {
		return nil, err
	}
	handedOut, err := withoutAnswers(plan.Source)
	if err != nil {
		return nil, err
	}
	master := &Master{Plan: plan, Locks: NewLocks(plan), handedOut: handedOut}
	master.Fingerprint, master.fingerprintBeforeIDs = fingerprints(handedOut)
	master.rewrite = sync.OnceValue(master.findRewrite)
	return master, nil
}

// fingerprints gives that of a level which has no answers, and the one that it would have without its default ids.
func fingerprints(handedOut *levels.Source) (asWritten, beforeIDs string) {
	fingerprint := func(source *levels.Source) string {
		return fmt.Sprintf("%.6x", sha256.Sum256([]byte(source.Flow(nil))))
	}

	asWritten = fingerprint(handedOut)
	withoutIDs, err := withoutDefaultIDs(handedOut)
	if err != nil || withoutIDs == handedOut {
		return asWritten, asWritten
	}
	return asWritten, fingerprint(withoutIDs)
}

// SameVersion tells whether a hand-in was made for this very version of the level, but for its answers and runs.
func (m *Master) SameVersion(h *HandIn) bool {
	return h.Fingerprint == m.Fingerprint || h.Fingerprint == m.fingerprintBeforeIDs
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
