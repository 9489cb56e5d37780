package spectrum

import "math"

const (
	// Daylight is the temperature of the black body of which a paint gives off a share, in kelvin. It is D65's.
	Daylight = 6504.0
	// unitTemperature is that of the black body whose luminance is 1, as white paint's is.
	unitTemperature = 4000.0

	// SecondRadiation is hc/k in nm·K (CODATA 2018).
	SecondRadiation = 1.438776877e7
)

// Planck is a black body's spectral radiance, λ⁻⁵/(exp(hc/λkT) - 1), on no particular scale.
func Planck(nm, kelvin float64) float64 {
	const scaleNm = 500 // keeps the fifth power near 1
	x := scaleNm / nm
	return x * x * x * x * x / math.Expm1(SecondRadiation/(nm*kelvin))
}

// unitLuminanceScale is the factor that gives Planck a luminance of 1 at a temperature.
func unitLuminanceScale(kelvin float64) float64 {
	return 1 / ColourOf(func(nm float64) float64 { return Planck(nm, kelvin) }).Luminance()
}

var (
	daylightScale  = unitLuminanceScale(Daylight)
	blackBodyScale = unitLuminanceScale(unitTemperature)
	// BlackBodyInDaylight is a black body's radiance over Sunlight's at the same temperature.
	BlackBodyInDaylight = blackBodyScale / daylightScale
)

// Sunlight is a black body's spectral radiance per nm, on the scale on which Daylight has luminance 1.
func Sunlight(nm, kelvin float64) float64 { return daylightScale * Planck(nm, kelvin) }
