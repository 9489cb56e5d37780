package measure

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestAHeadOnHit(t *testing.T) {
	o := run(t, "duration: 5\n"+list("id: cue, kind: mover, mass: 1, size: 2, position: [-10, 0, 0], velocity: [0.6c, 0, 0]", "id: ball, kind: mover, mass: 1, size: 2"))
	e, when := o.one(sim.Collide, "ball"), (10-1-0.8)/6
	o.near("at the contracted surface", e.T, when)
	o.near("x", o.one(sim.Collide, "cue").Position[0], -1)
	o.near("the cue stops", o.object("cue").Velocity[0], 0)
	o.near("where the light from the contact met its centre", o.object("cue").Position[0], -1.5)
	o.near("the ball leaves when that light reaches it", o.object("ball").Position[0], 6*(5-when-0.1))
}

// Equal balls that share the energy part at cos θ = (γ - 1)/(γ + 3). Whatever the aim, tan θ₁ tan θ₂ = 2/(γ + 1).
func TestAGlancingHit(t *testing.T) {
	for _, aim := range []float64{0.2, 0.7, 0.97} {
		o := run(t, list(fmt.Sprintf("id: cue, kind: mover, mass: 1, position: [-10, %v, 0], velocity: [0.8c, 0, 0]", aim), "id: ball, kind: mover, mass: 1"))
		a, b := o.object("cue").Velocity, o.object("ball").Velocity
		o.near("tan θ₁ tan θ₂", -a[1]/a[0]*b[1]/b[0], 2/(gamma(0.8)+1))
		// In the centre-of-momentum frame both are spheroids, and touch midway between their centres.
		centre := math.Sqrt((gamma(0.8) + 1) / 2)
		normal := math.Atan2(aim, centre*math.Sqrt(1-aim*aim))
		o.near("the struck ball's angle", -b[1]/b[0], math.Tan(normal)/centre)
	}
}

func TestStickyBallsMakeAHeavierOne(t *testing.T) {
	o := run(t, list("id: a, kind: mover, mass: 1, position: [-5, 0, 0], velocity: [0.6c, 0, 0]", "id: b, kind: mover, mass: 1, sticky: true, position: [5, 0, 0], velocity: [-0.6c, 0, 0]"))
	o.near("mass", o.object("a").Mass, 2.5)
	o.near("speed", vector(o.object("a").Velocity).Len(), 0)
	if len(o.Objects) != 2 {
		t.Errorf("both balls go on: %+v", o.Objects)
	}
}

func TestABallReboundsFromProps(t *testing.T) {
	o := run(t, list("id: ball, kind: mover, mass: 1, size: 2, velocity: [0.6c, 0.5c, 0]", "id: wall, kind: prop, size: [2, 100, 100], position: [11, 0, 0]",
		"id: ghost, kind: mover, size: 3, position: [6, 5, 0]",
		"id: hit, kind: mover, mass: 1, position: [0, 0, 500]", "id: bat, kind: prop, shape: cylinder, size: 4, position: [-20, 0, 500], velocity: [0.6c, 0, 0]"))
	o.near("t: the ball reaches √(1 - βx²) along x", o.one(sim.Collide, "wall").T, 9.2/6)
	o.near("vx", o.object("ball").Velocity[0], -6)
	o.near("vy", o.object("ball").Velocity[1], 5)
	o.near("off a moving bat", o.object("hit").Velocity[0], 12/1.36)
}

func totalMomentum(objects []Object) (p spacetime.Vec4) {
	for _, x := range objects {
		p = p.Plus(x.Mass, spacetime.Moving(vector(x.Velocity).Scale(0.1)))
	}
	return p
}

// gas is balls on a grid two metres apart, with random velocities up to a speed.
func gas(random *rand.Rand, side int, fastest float64, extra func(i int) string) (balls []string) {
	for i := range side * side * side {
		place := spacetime.V(float64(i%side), float64(i/side%side), float64(i/side/side)).Scale(2).Plus(1-float64(side), spacetime.V(1, 1, 1))
		balls = append(balls, fmt.Sprintf("id: b%d, kind: mover, size: 0.8, mass: %v, position: %s, velocity: %s%s",
			i, 0.5+random.Float64(), worldtest.Vector(place, ""), worldtest.Vector(direction(random).Scale(fastest*random.Float64()), "c"), extra(i)))
	}
	return balls
}

func direction(random *rand.Rand) spacetime.Vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
}

func walls(half, thickness float64) (all []string) {
	for i := range 6 {
		axis := spacetime.Axis(i % 3)
		all = append(all, fmt.Sprintf("id: wall%d, kind: prop, position: %s, size: %s", i, worldtest.Vector(axis.Scale((half+thickness/2)*float64(i/3*2-1)), ""),
			worldtest.Vector(spacetime.V(1, 1, 1).Scale(2*half+2).Plus(thickness-2*half-2, axis), "")))
	}
	return all
}

func TestFourMomentumIsConserved(t *testing.T) {
	for seed := range uint64(20) {
		o := run(t, list(gas(rand.New(rand.NewPCG(seed, 1)), 4, 0.95, func(i int) string { return fmt.Sprint(", sticky: ", i%9 == 0) })...))
		if len(o.Events) < 10 {
			t.Fatalf("seed %d: only %d events", seed, len(o.Events))
		}
		before, after := totalMomentum(Run(o.world, 0, spacetime.AtRest).Objects), totalMomentum(o.Objects)
		o.near("energy", after.T, before.T)
		o.near("change of momentum over energy", after.S.Sub(before.S).Len()/before.T, 0)
	}
}

func TestNoBallLeavesABox(t *testing.T) {
	for _, seed := range []uint64{0, 1, 2, 3, 11, 13, 59, 73} {
		o := run(t, "duration: 20\n"+list(append(walls(4, []float64{1, 0.001}[seed%2]), gas(rand.New(rand.NewPCG(seed, 2)), 4, 0.9, func(int) string { return "" })...)...))
		for _, x := range o.Objects {
			if p := vector(x.Position).Abs(); x.Mass > 0 && max(p.X, p.Y, p.Z) > 4.4 { // a centre may sink in briefly
				t.Errorf("seed %d: after %d events %s is at %v", seed, len(o.Events), x.ID, x.Position)
			}
		}
	}
}

func TestDecayIsByProperTime(t *testing.T) {
	o := run(t, list("id: gun, kind: sender, speed: 0.6c, at: [1], lifetime: 4"))
	e := o.one(sim.Decay, "gun/1")
	o.near("t", e.T, 6)
	o.near("x", e.Position[0], 30)
}
