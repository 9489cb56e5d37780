// Package diagram draws the spacetime and energy-momentum diagrams of a run, in any frame, and plots, as geometry, SVG
// and PNG.
//
// A diagram is made in three steps. NewSheet gathers a run's worldlines, rays and events in world coordinates.
// Sheet.Page lays those out in one frame, and tells what lies under a click. Page.Figure and Page.FigureAt turn a page
// into a Figure, which is plain geometry that can be painted or saved. A Plot gives a Figure too, and so does the page
// of some Momenta.
package diagram

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"path/filepath"
	"strings"

	"slowlight/runtime/wholefile"
)

// These are in a figure's units, which are pixels at a scale of 1.
const (
	TextSize   = 12
	dashLength = 5 // and that of a gap
)

// A Point is a place in a figure, from its top left corner.
type Point struct{ X, Y float64 }

func pt(x, y float64) Point { return Point{X: x, Y: y} }

func (p Point) minus(q Point) Point { return pt(p.X-q.X, p.Y-q.Y) }

// plus is p + k·q.
func (p Point) plus(k float64, q Point) Point { return pt(p.X+k*q.X, p.Y+k*q.Y) }

func (p Point) distanceTo(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// A Stroke is a line through points.
type Stroke struct {
	Points []Point
	Colour color.NRGBA
	Width  float64
	Dashed bool
}

// A Dot is a filled circle.
type Dot struct {
	Point
	Radius float64
	Colour color.NRGBA
}

// A Text has its baseline through its point, which lies at the share Align of its width.
type Text struct {
	Point
	Words  string
	Align  float64
	Colour color.NRGBA
}

// The values of Text.Align.
const (
	alignLeft   = 0
	alignCentre = 0.5
	alignRight  = 1
)

// A Figure is geometry, drawn in the order of its fields.
type Figure struct {
	Size       Point
	Background color.NRGBA
	Strokes    []Stroke
	Dots       []Dot
	Texts      []Text

	// What is drawn has taken some room, and the labels have these boxes.
	room   room
	labels []box
}

// Save writes an SVG or a PNG file, as its name says. A PNG has so many pixels to a unit.
func (f *Figure) Save(path string, scale float64) error {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".svg":
		return wholefile.Write(path, f.SVG())
	case ".png":
		var file bytes.Buffer
		if err := png.Encode(&file, f.Image(scale)); err != nil {
			return err
		}
		return wholefile.Write(path, file.Bytes())
	}
	return fmt.Errorf("%q must end in .svg or .png", path)
}
