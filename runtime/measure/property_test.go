package measure

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// A copying is a change that no experiment can notice. Everything in a random level rides one base, whose own
// velocity is the boost.
type copying struct {
	boost  spacetime.Vec3
	turn   float64 // degrees about z
	length float64 // what multiplies lengths and c
}

// randomLevel has every kind, and every sort of motion. It is the same experiment for every copying.
func randomLevel(seed uint64, how copying) string {
	random := rand.New(rand.NewPCG(seed, 3))
	turned := func(v spacetime.Vec3) spacetime.Vec3 { return v.Turned(spacetime.Axis(2), how.turn*math.Pi/180) }
	metres := func(v spacetime.Vec3) string { return worldtest.Vector(turned(v).Scale(how.length), "") }
	speed := func(most float64) string {
		return worldtest.Vector(turned(direction(random)).Scale(most*random.Float64()), "c")
	}
	var objects []string
	// A pure boost does not keep the axes of something that itself moves (the Wigner rotation), so only round things
	// move, and only things at rest on the base are aimed.
	add := func(id, fields string, size float64, place spacetime.Vec3, moves bool) {
		motion := ""
		switch pick := random.IntN(4); {
		case !moves:
			motion = fmt.Sprintf("rotation: [%v, %v, %v]", random.IntN(50), random.IntN(50), float64(random.IntN(360))+how.turn)
		case pick == 0:
			motion = "shape: sphere, velocity: " + speed(0.2)
		case pick == 1:
			motion = fmt.Sprintf("shape: sphere, orbit: {center: %s, axis: %s, speed: 0.3c}", metres(place.Add(spacetime.V(2, 0, 0))), metres(spacetime.Axis(1)))
		case pick == 2:
			motion = fmt.Sprintf("shape: sphere, legs: [{proper_duration: 3, acceleration: %s}]", metres(direction(random).Scale(0.7)))
		default:
			motion = "shape: sphere, velocity: " + speed(0.05)
		}
		objects = append(objects, fmt.Sprintf("id: %s, on: base, size: %v, position: %s, %s, %s", id, size*how.length, metres(place), fields, motion))
	}
	somewhere := func() spacetime.Vec3 { return direction(random).Scale(8 + 8*random.Float64()) }
	mirror, eye := somewhere(), somewhere()
	add("bin", "kind: receiver", 4, somewhere(), true)
	add("gun", fmt.Sprintf("kind: sender, target: bin, speed: 0.8c, every: 0.9, start: -1, count: 6, mean_life: 4, body: {size: %v}", how.length), 1, somewhere(), true)
	add("flash", "kind: emitter, at: [0.3, 2.2, 4]", 1, somewhere(), true)
	add("laser", "kind: emitter, every: 1.1, count: 4, direction: "+metres(mirror), 0.2, spacetime.Vec3{}, false)
	add("mirror", "kind: mirror", 6, mirror, false)
	add("eye", "kind: detector, band: [450, 640]", 5, eye, true)
	add("net", "kind: detector, absorb: false", 5, mirror.Scale(0.5), true)
	add("rock", "kind: prop", 5, somewhere(), true)
	add("gate", "kind: gate, hold: 2, delay: 0.4", 1, somewhere(), true)
	add("door", "kind: door, hold: 1.5, open: true", 3, eye.Scale(0.5), false)
	add("alarm", fmt.Sprintf("kind: clock, at: [%v]", 3+4*random.Float64()), 1, somewhere(), true)
	add("goal", "kind: goal", 1, somewhere(), true)
	for i, ends := range [][3]string{{"bin", "gate", "a"}, {"eye", "gate", "b"}, {"gate", "goal", "win"}, {"alarm", "goal", "fail"}, {"gate", "door", "x"}, {"alarm", "flash", "x"}} {
		objects = append(objects, fmt.Sprintf("id: w%d, kind: wire, from: %s, to: %s, input: %s, speed: %vc", i, ends[0], ends[1], ends[2], 1-0.1*float64(i%3)))
	}
	return fmt.Sprintf("c: %v\nduration: 150\nplayer: {position: [0, 0, %v]}\n", 10*how.length, 1e5*how.length) +
		list(append(objects, "id: base, kind: gate, velocity: "+worldtest.Vector(how.boost, "c"))...)
}

// byObject orders events in a way that no frame changes.
func byObject(events []Event) []Event {
	return slices.SortedFunc(slices.Values(events), func(a, b Event) int {
		return cmp.Or(cmp.Compare(a.Object, b.Object), cmp.Compare(a.Type, b.Type), cmp.Compare(a.ProperTime, b.ProperTime))
	})
}

func TestACopyOfALevelGivesTheSameProperTimesAndVerdict(t *testing.T) {
	types, verdicts := map[sim.EventType]bool{}, map[string]bool{}
	for seed := range uint64(40) {
		plain := run(t, randomLevel(seed, copying{length: 1}))
		want := byObject(plain.Events)
		verdicts[plain.Verdict] = true
		for name, how := range map[string]copying{
			"boosted": {boost: direction(rand.New(rand.NewPCG(seed, 4))).Scale(0.8), length: 1}, "turned": {turn: 77, length: 1}, "rescaled": {length: realC / 10},
		} {
			o := run(t, randomLevel(seed, how))
			got := byObject(o.Events)
			if len(got) != len(want) || o.Verdict != plain.Verdict {
				t.Errorf("seed %d, %s: %d events and %s; want %d and %s", seed, name, len(got), o.Verdict, len(want), plain.Verdict)
				continue
			}
			for i, e := range want {
				if g := got[i]; g.Object != e.Object || g.Type != e.Type || g.Other != e.Other ||
					!(math.Abs(g.ProperTime-e.ProperTime) < 1e-9) || !(math.Abs(g.Wavelength-e.Wavelength) <= 1e-9*e.Wavelength) {
					t.Errorf("seed %d, %s: got %+v, want %+v", seed, name, g, e)
					break
				}
				types[e.Type] = true
			}
		}
	}
	if len(types) < 8 || !verdicts["win"] || !verdicts["fail"] {
		t.Errorf("the levels are too dull to test much: %v, %v", types, verdicts)
	}
}

func TestABoostedCollisionIsTheSameCollision(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 5))
		meeting, boost := spacetime.Vec4{T: 100}, spacetime.Moving(direction(random).Scale(0.8))
		var states [2]spacetime.State
		for i := range states {
			states[i] = spacetime.State{Event: meeting.Add(spacetime.Vec4{S: direction(random).Scale(0.3)}), U: spacetime.Moving(direction(random).Scale(0.9))}
		}
		after := func(frame spacetime.Vec4) spacetime.Vec4 {
			var balls []string
			for i, s := range states {
				s = spacetime.State{Event: frame.WorldFromRest(s.Event), U: frame.WorldFromRest(s.U)}
				balls = append(balls, fmt.Sprintf("id: b%d, kind: mover, size: 2, mass: %d, position: %s, velocity: %s", i, 1+2*i, worldtest.Vector(s.Coast(0).Event.S, ""), worldtest.Vector(s.U.Beta(), "c")))
			}
			o := run(t, list(balls...))
			o.one(sim.Collide, "b0")
			return frame.RestFromWorld(spacetime.Moving(vector(o.object("b0").Velocity).Scale(0.1)))
		}
		worldtest.Near(t, fmt.Sprint("seed ", seed), after(boost).S.Sub(after(spacetime.AtRest).S).Len(), 0, 1e-9)
	}
}

// Each event that is not due to a schedule has its cause on or inside its past light cone.
func TestNoEffectPrecedesItsCause(t *testing.T) {
	for seed := range uint64(40) {
		o := run(t, randomLevel(seed, copying{boost: spacetime.V(0.3, 0, -0.7), length: 1}))
		sources := map[string]string{"w0": "bin", "w1": "eye", "w2": "gate", "w3": "alarm", "w4": "gate", "w5": "alarm"}
		for _, e := range o.Events {
			causes := func(c Event) bool {
				switch e.Type {
				case sim.Absorb:
					return c.Type == sim.Spawn && c.Other == e.Other
				case sim.Decay:
					return c.Type == sim.Spawn && c.Other == e.Object
				case sim.Detect, sim.Reflect:
					return c.Type == sim.Emit && c.Object == e.Other && c.Serial == e.Serial
				case sim.Signal:
					return c.Type != sim.Signal && c.Object == sources[e.Other]
				}
				return c.Type == sim.Signal && c.Object == e.Object
			}
			scheduled := e.Type == sim.Spawn || e.Type == sim.Emit || (e.Type == sim.Fire && e.Object == "alarm")
			if !scheduled && !slices.ContainsFunc(o.Events, func(c Event) bool {
				return causes(c) && 10*(e.T-c.T) >= vector(e.Position).Sub(vector(c.Position)).Len()-1e-9
			}) {
				t.Errorf("seed %d: nothing can have caused %+v", seed, e)
			}
		}
	}
}

func TestRunningInStepsIsRunningStraight(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 6))
		for _, text := range []string{
			randomLevel(seed, copying{length: 1}),
			"duration: 5\n" + list(append(walls(3, 1), gas(random, 3, 0.7, func(int) string { return "" })...)...),
		} {
			straight, stepped := run(t, text), worldtest.Start(t, worldtest.Plan(t, text))
			end := stepped.Metres(stepped.Level.Duration)
			for now := -20.0; now < end; {
				now = min(now+random.ExpFloat64(), end)
				if err := stepped.Advance(t.Context(), now); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.Equal(stepped.Events, straight.world.Events) {
				t.Errorf("seed %d: the events differ", seed)
			}
		}
	}
}
