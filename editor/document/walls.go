package document

import (
	"math"
	"slices"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// leastJamb is how much wall is left on each side of an opening, in metres: as much as a corner needs.
const leastJamb = 0.3

// A Wall is an upright slab of scenery at rest, in which an opening can be cut.
type Wall struct {
	Entry  int
	Centre spacetime.Vec3
	// Axes has x along the wall and y up, and Size is along those.
	Axes spacetime.Axes
	Size spacetime.Vec3
}

// Walls lists those that have room for an opening of a width and a height.
func (d *Document) Walls(width, height float64) []Wall {
	const thickest = 1.5 // metres

	var walls []Wall
	for _, object := range d.level.Objects {
		p := object.Base()
		if !object.Kind().Scenery || !isUprightBoxAtRest(p) {
			continue
		}
		wall := Wall{Entry: p.Entry, Centre: p.Position, Axes: spacetime.Rotation(p.Rotation), Size: p.Size}
		if p.Size.Z > p.Size.X {
			wall.Axes = spacetime.Rotation(p.Rotation.Add(spacetime.Vec3{Y: -90}))
			wall.Size = spacetime.V(p.Size.Z, p.Size.Y, p.Size.X)
		}
		hasRoom := wall.Size.X >= width+2*leastJamb && wall.Size.Y >= height && wall.Size.Z <= thickest
		if hasRoom && !d.hasFormula(p.Entry, "position", "size", "rotation") {
			walls = append(walls, wall)
		}
	}
	return walls
}

func isUprightBoxAtRest(p *objects.Placed) bool {
	isBox := p.Shape == "box" && p.Model == "" && p.Repeats == nil
	moves := p.On != "" || !p.Velocity.IsZero() || p.Legs != nil || p.Orbit != nil || !p.Spin.IsZero() || p.IsFreeMass()
	return isBox && !moves && !p.Locked && p.Rotation.X == 0 && p.Rotation.Z == 0
}

// hasFormula tells whether one of some fields may change with a parameter, which a number in its place would not.
func (d *Document) hasFormula(entry int, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		return slices.ContainsFunc(d.source.Words(objectsPath.With(entry, key)), isFormula)
	})
}

// An Opening is a hole at the foot of a wall, whose middle is some way Along from the wall's own.
type Opening struct {
	Wall                 Wall
	Along, Width, Height float64
}

// Opening is the one that is as near as it can be to some way along the wall.
func (w Wall) Opening(along, width, height float64) Opening {
	reach := (w.Size.X-width)/2 - leastJamb
	return Opening{Wall: w, Along: min(max(along, -reach), reach), Width: width, Height: height}
}

// Centre is where a door goes that fills the opening.
func (o Opening) Centre() spacetime.Vec3 {
	return o.Wall.Centre.Add(o.Wall.Axes.Out(spacetime.Vec3{X: o.Along, Y: (o.Height - o.Wall.Size.Y) / 2}))
}

// Cut leaves the wall on one side of an opening, and adds copies of it on the other side and above. It returns the
// group of those, which is a new one if the wall had none.
func (b *Builder) Cut(o Opening) Group {
	d, wall := b.doc, o.Wall
	half := wall.Size.Scale(0.5)
	group := d.GroupOf(wall.Entry)
	if group == "" {
		group = b.NewGroup(d.ID(wall.Entry))
	}

	// shape makes an entry the part of the wall from left to right, and from some height up.
	shape := func(entry int, left, right, bottom float64) (shift spacetime.Vec3) {
		size := spacetime.V(right-left, half.Y-bottom, wall.Size.Z)
		if written := d.Object(wall.Entry).Base().Size; written.Z > written.X {
			size.X, size.Z = size.Z, size.X
		}
		shift = wall.Axes.Out(spacetime.Vec3{X: (left + right) / 2, Y: (bottom + half.Y) / 2})
		b.Set(entry, "position", quantity.Length.FormatVector(ToMicrons(wall.Centre.Add(shift))))
		b.Set(entry, "size", quantity.Length.FormatVector(ToMicrons(size)))
		b.Join(entry, group)
		return shift
	}
	copyWall := func(wantedID string) (entry int) {
		entry = b.append(d.source.Snippet(objectsPath.With(wall.Entry)))
		b.Set(entry, "id", levels.Quote(b.ids.take(wantedID)))
		return entry
	}

	left, right := o.Along-o.Width/2, o.Along+o.Width/2
	shift := shape(wall.Entry, -half.X, left, -half.Y)
	shape(copyWall(d.ID(wall.Entry)), right, half.X, -half.Y)
	if o.Height < wall.Size.Y {
		shape(copyWall("lintel"), left, right, o.Height-half.Y)
	}

	for _, r := range d.references() {
		if r.isRide() && r.to == wall.Entry { // it is to stay where it was
			b.changes = append(b.changes, func(draft *levels.Draft) { d.move(draft, r.from, shift.Scale(-1)) })
		}
	}
	return group
}

// ToMicrons drops the digits that turning a vector has left behind.
func ToMicrons(v spacetime.Vec3) spacetime.Vec3 {
	const perMetre = 1e6
	round := func(x float64) float64 { return spacetime.WithoutMinusZero(math.Round(x*perMetre) / perMetre) }
	return spacetime.V(round(v.X), round(v.Y), round(v.Z))
}

// TurnTo is the turn about y, in degrees, that makes an object's own z axis point along a level vector.
func TurnTo(facing spacetime.Vec3) float64 {
	return ToMicrons(spacetime.Vec3{Y: math.Atan2(facing.X, facing.Z) / quantity.Degree}).Y
}
