package objects

import (
	"slices"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/sim"
)

// A Nebula is glowing gas that flows.
type Nebula struct {
	Placed
	gas.Cloud
}

var nebulaKind = &Kind{
	Name: "nebula", Doc: "A ball of glowing gas in the Hopf flow: red where its pressure is low and blue where high, and brighter where it is dense.",
	Icon:    "M12 12a2 2 0 0 1 3 2c0 3-4 4-6 2-3-3-1-8 3-9 5-1 9 4 8 9M12 12a2 2 0 0 1-3-2M4 9c1-4 5-6 9-6",
	Starter: "size: 8",
	New: func() Object {
		return &Nebula{Placed{Appearance: looks("sphere", 1, 1, 1, 0)}, gas.Cloud{Flow: gas.Flow{A: -100, B: 0.5}, Period: 8, Swirl: 0.1, Brightness: 1}}
	},
}

func (*Nebula) Kind() *Kind { return nebulaKind }

func (n *Nebula) Fields() []Field {
	return slices.Concat([]Field{
		n.idField(), n.positionField("Its centre at world time 0."),
		{Key: "flow", Value: Number{&n.A, Pure, Range{Min: -1e4, Max: 1e4}}, Doc: "A, which multiplies the flow's velocity."},
		{Key: "density", Value: Number{&n.B, Pure, Range{Max: 100, Above: true}}, Doc: "B, which multiplies its density and its pressure."},
		{Key: "core", Value: Number{&n.Core, Pure, Range{Min: 0.1, Max: 10}}, Doc: "A constant a, for the exact fibration. By default a is the distance to the unit circle in the x-y plane."},
		{Key: "period", Value: Number{&n.Period, Time, positive}, Frame: Clock, Doc: "The time in which its pattern repeats."},
		{Key: "swirl", Value: Number{&n.Swirl, Speed, belowC}, Frame: Rest, Doc: "How fast its fastest gas moves, for the Doppler shift."},
		{Key: "brightness", Value: Number{&n.Brightness, Pure, Range{Min: 1e-6, Max: 1e6}}, Doc: "Multiplies its light."},
		{Key: "velocity", Value: Vector{&n.Motion.Velocity, Speed, AnyVector}, Frame: World, Doc: "A constant velocity, for all time."},
	}, slices.DeleteFunc(n.shapeFields(), func(f Field) bool { return f.Key != "size" && f.Key != "rotation" }), []Field{n.unlockField()})
}

const maxNebulae = 4

func (n *Nebula) check(c *checker) {
	if n.Appearance.check(c); c.nebulae == maxNebulae {
		c.at("kind", "a level may have at most %d nebulae", maxNebulae)
	}
	c.nebulae++
}

func (n *Nebula) start(a Actor) {
	cloud := n.Cloud
	cloud.Period = a.metres(cloud.Period)
	a.Own().Traits, a.Own().Cloud, a.Clouds = sim.Hidden, &cloud, append(a.Clouds, a.Self)
}
