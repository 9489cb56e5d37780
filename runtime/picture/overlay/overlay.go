// Package overlay holds what is drawn over the picture, as plain data: the HUD, gizmos, paths and labels.
//
// Start with List. Each frame resets one and adds shapes and text to it; a renderer then draws its Vertices as
// triangles, textured by its Atlas. All lengths are in pixels, from the picture's top left corner.
package overlay

import (
	"image/color"

	"slowlight/runtime/picture/text"
)

// The overlay's own colours.
var (
	White = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	Dim   = color.NRGBA{R: 196, G: 204, B: 216, A: 255}
	Amber = color.NRGBA{R: 255, G: 196, B: 64, A: 255}
	Panel = color.NRGBA{R: 14, G: 18, B: 28, A: 190}
)

// A Box is a part of the picture, in pixels unless a comment says otherwise.
type Box struct{ Left, Top, Width, Height float64 }

// Contains tells whether a place lies in it.
func (b Box) Contains(x, y float64) bool {
	return x >= b.Left && x < b.Left+b.Width && y >= b.Top && y < b.Top+b.Height
}

// A Vertex is a corner of a triangle. U and V are its place in the Atlas, in pixels, and its colour runs from 0 to 1.
type Vertex struct{ X, Y, U, V, R, G, B, A float32 }

// A List is triangles to draw in order. Reset it before each frame, the first too. It makes no garbage once it has
// grown to the size of a frame.
type List struct {
	Vertices []Vertex
	Atlas    Atlas
	Words

	typesetter text.Typesetter
	wrapped    []string // all that Wrap has returned in this frame
}

// Reset empties the list, and keeps its memory and glyphs.
func (l *List) Reset() {
	l.Vertices = l.Vertices[:0]
	l.bytes = l.bytes[:0]
	l.wrapped = l.wrapped[:0]
	l.Atlas.startFrame()
}

// A corner is a place in the picture, and its place in the atlas.
type corner struct{ x, y, u, v float64 }

// solid is a corner of something that is filled.
func solid(x, y float64) corner { return corner{x: x, y: y, u: solidTexel, v: solidTexel} }

func (c corner) vertex(colour color.NRGBA) Vertex {
	return Vertex{
		X: float32(c.x), Y: float32(c.y), U: float32(c.u), V: float32(c.v),
		R: float32(colour.R) / 255, G: float32(colour.G) / 255, B: float32(colour.B) / 255, A: float32(colour.A) / 255,
	}
}

// quad takes its corners in order round it.
func (l *List) quad(colour color.NRGBA, a, b, c, d corner) {
	l.quadOf(a.vertex(colour), b.vertex(colour), c.vertex(colour), d.vertex(colour))
}

func (l *List) quadOf(a, b, c, d Vertex) { l.Vertices = append(l.Vertices, a, b, c, a, c, d) }
