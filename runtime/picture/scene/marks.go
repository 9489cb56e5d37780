package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// A Mark is drawn like a body for one picture.
type Mark struct {
	sim.Body
	Owner sim.Ref // what a click on it picks

	form     shape.Form
	material surface.Material
}

func (s *Scene) mark() {
	s.Marks, s.inLines = s.Marks[:0], 0
	s.markHeld()
	s.markDisc()
	for _, r := range s.dials {
		s.markDial(r)
	}
	for _, i := range s.streaks {
		streak := &s.World.Streaks[i]
		if t, ok := s.drawnTime(streak); ok && t <= streak.Ends {
			size := 1.0
			if streak.InBeam() {
				size = 0.6
			}
			s.spark(streak.At(t), 1/streak.Wave(t).T, size)
		}
	}
	s.markFlashes()
	for i := range s.Marks {
		m := &s.Marks[i]
		m.Form, m.Material = &m.form, &m.material
	}
}

// inertial is a worldline for a mark of this picture.
func (s *Scene) inertial(state spacetime.State) *spacetime.Worldline {
	if s.inLines++; s.inLines > len(s.lines) {
		s.lines = append(s.lines, spacetime.Inertial(state))
	}
	s.lines[s.inLines-1].Restart(state)
	return s.lines[s.inLines-1]
}

// newMark is valid until the next call.
func (s *Scene) newMark(owner sim.Ref, path *spacetime.Worldline, material surface.Material) *Mark {
	n := len(s.Marks)
	var solids []shape.Solid
	if n < cap(s.Marks) {
		solids = s.Marks[:n+1][n].form.Solids[:0]
	}
	s.Marks = append(s.Marks, Mark{
		Body:  sim.Body{Path: path, Born: math.Inf(-1), Ends: math.Inf(1)},
		Owner: owner, form: shape.Form{Solids: solids}, material: material,
	})
	return &s.Marks[n]
}

// drawnTime is the world time at which the picture shows a streak's line, if that is after its start.
func (o *Optics) drawnTime(streak *sim.Streak) (float64, bool) {
	if streak.Bent != nil {
		t := o.Observer.Event.T
		if o.Delayed() {
			seen, _ := streak.Bent.SeenRound(o.Observer.Event, 0, true)
			t = seen.Event.T
		}
		return t, t >= streak.From.T
	}
	apart, along := o.Observer.Event.Sub(streak.From), Vec4{T: 1, S: streak.Beta}
	if !o.Delayed() {
		span := apart.Dot(o.Instant) / along.Dot(o.Instant)
		return streak.From.T + span, span >= 0
	}
	// The first root of (apart - span·along)² = 0, in a form that holds for light too.
	a, b, c := along.Dot(along), apart.Dot(along), apart.Dot(apart)
	return streak.From.T + c/(b+math.Sqrt(max(b*b-a*c, 0))), apart.T > 0 && c > 0
}

// spark shows light, or with no wavelength a signal, as dust at rest would scatter it.
func (s *Scene) spark(at Vec4, wavelength, size float64) {
	const radius, fewestPixels, mostPixels = 0.07, 2.5, 9
	place := s.Camera(at)
	if !(place.Z > 0) {
		return
	}
	perPixel := place.Z / s.Focal
	width := 2 * size * min(max(radius, fewestPixels*perPixel), mostPixels*perPixel)
	ball := shape.NewSolid(shape.Sphere, Vec3{}, spacetime.V(width, width, width))
	// It is a pointer, and so is about as bright whatever its colour, and grey where the eye would see nothing.
	ray := NewRay(place.X/place.Z, place.Y/place.Z)
	d := s.ObserverRate.At(ray) / s.Rate(spacetime.AtRest).At(ray)
	light, path := spectrum.NewLine(wavelength), s.inertial(spacetime.State{Event: at, U: spacetime.AtRest})
	if s.Hole != nil {
		d, path = d*s.Hole.Lapse(at.S)/s.Hole.Lapse(s.Observer.Event.S), s.Hole.Orbit(at.S, Vec3{}, 0)
	}
	if shift, _ := s.Shift(d); wavelength == 0 {
		light = spectrum.NewPaint(spectrum.RGB{R: 1, G: 0.6, B: 0.15}, 1, 1)
	} else if peak := spectrum.Match(wavelength / shift).Peak(); peak > 0.002 {
		light = light.Times(1 / peak)
	} else {
		light = spectrum.NewPaint(spectrum.RGB{R: 0.4, G: 0.4, B: 0.4}, 0.4, 0.15)
	}
	m := s.newMark(sim.Nobody, path, surface.Material{Light: light, Unlit: true})
	if s.Hole != nil {
		m.Born = at.T - 3*width/s.Hole.Lapse(at.S) // not in the later images
	}
	m.form.Solids, m.form.Radius = append(m.form.Solids, ball), width/2
}

// sparkDirections lie evenly on a sphere, along a golden-angle spiral.
var sparkDirections = func() (all [192]Vec3) {
	for i := range all {
		y := 1 - (2*float64(i)+1)/float64(len(all))
		sin, cos := math.Sincos(float64(i) * math.Pi * (3 - math.Sqrt(5)))
		all[i] = spacetime.V(cos, 0, sin).Scale(math.Sqrt(1 - y*y)).Add(Vec3{Y: y})
	}
	return all
}()

// markFlashes shows each recent flash as sparks that left evenly in its emitter's frame, and shrink as they go.
func (s *Scene) markFlashes() {
	const mostFlashes, mostSearched = 24, 4096
	w := s.World
	life := w.Metres(w.Level.Duration) / 8
	last := len(w.Flashes)
	if s.Instant.S.IsZero() {
		last = w.FlashesBefore(s.Observer.Event.T)
	}
	for i, shown := last-1, 0; i >= max(0, last-mostSearched) && shown < mostFlashes && s.Hole == nil; i-- {
		flash := &w.Flashes[i]
		apart := s.Observer.Event.Sub(flash.From.Event)
		age := apart.T - apart.S.Len()
		if !s.Delayed() {
			age = apart.Dot(s.Instant) / s.Instant.T
		}
		if age <= 0 || age > 2*life {
			continue
		}
		shown++
		for _, direction := range sparkDirections {
			k := flash.From.U.WorldFromRest(spacetime.Null(direction))
			streak := sim.Streak{From: flash.From.Event, Beta: k.Beta(), Source: flash.Source}
			t, ok := s.drawnTime(&streak)
			left := 1 - (t-streak.From.T)/life
			if _, _, ahead := s.Project(streak.At(t)); !ok || left <= 0 || !ahead {
				continue
			}
			if stop, _ := w.Cast(&streak, t, sim.Nobody); stop == sim.Nobody {
				s.spark(streak.At(t), flash.WavelengthRest/k.T, 0.3+0.5*left)
			}
		}
	}
}

// markDisc shows a hole's disc on a map, as its two edges.
func (s *Scene) markDisc() {
	const rods = 48
	disc := s.World.Disc
	if disc == nil || s.Delayed() {
		return
	}
	m := s.newMark(sim.Nobody, s.inertial(spacetime.State{Event: Vec4{S: s.Hole.Centre}, U: spacetime.AtRest}),
		surface.Material{Light: spectrum.NewPaint(spectrum.RGB{R: 1, G: 0.45, B: 0.1}, 0, 0), Unlit: true})
	m.form.Radius = 1.1 * disc.Outer * s.Hole.Radius
	for i := range 2 * rods {
		r := either(i < rods, disc.Inner, disc.Outer) * s.Hole.Radius
		out := disc.Axes.X.Turned(disc.Axes.Z, 2*math.Pi*float64(i)/rods)
		rod := shape.NewSolid(shape.Box, out.Scale(r), spacetime.V(m.form.Radius/120, 2*math.Pi*r/rods, m.form.Radius/120))
		rod.Axes = spacetime.Axes{X: out, Y: disc.Axes.Z.Cross(out), Z: disc.Axes.Z}
		m.form.Solids = append(m.form.Solids, rod)
	}
}
