package form

import (
	"fmt"

	"slowlight/editor/document"
	"slowlight/objects"
	"slowlight/objects/field"
)

// relatedSlots is what a user looks for on an object, though the file keeps it elsewhere: the words on a sign, how long
// the fuse on a bomb burns, and the outcome and the message of its wire into the goal.
func relatedSlots(doc *document.Document, entry int) (slots []document.Slot) {
	object, level := doc.Object(entry), doc.Level()
	if doc.Locks != nil || objects.IsLink(object) {
		return nil
	}
	if material, ok := doc.Slot(entry, "material"); ok && object.Base().Material.Text != "" {
		slots = append(slots, material.Child(*field.Find(field.Inside(material.Field.Value), "text")))
	}

	sender := object.Base().ID
	for _, other := range level.Objects {
		if keys := other.Kind().LentKeys; keys != nil && other.Base().On == sender && !objects.Sends(object) {
			sender = other.Base().ID
			slots = append(slots, fittedSlots(doc, other, keys...)...)
			break
		}
	}
	for _, other := range level.Objects {
		link, isLink := other.(objects.Link)
		if !isLink {
			continue
		}
		if from, _ := link.Ends(); from == sender && level.VerdictOf(link) != objects.Undecided {
			return append(slots, fittedSlots(doc, link, "input", "message")...)
		}
	}
	return slots
}

// fittedSlots has those with some keys of an object's entry, as its own form would show them.
func fittedSlots(doc *document.Document, object objects.Object, keys ...string) (slots []document.Slot) {
	fields := object.Kind().New().Fields()
	objects.FitFields(doc.Level(), object, fields)
	for _, key := range keys {
		slot, _ := doc.Slot(object.Base().Entry, key)
		slot.Field = *field.Find(fields, key)
		slots = append(slots, slot)
	}
	return slots
}

// RelatedPlaces is a text that changes whenever the Related slots are other ones. It is only compared.
func (s Subject) RelatedPlaces() (text string) {
	for _, slot := range s.Related {
		text += fmt.Sprint(slot.Path())
	}
	return text
}
