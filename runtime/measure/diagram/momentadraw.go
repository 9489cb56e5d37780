package diagram

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"slowlight/objects/quantity"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
)

// More than these could not be told apart.
const (
	mostArrows     = 300
	mostHyperbolae = 6
)

// On a narrower page, labels with these would lie far from their lines.
const leastWidthForValues, leastWidthForUnits = 400, 560

// The widths of arrows.
const (
	totalWidth  = 6
	termWidth   = 2.4
	boldWidth   = 3.6
	beforeWidth = 1.6
	copyWidth   = 1
)

// A momentumDrawing is a MomentumPage's figure being made.
type momentumDrawing struct {
	*chart
	page *MomentumPage
	// The labels wait until all lines are drawn.
	tips   []tipLabel
	curves []curveLabel
	// hasRings tells that some momentum has a part which the page cannot show.
	hasRings bool
}

// A tipLabel names the arrows that end at one place.
type tipLabel struct {
	at     Point
	names  []string
	ending string // follows the names
	colour color.NRGBA
}

type curveLabel struct {
	points []Point
	words  string
	colour color.NRGBA
}

// Figure draws the page.
func (p *MomentumPage) Figure() *Figure {
	d := momentumDrawing{chart: newChart(p.Size, p.Dark), page: p}
	changed := p.changed()
	total := measure.Sum(p.Now).Momentum
	hasTotal := len(p.Now) > 1 && len(p.Now) <= mostSummed

	d.drawAxes()
	if p.showsEnergy() {
		d.drawLightCone()
		d.drawHyperbolae(slices.Concat(p.Now, changed), total, hasTotal)
	}
	if hasTotal {
		d.drawVector(total, Stroke{Colour: d.colours.total, Width: totalWidth}, "total", d.valueOf(total))
		d.tips[0].colour = d.colours.ink
		d.drawEndToEnd(p.Now, false)
	}
	if len(changed) == len(p.Before) && len(changed) <= mostSummed {
		d.drawEndToEnd(changed, true)
	}
	for _, term := range p.Now[:min(len(p.Now), mostArrows)] {
		style := Stroke{Colour: lineColour(term.Number), Width: termWidth}
		if term.ID == p.Bold {
			style.Width = boldWidth
		}
		d.drawVector(term.Momentum, style, term.Name, d.valueOf(term.Momentum))
	}
	for _, term := range changed[:min(len(changed), mostArrows)] {
		style := Stroke{Colour: lineColour(term.Number), Width: beforeWidth, Dashed: true}
		d.drawVector(term.Momentum, style, term.Name, ", before")
	}

	d.drawLabels()
	d.drawKey(changed != nil)
	return &d.figure
}

func (d *momentumDrawing) drawAxes() {
	p := d.page
	energy, momentum := p.unitOf(quantity.Energy), p.unitOf(quantity.Momentum)
	alongAxis := func(direction Vec3, origin, leastGrid float64) axis {
		scale := p.scale * momentum.Size / p.C
		a := axis{origin: origin, scale: scale, step: roundUp(leastGrid / scale)}
		if opposite := direction.Scale(-1); axisName(opposite) != "" {
			direction, a.isNegated = opposite, true
		}
		a.name = momentumName(direction) + " (" + momentum.Symbol + ")"
		return a
	}

	up := alongAxis(p.up, p.origin.Y, leastGridUp)
	if p.showsEnergy() {
		up.name = "E (" + energy.Symbol + ")"
		up.scale = p.scale * energy.Size / (p.C * p.C)
		up.step = roundUp(leastGridUp / up.scale)
	}
	d.addAxes(alongAxis(p.across, p.origin.X, leastGridAcross), up)
}

func momentumName(direction Vec3) string {
	if name := axisName(direction); name != "" {
		return "p" + name
	}
	return "p along " + directionText(direction)
}

func (d *momentumDrawing) drawLightCone() {
	const coneWidth = 1.4

	style := Stroke{Colour: d.colours.light, Width: coneWidth}
	far := d.page.Size.X + d.page.Size.Y
	d.addPolyline(style, []Point{d.page.origin, d.page.origin.plus(far, pt(1, -1))})
	d.addPolyline(style, []Point{d.page.origin, d.page.origin.plus(far, pt(-1, -1))})
}

// labelLightCone writes outside the cone, where no arrow ever is.
func (d *momentumDrawing) labelLightCone() {
	const words, gap = "light: E = pc", 2 * labelGap

	for height := d.area.size().Y / 3; height > TextSize; height -= TextSize {
		left, right := d.page.origin.plus(1, pt(-height-gap, -height)), d.page.origin.plus(1, pt(height+gap, -height))
		if d.write(left, words, alignRight, d.colours.light) || d.write(right, words, alignLeft, d.colours.light) {
			return
		}
	}
}

// drawHyperbolae draws, for each mass, all the energies and momenta that any frame could measure of it.
func (d *momentumDrawing) drawHyperbolae(terms []measure.Term, total spacetime.Momentum, hasTotal bool) {
	const (
		leastApart = 1.5 // at their lowest points, from one another and from the light cone
		labelReach = 0.5 // of mc, to the left of which they crowd together
	)

	drawn := []float64{0}
	draw := func(symbol string, kg float64, colour color.NRGBA) {
		isDrawn := func(other float64) bool { return d.page.scale*math.Abs(kg-other) < leastApart }
		if len(drawn) > mostHyperbolae || slices.ContainsFunc(drawn, isDrawn) {
			return
		}
		drawn = append(drawn, kg)
		unit := d.page.unitOf(quantity.Mass)
		words := fmt.Sprintf("%s = %.5g", symbol, kg/unit.Size)
		if d.page.Size.X >= leastWidthForUnits {
			words += " " + unit.Symbol
		}
		points := d.addPolyline(Stroke{Colour: faded(colour), Width: thinWidth}, d.hyperbola(kg))
		isFarLeft := func(at Point) bool { return at.X < d.page.origin.X-labelReach*d.page.scale*kg }
		points = slices.DeleteFunc(slices.Clone(points), isFarLeft)
		if len(points) > 0 {
			d.curves = append(d.curves, curveLabel{points: points, words: words, colour: colour})
		}
	}

	if hasTotal {
		draw("M", total.Mass, d.colours.ink)
	}
	for _, term := range terms {
		draw("m", term.Momentum.Mass, lineColour(term.Number))
	}
}

// hyperbola runs from beyond the page's right side to beyond its left, in even steps of rapidity.
func (d *momentumDrawing) hyperbola(kg float64) (points []Point) {
	const stepsToASide = 48

	reach := math.Asinh((d.page.Size.X + d.page.Size.Y) / (d.page.scale * kg))
	for step := stepsToASide; step >= -stepsToASide; step-- {
		rapidity := reach * float64(step) / stepsToASide
		points = append(points, d.page.at(pt(kg*math.Sinh(rapidity), kg*math.Cosh(rapidity))))
	}
	return points
}

func faded(colour color.NRGBA) color.NRGBA {
	colour.A = 130
	return colour
}

// drawEndToEnd shows how some terms add up, by a copy of each that starts where the last has ended.
func (d *momentumDrawing) drawEndToEnd(terms []measure.Term, isDashed bool) {
	from := d.page.origin
	for i, term := range terms {
		to := from.plus(1, d.page.Tip(term.Momentum).minus(d.page.origin))
		if i > 0 {
			d.addArrow(Stroke{Colour: faded(lineColour(term.Number)), Width: copyWidth, Dashed: isDashed}, from, to)
		}
		from = to
	}
}

// valueOf follows a name, where the page is wide enough for that.
func (d *momentumDrawing) valueOf(momentumWorld spacetime.Momentum) string {
	p := d.page
	momentum := momentumWorld.InFrame(p.Frame)
	switch {
	case p.Size.X < leastWidthForValues:
		return ""
	case p.showsEnergy():
		return fmt.Sprintf(", E = %.4g", momentum.Energy()*p.C*p.C/p.unitOf(quantity.Energy).Size)
	case p.scale*momentum.S.Len() < invisible:
		return ", p = 0"
	}
	return fmt.Sprintf(", p = %.4g", momentum.S.Len()*p.C/p.unitOf(quantity.Momentum).Size)
}

// invisible is a length on the page that is only rounding.
const invisible = 1e-6

// drawVector draws an arrow from the origin. It rings the tip if part of the momentum is out of the page.
func (d *momentumDrawing) drawVector(momentumWorld spacetime.Momentum, style Stroke, name, ending string) {
	const ringRadius, rim, leastOutOfPage, sameTip = 4.6, 1.6, 2, 1.5

	p := d.page
	tip := p.Tip(momentumWorld)
	d.addArrow(style, p.origin, tip)

	outOfPage := momentumWorld.InFrame(p.Frame).S.Across(p.across).Across(p.up)
	if p.scale*outOfPage.Len() > leastOutOfPage {
		d.hasRings = true
		d.addDot(tip, ringRadius, style.Colour)
		d.addDot(tip, ringRadius-rim, d.colours.background)
	}

	i := slices.IndexFunc(d.tips, func(l tipLabel) bool { return l.ending == ending && l.at.distanceTo(tip) < sameTip })
	if i >= 0 {
		d.tips[i].names = append(d.tips[i].names, name)
	} else if len(d.tips) < 2*mostSummed {
		d.tips = append(d.tips, tipLabel{at: tip, names: []string{name}, ending: ending, colour: style.Colour})
	}
}

// addArrow ends in a head whose point is at to. One that is too short for a head is a dot.
func (c *chart) addArrow(style Stroke, from, to Point) {
	const (
		leastHead, headPerWidth = 5, 1.8
		headSlope               = 0.36
		fillingLines            = 3 // to each side, since a figure has no filled shapes
		fillingWidth            = 1.3
	)

	length := from.distanceTo(to)
	if length < leastHead {
		c.addDot(to, style.Width+1, style.Colour)
		return
	}
	way := Point{}.plus(1/length, to.minus(from))
	headLength := min(leastHead+headPerWidth*style.Width, length)
	neck := to.plus(-headLength, way)
	c.addPolyline(style, []Point{from, neck})

	var head []Point
	for i := -fillingLines; i <= fillingLines; i++ {
		head = append(head, to, neck.plus(headSlope*headLength*float64(i)/fillingLines, pt(-way.Y, way.X)))
	}
	c.addPolyline(Stroke{Colour: style.Colour, Width: min(fillingWidth, style.Width)}, append(head, head[1]))
}

func (d *momentumDrawing) drawLabels() {
	for _, tip := range d.tips {
		d.addCallout(tip.at, listOfNames(tip.names)+tip.ending, tip.colour)
	}
	for _, curve := range d.curves {
		d.addName(curve.points, curve.words, curve.colour)
	}
	if d.page.showsEnergy() {
		d.labelLightCone()
	}
}

func (d *momentumDrawing) drawKey(hasBefore bool) {
	p := d.page
	var notes []string
	switch {
	case len(p.Now) > mostArrows:
		notes = append(notes, fmt.Sprintf("%d of %d", mostArrows, len(p.Now)))
	case len(p.Now) > mostSummed:
		notes = append(notes, "too many for a total")
	case p.Now == nil:
		notes = append(notes, "nothing is there now")
	}
	if d.hasRings {
		notes = append(notes, "rings: some p is out of the page")
	} else if hasBefore {
		notes = append(notes, "dashed: before")
	}
	d.addText(pt(d.area.hi.X, d.area.lo.Y-captionAbove), strings.Join(notes, "; "), alignRight, d.colours.signal)
	d.addTitle(p.Title)
}
