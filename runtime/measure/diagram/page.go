package diagram

import (
	"math"

	"slowlight/runtime/physics/spacetime"
)

// Axes names the directions of space that can run across the page.
var Axes = []string{"motion", "x", "y", "z"}

// SlideSize is that of a figure whose text can be read on a slide of 16 by 9.
var SlideSize = Point{X: 768, Y: 432}

// A View is how a sheet is put on a page.
type View struct {
	Frame Vec4
	Title string
	Axis  int // among Axes
	Size  Point
	Dark  bool
	// Whole fits the whole run on the page. Otherwise it is the part in which things happen or, if that would be a
	// thin column, a part of it about the event Focus.
	Whole bool
	Focus Vec4
	// Zoom multiplies that scale, and Pan then moves the picture.
	Zoom float64
	Pan  Point
}

// A Page is a sheet in one view. Time runs upwards, and light along the page's axis runs at 45°.
type Page struct {
	*Sheet
	View

	along  Vec3
	scale  float64 // units of the page for each metre
	origin Point   // where the frame's origin lies
}

// Page lays the sheet out.
func (s *Sheet) Page(v View) *Page {
	const (
		filledShare        = 0.88 // of the plotting area, which leaves room for names
		metresPerUnitAlone = 0.01 // where all there is to show is one event
	)

	p := &Page{Sheet: s, View: v, along: s.motion}
	if v.Axis > 0 {
		p.along = spacetime.Axis(v.Axis - 1)
	}

	shown := p.shownPart()
	room := plottingArea(v.Size).size()
	metresPerUnit := max(shown.size().X/room.X, shown.size().Y/room.Y)
	if !(metresPerUnit > 0) {
		metresPerUnit = metresPerUnitAlone
	}
	p.scale = filledShare * v.Zoom / metresPerUnit

	middle := p.Middle().plus(1, v.Pan)
	p.origin = pt(middle.X-p.scale*shown.middle().X, middle.Y+p.scale*shown.middle().Y)
	return p
}

// Resized is the page on white at another size, with the same event in its middle and the same zoom.
func (p *Page) Resized(size Point) *Page {
	view := p.View
	view.Size, view.Dark = size, false
	growth := p.Page(view).scale / p.scale
	view.Pan = pt(growth*view.Pan.X, growth*view.Pan.Y)
	return p.Page(view)
}

// shownPart is the part of the frame's x and t to show, in metres.
func (p *Page) shownPart() box {
	const aftermath = 2.5 // the page goes on to so many times the world time of the last landmark

	until := p.Until
	if !p.Whole && p.lastLandmark > 0 {
		until = min(until, max(aftermath*p.lastLandmark, p.Focus.T))
	}
	shown := p.boundsUntil(until)

	switch {
	case shown == emptyBox:
		return box{}
	case p.Whole:
		return shown
	}
	return p.aboutFocus(shown)
}

// sheetBounds hold a sheet's landmarks, and its worldlines up to a world time, in one frame and along one axis.
type sheetBounds struct {
	frame Vec4
	along Vec3
	until float64
	box   box
}

// boundsUntil keeps its last answer with the sheet, since it visits every worldline and each move of the time asks.
func (p *Page) boundsUntil(until float64) box {
	known := p.lastBounds.Load()
	if known != nil && known.frame == p.Frame && known.along == p.along && known.until == until {
		return known.box
	}

	bounds := emptyBox
	p.visitLandmarks(func(event Vec4) { bounds.add(p.coordinates(event)) })
	for _, line := range p.worldlines {
		end := min(max(until, line.first.Event.T), line.last.Event.T)
		bounds.add(p.coordinates(p.World.Body(line.body).Path.At(end).Event))
	}
	p.lastBounds.Store(&sheetBounds{frame: p.Frame, along: p.along, until: until, box: bounds})
	return bounds
}

// aboutFocus cuts a thin column down to a part that holds the focus. That part moves on by half of its height at a
// time, so that it mostly stands still while time passes.
func (p *Page) aboutFocus(column box) box {
	const heightInWidths = 3

	height := heightInWidths * column.size().X
	if !(height > 0 && column.size().Y > 2*height) {
		return column
	}

	_, now := p.coordinates(p.Focus)
	halves := max(math.Floor((now-column.lo.Y)/(height/2)-0.5), 0)
	column.lo.Y += halves * height / 2
	column.hi.Y = column.lo.Y + height
	return column
}

// Same tells whether another page would have the same Figure.
func (p *Page) Same(other *Page) bool {
	a, b := *p, *other
	a.Focus = Vec4{} // it shows only through the scale and the origin
	b.Focus = Vec4{}
	return a == b
}

// Along is the unit vector that runs across the page.
func (p *Page) Along() Vec3 { return p.along }

// Middle is the point about which Zoom works.
func (p *Page) Middle() Point { return plottingArea(p.Size).middle() }

// coordinates are a four-vector's, in the page's frame, in metres.
func (p *Page) coordinates(v Vec4) (x, t float64) {
	inFrame := p.Frame.RestFromWorld(v)
	return inFrame.S.Dot(p.along), inFrame.T
}

// Place is where an event lies on the page.
func (p *Page) Place(event Vec4) Point {
	x, t := p.coordinates(event)
	return pt(p.origin.X+p.scale*x, p.origin.Y-p.scale*t)
}

// tickSeconds is the step of the time axis, and of every clock.
func (p *Page) tickSeconds() float64 { return roundUp(p.World.Seconds(leastGridUp / p.scale)) }
