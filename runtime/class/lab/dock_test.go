package lab

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/class/lab/readout"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// listText has a line for each row, with its cells between spaces.
func listText(events *dock.EventList) string {
	var lines []string
	for row := range events.Len() {
		var cells []string
		for _, column := range events.Columns() {
			cells = append(cells, events.Cell(row, column))
		}
		lines = append(lines, strings.TrimSpace(strings.Join(cells, " ")))
	}
	return strings.Join(lines, "\n")
}

// At 0.6c, t' = 1.25(t - 0.06x) and x' = 1.25(x - 6t). The ship's clock runs at 0.8, and receives the light at k = 2.
// Light of 500 nm has 20 MHz at this c.
func TestEventsAreListedInTheChosenFramesOrder(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	wantEqual(t, "in the world frame", listText(l.listEvents("")), `0 emit lamp 0 0 0 0 500 20
2 detect eye 2 -20 0 0 500 20 lamp
3 detect ship 2.4 30 0 0 1000 10 lamp`)

	l.Dock.ChooseFrame("ship")
	wantEqual(t, "in the ship's frame", listText(l.listEvents("")), `0 emit lamp 0 0 0 0 500 20
1.5 detect ship 2.4 15 0 0 1000 10 lamp
4 detect eye 2 -40 0 0 500 20 lamp`)

	filtered := l.listEvents("LAMP det ey").Table()()
	wantEqual(t, "rows that pass the filter", len(filtered.Rows), 1)
	wantEqual(t, "the number of the eye's event", filtered.Rows[0][0], any(3))
}

func TestFramesAreOfferedAndNamed(t *testing.T) {
	l := authorsLab(t, flybyLevel+"  - {id: link, kind: wire, from: eye, to: lamp}\n")
	l.listEvents("")
	offered := func() string {
		var ids []string
		for _, choice := range l.frameChoices() {
			ids = append(ids, choice.ID)
		}
		return fmt.Sprintf("%q", ids)
	}

	l.selectObject("link")
	wantEqual(t, "with a wire selected", offered(), `["" "player" "ship" "rod"]`)
	l.selectObject("eye")
	wantEqual(t, "with the eye selected", offered(), `["" "eye" "player" "ship" "rod"]`)

	wantEqual(t, "at first", l.frameInUse().Label, "World frame")
	l.Dock.ChooseFrame("ship")
	wantEqual(t, "an object's", l.frameInUse().Label, "ship's frame")
	worldtest.Near(t, "its β", l.Dock.Beta(), 0.6, rounding)
	l.Dock.SetBeta(-0.4999)
	worldtest.Near(t, "the slider's β", l.Dock.Beta(), -0.5, rounding)
	wantEqual(t, "the slider's frame's id", l.Dock.FrameID(), "")
}

func TestPicksGiveAnEventAndThenAnInterval(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.pickFirst("ship")
	wantEqual(t, "one event", l.Dock.PickText(),
		"ship detect:  t = 3 s,  x = (30, 0, 0) m,  τ = 2.4 s,  λ = 1000 nm,  f = 10 MHz."+
			"  Coordinates are in the world frame.")
	worldtest.Near(t, "the time", l.Timeline.Seconds(), 3, rounding)
	wantEqual(t, "the selection", l.SelectedBody(), l.run.Ref("ship"))

	// The proper length is √(50² - 10²) m in every frame.
	l.pickFirst("eye")
	wantEqual(t, "two events", l.Dock.PickText(),
		"Δt = -1 s,  Δx = (-50, 0, 0) m.  Interval: spacelike, 48.99 m.  Coordinates are in the world frame.")
	l.Dock.SetBeta(0.6)
	wantEqual(t, "at 0.6c", l.Dock.PickText(),
		"Δt = 2.5 s,  Δx = (-55, 0, 0) m.  Interval: spacelike, 48.99 m.  Coordinates are in a 0.600c frame.")
	read, _ := l.Dock.PickReadings()
	wantReadings(t, read, map[string]float64{"Δt": 2.5, "Δx": -55})

	l.pickFirst("emit")
	wantEqual(t, "picks after a third", len(l.Dock.PickedEvents()), 1)
	l.OpenTab(dock.Closed)
	wantEqual(t, "picks in a closed dock", len(l.Dock.PickedEvents()), 0)
}

// At 0.8c the light reaches the ship after 6 s, when its clock reads 3.6 s, at k = 3.
func TestAPickFollowsItsEventWhenTheLevelChanges(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	l.pickFirst("ship")
	l.Slide("beta", 0.8)
	l.finishWork()

	read, frame := l.Dock.PickReadings()
	wantReadings(t, read, map[string]float64{"t": 6, "x": 60, "τ": 3.6, "λ": 1500, "f": 10 / 1.5})
	wantEqual(t, "the frame", frame, "the world")
}

func TestAClickInTheDiagramPicksWhatIsThere(t *testing.T) {
	l := authorsLab(t, flybyLevel)
	var painted *image.RGBA
	l.Dock.Diagram.Painted = func(picture *image.RGBA) { painted = picture }
	l.OpenTab(dock.DiagramTab)
	l.Dock.Diagram.Fit(true)
	l.Dock.Diagram.SetCanvas(dock.Canvas{Size: diagram.Point{X: 300, Y: 300}, Scale: 2})
	l.finishWork()
	if painted == nil || painted.Bounds().Size() != image.Pt(600, 600) {
		t.Fatal("no picture of the canvas's size was painted")
	}

	click := func(seconds, x float64) readout.Readout {
		event := spacetime.Vec4{T: l.run.Metres(seconds), S: spacetime.Vec3{X: x}}
		l.Dock.Diagram.Click(l.Dock.Diagram.Shown().Place(event))
		l.finishWork()
		read, _ := l.Dock.PickReadings()
		return read
	}
	wantEqual(t, "at an event", click(3, 30).Of, "ship detect")
	// Further up the ship's worldline, its clock reads 8 s.
	wantReadings(t, click(10, 72), map[string]float64{"Δt": 7, "Δx": 42, "Δτ": 5.6})
	wantEqual(t, "nothing is read after a click on nothing", click(1, 65).Empty(), true)
}
