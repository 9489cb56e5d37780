package objects

import (
	"slices"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Counter's level is the number of signals that have reached it.
type Counter struct {
	Placed
	At []float64
}

var counterKind = &Kind{
	Name: "counter", Doc: "Shows how many signals have reached it.",
	Icon:    "M3 6h18v12H3zM8 9v6M12 9h4v3h-4v3h4",
	Starter: "size: [1.4, 0.7, 0.2]\n" + `material: {color: "#f4f1e8", ir: 0.7, uv: 0.7}`,
	New:     func() Object { return &Counter{Placed: Placed{Appearance: looks("box", 1, 0.6, 0.2, 0xf4f1e8)}} },
}

func (*Counter) Kind() *Kind { return counterKind }

func (c *Counter) Fields() []Field {
	return c.fields(Field{Key: "at", Value: Numbers{To: &c.At, Dimension: Pure, Range: Range{Min: 1, Max: inf, Whole: true}}, Doc: "It fires when it reaches one of these counts."})
}

func (c *Counter) sends() bool { return len(c.At) > 0 }

func (c *Counter) start(a Actor) {
	c.Placed.start(a)
	a.Own().Dial = sim.CountDial
}

func (c *Counter) react(a Actor, _ int, at spacetime.State) {
	count := a.Own().StatusNow() + 1
	a.SetStatus(a.Self, count, at.Event)
	if slices.Contains(c.At, float64(count)) {
		a.fire(at)
	}
}
