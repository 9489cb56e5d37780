package typeset

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// A style is how words are set.
type style struct {
	fyne.TextStyle
	em   float32       // the size of the type
	font fyne.Resource // nil for the theme's
	link string
}

func (s style) scaled(by float32) style {
	s.em *= by
	return s
}

// A piece is some words, a stroke, or a figure such as a picture.
type piece struct {
	// at is its upper left corner. A stroke goes from there by size.
	at   fyne.Position
	size fyne.Size

	words  string
	style  style
	figure fyne.CanvasObject
	stroke float32 // its thickness
}

// A box is some pieces, placed from the left end of a baseline, with y downwards.
type box struct {
	pieces []piece
	width  float32
	// above and below are how far its ink reaches from the baseline.
	above, below float32
}

// The reach of letters, in em.
const (
	ascender  = 0.7
	xHeight   = 0.48
	descender = 0.22
)

// codeScale makes the letters of code look as large as the others.
const codeScale = 0.92

func wordsBox(words string, s style) box {
	if s.Monospace {
		s = s.scaled(codeScale)
	}
	size, baseline := fyne.CurrentApp().Driver().RenderedTextSize(words, s.em, s.TextStyle, s.font)
	pixels := fyne.NewSize(ceil(size.Width), ceil(size.Height)) // as Fyne paints it
	return box{
		pieces: []piece{{at: fyne.NewPos(0, -ceil(baseline)), size: pixels, words: words, style: s}},
		width:  size.Width,
		above:  ascender * s.em,
		below:  descender * s.em,
	}
}

func ceil(x float32) float32 { return float32(math.Ceil(float64(x))) }

// put adds another box, with the left end of its baseline at a point.
func (b *box) put(other box, x, y float32) {
	for _, p := range other.pieces {
		p.at = p.at.AddXY(x, y)
		b.pieces = append(b.pieces, p)
	}
	b.width = max(b.width, x+other.width)
	b.above = max(b.above, other.above-y)
	b.below = max(b.below, other.below+y)
}

// append adds another box at the right.
func (b *box) append(other box) { b.put(other, b.width, 0) }

// strokeThrough adds a line through some points, as thick as suits a style.
func (b *box) strokeThrough(s style, points ...fyne.Position) {
	const thickness = 0.055 // em

	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		size := fyne.NewSize(to.X-from.X, to.Y-from.Y)
		b.pieces = append(b.pieces, piece{at: from, size: size, stroke: max(1, thickness*s.em)})
		b.above = max(b.above, -from.Y, -to.Y)
	}
}

func (p piece) object() fyne.CanvasObject {
	ink := theme.Color(theme.ColorNameForeground)
	if p.style.link != "" {
		ink = theme.Color(theme.ColorNameHyperlink)
	}

	// Between pixels, letters would be blurred.
	p.at = fyne.NewPos(float32(math.Round(float64(p.at.X))), float32(math.Round(float64(p.at.Y))))

	var object fyne.CanvasObject
	switch {
	case p.figure != nil:
		object = p.figure
	case p.stroke > 0:
		return &canvas.Line{Position1: p.at, Position2: p.at.Add(p.size), StrokeWidth: p.stroke, StrokeColor: ink}
	default:
		s := p.style
		object = &canvas.Text{Text: p.words, TextSize: s.em, TextStyle: s.TextStyle, FontSource: s.font, Color: ink}
	}
	object.Move(p.at)
	object.Resize(p.size)
	return object
}
