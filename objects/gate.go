package objects

import (
	"math"
	"slices"

	"slowlight/runtime/physics/spacetime"
)

// A Gate fires when all its inputs have had a signal. Its memory is the proper time of each input's last one.
type Gate struct {
	Placed
	Hold, Delay float64
}

var gateKind = &Kind{
	Name: "gate", Doc: "Fires once every input has had a signal. With one input it is a timer.",
	Icon:    "M7 5h5a7 7 0 0 1 0 14H7zM2 9h5M2 15h5M19 12h3",
	Starter: "delay: 1\nsize: 0.6\n" + `material: {color: "#4dd0e1", ir: 0.7, uv: 0.7, unlit: true}`,
	New:     func() Object { return &Gate{Placed: Placed{Appearance: looks("box", 1, 1, 1, 0x4dd0e1)}, Hold: inf} },
}

func (*Gate) Kind() *Kind { return gateKind }

func (g *Gate) Fields() []Field {
	return withoutMass(g.fields(
		Field{Key: "hold", Value: Number{&g.Hold, Time, lasting}, Frame: Clock, Doc: "How long it remembers a signal."},
		Field{Key: "delay", Value: Number{&g.Delay, Time, notNegative}, Frame: Clock, Doc: "From the last input to its firing."},
		g.hiddenField(),
	))
}

func (*Gate) sends() bool     { return true }
func (g *Gate) start(a Actor) { g.startOpen(a) }

// addGateInput numbers an input. Wires share one by name; a wire with no name has its own.
func addGateInput(a Actor, in input) int {
	if n, ok := a.inputs[in]; ok && in.name != "" {
		return n
	}
	gate := a.Body(in.to)
	a.inputs[in], gate.Memory = len(gate.Memory), append(gate.Memory, -inf)
	return a.inputs[in]
}

func (g *Gate) react(a Actor, input int, at spacetime.State) {
	heard := a.Own().Memory
	heard[input] = at.Tau
	if oldest := slices.Min(heard); oldest == -inf || at.Tau-oldest > a.metres(g.Hold)+tie(at) {
		return
	}
	for i := range heard {
		heard[i] = -inf
	}
	due := at.Tau + a.metres(g.Delay)
	if a.Own().ClockOffset <= at.Tau { // one that the player carries counts down to its next firing
		a.Own().ClockOffset = due
	}
	a.atClock(due, Actor.fire)
}

// tie is how far apart two arrivals near a state may be and still count as one instant, whatever their rounding.
func tie(at spacetime.State) float64 { return 1e-12 * (math.Abs(at.Event.T) + at.Event.S.Len()) }

func (g *Gate) countdown(a Actor, tau float64) (left float64, running bool) {
	due := a.Own().ClockOffset
	return max(due-tau, 0), due > 0 && tau >= due-a.metres(g.Delay)
}
