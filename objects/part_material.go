package objects

import (
	"image/color"
	"slices"

	"slowlight/objects/field"
	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// Light is a spectrum as a level gives it: a black body's, a single line, or else paint.
type Light struct {
	Color       color.RGBA
	IR, UV      float64
	Temperature float64 // K; 0 unless it is a black body
	Wavelength  float64 // nm; 0 unless it is a line
}

const (
	maxTemperature = 1e7 // K
	// coolestLamp is the least temperature, in K, that is scaled up to the brightness of daylight. A cooler body gives
	// next to no visible light.
	coolestLamp = 1000
	// midVisible is the wavelength in the middle of what the eye sees, in nm.
	midVisible = 550
	// wienConstant is a black body's peak wavelength times its temperature, in nm·K.
	wienConstant = 2.897771955e6
)

// brightnessRange is that of a factor on something's light.
var brightnessRange = field.Range{Min: 1e-6, Max: 1e6}

// glowKeys are those of the fields that cannot stand beside paint or a picture.
var glowKeys = []string{"temperature", "wavelength"}

func (l *Light) fields() []field.Field {
	temperatures := field.Range{Min: 1, Max: maxTemperature}
	return []field.Field{
		{
			Key:      "color",
			Label:    "Colour",
			First:    true,
			Value:    field.Colour{To: &l.Color},
			Excludes: glowKeys,
			Doc:      "Its colour at rest.",
		},
		{
			Key:      "ir",
			Label:    "Infrared",
			Unused:   l.glows(),
			Value:    field.Number{To: &l.IR, Dimension: quantity.Pure, Range: field.Fraction},
			Excludes: glowKeys,
			Doc:      "Infrared, 830 to 2500 nm, from 0 to 1. It shows on what approaches.",
		},
		{
			Key:      "uv",
			Label:    "Ultraviolet",
			Unused:   l.glows(),
			Value:    field.Number{To: &l.UV, Dimension: quantity.Pure, Range: field.Fraction},
			Excludes: glowKeys,
			Doc:      "Ultraviolet, 80 to 360 nm, from 0 to 1. It shows on what recedes.",
		},
		{
			Key:      "temperature",
			Label:    "Glow temperature",
			Value:    field.Number{To: &l.Temperature, Dimension: quantity.Temperature, Range: temperatures},
			Frame:    field.RestFrame,
			Excludes: []string{"color", "ir", "uv", "wavelength"},
			Doc:      "Makes it glow as a black body.",
		},
		{
			Key:      "wavelength",
			Label:    "Glow wavelength",
			Value:    field.Number{To: &l.Wavelength, Dimension: quantity.Wavelength, Range: field.Positive},
			Frame:    field.RestFrame,
			Excludes: []string{"color", "ir", "uv", "temperature"},
			Doc:      "Makes it glow at one wavelength.",
		},
	}
}

// glows tells whether it is a black body or a line, and so not paint.
func (l *Light) glows() bool { return l.Temperature > 0 || l.Wavelength > 0 }

// optionalLight binds a light that a level need not give.
func optionalLight(to **Light) field.Optional {
	white := func() string { return `{color: "#ffffff", ir: 0.5, uv: 0.5}` }
	return field.OptionalOf(to, Light{}, (*Light).fields, white)
}

func (l *Light) spectrum() spectrum.Spectrum {
	switch {
	case l.Temperature > 0:
		return spectrum.NewBlackBody(l.Temperature)
	case l.Wavelength > 0:
		return spectrum.NewLine(l.Wavelength)
	}
	return spectrum.NewPaint(spectrum.FromScreen(l.Color), l.IR, l.UV)
}

// spectrumOver is its spectrum where it is laid over another light, whose colour it keeps if it has none of its own.
func (l *Light) spectrumOver(base Light) spectrum.Spectrum {
	laid := *l
	if laid.Color.A == 0 {
		laid.Color = base.Color
	}
	return laid.spectrum()
}

// illuminant is the spectrum with which it lights other things. A black body is made as bright as daylight.
func (l *Light) illuminant() spectrum.Spectrum {
	light := l.spectrum()
	if light.Kind != spectrum.BlackBody {
		return light
	}
	visible := spectrum.NewBlackBody(max(l.Temperature, coolestLamp))
	return light.Times(1 / visible.Shifted(1).Luminance())
}

// typicalWavelength is the one wavelength that stands for the light: a black body's peak, a line's own, or the middle
// of the visible.
func (l *Light) typicalWavelength() float64 {
	switch {
	case l.Temperature > 0:
		return wienConstant / l.Temperature
	case l.Wavelength > 0:
		return l.Wavelength
	}
	return midVisible
}

// A Material is what a surface looks like, as a level gives it.
type Material struct {
	Light
	Brightness float64
	Unlit      bool
	// Pattern, with its Cell, and Text or Stencil are drawn in Ink.
	Pattern string
	Cell    float64
	Text    string
	Stencil string
	Ink     *Light
	Texture string
}

const noPattern = "none"

func newPaint(rgb uint32) Material {
	return Material{Light: Light{Color: field.RGB(rgb)}, Brightness: 1, Pattern: noPattern, Cell: 1}
}

func (m *Material) fields() []field.Field {
	return slices.Concat(m.Light.fields(), []field.Field{
		{
			Key:   "brightness",
			Value: field.Number{To: &m.Brightness, Dimension: quantity.Pure, Range: brightnessRange},
			Doc:   "Multiplies all its light. It keeps something that recedes in sight.",
		},
		{Key: "unlit", Label: "No shading", Value: field.Flag{To: &m.Unlit}, Doc: "Glows evenly, with no shading."},
		{
			Key:   "pattern",
			Value: field.Choice{To: &m.Pattern, Options: surface.PatternNames},
			Doc:   "Marks in ink, from each face's lower left corner.",
		},
		{
			Key:    "cell",
			Label:  "Pattern size",
			Unused: m.Pattern == noPattern,
			Value:  field.Number{To: &m.Cell, Dimension: quantity.Length, Range: field.Positive},
			Frame:  field.RestFrame,
			Doc:    "The size of one check, stripe or ruler's unit.",
		},
		{
			Key:      "text",
			Label:    "Writing",
			Value:    field.Text{To: &m.Text},
			Excludes: []string{"stencil"},
			Doc:      "Writing in ink, fitted to each face.",
		},
		{
			Key:      "stencil",
			Value:    field.Text{To: &m.Stencil, Use: field.ImageFile},
			Excludes: []string{"text"},
			Doc:      "A picture that inks where it is opaque. If it has no transparency, white is ink.",
		},
		{
			Key:      "texture",
			Label:    "Picture",
			Value:    field.Text{To: &m.Texture, Use: field.ImageFile},
			Excludes: glowKeys,
			Doc:      "A picture on each face. The colour shows where it is transparent.",
		},
		{
			Key:    "ink",
			Unused: !m.hasMarks(),
			Value:  optionalLight(&m.Ink),
			Doc: "The light of the pattern, text or stencil. " +
				"With only infrared or ultraviolet it is invisible at rest.",
		},
	})
}

// hasMarks tells whether anything is drawn on it in ink.
func (m *Material) hasMarks() bool { return m.Pattern != noPattern || m.Text != "" || m.Stencil != "" }

// painted is a surface's light, with overtones if it is paint and the level's paints have them.
func (st *Stage) painted(light spectrum.Spectrum) spectrum.Spectrum {
	light.Overtones = st.Level.Overtones && light.Kind == spectrum.Paint
	return light
}

// load makes the material for the simulation, with its pictures. The path leads to what has the material.
func (m *Material) load(st *Stage, path fieldPath) *surface.Material {
	material := &surface.Material{Light: st.painted(m.spectrum()).Times(m.Brightness), Unlit: m.Unlit}
	if m.hasMarks() || m.Texture != "" {
		material.Decor = m.loadDecor(st, path.with("material"))
	}
	return material
}

func (m *Material) loadDecor(st *Stage, path fieldPath) *surface.Decor {
	decor := &surface.Decor{
		Pattern:    surface.Pattern(slices.Index(surface.PatternNames, m.Pattern)),
		Cell:       m.Cell,
		Brightness: m.Brightness,
		Ink:        st.painted(m.ink()).Times(m.Brightness),
	}
	if m.Text != "" {
		decor.Stencil = st.writing(m.Text, path.with("text"))
		decor.Fit = decor.Stencil != nil
	} else if picture := st.picture(m.Stencil, path.with("stencil")); picture != nil {
		decor.Stencil = picture.Stencil()
	}
	texture := path.with("texture")
	decor.Picture = st.layOver(st.picture(m.Texture, texture), m.Color, texture)
	return decor
}

// patternShade is how bright the ink of checks and stripes is by default, as a share of the paint.
const patternShade = 0.6

// ink is, unless the level gives one, a darker shade for checks and stripes, and black or white for thin marks. On
// something that glows it is black.
func (m *Material) ink() spectrum.Spectrum {
	base := m.spectrum()
	hasThinMarks := m.Text != "" || m.Stencil != "" || m.Pattern == "ruler"
	switch {
	case m.Ink != nil:
		return m.Ink.spectrumOver(m.Light)
	case base.Kind != spectrum.Paint:
		return spectrum.Spectrum{}
	case hasThinMarks:
		return surface.Contrast(&base)
	}
	return base.Times(patternShade)
}
