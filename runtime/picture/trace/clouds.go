package trace

import (
	"math"

	"slowlight/runtime/physics/gas"
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/picture/scene"
)

// mistStep is the longest step through a cloud, in its own units.
const mistStep = 0.04

// mist is the light of the clouds along a straight ray, up to a depth.
func (t *tracer) mist(e *eye, ray scene.Ray, depth float64) (colour rgb) {
	for i := range t.mists {
		m := &t.mists[i]
		along := m.Pose.Along(ray)
		enter, exit, ok := shape.Sphere.Span(m.Pose.Eye.Scale(1/gas.Extent), along.Scale(1/gas.Extent))
		if enter, exit = max(enter, 0), min(exit, depth); !ok || exit <= enter {
			continue
		}
		steps := math.Ceil((exit - enter) * along.Len() / mistStep)
		for n := 0.5; n < steps; n++ {
			s := enter + (exit-enter)*n/steps
			colour = colour.Plus((exit-enter)/steps*along.Mul(m.Size).Len(),
				t.glow(e, m, m.Pose.Eye.Plus(s, along), m.Time+s*m.Pace.At(ray), m.Light.Along(ray).Unit(), t.ObserverRate.At(ray)/m.Pose.Rate.At(ray)))
		}
	}
	return colour
}

// bentMist is their light along one step of a ray near a hole.
func (t *tracer) bentMist(e *eye, from, to scene.RayPoint) (colour rgb) {
	for i := range t.mists {
		m := &t.mists[i]
		into := func(p *scene.Pose, v vec3) vec3 {
			v = t.Lens.Axes.In(v)
			return p.X.Scale(v.X).Plus(v.Y, p.Y).Plus(v.Z, p.One)
		}
		steps := math.Ceil(into(&m.Pose, to.Event.S.Sub(from.Event.S)).Len() / t.Hole.Radius / mistStep)
		for n := 0.5; n < min(steps, 1e4); n++ {
			at := from.Towards(to, n/steps)
			if p := m.Pose.Eye.Plus(1/t.Hole.Radius, into(&m.Pose, at.Event.S.Sub(t.Hole.Centre))); p.Len() < gas.Extent {
				colour = colour.Plus((from.Event.T-to.Event.T)/steps*t.Hole.Lapse(at.Event.S)/m.Unit,
					t.glow(e, m, p, m.Time+(t.Observer.Event.T-at.Event.T)*m.Pace.One, into(&m.Light, at.Back), at.Doppler))
			}
		}
	}
	return colour
}

// glow is what one unit of length adds, at a point whose light comes from back, and has the Doppler factor d from the
// cloud's frame. Gas that flows through a standing pattern is brightened by only the cube of its own factor.
func (t *tracer) glow(e *eye, m *scene.CloudPose, p vec3, time float64, back vec3, d float64) rgb {
	if t.FalseColour {
		return rgb{}
	}
	nm, radiance := m.Glow(p, time)
	own := 1 / spacetime.Moving(m.Drift(p)).Dot(spacetime.Null(back.Scale(-1)))
	shift, gain := e.Shift(d * own)
	if t.Off&scene.Searchlight == 0 {
		gain /= own
	}
	return spectrum.Match(nm / shift).Scale(m.Brightness * radiance * gain)
}
