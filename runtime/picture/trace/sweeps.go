package trace

import (
	"math"

	"slowlight/runtime/physics/sim"
)

// A sweep holds a body between two world times, in a region that moves steadily: the common part of a box and a ball.
type sweep struct {
	centre   vec4 // one event of the region's centre
	beta     vec3
	halfSize vec3
	radius   float64

	// The body's own centre goes from first to last, and its shape stays within bodyReach of that. For a body with no
	// beginning or no end, the event has only its T, which is infinite.
	first, last vec4
	bodyReach   float64
}

// steadySweep holds a body whose worldline is straight.
func steadySweep(body *sim.Body, from, to float64) sweep {
	state, _ := body.Path.AsInertial()
	eventAt := func(time float64) vec4 {
		if math.IsInf(time, 0) {
			return vec4{T: time}
		}
		return state.Coast(time).Event
	}

	radius := body.Drawn().Radius * (1 + roundingMargin)
	s := sweep{
		centre:    state.Event,
		beta:      state.U.Beta(),
		halfSize:  splat(radius),
		radius:    radius,
		first:     eventAt(from),
		last:      eventAt(to),
		bodyReach: radius,
	}
	if s.beta.IsZero() && !body.IsTurned(&state) {
		s.halfSize = restingHalfSize(body)
	}
	return s
}

// appendSweeps covers a body between two finite world times. It goes back from the later, and bounds the recent past
// closely, since most of a picture is near the eye. What goes to and fro for longer gets looser bounds for the rest.
func appendSweeps(sweeps []sweep, body *sim.Body, from, to float64) []sweep {
	const (
		mostStrides       = 64   // each has a sweep of its own
		mostMergedStrides = 1024 // those before share one
	)

	for i := 0; i < mostStrides && to > from; i++ {
		stride := strideBefore(body, from, to)
		sweeps = append(sweeps, stride)
		to = stride.first.T
	}
	if to <= from {
		return sweeps
	}

	last := body.Path.At(to).Event
	visited := emptyBox
	var stride sweep
	var bodyReach float64
	for i := 0; i < mostMergedStrides && to > from; i++ {
		stride = strideBefore(body, from, to)
		visited = visited.joined(boxAround(stride.first.S, stride.halfSize))
		visited = visited.joined(boxAround(stride.last.S, stride.halfSize))
		bodyReach = max(bodyReach, stride.bodyReach)
		to = stride.first.T
	}
	sweeps = append(sweeps, restingSweep(visited, stride.first, last, bodyReach))
	if to <= from {
		return sweeps
	}

	// Of anything older, all that is known is that the body is slower than light.
	oldest := body.Path.At(from)
	bodyReach = max(bodyReach, jointReach(body, oldest.U))
	reachable := boxAround(stride.first.S, splat(to-from+bodyReach))
	return append(sweeps, restingSweep(reachable, oldest.Event, stride.first, bodyReach))
}

func restingSweep(bounds box, first, last vec4, bodyReach float64) sweep {
	halfSize := bounds.size().Scale(0.5)
	return sweep{
		centre:    vec4{T: last.T, S: bounds.centre()},
		halfSize:  halfSize,
		radius:    halfSize.Len(),
		first:     first,
		last:      last,
		bodyReach: bodyReach,
	}
}

// strideBefore holds a body on the last part of its worldline between two world times that is nearly straight: one
// stride, on one piece. The sweep follows the tangent at its middle.
func strideBefore(body *sim.Body, from, to float64) sweep {
	const strayMargin = 1.5 // a parabola strays farthest at the ends, but the path is only nearly one

	justBefore := math.Nextafter(to, math.Inf(-1))
	piece, _ := body.Path.PieceAt(justBefore)
	from = min(max(from, piece.From, to-piece.MaxStep(to)), justBefore)
	first, firstU := piece.Motion(from)
	middle, middleU := piece.Motion((from + to) / 2)
	last, lastU := piece.Motion(to)

	bodyReach := sampledReach(body, piece, middle.T, middleU)
	firstPiece, lastPiece := body.PiecesAround(from, to, body.Drawn().Radius+body.Stray())
	if firstPiece != lastPiece {
		bodyReach = max(bodyReach, jointReach(body, firstU), jointReach(body, lastU))
	}

	beta := middleU.Beta()
	stray := func(event vec4) float64 { return event.S.Sub(middle.S.Plus(event.T-middle.T, beta)).Len() }
	radius := bodyReach + strayMargin*max(stray(first), stray(last))
	return sweep{
		centre:    middle,
		beta:      beta,
		halfSize:  splat(radius),
		radius:    radius,
		first:     first,
		last:      last,
		bodyReach: bodyReach,
	}
}
