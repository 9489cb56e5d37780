package diagram

import (
	"image/color"
	"iter"
	"math"

	"golang.org/x/text/width"

	"slowlight/objects/quantity"
)

// The least distances between grid lines, which leave room for their numbers.
const (
	leastGridAcross = 56
	leastGridUp     = 34
)

// The baselines and edges of a chart's texts.
const (
	titleBaseline      = 15
	captionAbove       = 10 // from the top of the plotting area to the upright axis's name
	captionLeft        = 8
	numbersBelow       = 15 // from the bottom of that area
	axisNameBelow      = 32
	numbersLeft        = 5 // from its left side
	middleToBaseline   = 4 // of a line of text
	labelGap           = 6 // between a label and its point
	widthOfUsualLetter = 0.58 * TextSize
)

// plottingArea is the part of a figure in which lines are drawn. The margins hold the title and the axes' texts.
func plottingArea(size Point) box {
	const (
		left, top, right, bottom = 50, 42, 10, 38
		leastSide                = 10
	)
	return box{lo: pt(left, top), hi: pt(max(size.X-right, left+leastSide), max(size.Y-bottom, top+leastSide))}
}

// A chart is a figure with axes, being made.
type chart struct {
	figure  Figure
	colours palette
	area    box
}

func newChart(size Point, dark bool) *chart {
	colours := onWhite
	if dark {
		colours = onBlack
	}
	figure := Figure{Size: size, Background: colours.background, room: newRoom(size)}
	return &chart{figure: figure, colours: colours, area: plottingArea(size)}
}

// An axis puts a value v at origin + v·scale across a chart, or at origin - v·scale up it.
type axis struct {
	name          string
	origin, scale float64
	step          float64 // between grid lines, as a value
	isNegated     bool    // its numbers are written with the other sign
}

func (a axis) number(value float64) string {
	if a.isNegated {
		value = -value
	}
	return formatNumber(value)
}

// addAxes draws the grid, its numbers and the axes' names.
func (c *chart) addAxes(across, up axis) {
	lo, hi, ink := c.area.lo, c.area.hi, c.colours.ink
	addGridLine := func(from, to Point) { // it takes no room
		c.figure.Strokes = append(c.figure.Strokes, Stroke{Points: []Point{from, to}, Colour: c.colours.grid, Width: 1})
	}

	for value := range multiples(across.step, (lo.X-across.origin)/across.scale, (hi.X-across.origin)/across.scale) {
		x := across.origin + value*across.scale
		addGridLine(pt(x, hi.Y), pt(x, lo.Y))
		c.addText(pt(x, hi.Y+numbersBelow), across.number(value), alignCentre, ink)
	}
	for value := range multiples(up.step, (up.origin-hi.Y)/up.scale, (up.origin-lo.Y)/up.scale) {
		y := up.origin - value*up.scale
		addGridLine(pt(lo.X, y), pt(hi.X, y))
		c.addText(pt(lo.X-numbersLeft, y+middleToBaseline), up.number(value), alignRight, ink)
	}

	c.figure.Strokes = append(c.figure.Strokes, Stroke{Points: []Point{lo, pt(lo.X, hi.Y), hi}, Colour: ink, Width: 1})
	c.addText(pt(c.area.middle().X, hi.Y+axisNameBelow), across.name, alignCentre, ink)
	c.addText(pt(captionLeft, lo.Y-captionAbove), up.name, alignLeft, ink)
}

func (c *chart) addTitle(words string) {
	c.addText(pt(c.figure.Size.X/2, titleBaseline), words, alignCentre, c.colours.ink)
}

func (c *chart) addText(at Point, words string, align float64, colour color.NRGBA) {
	c.figure.Texts = append(c.figure.Texts, Text{Point: at, Words: words, Align: align, Colour: colour})
}

func (c *chart) addStroke(stroke Stroke) {
	c.figure.Strokes = append(c.figure.Strokes, stroke)
	c.figure.room.takeStroke(stroke)
}

// addPolyline adds what lies inside the plotting area of a line through points. A point that is NaN breaks it. It
// returns the points of the last part, or nil if none shows.
func (c *chart) addPolyline(style Stroke, points []Point) (lastPart []Point) {
	endPart := func() {
		if style.Points != nil {
			c.addStroke(style)
			lastPart = style.Points
		}
		style.Points = nil
	}

	for i := 1; i < len(points); i++ {
		if from, to, ok := c.area.clip(points[i-1], points[i].minus(points[i-1]), segment); ok {
			if style.Points == nil {
				style.Points = []Point{from}
			}
			style.Points = append(style.Points, to)
		}
		if !c.area.contains(points[i]) {
			endPart()
		}
	}
	endPart()
	return lastPart
}

// addLine adds what lies inside the plotting area of a straight line.
func (c *chart) addLine(style Stroke, start, step Point, s span) {
	if from, to, ok := c.area.clip(start, step, s); ok {
		style.Points = []Point{from, to}
		c.addStroke(style)
	}
}

func (c *chart) addDot(at Point, radius float64, colour color.NRGBA) {
	if c.area.contains(at) {
		c.figure.Dots = append(c.figure.Dots, Dot{Point: at, Radius: radius, Colour: colour})
		c.figure.room.takeAround(at, radius)
	}
}

// estimateWidth needs no font, since an SVG file is shown in whichever its reader has.
func estimateWidth(words string) float64 {
	var usual, square float64
	for _, r := range words {
		switch width.LookupRune(r).Kind() {
		case width.EastAsianWide, width.EastAsianFullwidth:
			square++
		default:
			usual++
		}
	}
	return widthOfUsualLetter*usual + TextSize*square
}

// roundUp is the least of 1, 2 and 5 times a power of ten that is at least x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= x {
			return digit * power
		}
	}
	return 10 * power
}

// multiples yields those of a step that lie from lo to hi, and no more than could be drawn.
func multiples(step, lo, hi float64) iter.Seq[float64] {
	const (
		most  = 500
		slack = 1e-9 // of a step, so that rounding does not lose a multiple at either end
	)
	return func(yield func(float64) bool) {
		first := math.Ceil(lo/step - slack)
		for i := 0.0; i < most && (first+i)*step <= hi+slack*step; i++ {
			if !yield((first + i) * step) {
				return
			}
		}
	}
}

func formatNumber(x float64) string {
	const digits = 6

	return quantity.Short(x, digits)
}
