package objects

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An Orb is collected by the player, whose level counts them.
type Orb struct {
	Placed
	Reach, Slows float64
}

var orbKind = &Kind{
	Name: "orb", Doc: "The player collects it by coming near. It then fires, and may slow light.",
	Icon:    "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM19 3v4M17 5h4M5 18v3M3.500 19.500h3",
	Starter: "size: 0.6\nslows: 0.9\n" + `material: {color: "#ff7ad9", ir: 1, uv: 1, unlit: true}`,
	New:     func() Object { return &Orb{Placed{Appearance: looks("sphere", 1, 1, 1, 0xff7ad9)}, 1.5, 1} },
}

func (*Orb) Kind() *Kind { return orbKind }
func (o *Orb) Fields() []Field {
	return withoutMass(o.fields(
		Field{Key: "reach", Value: Number{&o.Reach, Length, positive}, Frame: Rest, Doc: "How near the player's eye must come."},
		Field{Key: "slows", Value: Number{&o.Slows, Pure, Range{Min: 0.5, Max: 1}}, Doc: "Multiplies the speed of light in play. All else keeps its fraction of c, and the player's speeds their m/s."},
	))
}

func (*Orb) sends() bool { return true }

func (o *Orb) start(a Actor) {
	b := a.Own()
	b.DrawnForm, b.Form = b.Form, new(shape.New("sphere", spacetime.V(2, 2, 2).Scale(o.Reach), spacetime.Unturned))
	b.Traits |= sim.Shutter
	a.watch(PlayerRef)
	a.Orbs++
}

func (o *Orb) collect(a Actor, at spacetime.Vec4) {
	if a.Own().Memory != nil {
		return
	}
	a.Own().Memory = []float64{1}
	a.slowings = append(a.slowings, max(a.LightSpeed(a.Sim, inf)*o.Slows, a.Level.C/1000))
	a.SetStatus(PlayerRef, len(a.slowings), at)
	a.fireAt(at, PlayerRef)
	a.WhenLightArrives(a.Self, at, func(s *sim.Sim, there spacetime.State) { s.SetStatus(a.Self, 1, there.Event) })
}

// LightSpeed is how many metres of the simulation's time pass in a second of play, at a world time.
func (st *Stage) LightSpeed(s *sim.Sim, t float64) float64 {
	if collected := s.Body(PlayerRef).StatusAt(t); collected > 0 {
		return st.slowings[collected-1]
	}
	return st.Level.C
}
