package levels

import (
	"fmt"
	"slices"

	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
)

// Settings give parameters other values than their defaults.
type Settings = field.Settings

// Read turns the source into a level, and lists all that is wrong with it. Where there are problems the level holds
// what could be read, and only what WithoutFaults leaves of it may be simulated.
func (s *Source) Read(settings Settings) (*objects.Level, Problems) { return s.Reread(settings, nil) }

// Reread is Read with a cache of the last reading, which it brings up to date. The two levels may share objects.
func (s *Source) Reread(settings Settings, cache *Cache) (*objects.Level, Problems) {
	level := objects.NewLevel()
	if cache != nil && cache.level != nil {
		level.InheritIDs(cache.level)
	}
	r := newReader(quantity.NewScope(level.C), MaxValues)
	r.readLevel(s.tree().resolved(), level, settings, cache)
	level.Files = r.files
	if cache != nil {
		cache.level = level
	}

	if r.budget.overspent() {
		message := fmt.Sprintf("with its aliases, repeats and formulas written out the level has more than %d values: "+
			"use fewer, or shorter formulas", MaxValues)
		r.faults = append(r.faults, objects.Fault{Entry: objects.LevelEntry, Message: message})
	}
	return level, s.Explain(slices.Concat(r.faults, level.Check(r.unreadIDs), level.CheckLesson()))
}

func (r *reader) readLevel(root *node, level *objects.Level, settings Settings, cache *Cache) {
	if root.kind != mappingNode {
		r.fault(`this is not a level: a level starts with the line "format: 1", and lists its things under "objects:"`)
		return
	}
	fields := level.Fields()
	pairs := root.pairs(&r.budget)

	// The format, the parameters and c come first, since everything else depends on them.
	r.readOneField(pairs, field.Find(fields, "format"))
	if level.Format > objects.FormatVersion {
		r.faultAt("format", "format: this level is in format %g, and this Slowlight reads format %d: "+
			"get a newer Slowlight", level.Format, objects.FormatVersion)
		return
	}
	r.at("params", func() { level.Params = r.readParams(findValue(pairs, "params"), settings) })
	r.readOneField(pairs, field.Find(fields, "c"))
	r.scope.C = level.C

	r.readFields(pairs, fields, "a level", "params", "player", "objects")

	if player := findValue(pairs, "player"); player != nil {
		r.entry = objects.PlayerEntry
		r.readGroup(player, level.Player.Fields(), "the player")
		r.entry = objects.LevelEntry
	}

	list := findValue(pairs, "objects")
	if list == nil || list.kind == nullNode {
		return
	}
	if list.kind != listNode {
		r.faultAt("objects", `objects: this must be a list: start each object with "- ", as in "- id: ball"`)
		return
	}
	level.Objects = r.readEntries(list.children, cache)
}
