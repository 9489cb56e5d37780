package objects

import (
	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
)

// A Mirror reflects pulses and beams.
type Mirror struct {
	Placed
}

var mirrorKind = &Kind{
	Name: "mirror",
	Doc:  "A plate that reflects pulses and beams on both sides, by the law of reflection in its own rest frame.",
	Icon: "M4 20h16M6 5l6 13 6-13M18 9V5h-4",
	Starter: `size: 1.5
rotation: [0, 45, 0]
material: {color: "#bfe3f2", ir: 0.8, uv: 0.8}`,
	New: func() Object { return &Mirror{Placed: placedAs("plate", unitSize, 0xbfe3f2)} },
}

func (*Mirror) Kind() *Kind { return mirrorKind }

func (m *Mirror) Fields() []field.Field { return m.fields(nil) }

func (*Mirror) sends() bool { return true }

func (m *Mirror) start(a Actor) {
	m.Placed.start(a)
	a.Own().Traits |= sim.Mirror
}
