package trace

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/integrate/quad"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
)

// The spectra themselves are sampled once, finely, along ln λ: a Doppler shift is then a step sideways.
const (
	shortest  = 10.0 // nm
	perEFold  = 1024
	lambdaEnd = 17 * perEFold
)

type samples struct {
	shares   [lambdaEnd][spectrum.Bands]float64
	daylight [lambdaEnd]float64
	seen     [spectrum.Samples]float64 // where each wavelength of the eye's lies
}

var sampled = sync.OnceValue(func() *samples {
	s := new(samples)
	for i := range lambdaEnd {
		nm := shortest * math.Exp(float64(i)/perEFold)
		s.shares[i], s.daylight[i] = spectrum.Shares(nm), spectrum.Sunlight(nm, spectrum.Daylight)
	}
	for i := range s.seen {
		s.seen[i] = perEFold * math.Log((spectrum.Shortest+spectrum.Step*float64(i))/shortest)
	}
	return s
})

// split is the sample at or before a place, and how far the place is towards the next.
func split(at float64) (int, float64) {
	if at < 0 {
		return 0, 0
	} else if at > lambdaEnd-2 {
		return lambdaEnd - 2, 0
	}
	return int(at), at - float64(int(at))
}

func (s *samples) daylightAt(at float64) float64 {
	i, f := split(at)
	return s.daylight[i] + f*(s.daylight[i+1]-s.daylight[i])
}

// lighting is the ambient light on a moving surface: daylight from each ring of the sky, with its own shift.
type lighting [rings]struct{ step, weight float64 }

const rings = 48

var ringPlaces, ringWidths = func() (places, widths []float64) {
	places, widths = make([]float64, rings), make([]float64, rings)
	quad.Legendre{}.FixedLocations(places, widths, 0, 1)
	return places, widths
}()

// An eye integrates spectra. It belongs to one goroutine.
type eye struct {
	*scene.Optics
	lighting  lighting
	lastUnder struct {
		underKey
		colour rgb
	}
	last struct {
		light  spectrum.Spectrum
		d      float64
		colour rgb
	}
}

// ambient takes the world's four-velocity and the surface's normal, both in the surface's frame. It integrates over
// ln tan(θ/2), in which aberration is a mere step, so that the bright light from ahead does not crowd together.
func (e *eye) ambient(world vec4, normal vec3) *lighting {
	speed := world.S.Len()
	facing := min(max(-normal.Dot(world.S)/speed, -1), 1)
	tilt, squeeze := math.Acos(facing), world.T+speed // tan(θ/2) is squeeze times as large in the world
	angleAt := func(rapidity float64) float64 { return 2 * math.Atan(math.Exp(rapidity)) }
	edge := func(angle float64) float64 {
		return math.Log(math.Tan(min(max(angle, 0.01/squeeze), math.Pi-0.01) / 2))
	}
	from, to, total := edge(tilt-math.Pi/2), edge(tilt+math.Pi/2), 0.0
	for i := range e.lighting {
		sin, cos := math.Sincos(angleAt(from + (to-from)*ringPlaces[i]))
		a, b := facing*cos, math.Sin(tilt)*sin
		share := ringWidths[i] * sin * sin * (a*math.Acos(min(max(-a/(b+1e-300), -1), 1)) + math.Sqrt(max(b*b-a*a, 0)))
		shift, radiance := e.Shift(1 / (world.T - speed*cos))
		e.lighting[i].step, e.lighting[i].weight, total = perEFold*math.Log(shift), share*radiance*shift, total+share
	}
	for i := range e.lighting {
		e.lighting[i].weight /= total
	}
	return &e.lighting
}

// see is the colour of a spectrum at a Doppler factor. With lighting, a paint reflects that instead of daylight.
func (e *eye) see(light *spectrum.Spectrum, d float64, lit *lighting) rgb {
	if lit == nil && d == e.last.d && *light == e.last.light {
		return e.last.colour
	}
	shift, radiance := e.Shift(d)
	var colour rgb
	if light.Kind != spectrum.Paint {
		colour = light.Shifted(shift).Scale(radiance)
	} else if !light.IsBlack() {
		colour = paint(&light.Bands, shift, lit).Scale(radiance)
	}
	if lit == nil {
		e.last.light, e.last.d, e.last.colour = *light, d, colour
	}
	return colour
}

func paint(b *[spectrum.Bands]float64, shift float64, lit *lighting) (colour rgb) {
	s, step := sampled(), perEFold*math.Log(shift)
	for k := range s.seen {
		at := s.seen[k] + step
		i, f := split(at)
		lo, hi := &s.shares[i], &s.shares[i+1]
		reflectance := (1-f)*(b[0]*lo[0]+b[1]*lo[1]+b[2]*lo[2]+b[3]*lo[3]+b[4]*lo[4]) + f*(b[0]*hi[0]+b[1]*hi[1]+b[2]*hi[2]+b[3]*hi[3]+b[4]*hi[4])
		falling := s.daylight[i] + f*(s.daylight[i+1]-s.daylight[i])
		if lit != nil {
			falling = 0
			for _, ring := range lit {
				falling += ring.weight * s.daylightAt(at+ring.step)
			}
		}
		colour = colour.Plus(reflectance*falling, spectrum.Matching[k])
	}
	return colour.Scale(shift * spectrum.Step)
}

// blend is see for a mixture that has the given share of the second spectrum.
func (e *eye) blend(first, second *spectrum.Spectrum, share, d float64, lit *lighting) (colour rgb) {
	if share < 1 {
		colour = e.see(first, d, lit).Scale(1 - share)
	}
	if share > 0 {
		colour = colour.Plus(share, e.see(second, d, lit))
	}
	return colour
}
