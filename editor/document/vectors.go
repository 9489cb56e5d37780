package document

import (
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// This file lists the vectors of an object that arranging may change. Each change is said once, as a vectorEdit, which
// can be made both in the text and in a copy of the object. So a preview shows what the edit will do.

// A vectorField is one vector of an entry.
type vectorField struct {
	entry     int
	keys      levels.Path
	dimension *quantity.Dimension
	// in finds it in one of the entry's objects.
	in func(objects.Object) *spacetime.Vec3
}

// A vectorEdit puts a vector through a linear map, and then adds to it.
type vectorEdit struct {
	vectorField
	linear linearMap
	shift  spacetime.Vec3
}

func (f vectorField) plus(shift spacetime.Vec3) vectorEdit { return f.mapped(identity, shift) }

func (f vectorField) mapped(linear linearMap, shift spacetime.Vec3) vectorEdit {
	return vectorEdit{vectorField: f, linear: linear, shift: shift}
}

// makeIn changes an object, which must not share its vectors with another.
func (e vectorEdit) makeIn(object objects.Object) {
	vector := e.in(object)
	*vector = e.linear.of(*vector).Add(e.shift)
}

// unshareVectors gives the clone of an object its own copies of the lists and groups that hold vectors.
func unshareVectors(placed *objects.Placed) {
	placed.Legs = slices.Clone(placed.Legs)
	placed.Repeats = slices.Clone(placed.Repeats)
	if placed.Orbit != nil {
		placed.Orbit = new(*placed.Orbit)
	}
}

// writeEdits makes edits in a draft of the document's text. No two may be of one vector.
func (d *Document) writeEdits(draft *levels.Draft, edits []vectorEdit) {
	for _, edit := range edits {
		path := levels.EntryPath(edit.entry).With(edit.keys...)
		vector := writtenVector{
			path:      path,
			words:     d.source.Words(path),
			implicit:  *edit.in(d.Object(edit.entry)),
			dimension: edit.dimension,
		}
		d.mapVector(draft, vector, edit.linear, edit.shift)
	}
}

func positionOf(entry int) vectorField {
	in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Position }
	return vectorField{entry: entry, keys: levels.Path{"position"}, dimension: quantity.Length, in: in}
}

func sizeOf(entry int) vectorField {
	in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Size }
	return vectorField{entry: entry, keys: levels.Path{"size"}, dimension: quantity.Length, in: in}
}

func rotationOf(entry int) vectorField {
	in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Rotation }
	return vectorField{entry: entry, keys: levels.Path{"rotation"}, dimension: quantity.Angle, in: in}
}

func velocityOf(entry int) vectorField {
	in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Velocity }
	return vectorField{entry: entry, keys: levels.Path{"velocity"}, dimension: quantity.Speed, in: in}
}

func momentumOf(entry int) vectorField {
	in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Momentum }
	return vectorField{entry: entry, keys: levels.Path{"momentum"}, dimension: quantity.Momentum, in: in}
}

// placesOf lists an entry's position, and the centre of its orbit if it has one.
func (d *Document) placesOf(entry int) []vectorField {
	places := []vectorField{positionOf(entry)}
	if d.Object(entry).Base().Orbit != nil {
		in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Orbit.Center }
		keys := levels.Path{"orbit", "center"}
		places = append(places, vectorField{entry: entry, keys: keys, dimension: quantity.Length, in: in})
	}
	return places
}

// stepsOf lists the steps of an entry's repeat.
func (d *Document) stepsOf(entry int) []vectorField {
	var steps []vectorField
	for i := range d.Object(entry).Base().Repeats {
		in := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Repeats[i].Step }
		keys := d.itemKeys(entry, "repeat", i).With("step")
		steps = append(steps, vectorField{entry: entry, keys: keys, dimension: quantity.Length, in: in})
	}
	return steps
}

// itemKeys lead from an entry to an item of one of its lists. A list of one needs no brackets, and then has no index.
func (d *Document) itemKeys(entry int, key string, index int) levels.Path {
	if d.source.Len(levels.EntryPath(entry).With(key)) == 0 {
		return levels.Path{key}
	}
	return levels.Path{key, index}
}

// directionsOf lists the vectors that say which way an entry moves, spins and points. A kind's own vectors, such as
// an aim or a magnetic field, are all taken to be such.
func (d *Document) directionsOf(entry int) []vectorField {
	directions := []vectorField{velocityOf(entry), momentumOf(entry)}
	add := func(keys levels.Path, dimension *quantity.Dimension, in func(objects.Object) *spacetime.Vec3) {
		directions = append(directions, vectorField{entry: entry, keys: keys, dimension: dimension, in: in})
	}

	placed := d.Object(entry).Base()
	add(levels.Path{"spin"}, quantity.TurnRate, func(o objects.Object) *spacetime.Vec3 { return &o.Base().Spin })
	if placed.Orbit != nil {
		axis := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Orbit.Axis }
		add(levels.Path{"orbit", "axis"}, quantity.Pure, axis)
	}
	for i := range placed.Legs {
		leg := d.itemKeys(entry, "legs", i)
		velocity := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Legs[i].Velocity }
		acceleration := func(o objects.Object) *spacetime.Vec3 { return &o.Base().Legs[i].Acceleration }
		add(leg.With("velocity"), quantity.Speed, velocity)
		add(leg.With("acceleration"), quantity.Acceleration, acceleration)
	}

	for _, declared := range d.fieldsAt(entry, nil) {
		keys := levels.Path{declared.Key}
		vector, isVector := declared.Value.(field.Vector)
		isListed := slices.ContainsFunc(directions, func(f vectorField) bool { return f.keys[0] == declared.Key })
		switch {
		case isListed || declared.Key == "orbit" || slices.Contains(layoutKeys, declared.Key):
		case !isVector:
			directions = append(directions, d.directionsInside(entry, keys, declared.Value)...)
		case !d.hasAny(entry, declared.Excludes): // what follows a target may not be given a direction
			add(keys, vector.Dimension, func(o objects.Object) *spacetime.Vec3 {
				return field.Find(o.Fields(), declared.Key).Value.(field.Vector).To
			})
		}
	}
	return directions
}

// hasAny tells whether an entry is written with any of some fields.
func (d *Document) hasAny(entry int, keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return d.source.Has(levels.EntryPath(entry).With(key)) })
}

// directionsInside lists the directions at any depth of a written group or list, such as a rocket's or a decay's. They
// are changed only in the text, and so a preview leaves them out.
func (d *Document) directionsInside(entry int, keys levels.Path, value field.Value) []vectorField {
	path := levels.EntryPath(entry).With(keys...)
	if !d.source.Has(path) {
		return nil
	}
	items := []levels.Path{keys}
	if count := d.source.Len(path); count > 0 {
		items = nil
		for i := range count {
			items = append(items, keys.With(i))
		}
	}

	var directions []vectorField
	for _, inner := range field.Inside(value) {
		vector, _ := inner.Value.(field.Vector)
		for _, item := range items {
			innerKeys := item.With(inner.Key)
			if vector.Use != field.Direction {
				directions = append(directions, d.directionsInside(entry, innerKeys, inner.Value)...)
				continue
			}
			in := func(objects.Object) *spacetime.Vec3 { return new(*vector.To) } // a copy of its default
			found := vectorField{entry: entry, keys: innerKeys, dimension: quantity.Pure, in: in}
			directions = append(directions, found)
		}
	}
	return directions
}
