package spectrum

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The eye sees from Shortest to Longest nm. Its response is tabulated at Samples wavelengths, Step apart.
const (
	Shortest = 360.0
	Longest  = 830.0
	Step     = 5.0
	Samples  = len(cie1931)
)

// sampleNm is the wavelength of one of the samples.
func sampleNm(i int) float64 { return Shortest + Step*float64(i) }

// rgbFromXYZ follows from the sRGB primaries and its D65 white (IEC 61966-2-1).
var rgbFromXYZ = mgl64.Mat3FromRows(
	mgl64.Vec3{3.2409699419, -1.5373831776, -0.4986107603},
	mgl64.Vec3{-0.9692436363, 1.8759675015, 0.0415550574},
	mgl64.Vec3{0.0556300797, -0.2039769589, 1.0569715142},
)

// Matching is the colour-matching functions: the colour of unit radiance at Shortest + i·Step nm.
var Matching = func() (table [Samples]RGB) {
	for i, xyz := range cie1931 {
		r, g, b := rgbFromXYZ.Mul3x1(xyz).Elem()
		table[i] = RGB{R: r, G: g, B: b}
	}
	return table
}()

// Match is the colour of unit radiance at any wavelength, by a Catmull-Rom spline through Matching.
func Match(nm float64) (colour RGB) {
	if !(nm >= Shortest && nm <= Longest) {
		return RGB{}
	}
	below, t := math.Modf((nm - Shortest) / Step)
	doubledWeights := [4]float64{ // of the two samples on each side
		((2-t)*t - 1) * t,
		(3*t-5)*t*t + 2,
		((4-3*t)*t + 1) * t,
		(t - 1) * t * t,
	}
	for i, weight := range doubledWeights {
		sample := min(max(int(below)+i-1, 0), Samples-1)
		colour = colour.Plus(weight/2, Matching[sample])
	}
	return colour
}

// ColourOf is the colour that the eye sees in a spectral radiance per nm.
func ColourOf(radiance func(nm float64) float64) (colour RGB) {
	for i, match := range Matching {
		colour = colour.Plus(Step*radiance(sampleNm(i)), match)
	}
	return colour
}
