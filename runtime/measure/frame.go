// Package measure answers questions about a world that has been run: what happened, what is seen, and what any frame
// measures.
//
// Start with Run, which reports the events and the final state, and Look, which says what an observer sees. Length,
// Distance, Interval and Meetings are single measurements, and a System has the energy and momentum of some bodies.
// Sweep and Reading give named numbers of a run, for tables
// and for the answers to questions. Every result prints as a Table.
//
// A frame is given as its four-velocity, and its origin is the world's. Times that are passed in are in metres, as in
// the simulation; results are in metres and seconds.
//
// This package's tests also hold the whole simulation to closed forms and published figures.
package measure

import (
	"math"
	"strings"

	"slowlight/objects/lesson"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// WorldFrame names the frame in which a level is written.
const WorldFrame = "world"

// Frame is the four-velocity of a named frame: "" or "world"; the id of an inertial object; "ID@T", the frame in which
// an object rests when its own clock reads T; "ID@leg N"; or TotalsName, the centre-of-momentum frame. An object's id
// comes before the other readings of a name.
func Frame(w *world.World, name string) (spacetime.Vec4, error) {
	body, findErr := w.Find(name)
	if name == "" || (name == WorldFrame && findErr != nil) {
		return spacetime.AtRest, nil
	}
	if err := w.RequireFlat("the frame of " + name); err != nil {
		return spacetime.Vec4{}, err
	}

	if name == TotalsName && findErr != nil {
		return centreOfMomentum(w)
	}
	if id, leg := lesson.SplitFrameID(name); findErr != nil && leg > 0 {
		return namedLegFrame(w, id, leg)
	}
	if findErr != nil {
		at := strings.LastIndex(name, "@")
		if at < 0 {
			return spacetime.Vec4{}, findErr
		}
		return momentaryFrame(w, name[:at], name[at+1:])
	}

	u, inertial := steadyVelocity(w.Body(body).Path, w.Now)
	if !inertial {
		return spacetime.Vec4{}, w.Errorf("%q changes its velocity, so it has no one rest frame: "+
			"write %s@2 for the frame in which it rests when its clock reads 2 s", name, name)
	}
	return u, nil
}

// steadyVelocity is a worldline's four-velocity, if that stays the same up to a world time.
func steadyVelocity(path *spacetime.Worldline, until float64) (u spacetime.Vec4, steady bool) {
	first, end := path.Piece(0)
	if end == 0 { // legs begin from rest, and yet a single steady leg is inertial for all of the run
		first, end = path.PieceAt(0)
	}
	if first.Curve != nil {
		return spacetime.Vec4{}, false
	}

	for end < until && !math.IsInf(end, 1) {
		next, nextEnd := path.PieceAt(end)
		if next.Curve != nil || next.Origin.U != first.Origin.U {
			return spacetime.Vec4{}, false
		}
		end = nextEnd
	}
	return first.Origin.U, true
}

// momentaryFrame is the frame in which an object rests when its clock has a reading, which is written as in a level.
func momentaryFrame(w *world.World, id, reading string) (spacetime.Vec4, error) {
	const mostGamma = 1e150 // so that its square is still a float64

	body, err := w.Find(id)
	if err != nil {
		return spacetime.Vec4{}, err
	}
	seconds, err := quantity.NewScope(w.Level.C).Quantity(reading, quantity.Time)
	if err != nil {
		return spacetime.Vec4{}, w.Errorf("the time after @: %v", err)
	}
	path, ok := w.PathFor(body, seconds)
	if !ok {
		return spacetime.Vec4{}, w.Errorf(
			"%q has gone round more than a million times by then: choose an earlier time", id)
	}

	u := path.At(path.TimeAt(w.Metres(seconds))).U
	if u.T >= mostGamma || math.IsNaN(u.T) {
		return spacetime.Vec4{}, w.Errorf("%q is too near the speed of light by then: choose an earlier time", id)
	}
	return u, nil
}

// A Triple is a vector as it is printed.
type Triple [3]float64

func newTriple(v spacetime.Vec3) Triple {
	return Triple{spacetime.WithoutMinusZero(v.X), spacetime.WithoutMinusZero(v.Y), spacetime.WithoutMinusZero(v.Z)}
}

// A Place is an event's coordinates in some frame.
type Place struct {
	T        float64 `json:"t"`
	Position Triple  `json:"position"`
}

func placeIn(w *world.World, frame, eventWorld spacetime.Vec4) Place {
	event := frame.RestFromWorld(eventWorld)
	return Place{T: spacetime.WithoutMinusZero(w.Seconds(event.T)), Position: newTriple(event.S)}
}
