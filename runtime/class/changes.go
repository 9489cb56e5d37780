package class

import (
	"maps"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
)

// A Change is one difference between a student's copy and the level that was handed out.
type Change struct {
	Object string // its id, or "" for a field of the level itself
	Field  string // its key, or "" for a whole object
	Value  string // YAML, or "" for what was taken away
}

// String names what is changed, as in "lamp: position".
func (c Change) String() string { return strings.Trim(c.Object+": "+c.Field, ": ") }

// Diff lists how a student's copy differs from the level that was handed out.
func (l *Locks) Diff(copied *levels.Source) []Change {
	changes := l.diffFields(copied, "", nil, nil)

	copiedEntries := entriesByID(copied)
	for entry := objects.PlayerEntry; entry < copied.Len(objectsPath); entry++ {
		id, path := writtenID(copied, entry), levels.EntryPath(entry)
		original, handedOut := l.entries()[id]
		switch {
		case !handedOut || copiedEntries[id] != entry:
			changes = append(changes, Change{Object: id, Value: copied.Flow(path)})
		case !copied.WritesAlike(entry, l.source, original):
			changes = append(changes, l.diffFields(copied, id, levels.EntryPath(original), path)...)
		}
	}

	for _, id := range slices.Sorted(maps.Keys(l.entries())) {
		if _, kept := copiedEntries[id]; !kept {
			changes = append(changes, Change{Object: id})
		}
	}
	return changes
}

// diffFields compares one object, or with no id the level's own fields, at its path in each text.
func (l *Locks) diffFields(copied *levels.Source, id string, originalPath, copiedPath levels.Path) []Change {
	keys := slices.Concat(l.source.Keys(originalPath), copied.Keys(copiedPath))
	for i, key := range keys {
		keys[i] = strings.ToLower(key)
	}
	slices.Sort(keys)

	var changes []Change
	for _, key := range slices.Compact(keys) {
		if id == "" && (key == "objects" || key == "player") { // these are compared entry by entry
			continue
		}
		if value := copied.Flow(copiedPath.With(key)); value != l.source.Flow(originalPath.With(key)) {
			changes = append(changes, Change{Object: id, Field: key, Value: value})
		}
	}
	return changes
}

// Apply makes the student's copy from the changes that are allowed at some settings, and names the rest.
func (l *Locks) Apply(changes []Change, set levels.Settings) (copied *levels.Source, refused []string, err error) {
	allowed, refusals := l.partition(changes, set)
	for _, refusal := range refusals {
		refused = append(refused, refusal.change.String())
	}

	draft := l.source.Draft()
	for _, change := range allowed {
		l.applyChange(draft, change)
	}
	copied, err = draft.Finish()
	return copied, refused, err
}

func (l *Locks) applyChange(draft *levels.Draft, change Change) {
	var path levels.Path // the level's own
	if change.Object != "" {
		entry, handedOut := l.entries()[change.Object]
		if !handedOut {
			draft.Append(objectsPath, change.Value)
			return
		}
		path = levels.EntryPath(entry)
	}
	if change.Field != "" {
		path = path.With(change.Field)
	}

	switch {
	case path == nil: // no change replaces the whole level
	case change.Value != "":
		draft.Set(path, change.Value)
	case l.source.Has(path):
		draft.Remove(path)
	}
}
