package objects

import (
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A Sun is a lamp so far away that its rays are parallel. Its position is that of its switch.
type Sun struct {
	Lamp
	DirectionRest Vec3
	Strength      float64
}

var sunKind = &Kind{
	Name: "sun", Doc: "Parallel light that casts shadows. Lower the level's daylight to deepen them. A change spreads from its position at c.",
	Icon:        "M7 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM13 9l8 6M11 12l7 8M8 14l4 7",
	Starter:     "strength: 0.7",
	Bodiless:    true,
	StatusNames: []string{"off", "on"},
	onAdd:       dimDaylight,
	New: func() Object {
		s := &Sun{Lamp{Placed{Appearance: looks("sphere", 1, 1, 1, 0xffffff)}, Flip{true, inf}, 0}, Vec3{X: -0.5, Y: -0.7, Z: -0.5}, 1}
		s.Material.Temperature = spectrum.Daylight
		return s
	},
}

func (*Sun) Kind() *Kind { return sunKind }

func (s *Sun) Fields() []Field {
	return slices.Concat([]Field{
		s.idField(), s.positionField("Where its signals go to."),
		{Key: "direction", Value: Vector{&s.DirectionRest, Pure, Direction}, Frame: Rest, Doc: "Which way its light goes."},
		{Key: "strength", Value: Number{&s.Strength, Pure, Range{Max: 1e6, Above: true}}, Frame: Rest, Doc: "How brightly it lights what faces it: 1 is full daylight."},
		{Key: "temperature", Value: Number{&s.Material.Temperature, Temperature, Range{Min: 1000, Max: 1e7}}, Frame: Rest, Doc: "That of its black-body spectrum."},
	}, s.Flip.fields("lit", "Whether it is on at first."), []Field{
		{Key: "velocity", Value: Vector{&s.Velocity, Speed, AnyVector}, Frame: World, Doc: "That of its source, which shifts and tilts its light."},
		s.unlockField(),
	})
}

func (s *Sun) check(c *checker) { c.countLamp("kind") }

func (s *Sun) start(a Actor) {
	s.Flip.start(a)
	a.Own().Traits |= sim.Hidden
	a.glow(sim.Glow{Light: s.Material.illuminant(), Strength: s.Strength, Wave: spacetime.Moving(s.Velocity).WorldFromRest(spacetime.Null(s.DirectionRest.Unit()))})
}

func (s *Sun) Aim() Aim { return Aim{DirectionRest: s.DirectionRest} }

func dimDaylight(level *Level, _ int, _ string) []Edit {
	if level.Daylight != 1 {
		return nil
	}
	return []Edit{{Entry: LevelEntry, Key: "daylight", Value: "0.5"}}
}
