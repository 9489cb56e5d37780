// Package measure answers questions about a world: what happened, what is seen, and what any frame measures.
// Its results are in metres and seconds.
package measure

import (
	"math"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// WorldFrame names the frame in which a level is written.
const WorldFrame = "world"

// Frame is the four-velocity of a named frame: "" or "world"; the id of an inertial object; or "ID@T", the frame in
// which an object rests when its own clock reads T.
func Frame(w *world.World, name string) (spacetime.Vec4, error) {
	r, err := w.Find(name)
	if name == "" || (name == WorldFrame && err != nil) {
		return spacetime.AtRest, nil
	}
	if err := w.RequireFlat("the frame of " + name); err != nil {
		return spacetime.Vec4{}, err
	}
	if at := strings.LastIndex(name, "@"); err != nil && at >= 0 {
		return frameAt(w, name[:at], name[at+1:])
	} else if err != nil {
		return spacetime.Vec4{}, err
	}
	path := w.Body(r).Path
	first, end := path.Piece(0)
	// Legs begin from rest, and so a single steady leg is inertial for all of the run.
	if end == 0 {
		first, end = path.PieceAt(0)
	}
	for first.Curve == nil && end < math.Inf(1) && end < w.Now {
		next, nextEnd := path.PieceAt(end)
		if next.Curve != nil || next.Origin.U != first.Origin.U {
			break
		}
		end = nextEnd
	}
	if first.Curve != nil || (end < math.Inf(1) && end < w.Now) {
		return spacetime.Vec4{}, w.Complain("%q changes its velocity, so it has no one rest frame: write %s@2 for the frame in which it rests when its clock reads 2 s", name, name)
	}
	return first.Origin.U, nil
}

func frameAt(w *world.World, id, when string) (spacetime.Vec4, error) {
	r, err := w.Find(id)
	if err != nil {
		return spacetime.Vec4{}, err
	}
	seconds, err := objects.NewScope(w.Level.C).Quantity(when, objects.Time)
	if err != nil {
		return spacetime.Vec4{}, w.Complain("the time after @: %v", err)
	}
	if period := w.Period(r); seconds > 1e6*period {
		return spacetime.Vec4{}, w.Complain("%q has gone round more than a million times by then: choose an earlier time", id)
	}
	path := w.Body(r).Path
	u := path.At(path.TimeAt(w.Metres(seconds))).U
	if !(u.T < 1e150) {
		return u, w.Complain("%q is too near the speed of light by then: choose an earlier time", id)
	}
	return u, nil
}

// A Triple is a vector as it is printed.
type Triple [3]float64

func triple(v spacetime.Vec3) Triple { return v.Add(spacetime.Vec3{}).Array() } // with no -0

// A Place is an event's coordinates in some frame.
type Place struct {
	T        float64 `json:"t"`
	Position Triple  `json:"position"`
}

func place(w *world.World, frame, event spacetime.Vec4) Place {
	there := frame.RestFromWorld(event)
	return Place{w.Seconds(there.T) + 0, triple(there.S)}
}
