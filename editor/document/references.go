package document

import (
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/lesson"
)

// A reference is a field of one entry that names an object of another. Renaming, deleting and copying mend these.
type reference struct {
	from, to int
	// keys lead from the first entry to the id.
	keys levels.Path
	// member is what follows the entry's id where a member of a repeat is named, such as ".3" or ".{i}".
	member string
}

func (r reference) path() levels.Path { return levels.EntryPath(r.from).With(r.keys...) }

// lostWith is what goes when the object that it names is deleted: the field, or the whole of a mark.
func (r reference) lostWith() levels.Path {
	path := r.path()
	if last := len(path) - 1; r.from == objects.LevelEntry && path[last] == "of" {
		return path[:last]
	}
	return path
}

// isRide tells whether the reference is from a rider to its carrier.
func (r reference) isRide() bool { return r.keys[0] == "on" }

// naming is the reference's value, as YAML, once the entry that it names has an id.
func (r reference) naming(id string) string { return levels.Quote(id + r.member) }

// references lists those of the bookmarks and the chalk, and then those of the entries in order.
func (d *Document) references() []reference {
	references := append(d.bookmarkReferences(), d.chalkReferences()...)
	for from := objects.PlayerEntry; from < d.entryCount; from++ {
		if d.Object(from) == nil {
			continue
		}
		for _, named := range objects.References(d.Object(from)) {
			to := d.ids.Object(named.ID)
			if to == nil {
				continue
			}
			if r, isWritten := d.writtenReference(from, to.Base().Entry, named.Keys); isWritten {
				references = append(references, r)
			}
		}
	}
	return references
}

// writtenReference finds in the text a reference that an object has at some keys.
func (d *Document) writtenReference(from, to int, keys levels.Path) (r reference, isWritten bool) {
	if d.source.Len(levels.EntryPath(from).With(keys[0])) == 0 {
		keys = keys[:1] // a list of one needs no brackets
	}
	r = reference{from: from, to: to, keys: keys}
	words := d.source.Words(r.path())
	if len(words) != 1 {
		return reference{}, false
	}
	r.member = strings.TrimPrefix(strings.TrimSpace(words[0]), d.ID(to))
	return r, true
}

func (d *Document) bookmarkReferences() []reference {
	var references []reference
	for path, bookmark := range d.level.EveryBookmark() {
		idByKey := map[string]string{"from": bookmark.From, "follow": bookmark.Follow, "frame": bookmark.Frame}
		for key, id := range idByKey {
			keys := levels.Path(path).With(key)
			named := d.ids.Object(lesson.FrameObject(id)) // a frame may be that of a leg, or of what is sent
			if named == nil || !d.source.Has(keys) {
				continue
			}
			to := named.Base().Entry
			member := strings.TrimPrefix(id, d.ID(to))
			references = append(references, reference{from: objects.LevelEntry, to: to, keys: keys, member: member})
		}
	}
	return references
}

// chalkReferences are from the subjects, trails, marks and sums. Those may name a whole repeat.
func (d *Document) chalkReferences() []reference {
	var references []reference
	for _, mention := range d.level.Mentions() {
		named := d.ids.FirstCovered(mention.Name)
		keys := levels.Path(mention.Keys)
		if !d.source.Has(keys) {
			keys = keys[:len(keys)-1] // a list of one needs no brackets
		}
		if named == nil || !d.source.Has(keys) {
			continue
		}
		to := named.Base().Entry
		member := strings.TrimPrefix(mention.Name, d.ID(to)) + mention.Offspring
		references = append(references, reference{from: objects.LevelEntry, to: to, keys: keys, member: member})
	}
	return references
}
