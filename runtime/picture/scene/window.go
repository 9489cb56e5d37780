package scene

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A TimeWindow is the part of a body's history that a picture can show. A body is not seen at one time, since the light
// of its far side left before that of its near side. The times are the world times of its centre.
type TimeWindow struct {
	From, To float64
	Centre   float64 // when the centre itself is seen
	Outline  Outline // roughly where the body is
}

// RestRadius is that of a ball, in the body's rest frame, which holds it as it is drawn with the four-velocity u.
func (o *Optics) RestRadius(body *sim.Body, u Vec4) float64 {
	if !o.Contracts() {
		return body.Drawn().Radius * u.T
	}
	return body.Drawn().Radius
}

// TimeWindow finds the part of a body's history that is in the picture. It fails if there is none.
func (o *Optics) TimeWindow(body *sim.Body) (TimeWindow, bool) {
	centre := o.Drawn(body.Path)
	nearestInLife := min(max(centre.Event.T, body.Born), body.Ends)
	if nearestInLife != centre.Event.T { // its centre is not seen, but its edge may be
		centre = body.Path.At(nearestInLife)
		if math.Abs(o.lateness(body, centre.Event, centre.U)) > 1 {
			return TimeWindow{}, false
		}
	}
	radius := body.Drawn().Radius
	window := TimeWindow{Centre: centre.Event.T, Outline: o.Outline(o.Offset(&centre), centre.U, radius)}

	window.From = window.Centre
	window.To = window.Centre
	piece, pieceEnd := body.Path.PieceAt(window.Centre)
	rigidPiece := piece
	if body.BendsTooSharply(piece) {
		rigidPiece = nil
		o.takeInWorldInstants(&window, body)
		if window.From >= piece.From && window.To <= pieceEnd {
			return window, true
		}
	}

	window.From = o.windowEnd(body, rigidPiece, window.From, -1, body.Born)
	window.To = o.windowEnd(body, rigidPiece, window.To, +1, body.Ends)
	window.takeInJoints(body)
	isOnOnePiece := window.From >= piece.From && window.To <= pieceEnd
	if !isOnOnePiece && body.BendsTooSharplyOn(body.Path.Index(window.From), body.Path.Index(window.To)) {
		o.takeInWorldInstants(&window, body)
	}
	return window, true
}

// takeInWorldInstants widens a window for a body that bends too sharply, and whose shape is so given at the world's
// instants.
func (o *Optics) takeInWorldInstants(window *TimeWindow, body *sim.Body) {
	const margin = 1.01
	from, to := o.Crossing(body.Path, margin*body.Drawn().Radius)
	window.From = min(window.From, max(from, body.Born))
	window.To = max(window.To, min(to, body.Ends))
}

// windowEnd walks along a worldline, forwards (direction +1) or backwards (-1), from a world time until the body is
// clear of the picture, or up to a limit, or to a piece that bends too sharply. rigidPiece is nil, or known not to.
func (o *Optics) windowEnd(body *sim.Body, rigidPiece *spacetime.Piece, from, direction, limit float64) float64 {
	const (
		mostSteps = 24
		// In the body's radii. A step aims just past the end, and is never so short that the walk would creep up on it.
		aim, shortestStep = 1.05, 0.25
	)
	t := from
	for range mostSteps {
		piece, _ := body.Path.PieceAt(t)
		event, u := piece.Motion(t)
		progress := direction * o.lateness(body, event, u)
		if progress > 1 || t == limit || (piece != rigidPiece && body.BendsTooSharply(piece)) {
			break
		}
		t += direction * u.T * o.RestRadius(body, u) * max(aim-progress, shortestStep)
		if direction*(t-limit) > 0 {
			t = limit
		}
	}
	return t
}

// takeInJoints widens the window where the velocity jumps just outside it: the piece beyond such a joint begins at a
// tilted instant, which can reach into the window.
func (w *TimeWindow) takeInJoints(body *sim.Body) {
	radius := body.Drawn().Radius
	first, last := body.PiecesAround(w.From, w.To, radius)
	if _, end := body.Path.Piece(first); end <= w.From {
		w.From = max(math.Nextafter(end, math.Inf(-1))-radius, body.Born)
	}
	if piece, _ := body.Path.Piece(last); piece.From >= w.To {
		w.To = min(piece.From+radius, body.Ends)
	}
}

// lateness is how much later an event of the body's centre is than the picture, in the body's own time and in units
// of its radius. The picture shows no part of the body at an instant for which this is beyond ±1.
func (o *Optics) lateness(body *sim.Body, event, u Vec4) float64 {
	apart := event.Sub(o.Observer.Event)
	radius := o.RestRadius(body, u)
	if !o.Contracts() {
		radius *= 2 // its instants are the world's, and so are tilted in its own frame
	}
	if !o.Delayed() {
		return apart.Dot(o.Instant) / u.Dot(o.Instant) / radius
	}

	apartRest := u.RestFromWorld(apart)
	distance := apartRest.S.Len()
	if apartRest.T < 0 { // the sum below, in a form that does not cancel
		return -apart.Dot(apart) / (distance - apartRest.T) / radius
	}
	return (apartRest.T + distance) / radius
}

// Crossing is the first and the last world time at which the picture shows part of a ball about a worldline.
func (o *Optics) Crossing(path *spacetime.Worldline, radius float64) (from, to float64) {
	eye := o.Observer.Event
	if o.Delayed() {
		return path.Seen(eye.Add(Vec4{T: -radius})).Event.T, path.Seen(eye.Add(Vec4{T: radius})).Event.T
	}
	const leastTilt = 1e-3 // gives the world's own instant some thickness
	shift := radius * (o.Instant.S.Len() + leastTilt)
	from = path.Simultaneous(eye.Plus(-shift, o.Instant), o.Instant).Event.T
	to = path.Simultaneous(eye.Plus(shift, o.Instant), o.Instant).Event.T
	return from, to
}
