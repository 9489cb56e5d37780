package spectrum

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Kind tells the three kinds of spectrum apart.
type Kind uint8

const (
	Paint Kind = iota
	BlackBody
	Line
	// Map is no light, but a false colour for the Doppler factor.
	Map
)

// A Spectrum is the light that a surface gives off, in its rest frame. The zero value is black.
type Spectrum struct {
	Kind Kind
	// Bands is, for a Paint, the strength of red, green, blue, infrared and ultraviolet. For the others
	// Bands[0] is the temperature in kelvin or the wavelength in nm, and Bands[1] multiplies the radiance.
	Bands [Bands]float64
}

const (
	// Bands is how many spectra a paint mixes.
	Bands = 5
	// Daylight is the temperature of the black body of which a paint gives off a share, in kelvin.
	Daylight = 6504.0
	// UnitTemperature is that of the black body whose luminance is 1, as white paint's is.
	UnitTemperature = 4000.0

	// SecondRadiation is hc/k in nm·K (CODATA 2018).
	SecondRadiation = 1.438776877e7
)

// Planck is a black body's spectral radiance, on no particular scale.
func Planck(nm, kelvin float64) float64 {
	x := 500 / nm
	return x * x * x * x * x / math.Expm1(SecondRadiation/(nm*kelvin))
}

func planckScale(kelvin float64) float64 {
	return 1 / See(func(nm float64) float64 { return Planck(nm, kelvin) }).Luminance()
}

var (
	daylightScale  = planckScale(Daylight)
	blackBodyScale = planckScale(UnitTemperature)
	// BlackBodyInDaylight is a black body's radiance over Sunlight's at the same temperature.
	BlackBodyInDaylight = blackBodyScale / daylightScale
)

// An Edge is the wavelengths, in nm, between which a band rises or falls.
type Edge [2]float64

// The shape of the five bands of paint. The colours sink as the sixth power beyond FadeShort and FadeLong.
var (
	BlueEdge, RedEdge = Edge{462, 518}, Edge{570, 611}
	IRBand            = [2]Edge{{830, 930}, {2200, 2500}}
	UVBand            = [2]Edge{{80, 100}, {330, 360}}
)

const (
	FadeShort, FadeLong = 290.0, 1000.0
	// FaintTail is the share of its colour that a paint keeps far outside the visible.
	FaintTail = 0.08
	// UVShare makes up for daylight's having little ultraviolet: what recedes is dim enough already.
	UVShare = 3.0
)

func (e Edge) at(nm float64) float64 {
	t := min(max((nm-e[0])/(e[1]-e[0]), 0), 1)
	return t * t * (3 - 2*t)
}

// Shares is how much of daylight each band gives off at a wavelength. The three colours add up to a curve that
// is flat in the visible and sinks slowly outside it, so that white shifts as a black body nearly does.
func Shares(nm float64) [Bands]float64 {
	long, short := nm*nm/(FadeLong*FadeLong), FadeShort*FadeShort/(nm*nm)
	visible := 1 / ((1 + long*long*long) * (1 + short*short*short))
	tail := FaintTail / 3 * (1 - visible)
	notBlue, red := BlueEdge.at(nm), RedEdge.at(nm)
	return [Bands]float64{
		visible*red + tail, visible*(notBlue-red) + tail, visible*(1-notBlue) + tail,
		IRBand[0].at(nm) - IRBand[1].at(nm),
		UVShare * (UVBand[0].at(nm) - UVBand[1].at(nm)),
	}
}

// RGBFromBands gives the linear colour at rest of a paint's three colour bands.
var RGBFromBands = func() (rgbFromBands mgl64.Mat3) {
	for band := range 3 {
		var alone Spectrum
		alone.Bands[band] = 1
		c := See(alone.Radiance)
		rgbFromBands.SetCol(band, mgl64.Vec3{c.R, c.G, c.B})
	}
	return rgbFromBands
}()

// BandsFromRGB undoes RGBFromBands.
var BandsFromRGB = RGBFromBands.Inv()

// PaintColour is what a paint looks like at rest.
func (s *Spectrum) PaintColour() RGB {
	m, b := &RGBFromBands, &s.Bands
	return RGB{m[0], m[1], m[2]}.Scale(b[0]).Plus(b[1], RGB{m[3], m[4], m[5]}).Plus(b[2], RGB{m[6], m[7], m[8]})
}

// NewPaint is the smooth spectrum that looks like a colour at rest, with infrared and ultraviolet added.
func NewPaint(colour RGB, ir, uv float64) Spectrum {
	b := BandsFromRGB.Mul3x1(mgl64.Vec3{colour.R, colour.G, colour.B})
	return Spectrum{Paint, [Bands]float64{b[0], b[1], b[2], ir, uv}}
}

// NewBlackBody is Planck's spectrum.
func NewBlackBody(kelvin float64) Spectrum { return Spectrum{BlackBody, [Bands]float64{kelvin, 1}} }

// NewLine is light of one wavelength and unit radiance.
func NewLine(nm float64) Spectrum { return Spectrum{Line, [Bands]float64{nm, 1}} }

// Times is the spectrum with its radiance multiplied.
func (s Spectrum) Times(k float64) Spectrum {
	if s.Kind != Paint {
		s.Bands[1] *= k
		return s
	}
	for band := range s.Bands {
		s.Bands[band] *= k
	}
	return s
}

// Reflectance is a paint's share of the light that falls on it.
func (s *Spectrum) Reflectance(nm float64) (sum float64) {
	for band, share := range Shares(nm) {
		sum += share * s.Bands[band]
	}
	return sum
}

// Radiance is the spectral radiance per nm of a paint or a black body.
func (s *Spectrum) Radiance(nm float64) float64 {
	if s.Kind == BlackBody {
		return s.Bands[1] * blackBodyScale * Planck(nm, s.Bands[0])
	}
	return s.Reflectance(nm) * Sunlight(nm, Daylight)
}

// Sunlight is a black body's spectral radiance per nm, on the scale on which Daylight has luminance 1.
func Sunlight(nm, kelvin float64) float64 { return daylightScale * Planck(nm, kelvin) }

// Shifted is the spectrum's colour with its wavelengths divided by d and its total radiance unchanged. It
// integrates by wavelength; Tabled is the quick way.
func (s *Spectrum) Shifted(d float64) RGB {
	switch s.Kind {
	case Line:
		return Match(s.Bands[0] / d).Scale(s.Bands[1])
	case Map:
		return falseColour(d)
	}
	return See(func(nm float64) float64 { return d * s.Radiance(d*nm) })
}

// IsBlack tells whether it has no light at any wavelength.
func (s *Spectrum) IsBlack() bool { return *s == Spectrum{} }
