package measure

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// restingBeta is the speed, over c, below which a body has no direction of motion: a boost's rounding leaves this much.
const restingBeta = 1e-14

// An Instant is a frame, and a time T in it, in metres.
type Instant struct {
	Frame spacetime.Vec4
	T     float64
}

// Of is a body's state at the instant.
func (i Instant) Of(body *sim.Body) spacetime.State {
	return body.Path.Simultaneous(i.Frame.Scale(i.T), i.Frame)
}

// Length is a body's extent along a unit vector of the frame, between the ends' places at one instant.
func Length(body *sim.Body, at Instant, along spacetime.Vec3) float64 {
	axisWorld := at.Frame.WorldFromRest(spacetime.Vec4{S: along})
	centre := at.Of(body)
	return distanceToEnd(body, centre, at, axisWorld) + distanceToEnd(body, centre, at, axisWorld.Scale(-1))
}

// distanceToEnd is how far a body reaches from its centre, at an instant, along a unit vector that lies in that
// instant.
//
// The end of an accelerating body moves as the centre does at a time of its own, which is found by iteration.
func distanceToEnd(body *sim.Body, centre spacetime.State, at Instant, axisWorld spacetime.Vec4) float64 {
	const (
		mostIterations = 200
		tolerance      = 1e-14 // relative
	)
	state := centre
	distance := 0.0
	for range mostIterations {
		end := farthestEvent(body, state, at, axisWorld)
		previous := distance
		distance = -end.Sub(centre.Event).Dot(axisWorld) // the metric gives space a minus sign
		if math.Abs(distance-previous) <= tolerance*distance {
			break
		}
		state = body.Path.RestSimultaneous(end)
	}
	return distance
}

// farthestEvent is the event, in an instant, of a body's point that lies farthest along an axis of that instant. It
// takes the body to move steadily, as it does in the given state.
func farthestEvent(body *sim.Body, state spacetime.State, at Instant, axisWorld spacetime.Vec4) spacetime.Vec4 {
	// A point of the body coasts to the instant, so its place along the axis grows with this vector, which lies in the
	// body's own space, and not with the axis itself.
	gradientWorld := axisWorld.Plus(-axisWorld.Dot(state.U)/at.Frame.Dot(state.U), at.Frame)
	gradientForm := body.FormFromRest(state.U.RestFromWorld(gradientWorld).S, &state)

	pointRest := body.RestFromForm(body.Form.Farthest(gradientForm), &state)
	point := state.Event.Add(state.U.WorldFromRest(spacetime.Vec4{S: pointRest}))

	properTimeToInstant := (at.T - point.Dot(at.Frame)) / state.U.Dot(at.Frame)
	return point.Plus(properTimeToInstant, state.U)
}

// Lengths is a table of a body's extents along its motion in a frame, and along that frame's axes.
func Lengths(w *world.World, r sim.Ref, at Instant) Table {
	body := w.Body(r)
	beta := at.Frame.RestFromWorld(at.Of(body).U).Beta()

	var alongMotion any = blank
	if beta.Len() > restingBeta {
		alongMotion = Length(body, at, beta.Unit())
	}
	row := []any{body.ID, w.Seconds(at.T), beta.Len() * w.Level.C, alongMotion}
	for axis := range 3 {
		row = append(row, Length(body, at, spacetime.Axis(axis)))
	}

	return Table{
		Columns: []string{"id", "t", "speed", "along_motion", "along_x", "along_y", "along_z"},
		Rows:    [][]any{row},
	}
}

// Distance is a table of how far apart two centres are at one instant.
func Distance(w *world.World, from, to sim.Ref, at Instant) Table {
	fromBody := w.Body(from)
	toBody := w.Body(to)
	separation := at.Frame.RestFromWorld(at.Of(toBody).Event.Sub(at.Of(fromBody).Event)).S

	d := newTriple(separation)
	return Table{
		Columns: []string{"from", "to", "t", "distance", "dx", "dy", "dz"},
		Rows:    [][]any{{fromBody.ID, toBody.ID, w.Seconds(at.T), separation.Len(), d[0], d[1], d[2]}},
	}
}
