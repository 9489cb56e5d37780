package objects

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Door is there while it is shut. Its level is 1 while it is open.
type Door struct {
	Placed
	Flip
}

// Flip is a state that a signal turns over, for a while or for good.
type Flip struct {
	First bool
	Hold  float64
}

func (f *Flip) fields(key, doc string) []Field {
	return []Field{
		{Key: key, Value: Flag{&f.First}, Doc: doc},
		{Key: "hold", Value: Number{&f.Hold, Time, lasting}, Frame: Clock, Doc: "It flips back this long after the last signal."},
	}
}

func (f *Flip) start(a Actor) {
	if a.Own().Memory = []float64{0}; f.First {
		a.Own().InitialStatus = 1
	}
}

// turn calls set with the new level, now and when the hold ends.
func (f *Flip) turn(a Actor, at spacetime.State, set func(Actor, int, spacetime.State)) {
	b := a.Own()
	if f.Hold == inf {
		set(a, 1-b.StatusNow(), at)
		return
	}
	b.Memory[0]++
	signal, first := b.Memory[0], b.InitialStatus
	set(a, 1-first, at)
	a.atClock(at.Tau+a.metres(f.Hold), func(a Actor, at spacetime.State) {
		if a.Own().Memory[0] == signal {
			set(a, first, at)
		}
	})
}

var doorKind = &Kind{
	Name: "door", Doc: "A signal opens or shuts it, from its centre outwards at c. It fires if it shuts on something.",
	Icon:        "M6 21V3h12v18M3 21h18M14.5 11v2",
	Starter:     "size: [2, 2.5, 0.15]\n" + `material: {color: "#c0533a", ir: 0.6, uv: 0.3, pattern: stripes, cell: 0.25}`,
	StatusNames: []string{"shut", "open"},
	New:         func() Object { return &Door{Placed{Appearance: looks("box", 1, 1, 1, 0xc0533a)}, Flip{Hold: inf}} },
}

func (*Door) Kind() *Kind { return doorKind }

func (d *Door) Fields() []Field {
	return withoutMass(d.Placed.fields(d.Flip.fields("open", "Whether it is open at first.")...))
}

func (*Door) sends() bool { return true }

func (d *Door) start(a Actor) {
	d.Placed.start(a)
	d.Flip.start(a)
	a.Own().Traits |= sim.Shutter
}

func (d *Door) react(a Actor, _ int, at spacetime.State) { d.turn(a, at, setDoor) }

func setDoor(a Actor, open int, at spacetime.State) {
	shuts := open == 0 && a.Own().StatusNow() == 1
	a.SetStatus(a.Self, open, at.Event)
	if !shuts {
		return
	}
	a.Activate(sim.Solid)
	if where, on := a.Pinch(a.Self, at); on != sim.Nobody {
		stage, self := a.Stage, a.Self
		a.At(where.T, func(s *sim.Sim) { Actor{s, stage, self}.fireAt(where, on) })
	}
}
