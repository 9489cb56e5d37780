package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// MinHeightOverHorizon is the least height over a horizon, in radii, at which anything may be placed, or look.
const MinHeightOverHorizon = 1e-3

// G is Newton's constant, in m³/(kg s²).
const G = quantity.GravitationalConstant

const gravityCentreDoc = "Its centre. Places and world time are Schwarzschild's coordinates about it."

// A gravitySource is a black hole or a planet.
type gravitySource interface {
	Object
	// gravity is the spacetime that it makes, where light has the speed c.
	gravity(c float64) *spacetime.Hole
}

// gravitySource is the level's, or nil.
func (l *Level) gravitySource() gravitySource {
	for _, o := range l.Objects {
		if kind := o.Kind(); kind == blackHoleKind || kind == planetKind {
			return o.(gravitySource)
		}
	}
	return nil
}

// Gravity is the level's spacetime: nil if that is flat.
func (l *Level) Gravity() *spacetime.Hole {
	if source := l.gravitySource(); source != nil {
		return source.gravity(l.C)
	}
	return nil
}

// Gravitating is the mass of a gravitySource. It is no Particle's, since nothing moves it.
type Gravitating struct {
	OwnMass float64 // kg; 0 if it is not given
}

func (g *Gravitating) ownMassField(doc string) field.Field {
	return field.Field{
		Key:   "mass",
		First: true,
		Value: field.Number{To: &g.OwnMass, Dimension: quantity.Mass, Range: massRange},
		Doc:   doc,
	}
}

// horizonRadius is Schwarzschild's for the mass, where light has the speed c.
func (g *Gravitating) horizonRadius(c float64) float64 { return 2 * G * g.OwnMass / (c * c) }

// feelsGravity is false of what has no place of its own to hover at.
func feelsGravity(o Object) bool { return !IsLink(o) && !o.Kind().ignoresGravity }
