package class

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// A bench is a lab at one setting, from which a test measures as a student would.
type bench struct {
	*testing.T
	*world.World
	levels.Settings
}

func (b bench) read(formula string, args ...any) float64 {
	b.Helper()
	x, err := b.Level.Scope().Answer(fmt.Sprintf(formula, args...), func(text string) (float64, error) { return measure.Reading(b.World, text) })
	must(b, err)
	return x
}

func (b bench) param(name string) float64 { return b.Level.Param(name).Value }

// sagnacLap solves for the time of one of twelve chords, to a point that moves on meanwhile.
func sagnacLap(beta, radius float64) float64 {
	turn := math.Pi / 6
	for range 200 {
		turn = math.Pi/6 + 2*beta*math.Sin(turn/2)
	}
	return 12 * 2 * radius * math.Sin(turn/2) / 10
}

// Each question's answer is a closed form, and here is how it is measured. Where the answer is itself a reading, this is
// the closed form.
var labs = map[string]struct {
	settings [3]string
	measured map[string]any
}{
	"light-clock": {[3]string{"beta=0.6", "beta=0.2; angle=90", "beta=0.9; angle=35"}, map[string]any{
		"tick": "[bottom:reflect:3:t] - [bottom:reflect:2:t]", "aboard": "[bottom:reflect:3:t in cart] - [bottom:reflect:2:t in cart]",
		"chase": "[top:reflect:3:t] - [bottom:reflect:2:t]"}},
	"two-rows": {[3]string{"beta=0.6", "beta=0.3", "beta=0.9"}, map[string]any{
		"gain": func(b bench) float64 {
			return b.read("[train clock.12:proper_time at %.15f] - [train clock.12:proper_time at %.15f]", b.read("[pass.1:fire:t]"), b.read("[pass.0:fire:t]"))
		},
		"lag": "[train clock.12:proper_time] - [train clock.13:proper_time]"}},
	"lightning": {[3]string{"beta=0.6", "beta=0.2; seat=9", "beta=0.8; seat=2"}, map[string]any{
		"arrivals": "[forward:detect=rear bolt:proper_time] - [forward:detect=front bolt:proper_time]", "strikes": "[rear bolt:emit:t in train] - [front bolt:emit:t in train]"}},
	"twins": {[3]string{"beta=0.6", "beta=0.3; leg=5", "beta=0.8; leg=15"}, map[string]any{
		"age":     func(b bench) float64 { return b.read("[traveller:proper_time at %v]", 2*b.param("leg")) },
		"outward": "[eye:detect:2:proper_time] - [eye:detect:1:proper_time]",
		"homeward": func(b bench) float64 {
			return b.read("[eye:detect:%v:proper_time] - [eye:detect:%v:proper_time]", 2*b.param("leg")-1, 2*b.param("leg")-2)
		}}},
	"pole-barn": {[3]string{"beta=0.8", "beta=0.3; delay=1", "beta=0.95; delay=0.2"}, map[string]any{
		"pole": "[pole:length]", "barn": "[barn:length in pole]", "doors": "[door.0:signal:t in pole] - [door.1:signal:t in pole]"}},
	"adding-velocities": {[3]string{"beta=0.6", "beta=0; u=0.9", "beta=0.9; u=0.2"}, map[string]any{
		"forward": "[gun/10:speed at 0] / c", "sideways": "[gun/10:speed at 0] / c", "light": "10 / ([gate.1:detect:t] - [gate.0:detect:t]) / c"}},
	"radar": {[3]string{"beta=0.6", "beta=-0.8; T=2", "beta=0.8; T=0.5"}, map[string]any{
		"echo": "[radar:detect:wavelength]", "spacing": "[radar:detect:2:t] - [radar:detect:1:t]", "bounce": "([ping:emit:t] + [radar:detect:t]) / 2"}},
	"doppler": {[3]string{"beta=0.6", "beta=0.1; miss=4", "beta=0.9; miss=14"}, map[string]any{
		"left": "[eye:detect=lamp:9:wavelength]", "arrives": "[eye:detect=lamp:7:wavelength]", "circle": "[eye:detect=circler:wavelength]"}},
	"aberration": {[3]string{"beta=0.8", "beta=0", "beta=0.95"}, map[string]any{
		"angle": "[lamp.6:angle at 0]", "heat": "3000 * [lamp.0:doppler at 0]", "glare": "[lamp.0:doppler at 0]^4"}},
	"terrell": {[3]string{"beta=0.8", "beta=0.3", "beta=0.95"}, map[string]any{
		"side": "[cube.0:length]",
		"back": func(b bench) float64 { // the centres of side and back are seen half of each apart
			seen := func(id string) float64 { return b.Body(b.Ref(id)).Path.Seen(b.Body(0).Path.At(0).Event).Event.S.X }
			return 2*(seen("side.0")-seen("back.0")) - b.read("[cube.0:length]")
		}}},
	"muons": {[3]string{"beta=0.98", "beta=0.9; h=60", "beta=0.995; h=20"}, map[string]any{"share": "[ground:absorb:count] / 1000", "drop": "[tower:length in escort]"}},
	"bells-spaceships": {[3]string{"a=2", "a=1; burn=7", "a=3; burn=3"}, map[string]any{
		"speed": "[follower:speed] / c", "gap": "[leader:x in follower@9] - [follower:x in follower@9]",
		"gentle": func(b bench) float64 {
			gentle := runLab(b.T, "bells-spaceships", levels.Settings{"a": 5.0 / 3, "burn": 6})
			worldtest.Near(b, "the gap", gentle.read("[leader:x in follower@9] - [follower:x in follower@9]"), 10, 1e-9)
			return gentle.param("a")
		}}},
	"rindler": {[3]string{"a=2; d=40", "a=1; d=60", "a=4; d=10"}, map[string]any{
		"caught": "[ship:detect:proper_time]", "colour": "[ship:detect:wavelength]", "horizon": "d / (1 - 550 / [ship:detect:wavelength])"}},
	"sagnac": {[3]string{"beta=0.3", "beta=-0.6; R=5", "beta=0.6; R=12"}, map[string]any{
		"lap": func(b bench) float64 { return sagnacLap(b.param("beta"), b.param("R")) },
		"gap": func(b bench) float64 {
			beta := b.param("beta")
			return (sagnacLap(beta, b.param("R")) - sagnacLap(-beta, b.param("R"))) * math.Sqrt(1-beta*beta)
		}}},
	"faster-than-light": {[3]string{"beta=0.9", "beta=0.5; angle=90", "beta=0.98; angle=11"}, map[string]any{
		"apparent": "[blob:angle at 0.05] * pi / 180 * 1000 / 0.05 / c",
		"peak": func(b bench) float64 {
			best := runLab(b.T, "faster-than-light", levels.Settings{"beta": b.param("beta"), "angle": b.read("acos(beta)")})
			return best.read("[blob:angle at 0.05] * pi / 180 * 1000 / 0.05 / c")
		}}},
	"roemer": {[3]string{"field=0.02", "field=0.1", "orbits=50"}, map[string]any{
		"near": func(b bench) float64 { return lateness(b.T, 0) }, "far": func(b bench) float64 { return lateness(b.T, 112) },
		"speed": func(b bench) float64 { return 2 * 149.6e6 / (lateness(b.T, 112) - lateness(b.T, 0)) }}},
	"billiards": {[3]string{"beta=0.8", "beta=0.5; u=0.3", "beta=0.95; u=0.9"}, map[string]any{
		"angle": "atan2([red:vz at 0.7], [red:vx at 0.7]) - atan2([white:vz at 0.7], [white:vx at 0.7])", "mass": "[lump:mass]"}},
}

// inexact is what is counted, read off a picture, or a rate taken over a while. It is held to the student's tolerance.
var inexact = []string{"muons share", "terrell back", "faster-than-light apparent", "faster-than-light peak", "roemer near", "roemer far", "roemer speed"}

func runLab(t *testing.T, name string, set levels.Settings) bench {
	w := worldtest.Start(t, builtin(t, name, set))
	must(t, w.Settle(t.Context(), w.Metres(w.Level.Duration)))
	return bench{t, w, set}
}

func TestEachLabMeasuresItsClosedForms(t *testing.T) {
	for _, b := range levels.Builtins() {
		if b.Type != "lab" {
			continue
		}
		t.Run(b.Name, func(t *testing.T) {
			plan := builtin(t, b.Name, nil)
			must(t, errors.Join(plan.Check(), Check(t.Context(), plan).Err()))
			for _, q := range plan.Level.Questions {
				for i := 0; i < 3 && q.Answer != ""; i++ {
					var set levels.Settings
					must(t, objects.Assignments{To: &set}.Parse(labs[b.Name].settings[i], nil))
					if b.Name != "rindler" { // its questions are set only so that the flash does arrive
						maps.Copy(set, q.Set)
					}
					lab, got := runLab(t, b.Name, set), math.NaN()
					switch how := labs[b.Name].measured[q.ID].(type) {
					case string:
						got = lab.read("%s", how)
					case func(bench) float64:
						got = how(lab)
					}
					want := lab.read("%s", q.Answer)
					allowed := 1e-9 * max(math.Abs(want), 1)
					if slices.Contains(inexact, b.Name+" "+q.ID) {
						allowed = max(q.Tolerance*want, q.Margin)
					}
					if !(math.Abs(got-want) <= allowed) {
						t.Errorf("%s at %v: measured %.12g, and the answer is %.12g", q.ID, set, got, want)
					}
				}
			}
		})
	}
}

// lateness is when Io's place at time 0 is seen, some of its orbits after Jupiter was nearest.
func lateness(t *testing.T, orbits float64) float64 {
	w := runLab(t, "roemer", levels.Settings{"orbits": orbits})
	return w.Seconds(w.Body(objects.PlayerRef).Path.LightArrives(w.Body(w.Ref("io")).Path.At(0).Event))
}

// The Earth's 29.78 km/s, across the line to Jupiter, turn its light by 20.49″ (the constant of aberration).
func TestRoemersTelescopeLeansIntoTheEarthsMotion(t *testing.T) {
	jupiter := measure.Look(runLab(t, "roemer", nil).World, objects.PlayerRef, 0).Objects[2]
	worldtest.Near(t, jupiter.ID, 206264.8*(jupiter.Position[2]/(jupiter.Position[0]-1.495979e11)-jupiter.Direction[2]), 20.49, 0.001)
}
