package text

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A Glyph is one shape of one font, at no particular size. It can be a map's key.
type Glyph struct {
	face *font.Face // nil for a plain glyph
	id   uint32     // its number in that font, or a plain glyph's rune
}

func plainGlyph(r rune) Glyph { return Glyph{id: uint32(r)} }

// A Mask is how much of each pixel a glyph covers.
type Mask struct {
	Bounds image.Rectangle // where it goes
	Image  image.Image     // whose own bounds start at (0, 0); nil if there is nothing to draw
}

// Mask rasterises a glyph that has its origin at (x, y). The result's Image is valid until the next call.
func (t *Typesetter) Mask(g Glyph, size, x, y float64) Mask {
	if g.face != nil {
		return t.outline.mask(g, size, x, y)
	}

	origin := fixed.Point26_6{X: fixed.Int26_6(x * 64), Y: fixed.Int26_6(y * 64)}
	bounds, coverage, _, _, _ := t.plain.face(size).Glyph(origin, rune(g.id))
	return Mask{Bounds: bounds, Image: coverage}
}

// Draw paints a line that was laid out at a size, with the left end of its baseline at (x, y).
func (t *Typesetter) Draw(onto draw.Image, line Line, size, x, y float64, ink color.Color) {
	source := image.NewUniform(ink)
	for _, g := range line.Glyphs {
		if mask := t.Mask(g.Glyph, size, x+g.X, y+g.Y); mask.Image != nil {
			draw.DrawMask(onto, mask.Bounds, source, image.Point{}, mask.Image, image.Point{}, draw.Over)
		}
	}
}

// An outlineRasterizer fills the glyphs of shaped lines.
type outlineRasterizer struct{ filler vector.Rasterizer }

func (o *outlineRasterizer) mask(g Glyph, size, x, y float64) Mask {
	segments := outlineOf(g)
	if len(segments) == 0 {
		return Mask{}
	}

	// A font's y runs upwards.
	scale := size / float64(g.face.Upem())
	inPixels := func(p opentype.SegmentPoint) (float64, float64) {
		return x + scale*float64(p.X), y - scale*float64(p.Y)
	}

	var bounds image.Rectangle
	for i := range segments {
		for _, point := range segments[i].ArgsSlice() {
			px, py := inPixels(point)
			pixel := image.Pt(int(math.Floor(px)), int(math.Floor(py)))
			bounds = bounds.Union(image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))})
		}
	}

	o.filler.Reset(bounds.Dx(), bounds.Dy())
	for i := range segments {
		var points [3]opentype.SegmentPoint
		for k, point := range segments[i].ArgsSlice() {
			px, py := inPixels(point)
			points[k].X = float32(px - float64(bounds.Min.X))
			points[k].Y = float32(py - float64(bounds.Min.Y))
		}
		o.add(segments[i].Op, &points)
	}
	o.filler.ClosePath()

	coverage := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	o.filler.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	return Mask{Bounds: bounds, Image: coverage}
}

func (o *outlineRasterizer) add(op opentype.SegmentOp, p *[3]opentype.SegmentPoint) {
	switch op {
	case opentype.SegmentOpMoveTo:
		o.filler.ClosePath()
		o.filler.MoveTo(p[0].X, p[0].Y)
	case opentype.SegmentOpLineTo:
		o.filler.LineTo(p[0].X, p[0].Y)
	case opentype.SegmentOpQuadTo:
		o.filler.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
	case opentype.SegmentOpCubeTo:
		o.filler.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
	}
}

// outlineOf is in the font's units.
func outlineOf(g Glyph) []font.Segment {
	facesLock.Lock()
	defer facesLock.Unlock()

	segments, _ := readOutline(g.face, font.GID(g.id))
	return segments
}

// readOutline fails for a glyph that is only a picture, as most emoji are.
func readOutline(face *font.Face, id font.GID) ([]font.Segment, bool) {
	switch data := face.GlyphData(id).(type) {
	case font.GlyphOutline:
		return data.Segments, true
	case font.GlyphSVG:
		return data.Outline.Segments, len(data.Outline.Segments) > 0
	case font.GlyphBitmap:
		if data.Outline != nil {
			return data.Outline.Segments, len(data.Outline.Segments) > 0
		}
	}
	return nil, false
}
