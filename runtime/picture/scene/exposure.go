package scene

import (
	"math"

	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// A meter compares how bright the picture is with how bright it should look, each summed over pixels. Paint should
// look as it does at rest, so a still scene of paints has an exposure of 1.
type meter struct{ seen, wanted, pixels float64 }

func (m *meter) add(o meter) { *m = meter{m.seen + o.seen, m.wanted + o.wanted, m.pixels + o.pixels} }

func (m *meter) count(light *spectrum.Spectrum, seen spectrum.RGB, tone, pixels float64) {
	const glow = 0.8 // how bright what has no colour at rest should look
	peak := greater(greater(seen.R, seen.G), greater(seen.B, 0))
	wanted := 0.0
	if light.Kind == spectrum.Paint {
		rest := light.PaintColour()
		wanted = tone * lesser(greater(greater(rest.R, rest.G), rest.B), 1)
	}
	if wanted == 0 {
		wanted = lesser(glow, 1e4*peak)
	}
	m.add(meter{peak * pixels, wanted * pixels, pixels})
}

// Seen is the colour of a spectrum at a Doppler factor, from the tables.
func (o *Optics) Seen(light *spectrum.Spectrum, d float64) spectrum.RGB {
	wavelength, radiance := o.Shift(d)
	colour, _ := light.Tabled(wavelength)
	return colour.Scale(radiance)
}

// measure counts an image. What lamps leave dim or glaring should look as if it had more moderate light.
func (w *worker) measure(im *Image, covered float64, middle Ray) {
	before := w.meter
	if w.meter = (meter{}); im.Even || len(im.Polygons.Ends) == 0 {
		w.meter.count(&im.Material.Light, im.Colour, im.Solid.Tone, covered)
	} else {
		w.meterPatches(im)
	}
	if len(w.Lamps) > 0 && im.Material.TakesLight() {
		const dim, glaring = 1, 3
		along := im.Along(middle).Mul(im.Solid.Half)
		w.meterLamps(w.Observer.Event.Plus(im.Eye.Mul(im.Solid.Half).Len()/along.Len(), w.Path.At(middle)), dim, glaring)
	}
	w.meter.add(before)
}

// meterLamps takes each lamp as on, so that switching one does not change the exposure.
func (w *worker) meterLamps(at Vec4, dim, glaring float64) {
	light := w.World.Level.Daylight
	for i := range w.Lamps {
		light += w.Lamps[i].LightAt(at).Strength
	}
	w.meter.seen, w.meter.wanted = w.meter.seen*light, w.meter.wanted*min(max(light, dim), glaring)
}

// meterPatches samples the middle of each large triangle, or else of each patch.
func (w *worker) meterPatches(im *Image) {
	sample := func(a, b, c Point, pixels float64) {
		ray := w.Ray((a.X+b.X+c.X)/3, (a.Y+b.Y+c.Y)/3)
		seen := w.Seen(&im.Material.Light, w.ObserverRate.At(ray)/im.Rate.At(ray))
		w.meter.count(&im.Material.Light, seen.Scale(im.Solid.Tone), im.Solid.Tone, pixels)
	}
	if im.Box.Side() < 200 {
		im.Polygons.All(func(c []Point) { w.meter.count(&im.Material.Light, im.Colour, im.Solid.Tone, Area(c)) })
		return
	}
	im.Polygons.All(func(c []Point) {
		for i := 2; i < len(c); i++ {
			sample(c[0], c[i-1], c[i], Area([]Point{c[0], c[i-1], c[i]}))
		}
	})
}

const (
	// adaptation is how fully exposure follows the light. The rest is left, so that brighter still looks brighter.
	adaptation  = 0.92
	maxExposure = 1e7
)

// meterSky counts the sky where nothing else is.
func (s *Scene) meterSky(m meter) meter {
	const across, down = 8, 5
	whole := float64(s.Width * s.Height)
	open := max(whole-m.pixels, whole/4) / (across * down)
	light := s.Sky.Light
	if s.Sky.Panorama != nil {
		light = spectrum.NewPaint(spectrum.RGB{R: 0.4, G: 0.4, B: 0.4}, light.Bands[3], light.Bands[4])
	}
	rate := s.SkyRate()
	for i := range across * down {
		ray := s.Ray(float64(s.Width)*(float64(i%across)+0.5)/across, float64(s.Height)*(float64(i/across)+0.5)/down)
		d, haze := s.ObserverRate.At(ray)/rate.At(ray), 0.0
		if horizon := s.Sky.Horizon; horizon != nil {
			haze = surface.Haze(s.Light.At(ray).S.Unit().Y)
			m.count(horizon, s.Seen(horizon, d), 1, open*haze)
		}
		m.count(&light, s.Seen(&light, d), 1, open*(1-haze))
	}
	s.Brightness = m.seen / whole
	return m
}

// Exposure suits the last images of some scenes together.
func Exposure(scenes ...*Scene) float64 {
	var m meter
	for _, s := range scenes {
		m.add(s.metered)
	}
	if scenes[0].FalseColour || !(m.seen > 0 && m.wanted > 0) || math.IsInf(m.seen, 1) {
		return 1
	}
	return min(math.Pow(m.wanted/m.seen, adaptation), maxExposure)
}
