package overlay

import (
	"image/color"
	"math"
)

// Rect fills a rectangle.
func (l *List) Rect(x, y, width, height float64, colour color.NRGBA) {
	l.quad(colour, solid(x, y), solid(x+width, y), solid(x+width, y+height), solid(x, y+height))
}

// Triangle fills a triangle.
func (l *List) Triangle(x0, y0, x1, y1, x2, y2 float64, colour color.NRGBA) {
	l.Vertices = append(l.Vertices,
		solid(x0, y0).vertex(colour), solid(x1, y1).vertex(colour), solid(x2, y2).vertex(colour))
}

// Line draws a line with smooth edges.
func (l *List) Line(x0, y0, x1, y1, width float64, colour color.NRGBA) {
	const longest = 1e6 // the end of a longer one is so far off that float32 would bend it

	length := math.Hypot(x1-x0, y1-y0)
	if !(length > 0 && length < longest) {
		return
	}

	// Each half fades out over its last pixel, by sliding off the atlas's solid square.
	reach := width/2 + 0.5
	const edgeU = solidSide + 0.5
	middleU := edgeU - min(reach, solidSide)
	for _, side := range [...]float64{reach / length, -reach / length} {
		acrossX, acrossY := (y0-y1)*side, (x1-x0)*side
		l.quad(colour,
			corner{x: x0, y: y0, u: middleU, v: solidTexel},
			corner{x: x1, y: y1, u: middleU, v: solidTexel},
			corner{x: x1 + acrossX, y: y1 + acrossY, u: edgeU, v: solidTexel},
			corner{x: x0 + acrossX, y: y0 + acrossY, u: edgeU, v: solidTexel})
	}
}

// Arrow is a line with a head at its end.
func (l *List) Arrow(x0, y0, x1, y1, width float64, colour color.NRGBA) {
	const (
		headPerWidth, leastHead = 5, 3 // the head's length grows with the line's width
		flare                   = 0.4  // half of the head's width, over its length
	)

	length := math.Hypot(x1-x0, y1-y0)
	if !(length > 0) {
		return
	}
	head := min(headPerWidth*width+leastHead, length)
	headX, headY := (x1-x0)/length*head, (y1-y0)/length*head
	neckX, neckY := x1-headX, y1-headY

	l.Line(x0, y0, neckX, neckY, width, colour)
	l.Triangle(x1, y1, neckX-flare*headY, neckY+flare*headX, neckX+flare*headY, neckY-flare*headX, colour)
}

// Ring draws a circle.
func (l *List) Ring(x, y, radius, width float64, colour color.NRGBA) {
	const sides = 20 // enough for a small one to look round

	for i := range sides {
		sin0, cos0 := math.Sincos(2 * math.Pi * float64(i) / sides)
		sin1, cos1 := math.Sincos(2 * math.Pi * float64(i+1) / sides)
		l.Line(x+radius*cos0, y+radius*sin0, x+radius*cos1, y+radius*sin1, width, colour)
	}
}

// Vignette darkens the edges of a picture, the more for a strength from 0 to 1.
func (l *List) Vignette(width, height, strength float64) {
	const sides = 32
	// These are radii of ellipses, of which 1 touches the picture's sides.
	const (
		widestClear = 1.15
		narrowing   = 0.75 // of the clear part, at full strength
		fade        = 0.45
		outermost   = 1.7 // past the corners
	)

	black := func(side int, radius float64, alpha float32) Vertex {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
		x, y := width/2*(1+radius*cos), height/2*(1+radius*sin)
		return Vertex{X: float32(x), Y: float32(y), U: solidTexel, V: solidTexel, A: alpha}
	}

	clearTo := widestClear - narrowing*strength
	darkFrom := clearTo + fade
	for i := range sides {
		l.quadOf(black(i, clearTo, 0), black(i+1, clearTo, 0), black(i+1, darkFrom, 1), black(i, darkFrom, 1))
		l.quadOf(black(i, darkFrom, 1), black(i+1, darkFrom, 1), black(i+1, outermost, 1), black(i, outermost, 1))
	}
}

// Disc fills a circle.
func (l *List) Disc(x, y, radius float64, colour color.NRGBA) {
	const corners = 8 // of each of its two kinds
	l.radial(x, y, radius, radius, corners, colour)
}

// Star fills a star of five points.
func (l *List) Star(x, y, radius float64, colour color.NRGBA) {
	const points, innerShare = 5, 0.45
	l.radial(x, y, radius, innerShare*radius, points, colour)
}

// radial fills a polygon whose corners take turns to lie at two distances from its middle, and smooths its edge.
func (l *List) radial(x, y, outer, inner float64, points int, colour color.NRGBA) {
	corner := func(i int) (float64, float64) {
		radius := outer
		if i%2 == 1 {
			radius = inner
		}
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		return x + radius*sin, y - radius*cos
	}
	for i := range 2 * points {
		x0, y0 := corner(i)
		x1, y1 := corner(i + 1)
		l.Triangle(x, y, x0, y0, x1, y1, colour)
		l.Line(x0, y0, x1, y1, 1, colour)
	}
}
