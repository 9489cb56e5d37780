package measure

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// Interval is a table of what lies between two events, in a frame.
func Interval(w *world.World, from, to Event, frame spacetime.Vec4) Table {
	const rounding = 1e-12 // of an event's coordinates, relatively

	separation := frame.RestFromWorld(to.eventWorld.Sub(from.eventWorld))
	distance := separation.S.Len()
	square := (separation.T - distance) * (separation.T + distance)
	squareError := rounding * distance * (distance + math.Abs(to.eventWorld.T))

	var kind string
	var properTime, properDistance *float64
	switch {
	case square > squareError:
		kind = "timelike"
		properTime = new(w.Seconds(math.Sqrt(square)))
	case square < -squareError:
		kind = "spacelike"
		properDistance = new(math.Sqrt(-square))
	default:
		kind = "lightlike"
		square = 0
	}

	dt := spacetime.WithoutMinusZero(w.Seconds(separation.T))
	d := newTriple(separation.S)
	return Table{
		Columns: []string{
			"dt", "dx", "dy", "dz", "distance", "interval_squared", "kind", "proper_time", "proper_distance",
		},
		Rows: [][]any{{dt, d[0], d[1], d[2], distance, square, kind, properTime, properDistance}},
	}
}
