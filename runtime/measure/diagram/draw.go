package diagram

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

// More than these could not be told apart on one page. The title then says that some are left out.
const (
	mostLines  = 400
	mostRays   = 1500
	mostDots   = 3000
	mostTicked = 24 // worldlines with a name and a clock's ticks
)

// The widths of lines and the radii of dots.
const (
	thinWidth        = 1 // of light, of what is sent, and of a body's ends
	signalWidth      = 1.2
	placedWidth      = 1.8
	chosenWidth      = 3.2
	tickRadius       = 2.1
	chosenTickRadius = 3
	eventRadius      = 2.6
)

// A namedLine is a worldline, or several that lie on each other, as those of a carrier and its riders often do.
type namedLine struct {
	first  *worldline
	ticked *worldline // whose clock's ticks it has: the first, unless a later one has numbers
	ids    []string
	points []Point // of its last part on the page
}

// A drawing is a page's figure being made.
type drawing struct {
	*chart
	page       *Page
	incomplete bool
	// named are the worldlines that get a name and ticks, and numbers are the ticks that get a number.
	named   []namedLine
	numbers []Text
}

// Figure is all that does not change as time passes.
func (p *Page) Figure() *Figure { return p.figure(nil) }

// FigureAt is the Figure with a moment in it.
func (p *Page) FigureAt(m Moment) *Figure { return p.figure(&m) }

func (p *Page) figure(m *Moment) *Figure {
	d := drawing{chart: newChart(p.Size, p.Dark), page: p, incomplete: p.pointCount > mostPointsOfSheet}
	d.drawAxes()
	d.drawLight()
	d.drawWorldlines()
	for i := 0; i < min(len(p.worldlines), mostTicked) && p.worldlines[i].chosen; i++ {
		d.drawEnds(&p.worldlines[i])
	}
	for _, event := range p.events {
		if d.isFull(len(d.figure.Dots), mostDots) {
			break
		}
		d.addDot(p.Place(event.At), eventRadius, d.colours.ink)
	}

	labelMoment := func() {}
	if m != nil {
		labelMoment = d.drawMoment(*m)
	}

	d.drawNames()
	for _, event := range p.labelled {
		d.addCallout(p.Place(event.at), event.words, d.colours.ink)
	}
	labelMoment()
	for _, number := range d.numbers {
		d.addLabel(number.Point, number.Words, number.Colour)
	}

	if d.incomplete {
		d.addTitle(p.Title + " (too much to draw it all)")
	} else {
		d.addTitle(p.Title)
	}
	return &d.figure
}

// isFull tells whether there may be no more of something of which count are drawn, and if so, notes that.
func (d *drawing) isFull(count, most int) bool {
	if count >= most {
		d.incomplete = true
	}
	return count >= most
}

// addPath is addPolyline for events.
func (d *drawing) addPath(style Stroke, events ...Vec4) (lastPart []Point) {
	points := make([]Point, len(events))
	for i, event := range events {
		points[i] = d.page.Place(event)
	}
	return d.addPolyline(style, points)
}

func (d *drawing) drawAxes() {
	p := d.page
	d.addAxes(
		axis{name: p.acrossName(), origin: p.origin.X, scale: p.scale, step: roundUp(leastGridAcross / p.scale)},
		axis{name: "t (s)", origin: p.origin.Y, scale: p.World.Metres(p.scale), step: p.tickSeconds()})

	key := "dots: every " + formatNumber(p.tickSeconds()) + " s of proper time"
	d.addText(pt(d.area.hi.X, d.area.lo.Y-captionAbove), key, alignRight, d.colours.signal)
}

func (p *Page) acrossName() string {
	if name := axisName(p.along); name != "" {
		return name + " (m)"
	}
	return "metres along " + directionText(p.along)
}

// axisName is x, y or z, or "" for any other direction.
func axisName(direction Vec3) string {
	for i, name := range Axes[1:] {
		if direction == spacetime.Axis(i) {
			return name
		}
	}
	return ""
}

func directionText(direction Vec3) string {
	hundredths := func(part float64) string { return formatNumber(math.Round(part*100) / 100) }
	return fmt.Sprintf("(%s, %s, %s)", hundredths(direction.X), hundredths(direction.Y), hundredths(direction.Z))
}

// drawLight draws pulses, the signals in wires, and the two edges of each flash's light cone.
func (d *drawing) drawLight() {
	p := d.page
	light := Stroke{Colour: d.colours.light, Width: thinWidth}
	signal := Stroke{Colour: d.colours.signal, Width: signalWidth, Dashed: true}
	before := len(d.figure.Strokes)

	for _, ray := range p.rays {
		if d.isFull(len(d.figure.Strokes)-before, mostRays) {
			return
		}
		style := light
		if ray.Wavelength == 0 {
			style = signal
		}
		d.addPath(style, ray.At(max(ray.From.T, p.From)), ray.At(min(ray.Ends, p.Until)))
	}

	for _, flash := range p.flashes {
		if d.isFull(len(d.figure.Strokes)-before, mostRays) {
			return
		}
		for _, side := range []float64{1, -1} {
			d.addLine(light, p.Place(flash.from), pt(side, -1), p.edgeOf(flash, side))
		}
	}
}

// edgeOf is how much is drawn of the left (side -1) or right (1) edge of a flash's cone. The cones of many flashes
// would fill the page, so each then ends just past the last worldline.
func (p *Page) edgeOf(f flash, side float64) span {
	const mostWholeCones, overshoot = 4, 5

	if len(p.flashes) <= mostWholeCones {
		return halfLine
	}
	reach := 0.0
	for _, arrival := range f.arrivals {
		apart := p.Place(arrival).minus(p.Place(f.from))
		reach = max(reach, min(side*apart.X, -apart.Y))
	}
	return span{last: reach + overshoot}
}

// colourOf gives what is sent the colour of its sender.
func (s *Sheet) colourOf(ref sim.Ref) color.NRGBA {
	if maker := s.World.Body(ref).Sender; maker != sim.Nobody {
		ref = maker
	}
	if ref == objects.PlayerRef {
		return playerColour
	}
	return lineColour(int(ref) - 1)
}

// drawWorldlines gives the chosen the first pick of the room, and then puts them on top.
func (d *drawing) drawWorldlines() {
	strokesBefore := len(d.figure.Strokes)
	for i := range d.page.worldlines {
		if d.isFull(len(d.figure.Strokes)-strokesBefore, mostLines) {
			break
		}
		line := &d.page.worldlines[i]
		isSent := d.page.World.Body(line.body).Sender != sim.Nobody

		style := Stroke{Colour: d.page.colourOf(line.body), Width: placedWidth}
		if line.chosen {
			style.Width = chosenWidth
		} else if isSent {
			style.Width = thinWidth
		}
		lastPart := d.addPath(style, line.points...)
		isOneOfMany := isSent && !line.chosen && len(d.page.worldlines) > mostTicked
		if lastPart != nil && !isOneOfMany {
			d.noteName(line, lastPart)
		}
	}
	slices.Reverse(d.figure.Strokes[strokesBefore:])

	dotsBefore := len(d.figure.Dots)
	for _, line := range d.named {
		d.drawTicks(line.ticked)
	}
	slices.Reverse(d.figure.Dots[dotsBefore:])
}

// noteName gives a line a name of its own, or a share in that of one from which it could not be told apart.
func (d *drawing) noteName(line *worldline, points []Point) {
	const apart = 1.5

	id := d.page.World.ShownName(d.page.World.Body(line.body).ID)
	for i := range d.named {
		named := &d.named[i]
		if slices.EqualFunc(named.points, points, func(a, b Point) bool { return a.distanceTo(b) < apart }) {
			named.ids = append(named.ids, id)
			if !d.hasNumbers(named.ticked) && d.hasNumbers(line) {
				named.ticked = line
			}
			return
		}
	}
	if len(d.named) < mostTicked {
		d.named = append(d.named, namedLine{first: line, ticked: line, ids: []string{id}, points: points})
	}
}

func (d *drawing) hasNumbers(line *worldline) bool {
	return line.chosen || d.page.World.Body(line.body).Dial == sim.ClockDial
}

func (d *drawing) drawNames() {
	for _, line := range d.named {
		d.addName(line.points, listOfNames(line.ids), d.page.colourOf(line.first.body))
	}
}

// listOfNames labels several things that lie on one another.
func listOfNames(names []string) string {
	const mostListed = 2

	if len(names) > mostListed {
		return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	return strings.Join(names, ", ")
}

// drawTicks marks round values of a body's proper time, with their numbers if it is chosen or is a clock.
func (d *drawing) drawTicks(line *worldline) {
	p := d.page
	body := p.World.Body(line.body)
	colour := p.colourOf(line.body)
	radius := tickRadius
	if line.chosen {
		radius = chosenTickRadius
	}

	// A wide page reaches far beyond the line's ends, where a loop has legs that nothing else needs.
	secondsAtHeight := func(y float64) float64 {
		frameTime := (p.origin.Y - y) / p.scale
		switch {
		case frameTime <= line.first.Event.Dot(p.Frame):
			return p.World.Seconds(line.first.Tau)
		case frameTime >= line.last.Event.Dot(p.Frame):
			return p.World.Seconds(line.last.Tau)
		}
		return p.World.Seconds(body.Path.Simultaneous(p.Frame.Scale(frameTime), p.Frame).Tau)
	}
	for seconds := range multiples(p.tickSeconds(), secondsAtHeight(d.area.hi.Y), secondsAtHeight(d.area.lo.Y)) {
		at := p.Place(body.Path.At(body.Path.TimeAt(p.World.Metres(seconds))).Event)
		d.addDot(at, radius, colour)
		if d.hasNumbers(line) && d.area.contains(at) {
			d.numbers = append(d.numbers, Text{Point: at, Words: formatNumber(seconds), Colour: colour})
		}
	}
}

// drawEnds draws the worldlines of a body's two ends along the page, which show its length in the page's frame.
func (d *drawing) drawEnds(line *worldline) {
	body := d.page.World.Body(line.body)
	style := Stroke{Colour: d.page.colourOf(line.body), Width: thinWidth}
	for _, side := range []float64{-1, 1} {
		var events []Vec4
		for i := 1; i < len(line.points); i++ {
			from, to := line.points[i-1], line.points[i]
			offset := d.page.offsetOfEnd(body, body.Path.At((from.T+to.T)/2), side)
			events = append(events, from.Add(offset), to.Add(offset))
		}
		d.addPath(style, events...)
	}
}

// offsetOfEnd leads from the centre of a body in a state to its left (side -1) or right (1) end, at the same world
// time, so that an end's line starts and stops with the centre's.
func (p *Page) offsetOfEnd(body *sim.Body, state spacetime.State, side float64) Vec4 {
	u := state.U
	acrossWorld := p.Frame.WorldFromRest(Vec4{S: p.along})
	// Adding some of the frame's time makes that a direction of the body's own space.
	acrossRest := u.RestFromWorld(acrossWorld.Plus(-acrossWorld.Dot(u)/p.Frame.Dot(u), p.Frame)).S

	endForm := body.Form.Farthest(body.FormFromRest(acrossRest.Scale(side), &state))
	offset := u.WorldFromRest(Vec4{S: body.RestFromForm(endForm, &state)})
	return offset.Plus(-offset.T/u.T, u)
}
