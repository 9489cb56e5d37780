package guides

import (
	"image/color"
	"math"
	"strings"

	"slowlight/runtime/class/lab"
	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/picture/chalk"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// The sizes of the instruments, in a pen's units.
const (
	instrumentWidth = 2
	tickWidth       = 1.4
	pinRadius       = 4
	hoverRadius     = 7
)

var instrumentColour = color.NRGBA{R: 110, G: 235, B: 255, A: 255}

// Chalk draws a lab's trails, fronts and marks, its picked events and its instrument, over each of some views that
// stand side by side. A unit of their widths has so many pixels.
func Chalk(list *overlay.List, l *lab.Lab, views []scene.View, unit float64) {
	for i, sheet := range sheetsOf(list, l, views, unit) {
		sheet.draw(l, true)
		if step := l.Bench.NextStep(); i == 0 && step != "" && !sheet.isCramped {
			sheet.pen.Note(overlay.White, step)
		}
		if hovered, ok := l.Bench.Hovered(); ok {
			event, _ := sheet.board.Locate(hovered)
			sheet.pen.Ring(sheet.board.Camera(event), hoverRadius, overlay.White)
			sheet.pen.Label(sheet.board.Camera(event), overlay.Dim, hovered.Name(sheet.board.World))
		}
		if event, shows := l.PointedOffspring(sheet.board); shows {
			sheet.pen.Ring(sheet.board.Camera(event), eventRadius, SelectedColour)
			sheet.pen.Label(sheet.board.Camera(event), SelectedColour, l.ReadName())
		}
		for _, event := range l.Dock.PickedEvents() {
			sheet.pen.Ring(sheet.board.Place(event), eventRadius, overlay.Amber)
		}
	}
}

// SavedChalk is Chalk for a picture or a film that is saved, which has nothing of the pointer or the picks.
func SavedChalk(list *overlay.List, l *lab.Lab, views []scene.View) {
	for _, sheet := range sheetsOf(list, l, views, chalk.SavedUnit(views[0].Height)) {
		sheet.draw(l, false)
	}
}

// A sheet is one view's board, with the pen that draws on it.
type sheet struct {
	pen   *chalk.Pen
	board bench.Board
	// isCramped tells that sentences would cover what is being measured. They are left to the readings below.
	isCramped bool
}

func sheetsOf(list *overlay.List, l *lab.Lab, views []scene.View, unit float64) []sheet {
	const roomyWidth = 440 // units; an upright phone's picture is narrower

	var sheets []sheet
	left := 0.0
	for _, board := range l.Boards(views) {
		sheets = append(sheets, sheet{pen: chalk.NewPen(list, board.Board, left, unit), board: board})
		left += float64(board.Width)
	}
	for i := range sheets {
		sheets[i].isCramped = left < roomyWidth*unit
	}
	return sheets
}

// draw tells apart a view that has a label on the screen from one that is saved.
func (s sheet) draw(l *lab.Lab, hasLabel bool) {
	hasChalk := l.Slate().DrawLines(s.pen) || len(l.Slate().Marks(s.board.Board)) > 0
	s.noteFrame(hasChalk, hasLabel)
	s.drawInstrument(l.Bench, hasLabel && s.isCramped)
	l.Slate().DrawMarks(s.pen)
}

// noteFrame says in which frame any chalk is drawn, where the view's label does not. An instant of a moving frame is
// given its time instead, since that is not the timeline's.
func (s sheet) noteFrame(hasChalk, hasLabel bool) {
	board := s.board
	switch {
	case board.ShowsFuture() && (hasChalk || hasLabel):
		s.pen.Note(overlay.Dim, "t = "+board.TimeText(board.Observer.Event)+" "+board.InFrame())
	case hasChalk && (board.Delayed() || !hasLabel):
		s.pen.Note(overlay.Dim, "Lines and marks are drawn "+board.InFrame())
	}
}

// drawInstrument leaves out whose clock or frame a note's figures are of, if it is to be brief.
func (s sheet) drawInstrument(held *bench.Bench, isBrief bool) {
	pen, board := s.pen, s.board
	pins := held.LivePins(board)
	places := make([]Vec3, len(pins))
	for i, pin := range pins {
		event, _ := board.Locate(pin)
		places[i] = board.Camera(event)
	}

	if held.InHand() != bench.Stopwatch {
		pen.Line(instrumentWidth, instrumentColour, places...)
	}
	for _, place := range places {
		pen.Ring(place, pinRadius, instrumentColour)
	}

	measurements := held.Measure(board, pins)
	if len(measurements) == 0 {
		return
	}
	first, isLabelled := measurements[0], false
	switch held.InHand() {
	case bench.Ruler:
		drawTicks(pen, places[0], places[1], first.Value)
		isLabelled = pen.LabelLine(places[0], places[1], instrumentColour, first.Figure(), first.By)
	case bench.Protractor:
		drawArc(pen, places[0], places[1], places[2])
		isLabelled = pen.Label(places[1], instrumentColour, first.Figure(), first.By)
	}

	// A stopwatch belongs to no place, and a reading whose place is out of sight must still be read.
	if !isLabelled {
		pen.Note(instrumentColour, noteOf(measurements, isBrief))
	}
}

func noteOf(measurements []bench.Measurement, isBrief bool) string {
	text, between := bench.Measurement.String, "\n"
	if isBrief {
		text, between = bench.Measurement.Figure, ",  "
	}
	parts := make([]string, len(measurements))
	for i, measurement := range measurements {
		parts[i] = text(measurement)
	}
	return strings.Join(parts, between)
}

// drawTicks divides a ruler of some length, in metres, by the least power of ten that leaves room between the ticks.
func drawTicks(pen *chalk.Pen, from, to Vec3, length float64) {
	const (
		leastApart        = 6 // units
		shortTick, fifths = 3.5, 5
		longTick          = 7
		mostTicks         = 300
	)

	step := to.Sub(from)
	metresPerUnit := max(pen.MetresPerUnit(from), pen.MetresPerUnit(to))
	spacing := math.Pow(10, math.Ceil(math.Log10(leastApart*metresPerUnit)))
	across := from.Cross(step).Unit() // at right angles to both the ruler and the line of sight
	tick := func(share, reach float64) {
		place := from.Plus(share, step)
		reach *= pen.MetresPerUnit(place)
		pen.Line(tickWidth, instrumentColour, place.Plus(-reach, across), place.Plus(reach, across))
	}

	for i := 0; float64(i)*spacing < length && i < mostTicks; i++ {
		if i%fifths == 0 {
			tick(float64(i)*spacing/length, longTick)
		} else {
			tick(float64(i)*spacing/length, shortTick)
		}
	}
	tick(1, longTick)
}

// drawArc spans the angle at a corner between two arms.
func drawArc(pen *chalk.Pen, firstArm, corner, secondArm Vec3) {
	const (
		radius = 34 // units
		steps  = 24
	)

	first, second := firstArm.Sub(corner), secondArm.Sub(corner)
	reach := min(radius*pen.MetresPerUnit(corner), first.Len(), second.Len())
	axis := first.Cross(second)
	angle := math.Atan2(axis.Len(), first.Dot(second))

	places := make([]Vec3, steps+1)
	for i := range places {
		places[i] = corner.Plus(reach, first.Unit().Turned(axis.Unit(), angle*float64(i)/steps))
	}
	pen.Line(tickWidth, instrumentColour, places...)
}
