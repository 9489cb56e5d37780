package trace

import (
	"math"

	"gonum.org/v1/gonum/integrate/quad"
)

// ringCount is into how many rings the sky is cut, about the direction of motion.
const ringCount = 48

// ambientLight is the daylight on a surface that moves through it. Each ring of the sky has its own Doppler shift.
type ambientLight [ringCount]struct {
	offset float64 // that shift, as a step in the logTable
	weight float64
}

// ringPlaces and ringWidths are the nodes and weights of Gauss-Legendre quadrature from 0 to 1.
var ringPlaces, ringWidths = func() (places, widths []float64) {
	places = make([]float64, ringCount)
	widths = make([]float64, ringCount)
	quad.Legendre{}.FixedLocations(places, widths, 0, 1)
	return places, widths
}()

// ambientLight takes the world's four-velocity and the surface's normal, both in the surface's frame. The result is
// valid until the next call.
//
// With θ a ring's angle from straight ahead, it integrates over ln tan(θ/2), in which aberration is a mere step, so
// that the bright light from ahead does not crowd into a few rings.
func (in *integrator) ambientLight(worldU vec4, normal vec3) *ambientLight {
	const poleGap = 0.01 // radians of the world's sky left out at each pole, where ln tan(θ/2) is infinite

	gammaBeta := worldU.S.Len()
	cosTilt := clampCosine(-normal.Dot(worldU.S) / gammaBeta)
	tilt := math.Acos(cosTilt)         // of the normal from straight ahead
	aberration := worldU.T + gammaBeta // tan(θ/2) is so many times as large in the world

	logTanHalf := func(angle float64) float64 {
		return math.Log(math.Tan(min(max(angle, poleGap/aberration), math.Pi-poleGap) / 2))
	}
	from := logTanHalf(tilt - math.Pi/2)
	to := logTanHalf(tilt + math.Pi/2)

	total := 0.0
	for i := range in.ambient {
		angle := 2 * math.Atan(math.Exp(from+(to-from)*ringPlaces[i]))
		sin, cos := math.Sincos(angle)
		// One sine is the ring's length, and the other is dθ / d ln tan(θ/2).
		share := ringWidths[i] * sin * sin * ringCosine(cosTilt*cos, math.Sin(tilt)*sin)
		shift, gain := in.optics.Shift(1 / (worldU.T - gammaBeta*cos))

		in.ambient[i].offset = logOffset(shift)
		in.ambient[i].weight = share * gain * shift
		total += share
	}
	for i := range in.ambient {
		in.ambient[i].weight /= total
	}
	return &in.ambient
}

// ringCosine is the integral of max(a + b cos φ, 0) from 0 to π: the cosine of incidence, summed over the half of a
// ring, where that is above the surface's horizon.
func ringCosine(a, b float64) float64 {
	const notZero = 1e-300 // keeps 0/0 out when the normal lies along the motion
	horizon := math.Acos(clampCosine(-a / (b + notZero)))
	return a*horizon + math.Sqrt(max(b*b-a*a, 0))
}

func clampCosine(cos float64) float64 { return min(max(cos, -1), 1) }
