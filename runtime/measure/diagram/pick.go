package diagram

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// clickReach is how near a click must come, in the page's units.
const clickReach = 7.0

// EventAt is the event nearest to a place on the page, or nil.
func (p *Page) EventAt(place Point) *sim.Event {
	var found *sim.Event
	nearest := clickReach
	for _, event := range p.events {
		if distance := p.Place(event.At).distanceTo(place); distance < nearest {
			found = event
			nearest = distance
		}
	}
	return found
}

// LineAt is the body whose worldline is nearest to a place on the page, or Nobody, and its state there: at a corner or
// a tick of its clock, if one is near.
func (p *Page) LineAt(place Point) (sim.Ref, spacetime.State) {
	near := p.nearestOnWorldlines(place)
	line := near.line
	if line == nil {
		return sim.Nobody, spacetime.State{}
	}

	// The points along a curve are no corners.
	path := p.World.Body(line.body).Path
	cornerBefore, cornerAfter := near.segmentFrom, near.segmentTo
	if piece, _ := path.PieceAt(near.time); piece.Curve != nil {
		cornerBefore = max(piece.From, line.first.Event.T)
		cornerAfter = line.last.Event.T
	}
	tick := p.World.Metres(p.tickSeconds())
	nearestTick := path.TimeAt(tick * math.Round(path.At(near.time).Tau/tick))

	for _, time := range []float64{cornerBefore, cornerAfter, nearestTick} {
		state := path.At(min(time, line.last.Event.T))
		if p.Place(state.Event).distanceTo(place) < clickReach {
			return line.body, state
		}
	}
	return line.body, path.At(near.time)
}

// A linePoint is a point of a worldline, and the straight segment that it lies on, by their world times.
type linePoint struct {
	line                   *worldline
	time                   float64
	segmentFrom, segmentTo float64
}

// nearestOnWorldlines has no line if none is within reach.
func (p *Page) nearestOnWorldlines(place Point) linePoint {
	const clearly = 1e-6 // of lines that lie on each other the first wins, and the chosen come first

	var found linePoint
	nearest := clickReach
	for k := range p.worldlines {
		line := &p.worldlines[k]
		for i := 1; i < len(line.points); i++ {
			from, to := line.points[i-1], line.points[i]
			share, distance := nearestOnSegment(place, p.Place(from), p.Place(to))
			if distance < nearest-clearly {
				found = linePoint{line: line, time: from.T + share*(to.T-from.T), segmentFrom: from.T, segmentTo: to.T}
				nearest = distance
			}
		}
	}
	return found
}

// nearestOnSegment is at what share of its length a segment comes nearest to a place, and how near.
func nearestOnSegment(place, from, to Point) (share, distance float64) {
	step, offset := to.minus(from), place.minus(from)
	share = (offset.X*step.X + offset.Y*step.Y) / (step.X*step.X + step.Y*step.Y)
	share = min(max(share, 0), 1)
	return share, from.plus(share, step).distanceTo(place)
}
