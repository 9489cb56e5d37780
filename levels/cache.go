package levels

import (
	"maps"
	"slices"

	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
)

// Cache keeps the objects of one version of a level, so that Reread need read the next only where it differs. Its
// zero value is empty. It belongs to one goroutine, and a copy of it goes its own way.
type Cache struct {
	c      float64
	params map[string]float64
	level  *objects.Level // the last that was read
	// These go by entry. They are replaced whole, and never changed once their reading is done.
	identities []nodeIdentity
	entries    []*cachedEntry // nil for one with a fault
}

// A cachedEntry is what an entry with no fault gave. It never changes.
type cachedEntry struct {
	entry      int
	objects    []objects.Object
	files      []objects.FileUse
	cost       int  // to the budget
	hasFormula bool // so it may depend on the parameters' values
}

// begin moves the cache on to a new list of entries, which are read in a scope. It keeps what still holds, and gives
// that by entry, for the reading to fill in the rest.
func (m *Cache) begin(scope *quantity.Scope, entries []*node) []*cachedEntry {
	earlier := *m
	*m = Cache{
		c:          scope.C,
		params:     maps.Clone(scope.Names),
		identities: make([]nodeIdentity, len(entries)),
		entries:    make([]*cachedEntry, len(entries)),
	}
	for i, entry := range entries {
		m.identities[i] = entry.identity()
	}

	// A parameter that is named as an index is shown by texts such as "{i}", which count as no formula.
	isIndexParam := func(index string) bool {
		_, wasParam := earlier.params[index]
		return wasParam || scope.Has(index)
	}
	paramsChanged := !maps.Equal(earlier.params, m.params)
	textsMayChange := paramsChanged && slices.ContainsFunc(field.RepeatIndexes, isIndexParam)
	if textsMayChange || earlier.c != m.c {
		return m.entries
	}

	for i, match := range matchEarlier(earlier.identities, m.identities) {
		if match == noMatch {
			continue
		}
		if cached := earlier.entries[match]; cached != nil && (!paramsChanged || !cached.hasFormula) {
			m.entries[i] = cached
		}
	}
	return m.entries
}

// movedTo is the same as the entry with another index, as when one above it has come or gone.
func (e *cachedEntry) movedTo(entry int) *cachedEntry {
	if e.entry == entry {
		return e
	}
	moved := *e
	moved.entry = entry
	moved.objects = make([]objects.Object, len(e.objects))
	for i, object := range e.objects {
		moved.objects[i] = objects.Clone(object)
		moved.objects[i].Base().Entry = entry
	}
	moved.files = slices.Clone(e.files)
	for i := range moved.files {
		moved.files[i].Entry = entry
	}
	return &moved
}

// readEntryThroughCache has the effects of readEntry, and notes them for the next reading.
func (r *entryReader) readEntryThroughCache(n *node) {
	cached := r.cached[r.entry]
	if cached == nil {
		r.cached[r.entry] = r.readEntryForCache(n)
		return
	}
	cached = cached.movedTo(r.entry)
	r.objects = append(r.objects, cached.objects...)
	r.files = append(r.files, cached.files...)
	r.budget.spend(cached.cost)
	r.cached[r.entry] = cached
}

// readEntryForCache calls readEntry, and returns what that added, or nil if it is not worth keeping.
func (r *entryReader) readEntryForCache(n *node) *cachedEntry {
	objectsBefore := len(r.objects)
	filesBefore := len(r.files)
	faultsBefore := r.faultCount
	budgetBefore := r.budget
	evaluatedBefore := r.scope.Evaluated

	r.readEntry(n)
	if r.faultCount > faultsBefore || len(r.objects) == objectsBefore || r.budget.overspent() {
		return nil
	}
	return &cachedEntry{
		entry:      r.entry,
		objects:    slices.Clone(r.objects[objectsBefore:]),
		files:      slices.Clone(r.files[filesBefore:]),
		cost:       int(budgetBefore - r.budget),
		hasFormula: r.scope.Evaluated > evaluatedBefore,
	}
}
