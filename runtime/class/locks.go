package class

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/world"
)

// Locks say what students may change in a level. A level that is not marked has nothing locked.
type Locks struct {
	source  *levels.Source
	level   *objects.Level
	entries func() map[string]int // by the id that is written
}

// NewLocks takes the level as it was handed out.
func NewLocks(plan world.Plan) *Locks {
	source := plan.Source.Whole()
	entries := sync.OnceValue(func() map[string]int { return entriesByID(source) })
	return &Locks{source: source, level: plan.Level, entries: entries}
}

// objectOf is that of an entry, or the first member of its repeat. It is nil if the entry could not be read.
func (l *Locks) objectOf(entry int) objects.Object {
	if entry == objects.PlayerEntry {
		return &l.level.Player
	}
	if first, end := l.level.SpanOfEntry(entry); first < end {
		return l.level.Objects[first]
	}
	return nil
}

var objectsPath = levels.Path{"objects"}

// writtenID is an entry's id as the text has it, without a repeat's numbers.
func writtenID(source *levels.Source, entry int) string {
	if entry == objects.PlayerEntry {
		return objects.PlayerID
	}
	return strings.Join(source.Words(levels.EntryPath(entry).With("id")), "")
}

// entriesByID has the player, and the last entry with each id.
func entriesByID(source *levels.Source) map[string]int {
	entries := map[string]int{}
	for entry := objects.PlayerEntry; entry < source.Len(objectsPath); entry++ {
		entries[writtenID(source, entry)] = entry
	}
	return entries
}

// Locked gives the reason why a field of an object, or with no id of the level, may not be changed; or nil.
func (l *Locks) Locked(id, key string) error {
	if !l.level.Marked() {
		return nil
	}
	if id == "" {
		return errors.New("your teacher has locked the level's settings")
	}
	entry, handedOut := l.entries()[id]
	if !handedOut { // the student has added it
		return nil
	}

	var unlocked []string
	object := l.objectOf(entry)
	if object != nil {
		unlocked = object.Base().Unlock
	}
	switch {
	case slices.Contains(unlocked, key):
		return nil
	case unlocked == nil:
		return fmt.Errorf("your teacher has locked %q", id)
	}
	return fmt.Errorf("your teacher has locked %q, but for its %s", id, labelsOf(object, unlocked))
}

// labelsOf names some of an object's fields as the student's form does, in lower case and with commas between.
func labelsOf(object objects.Object, keys []string) string {
	fields := object.Kind().New().Fields()
	labels := slices.Clone(keys)
	for i, key := range keys {
		if declared := field.Find(fields, key); declared != nil {
			labels[i] = strings.ToLower(declared.Name())
		}
	}
	return strings.Join(labels, ", ")
}

// Allows gives the reason why a student's copy is not allowed, or nil.
func (l *Locks) Allows(copied *levels.Source) error {
	_, refusals := l.partition(l.Diff(copied), nil)
	if refusals == nil {
		return nil
	}
	// Deleting an object also takes it out of the level's subject, trails and marks, which the student did not ask for.
	ofObject := slices.IndexFunc(refusals, func(r refusal) bool { return r.change.Object != "" })
	return refusals[max(ofObject, 0)].reason
}

// A refusal is a change that is not allowed.
type refusal struct {
	change Change
	reason error
}

// partition sorts changes into those that are allowed at some settings, and the rest.
func (l *Locks) partition(changes []Change, set levels.Settings) (allowed []Change, refusals []refusal) {
	box := l.newPartsBox(set)
	for _, change := range changes {
		if reason := l.refuse(change, box); reason != nil {
			refusals = append(refusals, refusal{change: change, reason: reason})
		} else {
			allowed = append(allowed, change)
		}
	}
	return allowed, refusals
}

// refuse gives the reason why one change is not allowed, or nil. An object that it adds is taken from the box.
func (l *Locks) refuse(change Change, box *partsBox) error {
	_, handedOut := l.entries()[change.Object]
	switch {
	case change.Object == "" || handedOut:
		return l.Locked(change.Object, change.Field)
	case change.Field != "":
		return fmt.Errorf("the level has no %q", change.Object)
	case l.level.Marked():
		return box.take(change.Value)
	}
	return nil
}
