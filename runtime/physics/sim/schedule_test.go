package sim

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func TestTheQueueAgreesWithAStableSort(t *testing.T) {
	random := seeded(1)
	var heap queue
	var sorted []task
	for serial := range uint64(2000) {
		if len(sorted) == 0 || random.IntN(5) < 3 {
			added := task{t: float64(random.IntN(40)), serial: serial} // few times, so that there are many ties
			heap.push(added, nil)
			sorted = append(sorted, added)
			continue
		}

		slices.SortStableFunc(sorted, func(a, b task) int { return cmp.Compare(a.t, b.t) })
		if got := heap.pop(nil); got.serial != sorted[0].serial {
			t.Fatalf("got task %d at %v, want %d at %v", got.serial, got.t, sorted[0].serial, sorted[0].t)
		}
		sorted = sorted[1:]
	}
}

func TestRunDoesWhatIsDueInOrder(t *testing.T) {
	s := New(0)
	done := ""
	note := func(name string) func(*Sim) { return func(*Sim) { done += name } }
	tenth := 0.1
	s.At(0.4, note("e"))
	s.At(3*tenth, note("d")) // it rounds to just after 0.3
	s.At(0.1, func(s *Sim) {
		done += "a"
		s.At(0.1, note("c"))
	})
	s.At(0.1, note("b"))

	run(t, s, 0.3)
	if done != "abcd" {
		t.Errorf("by 0.3 it has done %q", done)
	}
	run(t, s, 7)
	if done != "abcde" || s.Now != 7 {
		t.Errorf("by %v it has done %q", s.Now, done)
	}
}

func TestARunWithNoEndIsStopped(t *testing.T) {
	endless := func() (*Sim, Ref) {
		s := startSim(0)
		s.Add(cube(resting(0, 0, 0), 0))
		busy := s.Add(cube(resting(5, 0, 0), 0))
		var fire func(*Sim)
		fire = func(s *Sim) {
			s.Record(Event{Type: Fire, Object: busy})
			s.At(s.Now, fire)
		}
		s.At(2, fire)
		return s, busy
	}

	s, busy := endless()
	s.EventLimit = 100
	var limit *LimitError
	err := s.Run(5, neverInterrupt)
	if !errors.As(err, &limit) || limit.Busiest != busy || limit.T != 2 || err.Error() != "more than 100 events" {
		t.Errorf("at the limit the error is %#v", err)
	}

	s, _ = endless()
	reason := errors.New("enough")
	err = s.Run(5, func() error {
		if len(s.Events) > 0 {
			return reason
		}
		return nil
	})
	if !errors.Is(err, reason) {
		t.Errorf("when interrupted the error is %v", err)
	}
}

func TestTasksOnAWorldlineMoveWhenItIsDiverted(t *testing.T) {
	s := startSim(0)
	body := s.Add(cube(resting(0, 0, 0), Free))
	record := func(eventType EventType) func(*Sim, spacetime.State) {
		return func(s *Sim, at spacetime.State) { s.RecordAtCentre(eventType, body, Nobody, at) }
	}
	s.AtClock(body, 1, record(Spawn))
	s.AtClock(body, 10, record(Fire))
	s.WhenLightArrives(body, eventAt(0, -6, 0, 0), record(Detect))
	s.AtClock(body, 30, record(Decay))
	steerAt(s, body, 2, xyz(0.6, 0, 0))
	s.At(20, func(s *Sim) { s.End(body, 25) })
	run(t, s, 100)

	onlyEvent(t, s, Spawn, body)
	nearEvent(t, "the tick at 2 + 8γ", onlyEvent(t, s, Fire, body).At, eventAt(12, 6, 0, 0), rounding)
	nearEvent(t, "t - 6 = 0.6(t - 2)", onlyEvent(t, s, Detect, body).At, eventAt(12, 6, 0, 0), rounding)
	eventsOf(t, s, Decay, body, 0)
}
