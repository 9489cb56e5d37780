package spacetime

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomDirection(random *rand.Rand) Vec3 {
	return V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
}

// For light at θ to the motion: ratio = γ(1 - β cos θ) and cos θ' = (cos θ - β)/(1 - β cos θ).
func TestBoostingLight(t *testing.T) {
	for name, tc := range map[string]struct {
		travel, beta, want Vec3
		ratio              float64
	}{
		"at rest":    {V(0, 1, 0), Vec3{}, V(0, 1, 0), 1},
		"head-on":    {V(-1, 0, 0), V(0.6, 0, 0), V(-1, 0, 0), 2},
		"transverse": {V(0, 1, 0), V(0, 0, 0.6), V(0, 0.8, -0.6), 1.25},
		"oblique":    {V(0.6, 0.8, 0), V(0.6, 0, 0), V(0, 1, 0), 0.8},
	} {
		k := Moving(tc.beta).RestFromWorld(Null(tc.travel))
		if miss := k.Beta().Sub(tc.want).Len() + math.Abs(k.T-tc.ratio); !(miss < 1e-14) {
			t.Errorf("%s: got %v", name, k)
		}
	}
}

func TestRotationsAreAboutFixedAxesInOrder(t *testing.T) {
	// y goes to z by the turn about x, z to x by that about y, and x to y by that about z.
	if got := Rotation(V(90, 90, 90)); got.Y != V(0, 1, 0) || got.X != V(0, 0, -1) {
		t.Errorf("got %v", got)
	}
}

func randomJourney(random *rand.Rand) Journey {
	j := Journey{Loop: true}
	for range 2 {
		j.Legs = append(j.Legs, Leg{Cruise, 5 + 9*random.Float64(), randomDirection(random).Scale(0.7 * random.Float64())},
			Leg{Burn, 5 + 9*random.Float64(), randomDirection(random).Scale(0.05)})
	}
	return j
}

// Whatever it rides on, a worldline is continuous and slower than light, its four-velocity is its tangent, its clock
// measures its length, and the light cones that it is asked for are null.
func TestAnyWorldlineIsConsistent(t *testing.T) {
	for seed := range uint64(16) {
		random := rand.New(rand.NewPCG(seed, 1))
		local := func() *Worldline {
			place := randomDirection(random).Scale(2)
			return []*Worldline{
				Inertial(State{Event: Vec4{S: place}, U: AtRest}), Orbit(place, Vec3{}, place.Perpendicular(), 0.3),
				Journey{Legs: []Leg{{Cruise, 9, place.Scale(0.1)}, {Cruise, 1, Vec3{}}}}.From(place),
			}[random.IntN(3)]
		}
		w := randomJourney(random).From(Vec3{})
		if seed%3 == 0 {
			w = Orbit(V(20, 0, 0), Vec3{}, V(0, 1, 0), 0.7)
		}
		for range seed % 4 / 2 {
			w = Ride{w, local()}.Worldline()
		}
		if seed%5 != 0 {
			w = Ride{w, local()}.Worldline()
		}
		const step = 0.05
		for now := -5.0; now < 90; now += 2.5 * step {
			a, b := w.At(now), w.At(now+2.5*step)
			if apart := b.Event.Sub(a.Event); !(apart.Dot(apart) > 0) || b.Tau-a.Tau > math.Sqrt(apart.Dot(apart))+1e-9 {
				t.Fatalf("seed %d: from %v to %v", seed, a, b)
			}
			p, _ := w.PieceAt(now)
			before, after := p.At(now-1e-4), p.At(now+1e-4)
			tangent := after.Event.Sub(before.Event).Scale(1 / (after.Tau - before.Tau))
			if miss := tangent.Sub(a.U); !(math.Abs(miss.T)+miss.S.Len() < 1e-6) {
				t.Fatalf("seed %d at %v: the tangent is %v, and the four-velocity %v", seed, now, tangent, a.U)
			}
		}
		for range 10 {
			eye := Vec4{80 * random.Float64(), randomDirection(random).Scale(30)}
			seen, reached := eye.Sub(w.Seen(eye).Event), w.At(w.LightArrives(eye)).Event.Sub(eye)
			back := w.TimeAt(w.At(eye.T).Tau)
			if miss := math.Abs(seen.T-seen.S.Len()) + math.Abs(reached.T-reached.S.Len()) + math.Abs(back-eye.T); !(miss < 1e-9) {
				t.Fatalf("seed %d: light cones and clock are off by %g", seed, miss)
			}
		}
	}
}
