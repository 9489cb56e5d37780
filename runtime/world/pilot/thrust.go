package pilot

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/spacetime"
)

// nextVelocity is the player's four-velocity for a tick that starts at a state and lasts some proper time.
func (p *Pilot) nextVelocity(state spacetime.State, in Input, duration float64) spacetime.Vec4 {
	obstacles := p.obstaclesNear(state, duration)
	in.Speed = min(cmp.Or(in.Speed, 1), p.TopSpeed())

	if !p.Level.Player.Walk {
		return stopAtObstacles(p.flyingVelocity(state.U, in, duration), obstacles, 0, duration)
	}
	eyeHeight := p.findGround(obstacles)
	u := p.walkingVelocity(state.U, in, eyeHeight, duration)
	return stopAtObstacles(u, obstacles, p.waistDepth(eyeHeight), duration)
}

// flyingVelocity is a flier's four-velocity after a tick, if nothing is in the way. With no input they coast.
func (p *Pilot) flyingVelocity(u spacetime.Vec4, in Input, duration float64) spacetime.Vec4 {
	if in.Brake {
		return boostTowards(u, p.ground, p.thrustRapidity(duration))
	}
	if in.Heading.IsZero() {
		return u
	}
	wanted := p.ground.WorldFromRest(spacetime.Moving(in.Heading.Unit().Scale(in.Speed)))
	return boostTowards(u, wanted, p.thrustRapidity(duration))
}

// thrustRapidity is the rapidity that the player can gain in some proper time.
func (p *Pilot) thrustRapidity(duration float64) float64 {
	c := p.C()
	return p.Level.Player.Thrust / (c * c) * duration
}

// boostTowards is the four-velocity u after a boost, of at most some rapidity, towards another.
func boostTowards(u, wanted spacetime.Vec4, rapidity float64) spacetime.Vec4 {
	wantedRest := u.RestFromWorld(wanted).S
	mostCelerity := math.Sinh(rapidity)
	if wantedRest.Len() <= mostCelerity {
		return wanted
	}

	boostedRest := spacetime.WithCelerity(wantedRest.Unit().Scale(mostCelerity))
	return spacetime.WithCelerity(u.WorldFromRest(boostedRest).S) // normalised, so that rounding does not pile up
}

// rapidityBetween is the rapidity of one four-velocity in the rest frame of another.
func rapidityBetween(a, b spacetime.Vec4) float64 { return math.Asinh(a.RestFromWorld(b).S.Len()) }
