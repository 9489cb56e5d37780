package form

import (
	"slices"

	"slowlight/editor/document"
	"slowlight/objects"
)

// MaxOffered is the most ids in a menu. Any other can be typed.
const MaxOffered = 200

// OfferedIDs lists the ids of a level's objects, in their order, for a menu.
func OfferedIDs(level *objects.Level) []string {
	var ids []string
	for _, object := range level.Objects[:min(len(level.Objects), MaxOffered)] {
		ids = append(ids, object.Base().ID)
	}
	return ids
}

// Nameable offers the objects whose ids a slot may hold.
func Nameable(doc *document.Document, slot document.Slot) []objects.Object {
	var offered []objects.Object
	for _, object := range playerAndObjects(doc.Level()) {
		if len(offered) < MaxOffered && mayName(doc, slot, object) {
			offered = append(offered, object)
		}
	}
	return offered
}

func playerAndObjects(level *objects.Level) []objects.Object {
	return append([]objects.Object{&level.Player}, level.Objects...)
}

// mayName tells whether a slot that holds an id may hold that of an object.
func mayName(doc *document.Document, slot document.Slot, object objects.Object) bool {
	if slices.Contains(slot.Entries, object.Base().Entry) {
		return false
	}
	owner := doc.Object(slot.Entries[0])
	if owner == nil { // the slot is the level's own
		return !objects.IsLink(object)
	}
	return owner.Kind().CanName(slot.Field.Key, object)
}
