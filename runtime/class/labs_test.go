package class_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/lesson"
	"slowlight/runtime/class"
	"slowlight/runtime/class/classtest"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// An experiment is a built-in lab, run at one setting, from which a test measures as a student would.
type experiment struct {
	t     *testing.T
	world *world.World
}

func runLab(t *testing.T, name string, set levels.Settings) experiment {
	w := worldtest.Start(t, classtest.BuiltinPlan(t, name, set))
	must(t, w.Settle(t.Context(), w.Metres(w.Level.Duration)))
	return experiment{t: t, world: w}
}

// read works out a formula of readings, written as a question's answer is.
func (e experiment) read(format string, args ...any) float64 {
	e.t.Helper()
	reading := func(text string) (float64, error) { return measure.Reading(e.world, text) }
	value, err := e.world.Level.Scope().Answer(fmt.Sprintf(format, args...), reading)
	must(e.t, err)
	return value
}

func (e experiment) param(name string) float64 { return e.world.Level.Param(name).Value }

// A measurement finds the answer to one question.
type measurement func(experiment) float64

// reads is the measurement that one formula makes.
func reads(formula string) measurement {
	return func(e experiment) float64 { return e.read("%s", formula) }
}

// A labCheck gives a second way to each of a lab's answers. Where the level's answer is a closed form, this is how it
// is measured. Where the level's answer is itself a reading, this is the closed form.
type labCheck struct {
	settings     []string
	measurements map[string]measurement // by the questions' ids
	// inexact lists the questions whose answer is counted, read off a picture, or a rate taken over a while. Those are
	// held to the student's tolerance.
	inexact []string
	// anySettings overrides the questions' own settings, which are there only so that the student's run works.
	anySettings bool
}

var labChecks = map[string]labCheck{
	"light-clock": {
		settings: []string{"beta=0.6", "beta=0.2; angle=90", "beta=0.9; angle=35"},
		measurements: map[string]measurement{
			"tick":   reads("2 * 5 / c * gamma(beta)"),
			"aboard": reads("2 * 5 / c"),
			"path":   reads("5 * gamma(beta)"),
			"gap":    reads("5 / gamma(beta)"),
		},
	},
	"two-rows": {
		settings: []string{"beta=0.6", "beta=0.3", "beta=0.9"},
		measurements: map[string]measurement{
			"gold": clockAtPassing("gold clock", "gold passes"),
			"blue": clockAtPassing("train clock.0", "blue passes"),
			"lag":  reads("[train clock.0:proper_time] - [gold clock:proper_time]"),
		},
	},
	"lightning": {
		settings: []string{"beta=0.6", "beta=0.2; seat=9", "beta=0.8; seat=2"},
		measurements: map[string]measurement{
			"arrivals": reads("[blue rider:detect=rear bolt:proper_time] - " +
				"[blue rider:detect=front bolt:proper_time]"),
			"travel":  reads("2 * seat / c"),
			"strikes": reads("beta * 20 / c"),
		},
	},
	"twins": {
		settings: []string{"beta=0.6", "beta=0.3; leg=5", "beta=0.8; leg=15"},
		measurements: map[string]measurement{
			"age":      reads("2 * leg / gamma(beta)"),
			"outward":  reads("[eye:detect:2:proper_time] - [eye:detect:1:proper_time]"),
			"homeward": homewardFlashSpacing,
		},
	},
	"pole-barn": {
		settings: []string{"beta=0.8", "beta=0.3; delay=1", "beta=0.95; delay=0.2"},
		measurements: map[string]measurement{
			"pole":  reads("10 / gamma(beta)"),
			"barn":  reads("8 / gamma(beta)"),
			"doors": reads("gamma(beta) * (beta * 8 / c - delay)"),
		},
	},
	"adding-velocities": {
		settings: []string{"beta=0.6", "beta=0; u=0.9", "beta=0.9; u=0.2"},
		measurements: map[string]measurement{
			"forward":  reads("(u + beta) / (1 + u * beta)"),
			"sideways": reads("sqrt(beta^2 + (u / gamma(beta))^2)"),
			"light":    reads("1"),
		},
	},
	"radar": {
		settings: []string{"beta=0.2", "beta=0", "beta=-0.6; T=2", "beta=0.6; T=0.5"},
		measurements: map[string]measurement{
			"echo":    reads("450 * (1 + beta) / (1 - beta)"),
			"spacing": reads("T * (1 + beta) / (1 - beta)"),
			"bounce":  reads("(T + 1 + max(0, -beta) * 7) / (1 - beta)"),
			"range":   reads("c * (beta * T + 1 + max(0, -beta) * 7) / (1 - beta)"),
		},
	},
	"doppler": {
		settings: []string{"beta=0.5", "beta=0.1; miss=4", "beta=0.9; miss=14"},
		measurements: map[string]measurement{
			"ahead":   reads("miss / 2 * sqrt((1 - beta) / (1 + beta))"),
			"left":    reads("550 * gamma(beta)"),
			"arrives": reads("550 / gamma(beta)"),
			"circle":  reads("550 * gamma(beta)"),
		},
	},
	"aberration": {
		settings: []string{"beta=0.8", "beta=0", "beta=0.95"},
		measurements: map[string]measurement{
			"angle": reads("[lamp.6:angle at 0]"),
			"heat":  reads("3000 * [lamp.0:doppler at 0]"),
			"glare": reads("[lamp.0:doppler at 0]^4"),
			"total": reads("[lamp.0:doppler at 0]^4 * (tan([lamp.1:angle at 0] / 2) / tan(15 / 2))^2"),
		},
		anySettings: true,
	},
	"terrell": {
		settings: []string{"beta=0.8", "beta=0.3", "beta=0.95"},
		measurements: map[string]measurement{
			"side":   reads("[cube.0:length]"),
			"back":   seenWidthOfBack,
			"turned": func(e experiment) float64 { return e.read("atan2(%.15f, [cube.0:length])", seenWidthOfBack(e)) },
		},
		inexact: []string{"back", "turned"},
	},
	"muons": {
		settings: []string{"beta=0.98", "beta=0.9; h=60", "beta=0.995; h=20"},
		measurements: map[string]measurement{
			"fall":  reads("[escort:fire:2:proper_time] + [escort:fire:2:y]"), // its second mark is at the height 0
			"share": reads("[detector:absorb:count] / 1000"),
			"drop":  reads("[tower:length in escort]"),
		},
		inexact: []string{"share"},
	},
	"bells-spaceships": {
		settings: []string{"a=2", "a=1; burn=7", "a=3; burn=3"},
		measurements: map[string]measurement{
			"apart":  reads("[leader:x] - [follower:x]"),
			"stops":  reads("[follower clock:fire:t in follower@9] - [leader clock:fire:t in follower@9]"),
			"gap":    reads(shipsGap),
			"gentle": accelerationForGapOf10,
		},
	},
	"rindler": {
		settings: []string{"a=2; d=40", "a=2.5; d=35", "a=4; d=10"},
		measurements: map[string]measurement{
			"caught":  reads("-c / a * ln(1 - a * d / c^2)"),
			"colour":  reads("550 / (1 - a * d / c^2)"),
			"lead":    reads("d + c^2 / a * (sqrt(1 + (a * 25 / c)^2) - 1) - c * 25"),
			"horizon": reads("d / (1 - 550 / [ship:detect:wavelength])"),
		},
		anySettings: true, // the flash arrives at each of them
	},
	"sagnac": {
		settings: []string{"beta=0.3", "beta=-0.6; R=5", "beta=0.6; R=12"},
		measurements: map[string]measurement{
			"lap":   func(e experiment) float64 { return sagnacLap(e.param("beta"), e.param("R")) },
			"other": func(e experiment) float64 { return sagnacLap(-e.param("beta"), e.param("R")) },
			"gap":   sagnacGap,
		},
	},
	"faster-than-light": {
		settings: []string{"beta=0.9", "beta=0.5; angle=90", "beta=0.98; angle=11"},
		measurements: map[string]measurement{
			"across":   reads("[timer:fire:x] - [blob:spawn:x]"),
			"delay":    func(e experiment) float64 { return e.whenSeen("timer", -9995) - e.whenSeen("blob", -10000) },
			"apparent": apparentSpeed,
			"peak":     peakApparentSpeed,
		},
		inexact: []string{"delay", "apparent", "peak"},
	},
	"roemer": {
		settings: []string{"field=0.02", "field=0.1", "orbits=50"},
		measurements: map[string]measurement{
			"near":    func(e experiment) float64 { return e.whenSeen("io", 0) },
			"far":     func(e experiment) float64 { return e.whenSeen("io", 0) },
			"further": roemersExtraDistance,
			"speed":   roemersSpeedOfLight,
		},
		inexact: []string{"near", "far", "further", "speed"},
	},
	"antiproton": {
		settings: []string{"K=3", "K=1; each=0.2; own=2", "K=8; each=1.1; own=5"},
		measurements: map[string]measurement{
			"fixed":     antiprotonThreshold("K", "target proton"),
			"left":      kineticEnergyOfProducts,
			"centre":    reads("[target proton:kinetic_energy in centre of momentum at 0] / GeV"),
			"collider":  antiprotonThreshold("each", "left proton"),
			"invariant": invariantMassOfOwnBeam,
		},
	},
	"cyclotron": {
		settings: []string{"K=400", "K=100; B=1.2; slowing=0.5", "K=500; B=1.07; slowing=1"},
		measurements: map[string]measurement{
			"radius":   reads(cyclotronRadius),
			"momentum": reads("B * " + cyclotronRadius + " * c / 1e6"),
			"period":   reads("2e9 * ([line:fire:2:t] - [line:fire:1:t])"),
			"limit":    cyclotronsPeakEnergy,
			"cure":     reads("[proton:gamma]"),
		},
	},
	"wire": {
		settings: []string{"beta=0.6", "beta=0.4; Q=110", "beta=0.8; Q=80"},
		measurements: map[string]measurement{
			"magnetic":   wireForce("beta * c * [fixed probe:magnetic at %.15f]"),
			"ions":       spacingAboard("ion"),
			"electrons":  spacingAboard("electron"),
			"electric":   wireForce("[moving probe:electric at %.15f]"),
			"deflection": deflectionByEndlessWire,
		},
		inexact: []string{"magnetic", "electric", "deflection"}, // the closed forms are for a wire with no ends
	},
	"gps": {
		settings: []string{"rs=2", "rs=1; r=13; alarm=18", "rs=3; r=26; alarm=22"},
		measurements: map[string]measurement{
			"ground": reads("[ground clock:fire:t]"),
			"hover":  reads("[ground clock:fire:t] - [hovering clock:fire:t]"),
			"orbit":  reads("[satellite clock:fire:t] - [hovering clock:fire:t]"),
			// The square of the satellite's rate falls short of 1 in proportion to 1/r.
			"even":  reads("r * (1 - (alarm / [satellite clock:fire:t])^2) / (1 - (alarm / [ground clock:fire:t])^2)"),
			"earth": gpsGainOnEarth,
		},
		inexact: []string{"earth"},
	},
	"billiards": {
		settings: []string{"beta=0.8", "beta=0.5; u=0.3", "beta=0.95; u=0.9"},
		measurements: map[string]measurement{
			"angle":  reads("acos((gamma(beta) - 1) / (gamma(beta) + 3))"),
			"energy": reads("2 * gamma(u) * c^2"),
			"mass":   reads("2 * gamma(u)"),
		},
	},
	"interval":   intervalCheck,
	"bertozzi":   bertozziCheck,
	"pion-decay": pionDecayCheck,
	"compton":    comptonCheck,
}

// clockAtPassing is what a clock reads at the world time at which a switch is tripped.
func clockAtPassing(clockID, switchID string) measurement {
	return func(e experiment) float64 {
		return e.read("[%s:proper_time at %.15f]", clockID, e.read("[%s:fire:t]", switchID))
	}
}

// homewardFlashSpacing takes the last two flashes before the return. One is sent each second.
func homewardFlashSpacing(e experiment) float64 {
	last := 2*e.param("leg") - 1
	return e.read("[eye:detect:%v:proper_time] - [eye:detect:%v:proper_time]", last, last-1)
}

// seenWidthOfBack uses that the centres of the cube's side and back are seen half of each one's width apart.
func seenWidthOfBack(e experiment) float64 {
	w := e.world
	eye := w.Body(objects.PlayerRef).Path.At(0).Event
	seenX := func(id string) float64 { return w.Body(w.Ref(id)).Path.Seen(eye).Event.S.X }
	return 2*(seenX("side.0")-seenX("back.0")) - e.read("[cube.0:length]")
}

const shipsGap = "[leader:x in follower@9] - [follower:x in follower@9]"

func accelerationForGapOf10(e experiment) float64 {
	gentle := runLab(e.t, "bells-spaceships", levels.Settings{"a": 5.0 / 3, "burn": 6})
	worldtest.Near(e.t, "the gap", gentle.read(shipsGap), 10, 1e-9)
	return gentle.param("a")
}

// sagnacLap is the time that light takes along twelve chords, each to a mirror that moves on meanwhile.
func sagnacLap(beta, radius float64) float64 {
	const c, chords, iterations = 10, 12, 200

	angle := 2 * math.Pi / chords
	for range iterations {
		angle = 2*math.Pi/chords + 2*beta*math.Sin(angle/2)
	}
	return chords * 2 * radius * math.Sin(angle/2) / c
}

// sagnacGap is the time between the two beams' returns, by the ring's clock.
func sagnacGap(e experiment) float64 {
	beta, radius := e.param("beta"), e.param("R")
	return (sagnacLap(beta, radius) - sagnacLap(-beta, radius)) * math.Sqrt(1-beta*beta)
}

// apparentSpeed is how far along the scale the blob is seen after a second, over c.
func apparentSpeed(e experiment) float64 {
	const scaleDistance = 100_000

	w := e.world
	eye := w.Body(objects.PlayerRef).Path.At(w.Metres(1)).Event
	blob := w.Bodies[slices.IndexFunc(w.Bodies, func(b sim.Body) bool { return b.ID == "blob/1" })]
	seen := blob.Path.Seen(eye).Event.S
	return scaleDistance * seen.X / -seen.Z / w.Metres(1)
}

// peakApparentSpeed is at the angle whose cosine is β.
func peakApparentSpeed(e experiment) float64 {
	best := levels.Settings{"beta": e.param("beta"), "angle": e.read("acos(beta)")}
	return apparentSpeed(runLab(e.t, "faster-than-light", best))
}

// orbitsToFarthest is how often Io goes round while the Earth goes to the far side of the Sun.
const orbitsToFarthest = 112

// whenSeen is the world time at which the player sees an object as it is at another.
func (e experiment) whenSeen(id string, seconds float64) float64 {
	w := e.world
	event := w.Body(w.Ref(id)).Path.At(w.Metres(seconds)).Event
	return w.Seconds(w.Body(objects.PlayerRef).Path.LightArrives(event))
}

// overHalfAYear is how much a measurement grows from Jupiter's nearest to its farthest.
func overHalfAYear(t *testing.T, m measurement) float64 {
	return m(runLab(t, "roemer", levels.Settings{"orbits": orbitsToFarthest})) - m(runLab(t, "roemer", nil))
}

// roemersExtraDistance is taken between the globes of the map.
func roemersExtraDistance(e experiment) float64 {
	return overHalfAYear(e.t, reads("hypot([Jupiter:x] - [the Earth:x], [Jupiter:z] - [the Earth:z])"))
}

func roemersSpeedOfLight(e experiment) float64 {
	return roemersExtraDistance(e) / overHalfAYear(e.t, func(e experiment) float64 { return e.whenSeen("io", 0) })
}

func TestEachLabMeasuresItsClosedForms(t *testing.T) {
	for _, builtin := range levels.Builtins() {
		if builtin.Type != "lab" {
			continue
		}
		t.Run(builtin.Name, func(t *testing.T) {
			plan := classtest.BuiltinPlan(t, builtin.Name, nil)
			must(t, plan.Check())
			must(t, class.Check(t.Context(), plan).Err())
			must(t, class.Warnings(t.Context(), plan).Err())
			for _, question := range plan.Level.Questions {
				if question.Answer != "" {
					checkAnswer(t, builtin.Name, question)
				}
			}
		})
	}
}

func checkAnswer(t *testing.T, labName string, question lesson.Question) {
	check := labChecks[labName]
	measureAnswer := check.measurements[question.ID]
	if measureAnswer == nil || len(check.settings) == 0 {
		t.Fatalf("%s has not been measured", question.ID)
	}

	for _, written := range check.settings {
		var set levels.Settings
		must(t, field.Assignments{To: &set}.Parse(written, nil))
		if !check.anySettings {
			maps.Copy(set, question.Set)
		}
		run := runLab(t, labName, set)
		got, want := measureAnswer(run), run.read("%s", question.Answer)

		allowed := 1e-9 * max(math.Abs(want), 1)
		if slices.Contains(check.inexact, question.ID) {
			allowed = max(question.Tolerance*want, question.Margin)
		}
		if !(math.Abs(got-want) <= allowed) {
			t.Errorf("%s at %v: measured %.12g, and the answer is %.12g", question.ID, set, got, want)
		}
	}
}

// A flash that came only after the run's end would put the horizon in the wrong place, for a student who looks for it.
func TestRindlersFlashArrivesInTheRunUnlessItNeverDoes(t *testing.T) {
	level := classtest.BuiltinPlan(t, "rindler", nil).Level
	thrust, headStart := level.Param("a"), level.Param("d")
	for a := thrust.Min; a <= thrust.Max; a += thrust.Step {
		for d := headStart.Min; d <= headStart.Max; d += headStart.Step {
			run := runLab(t, "rindler", levels.Settings{"a": a, "d": d})
			if arrives := run.read("[ship:detect:count]") > 0; arrives != (d < run.read("c^2 / a")) {
				t.Errorf("at %v m/s² and %v m, the flash arrives: %v", a, d, arrives)
			}
		}
	}
}

// The protractor's corner snaps to the point of contact, which lies on neither ball's path.
func TestAProtractorOnTheBilliardBallsGetsTheMark(t *testing.T) {
	for _, beta := range []float64{0.5, 0.9, 0.95} {
		run := runLab(t, "billiards", levels.Settings{"beta": beta})
		questions := run.world.Level.Questions
		question := questions[slices.IndexFunc(questions, func(q lesson.Question) bool { return q.ID == "angle" })]
		bearing := func(id string) float64 {
			const arm = "atan2([%[1]s:z at %[2]f] - [white:collide:z], [%[1]s:x at %[2]f] - [white:collide:x])"
			return run.read(arm, id, question.Bookmark.Time)
		}
		got, want := bearing("red")-bearing("white"), run.read("%s", question.Answer)
		if !(math.Abs(got-want) <= question.Margin) {
			t.Errorf("at %vc the protractor reads %.1f°, and the answer is %.1f°", beta, got, want)
		}
	}
}

// The pole fits from 0.6c. Nothing else, such as the barn's own walls, may light a lamp.
func TestTheBarnsDoorsHitOnlyAPoleThatIsTooLong(t *testing.T) {
	for beta, isHit := range map[float64]bool{0.3: true, 0.5: true, 0.8: false, 0.95: false} {
		run := runLab(t, "pole-barn", levels.Settings{"beta": beta})
		if hits := run.read("[door.0:fire:count] + [door.1:fire:count]"); (hits > 0) != isHit {
			t.Errorf("at %vc the doors hit %v times", beta, hits)
		}
	}
}

// The Earth's 29.78 km/s, across the line to Jupiter, turn its light by 20.49552″ (the constant of aberration).
func TestRoemersTelescopeLeansIntoTheEarthsMotion(t *testing.T) {
	const arcsecondsPerRadian, earthX = 206264.8, 1.495979e11

	jupiter := measure.Look(runLab(t, "roemer", nil).world, objects.PlayerRef, 0).Objects[2]
	trueAngle := jupiter.Position[2] / (jupiter.Position[0] - earthX)
	seenAngle := jupiter.Direction[2]
	worldtest.Near(t, jupiter.ID, arcsecondsPerRadian*(trueAngle-seenAngle), 20.49552, 0.001)
}

// gpsGainOnEarth is in microseconds a day, from a run at the real scale.
func gpsGainOnEarth(e experiment) float64 {
	w := worldtest.Run(e.t, "c: 299792458\nduration: 86400\nplayer: {position: [0, 0, 7e7]}\n"+worldtest.Objects(
		"id: earth, kind: planet, mass: 5.9722e24, size: 12742 km",
		"id: ground, kind: clock, position: [0, 6371 km, 0]",
		"id: gps, kind: clock, position: [26560 km, 0, 0], velocity: [0, 3874, 0]"))
	return experiment{t: e.t, world: w}.read("1e6 * [gps+ground:clock_difference]")
}
