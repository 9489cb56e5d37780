package objects

import (
	"cmp"
	"fmt"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
)

// A Rocket burns an object's mass from world time 0.
type Rocket struct {
	Exhaust       float64 // over c
	Burn          float64 // kg/s
	Fuel          float64 // kg
	DirectionRest Vec3
}

func (p *Placed) rocketField() field.Field {
	starter := func() string {
		const seconds = 5 // in which half of it burns
		fuel := cmp.Or(p.Mass, 1) / 2
		return fmt.Sprintf("{exhaust: 0.8c, burn: %s, fuel: %s}", quantity.Tidy(fuel/seconds), quantity.Tidy(fuel))
	}
	return field.Field{
		Key:      "rocket",
		Value:    field.OptionalOf(&p.Rocket, Rocket{DirectionRest: Vec3{X: 1}}, (*Rocket).fields, starter),
		Excludes: drivenKeys,
		Doc:      "From world time 0 it burns some of its mass, and is driven by the exhaust.",
	}
}

func (r *Rocket) fields() []field.Field {
	upToLight := field.Range{Min: 0, Max: 1, ExcludesMin: true}
	rates := field.Range{Min: quantity.LightestMass, Max: inf}
	return []field.Field{
		{
			Key:      "exhaust",
			Label:    "Exhaust speed",
			Value:    field.Number{To: &r.Exhaust, Dimension: quantity.Speed, Range: upToLight},
			Frame:    field.RestFrame,
			Required: true,
			Doc:      "How fast the exhaust leaves: up to 1c, for a rocket of light.",
		},
		{
			Key:      "burn",
			Label:    "Burn rate",
			Value:    field.Number{To: &r.Burn, Dimension: quantity.MassRate, Range: rates},
			Frame:    field.OwnClock,
			Required: true,
			Doc:      "The mass that it loses in each second.",
		},
		{
			Key:      "fuel",
			Value:    field.Number{To: &r.Fuel, Dimension: quantity.Mass, Range: massRange},
			Required: true,
			Doc:      "How much of its mass it burns in all.",
		},
		{
			Key:   "direction",
			Value: field.Vector{To: &r.DirectionRest, Dimension: quantity.Pure, Use: field.Direction},
			Frame: field.RestFrame,
			Doc:   "Which way it is driven. That is carried with no torque, as its shape is.",
		},
	}
}

// check takes the mass of the whole, and tells whether the rocket is sound.
func (r *Rocket) check(c *checker, kg float64) (ok bool) {
	if r.Fuel >= kg {
		c.fault([]any{"rocket", "fuel"}, "the fuel is a part of the whole mass, of %s: make it less than that",
			describeMass(kg, c.level.C))
	}
	return r.Fuel < kg
}

// inMetres is the rocket in the simulation's units. The speed of light c is in m/s.
func (r *Rocket) inMetres(c float64) *sim.Rocket {
	return &sim.Rocket{Direction: r.DirectionRest.Unit(), Exhaust: r.Exhaust, Burn: r.Burn / c, Fuel: r.Fuel}
}
