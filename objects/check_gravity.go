package objects

import "slowlight/objects/quantity"

// This file refuses whatever has no answer near a black hole or a planet.

const (
	// heightSlack lets a position at exactly that height pass, however it rounds.
	heightSlack = 0.999
	// orbitAxisTolerance is by how much an orbit's axis may miss the hole's centre, in the orbit's radii.
	orbitAxisTolerance = 1e-9
)

// The usual advice for what cannot be worked out near a hole.
const (
	leaveItOut    = "leave it out"
	moveOtherwise = "let it hover, or give it a velocity, an orbit or fall"
)

// leastHorizon is the least radius, in metres, that a mass may give: about Planck's length.
const leastHorizon = 1e-35

func (g *Gravitating) checkHorizon(c *checker) {
	radius := g.horizonRadius(c.level.C)
	if g.OwnMass > 0 && (radius < leastHorizon || radius > quantity.Largest) {
		c.faultAt("mass",
			"at c = %s m/s that makes 2GM/c² %.3g m, which must be from %g to %g m: change the mass or c",
			quantity.Tidy(c.level.C), radius, leastHorizon, quantity.Largest)
	}
}

func (c *checker) checkOnlySource(source gravitySource) {
	if c.source != source {
		c.faultAt("kind", "a level has at most one black hole or planet, and %q is one", c.source.Base().ID)
	}
}

func (c *checker) checkAmbientNearHole() {
	if c.level.Ambient {
		c.refuseNearHole("kind", "ambient light", "set the level's ambient to false")
	}
}

// checkGravity refuses near a hole all that is worked out only for flat spacetime, and with no hole, falling.
func (c *checker) checkGravity(o Object) {
	p := o.Base()
	if c.hole == nil {
		if p.Fall {
			c.faultAt("fall", "there is nothing to fall towards: add a black hole or a planet")
		}
		return
	}

	c.checkSharedFieldsNearHole(p)
	if kind := o.Kind(); kind.flatOnly {
		c.refuseNearHole("kind", "the kind "+kind.Name, "take one of the two out")
	}
	o.checkNearHole(c)
	if feelsGravity(o) {
		c.checkOutside(p.Position)
	}
}

// refuseNearHole reports that what the field key asks for holds only in flat spacetime.
func (c *checker) refuseNearHole(key, what, advice string) {
	noun, id := c.source.Kind().Noun(), c.source.Base().ID
	c.faultAt(key, "%s cannot be worked out near the %s %q: %s", what, noun, id, advice)
}

func (c *checker) checkSharedFieldsNearHole(p *Placed) {
	if p.Legs != nil {
		c.refuseNearHole("legs", "a journey in legs", moveOtherwise)
	}
	if p.On != "" {
		c.refuseNearHole("on", "riding", moveOtherwise)
	}
	if !p.Spin.IsZero() {
		c.refuseNearHole("spin", "a spinning shape", leaveItOut)
	}
	if p.Mass > 0 {
		c.refuseNearHole("mass", "a body's own mass", leaveItOut)
	}
	if p.Gyroscope {
		c.refuseNearHole("gyroscope", "a gyroscope", leaveItOut)
	}
	if p.Carry {
		c.refuseNearHole("carry", "carrying", leaveItOut)
	}
	if p.Orbit != nil {
		c.checkOrbitNearHole(&p.Motion)
	}
}

func (c *checker) checkOrbitNearHole(m *Motion) {
	if m.Orbit.Turn {
		c.refuseNearHole("orbit", "turn", leaveItOut)
	}
	miss := m.Orbit.Center.Sub(c.hole.Centre).Across(m.Orbit.Axis.Unit()).Len()
	if miss > orbitAxisTolerance*m.orbitRadius() {
		c.refuseNearHole("orbit", "a circle whose axis misses its centre",
			"set its center to "+quantity.Length.FormatVector(c.hole.Centre))
	}
}

// checkOutside refuses a position within a planet, or too near a horizon.
func (c *checker) checkOutside(position Vec3) {
	distance := position.Sub(c.hole.Centre).Len()
	id := c.source.Base().ID
	if c.hole.HasSurface() {
		if depth := c.hole.Surface - distance; depth > surfaceSlack*c.hole.Surface {
			c.faultAt("position", "it is %.6g m below the surface of the planet %q: "+
				"move it to at least %s m from the centre", depth, id, quantity.Tidy(c.hole.Surface))
		}
		return
	}
	if distance < (1+MinHeightOverHorizon*heightSlack)*c.hole.Radius {
		c.faultAt("position",
			"it is %.6g m from the centre of the black hole %q, whose horizon is at %s m: "+
				"move it at least %g radii out",
			distance, id, quantity.Tidy(c.hole.Radius), 1+MinHeightOverHorizon)
	}
}
