package diagram

import "math"

// A Plot is some quantity against another.
type Plot struct {
	Title, Across, Up string
	Series            []Series
	// Cursor, unless NaN, is a value across to mark.
	Cursor float64
}

// A Series is one line of a plot. A value that is NaN leaves a gap.
type Series struct {
	Name   string
	Points []Point
}

// Figure draws the plot.
func (p Plot) Figure(size Point, dark bool) *Figure {
	d, b := newPaper(size, dark), noBox
	for _, s := range p.Series {
		for _, q := range s.Points {
			if !math.IsNaN(q.X+q.Y) && !math.IsInf(q.X+q.Y, 0) {
				b.add(q.X, q.Y)
			}
		}
	}
	if b == noBox {
		b = box{most: Point{1, 1}}
	}
	// Rounding must not be blown up into a trend, nor a small change shown with no zero to compare it with.
	if size := max(math.Abs(b.least.Y), math.Abs(b.most.Y)); b.most.Y-b.least.Y < 1e-9*size || b.most.Y-b.least.Y > size/3 {
		b.add(b.least.X, 0)
	}
	span := Point{b.most.X - b.least.X, b.most.Y - b.least.Y}
	for _, s := range []*float64{&span.X, &span.Y} {
		if *s == 0 {
			*s = 1
		}
	}
	scale := Point{(d.hi.X - d.lo.X) / (1.02 * span.X), (d.hi.Y - d.lo.Y) / (1.12 * span.Y)}
	origin := Point{d.lo.X - scale.X*(b.least.X-0.01*span.X), d.hi.Y + scale.Y*(b.least.Y-0.04*span.Y)}
	d.rule(origin, scale, Point{round(56 / scale.X), round(34 / scale.Y)}, p.Across, p.Up)
	d.title(p.Title)
	d.straight(Stroke{Colour: d.light, Width: 1.5, Dashed: true}, Point{origin.X + scale.X*p.Cursor, d.hi.Y}, Point{0, -1}, 0, math.Inf(1))
	for i, s := range p.Series {
		style, before := Stroke{Colour: lineColours[1+i%(len(lineColours)-1)], Width: 2.2}, len(d.Strokes)
		d.polyline(style, len(s.Points), func(i int) Point { return Point{origin.X + scale.X*s.Points[i].X, origin.Y - scale.Y*s.Points[i].Y} })
		if len(d.Strokes) == before {
			continue
		}
		drawn := d.Strokes[len(d.Strokes)-1].Points
		for k := len(drawn) - 1; k >= 0 && !d.label(Point{drawn[k].X, drawn[k].Y - textSize}, s.Name, style.Colour); k-- {
			continue // to a place where the name has room
		}
	}
	return &d.Figure
}
