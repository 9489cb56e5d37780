package document

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

var objectsPath = levels.Path{"objects"}

// namer hands out ids that no object has.
type namer struct {
	taken map[string]bool
	next  map[string]int
}

func (d *Document) namer() namer {
	n := namer{map[string]bool{objects.PlayerID: true}, map[string]int{}}
	for _, o := range d.level.Objects {
		n.taken[o.Base().ID], n.taken[d.ID(o.Base().Entry)] = true, true
	}
	return n
}

func (n namer) fresh(like string) string {
	id, stem := like, strings.TrimRight(like, "0123456789")
	for n.taken[id] {
		n.next[stem] = max(n.next[stem]+1, 2)
		id = stem + strconv.Itoa(n.next[stem])
	}
	n.taken[id] = true
	return id
}

// Add places a new object, on the carrier on if that is set, and selects it. So that the pair does something at once, a level's only receiver
// becomes the target of a new sender, and of senders that are still as the palette made them.
func (d *Document) Add(kind *objects.Kind, position spacetime.Vec3, on string) error {
	if kind.Name == "goal" && d.level.Goal() >= 0 {
		return errors.New("the level has a goal already, and there can be only one")
	}
	id, entry := d.namer().fresh(kind.Name), d.Entries()
	var receivers, unaimed []int
	for i := range entry {
		switch o := d.first[i].(type) {
		case *objects.Receiver:
			receivers = append(receivers, i)
		case *objects.Sender:
			if o.Target == "" && o.DirectionRest == spacetime.Axis(0) && strings.HasPrefix(o.ID, "sender") {
				unaimed = append(unaimed, i)
			}
		}
	}
	return d.edit("Add "+kind.Name, []int{entry}, func(draft *levels.Draft) {
		head := fmt.Sprintf("id: %s\nkind: %s\n", id, kind.Name)
		if on != "" {
			head += "on: " + levels.Quote(on) + "\n"
		}
		draft.Append(objectsPath, head+"position: "+objects.Length.Vector(position)+"\n"+kind.Starter)
		aim := func(sender int, target string) {
			draft.Remove(objectsPath.With(sender, "direction"))
			draft.Set(objectsPath.With(sender, "target"), levels.Quote(target))
		}
		if kind.Name == "black_hole" && d.level.Player.Walk { // nobody can walk near one
			draft.Remove(levels.EntryPath(objects.PlayerEntry).With("walk"))
		}
		if kind.Name == "sun" && d.level.Daylight == 1 { // or its shadows would hardly show
			draft.Set(levels.Path{"daylight"}, "0.5")
		}
		if kind.Name == "sender" && len(receivers) == 1 {
			aim(entry, d.first[receivers[0]].Base().ID)
		} else if kind.Name == "receiver" && len(receivers) == 0 {
			for _, sender := range unaimed {
				aim(sender, id)
			}
		}
	})
}

// Connect lays a wire between two objects, and selects it.
func (d *Document) Connect(from, to string) error {
	return d.edit("Add wire", []int{d.Entries()}, func(draft *levels.Draft) {
		draft.Append(objectsPath, fmt.Sprintf("{id: %s, kind: wire, from: %s, to: %s}", d.namer().fresh("wire"), levels.Quote(from), levels.Quote(to)))
	})
}

// A link is a field of one entry that names an object of another.
type link struct {
	from, to int
	key      string
	keys     []any  // that, and the index of a list's item
	member   string // what follows the id: in a repeat, ".3" or ".{i}"
}

func (d *Document) links() (links []link) {
	entryOf := make(map[string]int, len(d.level.Objects))
	for _, o := range d.level.Objects {
		entryOf[o.Base().ID] = o.Base().Entry
	}
	for i, b := range d.level.Bookmarks {
		for key, id := range map[string]string{"from": b.From, "follow": b.Follow, "frame": b.Frame} {
			if to, ok := entryOf[id]; ok && d.source.Has(levels.Path{"bookmarks", i, key}) {
				links = append(links, link{objects.LevelEntry, to, "bookmarks", []any{"bookmarks", i, key}, strings.TrimPrefix(id, d.ID(to))})
			}
		}
	}
	for _, from := range slices.Sorted(maps.Keys(d.first)) {
		o := d.first[from]
		if kind := o.Kind().Name; o.Base().On == "" && (kind == "prop" || kind == "mover") {
			continue // most of a large level
		}
		for _, named := range objects.References(o) {
			keys := named.Keys
			if d.source.Len(levels.EntryPath(from).With(keys[0])) == 0 { // a list of one needs no brackets
				keys = keys[:1]
			}
			written := d.source.Words(levels.EntryPath(from).With(keys...))
			if to, ok := entryOf[named.ID]; ok && len(written) == 1 {
				links = append(links, link{from, to, keys[0].(string), keys, strings.TrimPrefix(strings.TrimSpace(written[0]), d.ID(to))})
			}
		}
	}
	return links
}

// Rename also changes every field and answer that names the entry.
func (d *Document) Rename(entry int, id string) error {
	if id != d.ID(entry) && d.namer().taken[id] {
		return fmt.Errorf("%q is the id of another object", id)
	}
	return d.Edit("Rename", func(draft *levels.Draft) {
		draft.Set(objectsPath.With(entry, "id"), levels.Quote(id))
		for _, l := range d.links() {
			if l.to == entry {
				draft.Set(levels.EntryPath(l.from).With(l.keys...), levels.Quote(id+l.member))
			}
		}
		mend := func(formula string, path ...any) {
			if renamed := objects.RenameIn(formula, d.ID(entry), id); renamed != formula {
				draft.Set(path, levels.Quote(renamed))
			}
		}
		for i, q := range d.level.Questions {
			mend(q.Answer, "questions", i, "answer")
			for k, m := range q.Mistakes {
				mend(m.Answer, "questions", i, "mistakes", k, "answer")
			}
		}
	})
}

func (d *Document) selectedObjects() []int {
	return slices.DeleteFunc(slices.Sorted(slices.Values(d.selection)), func(entry int) bool { return entry < 0 })
}

// Delete removes the selected objects and their wires. Their riders stay where they were.
func (d *Document) Delete() error {
	gone := map[int]bool{}
	for _, entry := range d.selectedObjects() {
		gone[entry] = true
	}
	return d.edit("Delete", nil, func(draft *levels.Draft) {
		for _, l := range d.links() {
			switch path := levels.EntryPath(l.from); {
			case !gone[l.to] || gone[l.from]:
			case l.key == "from" || l.key == "to":
				gone[l.from] = true
			default:
				if draft.Remove(path.With(l.keys...)); l.key == "on" {
					d.shift(draft, d.source, path, path, d.placeOf(d.first[l.to]))
				}
			}
		}
		for entry := range gone {
			draft.Remove(objectsPath.With(entry))
		}
	})
}

// placeOf is roughly where an object is at world time 0.
func (d *Document) placeOf(o objects.Object) (place spacetime.Vec3) {
	for range len(d.level.Objects) { // a level with problems may ride in a circle
		place = place.Add(o.Base().Position)
		i := slices.IndexFunc(d.level.Objects, func(other objects.Object) bool { return other.Base().ID == o.Base().On })
		if o.Base().On == "" || i < 0 {
			break
		}
		o = d.level.Objects[i]
	}
	return place
}
