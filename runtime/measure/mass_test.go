package measure

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

func TestAHeadOnHit(t *testing.T) {
	o := runLevel(t, "duration: 5",
		"id: cue, kind: mover, mass: 1, size: 2, position: [-10, 0, 0], velocity: [0.6c, 0, 0]",
		"id: ball, kind: mover, mass: 1, size: 2")

	const contactTime = (10 - 1 - 0.8) / 6
	o.near("at the contracted surface", o.onlyEvent(sim.Collide, "ball").T, contactTime)
	o.near("x", o.onlyEvent(sim.Collide, "cue").Position[0], -1)
	o.near("the cue stops", o.object("cue").Velocity[0], 0)
	o.near("where the light from the contact met its centre", o.object("cue").Position[0], -1.5)
	o.near("the ball leaves when that light reaches it", o.object("ball").Position[0], 6*(5-contactTime-0.1))
}

// However equal balls are aimed, they part with tan θ₁ tan θ₂ = 2/(γ + 1).
func TestAGlancingHit(t *testing.T) {
	for _, offset := range []float64{0.2, 0.7, 0.97} {
		o := runObjects(t,
			fmt.Sprintf("id: cue, kind: mover, mass: 1, position: [-10, %v, 0], velocity: [0.8c, 0, 0]", offset),
			"id: ball, kind: mover, mass: 1")
		cue := vector(o.object("cue").Velocity)
		ball := vector(o.object("ball").Velocity)
		o.near("tan θ₁ tan θ₂", -cue.Y/cue.X*ball.Y/ball.X, 2/(gamma(0.8)+1))

		// In the centre-of-momentum frame both are spheroids, and touch midway between their centres.
		gammaCentre := math.Sqrt((gamma(0.8) + 1) / 2)
		normalAngle := math.Atan2(offset, gammaCentre*math.Sqrt(1-offset*offset))
		o.near("the struck ball's angle", -ball.Y/ball.X, math.Tan(normalAngle)/gammaCentre)
	}
}

func TestStickyBallsMakeAHeavierOne(t *testing.T) {
	o := runObjects(t,
		"id: a, kind: mover, mass: 1, position: [-5, 0, 0], velocity: [0.6c, 0, 0]",
		"id: b, kind: mover, mass: 1, sticky: true, position: [5, 0, 0], velocity: [-0.6c, 0, 0]")
	o.near("mass", o.object("a").Mass, 2.5)
	o.near("speed", vector(o.object("a").Velocity).Len(), 0)
	if len(o.Objects) != 2 { // the player, and one ball
		t.Errorf("both balls go on: %+v", o.Objects)
	}
}

func TestABallReboundsFromProps(t *testing.T) {
	o := runObjects(t,
		"id: ball, kind: mover, mass: 1, size: 2, velocity: [0.6c, 0.5c, 0]",
		"id: wall, kind: prop, size: [2, 100, 100], position: [11, 0, 0]",
		"id: massless, kind: mover, size: 3, position: [6, 5, 0]",
		"id: hit, kind: mover, mass: 1, position: [0, 0, 500]",
		"id: bat, kind: prop, shape: cylinder, size: 4, position: [-20, 0, 500], velocity: [0.6c, 0, 0]")
	o.near("t: the ball reaches √(1 - βx²) along x", o.onlyEvent(sim.Collide, "wall").T, 9.2/6)
	o.near("vx", o.object("ball").Velocity[0], -6)
	o.near("vy", o.object("ball").Velocity[1], 5)
	o.near("off a moving bat", o.object("hit").Velocity[0], 12/1.36)
}

func totalMomentum(objects []Object) spacetime.Vec4 {
	var total spacetime.Vec4
	for _, object := range objects {
		total = total.Plus(object.Mass, fourVelocity(object))
	}
	return total
}

// gas is a cube of balls about the origin, two metres apart, with random masses and velocities up to a speed over c.
func gas(random *rand.Rand, ballsPerSide int, fastest float64) []string {
	coordinate := func(i int) float64 { return float64(2*i + 1 - ballsPerSide) }

	var balls []string
	for z := range ballsPerSide {
		for y := range ballsPerSide {
			for x := range ballsPerSide {
				place := spacetime.V(coordinate(x), coordinate(y), coordinate(z))
				mass := 0.5 + random.Float64()
				beta := randomDirection(random).Scale(fastest * random.Float64())
				const ball = "id: b%d, kind: mover, size: 0.8, mass: %v, position: %s, velocity: %s"
				balls = append(balls, fmt.Sprintf(ball, len(balls), mass, metres(place), overC(beta)))
			}
		}
	}
	return balls
}

// gasInBox is gas, within six walls that stand a metre from the outermost balls.
func gasInBox(random *rand.Rand, ballsPerSide int, fastest, wallThickness float64) []string {
	halfWidth := float64(ballsPerSide)
	wallWidth := 2*halfWidth + 2 // they overlap at the edges

	var walls []string
	for _, side := range []float64{-1, 1} {
		for axis := range 3 {
			normal := spacetime.Axis(axis)
			place := normal.Scale(side * (halfWidth + wallThickness/2))
			size := spacetime.V(wallWidth, wallWidth, wallWidth).Plus(wallThickness-2*halfWidth-2, normal)
			walls = append(walls,
				fmt.Sprintf("id: wall%d, kind: prop, position: %s, size: %s", len(walls), metres(place), metres(size)))
		}
	}
	return append(walls, gas(random, ballsPerSide, fastest)...)
}

func TestFourMomentumIsConserved(t *testing.T) {
	for seed := range uint64(20) {
		balls := gas(seeded(seed, 1), 4, 0.95)
		for i := 0; i < len(balls); i += 9 {
			balls[i] += ", sticky: true"
		}
		o := runObjects(t, balls...)
		if len(o.Events) < 10 {
			t.Fatalf("seed %d: only %d events", seed, len(o.Events))
		}

		before := totalMomentum(Run(o.world, 0, spacetime.AtRest).Objects)
		after := totalMomentum(o.Objects)
		o.near("energy", after.T, before.T)
		o.near("change of momentum over energy", after.S.Sub(before.S).Len()/before.T, 0)
	}
}

func TestNoBallLeavesABox(t *testing.T) {
	const farthest = 4.4 // metres; a centre may briefly sink a radius into a wall
	for wallThickness, seeds := range map[float64][]uint64{1: {0, 2}, 0.001: {1, 3, 11, 13, 59, 73}} {
		for _, seed := range seeds {
			o := runLevel(t, "duration: 20", gasInBox(seeded(seed, 2), 4, 0.9, wallThickness)...)
			for _, object := range o.Objects {
				if p := vector(object.Position).Abs(); object.Mass > 0 && max(p.X, p.Y, p.Z) > farthest {
					t.Errorf("seed %d: after %d events %s is at %v", seed, len(o.Events), object.ID, object.Position)
				}
			}
		}
	}
}

func TestDecayIsByProperTime(t *testing.T) {
	o := runObjects(t, "id: gun, kind: sender, speed: 0.6c, at: [1], lifetime: 4")
	decay := o.onlyEvent(sim.Decay, "gun/1")
	o.near("t", decay.T, 6)
	o.near("x", decay.Position[0], 30)
}
