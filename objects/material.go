package objects

import (
	"cmp"
	"image/color"
	"slices"

	"slowlight/objects/field"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// Light is one of the three kinds of spectrum.
type Light struct {
	Color       color.RGBA
	IR, UV      float64
	Temperature float64
	Wavelength  float64
}

func (l *Light) fields() []Field {
	paint := []string{"temperature", "wavelength"}
	return []Field{
		{Key: "color", Value: Colour{&l.Color}, Excludes: paint, Doc: "Its colour at rest."},
		{Key: "ir", Value: Number{&l.IR, Pure, share}, Excludes: paint, Doc: "Infrared, 830 to 2500 nm, from 0 to 1. It shows on what approaches."},
		{Key: "uv", Value: Number{&l.UV, Pure, share}, Excludes: paint, Doc: "Ultraviolet, 80 to 360 nm, from 0 to 1. It shows on what recedes."},
		{Key: "temperature", Value: Number{&l.Temperature, Temperature, Range{Min: 1, Max: 1e7}}, Frame: Rest,
			Excludes: []string{"color", "ir", "uv", "wavelength"}, Doc: "Makes it glow as a black body."},
		{Key: "wavelength", Value: Number{&l.Wavelength, Wavelength, positive}, Frame: Rest,
			Excludes: []string{"color", "ir", "uv", "temperature"}, Doc: "Makes it glow at one wavelength."},
	}
}

func whiteLight() string { return `{color: "#ffffff", ir: 0.5, uv: 0.5}` }

func (l *Light) spectrum() spectrum.Spectrum {
	switch {
	case l.Temperature > 0:
		return spectrum.NewBlackBody(l.Temperature)
	case l.Wavelength > 0:
		return spectrum.NewLine(l.Wavelength)
	}
	return spectrum.NewPaint(spectrum.FromScreen(l.Color), l.IR, l.UV)
}

// illuminant is the spectrum with which it lights other things. A black body of any temperature is as bright as daylight.
func (l *Light) illuminant() spectrum.Spectrum {
	s := l.spectrum()
	if s.Kind == spectrum.BlackBody {
		visible := spectrum.NewBlackBody(max(l.Temperature, 1000))
		return s.Times(1 / visible.Shifted(1).Luminance())
	}
	return s
}

// Tint is the one wavelength that stands for the light: a line's own, a black body's peak, or the middle of the visible.
func (l *Light) Tint() float64 {
	const wien = 2.897771955e6 // nm·K
	if l.Temperature > 0 {
		return wien / l.Temperature
	}
	return cmp.Or(l.Wavelength, 550)
}

// over is the spectrum of l where it is laid over base: with no colour of its own it keeps base's.
func (l Light) over(base Light) spectrum.Spectrum {
	if l.Color.A == 0 {
		l.Color = base.Color
	}
	return l.spectrum()
}

// A Material is a surface's look, as a level gives it.
type Material struct {
	Light
	Brightness             float64
	Unlit                  bool
	Pattern                string
	Cell                   float64
	Text, Stencil, Texture string
	Ink                    *Light
}

func paint(rgb uint32) Material {
	return Material{Light: Light{Color: field.RGB(rgb)}, Brightness: 1, Pattern: "none", Cell: 1}
}

func (m *Material) fields() []Field {
	return append(m.Light.fields(),
		Field{Key: "brightness", Value: Number{&m.Brightness, Pure, Range{Min: 1e-6, Max: 1e6}}, Doc: "Multiplies all its light. It keeps something that recedes in sight."},
		Field{Key: "unlit", Value: Flag{&m.Unlit}, Doc: "Glows evenly, with no shading."},
		Field{Key: "pattern", Value: Choice{&m.Pattern, surface.PatternNames}, Doc: "Marks in ink, from each face's lower left corner."},
		Field{Key: "cell", Value: Number{&m.Cell, Length, positive}, Frame: Rest, Doc: "The size of one check, stripe or ruler's unit."},
		Field{Key: "text", Value: Text{&m.Text, Words}, Excludes: []string{"stencil"}, Doc: "Writing in ink, fitted to each face."},
		Field{Key: "stencil", Value: Text{&m.Stencil, ImageFile}, Excludes: []string{"text"}, Doc: "A picture of where ink goes: white for ink, black for none."},
		Field{Key: "texture", Value: Text{&m.Texture, ImageFile}, Excludes: []string{"temperature", "wavelength"}, Doc: "A picture on each face, in place of the colour."},
		Field{Key: "ink", Value: field.OptionalOf(&m.Ink, Light{}, (*Light).fields, whiteLight),
			Doc: "The light of the pattern, text or stencil. With only ir or uv it is invisible at rest."},
	)
}

// surface loads the material's pictures. A fault names the keys that lead to it.
func (m *Material) surface(st *Stage, entry int, keys ...string) *surface.Material {
	out := &surface.Material{Light: m.spectrum().Times(m.Brightness), Unlit: m.Unlit}
	if m.Pattern == "none" && m.Text == "" && m.Stencil == "" && m.Texture == "" {
		return out
	}
	d := &surface.Decor{Pattern: surface.Pattern(slices.Index(surface.PatternNames, m.Pattern)), Cell: m.Cell, Brightness: m.Brightness}
	out.Decor, d.Ink = d, m.ink().Times(m.Brightness)
	if m.Text != "" {
		d.Stencil = st.writing(m.Text, entry, append(keys, "text")...)
		d.Fit = d.Stencil != nil
	} else if picture := st.picture(m.Stencil, entry, append(keys, "stencil")...); picture != nil {
		d.Stencil = st.Assets.Stencil(picture)
	}
	d.Picture = st.picture(m.Texture, entry, append(keys, "texture")...)
	return out
}

// ink is, unless the level gives one, a darker shade for checks and stripes, and black or white for thin marks.
func (m *Material) ink() spectrum.Spectrum {
	base := m.spectrum()
	switch {
	case m.Ink != nil:
		return m.Ink.over(m.Light)
	case base.Kind != spectrum.Paint:
		return spectrum.Spectrum{}
	case m.Text == "" && m.Stencil == "" && m.Pattern != "ruler":
		return base.Times(0.6)
	}
	return surface.Contrast(&base)
}
