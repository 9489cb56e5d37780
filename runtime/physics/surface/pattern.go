package surface

import (
	"image"
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spectrum"
)

// A Pattern says where ink goes.
type Pattern uint8

const (
	Plain Pattern = iota
	Checks
	Stripes
	Grid
	Ruler
	Bands
)

// PatternNames is indexed by Pattern.
var PatternNames = []string{"none", "checks", "stripes", "grid", "ruler", "bands"}

// The widths of lines and the heights of a ruler's marks, as shares of a cell and of the face.
const (
	GridLine    = 0.06
	RulerLine   = 0.03
	RulerLong   = 0.7
	RulerShort  = 0.35
	StencilFill = 0.88 // the share of a face that writing may take
)

// A Spot is a place on one face of a solid, in metres from the face's middle, as someone in front of it sees it:
// U to the right, V upwards.
type Spot struct{ U, V, HalfU, HalfV float64 }

// Chart finds the spot for a surface point of unit space. Round surfaces are unrolled, with their middle at +z.
// A plate reads the right way round from both sides; behind says which is seen.
func Chart(s *shape.Solid, p Vec3, behind bool) Spot {
	n, h := s.Primitive.Normal(p), s.Half
	if s.Mesh != nil { // as the side of the box that its face is most like
		face, _, _, _ := s.Mesh.Surface(p)
		n = shape.Box.Normal(face.Across().Div(h))
	}
	sign := func(x float64) float64 { return math.Copysign(1, x) }
	switch {
	case s.Primitive == shape.Plate && behind:
		return Spot{-p.X * h.X, p.Y * h.Y, h.X, h.Y}
	case s.Primitive == shape.Sphere:
		r := (h.X + h.Z) / 2
		return Spot{math.Atan2(p.X, p.Z) * r, math.Asin(min(max(p.Y, -1), 1)) * h.Y, math.Pi * r, math.Pi / 2 * h.Y}
	case n.X == 0 && n.Z == 0:
		return Spot{p.X * h.X, -sign(n.Y) * p.Z * h.Z, h.X, h.Z}
	case s.Primitive == shape.Cylinder || s.Primitive == shape.Cone:
		r := (h.X + h.Z) / 2
		return Spot{math.Atan2(p.X, p.Z) * r, p.Y * h.Y, math.Pi * r, h.Y}
	case n.X != 0:
		return Spot{-sign(n.X) * p.Z * h.Z, p.Y * h.Y, h.Z, h.Y}
	}
	return Spot{sign(n.Z) * p.X * h.X, p.Y * h.Y, h.X, h.Y}
}

// Inked is how much of the light at a spot is the ink's, from 0 to 1. Patterns start at the lower left corner.
func (d *Decor) Inked(s Spot) (ink float64) {
	u, v := (s.U+s.HalfU)/d.Cell, (s.V+s.HalfV)/d.Cell
	odd := func(x float64) bool { return math.Mod(math.Floor(x), 2) != 0 }
	line := func(x, width float64) bool { return math.Abs(x-math.Round(x)) < width/2 }
	height := (s.V + s.HalfV) / (2 * s.HalfV)
	if [...]bool{
		Checks:  odd(u) != odd(v),
		Stripes: odd(u),
		Bands:   odd(v),
		Grid:    line(u, GridLine) || line(v, GridLine),
		Ruler:   (line(u, RulerLine) && height < RulerLong) || (line(10*u, 5*RulerLine) && height < RulerShort),
	}[d.Pattern] {
		return 1
	}
	if d.Stencil == nil {
		return 0
	}
	size := d.Stencil.Rect.Size()
	if d.Fit {
		fit := StencilFill * min(s.HalfU/float64(size.X), s.HalfV/float64(size.Y))
		s.HalfU, s.HalfV = fit*float64(size.X), fit*float64(size.Y)
	}
	Bilinear(size, s.U/s.HalfU, s.V/s.HalfV, func(x, y int, weight float64) {
		ink += weight * float64(d.Stencil.AlphaAt(x, y).A) / 255
	})
	return ink
}

// Pictured is the colour of the picture at a spot of a solid, which is its point p of unit space.
func (d *Decor) Pictured(s *shape.Solid, p Vec3, spot Spot) spectrum.RGB {
	u, v := spot.U/spot.HalfU, spot.V/spot.HalfV
	if s.Mesh != nil {
		face, _, across, up := s.Mesh.Surface(p)
		cell := [4]float32{0, 0, 1, 1}
		if d.Cells {
			cell = face.Cell
		}
		u = 2*(float64(cell[0])+float64(cell[2])*(across-math.Floor(across))) - 1
		v = 1 - 2*(float64(cell[1])+float64(cell[3])*(1-up+math.Floor(up)))
	}
	return Colour(d.Picture, u, v).Scale(d.Brightness)
}

// Colour is a picture's linear colour at (u, v), which run from -1 to 1, rightwards and upwards.
func Colour(picture *image.RGBA, u, v float64) (c spectrum.RGB) {
	Bilinear(picture.Rect.Size(), u, v, func(x, y int, weight float64) {
		c = c.Plus(weight, spectrum.FromScreen(picture.RGBAAt(x, y)))
	})
	return c
}

// Bilinear calls add for the four pixels round (u, v). The edge pixels go on for ever.
func Bilinear(size image.Point, u, v float64, add func(x, y int, weight float64)) {
	x := min(max((1+u)/2*float64(size.X)-0.5, 0), float64(size.X-1))
	y := min(max((1-v)/2*float64(size.Y)-0.5, 0), float64(size.Y-1))
	left, top := int(x), int(y)
	right, bottom := min(left+1, size.X-1), min(top+1, size.Y-1)
	fx, fy := x-float64(left), y-float64(top)
	add(left, top, (1-fx)*(1-fy))
	add(right, top, fx*(1-fy))
	add(left, bottom, (1-fx)*fy)
	add(right, bottom, fx*fy)
}
