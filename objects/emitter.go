package objects

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An Emitter sends light by its own clock, or when a wire's signal reaches it.
type Emitter struct {
	Placed
	Schedule
	WavelengthRest float64
	DirectionRest  Vec3 // zero for a flash
	Beam, Grain    float64
}

var emitterKind = &Kind{
	Name: "emitter", Doc: "Sends light: flashes in all directions, narrow pulses, or a steady beam.",
	Icon:       "M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
	Starter:    "every: 2\nstart: -4.3\nsize: 0.6\n" + `material: {color: "#d6ff7a", ir: 0.6, uv: 0.6, unlit: true}`,
	SendsLight: true,
	New: func() Object {
		return &Emitter{Placed: Placed{Appearance: looks("sphere", 1, 1, 1, 0xd6ff7a)}, Schedule: Schedule{Count: inf}, WavelengthRest: 550}
	},
}

func (*Emitter) Kind() *Kind { return emitterKind }

func (e *Emitter) Fields() []Field {
	return e.Placed.fields(append([]Field{
		{Key: "wavelength", Value: Number{&e.WavelengthRest, Wavelength, positive}, Frame: Rest, Doc: "The light's wavelength."},
		{Key: "direction", Value: Vector{&e.DirectionRest, Pure, Direction}, Frame: Rest, Doc: "Aims a pulse. Leave it out for a flash."},
		{Key: "beam", Value: Number{&e.Beam, Time, Range{Max: inf, Above: true, Forever: true}}, Frame: Clock, Doc: "Makes each firing a steady beam that lasts this long."},
		{Key: "grain", Value: Number{&e.Grain, Time, positive}, Frame: Clock, Doc: "The briefest shadow on the beam that is sure to be noticed: by default, a 2000th of the level's duration."},
	}, e.Schedule.fields()...)...)
}

func (e *Emitter) check(c *checker) {
	e.Placed.check(c)
	e.Schedule.check(c)
	if e.Beam > 0 && e.DirectionRest.IsZero() {
		c.at("beam", "a beam needs a direction: add one, such as direction: [1, 0, 0]")
	}
}

func (*Emitter) sends() bool { return true }

func (e *Emitter) start(a Actor) {
	e.Placed.start(a)
	e.Schedule.start(a, e.emit)
}

func (e *Emitter) react(a Actor, _ int, at spacetime.State) { e.emit(a, at) }

func (e *Emitter) emit(a Actor, at spacetime.State) { e.shine(a, at, e.DirectionRest) }

func (e *Emitter) shoot(a Actor, at spacetime.State, aim Vec3) {
	e.shine(a, at, a.Own().FormFromRest(aim, at.Tau))
}

func (e *Emitter) shine(a Actor, at spacetime.State, direction Vec3) {
	ray := sim.Ray{Source: a.Self, Serial: e.serial(a), DirectionRest: direction, WavelengthRest: e.WavelengthRest}
	a.Record(sim.Event{Type: sim.Emit, Object: a.Self, Other: sim.Nobody, At: at.Event, Tau: at.Tau, Wavelength: ray.WavelengthRest, Serial: ray.Serial})
	switch {
	case e.DirectionRest.IsZero():
		a.Flash(ray, at)
	case e.Beam == 0:
		a.Pulse(ray, at)
	case e.Grain > 0:
		a.Beam(ray, at, a.metres(e.Beam), a.metres(e.Grain))
	default:
		a.Beam(ray, at, a.metres(e.Beam), max(a.metres(a.Level.Duration/2000), 0.01))
	}
}

func (e *Emitter) Aim() Aim { return Aim{DirectionRest: e.DirectionRest} }
