package sim

import (
	"testing"

	"slowlight/runtime/physics/spacetime"
)

// Body.Cross, asked of every body in turn, is the slow way.
func TestACasterIndexFindsEveryBodyInTheLightsWay(t *testing.T) {
	const (
		bodyCount = 40
		rayCount  = 150
		span      = 30
		lastTime  = 300 // long enough for a body on a bent path to run out of boxes
	)
	for name, sunWave := range map[string]Vec4{"lamps": {}, "a sun": spacetime.Null(xyz(0.48, -0.8, 0.36))} {
		random := seeded(8)
		var casters CasterIndex
		casters.Reset(sunWave)
		bodies := make([]Body, bodyCount)
		for i := range bodies {
			path := coasting(randomVector(random, 15), randomVector(random, 0.8))
			if sunWave.T == 0 {
				path = randomPath(random, 15)
			}
			bodies[i] = cube(path, Opaque)
			bodies[i].Ends = forever
			casters.Add(Ref(i), &bodies[i], -span, lastTime)
		}
		casters.Build(eventAt(20, 0, 0, 0))

		inTheWay, offered := 0, 0
		for range rayCount {
			travel := sunWave.S
			if sunWave.T == 0 {
				travel = randomVector(random, 1).Unit()
			}
			// The light passes near some body, early or late.
			passes := bodies[random.IntN(bodyCount)].Path.At((lastTime - span) * random.Float64() * random.Float64())
			end := passes.Event.Add(Vec4{S: randomVector(random, 1.5)}).Plus(span/2, spacetime.Null(travel))

			found := map[Ref]bool{}
			casters.Search(end, travel, span, 0, func(r Ref) { found[r] = true })
			offered += len(found)

			probe := lightFrom(end, travel)
			for i := range bodies {
				if _, blocks := bodies[i].firstCrossing(&probe, end.T-span, end.T, false); !blocks {
					continue
				}
				inTheWay++
				if !found[Ref(i)] {
					t.Fatalf("%s: body %d is not found for the light that ends at %v", name, i, end)
				}
			}
		}
		if inTheWay < rayCount/3 || offered > rayCount*bodyCount/2 {
			t.Errorf("%s: %d bodies were in the way, and %d were offered", name, inTheWay, offered)
		}
	}
}

func TestWhatLetsLightThroughIsNoCaster(t *testing.T) {
	var casters CasterIndex
	for _, traits := range []Traits{0, Opaque | Clear, Opaque | Hidden} {
		body := cube(resting(0, 0, 0), traits)
		body.Ends = forever
		casters.Add(0, &body, 0, 10)
	}
	if !casters.Empty() {
		t.Error("the index is not empty")
	}
}

func TestABoxAtRestHoldsAWholeOrbitAndLittleMore(t *testing.T) {
	body := cube(spacetime.Orbit(xyz(15, 0, 0), xyz(10, 0, 0), xyz(0, 0, 1), 0.5), Opaque)
	body.Ends = forever
	box := body.centreBoxAtRest(0, 200)

	lo, hi := box.At.S.Sub(box.Half), box.At.S.Add(box.Half)
	for _, margin := range []float64{5 - lo.X, hi.X - 15, -5 - lo.Y, hi.Y - 5} {
		if !(margin >= 0 && margin < 0.5) { // twice the sag of a step is 0.31
			t.Fatalf("the box runs from %v to %v", lo, hi)
		}
	}
}

// Light is followed to random points of a ball that moves. Whatever it crosses must have been foretold for its phase.
func TestEveryEclipseIsForetold(t *testing.T) {
	const (
		bodyCount = 200
		radius    = 1.5
		span      = 400 // of the light's way, which starts beyond every body
	)
	random := seeded(9)
	wave := spacetime.Null(xyz(0.48, -0.8, 0.36))
	var casters CasterIndex
	casters.Reset(wave)
	bodies := make([]Body, bodyCount)
	for i := range bodies {
		bodies[i] = cube(coasting(randomVector(random, 10), randomVector(random, 0.8*float64(i%2))), Opaque)
		bodies[i].Ends = forever
		casters.Add(Ref(i), &bodies[i], -forever, forever)
	}
	casters.Build(Vec4{})

	inTheWay, foretold := 0, 0
	for i := range 600 {
		state, _ := coasting(randomVector(random, 10), randomVector(random, 0.4*float64(i%3))).AsInertial()
		pointRest := Vec4{T: 6 * (random.Float64() - 0.5), S: randomVector(random, 1).Unit().Scale(radius)}
		end := state.Event.Add(state.U.WorldFromRest(pointRest))
		phase := casters.Phase(end)

		found := map[Ref]bool{}
		casters.Eclipses(&state, radius, phase-5, phase+5, func(r Ref, from, to float64) {
			if from <= phase && phase <= to {
				found[r] = true
			}
		})
		foretold += len(found)

		probe := lightFrom(end, wave.S)
		for k := range bodies {
			if _, blocks := bodies[k].firstCrossing(&probe, end.T-span, end.T, false); !blocks {
				continue
			}
			inTheWay++
			if !found[Ref(k)] {
				t.Fatalf("body %d is not foretold for the light that ends at %v", k, end)
			}
		}
	}
	if inTheWay < 100 || foretold > 20*inTheWay {
		t.Errorf("%d bodies were in the way, and %d were foretold", inTheWay, foretold)
	}
}
