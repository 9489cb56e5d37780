package measure

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// Meetings is a table of the moments, from world time 0 to until, at which two centres are nearest in a frame, with
// both clocks' proper times.
func Meetings(w *world.World, first, second sim.Ref, until float64, frame spacetime.Vec4) Table {
	pair := bodyPair{first: w.Body(first), second: w.Body(second), frame: frame}
	table := Table{Columns: []string{"t", "x", "y", "z", "distance", "first_proper_time", "second_proper_time"}}

	for _, t := range pair.nearestTimes(max(0, pair.first.Born), min(until, pair.first.Ends)) {
		firstState, secondState := pair.statesAt(t)
		if secondT := secondState.Event.T; secondT < pair.second.Born || secondT > pair.second.Ends {
			continue
		}
		place := placeIn(w, frame, firstState.Event)
		table.Rows = append(table.Rows, []any{
			place.T, place.Position[0], place.Position[1], place.Position[2],
			pair.separation(firstState, secondState).Len(),
			w.Seconds(firstState.Tau), w.Seconds(secondState.Tau),
		})
	}
	return table
}

// A bodyPair is two bodies as a frame has them. Its times are world times on the first one's worldline.
type bodyPair struct {
	first, second *sim.Body
	frame         spacetime.Vec4
}

// statesAt gives the first body's state, and the second's at the same instant of the frame.
func (p bodyPair) statesAt(t float64) (first, second spacetime.State) {
	first = p.first.Path.At(t)
	return first, p.second.Path.Simultaneous(first.Event, p.frame)
}

func (p bodyPair) separation(first, second spacetime.State) spacetime.Vec3 {
	return p.frame.RestFromWorld(second.Event.Sub(first.Event)).S
}

// partingRate is half the rate at which the square of their distance grows. It is 0 where it is lost in rounding: where
// they are together, or keep their distance.
func (p bodyPair) partingRate(t float64) float64 {
	const rounding = 1e-13 // of a coordinate, relatively

	first, second := p.statesAt(t)
	relativeBeta := p.frame.RestFromWorld(second.U).Beta().Sub(p.frame.RestFromWorld(first.U).Beta())
	rate := p.separation(first, second).Dot(relativeBeta)
	if math.Abs(rate) > rounding*(math.Abs(t)+first.Event.S.Len())*relativeBeta.Len() {
		return rate
	}
	return 0
}

// nearestTimes lists the times in a span at which the bodies stop closing in.
func (p bodyPair) nearestTimes(from, until float64) []float64 {
	const mostSteps = 1_000_000 // so that a very fast orbit does not take for ever

	// Taking 0 as positive puts the root at the start of a time that they spend together.
	signedRate := func(t float64) float64 { return cmp.Or(p.partingRate(t), math.SmallestNonzeroFloat64) }

	var times []float64
	t := from
	rate := signedRate(t)
	for step := 0; t < until && step < mostSteps; step++ {
		next := min(until, p.nextSample(t))
		nextRate := signedRate(next)
		if rate < 0 && nextRate > 0 {
			times = append(times, spacetime.Root(signedRate, t, rate, next, nextRate))
		}
		t = next
		rate = nextRate
	}
	return times
}

// nextSample is a later time, near enough that the parting rate changes its sign at most once on the way: before either
// body has changed its course, or curved far.
func (p bodyPair) nextSample(t float64) float64 {
	const samplesPerStride = 8 // and γ times as many in a moving frame

	_, second := p.statesAt(t)
	firstPiece, firstEnd := p.first.Path.PieceAt(t)
	secondPiece, secondEnd := p.second.Path.PieceAt(second.Event.T)

	stride := min(firstPiece.MaxStep(t), secondPiece.MaxStep(second.Event.T))
	next := min(firstEnd, t+stride/(samplesPerStride*p.frame.T))
	if math.IsInf(secondEnd, 1) {
		return next
	}
	if secondTurns := p.first.Path.Simultaneous(p.second.Path.At(secondEnd).Event, p.frame).Event.T; secondTurns > t {
		return min(next, secondTurns)
	}
	return next
}
