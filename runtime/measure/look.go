package measure

import (
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// Sights is what an observer sees at one moment.
type Sights struct {
	Objects []Sight `json:"objects"`
}

// A Sight is the light from one body's centre.
type Sight struct {
	ID         string   `json:"id"`
	Place               // where the light left
	Direction  Triple   `json:"direction"`
	Doppler    float64  `json:"doppler"`
	ProperTime float64  `json:"proper_time"`
	Reading    *float64 `json:"reading,omitempty"`
}

// Look lists every body whose light reaches an observer at world time t, in metres, hidden or not.
func Look(w *world.World, observer sim.Ref, t float64) Sights {
	eye := w.Body(observer).Path.At(t)
	sights := Sights{[]Sight{}}
	for r := range sim.Ref(len(w.Bodies)) {
		b := w.Body(r)
		if _, isWire := w.Object(r).(*objects.Wire); r == observer || isWire || b.Path.Hole() != w.Hole {
			continue
		}
		seen, k, doppler := Sighting(b, eye)
		if !b.Exists(seen.Event.T) {
			continue
		}
		sights.Objects = append(sights.Objects, Sight{
			b.ID, place(w, spacetime.AtRest, seen.Event), triple(eye.U.RestFromWorld(k).S.Unit().Scale(-1)),
			doppler, w.Seconds(seen.Tau) + 0, reading(w, b, seen.Tau, seen.Event.T),
		})
	}
	return sights
}

// Sighting is the state of a body whose light reaches an eye, that light's wave vector, and its Doppler factor.
func Sighting(b *sim.Body, eye spacetime.State) (seen spacetime.State, k spacetime.Vec4, doppler float64) {
	seen = b.Path.Seen(eye.Event)
	_, k = b.Path.Hole().Way(seen, eye)
	return seen, k, eye.U.Dot(k)
}

// Tables is one table of the sights.
func (s Sights) Tables() []Table {
	table := Table{Columns: []string{"id", "t", "x", "y", "z", "direction_x", "direction_y", "direction_z", "doppler", "proper_time", "reading"}}
	for _, o := range s.Objects {
		p, d := o.Position, o.Direction
		table.Rows = append(table.Rows, []any{o.ID, o.T, p[0], p[1], p[2], d[0], d[1], d[2], o.Doppler, o.ProperTime, o.Reading})
	}
	return []Table{table}
}
