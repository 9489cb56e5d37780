package lab

import (
	"math"
	"slices"
	"strings"
	"testing"

	"slowlight/objects/quantity"
	"slowlight/runtime/class"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/glossary"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/class/lab/rehearsal"
	"slowlight/runtime/measure"
	"slowlight/runtime/picture/scene"
	"slowlight/runtime/world/worldtest"
)

// decayLevel has a parent of 100 MeV at rest. At 1 s it becomes a body of 60 MeV along +x and a pulse along −x, each
// with p = (100² − 60²)/200 = 32 MeV/c. The body then has 68 MeV. A ship passes at 0.6c, where γ = 1.25 and k = 2.
const decayLevel = `c: 10
duration: 3
params:
  M: {default: 100, min: 80, max: 120, step: 20}
player: {position: [0, 0, 30], fov: 90}
objects:
  - id: parent
    kind: mover
    mass: "= M * MeV / c^2"
    charge: 1 e
    decay: {after: 1, direction: [1, 0, 0], into: [{mass: 60 MeV, charge: 1 e}, {mass: 0}]}
  - {id: ship, kind: clock, position: [0, 9, 0], velocity: [0.6c, 0, 0]}
  - {id: trap, kind: receiver, position: [6, 0, 0]}
`

const megaElectronvolt = 1e6 * quantity.ElementaryCharge

// decayedLab measures decayLevel in the world frame at 1.5 s.
func decayedLab(t *testing.T) *testLab {
	l := authorsLab(t, decayLevel)
	l.SetMode(MeasuredView)
	l.Timeline.Seek(1.5)
	l.finishWork()
	return l
}

func (l *testLab) dynamics() []readout.Readout {
	l.t.Helper()
	l.finishWork()
	readouts := l.Dynamics(l.firstView())
	if len(readouts) == 0 {
		l.t.Fatal("nothing is read")
	}
	return readouts
}

func plainSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestABodyReadsItsEnergyInTheChosenFrameAndUnit(t *testing.T) {
	l := decayedLab(t)
	l.ChooseBody("parent/1")
	wantEqual(t, "in the level's unit", plainSpaces(l.dynamics()[0].String()),
		"no. 1 from parent, in the world frame: E 68 MeV, K 8 MeV, p 32 MeV/c, m 60 MeV/c², q 1 e")

	l.ChooseEnergyUnit("J")
	wantReadings(t, scaled(l.dynamics()[0], 1/megaElectronvolt), // the c of MeV/c is 10 m/s
		map[string]float64{"E": 68, "K": 8, "p": 3.2, "m": 0.6, "q": 1e-6})
	wantEqual(t, "a small energy", plainSpaces(l.dynamics()[0].Readings[0].Amount()), "1.0895e-11 J")

	// E' = 1.25(68 − 0.6·32) and p' = 1.25(32 − 0.6·68).
	l.ChooseEnergyUnit("MeV")
	l.Dock.ChooseFrame("ship")
	wantReadings(t, l.dynamics()[0], map[string]float64{"E": 61, "K": 1, "p": 11, "px": -11, "m": 60, "q": 1})
	l.SetMode(SeenView)
	l.Timeline.Seek(3)
	l.ChooseBody("parent")
	wantReadings(t, l.dynamics()[0], map[string]float64{"E": 125, "K": 25, "p": 75, "px": -75, "m": 100, "q": 1})
}

func scaled(read readout.Readout, factor float64) readout.Readout {
	for i := range read.Readings {
		read.Readings[i].Value *= factor
	}
	return read
}

func TestAPulseIsClickedAndRead(t *testing.T) {
	l := decayedLab(t)
	views := l.Views(nominalSize, 1.5)
	// It is 5 m to the left and 30 m ahead.
	at := scene.Point{X: float64(nominalSize.X)/2 - views[0].Optics().Focal/6, Y: float64(nominalSize.Y) / 2}
	wantEqual(t, "a click on it", l.PointAtPulse(bench.Pointer{Views: views, At: at, Unit: 1}), true)
	wantEqual(t, "what is read", l.ReadID(), "parent/2")
	wantEqual(t, "the list has it", caption.HasChoice(l.BodyChoices(), "parent/2"), true)

	picometres := 1239.841984332 / 32e6 * 1e3 // hc is in eV nm
	terahertz := 10 / picometres
	wantReadings(t, l.dynamics()[0], map[string]float64{"E": 32, "p": 32, "px": -32, "λ": picometres, "f": terahertz})
	l.Dock.ChooseFrame("ship")
	wantReadings(t, l.dynamics()[0],
		map[string]float64{"E": 64, "p": 64, "px": -64, "λ": picometres / 2, "f": 2 * terahertz})

	at.Y += 50
	wantEqual(t, "a click beside it", l.PointAtPulse(bench.Pointer{Views: views, At: at, Unit: 1}), false)
	wantEqual(t, "what is read then", l.ReadID(), "parent")
}

func TestASelectionHasTotalsAndAnInvariantMass(t *testing.T) {
	l := authorsLab(t, `objects:
  - {id: a, kind: mover, mass: 4, velocity: [0.6c, 0, 0], position: [5, 0, -9]}
  - {id: b, kind: mover, mass: 4, velocity: [-0.6c, 0, 0], position: [-5, 0, -9]}
  - {id: other, kind: mover, mass: 7, position: [0, 5, -9]}
`)
	l.SetMode(MeasuredView)
	l.doc.Select(0, 1)
	total := l.dynamics()[1]
	wantEqual(t, "the totals", plainSpaces(total.String()),
		"Total of a + b at world time 0.00 s, in the world frame: invariant mass 10 kg, E 1000 J, K 200 J, p 0 kg m/s")

	l.Dock.ChooseFrame("b")
	wantReadings(t, l.dynamics()[1],
		map[string]float64{"E": 1250, "K": 450, "p": 75, glossary.InvariantMass.Symbol: 10})
}

// A probe at 0.6c along x, in 2 T along z, measures B = γ 2 T and Ey = −γvB.
func TestAProbeReadsItsOwnFieldAndTheFrames(t *testing.T) {
	l := authorsLab(t, `objects:
  - {id: magnet, kind: field, size: [100, 100, 100], magnetic: [0, 0, 2]}
  - {id: probe, kind: probe, position: [0, 0, -9], velocity: [0.6c, 0, 0]}
`)
	l.SetMode(MeasuredView)
	l.ChooseBody("probe")
	readouts := l.dynamics()
	wantEqual(t, "the first frame", readouts[0].Heading(), "probe, in its own frame")
	wantReadings(t, readouts[0], map[string]float64{"|E|": 15, "Ey": -15, "|B|": 2.5, "Bz": 2.5})
	wantReadings(t, readouts[1], map[string]float64{"|E|": 0, "|B|": 2, "Bz": 2})
}

func TestEnergiesWaitForPredictionsAndGoIntoTheNotebook(t *testing.T) {
	l := studentsLab(t, worldtest.Plan(t, decayLevel+
		"questions: [{stage: predict, ask: Which, choices: [{text: This, right: true}, {text: That}]}]\n"))
	l.ChooseBody("parent")
	wantEqual(t, "readouts before the prediction", len(l.Dynamics(l.firstView())), 0)

	l.Lesson.LockIn()
	l.AddNote()
	isMass := func(n class.Note) bool { return n.What == "parent: m" && n.Value == "100" && n.Unit == "MeV/c²" }
	wantEqual(t, "the mass is noted", slices.ContainsFunc(l.Lesson.Session.Notes, isMass), true)
}

func TestEventsGiveTheEnergyOfTheirBody(t *testing.T) {
	l := decayedLab(t)
	cells := func(filter string) string {
		events := l.listEvents(filter)
		var texts []string
		for _, column := range []dock.EventColumn{
			dock.EnergyColumn, dock.KineticColumn, dock.MomentumColumn, dock.MassColumn,
		} {
			texts = append(texts, events.Title(column)+" "+events.Cell(0, column))
		}
		return strings.Join(texts, ", ")
	}
	wantEqual(t, "the decay", cells("decay"), "E (MeV) 100, K (MeV) 0, p (MeV/c) 0, m (MeV/c²) 100")
	wantEqual(t, "the catch", cells("trap"), "E (MeV) 68, K (MeV) 8, p (MeV/c) 32, m (MeV/c²) 60")
	l.Dock.ChooseFrame("ship")
	wantEqual(t, "the catch, for the ship", cells("trap"), "E (MeV) 61, K (MeV) 1, p (MeV/c) 11, m (MeV/c²) 60")
}

func TestPlotsHaveParticlesAndTheirSum(t *testing.T) {
	l := decayedLab(t)
	plot := l.Dock.Plot
	l.OpenTab(dock.PlotTab)
	l.ChooseBody("parent/2")
	plot.ChooseQuantity("px")
	l.finishWork()
	wantEqual(t, "the axis", plot.Shown().Up, "px (MeV/c)")
	wantCurve(t, plot, 1, 3, func(float64) float64 { return -32 })

	plot.ChooseAxis("M")
	plot.ChooseQuantity("energy")
	l.finishWork()
	wantCurve(t, plot, 80, 120, func(m float64) float64 { return (m*m - 60*60) / (2 * m) })
	wantEqual(t, "the table's column", plot.Table().Columns[1], "parent/2:energy (MeV)")

	l = authorsLab(t, strings.Replace(decayLevel, "[6, 0, 0]", "[60, 0, 0]", 1))
	plot = l.Dock.Plot
	l.OpenTab(dock.PlotTab)
	l.Dock.ChooseFrame("ship")
	plot.ChooseQuantity("totals:energy")
	l.finishWork()
	wantCurve(t, plot, 0, 3, func(float64) float64 { return 125 })
	plot.ChooseAxis("M")
	plot.ChooseQuantity("totals:mass")
	l.finishWork()
	wantCurve(t, plot, 80, 120, func(m float64) float64 { return m })
}

func TestAnAnswerIsPickedFromAnEnergyAndTypedInAnyUnit(t *testing.T) {
	l := authorsLab(t, decayLevel+"questions: [{ask: How much, answer: 1}]\n")
	l.Timeline.Seek(1.5)
	wantOffer := func(label string, want float64, unit string) {
		t.Helper()
		l.finishWork()
		_, offers := l.NewRehearsal().AnswerOffers("")
		i := slices.IndexFunc(offers, func(offer rehearsal.AnswerOffer) bool { return offer.Label == label })
		if i < 0 {
			t.Fatalf("%q is not among %v", label, offers)
		}
		marker := &class.Marker{Plan: l.doc.Plan()}
		value, err := marker.Value(t.Context(), &l.doc.Level().Questions[0], offers[i].Formula, nil)
		must(t, err)
		worldtest.Near(t, offers[i].Formula, value, want, rounding)
		wantEqual(t, "its unit", offers[i].Unit, unit)
	}

	l.ChooseBody("parent/1")
	wantOffer("Its momentum in the world frame", 32, "MeV/c")
	wantOffer("Its mass", 60, "MeV/c²")
	wantOffer("Its charge", 1, "e")
	l.Dock.ChooseFrame("ship")
	l.ChooseBody("parent/2")
	wantOffer("Its energy in ship's frame", 64, "MeV")
	l.Dock.SetTicked([]string{"parent"})
	wantOffer("The invariant mass", 100, "MeV/c²")
	l.pickFirst("trap")
	wantOffer("parent/1's kinetic energy in ship's frame", 1, "MeV")

	early, err := measure.Reading(l.run.World, "ship:x at 5e-1")
	must(t, err)
	worldtest.Near(t, "a time with an exponent", early, 3, rounding)

	scope := l.doc.Level().Scope()
	for typed, unit := range map[string]string{
		"32": "MeV/c", "32 MeV/c": "MeV/c", "0.032 GeV/c": "MeV/c", "5.1269652288e-13 kg m/s": "MeV/c",
		"32000 keV": "MeV", "5.1269652288e-12 J": "MeV", "32 MeV/c^2": "MeV/c²", "32 MeV": "MeV/c²", "0.032 nm": "pm",
	} {
		value, err := scope.InUnit(typed, unit)
		must(t, err)
		worldtest.Near(t, typed, value, 32, rounding)
	}
}

// A beam of γ = 7 on a target of the same mass has a centre of momentum with γ = √((7 + 1)/2) = 2.
func TestTheCentreOfMomentumFrameIsOffered(t *testing.T) {
	l := authorsLab(t, `duration: 3
objects:
  - {id: gun, kind: sender, position: [-8, 0, -9], direction: [1, 0, 0], at: [0],
     kinetic_energy: 6 GeV, body: {mass: 1 GeV}}
  - {id: target, kind: mover, mass: 1 GeV, position: [0, 0, -9]}
`)
	l.listEvents("")
	wantEqual(t, "it is offered", caption.HasChoice(l.frameChoices(), "totals"), true)
	l.Dock.ChooseFrame("totals")
	l.ChooseBody("target")
	wantEqual(t, "its name", l.dynamics()[0].Heading(), "target, in the centre-of-momentum frame")
	wantReadings(t, l.dynamics()[0],
		map[string]float64{"E": 2, "K": 1, "p": math.Sqrt(3), "px": -math.Sqrt(3), "m": 1})
}

func TestBriefTimesAreWrittenWithoutAnExponent(t *testing.T) {
	amounts := map[float64]string{4.33e-8: "43.3 ns", -2.2e-6: "-2.2 µs", 0.002: "0.002 s"}
	for seconds, want := range amounts {
		wantEqual(t, "the amount", plainSpaces(readout.Reading{Value: seconds, Unit: "s"}.Amount()), want)
	}
}

func TestEventsOfABriefRunAreTimedInNanoseconds(t *testing.T) {
	events := authorsLab(t, "c: 3e8\nduration: 1e-7\nobjects: [{id: lamp, kind: emitter, at: [0], wavelength: 0.05}, "+
		"{id: eye, kind: detector, position: [3, 0, 0]}]\n").listEvents("eye")
	for column, want := range map[dock.EventColumn]string{
		dock.TimeColumn: "t (ns) 10", dock.WavelengthColumn: "λ (pm) 50",
	} {
		wantEqual(t, "the cell", events.Title(column)+" "+events.Cell(0, column), want)
	}
}

func TestAClickOnAnEmitterIsNotOnThePulseInsideIt(t *testing.T) {
	l := authorsLab(t, "objects: [{id: tube, kind: emitter, position: [0, 0, -9], direction: [1, 0, 0], at: [0], "+
		"energy: 1}]\n")
	l.SetMode(MeasuredView)
	middle := scene.Point{X: float64(nominalSize.X) / 2, Y: float64(nominalSize.Y) / 2}
	wantEqual(t, "a pulse is hit", l.PointAtPulse(bench.Pointer{Views: l.Views(nominalSize, 0), At: middle,
		Unit: 1}), false)
}

// Of two bodies with γ = 10⁷ and twice that, each has the other at 0.6c.
func TestAMomentumIsReadInAVeryFastFrame(t *testing.T) {
	l := authorsLab(t, `objects:
  - {id: slower, kind: mover, mass: 1, momentum: [1e8, 0, 0], position: [0, 0, -9]}
  - {id: faster, kind: mover, mass: 1, momentum: [2e8, 0, 0], position: [0, 9, -9]}
`)
	l.Dock.ChooseFrame("slower")
	l.ChooseBody("faster")
	wantReadings(t, l.dynamics()[0], map[string]float64{"E": 125, "K": 25, "p": 7.5, "m": 1})
}

func TestAReadingOfAVeryBriefRunIsNotTakenForRounding(t *testing.T) {
	w := worldtest.Run(t, "c: 3e8\nduration: 1e-12\n")
	wantEqual(t, "a lifetime", plainSpaces(readout.Plain(w, "τ", 2.903e-13, "s").Amount()), "0.0002903 ns")
	wantEqual(t, "rounding", plainSpaces(readout.Plain(w, "τ", 1e-28, "s").Amount()), "0 s")
}
