// Package trace is the reference picture: a ray tracer in float64. It follows each ray back through the stored
// history, and integrates spectra by wavelength. It uses none of the patches, slabs, fits and colour tables of the
// OpenGL renderer.
package trace

import (
	"context"
	"image"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/scene"
)

type (
	vec3 = spacetime.Vec3
	vec4 = spacetime.Vec4
	rgb  = spectrum.RGB
)

type tracer struct {
	*scene.Scene
	tree  []node
	mists []scene.CloudPose
	stars map[[2]int]rgb // by pixel
}

// Picture traces the scenes of a picture on all cores, as scene.Source lays them out. A pixel is the mean of its samples'
// radiance, each passed through develop. It hands each row to done, in any order and from any goroutine.
func Picture(ctx context.Context, scenes []*scene.Scene, size image.Point, samples int, develop func(scene int, c rgb) rgb, done func(y int, row []rgb)) error {
	tracers, views := make([]*tracer, len(scenes)), make([]scene.View, len(scenes))
	for i, s := range scenes {
		t := &tracer{Scene: s, stars: map[[2]int]rgb{}}
		if s.Lens == nil {
			t.tree = newTree(t.targets())
		}
		for _, r := range s.World.Clouds {
			t.mists = append(t.mists, s.CloudPose(r))
		}
		t.spreadStars()
		tracers[i], views[i] = t, s.View
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			row, eyes := make([]rgb, size.X), make([]eye, len(scenes))
			for i, s := range scenes {
				eyes[i].Optics = &s.Optics
			}
			for y := int(next.Add(1)) - 1; y < size.Y && ctx.Err() == nil; y = int(next.Add(1)) - 1 {
				clear(row)
				for sample := range samples {
					jitter := scene.Jitter(sample)
					for x := range row {
						if i, u, v, ok := scene.Locate(views, float64(x)+0.5+jitter[0], float64(y)+0.5+jitter[1]); ok {
							row[x] = row[x].Plus(1/float64(samples), develop(i, tracers[i].radiance(&eyes[i], scenes[i].Ray(u, v), [2]int{int(u), int(v)})))
						}
					}
				}
				done(y, row)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

func (t *tracer) radiance(e *eye, ray scene.Ray, pixel [2]int) rgb {
	if t.Lens != nil {
		return t.bent(e, ray, pixel)
	}
	light := t.Light.At(ray)
	doppler := func(u vec4) float64 { return -t.ObserverRate.At(ray) / light.Dot(u) }
	h, ok := t.nearest(sim.SightLine{
		Line: sim.Line{Origin: t.Observer.Event, Along: t.Path.At(ray)}, Far: math.Inf(1), Uncontracted: t.Off&scene.Contraction != 0,
	})
	if !ok {
		return t.sky(e, light.S.Unit(), doppler(spacetime.AtRest)).Plus(1, t.stars[pixel]).Plus(1, t.mist(e, ray, math.Inf(1)))
	}
	b, m := h.body, h.material
	normal, spinning := b.Surface(&h.Hit)
	side, u := 1.0, h.Body.U.WorldFromRest(spinning)
	if h.Inner {
		side = -1
	}
	var lit *lighting
	if t.ReflectsAmbient(m) && !u.S.IsZero() {
		lit = e.ambient(spinning.RestFromWorld(h.Body.U.RestFromWorld(spacetime.AtRest)), normal.Scale(side))
	}
	return t.colour(e, &h, doppler(u), lit, func(paint *spectrum.Spectrum) rgb {
		return t.lamplit(e, &h, paint, normal.Scale(side), spinning, doppler(u))
	}).Plus(1, t.mist(e, ray, h.Along))
}

// bent is radiance near a hole.
func (t *tracer) bent(e *eye, ray scene.Ray, pixel [2]int) (colour rgb) {
	var along func(from, to scene.RayPoint)
	if t.mists != nil {
		along = func(from, to scene.RayPoint) { colour = colour.Plus(1, t.bentMist(e, from, to)) }
	}
	switch end := t.Lens.Follow(ray, along); {
	case end.Body != nil:
		h := hit{end.Hit, end.Body, t.MaterialAt(end.Body, end.Body.StatusAt(end.At.T))}
		return colour.Plus(1, t.colour(e, &h, end.Doppler, nil, func(*spectrum.Spectrum) rgb { return rgb{} }))
	case end.Temperature > 0:
		light := spectrum.NewBlackBody(end.Temperature)
		if t.FalseColour {
			light = t.Sky.Light
		}
		return colour.Plus(1, e.see(&light, end.Doppler, nil))
	case end.Doppler > 0:
		return colour.Plus(1, t.sky(e, end.Towards, end.Doppler)).Plus(1, t.stars[pixel])
	}
	return colour
}

// colour is that of a hit, seen with a Doppler factor.
func (t *tracer) colour(e *eye, h *hit, d float64, lit *lighting, lamplit func(*spectrum.Spectrum) rgb) rgb {
	m, normal := h.material, h.body.RestFromForm(h.Solid.NormalRest(h.Unit), h.Body.Tau)
	if h.Inner {
		normal = normal.Scale(-1)
	}
	see := func(light *spectrum.Spectrum, share float64) rgb {
		if share *= h.Solid.Tone; share == 0 {
			return rgb{}
		}
		colour := e.see(light, d, lit).Scale(m.Shade(normal))
		if t.IsLit(m) && light.Kind == spectrum.Paint {
			colour = lamplit(light).Plus(t.World.Level.Daylight, colour)
		}
		return colour.Scale(share)
	}
	own := m.Light
	if m.Decor == nil {
		return see(&own, 1)
	}
	spot := surface.Chart(h.Solid, h.Unit, h.Inner)
	if m.Decor.Picture != nil {
		own = pictured(own, m.Decor.Pictured(h.Solid, h.Unit, spot))
	}
	ink := m.Decor.Inked(spot)
	return see(&own, 1-ink).Plus(1, see(&m.Decor.Ink, ink))
}

// pictured is a paint with another colour, and its own infrared and ultraviolet.
func pictured(paint spectrum.Spectrum, colour rgb) spectrum.Spectrum {
	return spectrum.NewPaint(colour, paint.Bands[3], paint.Bands[4])
}

func (t *tracer) sky(e *eye, towards vec3, d float64) rgb {
	light := t.Sky.Light
	if t.Sky.Panorama != nil {
		u, v := surface.PanoramaPlace(towards)
		light = pictured(light, surface.Colour(t.Sky.Panorama, u, v))
	}
	if t.Sky.Horizon == nil {
		return e.see(&light, d, nil)
	}
	return e.blend(&light, t.Sky.Horizon, surface.Haze(towards.Y), d, nil)
}

func (t *tracer) spreadStars() {
	e := &eye{Optics: &t.Optics}
	t.Stars(func(star *surface.Star, x, y, d, share float64) {
		colour := e.see(&star.Light, d, nil)
		for i := range 9 {
			pixel := [2]int{int(math.Floor(x)) + i%3 - 1, int(math.Floor(y)) + i/3 - 1}
			weight := scene.StarWeight(float64(pixel[0])+0.5-x) * scene.StarWeight(float64(pixel[1])+0.5-y)
			t.stars[pixel] = t.stars[pixel].Plus(share*weight, colour)
		}
	})
}
