package scene

import (
	"math"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
)

// Light in flight cannot be seen from the side. A spark shows it as a speck of dust, at rest in the world, would.

// markStreaks shows each pulse of light, and each signal in a wire, as a spark.
func (s *Scene) markStreaks() {
	const sizeInBeam = 0.6 // a beam is a row of sparks, which should look like one line
	for _, i := range s.streaks {
		streak := &s.World.Streaks[i]
		t, begun := s.DrawnTime(streak)
		if !begun || t > streak.Ends {
			continue
		}
		size := 1.0
		if streak.InBeam() {
			size = sizeInBeam
		}
		s.markSpark(streak.At(t), 1/streak.Wave(t).T, size)
	}
}

// markSpark shows light of a wavelength in the world frame, or with no wavelength a signal. An ordinary one has size 1.
func (s *Scene) markSpark(at Vec4, wavelength, size float64) {
	const (
		radius                   = 0.07   // metres
		fewestPixels, mostPixels = 2.5, 9 // of that radius, so that it is never lost and never in the way
	)
	place := s.Camera(at)
	if !(place.Z > 0) {
		return
	}
	metresPerPixel := place.Z / s.Focal
	width := 2 * size * min(max(radius, fewestPixels*metresPerPixel), mostPixels*metresPerPixel)

	doppler := s.DopplerFactor(NewRay(place.X/place.Z, place.Y/place.Z), spacetime.AtRest)
	path := s.markPaths.inertial(spacetime.State{Event: at, U: spacetime.AtRest})
	born := math.Inf(-1)
	if s.Hole != nil {
		const lifeInWidths = 3 // so short that the hole's later images of it are empty
		lapse := s.Hole.Lapse(at.S)
		doppler = doppler * lapse / s.Hole.Lapse(s.Observer.Event.S)
		path = s.Hole.Orbit(at.S, Vec3{}, 0)
		born = at.T - lifeInWidths*width/lapse
	}

	shift, _ := s.Shift(doppler)
	mark := s.newMark(sim.Nobody, path, surface.Material{Light: sparkLight(wavelength, shift), Unlit: true})
	mark.Born = born
	mark.form.Radius = width / 2
	mark.add(shape.NewSolid(shape.Sphere, Vec3{}, spacetime.V(width, width, width)))
}

// sparkLight is the light of a spark whose wavelength will be divided by a shift on its way to the eye. A spark is a
// pointer, and so is about as bright whatever its colour, and grey where the eye would see nothing.
func sparkLight(wavelength, shift float64) spectrum.Spectrum {
	const faintestVisible = 0.002 // of the eye's response
	if wavelength == 0 {
		amber := spectrum.RGB{R: 1, G: 0.6, B: 0.15}
		return spectrum.NewPaint(amber, 1, 1)
	}
	response := spectrum.Match(wavelength / shift).Peak()
	if response > faintestVisible {
		return spectrum.NewLine(wavelength).Times(1 / response)
	}
	return spectrum.NewPaint(grey(0.4), 0.4, 0.15)
}

// flashDirections lie evenly on a sphere, along a golden-angle spiral.
var flashDirections = func() (all [192]Vec3) {
	for i := range all {
		y := 1 - (2*float64(i)+1)/float64(len(all))
		sin, cos := math.Sincos(float64(i) * math.Pi * (3 - math.Sqrt(5)))
		all[i] = spacetime.V(cos, 0, sin).Scale(math.Sqrt(1 - y*y)).Add(Vec3{Y: y})
	}
	return all
}()

// markFlashes shows the newest of the flashes that are in the picture.
func (s *Scene) markFlashes() {
	const (
		mostShown, mostSearched = 24, 4096 // these bound the work of a frame
		livesInDuration         = 8
	)
	if s.Hole != nil || s.NoFlashSparks {
		return
	}
	w := s.World
	life := w.Metres(w.Level.Duration) / livesInDuration
	count := len(w.Flashes)
	if !s.ShowsFuture() {
		count = w.FlashesBefore(s.Observer.Event.T)
	}

	shown := 0
	for i := count - 1; i >= max(0, count-mostSearched) && shown < mostShown; i-- {
		flash := &w.Flashes[i]
		age := s.ageInPicture(flash.From.Event)
		if age > 0 && age <= 2*life { // a spark that leaves straight away from the eye is seen at half that age
			s.markFlash(flash, life)
			shown++
		}
	}
}

// ageInPicture is the world time from an event to the one at the same place that the picture shows.
func (o *Optics) ageInPicture(event Vec4) float64 {
	apart := o.Observer.Event.Sub(event)
	if o.Delayed() {
		return apart.T - apart.S.Len()
	}
	return apart.Dot(o.Instant) / o.Instant.T
}

// markFlash shows sparks that left evenly in the emitter's frame, and shrink until their life, in world time, is over.
func (s *Scene) markFlash(flash *sim.Flash, life float64) {
	const lastSize, shrinkage = 0.3, 0.5
	for _, directionRest := range flashDirections {
		wave := flash.From.U.WorldFromRest(spacetime.Null(directionRest))
		streak := sim.Streak{From: flash.From.Event, Beta: wave.Beta(), Source: flash.Source}
		t, begun := s.DrawnTime(&streak)
		lifeLeft := 1 - (t-streak.From.T)/life
		if !begun || lifeLeft <= 0 {
			continue
		}
		if _, _, ahead := s.Project(streak.At(t)); !ahead {
			continue
		}
		if obstacle, _ := s.World.Cast(&streak, t, sim.Nobody); obstacle == sim.Nobody {
			s.markSpark(streak.At(t), flash.WavelengthRest/wave.T, lastSize+shrinkage*lifeLeft)
		}
	}
}
