// Package overlay holds what is drawn over the picture, as plain data: the HUD, gizmos, paths and labels.
package overlay

import (
	"image/color"
	"math"
)

// A Vertex is a corner of a triangle, in pixels from the top left. U and V are its place in the Atlas.
type Vertex struct{ X, Y, U, V, R, G, B, A float32 }

// A List is triangles to draw in order. Its zero value is empty.
type List struct {
	Vertices []Vertex
	Atlas    Atlas
	Words
	wrapped []string
}

// Reset empties the list, and keeps its memory and glyphs.
func (l *List) Reset() {
	l.Vertices, l.bytes, l.wrapped = l.Vertices[:0], l.bytes[:0], l.wrapped[:0]
	l.Atlas.tidy()
}

type corner struct{ x, y, u, v float64 }

func (l *List) polygon(c color.NRGBA, corners ...corner) {
	for i := 2; i < len(corners); i++ {
		for _, k := range [3]corner{corners[0], corners[i-1], corners[i]} {
			l.Vertices = append(l.Vertices, Vertex{
				float32(k.x), float32(k.y), float32(k.u), float32(k.v),
				float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255,
			})
		}
	}
}

func solid(x, y float64) corner { return corner{x, y, solidTexel, solidTexel} }

// Rect fills a rectangle.
func (l *List) Rect(x, y, width, height float64, c color.NRGBA) {
	l.polygon(c, solid(x, y), solid(x+width, y), solid(x+width, y+height), solid(x, y+height))
}

// Triangle fills a triangle.
func (l *List) Triangle(x0, y0, x1, y1, x2, y2 float64, c color.NRGBA) {
	l.polygon(c, solid(x0, y0), solid(x1, y1), solid(x2, y2))
}

// Line draws a line with smooth edges.
func (l *List) Line(x0, y0, x1, y1, width float64, c color.NRGBA) {
	length := math.Hypot(x1-x0, y1-y0)
	if !(length > 0 && length < 1e6) {
		return
	}
	// Each half fades out over its last pixel, by sliding off the atlas's solid corner.
	reach := width/2 + 0.5
	for _, side := range [2]float64{reach / length, -reach / length} {
		dx, dy := (y0-y1)*side, (x1-x0)*side
		inner, outer := solidSide+0.5-min(reach, solidSide), solidSide+0.5
		l.polygon(c, corner{x0, y0, inner, solidTexel}, corner{x1, y1, inner, solidTexel},
			corner{x1 + dx, y1 + dy, outer, solidTexel}, corner{x0 + dx, y0 + dy, outer, solidTexel})
	}
}

// Arrow is a line with a head at its end.
func (l *List) Arrow(x0, y0, x1, y1, width float64, c color.NRGBA) {
	length := math.Hypot(x1-x0, y1-y0)
	head := min(5*width+3, length)
	if !(length > 0) {
		return
	}
	dx, dy := (x1-x0)/length*head, (y1-y0)/length*head
	l.Line(x0, y0, x1-dx, y1-dy, width, c)
	l.Triangle(x1, y1, x1-dx-0.4*dy, y1-dy+0.4*dx, x1-dx+0.4*dy, y1-dy-0.4*dx, c)
}

// Ring draws a circle.
func (l *List) Ring(x, y, radius, width float64, c color.NRGBA) {
	const sides = 20
	for i := range sides {
		sin0, cos0 := math.Sincos(2 * math.Pi * float64(i) / sides)
		sin1, cos1 := math.Sincos(2 * math.Pi * float64(i+1) / sides)
		l.Line(x+radius*cos0, y+radius*sin0, x+radius*cos1, y+radius*sin1, width, c)
	}
}

// The overlay's own colours.
var (
	White = color.NRGBA{255, 255, 255, 255}
	Dim   = color.NRGBA{196, 204, 216, 255}
	Amber = color.NRGBA{255, 196, 64, 255}
	Panel = color.NRGBA{14, 18, 28, 190}
)

// Vignette darkens the edges of a picture, the more for a strength from 0 to 1.
func (l *List) Vignette(width, height, strength float64) {
	const sides = 32
	vertex := func(i int, radius float64, alpha float32) Vertex {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		return Vertex{X: float32(width / 2 * (1 + radius*cos)), Y: float32(height / 2 * (1 + radius*sin)), U: solidTexel, V: solidTexel, A: alpha}
	}
	inner := 1.15 - 0.75*strength
	for i := range sides {
		for _, ring := range [2][3]float64{{inner, inner + 0.45, 0}, {inner + 0.45, 1.7, 1}} {
			a, b := vertex(i, ring[0], float32(ring[2])), vertex(i+1, ring[0], float32(ring[2]))
			c, d := vertex(i+1, ring[1], 1), vertex(i, ring[1], 1)
			l.Vertices = append(l.Vertices, a, b, c, a, c, d)
		}
	}
}
