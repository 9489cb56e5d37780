package diagram

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"slowlight/runtime/picture/text"
)

// Image paints the figure with so many pixels to a unit.
func (f *Figure) Image(scale float64) *image.RGBA {
	width, height := int(math.Round(f.Size.X*scale)), int(math.Round(f.Size.Y*scale))
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(f.Background), image.Point{}, draw.Src)
	f.PaintOver(picture, scale)
	return picture
}

// PaintOver is Image on top of another picture.
func (f *Figure) PaintOver(picture *image.RGBA, scale float64) {
	p := painter{picture: picture, scale: scale, bands: make([][]quad, picture.Rect.Max.Y/bandHeight+1)}
	for _, stroke := range f.Strokes {
		p.paintStroke(stroke)
	}
	for _, dot := range f.Dots {
		p.paintDot(dot)
	}

	var typesetter text.Typesetter
	size := TextSize * scale
	for _, t := range f.Texts {
		line := typesetter.Layout(t.Words, size)
		if line.RightToLeft { // only an id in it is, and an SVG file is read from the left too
			line = typesetter.Layout(text.LeftToRightMark+t.Words, size)
		}
		typesetter.Draw(picture, line, size, t.X*scale-t.Align*math.Floor(line.Width), t.Y*scale, t.Colour)
	}
}

// The rasteriser visits every pixel of its rectangle, and the one round a diagonal line is nearly all empty. So a
// stroke is cut into quads that are short in height, and filled in bands of so many rows, each no wider than it needs.
const bandHeight = 8

// A quad is a part of a stroke's outline, in pixels. All of them wind the same way, so that they add up.
type quad [4]Point

type painter struct {
	picture *image.RGBA
	scale   float64

	bands      [][]quad // of the stroke in hand, from the top
	rasterizer vector.Rasterizer
	coverage   image.Alpha
}

// paintStroke gives a stroke square ends and bevelled corners.
func (p *painter) paintStroke(s Stroke) {
	halfWidth := s.Width * p.scale / 2
	period := 2 * dashLength * p.scale

	var lastAcross Point
	travelled := 0.0
	for i := 1; i < len(s.Points); i++ {
		from := Point{}.plus(p.scale, s.Points[i-1])
		to := Point{}.plus(p.scale, s.Points[i])
		length := from.distanceTo(to)
		if !(length > 0) {
			continue
		}
		along := Point{}.plus(1/length, to.minus(from))
		across := pt(-along.Y*halfWidth, along.X*halfWidth)

		if s.Dashed {
			for start := -math.Mod(travelled, period); start < length; start += period {
				if end := min(start+period/2, length); end > 0 {
					p.addSegment(from.plus(max(start, 0), along), from.plus(end, along), across)
				}
			}
		} else {
			if travelled > 0 {
				p.addBevel(from, lastAcross, across)
			}
			p.addSegment(from, to, across)
		}
		travelled += length
		lastAcross = across
	}
	p.fillBands(s.Colour)
}

// addSegment adds the rectangle that reaches as far as across to each side of a segment.
func (p *painter) addSegment(from, to, across Point) {
	pieces := max(math.Ceil(math.Abs(to.Y-from.Y)/bandHeight), 1)
	for i := 0.0; i < pieces; i++ {
		start := from.plus(i/pieces, to.minus(from))
		end := from.plus((i+1)/pieces, to.minus(from))
		p.add(quad{start.minus(across), end.minus(across), end.plus(1, across), start.plus(1, across)})
	}
}

// addBevel fills the wedge that two segments leave open on the outside of their corner.
func (p *painter) addBevel(corner, acrossBefore, acrossAfter Point) {
	turn := acrossBefore.X*acrossAfter.Y - acrossBefore.Y*acrossAfter.X
	if turn > 0 {
		p.add(quad{corner, corner.minus(acrossBefore), corner.minus(acrossAfter), corner})
	} else {
		p.add(quad{corner, corner.plus(1, acrossAfter), corner.plus(1, acrossBefore), corner})
	}
}

func (p *painter) add(q quad) {
	top := min(q[0].Y, q[1].Y, q[2].Y, q[3].Y)
	bottom := max(q[0].Y, q[1].Y, q[2].Y, q[3].Y)
	for band := max(int(top/bandHeight), 0); band <= min(int(bottom/bandHeight), len(p.bands)-1); band++ {
		p.bands[band] = append(p.bands[band], q)
	}
}

// fillBands paints the quads that have been added, and forgets them.
func (p *painter) fillBands(colour color.NRGBA) {
	ink := image.NewUniform(color.RGBA64Model.Convert(colour))
	for band, quads := range p.bands {
		if len(quads) == 0 {
			continue
		}
		bounds := emptyBox
		for _, q := range quads {
			for _, corner := range q {
				bounds.add(corner.X, corner.Y)
			}
		}
		area := bounds.pixels()
		area.Min.Y = max(area.Min.Y, band*bandHeight)
		area.Max.Y = min(area.Max.Y, (band+1)*bandHeight)

		p.rasterizer.Reset(area.Dx(), area.Dy())
		for _, q := range quads {
			p.trace(q[:], area.Min)
		}
		p.fill(area, ink)
		p.bands[band] = quads[:0]
	}
}

func (p *painter) paintDot(d Dot) {
	centre := Point{}.plus(p.scale, d.Point)
	radius := d.Radius * p.scale
	var outline [len(unitCircle)]Point
	for i, direction := range unitCircle {
		outline[i] = centre.plus(radius, direction)
	}

	area := box{lo: centre.minus(pt(radius, radius)), hi: centre.plus(1, pt(radius, radius))}.pixels()
	p.rasterizer.Reset(area.Dx(), area.Dy())
	p.trace(outline[:], area.Min)
	p.fill(area, image.NewUniform(d.Colour))
}

// unitCircle has enough corners for a dot to look round.
var unitCircle = func() (corners [32]Point) {
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = pt(cos, sin)
	}
	return corners
}()

// trace gives a polygon to the rasteriser, whose top left corner is at origin.
func (p *painter) trace(corners []Point, origin image.Point) {
	for i, corner := range corners {
		x, y := float32(corner.X-float64(origin.X)), float32(corner.Y-float64(origin.Y))
		if i == 0 {
			p.rasterizer.MoveTo(x, y)
		} else {
			p.rasterizer.LineTo(x, y)
		}
	}
	p.rasterizer.ClosePath()
}

// fill paints what the rasteriser holds onto an area. Going by way of a mask skips the pixels that are not covered.
func (p *painter) fill(area image.Rectangle, ink *image.Uniform) {
	pixels := area.Dx() * area.Dy()
	p.coverage = image.Alpha{
		Pix:    slices.Grow(p.coverage.Pix[:0], pixels)[:pixels],
		Stride: area.Dx(),
		Rect:   image.Rectangle{Max: area.Size()},
	}
	p.rasterizer.DrawOp = draw.Src
	p.rasterizer.Draw(&p.coverage, p.coverage.Rect, image.Opaque, image.Point{})
	draw.DrawMask(p.picture, area, ink, image.Point{}, &p.coverage, image.Point{}, draw.Over)
}
