package diagram

import (
	"math"

	"slowlight/objects/quantity"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// A Moment is an observer at one world time, in metres, and some events to ring.
type Moment struct {
	Observer sim.Ref
	T        float64
	Picked   []Vec4
}

// Over is a figure of a moment alone, to lie over the page's Figure. Its labels keep off the lines of that.
func (p *Page) Over(page *Figure, m Moment) *Figure {
	c := newChart(p.Size, p.Dark)
	c.figure.room = page.room.clone()
	c.figure.labels = append(c.figure.labels, page.labels...)

	d := drawing{chart: c, page: p}
	label := d.drawMoment(m)
	label()
	return &c.figure
}

// drawMoment draws the observer's line of simultaneity, what they see, and the picked events. It returns the function
// that labels those, for when all lines are drawn.
func (d *drawing) drawMoment(m Moment) (label func()) {
	const (
		nowWidth                    = 1.2
		observerRadius              = 4.5
		ringRadius, innerRingRadius = 6.5, 3
	)

	p := d.page
	observer := p.World.Body(m.Observer).Path.At(m.T)
	at := p.Place(observer.Event)
	uAcross, uTime := p.coordinates(observer.U)
	beta := uAcross / uTime

	d.addLine(Stroke{Colour: d.colours.ink, Width: nowWidth, Dashed: true}, at, pt(1, -beta), wholeLine)
	sightings := p.sightings(m.Observer, observer)
	d.drawSight(at, sightings)
	d.drawNow(m.Observer, observer, beta)
	d.addDot(at, observerRadius, d.colours.light)
	for _, event := range m.Picked {
		d.addDot(p.Place(event), ringRadius, pickedColour)
		d.addDot(p.Place(event), innerRingRadius, d.colours.ink)
	}

	return func() {
		id := p.World.ShownName(p.World.Body(m.Observer).ID)
		d.addText(pt(d.area.lo.X, d.area.lo.Y-captionAbove), "rings: what "+id+" sees", alignLeft, d.colours.light)
		d.labelSightings(sightings)
		d.labelNow(id, at, beta)
	}
}

// A sighting is the state of a worldline whose light reaches the observer.
type sighting struct {
	line *worldline
	spacetime.State
}

// others lists the first worldlines, but for a body's own.
func (p *Page) others(observer sim.Ref) (lines []*worldline) {
	for i := range p.worldlines {
		line := &p.worldlines[i]
		if line.body != observer && len(lines) < mostTicked {
			lines = append(lines, line)
		}
	}
	return lines
}

// sightings has one for each of the first worldlines whose body is there to be seen.
func (p *Page) sightings(who sim.Ref, observer spacetime.State) []sighting {
	var all []sighting
	for _, line := range p.others(who) {
		body := p.World.Body(line.body)
		if seen := body.Path.Seen(observer.Event); body.Exists(seen.Event.T) {
			all = append(all, sighting{line: line, State: seen})
		}
	}
	return all
}

// drawSight rings each event that is seen, and draws the light from there. Light that also travels sideways to the page
// is steeper than 45°, so the past light cone is drawn only if all that is seen lies on its two edges.
func (d *drawing) drawSight(observer Point, sightings []sighting) {
	const (
		coneWidth, rayWidth = 2, 1.1
		ringRadius, rim     = 4.6, 1.8
		onTheEdge           = 0.5 // nearer than this, the difference would not show
	)

	isAllOnCone := true
	for _, seen := range sightings {
		apart := d.page.Place(seen.Event).minus(observer)
		isAllOnCone = isAllOnCone && math.Abs(apart.Y-math.Abs(apart.X)) < onTheEdge
	}
	if isAllOnCone {
		cone := Stroke{Colour: d.colours.light, Width: coneWidth, Dashed: true}
		d.addLine(cone, observer, pt(1, 1), halfLine)
		d.addLine(cone, observer, pt(-1, 1), halfLine)
	}

	for _, seen := range sightings {
		at := d.page.Place(seen.Event)
		if !isAllOnCone {
			d.addPolyline(Stroke{Colour: d.colours.light, Width: rayWidth, Dashed: true}, []Point{observer, at})
		}
		if first := seen.line.first.Event; seen.Event.T < first.T { // the worldline is drawn on, back to there
			earlier := Stroke{Colour: d.page.colourOf(seen.line.body), Width: thinWidth, Dashed: true}
			d.addPath(earlier, first, seen.Event)
		}
		d.addDot(at, ringRadius, d.colours.light)
		d.addDot(at, ringRadius-rim, d.colours.background)
	}
}

// labelSightings says what the clocks of the chosen bodies are seen to read, or with none chosen, what dials are.
func (d *drawing) labelSightings(sightings []sighting) {
	const mostLabelled = 3

	w, labelled := d.page.World, 0
	for _, seen := range sightings {
		body := w.Body(seen.line.body)
		isWanted := seen.line.chosen || (body.Dial == sim.ClockDial && !sightings[0].line.chosen)
		if isWanted && labelled < mostLabelled {
			labelled++
			name := w.ShownName(body.ID)
			words := name + ", seen at τ = " + quantity.Short(w.Seconds(seen.Tau), quantity.TextDigits) + " s"
			d.addCallout(d.page.Place(seen.Event), words, d.page.colourOf(seen.line.body))
		}
	}
}

// drawNow marks the events that are simultaneous for the observer but lie off their line. That happens to a body which
// is to one side of the page, if the observer moves that way.
func (d *drawing) drawNow(who sim.Ref, observer spacetime.State, beta float64) {
	const (
		radius    = 3
		onTheLine = 1
	)

	at := d.page.Place(observer.Event)
	for _, line := range d.page.others(who) {
		now := d.page.World.Body(line.body).Path.Simultaneous(observer.Event, observer.U).Event
		place := d.page.Place(now)
		onLine := pt(place.X, at.Y-beta*(place.X-at.X))
		if place.distanceTo(onLine) > onTheLine && now.T >= line.first.Event.T && now.T <= line.last.Event.T {
			d.addPolyline(Stroke{Colour: d.colours.ink, Width: thinWidth, Dashed: true}, []Point{onLine, place})
			d.addDot(place, radius, d.colours.ink)
		}
	}
}

// labelNow names an observer's line of simultaneity, on the side of it that has more room.
func (c *chart) labelNow(id string, at Point, beta float64) {
	const mostTries = 100

	side, room := 1.0, c.area.hi.X-at.X
	if at.X > c.area.middle().X {
		side, room = -1, at.X-c.area.lo.X
	}

	// The line may leave by the top or the bottom, so this works inwards from the edge.
	for out := room; out > 0; out -= max(TextSize, room/mostTries) {
		on := pt(at.X+side*out, at.Y-side*out*beta)
		if c.area.contains(on) && c.addLabel(on, id+"'s now", c.colours.ink) {
			return
		}
	}
}
