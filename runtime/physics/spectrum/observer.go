// Package spectrum holds spectra, their Doppler shift, the colour that an eye sees in them, and tone mapping.
package spectrum

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// RGB is radiance in linear sRGB. A component is negative for a colour outside the gamut.
type RGB struct{ R, G, B float64 }

func (c RGB) Scale(k float64) RGB { return RGB{c.R * k, c.G * k, c.B * k} }

// Plus is c + k·d.
func (c RGB) Plus(k float64, d RGB) RGB { return RGB{c.R + k*d.R, c.G + k*d.G, c.B + k*d.B} }

// Luminance is CIE Y.
func (c RGB) Luminance() float64 { return 0.2126390*c.R + 0.7151687*c.G + 0.0721923*c.B }

// Peak is the largest component.
func (c RGB) Peak() float64 { return max(c.R, c.G, c.B) }

// The eye sees from Shortest to Longest nm. Its response is tabulated at Samples wavelengths, Step apart.
const (
	Shortest = 360.0
	Longest  = 830.0
	Step     = 5.0
	Samples  = len(cie1931)
)

// rgbFromXYZ follows from the sRGB primaries and its D65 white (IEC 61966-2-1).
var rgbFromXYZ = mgl64.Mat3FromRows(
	mgl64.Vec3{3.2409699419, -1.5373831776, -0.4986107603},
	mgl64.Vec3{-0.9692436363, 1.8759675015, 0.0415550574},
	mgl64.Vec3{0.0556300797, -0.2039769589, 1.0569715142})

// Matching is the colour of unit radiance at Shortest + i·Step nm.
var Matching = func() (table [Samples]RGB) {
	for i, xyz := range cie1931 {
		c := rgbFromXYZ.Mul3x1(xyz)
		table[i] = RGB{c[0], c[1], c[2]}
	}
	return table
}()

// Match is the colour of unit radiance at any wavelength, by a Catmull-Rom spline through Matching.
func Match(nm float64) (c RGB) {
	if !(nm >= Shortest && nm <= Longest) {
		return RGB{}
	}
	whole, f := math.Modf((nm - Shortest) / Step)
	weights := [4]float64{((2-f)*f - 1) * f, (3*f-5)*f*f + 2, ((4-3*f)*f + 1) * f, (f - 1) * f * f}
	for k, weight := range weights {
		c = c.Plus(weight/2, Matching[min(max(int(whole)+k-1, 0), Samples-1)])
	}
	return c
}

// See is the colour of a spectral radiance per nm.
func See(radiance func(nm float64) float64) (c RGB) {
	for i, match := range Matching {
		c = c.Plus(Step*radiance(Shortest+Step*float64(i)), match)
	}
	return c
}
