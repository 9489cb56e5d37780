package objects

import (
	"slowlight/objects/field"
)

// A Mover is an object whose motion is the point of it.
type Mover struct {
	Placed
}

var moverKind = &Kind{
	Name: "mover",
	Doc:  "Something that moves: steadily, in legs, or round an orbit.",
	Icon: "M15 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM2 12h5M4 8h4M4 16h4",
	Starter: `shape: box
velocity: [0.5c, 0, 0]
material: {color: "#ff8800", ir: 0.5, uv: 0.3, pattern: checks, cell: 0.25}`,
	New:          func() Object { return &Mover{Placed: placedAs("sphere", unitSize, 0xff8800)} },
	MeantToMove:  true,
	destructible: true,
}

func (*Mover) Kind() *Kind { return moverKind }

func (m *Mover) Fields() []field.Field { return m.fields(nil) }
