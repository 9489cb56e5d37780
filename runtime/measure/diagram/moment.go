package diagram

import "slowlight/runtime/physics/sim"

// Moment adds to a figure, or with nil makes one of, a body's past light cone and line of simultaneity at a world time,
// and rings round some events.
func (p *Page) Moment(to *Figure, who sim.Ref, t float64, picked ...Vec4) *Figure {
	const (
		coneWidth, nowWidth         = 2, 1.2
		observerRadius              = 4.5
		ringRadius, innerRingRadius = 6.5, 3
	)

	c := newChart(p.Size, p.Dark)
	if to != nil {
		c.figure = *to
	}
	observer := p.World.Body(who).Path.At(t)
	at := p.Place(observer.Event)
	uAcross, uTime := p.coordinates(observer.U)
	beta := uAcross / uTime

	cone := Stroke{Colour: c.colours.light, Width: coneWidth, Dashed: true}
	c.addLine(cone, at, pt(1, 1), halfLine)
	c.addLine(cone, at, pt(-1, 1), halfLine)
	c.addLine(Stroke{Colour: c.colours.ink, Width: nowWidth, Dashed: true}, at, pt(1, -beta), wholeLine)
	c.addDot(at, observerRadius, c.colours.light)
	c.labelMoment(p.World.Body(who).ID, at, beta)

	for _, event := range picked {
		c.addDot(p.Place(event), ringRadius, pickedColour)
		c.addDot(p.Place(event), innerRingRadius, c.colours.ink)
	}
	return &c.figure
}

// labelMoment names an observer's line of simultaneity and light cone, on the side of it that has more room.
func (c *chart) labelMoment(id string, at Point, beta float64) {
	const mostTries = 100

	side, room := 1.0, c.area.hi.X-at.X
	if at.X > c.area.middle().X {
		side, room = -1, at.X-c.area.lo.X
	}

	// The line may leave by the top or the bottom, so this works inwards from the edge.
	for out := room; out > 0; out -= max(textSize, room/mostTries) {
		if c.addLabel(pt(at.X+side*out, at.Y-side*out*beta-textSize), id+"'s now", c.colours.ink) {
			break
		}
	}

	down := min(room, c.area.hi.Y-at.Y) - 2*textSize
	if down > 2*textSize {
		c.addLabel(pt(at.X+side*down, at.Y+down+textSize), "what "+id+" sees", c.colours.light)
	}
}
