package lab

import (
	"math"
	"slices"
	"strings"
	"testing"

	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/glossary"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// openEnergy opens the tab, and returns a function that gives the words of its newest figure.
func (l *testLab) openEnergy() (words func() []string) {
	var figure *diagram.Figure
	l.Dock.Energy.Drawn = func(drawn *diagram.Figure) { figure = drawn }
	l.Dock.Energy.SetCanvas(dock.Canvas{Size: diagram.SlideSize, Scale: 1})
	l.OpenTab(dock.EnergyTab)
	return func() (texts []string) {
		l.finishWork()
		for _, text := range figure.Texts {
			texts = append(texts, text.Words)
		}
		return texts
	}
}

func wantAmong(t *testing.T, texts []string, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if !slices.Contains(texts, text) {
			t.Errorf("%q is not among %q", text, texts)
		}
	}
}

func TestTheEnergyDiagramFollowsTheTimeAndTheFrame(t *testing.T) {
	l := authorsLab(t, decayLevel)
	words := l.openEnergy()
	wantAmong(t, words(), "parent, E = 100", "m = 100 MeV/c²", "E (MeV)", "px (MeV/c)", "light: E = pc")
	parent := l.run.Particles.Present(l.run.Metres(l.Timeline.Seconds()))[0].Momentum
	tipBefore := l.Dock.Energy.Shown().Tip(parent)

	l.Timeline.Jump(1)
	wantAmong(t, words(),
		"no. 1 from parent, E = 68", "no. 2 from parent, E = 32",
		"total, E = 100", "parent, before", "m = 60 MeV/c²", "M = 100 MeV/c²")
	tipAfter := l.Dock.Energy.Shown().Tip(parent)
	worldtest.Near(t, "the page stands still", tipAfter.Y, tipBefore.Y, rounding)

	l.Dock.ChooseFrame("ship")
	wantAmong(t, words(), "no. 1 from parent, E = 61", "no. 2 from parent, E = 64", "total, E = 125", "M = 100 MeV/c²")
	wantReadings(t, l.Dock.Energy.Totals(),
		map[string]float64{"E": 125, "K": 65, "p": 75, "px": -75, glossary.InvariantMass.Symbol: 100, "q": 1})

	// Light runs at 45°, and a click on its tip reads it.
	page := l.Dock.Energy.Shown()
	present := l.run.Particles.Present(l.run.Metres(l.Timeline.Seconds()))
	origin, tip := page.Tip(spacetime.Momentum{}), page.Tip(present[1].Momentum)
	worldtest.Near(t, "the light's slope", (tip.Y-origin.Y)/(tip.X-origin.X), 1, rounding)
	l.Dock.Energy.Click(tip)
	wantEqual(t, "what is read", l.ReadID(), "parent/2")

	l.Dock.Energy.ChoosePage("plane")
	wantAmong(t, words(), "no. 1 from parent, p = 11", "no. 2 from parent, p = 64", "total, p = 75", "py (MeV/c)")
}

func TestParticlesAreTickedIntoASum(t *testing.T) {
	l := authorsLab(t, decayLevel+"  - {id: ball, kind: mover, mass: 5 MeV, position: [0, -9, 0]}\n")
	l.Timeline.Seek(1.5)
	l.openEnergy()()
	energy := l.Dock.Energy
	wantMass := func(what string, want float64) {
		t.Helper()
		l.finishWork()
		readings := energy.Totals().Readings
		i := slices.IndexFunc(readings,
			func(r readout.Reading) bool { return r.Symbol == glossary.InvariantMass.Symbol })
		worldtest.Near(t, what, readings[i].Value, want, rounding)
	}
	wantMass("everything", 105)
	var row []string
	for column, title := range energy.Titles() {
		row = append(row, title+" "+energy.Cell(2, column))
	}
	wantEqual(t, "the pulse's row", strings.Join(row[:6], ", "),
		"particle no. 2 from parent, E (MeV) 32, K (MeV) 32, p (MeV/c) 32, m (MeV/c²) 0, px (MeV/c) -32")

	energy.Tick(0)
	energy.Tick(2)
	wantMass("the ball and the pulse", math.Sqrt(37*37-32*32))
	wantEqual(t, "the ticks", [3]bool{energy.Ticked(0), energy.Ticked(1), energy.Ticked(2)}, [3]bool{true, false, true})
	l.Dock.ChooseFrame("totals")
	l.finishWork()
	mass := math.Sqrt(37*37 - 32*32)
	wantReadings(t, energy.Totals(),
		map[string]float64{glossary.InvariantMass.Symbol: mass, "E": mass, "K": mass - 5, "p": 0})
	energy.Tick(2)
	wantMass("the ball", 5)
	l.doc.Select(0, 1)
	wantMass("a selection of the parent and the ship", 100)
	energy.SumAll()
	wantMass("everything again", 105)

	l.Timeline.Seek(0)
	l.finishWork()
	energy.Tick(0)
	l.Timeline.Seek(1.5)
	wantMass("the parent's products", 100)
}

func TestABookmarkOpensTheEnergyDiagram(t *testing.T) {
	const bookmark = `{title: After, time: 1.5, view: seen, frame: totals, energy: true, along: plane, sum: [parent/1]}`

	l := authorsLab(t, decayLevel+"bookmarks: ["+bookmark+", {title: Plain}]\n")
	wantEqual(t, "problems", len(l.run.Problems), 0)
	words := l.openEnergy()
	l.OpenTab(dock.Closed)
	l.GoToBookmark(0)
	wantAmong(t, words(), "no. 1 from parent, p = 0") // the frame is that of the sum
	written := l.BookmarkYAML("After", spacetime.Vec3{}, spacetime.Vec3{})
	wantEqual(t, "the bookmark of that", strings.ReplaceAll(written, `"`, ""), bookmark)

	l.GoToBookmark(1)
	wantEqual(t, "the next one's sum", l.Dock.Energy.HasChosenSum(), false)
}

func TestALevelWithNoEnergySaysSo(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.OpenTab(dock.EnergyTab)
	wantEqual(t, "the tab has a meaning", l.Dock.TabAvailable(), false)
	wantEqual(t, "it says why", strings.HasPrefix(l.Dock.PickText(), "Nothing here has an energy"), true)
}
