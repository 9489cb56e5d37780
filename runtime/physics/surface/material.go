// Package surface says what light leaves each point of a shape: materials, patterns, writing and pictures.
package surface

import (
	"image"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3

// A Material is a surface's look. Its zero value is black.
type Material struct {
	Light spectrum.Spectrum
	Unlit bool
	Decor *Decor // nil for a plain surface
}

// Decor is what is painted over a material's own light: ink, where the pattern or the stencil puts it, on top of
// a picture.
type Decor struct {
	Ink        spectrum.Spectrum
	Pattern    Pattern
	Cell       float64      // the pattern's size in metres
	Stencil    *image.Alpha // writing, or a picture of where the ink goes
	Fit        bool         // keep the stencil's proportions
	Picture    *image.RGBA  // takes the place of the material's colour
	Cells      bool         // the picture is a model's own, with a cell for each of its materials
	Brightness float64      // of the picture
}

// Surfaces that are not unlit are shaded by how they face ShadeTowards, in their own rest frame. It is a fixed
// way to show form, and not a light in the world.
const (
	ShadeMean  = 0.62
	ShadeSwing = 0.38
)

// ShadeTowards is the normal of the brightest surface.
var ShadeTowards = spacetime.V(0.36, 0.8, 0.48)

// Shade is the brightness of a surface with the given unit normal on the side that is seen.
func (m *Material) Shade(normalRest Vec3) float64 {
	if m.Unlit {
		return 1
	}
	return ShadeMean + ShadeSwing*normalRest.Dot(ShadeTowards)
}

// Contrast is white, with infrared and ultraviolet, for a dark paint, and black for any other spectrum.
func Contrast(s *spectrum.Spectrum) spectrum.Spectrum {
	if s.Kind == spectrum.Paint && s.PaintColour().Luminance() < 0.18 {
		return spectrum.NewPaint(spectrum.RGB{R: 1, G: 1, B: 1}, 1, 1)
	}
	return spectrum.Spectrum{}
}

// TakesLight tells whether any of it is paint that daylight and lamps light.
func (m *Material) TakesLight() bool {
	return !m.Unlit && (m.Light.Kind == spectrum.Paint || (m.Decor != nil && m.Decor.Ink.Kind == spectrum.Paint && !m.Decor.Ink.IsBlack()))
}

// Glows tells whether any of it has light of its own.
func (m *Material) Glows() bool {
	return m.Light.Kind != spectrum.Paint || (m.Decor != nil && m.Decor.Ink.Kind != spectrum.Paint)
}
