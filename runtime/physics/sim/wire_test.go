package sim

import (
	"testing"

	"slowlight/runtime/physics/spacetime"
)

type inputs []int

func (in *inputs) Signal(_ *Sim, _ Ref, input int, _ spacetime.State) { *in = append(*in, input) }

func fireAtStart(s *Sim, r Ref) { s.RecordAtCentre(Fire, r, Nobody, s.Body(r).Path.At(0)) }

func TestASignalHasItsSpeedInItsCarriersFrame(t *testing.T) {
	for name, tc := range map[string]struct {
		speed    float64
		onSender bool
		want     float64 // the world time of arrival, at an end that is 8 + 0.6t ahead
	}{
		"light":             {1, false, 8 / 0.4},
		"in the world":      {0.8, false, 8 / 0.2},
		"on the sender":     {0.5, true, 8 / (1.1/1.3 - 0.6)}, // the two speeds add to 1.1/1.3
		"too slow to reach": {0.5, false, forever},
	} {
		t.Run(name, func(t *testing.T) {
			s := startSim(0)
			from := s.Add(cube(coasting(Vec3{}, xyz(0.6, 0, 0)), 0))
			to := s.Add(cube(coasting(xyz(8, 0, 0), xyz(0.6, 0, 0)), 0))
			wire := Wire{From: from, To: to, Speed: tc.speed, Carrier: Nobody}
			if tc.onSender {
				wire.Carrier = from
			}
			s.Connect(wire)
			fireAtStart(s, from)
			run(t, s, 1000)

			if tc.want == forever {
				eventsOf(t, s, Signal, to, 0)
				return
			}
			near(t, "the arrival", onlyEvent(t, s, Signal, to).At.T, tc.want, rounding)
		})
	}
}

func TestASignalFindsAnEndThatIsDivertedAndGoesNoFurther(t *testing.T) {
	s := startSim(0)
	var heard inputs
	from := s.Add(cube(resting(0, 0, 0), 0))
	to := s.Add(cube(resting(4, 0, 0), Free))
	s.Body(to).Role = &heard
	s.Connect(Wire{From: from, To: to, Input: 3, Speed: 0.5, Carrier: Nobody})
	s.Connect(Wire{From: to, To: from, Speed: 1, Carrier: Nobody})
	fireAtStart(s, from)
	steerAt(s, to, 0.1, xyz(0, 3/9.9, 0)) // to be at (4, 3) at t = 10
	run(t, s, 100)

	arrival := eventAt(10, 4, 3, 0)
	nearEvent(t, "the arrival", onlyEvent(t, s, Signal, to).At, arrival, rounding)
	nearEvent(t, "the streak's end", s.Streaks[0].At(s.Streaks[0].Ends), arrival, rounding)
	if len(heard) != 1 || heard[0] != 3 {
		t.Errorf("the listener heard %v", heard)
	}
	eventsOf(t, s, Signal, from, 0)
}
