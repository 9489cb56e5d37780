package document

import (
	"maps"
	"math"
	"slices"
	"sync"

	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// This file says where things are laid out at world time 0, from the text alone. So it never waits for a run.

// A Box has its sides along the world's axes.
type Box struct{ Low, High spacetime.Vec3 }

// NoBox holds nothing.
var NoBox = Box{Low: spacetime.Diagonal(math.Inf(1)), High: spacetime.Diagonal(math.Inf(-1))}

// BoxAbout has a middle, and reaches some way to each side of that.
func BoxAbout(middle, half spacetime.Vec3) Box {
	return Box{Low: middle.Sub(half), High: middle.Add(half)}
}

// With is the least box that holds another too.
func (b Box) With(other Box) Box { return Box{Low: b.Low.Min(other.Low), High: b.High.Max(other.High)} }

// Middle is its centre.
func (b Box) Middle() spacetime.Vec3 { return b.Low.Add(b.High).Scale(0.5) }

// Size is its full extents.
func (b Box) Size() spacetime.Vec3 { return b.High.Sub(b.Low) }

// directRidersOf lists the entries that ride on an entry itself.
func (d *Document) directRidersOf(carrierEntry int) []int {
	if d.ridersOn == nil {
		d.ridersOn = map[int][]int{}
		for entry := objects.PlayerEntry; entry < d.entryCount; entry++ {
			if rider := d.Object(entry); rider != nil && d.carrierOf(rider) != nil {
				carrier := d.carrierOf(rider).Base().Entry
				d.ridersOn[carrier] = append(d.ridersOn[carrier], entry)
			}
		}
	}
	return d.ridersOn[carrierEntry]
}

// objectsOf is an entry's object, or every member of its repeat.
func (d *Document) objectsOf(entry int) []objects.Object {
	if entry == objects.PlayerEntry {
		return []objects.Object{&d.level.Player}
	}
	first, end := d.level.SpanOfEntry(entry)
	return d.level.Objects[first:end]
}

// fieldsOfKinds has those of each kind and of the player, with their defaults. To list an object's fields is slow.
// Nothing may be parsed into them.
var fieldsOfKinds = sync.OnceValue(func() map[*objects.Kind][]field.Field {
	fields := map[*objects.Kind][]field.Field{}
	for _, kind := range append(slices.Clip(objects.Kinds), objects.NewLevel().Player.Kind()) {
		fields[kind] = kind.New().Fields()
	}
	return fields
})

// hasField tells whether an entry, which must be readable, has a top-level field.
func (d *Document) hasField(entry int, key string) bool {
	return field.Find(fieldsOfKinds()[d.Object(entry).Kind()], key) != nil
}

// placedAmong is those of some entries that have a place: not links, and not what could not be read.
func (d *Document) placedAmong(entries []int) []int {
	hasNoPlace := func(entry int) bool { return d.Object(entry) == nil || objects.IsLink(d.Object(entry)) }
	return slices.DeleteFunc(slices.Clone(entries), hasNoPlace)
}

// ridersOf lists, in the order of the file, all that ride on some entries, all that ride on those, and so on.
func (d *Document) ridersOf(carriers []int) []int {
	riders := map[int]bool{}
	for waiting := slices.Clone(carriers); len(waiting) > 0; waiting = waiting[1:] {
		for _, rider := range d.directRidersOf(waiting[0]) {
			if !riders[rider] {
				riders[rider] = true
				waiting = append(waiting, rider)
			}
		}
	}
	return slices.Sorted(maps.Keys(riders))
}

// withRiders is some entries and their ridersOf.
func (d *Document) withRiders(entries []int) map[int]bool {
	return setOf(slices.Concat(entries, d.ridersOf(entries)))
}

// leadersOf is those of some entries that must be moved for all to move: those that have a place, and ride on none of
// the others.
func (d *Document) leadersOf(entries []int) []int {
	placed := d.placedAmong(entries)
	if len(placed) < 2 {
		return placed
	}
	riders := setOf(d.ridersOf(placed))
	return slices.DeleteFunc(placed, func(entry int) bool { return riders[entry] })
}

// SelectedLeaders lists the selected entries that have a place, but for those that ride on another and go with that.
func (d *Document) SelectedLeaders() []int { return d.leadersOf(d.selection) }

// SelectsSeveral tells whether more than one of the selected entries has a place.
func (d *Document) SelectsSeveral() bool { return len(d.placedAmong(d.selection)) > 1 }

// roughPosition is about where an object is at world time 0: its own position plus those of its carriers. It is exact
// if those are at rest.
func (d *Document) roughPosition(object objects.Object) spacetime.Vec3 {
	position := object.Base().Position
	for range len(d.level.Objects) { // in a level with problems, riders may go round in a circle
		object = d.carrierOf(object)
		if object == nil {
			break
		}
		position = position.Add(object.Base().Position)
	}
	return position
}

// carrierOf is nil for an object that rides on none of the level's objects.
func (d *Document) carrierOf(rider objects.Object) objects.Object {
	if rider.Base().On == "" {
		return nil
	}
	return d.ids.Object(rider.Base().On)
}

// halfBounds is how far an object's shape reaches from its centre along the world's axes, at rest.
func (d *Document) halfBounds(object objects.Object) spacetime.Vec3 {
	if !d.hasField(object.Base().Entry, "size") {
		return spacetime.Vec3{}
	}
	return d.formOf(&object.Base().Appearance).HalfBounds()
}

// formOf is a shape, or a model's mesh if that can be read.
func (d *Document) formOf(appearance *objects.Appearance) *shape.Form {
	if appearance.Model != "" {
		if loaded, err := d.assets.Model(appearance.Model); err == nil {
			return new(loaded.Mesh.Form(appearance.Size, spacetime.Rotation(appearance.Rotation)))
		}
	}
	return appearance.Form()
}

// contraction is the share of each of its extents that an object's own velocity leaves it. That is exact for a sphere,
// and for anything that moves along an axis.
func (d *Document) contraction(placed *objects.Placed) spacetime.Vec3 {
	velocity := placed.StartingBeta(d.level.C)
	return eachComponent(velocity, func(beta float64) float64 { return math.Sqrt(max(1-beta*beta, 0)) })
}

// boxOf holds some entries, with every member of a repeat. Each rider among them is contracted with its carrier.
func (d *Document) boxOf(entries []int) Box {
	box, isAmong := NoBox, setOf(entries)
	for _, entry := range d.placedAmong(entries) {
		for _, object := range d.objectsOf(entry) {
			box = box.With(d.boxInFrameOf(object, isAmong))
		}
	}
	return box
}

// boxInFrameOf holds an object, as it is in the frame in which the leaders of some entries are written.
func (d *Document) boxInFrameOf(object objects.Object, entries map[int]bool) Box {
	middle, half := spacetime.Vec3{}, d.halfBounds(object)
	for range len(d.level.Objects) + 1 {
		placed := object.Base()
		middle = placed.Position.Add(middle.Mul(d.contraction(placed)))
		half = half.Mul(d.contraction(placed))

		object = d.carrierOf(object)
		if object == nil {
			break
		}
		if !entries[object.Base().Entry] {
			return BoxAbout(middle.Add(d.roughPosition(object)), half)
		}
	}
	return BoxAbout(middle, half)
}

// SelectionSize is what a Gesture of size adds to: that of the one selected object, or of the box round several.
func (d *Document) SelectionSize() spacetime.Vec3 {
	if placed := d.placedAmong(d.selection); len(placed) == 1 {
		return d.Object(placed[0]).Base().Size
	}
	return d.boxOf(d.selection).Size()
}
