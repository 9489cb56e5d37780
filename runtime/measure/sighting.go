package measure

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// SeenBodies is what an observer sees at one moment.
type SeenBodies struct {
	Objects []SeenBody `json:"objects"`
}

// A SeenBody is what the light from one body's centre shows.
type SeenBody struct {
	ID         string   `json:"id"`
	Place               // where the light left, in the world frame
	Direction  Triple   `json:"direction"` // towards the body, along the observer's own axes
	Doppler    float64  `json:"doppler"`
	ProperTime float64  `json:"proper_time"`       // the body's, when the light left
	Reading    *float64 `json:"reading,omitempty"` // if it is a clock or a counter
}

// Look lists every body whose light reaches an observer at world time t, hidden or not.
func Look(w *world.World, observer sim.Ref, t float64) SeenBodies {
	eye := w.Body(observer).Path.At(t)
	visible := SeenBodies{Objects: []SeenBody{}} // not nil, so that in JSON an empty list is []

	for _, r := range w.BornBodies() {
		body := w.Body(r)
		ignoresGravity := body.Path.Hole() != w.Hole // as a black hole itself does
		if r == observer || objects.IsLink(w.Object(r)) || ignoresGravity {
			continue
		}
		seen, waveWorld, doppler := Sighting(body, eye)
		if !body.Exists(seen.Event.T) {
			continue
		}

		visible.Objects = append(visible.Objects, SeenBody{
			ID:         body.ID,
			Place:      placeIn(w, spacetime.AtRest, seen.Event),
			Direction:  newTriple(eye.Towards(waveWorld)),
			Doppler:    doppler,
			ProperTime: spacetime.WithoutMinusZero(w.Seconds(seen.Tau)),
			Reading:    dialReading(w, body, seen.Tau, seen.Event.T),
		})
	}
	return visible
}

// Sighting gives the state of a body whose light reaches an eye, that light's wave vector there, and its Doppler
// factor.
func Sighting(body *sim.Body, eye spacetime.State) (seen spacetime.State, waveWorld spacetime.Vec4, doppler float64) {
	seen = body.Path.Seen(eye.Event)
	_, waveWorld = body.Path.Hole().WaveVectors(seen, eye)
	return seen, waveWorld, eye.U.Dot(waveWorld)
}

// Angle is that between two vectors, in degrees.
func Angle(a, b spacetime.Vec3) float64 {
	return math.Atan2(a.Cross(b).Len(), a.Dot(b)) * 180 / math.Pi
}

// Tables is one table, with a row for each body.
func (s SeenBodies) Tables() []Table {
	table := Table{Columns: []string{
		"id", "t", "x", "y", "z", "direction_x", "direction_y", "direction_z", "doppler", "proper_time", "reading",
	}}
	for _, seen := range s.Objects {
		table.Rows = append(table.Rows, []any{
			seen.ID,
			seen.T, seen.Position[0], seen.Position[1], seen.Position[2],
			seen.Direction[0], seen.Direction[1], seen.Direction[2],
			seen.Doppler, seen.ProperTime, seen.Reading,
		})
	}
	return []Table{table}
}
