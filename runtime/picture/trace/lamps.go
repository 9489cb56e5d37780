package trace

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
)

// lamplit is the colour of a paint under the lamps that reach a hit. The normal is in the frame of the surface, which
// has the four-velocity spinning in the body's.
func (t *tracer) lamplit(e *eye, h *hit, paint *spectrum.Spectrum, normal vec3, spinning vec4, d float64) (colour rgb) {
	for i := range t.Lamps {
		lamp := &t.Lamps[i]
		falling := lamp.LightAt(h.At)
		k := spinning.RestFromWorld(h.Body.U.RestFromWorld(falling.Wave))
		cos := -k.S.Dot(normal) / k.T
		if cos <= 0 || lamp.StatusAfter(lamp.ChangesBefore(h.At)) == 0 || t.shaded(lamp, h, &falling) {
			continue
		}
		// A beam's flux goes as D², where radiance goes as D⁴.
		first, gain := e.Shift(k.T)
		second, radiance := e.Shift(d)
		colour = colour.Plus(falling.Strength*cos*math.Sqrt(gain)*radiance, e.under(paint, &lamp.Glow.Light, first, second))
	}
	return colour
}

// shaded follows a lamp's light forwards to a hit, to see if it enters anything on the way.
func (t *tracer) shaded(lamp *scene.Lamp, h *hit, falling *sim.IncidentLight) (dark bool) {
	along, length := falling.Wave.Scale(1/falling.Wave.T), min(falling.Distance*falling.Wave.T, t.Horizon)
	short := 1e-6*h.body.Form.Radius + 1e-13*(length+math.Abs(h.At.T))
	sight := sim.SightLine{Line: sim.Line{Origin: h.At, Along: along, Zero: length}, Far: length - short, Uncontracted: t.Off&scene.Contraction != 0}
	t.Casters(lamp, h.At, along.S, length, func(r sim.Ref) {
		b := t.World.Body(r)
		if dark || b == lamp.Body {
			return
		}
		passing := b.Path.Seen(h.At)
		pad := vec4{T: 3 * passing.U.T * b.Form.Radius}
		first, last := b.Path.Around(b.Path.Seen(h.At.Sub(pad)).Event.T, b.Path.Seen(h.At.Add(pad)).Event.T, b.Form.Radius)
		for part := sight; !dark; {
			met, ok := b.See(part, first, last)
			if !ok {
				return
			}
			thin := met.Solid.Primitive == shape.Plate || met.Solid.Mesh != nil
			dark, part.Near = (thin || !met.Inner) && !b.OpenAt(met.At), met.Along+short
		}
	})
	return dark
}

// under is the colour of a paint in a lamp's light, whose wavelengths are divided by first, and then by second.
func (e *eye) under(paint, light *spectrum.Spectrum, first, second float64) rgb {
	key := underKey{*paint, *light, first, second}
	switch {
	case light.Kind == spectrum.Line:
		return light.Shifted(first * second).Scale(paint.Reflectance(light.Bands[0] / first))
	case key != e.lastUnder.underKey:
		e.lastUnder.underKey, e.lastUnder.colour = key, spectrum.See(func(nm float64) float64 {
			return first * second * paint.Reflectance(second*nm) * light.Radiance(first*second*nm)
		})
	}
	return e.lastUnder.colour
}

type underKey struct {
	paint, light  spectrum.Spectrum
	first, second float64
}
