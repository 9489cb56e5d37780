package objects

import (
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A Sun is a lamp so far away that its rays are parallel. Its position is only where signals switch it.
type Sun struct {
	Placed
	Toggle
	DirectionRest Vec3
	Strength      float64
}

var sunKind = &Kind{
	Name: "sun",
	Doc: "Parallel light that casts shadows. Lower the level's daylight to deepen them. " +
		"A change spreads from its position at c.",
	Icon:    "M7 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM13 9l8 6M11 12l7 8M8 14l4 7",
	Starter: "strength: 0.7",
	New: func() Object {
		sun := &Sun{
			Placed:        placedAs("sphere", unitSize, 0xffffff),
			Toggle:        Toggle{StartsOn: true, Hold: inf},
			DirectionRest: Vec3{X: -0.5, Y: -0.7, Z: -0.5},
			Strength:      1,
		}
		sun.Material.Temperature = spectrum.Daylight
		return sun
	},
	Bodiless:    true,
	StatusNames: []string{"off", "on"},
	flatOnly:    true,
	onAdd:       dimDaylight,
	Distant:     true,
}

func (*Sun) Kind() *Kind { return sunKind }

func (s *Sun) Fields() []field.Field {
	strengths := field.Range{Min: 0, Max: brightnessRange.Max, ExcludesMin: true}
	temperatures := field.Range{Min: coolestLamp, Max: maxTemperature}
	light := []field.Field{
		{
			Key:   "direction",
			Label: "Shines along",
			First: true,
			Value: field.Vector{To: &s.DirectionRest, Dimension: quantity.Pure, Use: field.Direction},
			Frame: field.RestFrame,
			Doc:   "Which way its light goes.",
		},
		{
			Key:   "strength",
			First: true,
			Value: field.Number{To: &s.Strength, Dimension: quantity.Pure, Range: strengths},
			Frame: field.RestFrame,
			Doc:   "How brightly it lights what faces it: 1 is full daylight.",
		},
		{
			Key:   "temperature",
			First: true,
			Value: field.Number{To: &s.Material.Temperature, Dimension: quantity.Temperature, Range: temperatures},
			Frame: field.RestFrame,
			Doc:   "That of its black-body spectrum.",
		},
	}
	return slices.Concat(
		[]field.Field{s.idField(), s.positionField("Where its signals go to.")},
		light,
		s.Toggle.fields("lit", "Whether it is on at first."),
		[]field.Field{s.velocityField("That of its source, which shifts and tilts its light.")},
		[]field.Field{s.groupField(), s.lockedField(), s.unlockField()},
	)
}

func (s *Sun) check(c *checker) { c.countLamp("kind") }

func (s *Sun) Aim() Aim { return Aim{DirectionRest: s.DirectionRest} }

func (s *Sun) start(a Actor) {
	s.Toggle.start(a)
	a.Own().Traits |= sim.Hidden

	waveRest := spacetime.Null(s.DirectionRest.Unit())
	waveWorld := spacetime.Moving(s.Velocity).WorldFromRest(waveRest)
	a.glow(sim.Glow{Light: s.Material.illuminant(), Strength: s.Strength, Wave: waveWorld})
}

func (s *Sun) react(a Actor, _ int, at spacetime.State) { s.flip(a, at, Actor.setStatus) }

// dimDaylight halves full daylight, in which a new sun's shadows would hardly show.
func dimDaylight(level *Level, _ int, _ string) []Edit {
	if level.Daylight != 1 {
		return nil
	}
	return []Edit{{Entry: LevelEntry, Key: "daylight", Value: "0.5"}}
}
