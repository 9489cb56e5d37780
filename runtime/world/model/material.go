package model

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/world/bitmap"
)

// These limits bound the memory that a model's materials can claim.
const (
	MaxMaterials  = 4096
	MaxMegapixels = 200 // in the pictures of one model
)

var (
	errTooManyMaterials = fmt.Errorf("it has more than %d materials: join some, or use colored: false", MaxMaterials)
	errTooManyPixels    = fmt.Errorf("the model's pictures have more than %d million pixels: make them smaller",
		MaxMegapixels)
)

// noMaterial is the index of the material of faces that name none.
const noMaterial = 0

var white = spectrum.RGB{R: 1, G: 1, B: 1}

// A material is what a model's files say of some faces. With no colour and no picture, they take the level's colour.
type material struct {
	colour    spectrum.RGB
	hasColour bool
	opacity   float64
	// multiplies is set where colour, picture and vertex colours all count, as in glTF. Otherwise a picture takes the
	// place of vertex colours, and those of the colour.
	multiplies bool

	picture       *bitmap.Bitmap
	ignoresAlpha  bool // what is transparent in the picture shows as if it were not
	isPixelated   bool // the picture's pixels are not to be blended
	scale, offset vec3 // of texture coordinates
	wraps         shape.Wraps
}

func newMaterial() material { return material{opacity: 1, scale: spacetime.Diagonal(1)} }

// isDark tells whether the material is plain, and next to black.
func (m *material) isDark() bool {
	const darkest = 0.05 // luminance

	return m.hasColour && m.picture == nil && m.colour.Luminance() < darkest
}

// isGlass tells whether what lies behind the material matters more to its look than its own colour does.
func (m *material) isGlass() bool {
	const (
		clearGlass  = 0.5 // the most opacity
		smokedGlass = 0.9 // likewise, for what has no colour to show
	)

	return m.opacity <= clearGlass || (m.opacity < smokedGlass && m.isDark())
}

// withoutGlass is the triangles that are drawn. A model that is all glass keeps them, and its dark ones take the
// level's colour.
func (r *reader) withoutGlass() []triangle {
	isGlass := func(t triangle) bool { return r.materials[t.material].isGlass() }
	if !slices.ContainsFunc(r.triangles, isGlass) {
		return r.triangles
	}
	if solid := slices.DeleteFunc(slices.Clone(r.triangles), isGlass); len(solid) > 0 {
		return solid
	}

	for i := range r.materials {
		if r.materials[i].isDark() {
			r.materials[i].hasColour = false
		}
	}
	return r.triangles
}

// takesLevelsColour tells whether the files say nothing of a triangle's colour.
func (r *reader) takesLevelsColour(t *triangle) bool {
	m := &r.materials[t.material]
	return !m.hasColour && m.picture == nil && r.colour(t.corners[0]).A == 0
}

// tint is what the material's picture, or else white, is multiplied by at a corner with a colour of its own or none.
func (m *material) tint(own color.RGBA) spectrum.RGB {
	if m.picture != nil && !m.multiplies {
		return white
	}
	tint := white
	if m.hasColour && (m.multiplies || own.A == 0) {
		tint = m.colour
	}
	if own.A == 0 {
		return tint
	}
	linear := spectrum.FromScreenBytes(own.R, own.G, own.B)
	return spectrum.RGB{R: tint.R * linear.R, G: tint.G * linear.G, B: tint.B * linear.B}
}

// inBytes is a colour whose sRGB components run from 0 to 1.
func inBytes(rgb vec3) color.RGBA {
	code := func(x float64) uint8 { return uint8(min(max(x, 0), 1)*math.MaxUint8 + 0.5) }
	return color.RGBA{R: code(rgb.X), G: code(rgb.Y), B: code(rgb.Z), A: math.MaxUint8}
}

// ground is what shows where the material's picture is transparent, before the tint. It is zero for the level's colour.
func (m *material) ground() color.RGBA {
	switch {
	case m.multiplies:
		return white.Screen()
	case m.hasColour:
		return m.colour.Screen()
	}
	return color.RGBA{}
}

// loadPicture loads the picture that a file, the referrer, means by a name.
func (r *reader) loadPicture(referrer, written string) (*bitmap.Bitmap, error) {
	name := r.finder.find(referrer, written)
	if picture := r.pictures[name]; picture != nil {
		return picture, nil
	}
	if err := r.countPixels(0); err != nil { // so that no more are loaded in vain
		return nil, err
	}

	picture, err := r.finder.folder.Picture(name)
	if err != nil {
		return nil, err
	}
	if err := r.countPixels(picture.Rect.Dx() * picture.Rect.Dy()); err != nil {
		return nil, err
	}
	r.pictures[name] = picture
	return picture, nil
}

// countPixels adds a picture's pixels to the model's, and fails once those are too many.
func (r *reader) countPixels(pixels int) error {
	r.pixels += pixels
	if r.pixels > MaxMegapixels*1_000_000 {
		return errTooManyPixels
	}
	return nil
}

// withoutPicture words the warning that a material's picture cannot be used.
func withoutPicture(materialName string, why error) error {
	return fmt.Errorf("%w; until then, the material %.40q has a plain colour", why, materialName)
}
