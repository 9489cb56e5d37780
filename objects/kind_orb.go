package objects

import (
	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// An Orb is collected by the player. The status of the player's body counts them.
type Orb struct {
	Placed
	Reach float64 // m
	Slows float64
}

type orbState struct {
	collected bool
}

const (
	// orbGone is the status of an orb that has been collected.
	orbGone = 1
	// maxSlowing is how many times slower than the level's c light can become, however many orbs there are.
	maxSlowing = 1000
)

var orbKind = &Kind{
	Name: "orb",
	Doc:  "The player collects it by coming near. It then fires, and may slow light.",
	Icon: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM19 3v4M17 5h4M5 18v3M3.500 19.500h3",
	Starter: `size: 0.6
slows: 0.9
material: {color: "#ff7ad9", ir: 1, uv: 1, unlit: true}`,
	New:         func() Object { return &Orb{Placed: placedAs("sphere", unitSize, 0xff7ad9), Reach: 1.5, Slows: 1} },
	flatOnly:    true,
	firingSound: Chime,
}

func (*Orb) Kind() *Kind { return orbKind }

func (o *Orb) Fields() []field.Field {
	return o.fieldsWithoutMass([]field.Field{
		{
			Key:   "reach",
			Label: "Collect within",
			First: true,
			Value: field.Number{To: &o.Reach, Dimension: quantity.Length, Range: field.Positive},
			Frame: field.RestFrame,
			Doc:   "How near the player's eye must come.",
		},
		{
			Key:   "slows",
			Label: "Slows light by",
			First: true,
			Value: field.Number{To: &o.Slows, Dimension: quantity.Pure, Range: field.Range{Min: 0.5, Max: 1}},
			Doc: "Multiplies the speed of light in play. " +
				"All else keeps its fraction of c, and the player's speeds their m/s.",
		},
	})
}

func (*Orb) sends() bool { return true }

func (o *Orb) start(a Actor) {
	b := a.Own()
	b.DrawnForm = b.Form
	b.Form = sphereOfRadius(o.Reach)
	b.Traits |= sim.Shutter
	a.watch(PlayerRef)
	a.Orbs = append(a.Orbs, a.Self)
}

// entered collects it. The player has it at once, and it goes when light from there has reached its centre.
func (o *Orb) entered(a Actor, hit sim.Hit) {
	state := stateOf[orbState](a)
	if state.collected {
		return
	}
	state.collected = true

	slowed := max(a.LightSpeed(a.Sim, inf)*o.Slows, a.Level.C/maxSlowing)
	a.lightSpeeds = append(a.lightSpeeds, slowed)
	a.SetStatus(PlayerRef, len(a.lightSpeeds), hit.At)

	a.fireAt(hit.At, hit.Body.Tau, PlayerRef)
	a.whenLightArrives(hit.At, func(a Actor, centre spacetime.State) { a.setStatus(orbGone, centre) })
}

// LightSpeed is how many metres of the simulation's time pass in a second of play, at a world time.
func (st *Stage) LightSpeed(s *sim.Sim, t float64) float64 {
	if collected := s.Body(PlayerRef).StatusAt(t); collected > 0 {
		return st.lightSpeeds[collected-1]
	}
	return st.Level.C
}
