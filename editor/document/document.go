// Package document is the level being edited: edits, undo, selection, saving and recovery. It has no window.
package document

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

// A Document belongs to one goroutine. What Plan returns never changes, so others may keep it.
type Document struct {
	// Changed, if set, is called after every change to the text, the settings or the selection.
	Changed func()
	// Revision counts changes to the text and the settings.
	Revision int
	// Locks, if set, refuse what a student may not do.
	Locks *class.Locks

	path     string
	saved    []byte // the text as it was opened or last saved; nil if that is nowhere
	source   *levels.Source
	level    *objects.Level
	sound    *objects.Level
	problems levels.Problems
	settings levels.Settings
	assets   *world.Assets
	memory   levels.Memory

	entries    int
	first      map[int]objects.Object // of each entry
	selection  []int
	undo, redo []step
}

// A step is a splice that turns one text into another, with the selection that goes with that.
type step struct {
	label     string
	at, cut   int
	insert    []byte
	selection []int
}

func splice(label string, from, to []byte, selection []int) step {
	at, tail := 0, 0
	for at < min(len(from), len(to)) && from[at] == to[at] {
		at++
	}
	for at+tail < min(len(from), len(to)) && from[len(from)-1-tail] == to[len(to)-1-tail] {
		tail++
	}
	return step{label, at, len(from) - at - tail, bytes.Clone(to[at : len(to)-tail]), selection}
}

// New holds a source. path is its file, or "" for a copy of a built-in.
func New(source *levels.Source, path string) *Document {
	d := &Document{path: path, saved: source.Bytes(), settings: levels.Settings{}, assets: world.NewAssets(folderOf(path))}
	d.show(source)
	return d
}

// Open reads a file or a built-in. A level with problems opens, so that they can be mended; one that is not YAML, or
// is of a newer format, does not.
func Open(name string) (*Document, error) {
	source, path, err := levels.Open(name)
	if err != nil {
		return nil, err
	}
	d := New(source, path)
	if d.level.Format > objects.Format || source.Keys(nil) == nil {
		return nil, d.problems
	}
	return d, nil
}

func (d *Document) show(source *levels.Source) {
	d.source, d.entries = source, source.Len(objectsPath)
	d.level, d.problems = source.Reread(d.settings, &d.memory)
	if len(d.problems) > 0 && len(d.settings) > 0 { // a parameter may have gone, or its range changed
		if level, problems := source.Read(nil); len(problems) < len(d.problems) {
			d.level, d.problems, d.settings = level, problems, levels.Settings{}
		}
	}
	d.sound = levels.WithoutFaults(d.level, d.problems)
	d.first = make(map[int]objects.Object, d.entries+1)
	d.first[objects.PlayerEntry] = &d.level.Player
	for _, o := range slices.Backward(d.level.Objects) {
		d.first[o.Base().Entry] = o
	}
	d.Revision++
}

func (d *Document) notify() {
	if d.Changed != nil {
		d.Changed()
	}
}

// Source is the text.
func (d *Document) Source() *levels.Source { return d.source }

// Level is all that could be read, faults included.
func (d *Document) Level() *objects.Level { return d.level }

// Problems is what is wrong with the text.
func (d *Document) Problems() levels.Problems { return d.problems }

// Plan is the part of the level that can be simulated.
func (d *Document) Plan() world.Plan {
	return world.Plan{Source: d.source, Level: d.sound, Assets: d.assets, Settings: d.settings}
}

// Entries is how many items the level's list of objects has.
func (d *Document) Entries() int { return d.entries }

// Object is the object of an entry, or the first of its repeat; nil if it could not be read.
func (d *Document) Object(entry int) objects.Object { return d.first[entry] }

// ID is an entry's id as it is written.
func (d *Document) ID(entry int) string {
	if o := d.first[entry]; o != nil && len(o.Base().Repeats) == 0 {
		return o.Base().ID
	}
	if words := d.source.Words(levels.EntryPath(entry).With("id")); len(words) > 0 {
		return words[0]
	}
	return ""
}

// Selection is the selected entries, in the order of their selecting. The caller must not change it.
func (d *Document) Selection() []int { return d.selection }

// Select is no undo step.
func (d *Document) Select(entries ...int) {
	// A picture that is not yet up to date may show an entry that is gone.
	if count := d.Entries(); slices.ContainsFunc(entries, func(entry int) bool { return entry >= count }) {
		entries = nil
	}
	d.selection = entries
	d.notify()
}

// Toggle adds an entry to the selection, or takes it out.
func (d *Document) Toggle(entry int) {
	if i := slices.Index(d.selection, entry); i >= 0 {
		d.Select(slices.Concat(d.selection[:i], d.selection[i+1:])...)
	} else {
		d.Select(slices.Concat(d.selection, []int{entry})...)
	}
}

// SelectAll selects every object. The player is none.
func (d *Document) SelectAll() { d.Select(count(0, d.Entries())...) }

func count(from, to int) (entries []int) {
	for i := from; i < to; i++ {
		entries = append(entries, i)
	}
	return entries
}

// Set tries a value of a parameter, and leaves the text alone.
func (d *Document) Set(name string, value float64) {
	d.settings = maps.Clone(d.settings)
	d.settings[name] = value
	d.show(d.source)
	d.notify()
}

// SetAll replaces the values that are being tried.
func (d *Document) SetAll(set levels.Settings) {
	d.settings = levels.Settings{}
	maps.Copy(d.settings, set)
	d.show(d.source)
	d.notify()
}

// Locked gives the reason why a student may not change a field of some entries, or nil.
func (d *Document) Locked(entries []int, key string) error {
	for i := 0; i < len(entries) && d.Locks != nil; i++ {
		id := ""
		if entries[i] != objects.LevelEntry {
			id = d.ID(entries[i])
		}
		if err := d.Locks.Locked(id, key); err != nil {
			return err
		}
	}
	return nil
}

// Edit applies change to the text as one undo step, or not at all.
func (d *Document) Edit(label string, change func(*levels.Draft)) error {
	return d.edit(label, d.selection, change)
}

func (d *Document) edit(label string, selection []int, change func(*levels.Draft)) error {
	draft := d.source.Draft()
	change(draft)
	next, err := draft.Finish()
	if err != nil {
		return fmt.Errorf("%s: %w", label, err)
	}
	if d.Locks != nil {
		if err := d.Locks.Allows(next); err != nil {
			return err
		}
	}
	d.become(label, next, selection)
	return nil
}

// Become replaces the whole text, as one undo step.
func (d *Document) Become(label string, next *levels.Source) { d.become(label, next, nil) }

func (d *Document) become(label string, next *levels.Source, selection []int) {
	if !bytes.Equal(next.Bytes(), d.source.Bytes()) {
		d.undo, d.redo = append(d.undo, splice(label, next.Bytes(), d.source.Bytes(), d.selection)), nil
		d.show(next)
	}
	d.Select(selection...)
}

// Undo takes back the last step, and returns its name, or "" if there is none.
func (d *Document) Undo() string { return d.travel(&d.undo, &d.redo) }

// Redo undoes Undo.
func (d *Document) Redo() string { return d.travel(&d.redo, &d.undo) }

// CanUndo and CanRedo tell whether there is a step to take.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

func (d *Document) travel(from, to *[]step) string {
	if len(*from) == 0 {
		return ""
	}
	s, now := (*from)[len(*from)-1], d.source.Bytes()
	next, err := d.source.Reparse(slices.Concat(now[:s.at], s.insert, now[s.at+s.cut:]))
	if err != nil {
		panic(err) // every state on the stacks has parsed before
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, splice(s.label, next.Bytes(), now, d.selection))
	d.show(next)
	d.Select(s.selection...)
	return s.label
}
