package objects

import (
	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
)

// A Prop is scenery.
type Prop struct {
	Placed
}

var propKind = &Kind{
	Name:         "prop",
	Doc:          "Scenery: ground, walls and things to look at. Spheres with mass rebound from it.",
	Icon:         "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
	Starter:      `material: {color: "#c9b48f", ir: 0.5, uv: 0.2}`,
	New:          func() Object { return &Prop{Placed: placedAs("box", unitSize, 0xb8b8b8)} },
	Scenery:      true,
	destructible: true,
}

func (*Prop) Kind() *Kind { return propKind }

func (p *Prop) Fields() []field.Field { return p.fields(nil) }

func (p *Prop) start(a Actor) {
	p.Placed.start(a)
	if !p.IsFreeMass() {
		a.Own().Traits |= sim.Wall
	}
}
