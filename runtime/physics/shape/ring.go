package shape

import (
	"math"
	"sync"

	"slowlight/runtime/physics/spacetime"
)

// holeShare is the share of a ring's width that is its hole, as in Saturn's rings.
const holeShare = 0.55

// ring builds a cylinder with a hole along its axis. That is not convex, and so is a mesh. A picture lies on it as on
// a cylinder's top.
func ring(size Vec3) []Solid { return ringSeenFromAbove().solids(size) }

// StripRing is a ring whose picture runs from its hole, on the left, to its rim, and from bottom to top once round it.
func StripRing(size Vec3, axes spacetime.Axes) Form {
	return newForm("ring", ringOfStrip().solids(size), size, axes)
}

var (
	ringSeenFromAbove = sync.OnceValue(func() *Mesh {
		return ringMesh(func(place Vec3, _, _ float64) (u, v float64) { return (1 + place.X) / 2, (1 - place.Z) / 2 })
	})
	ringOfStrip = sync.OnceValue(func() *Mesh {
		return ringMesh(func(_ Vec3, radius, turns float64) (u, v float64) {
			return (radius - holeShare) / (1 - holeShare), turns
		})
	})
)

// A profilePoint is a corner of the outline from which a surface of revolution is made.
type profilePoint struct{ radius, y float64 }

// ringProfile is in unit space, and runs upwards on the outside.
var ringProfile = []profilePoint{
	{radius: 1, y: -1},
	{radius: 1, y: 1},
	{radius: holeShare, y: 1},
	{radius: holeShare, y: -1},
	{radius: 1, y: -1},
}

// ringMesh is what the profile sweeps out about the y axis. It is smooth round the axis, and sharp at the profile's
// corners. inPicture places a corner, which is at a radius and so many turns round, in a picture.
func ringMesh(inPicture func(place Vec3, radius, turns float64) (u, v float64)) *Mesh {
	const sectors = 128 // its rim then strays from a circle by 3 parts in 10,000

	var faces []Face
	addFace := func(a, b, c Corner) {
		faces = append(faces, Face{Corners: [3]Corner{a, b, c}, Wraps: NewWraps(Clamp, Clamp)})
	}
	for sector := range sectors {
		for i := range len(ringProfile) - 1 {
			from, to := ringProfile[i], ringProfile[i+1]
			normalOut := to.y - from.y
			normalUp := from.radius - to.radius
			corner := func(sector int, at profilePoint) Corner {
				sin, cos := math.Sincos(2 * math.Pi * float64(sector%sectors) / sectors)
				place := xyz(at.radius*sin, at.y, at.radius*cos)
				u, v := inPicture(place, at.radius, float64(sector)/sectors)
				return Corner{
					Place:  ToFloat32(place),
					Normal: ToFloat32(xyz(normalOut*sin, normalUp, normalOut*cos)),
					U:      float32(u),
					V:      float32(v),
				}
			}
			addFace(corner(sector, from), corner(sector+1, from), corner(sector+1, to))
			addFace(corner(sector, from), corner(sector+1, to), corner(sector, to))
		}
	}
	return NewMesh(faces, spacetime.Diagonal(2))
}
