package document

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// Copy is the selected objects as a YAML list, with their riders and the links among them. It is "" if there are none.
func (d *Document) Copy() string {
	copies, err := d.copies()
	if err != nil {
		return ""
	}
	return copies.listOf(copies.allEntries())
}

// SelectCopied adds to the selection what Copy takes along with that.
func (d *Document) SelectCopied() { d.Select(d.copiedEntries()...) }

func (d *Document) copiedEntries() []int {
	copied := d.withRiders(d.selectedObjects())
	delete(copied, objects.PlayerEntry)
	isCopied := func(id string) bool {
		end := d.ids.Object(id)
		return end != nil && copied[end.Base().Entry]
	}
	for _, object := range d.level.Objects {
		if link, isLink := object.(objects.Link); isLink {
			if from, to := link.Ends(); isCopied(from) && isCopied(to) {
				copied[object.Base().Entry] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(copied))
}

// listOf writes some entries as a YAML list.
func (d *Document) listOf(entries []int) string {
	var text strings.Builder
	for _, entry := range entries {
		snippet := d.source.Snippet(objectsPath.With(entry))
		text.WriteString("- " + strings.ReplaceAll(snippet, "\n", "\n  ") + "\n")
	}
	return text.String()
}

// copies is a document of what Copy takes, in which the copies of the selection are selected. They are not locked, and
// are in no group that was not copied whole.
func (d *Document) copies() (*Document, error) {
	entries := d.copiedEntries()
	copies, err := d.parseClipboard(d.listOf(entries))
	if err != nil {
		return nil, err
	}
	copies.assets = d.assets

	isSelected := setOf(d.selection)
	var selection []int
	copyOf := make(map[int]int, len(entries))
	for i, entry := range entries {
		copyOf[entry] = i
		if isSelected[entry] {
			selection = append(selection, i)
		}
	}
	return copies, copies.editAndSelect("Copy", selection, func(draft *levels.Draft) {
		copies.removeLocks(draft, copies.allEntries())
		for _, unit := range d.unitsOf(entries) {
			holder := d.HolderOf(unit)
			for _, entry := range unit.Entries {
				if i, isCopied := copyOf[entry]; isCopied && holder != "" {
					copies.setGroup(draft, i, d.GroupOf(entry).movedWith(holder, ""))
				}
			}
		}
	})
}

// Paste adds a YAML list of objects, and selects them. They keep their heights, and are centred over a place or, if
// that is nil, stay where they were.
func (d *Document) Paste(text string, place *spacetime.Vec3) error {
	copies, err := d.parseClipboard(text)
	if err != nil {
		return err
	}
	var shift spacetime.Vec3
	if place != nil {
		shift = horizontal(place.Sub(copies.groundCentre()))
	}
	return d.insert("Paste", copies, shift)
}

// Insert adds a YAML list of objects, moved by a shift, as one undo step, and selects them. Their ids and the names of
// their groups get numbers where they are taken.
func (d *Document) Insert(label, text string, shift spacetime.Vec3) error {
	added, err := d.parseClipboard(text)
	if err != nil {
		return err
	}
	return d.insert(label, added, shift)
}

// parseClipboard makes a level of a list of objects, with this level's c and parameters.
func (d *Document) parseClipboard(text string) (*Document, error) {
	var params strings.Builder
	for _, param := range d.level.Params {
		fmt.Fprintf(&params, "%s: %v, ", param.Name, param.Value)
	}
	level := fmt.Sprintf("format: 1\nc: %v\nparams: {%s}\nobjects:\n%s", d.level.C, params.String(), text)

	source, err := levels.Parse("the clipboard", []byte(level))
	if err != nil || source.Len(objectsPath) == 0 {
		return nil, errors.New("the clipboard holds no objects: copy some first")
	}
	return New(source, ""), nil
}

// insert adds copies of another document's objects, moved by a shift, and selects them. They get free ids, and go on
// naming one another. What could not be read, or what the level has no room for, is left out.
func (d *Document) insert(label string, other *Document, shift spacetime.Vec3) error {
	return d.insertInto(label, other, shift, "")
}

// insertInto is insert that puts the copies in a group. If the other document has a selection, only the copies of that
// are selected.
func (d *Document) insertInto(label string, other *Document, shift spacetime.Vec3, holder Group) error {
	var entries []int // of the other document
	var noRoom error
	for entry := range other.entryCount {
		object := other.Object(entry)
		if object == nil {
			continue
		}
		if err := d.checkRoomFor(object.Kind()); err != nil {
			noRoom = err
			continue
		}
		entries = append(entries, entry)
	}
	if len(entries) == 0 && noRoom != nil {
		return noRoom
	}

	var selection []int
	isSelected := setOf(other.selection)
	for i, entry := range entries {
		if isSelected[entry] || len(isSelected) == 0 {
			selection = append(selection, d.entryCount+i)
		}
	}
	return d.editAndSelect(label, selection, func(draft *levels.Draft) {
		d.copyParams(draft, other)
		copies := d.appendCopies(draft, other, entries, holder)

		for _, r := range other.references() {
			from := copies[r.from]
			to := copies[r.to]
			if from == nil || to == nil {
				continue
			}
			draft.Set(from.path.With(r.keys...), r.naming(to.id))
			if r.isRide() {
				from.ridesOnCopy = true
			}
		}

		for _, entry := range entries {
			if !copies[entry].ridesOnCopy && !objects.IsLink(other.Object(entry)) {
				d.moveCopy(draft, copies[entry].path, other.source, objectsPath.With(entry), shift)
			}
		}
	})
}

// copyParams adds those of another document's parameters that this one lacks, and that its objects may use.
func (d *Document) copyParams(draft *levels.Draft, other *Document) {
	written := sync.OnceValue(func() string { return other.source.Flow(objectsPath) })
	for _, param := range other.level.Params {
		if d.level.Param(param.Name) == nil && strings.Contains(written(), param.Name) {
			path := paramsPath.With(param.Name)
			draft.Set(path, other.source.Snippet(path))
		}
	}
}

// A copiedEntry is an entry that a draft has taken from another document.
type copiedEntry struct {
	path        levels.Path
	id          string
	ridesOnCopy bool // so it goes where its carrier does
}

// appendCopies returns the copies by the entries of their originals.
func (d *Document) appendCopies(
	draft *levels.Draft, other *Document, entries []int, holder Group,
) map[int]*copiedEntry {
	ids := d.newIDPool()
	regroup := groupMover("", holder, d.groupNamesIn(holder))
	copies := make(map[int]*copiedEntry, len(entries))
	for _, entry := range entries {
		index := draft.Append(objectsPath, other.source.Snippet(objectsPath.With(entry)))
		copied := &copiedEntry{path: objectsPath.With(index), id: ids.take(other.ID(entry))}
		draft.Set(copied.path.With("id"), levels.Quote(copied.id))
		if group := regroup(other.GroupOf(entry)); group != "" {
			draft.Set(copied.path.With(groupKey), levels.Quote(string(group)))
		}
		copies[entry] = copied
	}
	return copies
}

// groundCentre is the point of the plane y = 0 below the middle of the objects that ride on nothing.
func (d *Document) groundCentre() spacetime.Vec3 {
	box := NoBox
	for _, object := range d.level.Objects {
		if !objects.IsLink(object) && object.Base().On == "" {
			box = box.With(BoxAbout(object.Base().Position, spacetime.Vec3{}))
		}
	}
	if box == NoBox {
		return spacetime.Vec3{}
	}
	return horizontal(box.Middle())
}

func horizontal(v spacetime.Vec3) spacetime.Vec3 { return spacetime.V(v.X, 0, v.Z) }
