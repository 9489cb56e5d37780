package sim

import (
	"math"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// addDetector adds a body that detects all light from all round.
func addDetector(s *Sim, body Body) (Ref, *Sensor) {
	r := s.Add(body)
	sensor := &Sensor{Longest: forever, CosHalfCone: -1}
	s.AddSensor(r, sensor)
	return r, sensor
}

// addSource adds an emitter, and returns its ray of 600 nm along +x and its state at time 0.
func addSource(s *Sim, path *spacetime.Worldline) (Ray, spacetime.State) {
	source := s.Add(cube(path, Opaque))
	return Ray{Source: source, Serial: 7, DirectionRest: xyz(1, 0, 0), WavelengthRest: 600}, path.At(0)
}

func TestAPulseIsShiftedAndStopsAtTheFirstThingThatIsNotClear(t *testing.T) {
	s := startSim(0)
	glass, _ := addDetector(s, cube(resting(4, 0, 0), Opaque|Clear))
	receding, _ := addDetector(s, cube(coasting(xyz(8.8, 0, 0), xyz(0.6, 0, 0)), Opaque))
	behind, _ := addDetector(s, cube(resting(500, 0, 0), Opaque))
	ray, start := addSource(s, coasting(Vec3{}, xyz(0.6, 0, 0)))
	s.Pulse(ray, start)
	run(t, s, 1000)

	near(t, "the wavelength at rest", onlyEvent(t, s, Detect, glass).Wavelength, 300, rounding)
	e := onlyEvent(t, s, Detect, receding)
	nearEvent(t, "t = 8 + 0.6t", e.At, eventAt(20, 20, 0, 0), rounding)
	near(t, "the wavelength in the source's frame", e.Wavelength, 600, rounding)
	near(t, "the detector's clock, γ(t - βΔx)", e.Tau, 1.25*(20-0.6*11.2), rounding)
	if e.Other != ray.Source || e.Serial != 7 || e.FromRest != xyz(-1, 0, 0) {
		t.Errorf("the event is %+v", e)
	}
	eventsOf(t, s, Detect, behind, 0)
}

func TestASensorRespondsOnlyInItsBandAndCone(t *testing.T) {
	for name, tc := range map[string]struct {
		sensor Sensor
		want   int
	}{
		"in the band": {Sensor{Shortest: 500, Longest: 700, CosHalfCone: -1}, 1},
		"on its edge": {Sensor{Shortest: 600, Longest: 600, CosHalfCone: -1}, 1},
		"too short":   {Sensor{Shortest: 601, Longest: 700, CosHalfCone: -1}, 0},
		"too long":    {Sensor{Longest: 599, CosHalfCone: -1}, 0},
		"in the cone": {Sensor{Longest: 700, Facing: xyz(-0.6, 0.8, 0), CosHalfCone: 0.59}, 1},
		"outside it":  {Sensor{Longest: 700, Facing: xyz(-0.6, 0.8, 0), CosHalfCone: 0.61}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := startSim(0)
			detector := s.Add(cube(resting(10, 0, 0), Opaque))
			s.AddSensor(detector, &tc.sensor)
			s.Pulse(addSource(s, resting(0, 0, 0)))
			run(t, s, 20)

			eventsOf(t, s, Detect, detector, tc.want)
			near(t, "the reading before its news", s.LastWavelength(detector, eventAt(17.9, 0, 0, 0)), 0, 0)
			near(t, "the reading after it", s.LastWavelength(detector, eventAt(18.1, 0, 0, 0)), 600, rounding)
		})
	}
}

// Einstein (1905), §8: from a mirror that recedes along its normal at β, light that came in at θ goes back with
// cos θ′ = ((1 + β²)cos θ - 2β)/q and λ′ = λ(1 - β²)/q, where q = 1 - 2β cos θ + β².
func TestAMovingMirror(t *testing.T) {
	const beta, cos = 0.3, 0.8
	s := startSim(0)
	mirror := s.Add(newBody("box", xyz(1, 100, 2), coasting(xyz(5, 0, 0), xyz(beta, 0, 0)), Opaque|Mirror))
	ray, start := addSource(s, resting(0, 0, 0))
	ray.DirectionRest = xyz(cos, 0.6, 0)
	s.Pulse(ray, start)
	run(t, s, 100)

	onlyEvent(t, s, Reflect, mirror)
	q := 1 - 2*beta*cos + beta*beta
	near(t, "cos θ′", -s.Streaks[1].Beta.X, ((1+beta*beta)*cos-2*beta)/q, rounding)
	near(t, "λ′", s.Streaks[1].Wavelength, 600*(1-beta*beta)/q, rounding)
}

func TestAMovingLightClockTicksSlowly(t *testing.T) {
	s := startSim(0)
	beta := xyz(0, 0.6, 0)
	s.Add(cube(coasting(xyz(-3, 0, 0), beta), Opaque|Mirror))
	right := s.Add(cube(coasting(xyz(3, 0, 0), beta), Opaque|Mirror))
	s.Pulse(addSource(s, coasting(Vec3{}, beta)))
	run(t, s, 1000)

	for i, e := range eventsOf(t, s, Reflect, right, 100) {
		tau := 2 + 8*float64(i)
		near(t, "the mirror's clock", e.Tau, tau, 1e-9)
		near(t, "the world's", e.At.T, 1.25*tau, 1e-9)
	}
}

func TestAPulsePassesAShutterOnlyWhereItsOpeningHasArrived(t *testing.T) {
	for opens, want := range map[float64]int{3.9: 1, 4.1: 0} { // it meets the shutter at t = 9, 5 m from the centre
		s := startSim(0)
		door := s.Add(newBody("box", xyz(6, 10, 2), resting(12, 4, 0), Opaque|Shutter))
		s.SetStatus(door, 1, eventAt(opens, 12, 4, 0))
		detector, _ := addDetector(s, cube(resting(30, 0, 0), Opaque))
		s.Pulse(addSource(s, resting(0, 0, 0)))
		run(t, s, 50)
		eventsOf(t, s, Detect, detector, want)
	}
}

func TestAFlashIsDetectedAtCentresThatWereInSightWhenItPassed(t *testing.T) {
	s := startSim(0)
	crossing, _ := addDetector(s, cube(coasting(xyz(-6, -10, 0), xyz(0.6, 0, 0)), Opaque))
	shaded, _ := addDetector(s, cube(resting(20, 0, 0), Opaque))
	spared, _ := addDetector(s, cube(resting(-20, 0, 0), Opaque))
	s.Add(cube(coasting(xyz(5, -2.5, 0), xyz(0, 0.5, 0)), Opaque)) // is on the x axis as the flash passes
	s.Add(cube(coasting(xyz(-10, 0, 0), xyz(0, 0.5, 0)), Opaque))  // has left it by then
	s.Flash(addSource(s, resting(0, 0, 0)))
	run(t, s, 50)

	e := onlyEvent(t, s, Detect, crossing)
	nearEvent(t, "the arrival", e.At, eventAt(10, 0, -10, 0), rounding)
	near(t, "the wavelength across the motion, λ/γ", e.Wavelength, 480, rounding)
	near(t, "the aberration", e.FromRest.X, 0.6, rounding)
	eventsOf(t, s, Detect, shaded, 0)
	onlyEvent(t, s, Detect, spared)
}

func TestALampIsObservedAsItWasWhenItsLightLeft(t *testing.T) {
	s := startSim(Opaque)
	eye, _ := addDetector(s, cube(resting(0, 0, 0), Opaque))
	lamp := s.Add(cube(coasting(xyz(4, 0, 0), xyz(0.6, 0, 0)), Opaque))
	s.Body(lamp).StatusMaterials = []*surface.Material{{}}
	s.SetStatus(lamp, 1, eventAt(10, 10, 0, 0))
	run(t, s, 30)

	for now, want := range map[float64]bool{19.9: false, 20.1: true} {
		e, seen := s.Observe(eye, s.Body(eye).Path.At(now), lamp, 300)
		if seen != want {
			t.Errorf("at %v, seen is %v", now, seen)
		}
		near(t, "the wavelength", e.Wavelength, 600, rounding)
	}
}

func TestABeamsEdgesAreFoundByWayOfAMirror(t *testing.T) {
	s := startSim(0)
	// The beam turns from +x to +y at a mirror, 10 m from the source, and is detected 9 m further on.
	mirror := newBody("plate", xyz(1, 1, 1), resting(10, 0, 0), Opaque|Mirror)
	mirror.Form = new(shape.New("plate", xyz(1, 1, 1), spacetime.Facing(xyz(1, -1, 0))))
	s.Add(mirror)
	detector, _ := addDetector(s, cube(resting(10, 10, 0), Opaque))
	// This covers the beam from x = 4 to 6, from t = 18.7 to 21.37.
	s.Add(cube(coasting(xyz(5, 0, -12.02), xyz(0, 0, 0.6)), Opaque))
	ray, start := addSource(s, resting(0, 0, 0))
	s.Beam(ray, start, 40)
	run(t, s, 100)

	comes := eventsOf(t, s, Detect, detector, 2)
	goes := eventsOf(t, s, Lose, detector, 2)
	near(t, "its first light", comes[0].At.T, 19, rounding)
	near(t, "the last light past x = 6", goes[0].At.T, 18.7+13, 1e-9)
	near(t, "the first light past x = 4", comes[1].At.T, 12.82/0.6+15, 1e-9)
	near(t, "its last light", goes[1].At.T, 59, rounding)
}

func TestALampsLightFallsWithTheSquareOfTheDistanceInItsFrame(t *testing.T) {
	lamp := cube(coasting(Vec3{}, xyz(0.6, 0, 0)), 0)
	lamp.Glow = &Glow{Strength: 50}
	got := lamp.LightAt(eventAt(10, 10, 0, 0))
	near(t, "the distance, 10/D", got.Distance, 5, rounding)
	near(t, "the strength", got.Strength, 2, rounding)
	nearEvent(t, "the wave", got.Wave, eventAt(2, 2, 0, 0), rounding)
}

// A clock at height h over the horizon, in radii, runs at √(h/(1 + h)). Light takes Δr + rₛ ln(h₂/h₁) to climb.
func TestAFlashClimbsAwayFromAHoleLateAndRed(t *testing.T) {
	s := startSim(0)
	s.Hole = &spacetime.Hole{Radius: 10}
	detector, _ := addDetector(s, cube(s.Hole.Orbit(xyz(40, 0, 0), Vec3{}, 0), Opaque))
	s.Flash(addSource(s, s.Hole.Orbit(xyz(20, 0, 0), Vec3{}, 0)))
	run(t, s, 100)

	e := onlyEvent(t, s, Detect, detector)
	near(t, "the delay", e.At.T, 20+10*math.Log(3), 1e-9)
	near(t, "the wavelength", e.Wavelength, 600*math.Sqrt(0.75/0.5), 1e-9)
}
