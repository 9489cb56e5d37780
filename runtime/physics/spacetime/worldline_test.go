package spacetime

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomJourney(random *rand.Rand) Journey {
	journey := Journey{Loop: true}
	for range 2 {
		cruise := Leg{Kind: Cruise, Span: 5 + 9*random.Float64()}
		cruise.Vector = randomDirection(random).Scale(0.7 * random.Float64())
		burn := Leg{Kind: Burn, Span: 5 + 9*random.Float64(), Vector: randomDirection(random).Scale(0.05)}
		journey.Legs = append(journey.Legs, cruise, burn)
	}
	return journey
}

// randomRider rests, circles or walks on a carrier.
func randomRider(random *rand.Rand, carrier *Worldline) *Worldline {
	place := randomDirection(random).Scale(2)
	ride := Ride{Carrier: carrier}
	switch random.IntN(3) {
	case 0:
		ride.Local = coasting(place, Vec3{})
	case 1:
		ride.Local = Orbit(place, Vec3{}, place.Perpendicular(), 0.3)
	default:
		walk := Leg{Kind: Cruise, Span: 9, Vector: place.Scale(0.1)}
		ride.Local = Journey{Legs: []Leg{walk, {Kind: Cruise, Span: 1}}}.From(place)
	}
	return ride.Worldline()
}

// Whatever it rides on, a worldline is continuous and slower than light, its four-velocity is its tangent, its clock
// measures its length, and the light cones that it is asked for are null.
func TestAnyWorldlineIsConsistent(t *testing.T) {
	for seed := range uint64(16) {
		random := rand.New(rand.NewPCG(seed, 1))
		w := randomJourney(random).From(Vec3{})
		if seed%3 == 0 {
			w = Orbit(V(20, 0, 0), Vec3{}, V(0, 1, 0), 0.7)
		}
		if seed%4 >= 2 {
			w = randomRider(random, w)
		}
		if seed%5 != 0 {
			w = randomRider(random, w)
		}

		const step = 0.125
		for now := -5.0; now < 90; now += step {
			a, b := w.At(now), w.At(now+step)
			apart := b.Event.Sub(a.Event)
			if !(apart.Dot(apart) > 0) || b.Tau-a.Tau > math.Sqrt(apart.Dot(apart))+1e-9 {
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
			eye := Vec4{T: 80 * random.Float64(), S: randomDirection(random).Scale(30)}
			seen := eye.Sub(w.Seen(eye).Event)
			reached := w.At(w.LightArrives(eye)).Event.Sub(eye)
			back := w.TimeAt(w.At(eye.T).Tau)
			miss := math.Abs(seen.T-seen.S.Len()) + math.Abs(reached.T-reached.S.Len()) + math.Abs(back-eye.T)
			if !(miss < 1e-9) {
				t.Fatalf("seed %d: light cones and clock are off by %g", seed, miss)
			}
		}
	}
}

func TestABurnFollowsItsHyperbola(t *testing.T) {
	const alpha = 0.1
	w := setOff(Vec3{}, Burn, V(alpha, 0, 0))
	for _, tau := range []float64{1e-6, 3, 40} {
		want := txyz(math.Sinh(alpha*tau)/alpha, (math.Cosh(alpha*tau)-1)/alpha, 0, 0)
		got := w.At(want.T)
		nearVec4(t, "the event", got.Event, want, rounding)
		near(t, "the clock", got.Tau, tau, rounding)

		p, _ := w.PieceAt(want.T)
		near(t, "the proper acceleration", p.Acceleration(want.T).X, alpha, rounding)
	}
}

func TestAnOrbitsAccelerationIsGammaSquaredTimesNewtons(t *testing.T) {
	p, _ := Orbit(V(5, 0, 0), Vec3{}, V(0, 0, 1), 0.6).Piece(0)
	quarter := math.Pi / 2 * 5 / 0.6
	nearVec4(t, "the event", p.At(quarter).Event, txyz(quarter, 0, 5, 0), rounding)
	nearVec4(t, "the acceleration", Vec4{S: p.Acceleration(quarter)}, txyz(0, 0, -1.25*1.25*0.36/5, 0), rounding)
}

func TestAJourneyWaitsUntilItIsResumed(t *testing.T) {
	journey := Journey{Legs: []Leg{{Kind: Wait}, {Kind: Cruise, Span: 5, Vector: V(0.6, 0, 0)}, {Kind: Cruise}}}
	w := journey.From(Vec3{})
	if journey.Resume(w, -1) || !journey.Resume(w, 10) || journey.Resume(w, 12) {
		t.Fatal("it must resume just while it waits")
	}
	nearVec4(t, "its end", w.At(100).Event, txyz(100, 3, 0, 0), rounding)
	near(t, "its clock", w.At(100).Tau, 99, rounding)
}

func TestADiversionReplacesOnlyWhatComesAfter(t *testing.T) {
	legs := []Leg{{Kind: Cruise, Span: 5, Vector: V(0.6, 0, 0)}, {Kind: Cruise, Span: 5, Vector: V(-0.6, 0, 0)}}
	w := Journey{Legs: legs, Loop: true}.From(Vec3{})
	nearVec4(t, "its plan", w.At(104).Event, txyz(104, 2.4, 0, 0), rounding)

	stop := w.At(7)
	stop.U = AtRest
	w.Divert(Straight(stop))
	nearVec4(t, "before", w.At(5).Event, txyz(5, 3, 0, 0), rounding)
	nearVec4(t, "after", w.At(104).Event, txyz(104, 1.8, 0, 0), rounding)
}

func TestWhenAPursuerMeetsItsTarget(t *testing.T) {
	rocket := setOff(V(5, 0, 0), Burn, V(0.1, 0, 0)) // (x + 5)² - t² = 100
	for name, tc := range map[string]struct {
		target      *Worldline
		from        Vec4
		speed, want float64
	}{
		"light, after a cruiser":    {coasting(V(8, 0, 0), V(0.6, 0, 0)), Vec4{}, 1, 20},
		"light, after a rocket":     {rocket, Vec4{}, 1, 7.5},
		"light, behind its horizon": {rocket, txyz(5.01, 0, 0, 0), 1, forever},
		"slowly, across":            {coasting(V(4, 0, 0), V(0, 0.3, 0)), Vec4{}, 0.5, 10},
		"slowly, head-on":           {coasting(V(9, 0, 0), V(-0.8, 0, 0)), Vec4{}, 0.1, 10},
		"too slowly":                {coasting(V(4, 0, 0), V(0, 0.6, 0)), Vec4{}, 0.5, forever},
		"slowly, to an orbit":       {Orbit(V(5, 0, 0), Vec3{}, V(0, 1, 0), 0.9), Vec4{}, 0.25, 20},
		// (0.8t + 9)² - t² = 100 has two roots: the pursuer passes the rocket, and is passed again.
		"slowly, after a rocket": {rocket, txyz(0, 4, 0, 0), 0.8, (7.2 - math.Sqrt(45)) / 0.36},
	} {
		near(t, name, tc.target.Meet(tc.from, AtRest, tc.speed), tc.want, rounding)
	}
}

func TestSimultaneity(t *testing.T) {
	frame := Moving(V(0.6, 0, 0))
	clock := coasting(V(10, 0, 0), Vec3{})
	near(t, "the clock ahead, at βx", clock.Simultaneous(Vec4{}, frame).Tau, 6, rounding)

	// Every instant of a rocket's rest frame passes through the origin, at the slope tanh ατ.
	rocket := setOff(V(10, 0, 0), Burn, V(0.1, 0, 0))
	near(t, "the rocket's clock", rocket.RestSimultaneous(txyz(9, 15, 2, 0)).Tau, 10*math.Atanh(0.6), rounding)
}
