package document

import (
	"fmt"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
)

// Add places a new object, and selects it. With the id of a carrier, the object rides on that, and the position is in
// the carrier's frame. The kind may change other fields of the level too, so that the object does something at once.
func (d *Document) Add(kind *objects.Kind, position spacetime.Vec3, carrier string) error {
	return d.Build("Add "+kind.Name, func(b *Builder) {
		b.Add(kind, kind.FirstID(), append(PlaceFields(position, carrier), kind.Starter)...)
	})
}

// checkRoomFor refuses a second object of a kind of which a level may have only one.
func (d *Document) checkRoomFor(kind *objects.Kind) error {
	rival := d.level.Rival(kind)
	if rival == nil {
		return nil
	}
	return fmt.Errorf("the level has a %s already, and there can be only one", rival.Noun())
}

func applyEdit(draft *levels.Draft, edit objects.Edit) {
	path := levels.EntryPath(edit.Entry).With(edit.Key)
	switch {
	case edit.Value == "":
		draft.Remove(path)
	case edit.IsText:
		draft.Set(path, levels.Quote(edit.Value))
	default:
		draft.Set(path, edit.Value)
	}
}

// AddLink joins the objects with two ids by a link, such as a wire, and selects that.
func (d *Document) AddLink(kind *objects.Kind, from, to string) error {
	return d.Build("Add "+kind.Name, func(b *Builder) { b.Link(kind, kind.Name, from, to) })
}

// Connect is AddLink for ends that the user has chosen. If a wire just like it is there, that is selected instead.
func (d *Document) Connect(kind *objects.Kind, from, to string) error {
	if twin, found := d.plainWire(from, to); found {
		d.Select(twin)
		return fmt.Errorf("%q is wired to %q already, by the wire that is now selected", from, to)
	}
	return d.AddLink(kind, from, to)
}

// plainWire finds the entry of a wire that does what a new one between its ends would.
func (d *Document) plainWire(from, to string) (entry int, found bool) {
	plain := objects.WireEffect{From: from, To: to, Speed: 1}
	for _, object := range d.level.Objects {
		wire, isWire := object.(*objects.Wire)
		if isWire && wire.Effect() == plain {
			return wire.Entry, true
		}
	}
	return 0, false
}

// Delete removes the selected objects, their links, and the fields that name them. Their riders stay where they were.
func (d *Document) Delete() error {
	deleted := setOf(d.selectedObjects())
	return d.editAndSelect("Delete", nil, func(draft *levels.Draft) {
		for _, r := range d.references() {
			if !deleted[r.to] || deleted[r.from] {
				continue
			}
			if objects.IsLink(d.Object(r.from)) {
				deleted[r.from] = true
				continue
			}
			draft.Remove(r.lostWith())
			if r.isRide() {
				d.move(draft, r.from, d.roughPosition(d.Object(r.to)))
			}
		}

		for entry := range deleted {
			draft.Remove(objectsPath.With(entry))
		}
	})
}
