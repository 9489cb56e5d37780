package scene

import (
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

// Optics is a View worked out: it takes pixels to rays through spacetime, and events back to pixels.
type Optics struct {
	View

	// Light points back along the light of each ray, in the world frame.
	Light RayVector
	// Path is where each ray looks for things: along Light or, with no delay, along one instant. The ray's event at
	// depth s is Observer.Event + s·Path.
	Path RayVector
	// ObserverRate is the Rate of the observer. Divided by that of a surface, it is the Doppler factor.
	ObserverRate RayScalar
	// Instant is the frame whose instant is drawn, or zero where light is delayed.
	Instant Vec4
	// Focal is the focal length, in pixels.
	Focal float64
	// Centre is the place in the picture of the ray (0, 0).
	Centre Point

	right, up, forward, time Vec4    // the camera's axes, in the world frame
	sinX, cosX, sinY, cosY   float64 // of half the angles of view, with a pixel to spare
}

// Optics works the view out.
func (v View) Optics() Optics {
	var o Optics
	cameraU := v.Observer.U
	switch {
	case v.Measured != Vec4{}:
		cameraU = v.Measured
		o.Instant = v.Measured
		v.Off = Delay | ColourEffects
	case v.Off.Has(Delay):
		o.Instant = spacetime.AtRest
	}
	if v.Off.Has(Aberration) {
		cameraU = spacetime.AtRest
	}
	if v.FalseColour { // the colour needs the Doppler factor, and must not also brighten with it
		v.Off = v.Off&^Doppler | Searchlight
	}
	o.View = v

	halfWidth, halfHeight := float64(v.Width)/2, float64(v.Height)/2
	o.Focal = halfHeight / math.Tan(v.Fov*math.Pi/360)
	o.Centre = Point{X: halfWidth, Y: halfHeight}
	o.sinX, o.cosX = math.Sincos(math.Atan((halfWidth + 1) / o.Focal))
	o.sinY, o.cosY = math.Sincos(math.Atan((halfHeight + 1) / o.Focal))

	o.right = cameraU.WorldFromRest(Vec4{S: v.Axes.X})
	o.up = cameraU.WorldFromRest(Vec4{S: v.Axes.Y})
	o.forward = cameraU.WorldFromRest(Vec4{S: v.Axes.Z.Scale(-1)})
	o.time = cameraU

	// The light comes from X·right + Y·up + forward, and left there 1 + Excess earlier.
	o.Light = RayVector{X: o.right, Y: o.up, One: o.forward.Sub(o.time), Excess: o.time.Scale(-1)}
	o.Path = RayVector{
		X:      o.withinInstant(o.Light.X),
		Y:      o.withinInstant(o.Light.Y),
		One:    o.withinInstant(o.Light.One),
		Excess: o.withinInstant(o.Light.Excess),
	}
	o.ObserverRate = o.Rate(v.Observer.U)
	return o
}

// withinInstant drops the part of a displacement that is time in the frame whose instant is drawn, if there is one.
func (o *Optics) withinInstant(v Vec4) Vec4 { return v.Plus(-v.Dot(o.Instant), o.Instant) }

// Delayed tells whether things are drawn where their light left them.
func (o *Optics) Delayed() bool { return o.Instant.T == 0 }

// ShowsFuture tells whether the picture reaches into the world's future, as a moving frame's instant does.
func (o *Optics) ShowsFuture() bool { return !o.Instant.S.IsZero() }

// Contracts tells whether moving bodies are contracted. If not, each has its rest shape in the world frame.
func (o *Optics) Contracts() bool { return o.Off&Contraction == 0 }

// Rate is the frequency of each ray's light, on a common scale, as measured with the four-velocity u.
func (o *Optics) Rate(u Vec4) RayScalar { return o.Light.Dot(u.Scale(-1)) }

// SkyRate is Rate for what is at rest far away.
func (o *Optics) SkyRate() RayScalar {
	return o.Rate(spacetime.AtRest.Scale(o.Hole.Lapse(o.Observer.Event.S)))
}

// DopplerFactor is that of a ray's light, from a surface that has the four-velocity u.
func (o *Optics) DopplerFactor(ray Ray, u Vec4) float64 {
	return o.ObserverRate.At(ray) / o.Rate(u).At(ray)
}

// Shift splits a Doppler factor into what divides wavelengths and what multiplies total radiance.
func (o *Optics) Shift(doppler float64) (wavelength, radiance float64) {
	wavelength = doppler
	radiance = doppler * doppler * doppler * doppler
	if o.Off&Doppler != 0 {
		wavelength = 1
	}
	if o.Off&Searchlight != 0 {
		radiance = 1
	}
	return wavelength, radiance
}

// Seen is the colour of a spectrum at a Doppler factor, from the tables of shifted colours.
func (o *Optics) Seen(light *spectrum.Spectrum, doppler float64) spectrum.RGB {
	wavelength, radiance := o.Shift(doppler)
	colour, _ := light.ShiftedByTable(wavelength)
	return colour.Scale(radiance)
}

// Ray is the ray at a place in the picture, in pixels from its top left corner.
func (o *Optics) Ray(x, y float64) Ray {
	return NewRay((x-o.Centre.X)/o.Focal, (o.Centre.Y-y)/o.Focal)
}

// Pixel undoes Ray.
func (o *Optics) Pixel(rayX, rayY float64) (x, y float64) {
	return o.Centre.X + rayX*o.Focal, o.Centre.Y - rayY*o.Focal
}

// cameraFromWorld gives the parts of a displacement along the camera's right, up and forward.
func (o *Optics) cameraFromWorld(t float64, s Vec3) Vec3 {
	return Vec3{
		X: s.Dot(o.right.S) - t*o.right.T,
		Y: s.Dot(o.up.S) - t*o.up.T,
		Z: s.Dot(o.forward.S) - t*o.forward.T,
	}
}

// Camera is where the picture shows an event: to the right of the camera, above it, and ahead of it.
func (o *Optics) Camera(event Vec4) Vec3 {
	apart := event.Sub(o.Observer.Event)
	switch {
	case !o.Delayed(): // undo withinInstant, which gives the light that has this Path
		distance := math.Sqrt(max(-apart.Dot(apart), 0))
		apart = apart.Plus(-distance, o.Instant)
	case o.Hole != nil && event.S.Sub(o.Hole.Centre).Len() > o.Hole.Radius:
		link := o.Hole.LightPath(event.S, o.Observer.Event.S, 0, true)
		apart = spacetime.Null(link.Arriving).Scale(-apart.S.Len())
	}
	return o.cameraFromWorld(apart.T, apart.S)
}

// Project is the place in the picture of an event that is drawn. It fails behind the camera.
func (o *Optics) Project(event Vec4) (x, y float64, ok bool) {
	place := o.Camera(event)
	x, y = o.Pixel(place.X/place.Z, place.Y/place.Z)
	return x, y, place.Z > 0
}

// Drawn is the state of a worldline that the picture shows.
func (o *Optics) Drawn(path *spacetime.Worldline) spacetime.State {
	if o.Delayed() {
		return path.Seen(o.Observer.Event)
	}
	return path.Simultaneous(o.Observer.Event, o.Instant)
}

// Jitter is where sample n lies in its pixel. The first is at the centre, and any number of them lie evenly
// (Roberts's R₂ sequence, by the plastic number).
func Jitter(n int) [2]float64 {
	const plastic = 1.324717957244746
	return [2]float64{math.Remainder(float64(n)/plastic, 1), math.Remainder(float64(n)/(plastic*plastic), 1)}
}

// SetSample moves the picture so that each pixel's centre lies where its sample n does.
func (o *Optics) SetSample(n int) {
	jitter := Jitter(n)
	o.Centre = Point{X: float64(o.Width)/2 - jitter[0], Y: float64(o.Height)/2 - jitter[1]}
}
