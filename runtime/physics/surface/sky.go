package surface

import (
	"image"
	"math"
	"math/rand/v2"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// A Sky lies beyond everything, at rest in the world frame. Its zero value is black.
type Sky struct {
	Light    spectrum.Spectrum
	Horizon  *spectrum.Spectrum // if set, the sky fades to it at and below the horizon
	Panorama *image.RGBA        // equirectangular, with -z in the middle; takes the place of Light's colour
	Stars    []Star
}

// IsBlack tells whether there is nothing to see between the stars.
func (s *Sky) IsBlack() bool { return s.Light.IsBlack() && s.Horizon == nil && s.Panorama == nil }

// HorizonShare is the horizon's share of the sky's light, in a world direction whose y component is height.
func HorizonShare(height float64) float64 {
	lowness := 1 - max(height, 0)
	return lowness * lowness * lowness * lowness
}

// PanoramaPlace is where a world direction, of unit length, lies in a panorama, for SamplePicture.
func PanoramaPlace(towards Vec3) (u, v float64) {
	longitude := math.Atan2(towards.X, -towards.Z)
	latitude := math.Asin(min(max(towards.Y, -1), 1))
	return longitude / math.Pi, latitude / (math.Pi / 2)
}

// A Star is a point of light.
type Star struct {
	Towards Vec3 // in the world frame
	Light   spectrum.Spectrum
	// SolidAngle times Light's radiance is the star's flux, for an observer at rest.
	SolidAngle float64
}

// Stars scatters stars evenly over the sky. The number brighter than a flux F goes as 1/F, and temperatures from 3000
// to 12000 K are equally likely in their logarithm.
func Stars(count int, seed uint64) []Star {
	const (
		faintestFlux     = 4e-7 // in units of white paint's luminance times a steradian
		brightestShare   = 0.02 // this share of the stars are equally bright, so that no one of them blinds
		coolestKelvin    = 3000
		temperatureRatio = 4       // of the hottest to the coolest
		stream           = 0x57a25 // sets the stars apart from all else that is drawn from the level's seed
	)

	random := rand.New(rand.NewPCG(seed, stream))
	stars := make([]Star, count)
	for i := range stars {
		towards := spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
		light := spectrum.NewBlackBody(coolestKelvin * math.Pow(temperatureRatio, random.Float64()))
		flux := faintestFlux / max(random.Float64(), brightestShare)
		stars[i] = Star{Towards: towards, Light: light, SolidAngle: flux / light.Shifted(1).Luminance()}
	}
	return stars
}
