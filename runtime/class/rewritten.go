package class

import (
	"errors"
	"fmt"
	"slices"

	"slowlight/levels"
)

// This file sets aside the work that was done on a built-in level before that was rewritten. Its answers and its run
// might still fit the new level by their ids, and would then get a mark that means nothing.

// ErrSetAside is the cause if CheckLevel refuses such work.
var ErrSetAside = errors.New("it is set aside")

// A rewrite is a built-in level that has been rewritten, and that a master is or was made from.
type rewrite struct {
	oldName  string // by which the old level is opened
	oldTitle string
	// oldFingerprints are the old level's, as written and before ids.
	oldFingerprints []string
}

// checkNotRewritten refuses a hand-in for the old form of a built-in level, if the master has the new one.
func (m *Master) checkNotRewritten(h *HandIn) error {
	if m.SameVersion(h) {
		return nil
	}
	r := m.rewrite()
	if r == nil {
		return nil
	}
	// Version 1.0 dated nothing. Its exports had other fingerprints if they set a parameter.
	isOfFirstRelease := h.Saved == "" && NormalName(h.Level) == NormalName(r.oldTitle)
	if !isOfFirstRelease && !slices.Contains(r.oldFingerprints, h.Fingerprint) {
		return nil
	}
	return fmt.Errorf("%w, since it was made for %q as version 1.0 had it, and that level has been "+
		"rewritten: mark it against the file that you handed out, or against %s, as in: slowlight grade %[3]s FOLDER",
		ErrSetAside, r.oldTitle, r.oldName)
}

// findRewrite is nil unless the master has a built-in level's title, and more of its new text than of its old. So a
// teacher's copy of the old level is not one, however it has been edited.
func (m *Master) findRewrite() *rewrite {
	for _, old := range levels.Released() {
		current, err := levels.FindBuiltin(old.CurrentName())
		if err != nil {
			continue
		}
		if !m.hasHadTitle(current.Title()) && !m.hasHadTitle(old.Title()) {
			continue
		}

		oldSource, oldErr := withoutAnswers(old.Source())
		newSource, newErr := withoutAnswers(current.Source())
		if oldErr != nil || newErr != nil {
			continue
		}
		if differences(m.handedOut, newSource) >= differences(m.handedOut, oldSource) {
			continue
		}
		asWritten, beforeIDs := fingerprints(oldSource)
		return &rewrite{
			oldName: old.Name, oldTitle: old.Title(), oldFingerprints: []string{asWritten, beforeIDs},
		}
	}
	return nil
}

// differences counts the settings, objects, questions and other items that only one of two levels has.
func differences(a, b *levels.Source) int {
	balance := map[string]int{}
	count := func(source *levels.Source, step int) {
		for _, key := range source.Keys(nil) {
			paths := itemPaths(source, levels.Path{key})
			if len(paths) == 0 {
				paths = []levels.Path{{key}}
			}
			for _, path := range paths {
				balance[key+": "+source.Flow(path)] += step
			}
		}
	}
	count(a, 1)
	count(b, -1)

	total := 0
	for _, excess := range balance {
		total += max(excess, -excess)
	}
	return total
}
