package diagram

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"unicode/utf8"
)

type palette struct{ back, ink, grid, light, signal color.NRGBA }

var (
	onWhite = palette{color.NRGBA{255, 255, 255, 255}, color.NRGBA{32, 36, 44, 255}, color.NRGBA{230, 233, 238, 255}, color.NRGBA{214, 150, 0, 200}, color.NRGBA{120, 126, 138, 200}}
	onBlack = palette{color.NRGBA{16, 20, 31, 255}, color.NRGBA{222, 227, 236, 255}, color.NRGBA{38, 44, 58, 255}, color.NRGBA{255, 210, 63, 190}, color.NRGBA{150, 158, 172, 200}}
	// Worldlines are also named, so that nothing rests on colour alone.
	lineColours = []color.NRGBA{{132, 138, 150, 255}, {58, 150, 226, 255}, {226, 104, 40, 255}, {0, 168, 122, 255}, {204, 110, 172, 255}, {140, 120, 236, 255}}
)

// margins are the corners of the part of a figure in which lines are drawn.
type margins struct{ lo, hi Point }

func marginsOf(size Point) margins {
	return margins{Point{50, 42}, Point{max(size.X-10, 60), max(size.Y-38, 52)}}
}

// Middle is the point about which Zoom works.
func (p margins) Middle() Point { return Point{(p.lo.X + p.hi.X) / 2, (p.lo.Y + p.hi.Y) / 2} }

func (p margins) shows(q Point) bool {
	return q.X >= p.lo.X && q.X <= p.hi.X && q.Y >= p.lo.Y && q.Y <= p.hi.Y
}

// clip is the part inside the margins of the points a + s·d, for s from s0 to s1.
func (p margins) clip(a, d Point, s0, s1 float64) (from, to Point, ok bool) {
	for _, side := range [2][4]float64{{a.X, d.X, p.lo.X, p.hi.X}, {a.Y, d.Y, p.lo.Y, p.hi.Y}} {
		if start, step, lo, hi := side[0], side[1], side[2], side[3]; step != 0 {
			s0, s1 = max(s0, min((lo-start)/step, (hi-start)/step)), min(s1, max((lo-start)/step, (hi-start)/step))
		} else if start < lo || start > hi {
			return from, to, false
		}
	}
	return Point{a.X + s0*d.X, a.Y + s0*d.Y}, Point{a.X + s1*d.X, a.Y + s1*d.Y}, s0 <= s1 && !math.IsNaN(a.X+a.Y)
}

// A box grows to hold points.
type box struct{ least, most Point }

var noBox = box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}

func (b *box) add(x, y float64) {
	b.least, b.most = Point{min(b.least.X, x), min(b.least.Y, y)}, Point{max(b.most.X, x), max(b.most.Y, y)}
}

// A paper is a figure with axes, being made.
type paper struct {
	Figure
	palette
	margins
	labels [][2]Point
}

func newPaper(size Point, dark bool) *paper {
	colours := onWhite
	if dark {
		colours = onBlack
	}
	return &paper{Figure: Figure{Size: size, Paper: colours.back}, palette: colours, margins: marginsOf(size)}
}

// rule draws the grid and its numbers. A value v lies at origin.X + v·scale.X, or at origin.Y - v·scale.Y.
func (d *paper) rule(origin, scale, step Point, across, up string) {
	grid := Stroke{Colour: d.grid, Width: 1}
	multiples(step.X, (d.lo.X-origin.X)/scale.X, (d.hi.X-origin.X)/scale.X, func(x float64) {
		at := Point{origin.X + x*scale.X, d.hi.Y}
		d.straight(grid, at, Point{0, -1}, 0, math.Inf(1))
		d.Texts = append(d.Texts, Text{Point{at.X, at.Y + 15}, number(x), 0.5, d.ink})
	})
	multiples(step.Y, (origin.Y-d.hi.Y)/scale.Y, (origin.Y-d.lo.Y)/scale.Y, func(y float64) {
		at := Point{d.lo.X, origin.Y - y*scale.Y}
		d.straight(grid, at, Point{1, 0}, 0, math.Inf(1))
		d.Texts = append(d.Texts, Text{Point{at.X - 5, at.Y + 4}, number(y), 1, d.ink})
	})
	d.Strokes = append(d.Strokes, Stroke{Points: []Point{d.lo, {d.lo.X, d.hi.Y}, d.hi}, Colour: d.ink, Width: 1})
	d.Texts = append(d.Texts, Text{Point{d.Middle().X, d.hi.Y + 32}, across, 0.5, d.ink}, Text{Point{8, d.lo.Y - 10}, up, 0, d.ink})
}

func (d *paper) title(words string) {
	d.Texts = append(d.Texts, Text{Point{d.Size.X / 2, 15}, words, 0.5, d.ink})
}

// polyline adds what lies inside the margins of a line through n points. A point that is NaN breaks it.
func (d *paper) polyline(style Stroke, n int, point func(i int) Point) {
	flush := func() {
		if len(style.Points) > 1 {
			d.Strokes = append(d.Strokes, style)
		}
		style.Points = nil
	}
	for i := 1; i < n; i++ {
		a, b := point(i-1), point(i)
		if from, to, ok := d.clip(a, Point{b.X - a.X, b.Y - a.Y}, 0, 1); ok {
			if style.Points == nil {
				style.Points = []Point{from}
			}
			style.Points = append(style.Points, to)
		}
		if !d.shows(b) {
			flush()
		}
	}
	flush()
}

// straight adds the points a + s·d, for s from s0 to s1.
func (d *paper) straight(style Stroke, a, step Point, s0, s1 float64) {
	if from, to, ok := d.clip(a, step, s0, s1); ok {
		style.Points = []Point{from, to}
		d.Strokes = append(d.Strokes, style)
	}
}

func (d *paper) dot(at Point, radius float64, c color.NRGBA) {
	if d.shows(at) {
		d.Dots = append(d.Dots, Dot{at, radius, c})
	}
}

// label writes beside a point, on whichever side is free. It tells whether one was.
func (d *paper) label(at Point, words string, c color.NRGBA) bool {
	width := 0.58 * textSize * float64(utf8.RuneCountInString(words))
	for _, align := range [2]float64{0, 1} {
		x := at.X + 6 - 12*align
		lo, hi := Point{x - align*width, at.Y - textSize/2}, Point{x + (1-align)*width, at.Y + textSize/2}
		covers := func(box [2]Point) bool {
			return lo.X < box[1].X && hi.X > box[0].X && lo.Y < box[1].Y && hi.Y > box[0].Y
		}
		if d.shows(lo) && d.shows(hi) && !slices.ContainsFunc(d.labels, covers) {
			d.labels, d.Texts = append(d.labels, [2]Point{lo, hi}), append(d.Texts, Text{Point{x, at.Y + 4}, words, align, c})
			return true
		}
	}
	return false
}

// round is the least of 1, 2 and 5 times a power of ten that is at least x.
func round(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	return power * []float64{1, 2, 5, 10}[max(slices.IndexFunc([]float64{1, 2, 5, 10.1}, func(k float64) bool { return k*power >= x }), 0)]
}

// multiples yields those of a step that lie from lo to hi, and no more than could be drawn.
func multiples(step, lo, hi float64, visit func(x float64)) {
	first := math.Ceil(lo/step - 1e-9)
	for i := 0.0; i < 500 && (first+i)*step <= hi+1e-9*step; i++ {
		visit((first+i)*step + 0)
	}
}

func number(x float64) string { return fmt.Sprintf("%.6g", x) }
