package objects

import (
	"math"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// A Launch gives a steady motion as a problem often does: "an electron of 2 MeV".
type Launch struct {
	KineticEnergy float64 // J
	Direction     Vec3
}

// LaunchKey names the field.
const LaunchKey = "launch"

func (p *Placed) launchField() field.Field {
	starter := func() string { return "{kinetic_energy: 1 MeV}" }
	return field.Field{
		Key:      LaunchKey,
		Label:    "Launched with",
		Value:    field.OptionalOf(&p.Launch, Launch{Direction: Vec3{X: 1}}, (*Launch).fields, starter),
		Excludes: append([]string{"velocity", "momentum"}, drivenKeys...),
		Doc:      "In place of velocity: a kinetic energy, and a direction.",
	}
}

func (l *Launch) fields() []field.Field {
	return []field.Field{
		{
			Key:      "kinetic_energy",
			Value:    field.Number{To: &l.KineticEnergy, Dimension: quantity.Energy, Range: field.NotNegative},
			Frame:    field.WorldFrame,
			Required: true,
			Doc:      "What it has at world time 0, as in 2 MeV.",
		},
		{
			Key:   "direction",
			Value: field.Vector{To: &l.Direction, Dimension: quantity.Pure, Use: field.Direction},
			Frame: field.WorldFrame,
			Doc:   "Which way it goes.",
		},
	}
}

// u is the four-velocity that it gives to a mass. The speed of light c is in m/s.
func (l Launch) u(kg, c float64) spacetime.Vec4 {
	gammaLessOne := l.KineticEnergy / (kg * c * c)
	return spacetime.WithCelerity(l.Direction.Unit().Scale(math.Sqrt(gammaLessOne * (gammaLessOne + 2))))
}
