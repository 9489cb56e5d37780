package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Clock shows its proper time.
type Clock struct {
	Placed
	Offset float64   // s
	At     []float64 // the readings at which it fires
}

var clockKind = &Kind{
	Name:        "clock",
	Doc:         "Shows its proper time, on a dial that goes round in ten seconds and in figures.",
	Icon:        "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3",
	Starter:     `material: {color: "#f4f1e8", ir: 0.7, uv: 0.7}`,
	New:         func() Object { return &Clock{Placed: placedAs("disc", spacetime.V(1, 1, 0.12), 0xf4f1e8)} },
	howToSend:   "give it a time for its alarm to go off at",
	Ticks:       true,
	firingSound: Chime,
}

func (*Clock) Kind() *Kind { return clockKind }

func (c *Clock) Fields() []field.Field {
	return c.fields([]field.Field{
		{
			Key:   "offset",
			Label: "Starts from",
			First: true,
			Value: field.Number{To: &c.Offset, Dimension: quantity.Time, Range: field.AnyNumber},
			Frame: field.OwnClock,
			Doc:   "What it shows at proper time 0.",
		},
		{
			Key:   "at",
			Label: "Alarm at",
			First: true,
			Value: field.Numbers{To: &c.At, Dimension: quantity.Time, Range: field.AnyNumber},
			Frame: field.OwnClock,
			Doc:   "Alarms: it fires when it shows one of these.",
		},
	})
}

func (c *Clock) sends() bool { return len(c.At) > 0 }

func (c *Clock) start(a Actor) {
	c.Placed.start(a)
	a.Own().Dial = sim.ClockDial
	a.Own().ClockOffset = a.metres(c.Offset)
	for _, reading := range c.At {
		a.atClock(a.metres(reading-c.Offset), Actor.fire)
	}
}
