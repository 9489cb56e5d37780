package diagram

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// Axes names the directions of space that can run across the page.
var Axes = []string{"motion", "x", "y", "z"}

// A View is how a sheet is put on a page.
type View struct {
	Frame Vec4
	Title string
	Axis  int // among Axes
	Size  Point
	Dark  bool
	// Whole fits the whole run on the page. Otherwise it is the part in which things happen or, if that would be a
	// thin column, a stretch of it about the event Focus.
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
	origin Point
	margins
}

// Page lays the sheet out.
func (s *Sheet) Page(v View) *Page {
	p := &Page{Sheet: s, View: v, along: s.motion, margins: marginsOf(v.Size)}
	if v.Axis > 0 {
		p.along = spacetime.Axis(v.Axis - 1)
	}
	box, room := p.fit(), Point{p.hi.X - p.lo.X, p.hi.Y - p.lo.Y}
	span := max((box.most.X-box.least.X)/room.X, (box.most.Y-box.least.Y)/room.Y)
	if !(span > 0) {
		span = 0.01
	}
	p.scale = 0.88 * v.Zoom / span
	least, most := box.least, box.most
	middle := p.Middle()
	p.origin = Point{middle.X + v.Pan.X - p.scale*(least.X+most.X)/2, middle.Y + v.Pan.Y + p.scale*(least.Y+most.Y)/2}
	return p
}

// fit is the part of the frame's x and t to show, in metres.
func (p *Page) fit() box {
	const thinnest = 3 // heights to a width
	b, latest := noBox, 0.0
	p.landmarks(func(event Vec4) { latest = max(latest, event.T); b.add(p.coordinates(event)) })
	until := p.Until
	if !p.Whole && latest > 0 {
		until = min(until, max(2.5*latest, p.Focus.T))
	}
	for _, l := range p.lines {
		b.add(p.coordinates(p.World.Body(l.ref).Path.At(min(max(until, l.first.Event.T), l.last.Event.T)).Event))
	}
	if b == noBox {
		return box{}
	}
	if height := thinnest * (b.most.X - b.least.X); !p.Whole && height > 0 && b.most.Y-b.least.Y > 2*height {
		// It turns the page by halves, so that it stands still while time passes.
		_, now := p.coordinates(p.Focus)
		b.least.Y += max(math.Floor((now-b.least.Y)/(height/2)-0.5), 0) * height / 2
		b.most.Y = b.least.Y + height
	}
	return b
}

// Same tells whether another page would have the same Figure.
func (p *Page) Same(other *Page) bool {
	a, b := *p, *other
	a.Focus, b.Focus = Vec4{}, Vec4{}
	return a == b
}

// Along is the unit vector that runs across the page.
func (p *Page) Along() Vec3 { return p.along }

// coordinates are a four-vector's, in the page's frame, in metres.
func (p *Page) coordinates(v Vec4) (x, t float64) {
	there := p.Frame.RestFromWorld(v)
	return there.S.Dot(p.along), there.T
}

// Place is where an event lies on the page.
func (p *Page) Place(event Vec4) Point {
	x, t := p.coordinates(event)
	return Point{p.origin.X + p.scale*x, p.origin.Y - p.scale*t}
}

// reach is how near a click must come.
const reach = 7

// EventAt is the event nearest to a place on the page, or nil.
func (p *Page) EventAt(q Point) (found *sim.Event) {
	nearest := float64(reach)
	for _, e := range p.events {
		if at := p.Place(e.At); math.Hypot(at.X-q.X, at.Y-q.Y) < nearest {
			found, nearest = e, math.Hypot(at.X-q.X, at.Y-q.Y)
		}
	}
	return found
}

// LineAt is the body whose worldline is nearest to a place on the page, or Nobody, and its state there: at a corner or
// a tick of its clock, if one is near.
func (p *Page) LineAt(q Point) (found sim.Ref, state spacetime.State) {
	var near *line
	var corners [2]float64
	nearest, t := float64(reach), 0.0
	for k, l := range p.lines {
		for i := 1; i < len(l.events); i++ {
			a, b := p.Place(l.events[i-1]), p.Place(l.events[i])
			dx, dy := b.X-a.X, b.Y-a.Y
			share := min(max(((q.X-a.X)*dx+(q.Y-a.Y)*dy)/(dx*dx+dy*dy), 0), 1)
			if off := math.Hypot(a.X+share*dx-q.X, a.Y+share*dy-q.Y); off < nearest-1e-6 { // of equals, the chosen
				corners = [2]float64{l.events[i-1].T, l.events[i].T}
				near, nearest, t = &p.lines[k], off, corners[0]+share*(corners[1]-corners[0])
			}
		}
	}
	if near == nil {
		return sim.Nobody, state
	}
	path, tick := p.World.Body(near.ref).Path, p.World.Metres(p.tickSeconds())
	if piece, _ := path.PieceAt(t); piece.Curve != nil {
		corners = [2]float64{max(piece.From, near.first.Event.T), near.last.Event.T}
	}
	for _, round := range [3]float64{corners[0], corners[1], path.TimeAt(tick * math.Round(path.At(t).Tau/tick))} {
		if at := p.Place(path.At(min(round, near.last.Event.T)).Event); math.Hypot(at.X-q.X, at.Y-q.Y) < reach {
			return near.ref, path.At(min(round, near.last.Event.T))
		}
	}
	return near.ref, path.At(t)
}
