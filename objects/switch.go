package objects

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Switch fires when something enters it or the player presses it.
type Switch struct {
	Placed
	By    string
	Press bool
}

var switchKind = &Kind{
	Name: "switch", Doc: "Fires where an object's centre enters its shape, or when the player presses or lifts it.",
	Icon:    "M2 16h5l10-7M17 16h5M7 15v2M17 15v2",
	Starter: "size: 2\n" + `material: {color: "#ffd23f", ir: 0.7, uv: 0.7, unlit: true}`,
	New:     func() Object { return &Switch{Placed{Appearance: looks("box", 1, 1, 1, 0xffd23f)}, PlayerID, true} },
}

func (*Switch) Kind() *Kind { return switchKind }

func (s *Switch) Fields() []Field {
	return withoutMass(s.fields(Field{Key: "by", Value: Text{&s.By, Reference}, Doc: "The object whose centre trips it."},
		Field{Key: "press", Value: Flag{&s.Press}, Doc: "Whether the player can press it from 3 m away. Clear it for a plate or a finish line."},
		s.hiddenField()))
}

func (s *Switch) check(c *checker) {
	s.Placed.check(c)
	if c.find("by", s.By) == Object(s) {
		c.at("by", "a switch cannot enter itself: name another object")
	}
}

func (*Switch) sends() bool { return true }

func (s *Switch) start(a Actor) {
	s.startOpen(a)
	a.watch(a.Ref(s.By))
	a.Switches = append(a.Switches, a.Self)
}

// watch makes the actor hear when a body's centre enters its shape.
func (a Actor) watch(r sim.Ref) {
	b := a.Own()
	b.Traits, b.Watches = b.Traits|sim.Senses, r
	a.Body(r).Traits |= sim.Watched
	a.At(0, func(s *sim.Sim) { s.Activate(sim.Senses | sim.Watched) })
}

// Press fires a switch when the player's press, made at an event, has reached its centre at c.
func (st *Stage) Press(s *sim.Sim, r sim.Ref, from spacetime.Vec4) {
	if _, isSwitch := st.Object(r).(*Switch); isSwitch {
		s.WhenLightArrives(r, from, func(s *sim.Sim, at spacetime.State) { s.RecordAtCentre(sim.Fire, r, PlayerRef, at) })
	}
}

func (s *Switch) pressedFromAfar() bool { return s.Press && !s.Carry }
