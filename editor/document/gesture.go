package document

import (
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Gesture is a drag, which adds to one vector of the selected objects. It is previewed while it lasts, and applied
// when it ends.
type Gesture struct {
	// Key names the vector: position, velocity, rotation or size.
	Key    string
	Change spacetime.Vec3
	// On, if set, is the id of a carrier on which a move also puts the objects. Their new positions are in its frame.
	On string
}

func (g Gesture) isMove() bool { return g.Key == "position" }

// vectorIn is the vector of an object that the gesture changes.
func (g Gesture) vectorIn(object *objects.Placed) (*spacetime.Vec3, *quantity.Dimension) {
	switch g.Key {
	case "velocity":
		return &object.Velocity, quantity.Speed
	case "rotation":
		return &object.Rotation, quantity.Angle
	case "size":
		return &object.Size, quantity.Length
	}
	return &object.Position, quantity.Length
}

// changedBy is the entries that a gesture changes. A move changes every selected entry that has a place, but for those
// that ride on another and so go with it. Any other gesture changes only the first.
func (d *Document) changedBy(g Gesture) map[int]bool {
	entries := map[int]bool{}
	for _, entry := range d.selection {
		if object := d.Object(entry); object == nil || objects.IsLink(object) {
			continue
		}
		entries[entry] = true
		if !g.isMove() {
			break
		}
	}
	if len(entries) < 2 {
		return entries
	}

	references := d.references()
	moving := withRiders(d.selection, references)
	for _, r := range references {
		if r.isRide() && moving[r.to] {
			delete(entries, r.from)
		}
	}
	return entries
}

// Preview is the plan as it would be after a gesture. It changes copies of the objects, and leaves the text alone.
func (d *Document) Preview(g Gesture) world.Plan {
	changed := d.changedBy(g)
	level := *d.runnable
	level.Objects = slices.Clone(level.Objects)
	for i, object := range level.Objects {
		if changed[object.Base().Entry] {
			level.Objects[i] = objects.Clone(object)
			g.previewOn(level.Objects[i].Base())
		}
	}
	if changed[objects.PlayerEntry] {
		g.previewOn(&level.Player.Placed)
	}

	plan := d.Plan()
	if g.On != "" && len(level.Check(nil)) > 0 {
		return plan // the ride cannot be simulated; once it is applied, the problems will say why
	}
	plan.Level = &level
	return plan
}

// previewOn does to a shallow copy of an object what Apply does to its text.
func (g Gesture) previewOn(object *objects.Placed) {
	vector, _ := g.vectorIn(object)
	*vector = vector.Add(g.Change)

	if g.Key == "velocity" {
		object.HasVelocity = true
	}
	if g.isMove() && object.Orbit != nil {
		orbit := *object.Orbit
		orbit.Center = orbit.Center.Add(g.Change)
		object.Orbit = &orbit
	}
	if g.On != "" {
		object.On = g.On
		object.Mass = 0
		object.Sticky = false
	}
}

// Apply makes a gesture in the text, as one undo step.
func (d *Document) Apply(g Gesture) error {
	label := "Change " + g.Key
	if g.On != "" {
		label = "Ride on " + g.On
	}
	return d.Edit(label, func(draft *levels.Draft) {
		for entry := range d.changedBy(g) {
			d.applyTo(draft, entry, g)
		}
	})
}

func (d *Document) applyTo(draft *levels.Draft, entry int, g Gesture) {
	entryPath := levels.EntryPath(entry)
	if g.On != "" {
		d.removeFields(draft, entryPath, "mass") // a rider cannot be knocked about
		draft.Set(entryPath.With("on"), levels.Quote(g.On))
	}
	if g.isMove() {
		d.move(draft, entry, g.Change)
		return
	}

	path := entryPath.With(g.Key)
	current, dimension := g.vectorIn(d.Object(entry).Base())
	vector := writtenVector{path: path, words: d.source.Words(path), implicit: *current, dimension: dimension}
	d.addToVector(draft, vector, g.Change)
}
