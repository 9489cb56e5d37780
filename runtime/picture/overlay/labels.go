package overlay

import (
	"image/color"
	"math"
	"strings"

	"slowlight/runtime/picture/text"
)

// BaselineDepth is how far a line's baseline lies below its top, as a share of the text's size.
const BaselineDepth = 0.95

// These too are shares of a text's size.
const (
	linePitch    = 1.3
	labelPadding = 0.4 // above and below together; each side has one and a half times as much
)

// layout rounds the size down to whole pixels, so that few sizes are in the atlas.
func (l *List) layout(line string, size float64) text.Line {
	return l.typesetter.Layout(line, math.Trunc(size))
}

// Width is that of one line of text, size pixels high.
func (l *List) Width(line string, size float64) float64 { return l.layout(line, size).Width }

// Text draws one line, whose top left corner is at (x, y).
func (l *List) Text(line string, x, y, size float64, colour color.NRGBA) {
	l.drawLine(l.layout(line, size), x, y, size, colour)
}

// drawLine puts each glyph on whole pixels, where it is sharpest.
func (l *List) drawLine(line text.Line, x, y, size float64, colour color.NRGBA) {
	baseline := math.Round(y + BaselineDepth*size)
	for _, g := range line.Glyphs {
		entry := l.Atlas.entry(sizedGlyph{glyph: g.Glyph, size: int(size)}, &l.typesetter)
		if entry.bounds.Empty() {
			continue
		}

		left := math.Round(x+g.X) + float64(entry.bounds.Min.X)
		top := math.Round(baseline+g.Y) + float64(entry.bounds.Min.Y)
		width, height := float64(entry.bounds.Dx()), float64(entry.bounds.Dy())
		u, v := float64(entry.at.X), float64(entry.at.Y)
		l.quad(colour,
			corner{x: left, y: top, u: u, v: v},
			corner{x: left + width, y: top, u: u + width, v: v},
			corner{x: left + width, y: top + height, u: u + width, v: v + height},
			corner{x: left, y: top + height, u: u, v: v + height})
	}
}

// Wrap breaks paragraphs into lines that fit a width. They are valid until the list is reset.
func (l *List) Wrap(paragraphs string, size, width float64) []string {
	first := len(l.wrapped)
	for paragraph := range strings.Lines(paragraphs) {
		for _, part := range l.typesetter.Wrap(paragraph, math.Trunc(size), width) {
			line := part.Text
			if part.Prefix != "" {
				line = l.Join(part.Prefix, line)
			}
			l.wrapped = append(l.wrapped, line)
		}
	}
	return l.wrapped[first:]
}

// LabelSize is that of a Label's panel.
func (l *List) LabelSize(size float64, lines ...string) (width, height float64) {
	padding := math.Round(size * labelPadding)
	widest := 0.0
	for _, line := range lines {
		widest = max(widest, l.Width(line, size))
	}
	return math.Ceil(widest) + 3*padding, float64(len(lines))*math.Round(size*linePitch) + padding
}

// Label draws lines of text on a dark panel, and returns the panel's height. The panel's point at the shares
// (alignX, alignY) of its size lies at (x, y). A line that is read from the right is aligned there.
func (l *List) Label(x, y, alignX, alignY, size float64, colour color.NRGBA, lines ...string) float64 {
	padding := math.Round(size * labelPadding)
	pitch := math.Round(size * linePitch)
	width, height := l.LabelSize(size, lines...)
	left := math.Round(x - alignX*width)
	top := math.Round(y - alignY*height)
	l.Rect(left, top, width, height, Panel)

	for i := range lines {
		line := l.layout(lines[i], size)
		lineLeft := left + 1.5*padding
		if line.RightToLeft {
			lineLeft += width - 3*padding - line.Width
		}
		l.drawLine(line, lineLeft, top+padding/2+float64(i)*pitch, size, colour)
	}
	return height
}
