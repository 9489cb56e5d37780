package measure

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

func byHole(t *testing.T, header string, objects ...string) *world.World {
	t.Helper()
	return worldtest.Run(t, header+worldtest.Objects(append(objects, "id: hole, kind: black_hole, position: [0, 0, 0], radius: 1")...))
}

// far has c = 1, so that seconds are the hole's radii.
const far = "c: 1\nplayer: {position: [0, 0, 50]}\n"

func stateOf(w *world.World, id string, seconds float64) spacetime.State {
	return w.Body(w.Ref(id)).Path.At(w.Metres(seconds))
}

func seenFrom(t *testing.T, w *world.World, id string, seconds float64) Sight {
	t.Helper()
	all := Look(w, objects.PlayerRef, w.Metres(seconds)).Objects
	return all[slices.IndexFunc(all, func(s Sight) bool { return s.ID == id })]
}

func TestClocksRunSlowByHeightAndOrbit(t *testing.T) {
	kepler := math.Sqrt(1 / (2 * (6.0 - 1)))
	w := byHole(t, far, "id: low, kind: clock, position: [0, 1.01, 0]", fmt.Sprintf("id: circling, kind: clock, position: [6, 0, 0], orbit: {speed: %vc}", kepler),
		fmt.Sprintf("id: free, kind: clock, position: [6, 0, 0], velocity: [0, 0, %vc]", -kepler))
	worldtest.Near(t, "hovering", stateOf(w, "low", 60).Tau, 60*math.Sqrt(1-1/1.01), 1e-14)
	for _, id := range []string{"circling", "free"} {
		for _, seconds := range []float64{-300, 1000} {
			s, angle := stateOf(w, id, seconds), seconds*math.Sqrt(0.5/216)
			worldtest.Near(t, id+"'s clock", s.Tau, seconds*math.Sqrt(1-1.5/6), 1e-12)
			worldtest.Near(t, id+"'s place", s.Event.S.Sub(spacetime.V(6*math.Cos(angle), 0, -6*math.Sin(angle))).Len(), 0, 1e-9)
		}
	}
}

// Misner, Thorne and Wheeler, Gravitation, (25.28) and (25.37).
func TestAProbeFallsAlongTheCycloid(t *testing.T) {
	const start = 8.0
	w := byHole(t, far+"duration: 200\n", "id: probe, kind: clock, position: [0, 0, 8], fall: true")
	for _, eta := range []float64{0.3, 1.5, 2.3, 2.41} {
		k, tan := math.Sqrt(start-1), math.Tan(eta/2)
		s := stateOf(w, "probe", math.Log((k+tan)/(k-tan))+k*(eta+start/2*(eta+math.Sin(eta))))
		worldtest.Near(t, "radius", s.Event.S.Z, start/2*(1+math.Cos(eta)), 1e-11)
		worldtest.Near(t, "clock", s.Tau, start/2*math.Sqrt(start)*(eta+math.Sin(eta)), 1e-12)
	}
	eta := math.Acos(2/start - 1)
	last := seenFrom(t, w, "probe", 200)
	if worldtest.Near(t, "the last reading seen", last.ProperTime, start/2*math.Sqrt(start)*(eta+math.Sin(eta)), 1e-9); last.Doppler > 1e-8 {
		t.Errorf("at the horizon it is seen with D = %v", last.Doppler)
	}
}

func TestLightStraightUpIsLateAndRed(t *testing.T) {
	w := byHole(t, far+"duration: 99\n", "id: lamp, kind: emitter, position: [0, 0, 1.2], size: 0.01, at: [0], wavelength: 400",
		"id: laser, kind: emitter, position: [0, 1.2, 0], size: 0.01, at: [0], direction: [0, 1, 0], wavelength: 400",
		"id: above, kind: detector, shape: plate, position: [0, 50, 0], rotation: [90, 0, 0]", "id: w, kind: wire, from: laser, to: bell", "id: bell, kind: counter, position: [0, 50, 0], size: 1e-9, at: [1]")
	delay, d := 48.8+math.Log(49/0.2), math.Sqrt((1-1/1.2)/(1-1/50.0))
	seen := seenFrom(t, w, "lamp", 0)
	worldtest.Near(t, "the age of its light", -seen.T, delay, 1e-12)
	worldtest.Near(t, "D", seen.Doppler, d, 1e-12)
	found := 0
	for _, e := range Run(w, 99, spacetime.AtRest).Events {
		if e.Type == "fire" {
			worldtest.Near(t, "the signal", e.T, delay, 1e-12)
			found++
		} else if e.Type == "detect" && e.Other == "lamp" {
			worldtest.Near(t, "the flash", e.Wavelength, 400/d, 1e-10)
			found++
		}
	}
	if found != 2 {
		t.Errorf("%d of 2 events", found)
	}
}

// The pulse is integrated step by step, and the light that look gives comes from a quadrature. Aimed back along that, a
// pulse must arrive when that light would.
func TestAPulseRetracesTheLightThatIsSeen(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 9))
	place := func() spacetime.Vec3 {
		return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit().Scale(1 + math.Exp(7*random.Float64()-4))
	}
	for range 60 {
		header, target := "c: 1\nduration: 150\n", "id: target, kind: detector, shape: sphere, size: 2e-6, position: "+worldtest.Vector(place(), "")
		eye := worldtest.Vector(place(), "")
		header += "player: {position: " + eye + "}\n"
		seen := seenFrom(t, byHole(t, header, target), "target", 0)
		events := Run(byHole(t, header, target, fmt.Sprintf("id: laser, kind: emitter, size: 1e-6, at: [0], position: %s, direction: %s", eye,
			worldtest.Vector(spacetime.V(seen.Direction[0], seen.Direction[1], seen.Direction[2]), ""))), 150, spacetime.AtRest).Events
		if len(events) != 2 {
			t.Fatalf("from %s it misses %s", eye, target)
		}
		there := spacetime.V(seen.Position[0], seen.Position[1], seen.Position[2]).Len()
		worldtest.Near(t, "arrival", events[1].T, -seen.T-1e-6/math.Sqrt(1-1/there), 1e-8)
		worldtest.Near(t, "wavelength", events[1].Wavelength, 550*seen.Doppler, 1e-4)
	}
}

func TestTheSunAndTheEarthGivePublishedFigures(t *testing.T) {
	const sun, limb, au, mercury, c = 2953.25, 6.957e8, 1.495978707e11, 5.79e10, 299792458.0
	turn := math.Acos(limb/au) + math.Acos(limb/mercury) + 2*sun/limb // so that the light grazes the limb
	w := worldtest.Run(t, fmt.Sprintf("c: %v\nplayer: {position: [%v, 0, 0]}\n", c, au)+worldtest.Objects(fmt.Sprint("id: sun, kind: black_hole, radius: ", sun),
		fmt.Sprintf("id: mercury, kind: mover, position: [%v, %v, 0]", mercury*math.Cos(turn), mercury*math.Sin(turn)),
		fmt.Sprintf("id: surface, kind: mover, position: [%v, 0, 0]", limb), fmt.Sprintf("id: star, kind: mover, position: [-1e20, %v, 0]", 1e20*(limb/au-2*sun/limb))))
	straight := math.Sqrt(au*au-limb*limb) + math.Sqrt(mercury*mercury-limb*limb)
	worldtest.Near(t, "a radar echo's excess in µs (Weinberg 1972, §8.7)", 2e6*(-seenFrom(t, w, "mercury", 0).T-straight/c), 240, 0.003)
	worldtest.Near(t, "the redshift in m/s (González Hernández et al. 2020)", (1/seenFrom(t, w, "surface", 0).Doppler-1)*c, 633.1, 0.001)
	star := seenFrom(t, w, "star", 0)
	worldtest.Near(t, "the deflection in arcseconds (Einstein 1915)", (math.Atan(-star.Direction[1]/star.Direction[0])-math.Atan(-star.Position[1]/star.Position[0]))*206264.8, 1.75, 0.002)

	const earth, orbit = 8.870056e-3, 26561750.0
	w = worldtest.Run(t, fmt.Sprintf("c: %v\nplayer: {position: [6378137, 0, 0], orbit: {speed: 465.1}}\n", c)+worldtest.Objects(fmt.Sprint("id: earth, kind: black_hole, radius: ", earth),
		fmt.Sprintf("id: gps, kind: clock, position: [%v, 0, 0], velocity: [0, %vc, 0]", orbit, math.Sqrt(earth/2/orbit))))
	worldtest.Near(t, "a GPS clock's gain (Ashby 2003)", stateOf(w, "gps", 86400).Tau/stateOf(w, "player", 86400).Tau-1, 4.4647e-10, 0.002)
}

func TestWhatIsFlatOnlyIsRefusedNearAHole(t *testing.T) {
	for key, object := range map[string]string{
		"legs": "kind: mover, legs: [{duration: 1, velocity: [0.5, 0, 0]}]", "on": "kind: mover, on: player", "mass": "kind: mover, mass: 1", "spin": "kind: mover, spin: [1, 0, 0]",
		"orbit": "kind: mover, orbit: {center: [8, 0, 0]}", "reach": "kind: lamp, reach: 1", "target": "kind: sender, target: player", "kind": "kind: door",
		"beam": "kind: emitter, beam: 1, direction: [1, 0, 0]",
	} {
		source, _ := levels.Parse("a.yaml", []byte("format: 1\n"+far+worldtest.Objects("id: hole, kind: black_hole", "id: a, position: [9, 0, 0], "+object)))
		if _, problems := source.Read(nil); len(problems) != 1 || !strings.HasPrefix(problems[0].Message, key+": ") || !strings.Contains(problems[0].Message, "near the black hole") {
			t.Errorf("%s gives %v", object, problems)
		}
	}
	if _, err := Frame(byHole(t, far), "player"); err == nil {
		t.Error("a frame is given")
	}
}
