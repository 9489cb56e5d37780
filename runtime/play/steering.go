package play

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/play/input"
	"slowlight/runtime/world/pilot"
)

// steering turns the keys into what the pilot is asked for, in the player's rest frame.
func (g *Game) steering(in *input.State) pilot.Input {
	steering := pilot.Input{
		Speed: g.chosenSpeed,
		Brake: in.Held[input.Brake],
		Look:  g.lookDirection(),
		Use:   g.wantsToUse(in),
		Fire:  in.WasPressed(input.Fire),
	}

	right := g.axes().X
	up := spacetime.Vec3{Y: 1}
	forward := steering.Look
	if g.pilot.Level.Player.Walk { // a walker stays level, and jumps in place of rising
		forward = up.Cross(right)
		up = spacetime.Vec3{}
		steering.Jump = in.Held[input.Up]
	}

	ahead := in.Axis(input.Forward, input.Back) + in.Stick.Ahead
	if g.cruising {
		ahead = 1
	}
	steering.Heading = forward.Scale(ahead).
		Plus(in.Axis(input.Right, input.Left)+in.Stick.Right, right).
		Plus(in.Axis(input.Up, input.Down), up)
	return steering
}

// changeSpeed moves the chosen speed by some notches of 0.05c. Past the last notch comes the top speed.
func (g *Game) changeSpeed(notches float64) {
	const (
		notchesPerC = 20
		rounding    = 1e-9 // of a notch, so that a speed that lies on one is not rounded up to the next
	)
	topSpeed := g.pilot.TopSpeed()
	notch := math.Ceil(notchesPerC*cmp.Or(g.chosenSpeed, topSpeed) - rounding)

	g.chosenSpeed = max(notch+notches, 1) / notchesPerC
	if g.chosenSpeed >= topSpeed {
		g.chosenSpeed = 0
	}
}
