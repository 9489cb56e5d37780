package lab

import (
	"math"
	"slices"
	"testing"

	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// shotLevel has c = 10 m/s. At 2 s a gun sends a ball at 0.6c, for which γ = 1.25.
const shotLevel = `c: 10
duration: 10
player: {position: [0, 0, 20], look: [0, 0, -1]}
objects:
  - {id: gun, kind: sender, at: [2], speed: 0.6c, direction: [1, 0, 0]}
  - {id: post, kind: prop, position: [0, 5, 0], repeat: {count: 2, step: [3, 0, 0]}}
  - {id: secret, kind: gate, position: [0, 9, 0], hidden: true}
`

func TestASentBodyIsChosenByNameAndReadOnlyWhileItExists(t *testing.T) {
	l := authorsLab(t, shotLevel)
	var ids []string
	for _, choice := range l.BodyChoices() {
		ids = append(ids, choice.ID)
	}
	if len(ids) != 5 || !slices.Equal(ids[:4], []string{"player", "gun", "post.0", "post.1"}) {
		t.Fatalf("the choices are %q", ids)
	}

	l.SetMode(MeasuredView)
	l.ChooseBody(ids[4])
	wantEqual(t, "no readings before the shot", l.Readouts()[0].Empty(), true)

	l.Timeline.Seek(7)
	l.finishWork()
	read := l.Readouts()[0]
	wantEqual(t, "what is read", read.Of, "no. 1 from gun")
	worldtest.Near(t, "its clock", read.Readings[0].Value, 5/1.25, rounding)
}

func TestAFusesSparksAreNotOfferedToBeRead(t *testing.T) {
	l := authorsLab(t, "duration: 3\nobjects: [{id: firework, kind: fuse, lit: true, delay: 1}]\n")
	wantEqual(t, "has sparks", len(l.run.Bodies) > 2, true)
	wantEqual(t, "the player and the fuse", len(l.BodyChoices()), 2)
}

func TestAPointOfAWorldlineIsPickedWithNoDiagram(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.OpenTab(dock.EventsTab)
	l.ChooseBody("ship")
	for _, seconds := range []float64{1, 6} {
		l.Timeline.Seek(seconds)
		l.PickPointed()
		l.finishWork()
	}
	read, _ := l.Dock.PickReadings()
	wantReadings(t, read, map[string]float64{"Δt": 5, "Δx": 30, "Δτ": 4})
}

func TestLookingRoundTurnsThePictureAndNoReading(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.SetMode(SeenView)
	l.ChooseBody("ship")
	before := l.Readouts()[0].String()

	l.LookRound(90, 30) // the player faces +x, and has +z on their right
	ahead := l.Views(nominalSize, 0)[0].Axes.Z.Scale(-1)
	if miss := ahead.Sub(spacetime.V(0, -0.5, math.Sqrt(3)/2)).Len(); !(miss < rounding) {
		t.Errorf("the view looks along %v", ahead)
	}
	wantEqual(t, "the readings", l.Readouts()[0].String(), before)

	l.LookAhead()
	worldtest.Near(t, "the way ahead", -l.Views(nominalSize, 0)[0].Axes.Z.X, 1, rounding)
}

func TestADrawnDiagramKeepsItsPageWhileTimePasses(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	var pages []*diagram.Figure
	l.Dock.Diagram.Drawn = func(page, _ *diagram.Figure) { pages = append(pages, page) }
	l.Dock.Diagram.SetCanvas(dock.Canvas{Size: diagram.Point{X: 400, Y: 400}, Scale: 1})
	l.OpenTab(dock.DiagramTab)
	l.finishWork()

	pages = pages[len(pages)-1:]
	l.Timeline.Seek(1)
	l.finishWork()
	wantEqual(t, "how often it was drawn", len(pages), 2)
	wantEqual(t, "the page", pages[1], pages[0])
}
