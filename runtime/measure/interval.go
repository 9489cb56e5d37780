package measure

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Separation is what lies between two events, in a frame.
type Separation struct {
	Dt       float64 // s
	Dx       Triple  // m
	Distance float64 // m
	Square   float64 // m², and positive if it is timelike
	Kind     string  // timelike, spacelike or lightlike
	// A timelike one has a ProperTime, and a spacelike one a ProperDistance.
	ProperTime, ProperDistance *float64
}

// SeparationOf leads from one event of the world's frame to another.
func SeparationOf(w *world.World, from, to, frame spacetime.Vec4) Separation {
	const rounding = 1e-12 // of an event's coordinates, relatively

	apart := frame.RestFromWorld(to.Sub(from))
	distance := apart.S.Len()
	square := (apart.T - distance) * (apart.T + distance)
	squareError := rounding * distance * (distance + math.Abs(to.T))

	s := Separation{Dt: spacetime.WithoutMinusZero(w.Seconds(apart.T)), Dx: newTriple(apart.S), Distance: distance}
	switch {
	case square > squareError:
		s.Kind, s.Square, s.ProperTime = "timelike", square, new(w.Seconds(math.Sqrt(square)))
	case square < -squareError:
		s.Kind, s.Square, s.ProperDistance = "spacelike", square, new(math.Sqrt(-square))
	default:
		s.Kind = "lightlike"
	}
	return s
}

// Interval is a table of the Separation of two events.
func Interval(w *world.World, from, to Event, frame spacetime.Vec4) Table {
	s := SeparationOf(w, from.eventWorld, to.eventWorld, frame)
	return Table{
		Columns: []string{
			"dt", "dx", "dy", "dz", "distance", "interval_squared", "kind", "proper_time", "proper_distance",
		},
		Rows: [][]any{{s.Dt, s.Dx[0], s.Dx[1], s.Dx[2], s.Distance, s.Square, s.Kind, s.ProperTime, s.ProperDistance}},
	}
}
