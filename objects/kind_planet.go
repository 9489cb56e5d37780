package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Planet is a ball that curves the whole level, as a black hole of its mass would. See part_gravity.go.
type Planet struct {
	Placed
	Gravitating
}

// A place that is this share of the radius below a planet's surface counts as on it, however it was rounded. The shape
// that stops light lies twice as deep, so that light can leave such a place, and reach it.
const surfaceSlack = 1e-9

var planetKind = &Kind{
	Name: "planet",
	Doc: "A planet or a star: a solid ball, given by its mass and its size, which slows clocks and bends light. " +
		"Whatever has no motion hovers, whatever has a velocity falls freely, and what falls onto it ends there.",
	Icon: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM4 12h16M12 4c-4 4-4 12 0 16M12 4c4 4 4 12 0 16",
	Starter: `mass: = 7.5e8 * c * c
size: 1.6
material: {color: "#3f7fd0", ir: 0.5, uv: 0.4, pattern: checks, cell: 0.4, ink: {color: "#69b578"}}`,
	New:            func() Object { return &Planet{Placed: placedAs("sphere", cube(2), 0x3f7fd0)} },
	Singleton:      true,
	ignoresGravity: true,
	onAdd:          stopWalking,
}

func (*Planet) Kind() *Kind { return planetKind }

func (p *Planet) Fields() []field.Field {
	mass := p.ownMassField("The Earth has 5.9722e24 kg, and the Sun 1.9884e30. Slow light makes gravity strong.")
	mass.Required = true
	size := p.sizeField()
	size.Frame = field.WorldFrame
	size.Doc = "Its diameter: its circumference over π."
	return []field.Field{
		p.idField(),
		p.positionField(gravityCentreDoc),
		mass,
		size,
		p.rotationField(),
		p.materialField(),
		p.groupField(),
		p.lockedField(),
		p.markerField(),
		p.unlockField(),
	}
}

func (p *Planet) gravity(c float64) *spacetime.Hole {
	return &spacetime.Hole{Centre: p.Position, Radius: p.horizonRadius(c), Surface: p.Size.X / 2}
}

func (p *Planet) check(c *checker) {
	c.checkOnlySource(p)
	p.Appearance.check(c)
	p.checkHorizon(c)

	horizon := p.horizonRadius(c.level.C)
	switch {
	case !c.objectIsFaultless():
	case !p.isRoundSphere():
		c.faultAt("size", "a planet is round: give one number, its diameter")
	case p.Size.X/2 < (1+MinHeightOverHorizon)*horizon:
		c.faultAt("size", "at c = %s m/s its mass has a horizon %.6g m across, and so it would be a black hole: "+
			"make it larger or lighter, or light faster", quantity.Tidy(c.level.C), 2*horizon)
	}
}

func (*Planet) checkNearHole(c *checker) { c.checkAmbientNearHole() }

func (*Planet) sends() bool { return true }

func (p *Planet) start(a Actor) {
	p.Placed.start(a)
	b := a.Own()
	b.Traits |= sim.Ground
	solid := p.Appearance
	solid.Size = p.Size.Scale(1 - 2*surfaceSlack)
	b.Form = solid.Form()
}
