package pilot

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// A walker's vertical motion is everyday, and is kept slow beside c so that it does not shake the picture. Their rise
// is the upward part of their celerity, in the rest frame of the ground.
const (
	gravity     = 9.8 // m/s²
	jumpSpeed   = 4   // m/s
	fastestFall = 12  // m/s
	climbTime   = 0.2 // seconds in which a step is mostly climbed

	mostVertical = 0.4 // of c, in a jump or a fall
	mostClimbing = 0.1 // of c

	stickDistance = 0.1  // metres within which the ground holds the feet
	takeOffSpeed  = 0.5  // m/s; who rises faster than this, besides climbing, has left the ground
	settledHeight = 1e-3 // metres; nearer than this to their own height, a walker stops climbing

	// waistShare puts the walker's waist below their eye, as a share of their height. Obstacles stop the head and the
	// waist, so what is lower than the waist is climbed as a step.
	waistShare = 0.55
)

// findGround returns how far the eye is above the surface below it. If the walker stands on that, it becomes their
// ground.
func (p *Pilot) findGround(obstacles []obstacle) (eyeHeight float64) {
	eyeHeight, surfaceU := surfaceBelow(obstacles)
	if p.isStanding(eyeHeight) {
		p.ground = surfaceU
	}
	return eyeHeight
}

func (p *Pilot) isStanding(eyeHeight float64) bool {
	return eyeHeight <= p.Level.Player.Height+stickDistance
}

// waistDepth is how far below the eye the walker's waist is.
func (p *Pilot) waistDepth(eyeHeight float64) float64 {
	return waistShare * min(eyeHeight, p.Level.Player.Height)
}

// walkingVelocity is a walker's four-velocity after a tick, if nothing is in the way. With no input they slow to rest.
func (p *Pilot) walkingVelocity(u spacetime.Vec4, in Input, eyeHeight, duration float64) spacetime.Vec4 {
	uGround := p.ground.RestFromWorld(u)
	rise := p.nextRise(uGround.S.Y, in.Jump, eyeHeight, duration)

	var heading spacetime.Vec3
	if !in.Brake {
		heading = spacetime.Vec3{X: in.Heading.X, Z: in.Heading.Z}.Unit()
	}
	wanted := spacetime.Moving(heading.Scale(in.Speed))
	along := boostTowards(horizontal(uGround), wanted, p.thrustRapidity(duration))

	return p.ground.WorldFromRest(spacetime.WithCelerity(along.S.Add(spacetime.Vec3{Y: rise})))
}

// nextRise is the rise after a tick of jumping, of climbing or sinking to the walker's own height, or of falling.
func (p *Pilot) nextRise(rise float64, jump bool, eyeHeight, duration float64) float64 {
	if !p.isStanding(eyeHeight) {
		return p.riseAfterFalling(rise, duration)
	}
	if jump {
		return p.jumpRise()
	}

	c := p.C()
	shortfall := p.Level.Player.Height - eyeHeight
	climb := min(max(shortfall/(climbTime*c), -mostClimbing), mostClimbing)
	if hasTakenOff := rise > max(climb, 0)+min(takeOffSpeed/c, mostClimbing); hasTakenOff {
		return p.riseAfterFalling(rise, duration)
	}
	if math.Abs(shortfall) < settledHeight {
		return 0
	}
	return climb
}

func (p *Pilot) jumpRise() float64 { return min(jumpSpeed/p.C(), mostVertical) }

// riseAfterFalling is the rise after some proper time with nothing to stand on.
func (p *Pilot) riseAfterFalling(rise, duration float64) float64 {
	c := p.C()
	return max(rise-gravity/(c*c)*duration, -min(fastestFall/c, mostVertical))
}

// horizontal is a four-velocity without its rise.
func horizontal(u spacetime.Vec4) spacetime.Vec4 {
	return spacetime.WithCelerity(spacetime.Vec3{X: u.S.X, Z: u.S.Z})
}
