package sim

import (
	"testing"

	"slowlight/runtime/physics/spacetime"
)

// The rod is pushed at its centre at t = 30. The beam crosses it 40 m from there, and is detected 9 m further on.
func TestAPushedRodUncoversABeamOnlyWhenItsNewsArrives(t *testing.T) {
	s := startSim(Opaque)
	rod := s.Add(newBody("box", xyz(1, 1, 100), resting(10.5, 0, -40), Opaque|Free))
	detector, _ := addDetector(s, cube(resting(20, 0, 0), Opaque))
	steerAt(s, rod, 30, xyz(0, 0.5, 0))
	ray, start := addSource(s, resting(0, 0, 0))
	s.Beam(ray, start, forever)
	run(t, s, 200)

	// The first light to pass is that which enters the cone just as it comes to the rod's near face.
	near(t, "the first light", onlyEvent(t, s, Detect, detector).At.T, 30+xyz(0.5, 0, 40).Len()+9, 1e-9)
}

func TestABeamPassesADoorThatIsOpenForAMoment(t *testing.T) {
	s := startSim(Opaque)
	door := s.Add(newBody("box", xyz(6, 10, 2), resting(12, 4, 0), Opaque|Shutter)) // it is met 5 m from its centre
	s.At(500, func(s *Sim) { s.SetStatus(door, 1, eventAt(500, 12, 4, 0)) })
	s.At(500.001, func(s *Sim) { s.SetStatus(door, 0, eventAt(500.001, 12, 4, 0)) })
	detector, _ := addDetector(s, cube(resting(30, 0, 0), Opaque))
	ray, start := addSource(s, resting(0, 0, 0))
	s.Beam(ray, start, forever)
	run(t, s, 1000)

	near(t, "the first light", onlyEvent(t, s, Detect, detector).At.T, 525, 1e-9)
	near(t, "the last", onlyEvent(t, s, Lose, detector).At.T, 525.001, 1e-9)
}

func TestSteadyLightCostsLittleHoweverLongItShines(t *testing.T) {
	s := startSim(Opaque)
	detector, _ := addDetector(s, cube(resting(20, 0, 0), Opaque|Clear))
	s.Add(cube(coasting(xyz(10, -30, 0), xyz(0, 0.5, 0)), Opaque))
	ray, start := addSource(s, resting(0, 0, 0))
	s.Beam(ray, start, forever)
	changes := 0
	s.KeepLooking(detector, ray.Source, 600, func(*Sim, spacetime.State, bool) { changes++ })
	run(t, s, 1e3)
	stepsAtFirst := s.work.steps
	run(t, s, 1e9)

	eventsOf(t, s, Detect, detector, 2)
	if changes != 3 {
		t.Errorf("what it sees changes %d times, want 3", changes)
	}
	if s.work.steps > 10*stepsAtFirst {
		t.Errorf("a run a million times as long takes %d steps, against %d", s.work.steps, stepsAtFirst)
	}
}
