package objects

// A Mover is an object whose motion is the point of it.
type Mover struct{ Placed }

var moverKind = &Kind{
	Name: "mover", Doc: "Something that moves: steadily, in legs, or round an orbit.",
	Icon:        "M15 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM2 12h5M4 8h4M4 16h4",
	Starter:     "shape: box\nvelocity: [0.5c, 0, 0]\n" + `material: {color: "#ff8800", ir: 0.5, uv: 0.3, pattern: checks, cell: 0.25}`,
	MeantToMove: true,
	New:         func() Object { return &Mover{Placed{Appearance: looks("sphere", 1, 1, 1, 0xff8800)}} },
}

func (*Mover) Kind() *Kind       { return moverKind }
func (m *Mover) Fields() []Field { return m.fields() }
