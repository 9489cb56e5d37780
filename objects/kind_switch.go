package objects

import (
	"slowlight/objects/field"
	"slowlight/runtime/physics/sim"
)

// A Switch fires when something enters it or the player presses it.
type Switch struct {
	Placed
	By    string // the id of what trips it
	Press bool
}

var switchKind = &Kind{
	Name: "switch",
	Doc:  "Fires where an object's centre enters its shape, or when the player presses or lifts it.",
	Icon: "M2 16h5l10-7M17 16h5M7 15v2M17 15v2",
	Starter: `size: 2
material: {color: "#ffd23f", ir: 0.7, uv: 0.7, unlit: true}`,
	New: func() Object {
		return &Switch{Placed: placedAs("box", unitSize, 0xffd23f), By: PlayerID, Press: true}
	},
	firingSound:  Click,
	destructible: true,
}

func (*Switch) Kind() *Kind { return switchKind }

func (s *Switch) Fields() []field.Field {
	return s.fieldsWithoutMass([]field.Field{
		{
			Key:   "by",
			Label: "Tripped by",
			First: true,
			Value: field.Text{To: &s.By, Use: field.Reference},
			Doc:   "The object whose centre trips it.",
		},
		{
			Key:   "press",
			Label: "Can be pressed",
			First: true,
			Value: field.Flag{To: &s.Press},
			Doc:   "Whether the player can press it from 3 m away. Clear it for a plate or a finish line.",
		},
		s.hiddenField(),
	})
}

func (s *Switch) check(c *checker) {
	s.Placed.check(c)
	c.checkNamesAnother("by", s.By, "a switch cannot enter itself: name another object")
}

func (*Switch) sends() bool             { return true }
func (s *Switch) pressedFromAfar() bool { return s.Press && !s.Carry }

func (s *Switch) start(a Actor) {
	s.startIntangible(a)
	a.watch(a.Ref(s.By))
	a.Pressable = append(a.Pressable, a.Self)
}

func (s *Switch) entered(a Actor, hit sim.Hit) { a.fireAt(hit.At, hit.Body.Tau, a.Own().Watches) }
