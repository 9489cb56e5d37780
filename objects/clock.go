package objects

import "slowlight/runtime/physics/sim"

// A Timepiece is the kind "clock".
type Timepiece struct {
	Placed
	Offset float64
	At     []float64
}

var clockKind = &Kind{
	Name: "clock", Doc: "Shows its proper time, on a dial that goes round in ten seconds and in figures.",
	Icon:    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3",
	Starter: `material: {color: "#f4f1e8", ir: 0.7, uv: 0.7}`,
	New:     func() Object { return &Timepiece{Placed: Placed{Appearance: looks("disc", 1, 1, 0.12, 0xf4f1e8)}} },
}

func (*Timepiece) Kind() *Kind { return clockKind }

func (t *Timepiece) Fields() []Field {
	return t.fields(
		Field{Key: "offset", Value: Number{&t.Offset, Time, anything}, Frame: Clock, Doc: "What it shows at proper time 0."},
		Field{Key: "at", Value: Numbers{To: &t.At, Dimension: Time, Range: anything}, Frame: Clock, Doc: "Alarms: it fires when it shows one of these."},
	)
}

func (t *Timepiece) sends() bool { return len(t.At) > 0 }

func (t *Timepiece) start(a Actor) {
	t.Placed.start(a)
	a.Own().Dial, a.Own().ClockOffset = sim.ClockDial, a.metres(t.Offset)
	for _, shown := range t.At {
		a.atClock(a.metres(shown-t.Offset), Actor.fire)
	}
}
