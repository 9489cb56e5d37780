package diagram

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// More than these could not be told apart on one page. The title then says that some are left out.
const (
	mostLines  = 400
	mostRays   = 1500
	mostEvents = 3000
	mostTicked = 24
)

// A drawing is a page's figure being made.
type drawing struct {
	*Page
	*paper
	partial bool
}

func (p *Page) newDrawing() *drawing { return &drawing{Page: p, paper: newPaper(p.Size, p.Dark)} }

func (d *drawing) path(style Stroke, events ...Vec4) {
	d.polyline(style, len(events), func(i int) Point { return d.Place(events[i]) })
}

// tickSeconds is the step of the time axis, and of every clock.
func (p *Page) tickSeconds() float64 { return round(p.World.Seconds(34 / p.scale)) }

func (d *drawing) axes() {
	across := fmt.Sprintf("metres along (%.2g, %.2g, %.2g)", d.along.X+0, d.along.Y+0, d.along.Z+0)
	for i := range 3 {
		if d.along == spacetime.Axis(i) {
			across = Axes[i+1] + " (m)"
		}
	}
	d.rule(d.origin, Point{d.scale, d.World.Metres(d.scale)}, Point{round(56 / d.scale), d.tickSeconds()}, across, "t (s)")
	d.Texts = append(d.Texts, Text{Point{d.paper.hi.X, d.paper.lo.Y - 10}, "dots: every " + number(d.tickSeconds()) + " s of proper time", 1, d.signal})
}

func (d *drawing) lineColour(r sim.Ref) color.NRGBA {
	if maker := d.World.Body(r).Maker; maker != sim.Nobody {
		r = maker
	}
	if r == objects.PlayerRef {
		return lineColours[0]
	}
	return lineColours[1+int(r-1)%(len(lineColours)-1)]
}

// room tells whether there may be more of something of which count are drawn.
func (d *drawing) room(count, most int) bool {
	d.partial = d.partial || count >= most
	return count < most
}

func (d *drawing) worldlines() {
	var ticked []*line
	first := len(d.Strokes)
	for i := 0; i < len(d.lines) && d.room(len(d.Strokes)-first, mostLines); i++ {
		l, before := &d.lines[i], len(d.Strokes)
		sent, style := d.World.Body(l.ref).Maker != sim.Nobody, Stroke{Colour: d.lineColour(l.ref), Width: 1.8}
		if l.chosen {
			style.Width = 3.2
		} else if sent {
			style.Width = 1
		}
		if d.path(style, l.events...); len(d.Strokes) > before && len(ticked) < mostTicked && (l.chosen || !sent) {
			ticked = append(ticked, l)
			d.name(l, d.Strokes[len(d.Strokes)-1].Points)
		}
	}
	slices.Reverse(d.Strokes[first:]) // the chosen on top
	dots := len(d.Dots)
	for _, l := range ticked {
		d.ticks(l)
	}
	slices.Reverse(d.Dots[dots:])
}

// name labels a line as near to its end as there is room.
func (d *drawing) name(l *line, points []Point) {
	a, b := points[len(points)-1], points[len(points)-2]
	for down := float64(textSize); down < 200; down += textSize + 1 {
		at := Point{a.X + (b.X-a.X)*min(down/(b.Y-a.Y), 1), a.Y + down}
		if d.label(at, d.World.Body(l.ref).ID, d.lineColour(l.ref)) {
			return
		}
	}
}

func (d *drawing) ticks(l *line) {
	b, colour, radius := d.World.Body(l.ref), d.lineColour(l.ref), 2.1
	if l.chosen {
		radius = 3
	}
	clockAt := func(y float64) float64 {
		t := (d.origin.Y - y) / d.scale
		return d.World.Seconds(min(max(b.Path.Slice(d.Frame.Scale(t), d.Frame).Tau, l.first.Tau), l.last.Tau))
	}
	multiples(d.tickSeconds(), clockAt(d.paper.hi.Y), clockAt(d.paper.lo.Y), func(tau float64) {
		at := d.Place(b.Path.At(b.Path.TimeAt(d.World.Metres(tau))).Event)
		if d.dot(at, radius, colour); l.chosen || b.Dial == sim.ClockDial {
			d.label(at, number(tau), colour)
		}
	})
}

// ends draws the worldlines of a chosen body's two ends along the page.
func (d *drawing) ends(l *line) {
	b, style := d.World.Body(l.ref), Stroke{Colour: d.lineColour(l.ref), Width: 1}
	axis := d.Frame.WorldFromRest(Vec4{S: d.along})
	for _, side := range [2]float64{-1, 1} {
		var events []Vec4
		for i := 1; i < len(l.events); i++ {
			from, to := l.events[i-1], l.events[i]
			u := b.Path.At((from.T + to.T) / 2).U
			towards := u.RestFromWorld(axis.Plus(-axis.Dot(u)/d.Frame.Dot(u), d.Frame)).S
			offset := u.WorldFromRest(Vec4{S: b.Form.Farthest(towards.Scale(side))})
			offset = offset.Plus(-offset.T/u.T, u) // so that it starts and ends with the centre
			events = append(events, from.Add(offset), to.Add(offset))
		}
		d.path(style, events...)
	}
}

// Figure is all that does not change as time passes.
func (p *Page) Figure() *Figure {
	d := p.newDrawing()
	d.axes()
	light, first := Stroke{Colour: d.light, Width: 1}, len(d.Strokes)
	for i := 0; i < len(p.rays) && d.room(len(d.Strokes)-first, mostRays); i++ {
		ray, style := p.rays[i], light
		if ray.Wavelength == 0 {
			style = Stroke{Colour: d.signal, Width: 1.2, Dashed: true}
		}
		d.path(style, ray.At(max(ray.From.T, 0)), ray.At(min(ray.Ends, p.Until)))
	}
	for i := 0; i < len(p.flashes) && d.room(len(d.Strokes)-first, mostRays); i++ {
		d.straight(light, p.Place(p.flashes[i]), Point{1, -1}, 0, math.Inf(1))
		d.straight(light, p.Place(p.flashes[i]), Point{-1, -1}, 0, math.Inf(1))
	}
	d.worldlines()
	for i := 0; i < min(len(p.lines), mostTicked) && p.lines[i].chosen; i++ {
		d.ends(&p.lines[i])
	}
	for i := 0; i < len(p.events) && d.room(len(d.Dots), mostEvents); i++ {
		d.dot(p.Place(p.events[i].At), 2.6, d.ink)
	}
	if d.partial || p.points > maxAllPoints {
		d.title(p.Title + " (too much to draw it all)")
	} else {
		d.title(p.Title)
	}
	return &d.paper.Figure
}

// Moment adds to a figure, or with nil makes one of, a body's past light cone and line of simultaneity at a world time,
// and rings round some events.
func (p *Page) Moment(to *Figure, who sim.Ref, t float64, picked ...Vec4) *Figure {
	d := p.newDrawing()
	d.paper.Figure = *cmp.Or(to, &d.paper.Figure)
	observer := p.World.Body(who).Path.At(t)
	at := p.Place(observer.Event)
	ux, ut := p.coordinates(observer.U)
	cone, now := Stroke{Colour: d.light, Width: 2, Dashed: true}, Stroke{Colour: d.ink, Width: 1.2, Dashed: true}
	d.straight(cone, at, Point{1, 1}, 0, math.Inf(1))
	d.straight(cone, at, Point{-1, 1}, 0, math.Inf(1))
	d.straight(now, at, Point{1, -ux / ut}, math.Inf(-1), math.Inf(1))
	d.dot(at, 4.5, d.light)
	side, room := 1.0, d.paper.hi.X-at.X
	if at.X > p.Middle().X {
		side, room = -1, at.X-d.paper.lo.X
	}
	id, down := p.World.Body(who).ID, min(room, d.paper.hi.Y-at.Y)-2*textSize
	for out := room; out > 0 && !d.label(Point{at.X + side*out, at.Y - side*out*ux/ut - textSize}, id+"'s now", d.ink); {
		out -= max(textSize, room/100) // the line may leave by the top or the bottom
	}
	if down > 2*textSize {
		d.label(Point{at.X + side*down, at.Y + down + textSize}, "what "+id+" sees", d.light)
	}
	for _, event := range picked {
		d.dot(p.Place(event), 6.5, lineColours[2])
		d.dot(p.Place(event), 3, d.ink)
	}
	return &d.paper.Figure
}
