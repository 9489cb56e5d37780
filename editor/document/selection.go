package document

import "slices"

// Selection is the selected entries, in the order in which they were selected. The caller must not change it.
func (d *Document) Selection() []int { return d.selection }

// Select replaces the selection, which is no undo step. If an entry does not exist it selects nothing, since a picture
// that is not yet up to date may show one that is gone.
func (d *Document) Select(entries ...int) {
	isGone := func(entry int) bool { return entry >= d.entryCount }
	if slices.ContainsFunc(entries, isGone) {
		entries = nil
	}
	d.selection = entries
	d.notify()
}

// Toggle adds an entry to the selection, or takes it out.
func (d *Document) Toggle(entry int) {
	// Concat makes a new slice, which it must, since undo steps share the old one.
	if i := slices.Index(d.selection, entry); i >= 0 {
		d.Select(slices.Concat(d.selection[:i], d.selection[i+1:])...)
		return
	}
	d.Select(slices.Concat(d.selection, []int{entry})...)
}

// SelectAll selects every object, but not the player.
func (d *Document) SelectAll() { d.Select(entryRange(0, d.entryCount)...) }

// SelectionWithRiders is the selected entries, and all that ride on them and so go with them when they are moved.
func (d *Document) SelectionWithRiders() map[int]bool { return withRiders(d.selection, d.references()) }

// selectedObjects is the selection without the player or the level, in the order of the file.
func (d *Document) selectedObjects() []int {
	sorted := slices.Sorted(slices.Values(d.selection))
	return slices.DeleteFunc(sorted, func(entry int) bool { return entry < 0 })
}

// entryRange lists the entries from first up to, but not including, end.
func entryRange(first, end int) []int {
	var entries []int
	for entry := first; entry < end; entry++ {
		entries = append(entries, entry)
	}
	return entries
}

func setOf(entries []int) map[int]bool {
	set := make(map[int]bool, len(entries))
	for _, entry := range entries {
		set[entry] = true
	}
	return set
}
