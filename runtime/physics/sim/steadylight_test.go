package sim

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

var lightScenes = flag.Int("light-scenes", 20, "how many random scenes the tests of steady light try")

// A lightScene is a source at about the origin that shines along +x, with sensors, mirrors and blockers ahead of it.
type lightScene struct {
	*Sim
	random  *rand.Rand
	ray     Ray
	sensors []Ref
}

const (
	sceneDuration = 60.0
	// scanStep is the time between the rays of a scan by brute force. It has no simple ratio to the scene's times.
	scanStep = 0.0503
)

func (sc *lightScene) between(lo, hi float64) float64 { return lo + (hi-lo)*sc.random.Float64() }
func (sc *lightScene) oneIn(n int) bool               { return sc.random.IntN(n) == 0 }

// pathNear passes a place during the run, or stays near it, at up to a speed.
func (sc *lightScene) pathNear(place Vec3, speed float64) *spacetime.Worldline {
	beta := randomVector(sc.random, speed)
	if sc.Hole != nil {
		if sc.oneIn(2) {
			return sc.Hole.Orbit(place, randomVector(sc.random, 1).Cross(place.Sub(sc.Hole.Centre)), speed)
		}
		passing := spacetime.State{Event: Vec4{T: sc.between(0, sceneDuration), S: place}, U: spacetime.Moving(beta)}
		return sc.Hole.Geodesic(passing)
	}

	switch sc.random.IntN(5) {
	case 0:
		return coasting(place, Vec3{})
	case 1:
		return spacetime.Orbit(place, place.Plus(sc.between(0.5, 3), beta.Perpendicular()), beta, beta.Len())
	case 2:
		return setOff(place, spacetime.Burn, beta.Scale(0.02))
	case 3:
		span := sc.between(2, 8)
		legs := []spacetime.Leg{{Span: span, Vector: beta}, {Span: span, Vector: beta.Scale(-1)}}
		return spacetime.Journey{Legs: legs, Loop: true}.From(place)
	}
	return coasting(place.Plus(-sc.between(0, sceneDuration), beta), beta)
}

// bodyNear has any shape of up to a size, turned at random, and may spin.
func (sc *lightScene) bodyNear(place Vec3, size, speed float64, traits Traits) Body {
	names := []string{"box", "sphere", "cylinder", "cone", "plate", "figure"}
	extents := xyz(sc.between(0.1, 1), sc.between(0.1, 1), sc.between(0.1, 1)).Scale(size)
	axes := spacetime.Facing(randomVector(sc.random, 1))

	b := newBody("box", extents, sc.pathNear(place, speed), traits)
	b.ID = fmt.Sprint("body ", len(sc.Bodies))
	b.Form = new(shape.New(names[sc.random.IntN(len(names))], extents, axes))
	if sc.Hole == nil && sc.oneIn(4) {
		b.Spin = randomVector(sc.random, 0.4/size)
	}
	return b
}

func (sc *lightScene) addSensor(place Vec3, traits Traits) {
	r, sensor := addDetector(sc.Sim, sc.bodyNear(place, 6, 0.3, traits))
	if sc.oneIn(3) {
		sensor.Shortest = sc.between(500, 600)
		sensor.Longest = sc.between(600, 700)
	}
	if sc.oneIn(3) {
		sensor.Facing = xyz(-1, 0, 0).Add(randomVector(sc.random, 0.5)).Unit()
		sensor.CosHalfCone = sc.between(-0.2, 0.99)
	}
	sc.sensors = append(sc.sensors, r)
	sc.maybeDivert(r, 0.1)
}

func (sc *lightScene) maybeDivert(r Ref, speed float64) {
	for sc.oneIn(3) {
		sc.Body(r).Traits |= Free
		steerAt(sc.Sim, r, sc.between(0, sceneDuration), randomVector(sc.random, speed))
	}
}

// addBlocker adds one that may be a mirror or a door, and may be sent, diverted or ended during the run.
func (sc *lightScene) addBlocker() {
	place := xyz(sc.between(-1, 14), 0, 0).Add(randomVector(sc.random, 1))
	b := sc.bodyNear(place, 2, 0.8, Opaque)
	switch sc.random.IntN(6) {
	case 0:
		b.Born = sc.between(0, sceneDuration)
		sc.At(b.Born, func(s *Sim) { s.Add(b) })
	case 1:
		r := sc.Add(b)
		sc.At(sc.between(0, sceneDuration), func(s *Sim) { s.End(r, s.Now) })
	case 2:
		b.Traits |= Shutter
		r := sc.Add(b)
		for range 6 {
			sc.At(sc.between(0, sceneDuration), func(s *Sim) {
				s.SetStatus(r, 1-s.Body(r).StatusNow(), s.Body(r).Path.At(s.Now).Event)
			})
		}
	case 3:
		b.Traits |= Mirror
		sc.Add(b)
	default:
		sc.maybeDivert(sc.Add(b), 0.6)
	}
}

func newLightScene(seed uint64, hole *spacetime.Hole) *lightScene {
	const longestLightTime = 200 // from a source to a sensor, at the start
	sc := &lightScene{Sim: New(0), random: seeded(seed)}
	sc.Hole = hole
	sc.Now = -longestLightTime
	sc.Activate(Opaque)

	source := sc.bodyNear(Vec3{}, 1, 0.1, Opaque)
	source.Spin = source.Spin.Scale(0.1)
	sc.ray = Ray{Source: sc.Add(source), DirectionRest: xyz(1, 0, 0), WavelengthRest: 600}
	sc.maybeDivert(sc.ray.Source, 0.05)

	sc.addSensor(xyz(7, 0, 0), Opaque|Clear)
	if hole == nil && sc.oneIn(2) {
		mirror := newBody("plate", xyz(8, 8, 1), sc.pathNear(xyz(12, 0, 0), 0.1), Opaque|Mirror)
		mirror.Form = new(shape.New("plate", xyz(8, 8, 1), spacetime.Facing(xyz(1, -1, 0))))
		sc.maybeDivert(sc.Add(mirror), 0.1)
		sc.addSensor(xyz(12, 8, 0), Opaque)
	} else {
		sc.addSensor(xyz(12, 0, 0), Opaque)
	}
	for range 1 + sc.random.IntN(5) {
		sc.addBlocker()
	}
	return sc
}

// runInTime runs in steps, and checks that no event is found in a later step than its own.
func (sc *lightScene) runInTime(t *testing.T, until, step float64) {
	t.Helper()
	const allowed = 1e-7 // the time of a tangent ray's hit has only half of its digits

	for now := 0.0; now < until; {
		known := len(sc.Events)
		run(t, sc.Sim, min(now+step, until))
		for _, e := range sc.Events[known:] {
			if e.At.T < now-allowed {
				t.Fatalf("%+v is found after %v", e, now)
			}
		}
		now += step
	}
}

func eachLightScene(t *testing.T, count int, test func(t *testing.T, seed uint64) (edges int)) {
	edges := 0
	for seed := range uint64(count) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { edges += test(t, seed) })
	}
	if edges < count {
		t.Errorf("%d scenes have only %d edges", count, edges)
	}
}

// The scan is a dense train of pulses, which the simulation follows by other means.
func TestABeamLightsASensorJustWhenPulsesAlongItAreDetected(t *testing.T) {
	const runsOn = 3 * sceneDuration // so that most of the light arrives

	eachLightScene(t, *lightScenes, func(t *testing.T, seed uint64) int {
		solved := newLightScene(seed, nil)
		var b *beam
		solved.AtClock(solved.ray.Source, 0, func(s *Sim, at spacetime.State) {
			b = newBeam(solved.ray, at, sceneDuration)
			b.shine(s)
		})
		solved.runInTime(t, runsOn, 0.1)

		scanned := newLightScene(seed, nil)
		count := int(math.Floor(sceneDuration / scanStep))
		for serial := 1; serial <= count; serial++ {
			ray := scanned.ray
			ray.Serial = serial
			scanned.AtClock(ray.Source, float64(serial)*scanStep, func(s *Sim, at spacetime.State) { s.Pulse(ray, at) })
		}
		run(t, scanned.Sim, runsOn)

		for _, sensor := range solved.sensors {
			compareWithPulses(t, b, sensor, scanned.Events, count)
		}
		return len(b.arrived)
	})
}

// compareWithPulses checks that a beam's edges enclose just those of count pulses that a sensor has detected.
func compareWithPulses(t *testing.T, b *beam, sensor Ref, events []Event, count int) {
	t.Helper()
	detected := make([]bool, count+1)
	for _, e := range events {
		if e.Type == Detect && e.Object == sensor {
			detected[e.Serial] = true
		}
	}

	for serial := 1; serial <= count; serial++ {
		tau := float64(serial) * scanStep
		passes := 0
		for _, edge := range b.arrived {
			switch {
			case edge.sensor != sensor || edge.label > tau:
			case edge.leading:
				passes++
			default:
				passes--
			}
		}
		if (passes > 0) != detected[serial] {
			t.Fatalf("sensor %d detects the pulse of τ = %v: %v; edges %+v", sensor, tau, detected[serial], b.arrived)
		}
	}
}

// keepLooking has each sensor look at the source from time 0, and lists the times at which what it sees changes.
func (sc *lightScene) keepLooking() map[Ref][]float64 {
	changes := map[Ref][]float64{}
	sc.At(0, func(s *Sim) {
		for _, sensor := range sc.sensors {
			s.KeepLooking(sensor, sc.ray.Source, sc.ray.WavelengthRest, func(_ *Sim, at spacetime.State, _ bool) {
				changes[sensor] = append(changes[sensor], at.Event.T)
			})
		}
	})
	return changes
}

// compareWithLooks checks a scene's changes against single looks at its finished history: at regular times, and on
// either side of each change.
func compareWithLooks(t *testing.T, sc *lightScene, step float64) (edges int) {
	t.Helper()
	const precision = 1e-8

	changes := sc.keepLooking()
	run(t, sc.Sim, sceneDuration)
	for _, sensor := range sc.sensors {
		var times []float64
		for now := step; now < sceneDuration; now += step {
			times = append(times, now)
		}
		for _, change := range changes[sensor] {
			times = append(times, max(change-precision, 0), change+precision)
		}

		for _, now := range times {
			before, _ := slices.BinarySearch(changes[sensor], math.Nextafter(now, forever))
			_, sees := sc.Observe(sensor, sc.Body(sensor).Path.At(now), sc.ray.Source, sc.ray.WavelengthRest)
			if sees != (before%2 == 1) {
				t.Fatalf("sensor %d sees at %v: %v; changes %v", sensor, now, sees, changes[sensor])
			}
		}
		edges += len(changes[sensor])
	}
	return edges
}

func TestASensorThatKeepsLookingAgreesWithEachSingleLook(t *testing.T) {
	eachLightScene(t, *lightScenes, func(t *testing.T, seed uint64) int {
		return compareWithLooks(t, newLightScene(seed, nil), scanStep)
	})
}

func TestASensorKeepsLookingNearAHole(t *testing.T) {
	const fewer = 10 // scenes and looks, since each takes much longer
	eachLightScene(t, *lightScenes/fewer, func(t *testing.T, seed uint64) int {
		hole := &spacetime.Hole{Centre: xyz(6, -12, 0), Radius: 0.2}
		return compareWithLooks(t, newLightScene(seed, hole), fewer*scanStep)
	})
}
