package class

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
)

// A Change is one difference between a student's copy and the hand-out. With no Object it is to a field of the level, and
// with no Field to a whole object. Value is YAML, or "" for what was taken away.
type Change struct{ Object, Field, Value string }

func (c Change) String() string {
	return strings.Trim(c.Object+": "+c.Field, ": ")
}

// Locks say what students may change in a level.
type Locks struct {
	source  *levels.Source
	level   *objects.Level
	entries map[string]int // by the id that is written
	objects map[int]objects.Object
}

// NewLocks takes the level as it was handed out.
func NewLocks(plan world.Plan) *Locks {
	l := &Locks{source: plan.Source.Whole(), level: plan.Level, objects: map[int]objects.Object{objects.PlayerEntry: &plan.Level.Player}}
	l.entries = entriesOf(l.source)
	for _, o := range plan.Level.Objects {
		l.objects[o.Base().Entry] = o
	}
	return l
}

func idOf(s *levels.Source, entry int) string {
	if entry == objects.PlayerEntry {
		return objects.PlayerID
	}
	return strings.Join(s.Words(levels.EntryPath(entry).With("id")), "")
}

var objectsPath = levels.Path{"objects"}

func entriesOf(s *levels.Source) map[string]int {
	entries := map[string]int{}
	for entry := objects.PlayerEntry; entry < s.Len(objectsPath); entry++ {
		entries[idOf(s, entry)] = entry
	}
	return entries
}

// Diff lists how a copy differs from the hand-out.
func (l *Locks) Diff(copied *levels.Source) (changes []Change) {
	compare := func(id string, was, is levels.Path) {
		keys := slices.Concat(l.source.Keys(was), copied.Keys(is))
		for i := range keys {
			keys[i] = strings.ToLower(keys[i])
		}
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			if id == "" && (key == "objects" || key == "player") {
				continue
			}
			if value := copied.Flow(is.With(key)); value != l.source.Flow(was.With(key)) {
				changes = append(changes, Change{id, key, value})
			}
		}
	}
	compare("", nil, nil)
	kept := entriesOf(copied)
	for entry := objects.PlayerEntry; entry < copied.Len(objectsPath); entry++ {
		id, path := idOf(copied, entry), levels.EntryPath(entry)
		if was, ok := l.entries[id]; ok && kept[id] == entry {
			compare(id, levels.EntryPath(was), path)
		} else {
			changes = append(changes, Change{Object: id, Value: copied.Flow(path)})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(l.entries)) {
		if _, ok := kept[id]; !ok {
			changes = append(changes, Change{Object: id})
		}
	}
	return changes
}

// Locked gives the reason why a field of an object, or with no id of the level, may not be changed; or nil.
func (l *Locks) Locked(id, key string) error {
	entry, handedOut := l.entries[id]
	switch o := l.objects[entry]; {
	case !l.level.Marked():
		return nil
	case id == "":
		return errors.New("your instructor has locked the level's settings")
	case !handedOut || (o != nil && slices.Contains(o.Base().Unlock, key)):
		return nil
	case o == nil || o.Base().Unlock == nil:
		return fmt.Errorf("your instructor has locked %q", id)
	default:
		return fmt.Errorf("your instructor has locked %q, but for its %s", id, strings.Join(o.Base().Unlock, ", "))
	}
}

// Slides tells whether students may set a parameter.
func (l *Locks) Slides(p *objects.Param) bool { return p.Open || (!l.level.Marked() && !p.Personal) }

// Box is how many of each kind students may add; nil if they may add anything.
func (l *Locks) Box() map[string]int {
	if !l.level.Marked() {
		return nil
	}
	box := map[string]int{}
	for _, part := range l.level.Parts {
		box[part.Kind] += int(part.Count)
	}
	return box
}

// Allows gives the reason why a copy is not allowed, or nil.
func (l *Locks) Allows(copied *levels.Source) error {
	_, refusals := l.sift(l.Diff(copied), nil)
	if refusals != nil {
		return refusals[0].why
	}
	return nil
}

type refusal struct {
	Change
	why error
}

func (l *Locks) sift(changes []Change, set levels.Settings) (allowed []Change, refused []refusal) {
	used := make([]float64, len(l.level.Parts))
	for _, c := range changes {
		_, handedOut := l.entries[c.Object]
		var why error
		switch {
		case c.Field != "" && c.Object != "" && !handedOut:
			why = fmt.Errorf("the level has no %q", c.Object)
		case c.Field != "" || c.Object == "" || handedOut:
			why = l.Locked(c.Object, c.Field)
		case l.level.Marked():
			why = l.take(c, used, set)
		}
		if why == nil {
			allowed = append(allowed, c)
		} else {
			refused = append(refused, refusal{c, why})
		}
	}
	return allowed, refused
}

// take counts an added object against the parts box.
func (l *Locks) take(c Change, used []float64, set levels.Settings) error {
	alone, err := levels.Parse("", fmt.Appendf(nil, "{format: 1, c: %v, params: %s, objects: [%s]}", l.level.C, cmp.Or(l.source.Flow(levels.Path{"params"}), "{}"), c.Value))
	if err != nil || alone.Len(objectsPath) != 1 || alone.Has(objectsPath.With(0, "repeat")) || alone.Has(objectsPath.With(0, "unlock")) {
		return errors.New("a part is one object, with no repeat")
	}
	level, _ := alone.Read(set) // what it names is missing here
	if len(level.Objects) != 1 {
		return errors.New("the part cannot be read")
	}
	kind, p := level.Objects[0].Kind().Name, level.Objects[0].Base()
	why := fmt.Errorf("the parts box has no %s left", kind)
	for i, part := range l.level.Parts {
		if part.Kind != kind || used[i] == part.Count {
			continue
		}
		out := p.Position.Sub(part.Center).Abs().Sub(part.Size.Scale(0.5))
		if still := p.Velocity.IsZero() && p.Legs == nil && p.Orbit == nil && p.On == "" && !p.Carry; !part.Size.IsZero() && (!still || max(out.X, out.Y, out.Z) > 1e-9) {
			why = fmt.Errorf("a %s must stand still inside the marked region", kind)
			continue
		}
		used[i]++
		return nil
	}
	return why
}

// Apply makes the student's copy from the changes that are allowed, and names the rest.
func (l *Locks) Apply(changes []Change, set levels.Settings) (copied *levels.Source, refused []string, err error) {
	allowed, refusals := l.sift(changes, set)
	for _, r := range refusals {
		refused = append(refused, r.String())
	}
	draft := l.source.Draft()
	for _, c := range allowed {
		entry, handedOut := l.entries[c.Object]
		if c.Object == "" {
			entry, handedOut = objects.LevelEntry, true
		}
		path := levels.EntryPath(entry)
		if c.Field != "" {
			path = path.With(c.Field)
		}
		switch {
		case !handedOut:
			draft.Append(objectsPath, c.Value)
		case path == nil:
		case c.Value != "":
			draft.Set(path, c.Value)
		case l.source.Has(path):
			draft.Remove(path)
		}
	}
	copied, err = draft.Finish()
	return copied, refused, err
}

// Settings are a student's: their personal values, and those of some others that they may set. It names the rest.
func (l *Locks) Settings(student string, wanted levels.Settings) (set levels.Settings, refused []string) {
	set = levels.Settings{}
	for _, p := range l.level.Params {
		if p.Personal && Person(student) != "" {
			sum := sha256.Sum256([]byte(Person(student) + "\n" + p.Name))
			values, err := measure.Steps(p.Min, p.Max, cmp.Or(p.Step, (p.Max-p.Min)/100))
			if err != nil {
				values, _ = measure.Steps(p.Min, p.Max, (p.Max-p.Min)/1000)
			}
			set[p.Name] = min(values[binary.BigEndian.Uint64(sum[:])%uint64(len(values))], p.Max)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		p, value := l.level.Param(name), wanted[name]
		if personal, ok := set[name]; p != nil && l.Slides(p) && value >= p.Min && value <= p.Max {
			set[name] = value
		} else if p == nil || (ok && value != personal) || (!ok && value != p.Default) {
			refused = append(refused, name)
		}
	}
	return set, refused
}

// Person is the same for every way to type one name.
func Person(student string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(student))), " ")
}
