package sim

import (
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func TestABodysBoxHoldsItsCentre(t *testing.T) {
	random := seeded(4)
	for range 200 {
		body := cube(randomPath(random, 10), 0)
		body.Ends = 60
		box, _ := body.centreBox(40 * random.Float64())
		for i := range 21 {
			at := body.Path.At(box.From + (box.To-box.From)*float64(i)/20).Event
			if beyond := at.S.Sub(box.Centre(at.T)).Abs().Sub(box.Half); max(beyond.X, beyond.Y, beyond.Z) > rounding {
				t.Fatalf("%v lies outside %+v", at, box)
			}
		}
	}
}

// Body.Cross, asked of every body in turn, is the slow way.
func TestPulsesEndWhereTryingEveryBodySaysThatTheyDo(t *testing.T) {
	const until = 60
	random := seeded(5)
	s := startSim(0)
	source := s.Add(cube(resting(0, 0, 0), 0))
	for range 25 {
		s.Add(cube(randomPath(random, 12), Opaque))
	}
	for range 60 {
		from := spacetime.State{Event: Vec4{T: 15 * random.Float64(), S: randomVector(random, 10)}, U: spacetime.AtRest}
		ray := Ray{Source: source, DirectionRest: randomVector(random, 1), WavelengthRest: 500}
		s.At(from.Event.T, func(s *Sim) { s.Pulse(ray, from) })
	}
	run(t, s, until)

	stopped := 0
	for i := range s.Streaks {
		streak := &s.Streaks[i]
		probe := streak.piece()
		want, wantBody := forever, Nobody
		for r := source + 1; int(r) < len(s.Bodies); r++ {
			if hit, ok := s.Body(r).firstCrossing(&probe, streak.From.T, until, false); ok && hit.At.T < want {
				want, wantBody = hit.At.T, r
			}
		}
		if cast, _ := s.Cast(streak, until, Nobody); cast != wantBody {
			t.Errorf("in the past, pulse %d is stopped by %d, want %d", i, cast, wantBody)
		}
		if wantBody != Nobody {
			stopped++
			near(t, "a pulse's end", streak.Ends, want, 1e-9)
		} else if !streak.inFlight() {
			t.Errorf("pulse %d ends at %v on nothing", i, streak.Ends)
		}
	}
	if stopped < 8 {
		t.Errorf("only %d pulses were stopped", stopped)
	}
}
