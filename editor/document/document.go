// Package document is the level being edited: edits, undo, selection, saving and recovery. It has no window, and knows
// no kind by name.
//
// Start with Document and its method Edit (edit.go), through which every change to the text goes. The other edits are
// built on it: of one field (slot.go), by a drag (gesture.go, motion.go), of several things as one (groups.go,
// transform.go, align.go), and of whole objects (objects.go, clipboard.go, duplicate.go, assembly.go).
// Files are the business of save.go, assets.go, backups.go and recovery.go.
//
// An entry is the index of an item in the file's list of objects, or objects.PlayerEntry or objects.LevelEntry. An
// entry with a repeat gives many objects, which are selected and edited as one.
package document

import (
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

var objectsPath = levels.Path{"objects"}

// A Document belongs to one goroutine. What Source, Level and Plan return never changes, so others may keep it.
type Document struct {
	// Changed, if set, is called after every change to the text, the settings or the selection.
	Changed func()
	// Revision counts changes to the text and the settings.
	Revision int
	// Locks, if set, refuse what a student may not do.
	Locks *class.Locks
	// Refusal names the changes of a hand-in that the Locks have left out, or is nil.
	Refusal error

	path   string
	saved  []byte // the text as it was opened or last saved; nil if its file is gone
	assets *world.Assets

	source    *levels.Source
	settings  levels.Settings // replaced whole, since plans share it
	selection []int
	history   history

	duplicated duplication

	reading
	cache levels.Cache
}

// A reading is what load makes of the source and the settings.
type reading struct {
	level       *objects.Level
	problems    levels.Problems
	runnable    *objects.Level // the level without its faults
	entryCount  int
	firstObject []objects.Object // by entry; nil for one that could not be read
	groups      groupIndex
	ids         *objects.IDIndex
	ridersOn    map[int][]int // the entries that ride directly on each; nil until it is first needed
}

// New makes a document of a source. The path is its file, or "" if it has none, as for a built-in level.
func New(source *levels.Source, path string) *Document {
	d := &Document{
		path:     path,
		saved:    source.Bytes(),
		assets:   world.NewAssets(assetFolder(path)),
		settings: levels.Settings{},
	}
	d.load(source)
	return d
}

// Open reads a file or a built-in level. A level with problems opens, so that they can be mended. A file that is not
// YAML, is no level at all, or is of a newer format does not.
func Open(name string) (*Document, error) {
	source, path, err := levels.Open(name)
	if err != nil {
		return nil, err
	}
	d := New(source, path)
	isLevel := source.Keys(nil) != nil
	if !isLevel || d.level.Format > objects.FormatVersion {
		return nil, d.problems
	}
	return d, nil
}

// load makes a source the document's, and reads it with the current settings.
func (d *Document) load(source *levels.Source) {
	d.source = source
	d.level, d.problems = source.Reread(d.settings, &d.cache)
	d.dropSettingsAtFault()
	d.runnable = levels.WithoutFaults(d.level, d.problems)
	d.ids = d.level.IDs()
	d.ridersOn = nil
	d.indexEntries()
	d.Revision++
}

// indexEntries finds the first object of each entry, and its group.
func (d *Document) indexEntries() {
	d.entryCount = d.source.Len(objectsPath)
	d.firstObject = make([]objects.Object, d.entryCount)
	d.groups = newGroupIndex()
	for _, object := range d.level.Objects {
		if entry := object.Base().Entry; d.firstObject[entry] == nil {
			d.firstObject[entry] = object
			d.groups.add(object)
		}
	}
}

// dropSettingsAtFault goes back to the parameters' defaults if the level has fewer problems with those. An edit may
// have removed a parameter that was set, or narrowed its range.
func (d *Document) dropSettingsAtFault() {
	if len(d.problems) == 0 || len(d.settings) == 0 {
		return
	}
	level, problems := d.source.Read(nil)
	if len(problems) < len(d.problems) {
		d.level = level
		d.problems = problems
		d.settings = levels.Settings{}
	}
}

func (d *Document) notify() {
	if d.Changed != nil {
		d.Changed()
	}
}

// Source is the text.
func (d *Document) Source() *levels.Source { return d.source }

// Level is all that could be read of the text, faulty objects included.
func (d *Document) Level() *objects.Level { return d.level }

// Problems is what is wrong with the text.
func (d *Document) Problems() levels.Problems { return d.problems }

// Plan is the part of the level that can be simulated.
func (d *Document) Plan() world.Plan {
	return world.Plan{Source: d.source, Level: d.runnable, Assets: d.assets, Settings: d.settings, Cache: new(d.cache)}
}

// EntryCount is how many items the file's list of objects has.
func (d *Document) EntryCount() int { return d.entryCount }

// Object is the object of an entry, or the first member of its repeat. It is nil if the entry could not be read.
func (d *Document) Object(entry int) objects.Object {
	switch {
	case entry == objects.PlayerEntry:
		return &d.level.Player
	case entry < 0 || entry >= d.entryCount:
		return nil
	}
	return d.firstObject[entry]
}

// ID is an entry's id as it is written, without the numbers that the members of a repeat get.
func (d *Document) ID(entry int) string {
	if object := d.Object(entry); object != nil && !isRepeated(object) {
		return object.Base().ID
	}
	if words := d.source.Words(levels.EntryPath(entry).With("id")); len(words) > 0 {
		return words[0]
	}
	return ""
}

func isRepeated(object objects.Object) bool { return len(object.Base().Repeats) > 0 }
