package lab

import (
	"math"
	"testing"

	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/measure/diagram"
	"slowlight/runtime/world/worldtest"
)

// plotOfShip opens the plot in flybyLevel, with the ship selected.
func plotOfShip(t *testing.T) (*testLab, *dock.Plot) {
	l := authorsLab(t, flybyLevel)
	l.OpenTab(dock.PlotTab)
	l.selectObject("ship")
	return l, l.Dock.Plot
}

// wantCurve checks that a plot has one line, which follows a function from one value across to another.
func wantCurve(t *testing.T, plot *dock.Plot, from, to float64, curve func(across float64) float64) {
	t.Helper()
	series := plot.Shown().Series
	if len(series) != 1 || len(series[0].Points) < 2 {
		t.Fatalf("the plot has %v", series)
	}
	points := series[0].Points
	worldtest.Near(t, "the first value across", points[0].X, from, rounding)
	worldtest.Near(t, "the last value across", points[len(points)-1].X, to, rounding)
	for _, point := range points {
		worldtest.Near(t, plot.Shown().Up, point.Y, curve(point.X), rounding)
	}
}

func TestAPlotAgainstTimeFollowsTheFrameAndTheLevel(t *testing.T) {
	l, plot := plotOfShip(t)
	wantEqual(t, "the quantity", plot.Shown().Up, "proper time (s)")
	wantCurve(t, plot, 0, 10, func(t float64) float64 { return 0.8 * t })

	l.Slide("beta", 0.8)
	l.finishWork()
	wantCurve(t, plot, 0, 10, func(t float64) float64 { return 0.6 * t })

	// In its own frame the ship stays at x' = γ 12 m, and starts at t' = -γβ 1.2 s.
	l.Dock.ChooseFrame("ship")
	plot.ChooseQuantity("x")
	l.Timeline.Seek(5)
	l.finishWork()
	wantCurve(t, plot, -1.6, -1.6+6, func(float64) float64 { return 20 })
	worldtest.Near(t, "the cursor", plot.Cursor(), -1.6+3, rounding)
}

func TestAPlotAgainstAParameterRunsTheLevelForEachValue(t *testing.T) {
	l, plot := plotOfShip(t)
	plot.ChooseAxis("beta")
	plot.ChooseQuantity("detect:wavelength")
	l.finishWork()
	wantEqual(t, "the axis", plot.Shown().Across, "Speed (c)")
	wantCurve(t, plot, 0, 0.8, func(beta float64) float64 { return 500 * math.Sqrt((1+beta)/(1-beta)) })

	firstPoint := func() *diagram.Point { return &plot.Shown().Series[0].Points[0] }
	measured := firstPoint()
	l.Slide("beta", 0.2)
	l.finishWork()
	wantEqual(t, "the cursor", plot.Cursor(), 0.2)
	wantEqual(t, "the swept parameter's slider measures again", firstPoint() != measured, false)
	l.Slide("spare", 2)
	l.finishWork()
	wantEqual(t, "another slider measures again", firstPoint() != measured, true)

	plot.ChooseAxis("")
	l.finishWork()
	_, chosen := plot.Quantities()
	wantEqual(t, "against time, an event's quantity gives way to", chosen.ID, "proper_time")
}
