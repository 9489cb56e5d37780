package gas

import (
	"math"

	"slowlight/runtime/physics/spectrum"
)

// A Cloud is a nebula. It fills a ball of Extent of its own units, glows, and absorbs nothing.
type Cloud struct {
	Flow
	Period     float64 // metres of its own time in one of the flow's
	Swirl      float64 // the speed of its fastest gas, over c
	Brightness float64
}

// Extent is a cloud's radius in its own units.
const Extent = 3.0

// The wavelengths of the lowest and the highest pressure, in nm.
const (
	reddest = 640.0
	bluest  = 455.0
)

// Drift is the velocity, over c, with which the gas at a point shifts its light: the flow's, scaled down.
func (c *Cloud) Drift(p Vec3) Vec3 {
	_, s := c.scales(p)
	return c.velocity(p).Unit().Scale(c.Swirl / max(s, 1))
}

// Glow is the wavelength at a point, and the radiance that each unit of length adds, at a time of the flow's. It
// repeats after 1, and is the same all round the z axis.
//
// The pattern would be wound up ever tighter, so it is two layers, half a phase apart, each of which fades out and
// starts again.
func (f Flow) Glow(p Vec3, t float64) (nm, radiance float64) {
	// These are chosen for the look.
	const (
		gain            = 5
		luminanceWeight = 3 // how strongly the eye's liking for green is evened out
	)

	phase := t/2 - math.Floor(t/2)
	otherPhase := phase + 0.5 - math.Floor(phase+0.5)
	hue, brightness := f.layer(p, phase)
	otherHue, otherBrightness := f.layer(p, otherPhase)

	total := brightness + otherBrightness
	nm = reddest + (bluest-reddest)*(hue*brightness+otherHue*otherBrightness)/total

	colour := spectrum.Match(nm)
	edgeFade := max(1-p.Dot(p)/(Extent*Extent), 0)
	return nm, gain * total * edgeFade * edgeFade / (colour.Peak() + luminanceWeight*colour.Luminance())
}

// layer is the hue and the brightness of one layer at a phase, each from 0 to 1. They come from the pressure and the
// density at the place to which the flow takes the point. The brightness fades to nothing where the phase jumps.
func (f Flow) layer(p Vec3, phase float64) (hue, brightness float64) {
	// These are chosen for the look.
	const (
		headStart = 0.3 // of the flow's time, so that a new layer is already stirred

		hueOffset     = 4
		pressureScale = 30

		halfBrightDensity = 0.3
		densityContrast   = 12
	)

	pressure, density := f.pressureAndDensity(f.advect(p, phase+headStart))
	fade := 1 - math.Abs(2*phase-1)
	hue = logistic(hueOffset + pressure/pressureScale)
	brightness = fade * logistic(densityContrast*(density-halfBrightDensity))
	return hue, brightness
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
