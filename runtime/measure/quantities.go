package measure

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

// A Quantity is a number that a body has in each of its states, in a frame.
type Quantity func(w *world.World, body *sim.Body, state spacetime.State, frame spacetime.Vec4) float64

// Quantities holds each by the name that columns, readings and plots give it.
var Quantities = map[string]Quantity{
	"x":           coordinate(0),
	"y":           coordinate(1),
	"z":           coordinate(2),
	"vx":          velocityComponent(0),
	"vy":          velocityComponent(1),
	"vz":          velocityComponent(2),
	"speed":       speed,
	"gamma":       lorentzFactor,
	"proper_time": properTime,
	"mass":        mass,
	"length":      lengthAlongMotion,
	"doppler":     seenDoppler,
	"angle":       seenAngle,
	"turn":        turnAngle,

	"energy":         ofSystem("energy"),
	"kinetic_energy": ofSystem("kinetic_energy"),
	"momentum":       ofSystem("momentum"),
	"px":             ofSystem("px"),
	"py":             ofSystem("py"),
	"pz":             ofSystem("pz"),
	"charge":         ofSystem("charge"),

	"electric": ofFields("electric"),
	"ex":       ofFields("ex"),
	"ey":       ofFields("ey"),
	"ez":       ofFields("ez"),
	"magnetic": ofFields("magnetic"),
	"bx":       ofFields("bx"),
	"by":       ofFields("by"),
	"bz":       ofFields("bz"),
}

// eventQuantities holds each number that an event has, by its name.
var eventQuantities = map[string]func(*Event) float64{
	"t":           func(e *Event) float64 { return e.T },
	"x":           func(e *Event) float64 { return e.Position[0] },
	"y":           func(e *Event) float64 { return e.Position[1] },
	"z":           func(e *Event) float64 { return e.Position[2] },
	"proper_time": func(e *Event) float64 { return e.ProperTime },
	"wavelength":  func(e *Event) float64 { return e.Wavelength },
	"frequency":   func(e *Event) float64 { return e.Frequency },
	"energy":      func(e *Event) float64 { return e.Energy },
}

// Units holds the unit of each quantity, of a body or an event, that has one.
var Units = map[string]string{
	"x": "m", "y": "m", "z": "m", "length": "m", "distance": "m", "excess": "m",
	"vx": "m/s", "vy": "m/s", "vz": "m/s", "speed": "m/s",
	"t": "s", "proper_time": "s", "clock_difference": "s",
	"mass": "kg", "angle": "°", "turn": "°", "advance": "°", "wavelength": "nm", "frequency": "Hz",
	"energy": "J", "kinetic_energy": "J", "charge": "C",
	"momentum": "kg m/s", "px": "kg m/s", "py": "kg m/s", "pz": "kg m/s",
	"electric": "V/m", "ex": "V/m", "ey": "V/m", "ez": "V/m",
	"magnetic": "T", "bx": "T", "by": "T", "bz": "T",
}

func coordinate(axis int) Quantity {
	return func(_ *world.World, _ *sim.Body, state spacetime.State, frame spacetime.Vec4) float64 {
		return frame.RestFromWorld(state.Event).S.Array()[axis]
	}
}

func velocityComponent(axis int) Quantity {
	return func(w *world.World, _ *sim.Body, state spacetime.State, frame spacetime.Vec4) float64 {
		return w.Level.C * frame.Relative(state.U).Beta().Array()[axis]
	}
}

func speed(w *world.World, _ *sim.Body, state spacetime.State, frame spacetime.Vec4) float64 {
	return w.Level.C * frame.Relative(state.U).Beta().Len()
}

func lorentzFactor(_ *world.World, _ *sim.Body, state spacetime.State, frame spacetime.Vec4) float64 {
	return frame.Relative(state.U).T
}

func properTime(w *world.World, _ *sim.Body, state spacetime.State, _ spacetime.Vec4) float64 {
	return w.Seconds(state.Tau)
}

func mass(w *world.World, body *sim.Body, state spacetime.State, _ spacetime.Vec4) float64 {
	if w.Hole != nil && body == w.Body(w.HoleRef()) {
		return w.Hole.Radius * w.Level.C * w.Level.C / (2 * objects.G)
	}
	return body.MassAt(state.Event.T)
}

// lengthAlongMotion is along x for a body at rest.
func lengthAlongMotion(_ *world.World, body *sim.Body, state spacetime.State, frame spacetime.Vec4) float64 {
	along := frame.RestFromWorld(state.U).S
	if along.Len() < restingBeta {
		along = spacetime.Vec3{X: 1}
	}
	return Length(body, Instant{Frame: frame, T: state.Event.Dot(frame)}, along.Unit())
}

// seenDoppler is the Doppler factor with which the player, at the state's world time, sees the body.
func seenDoppler(w *world.World, body *sim.Body, state spacetime.State, _ spacetime.Vec4) float64 {
	eye := w.Body(objects.PlayerRef).Path.At(state.Event.T)
	if body.Is(sim.Ground) { // what is seen of a planet's middle is the ground below the eye
		below := w.Hole.Centre.Plus(w.Hole.Surface, eye.Event.S.Sub(w.Hole.Centre).Unit())
		body = &sim.Body{Path: w.Hole.Orbit(below, spacetime.Vec3{}, 0)}
	}
	_, _, doppler := Sighting(body, eye)
	return doppler
}

// seenAngle is how many degrees from where they look the player, at the state's world time, sees the body.
func seenAngle(w *world.World, body *sim.Body, state spacetime.State, _ spacetime.Vec4) float64 {
	eye := w.Body(objects.PlayerRef).Path.At(state.Event.T)
	_, waveWorld, _ := Sighting(body, eye)
	return Angle(eye.Towards(waveWorld), w.LookDirection(eye.Tau))
}

// History is a table of a frame's time and one of a body's Quantities, from world time 0 to until. A jump in the body's
// velocity has a row on each side.
func History(w *world.World, r sim.Ref, quantity string, until float64, frame spacetime.Vec4) Table {
	const (
		evenSteps = 240
		mostRows  = 8 * evenSteps // after so many, jumps get no rows of their own
	)
	body := w.Body(r)
	table := Table{Columns: []string{"t", body.ID + ":" + quantity}}
	addRow := func(state spacetime.State) {
		value := Quantities[quantity](w, body, state, frame)
		table.Rows = append(table.Rows, []any{placeIn(w, frame, state.Event).T, spacetime.WithoutMinusZero(value)})
	}

	from := max(body.Born, 0)
	to := min(body.Ends, until)
	for t := from; t < to; {
		piece, pieceEnd := body.Path.PieceAt(t)
		addRow(piece.At(t))

		t = max(t+(to-from)/evenSteps, math.Nextafter(t, to))
		if len(table.Rows) < mostRows {
			t = min(t, pieceEnd)
		}
		if t == pieceEnd || t >= to {
			addRow(piece.At(min(t, to, pieceEnd)))
		}
	}
	return table
}
