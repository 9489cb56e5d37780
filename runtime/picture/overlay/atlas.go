package overlay

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"slowlight/runtime/physics/surface"
)

// The atlas is a square of AtlasSide pixels. Its top left corner is solid, for everything that is not text.
const (
	AtlasSide  = 1024
	solidSide  = 8.0
	solidTexel = 2
)

// An Atlas is a picture of every glyph that has been used.
type Atlas struct {
	Image *image.Alpha
	// Version changes with the picture.
	Version int

	faces  map[int]font.Face
	glyphs map[glyphKey]glyph
	pen    image.Point
	bottom int
}

type glyphKey struct {
	r    rune
	size int
}

type glyph struct {
	bounds  image.Rectangle // about the pen
	at      image.Point
	advance float64
}

// tidy starts the atlas again once it is half full. It must not happen within a frame.
func (a *Atlas) tidy() {
	if a.Image != nil && a.bottom < AtlasSide/2 {
		return
	}
	*a = Atlas{
		Image: image.NewAlpha(image.Rect(0, 0, AtlasSide, AtlasSide)), Version: a.Version + 1,
		faces: map[int]font.Face{}, glyphs: map[glyphKey]glyph{}, pen: image.Pt(2*solidSide, 0), bottom: 2 * solidSide,
	}
	draw.Draw(a.Image, image.Rect(0, 0, solidSide, solidSide), image.Opaque, image.Point{}, draw.Src)
}

func (a *Atlas) glyph(r rune, size int) glyph {
	g, ok := a.glyphs[glyphKey{r, size}]
	if ok {
		return g
	}
	if a.faces[size] == nil {
		a.faces[size] = surface.Face(float64(size))
	}
	bounds, mask, origin, advance, _ := a.faces[size].Glyph(fixed.Point26_6{}, r)
	if a.pen.X+bounds.Dx() > AtlasSide {
		a.pen = image.Pt(0, a.bottom)
	}
	g = glyph{bounds, a.pen, float64(advance) / 64}
	if mask != nil {
		draw.Draw(a.Image, image.Rectangle{a.pen, a.pen.Add(bounds.Size())}, mask, origin, draw.Src)
	}
	a.bottom, a.pen.X = max(a.bottom, a.pen.Y+bounds.Dy()+1), a.pen.X+bounds.Dx()+1
	a.glyphs[glyphKey{r, size}] = g
	a.Version++
	return g
}

// Width is that of one line of text, size pixels high.
func (l *List) Width(text string, size float64) (width float64) {
	for _, r := range text {
		width += l.Atlas.glyph(r, int(size)).advance
	}
	return width
}

// Text draws one line, whose top left corner is at (x, y).
func (l *List) Text(text string, x, y, size float64, c color.NRGBA) {
	for _, r := range text {
		g := l.Atlas.glyph(r, int(size))
		left, top := math.Round(x)+float64(g.bounds.Min.X), math.Round(y+0.95*size)+float64(g.bounds.Min.Y)
		w, h, u, v := float64(g.bounds.Dx()), float64(g.bounds.Dy()), float64(g.at.X), float64(g.at.Y)
		l.polygon(c, corner{left, top, u, v}, corner{left + w, top, u + w, v}, corner{left + w, top + h, u + w, v + h}, corner{left, top + h, u, v + h})
		x += g.advance
	}
}

// Wrap breaks text into lines that fit a width. They are valid until the list is reset.
func (l *List) Wrap(text string, size, width float64) []string {
	first := len(l.wrapped)
	for paragraph := range strings.Lines(text) {
		rest := strings.TrimSpace(paragraph)
		for i, gap, used := 0, 0, 0.0; i < len(rest); {
			r, length := utf8.DecodeRuneInString(rest[i:])
			if r == ' ' {
				gap = i
			}
			if i, used = i+length, used+l.Atlas.glyph(r, int(size)).advance; used > width && gap > 0 {
				l.wrapped, rest = append(l.wrapped, rest[:gap]), strings.TrimSpace(rest[gap:])
				i, gap, used = 0, 0, 0
			}
		}
		l.wrapped = append(l.wrapped, rest)
	}
	return l.wrapped[first:]
}

// Label draws lines of text on a dark panel, and returns the panel's height. The panel's point at the shares
// (alignX, alignY) of its size lies at (x, y).
func (l *List) Label(x, y, alignX, alignY, size float64, c color.NRGBA, lines ...string) float64 {
	width, pad, pitch := 0.0, math.Round(size*0.4), math.Round(size*1.3)
	for _, line := range lines {
		width = max(width, l.Width(line, size))
	}
	width, height := math.Ceil(width)+3*pad, float64(len(lines))*pitch+pad
	x, y = math.Round(x-alignX*width), math.Round(y-alignY*height)
	l.Rect(x, y, width, height, Panel)
	for i, line := range lines {
		l.Text(line, x+1.5*pad, y+pad/2+float64(i)*pitch, size, c)
	}
	return height
}
