package objects

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// A Lamp glows while its level is 1.
type Lamp struct {
	Placed
	Flip
	Reach float64
}

var lampKind = &Kind{
	Name: "lamp", Doc: "A signal turns it on or off. While it is on it glows in its material, and with a reach it lights the scene.",
	Icon:        "M9 18h6M10 21h4M9 15a6.5 6.5 0 1 1 6 0z",
	Starter:     "lit: true\nreach: 2\nsize: 0.4\nmaterial: {temperature: 6500}",
	StatusNames: []string{"off", "on"},
	New: func() Object {
		return &Lamp{Placed{Appearance: looks("sphere", 1, 1, 1, 0xffe08a)}, Flip{Hold: inf}, 0}
	},
}

func (*Lamp) Kind() *Kind { return lampKind }

func (l *Lamp) Fields() []Field {
	return l.Placed.fields(append(l.Flip.fields("lit", "Whether it is on at first."),
		Field{Key: "reach", Value: Number{&l.Reach, Length, positive}, Frame: Rest, Doc: "Makes it light other things, and cast shadows: at this distance, as brightly as full daylight."})...)
}

func (l *Lamp) start(a Actor) {
	l.Placed.start(a)
	l.Flip.start(a)
	b := a.Own()
	if l.Reach > 0 {
		a.glow(sim.Glow{Light: l.Material.illuminant(), Strength: l.Reach * l.Reach})
	}
	b.Material.Unlit = true
	b.StatusMaterials = []*surface.Material{b.Material}
	b.Material = &surface.Material{Light: spectrum.NewPaint(spectrum.RGB{R: 0.05, G: 0.05, B: 0.05}, 0.05, 0.05)}
}

func (l *Lamp) react(a Actor, _ int, at spacetime.State) {
	l.turn(a, at, func(a Actor, level int, at spacetime.State) { a.SetStatus(a.Self, level, at.Event) })
}

func (a Actor) glow(g sim.Glow) { a.Own().Glow, a.Lamps = &g, append(a.Lamps, a.Self) }

// maxLamps is how many lamps and suns may light a level.
const maxLamps = 32

func (l *Lamp) check(c *checker) {
	if l.Placed.check(c); l.Reach > 0 {
		c.countLamp("reach")
	}
}

func (c *checker) countLamp(key string) {
	if c.lamps++; c.lamps == maxLamps+1 {
		c.at(key, "at most %d lamps and suns may light a level: leave reach out of the others", maxLamps)
	}
}
