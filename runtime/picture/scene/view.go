// Package scene says what there is to draw, and what lies under a pixel: the one input of both renderers.
package scene

import (
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event or a four-velocity.
	Vec4 = spacetime.Vec4
)

// A View is who looks, and how.
type View struct {
	Observer      spacetime.State
	Hole          *spacetime.Hole // the world's
	Self          sim.Ref         // the observer's own body, which is not drawn
	Axes          spacetime.Axes  // the camera's, in the observer's rest frame; it looks along -Z
	Fov           float64         // vertical, in degrees
	Width, Height int
	Off           Effects
	// Measured, unless zero, is the four-velocity of a frame. The picture is then that frame's instant through the
	// observer's event, with no delay, aberration or shift.
	Measured    Vec4
	FalseColour bool // false colours for the Doppler factor
	Hatch       bool // stripes on what is shifted out of sight
	Screen      Screen
	Label       string // says what is not as an eye would see it
}

// From is the view of a body at world time t, through the player's camera.
func From(w *world.World, r sim.Ref, t float64, width, height int) View {
	look := w.LookDirection(w.Body(objects.PlayerRef).Path.At(t).Tau)
	v := View{Observer: w.Body(r).Path.At(t), Hole: w.Hole, Self: r, Axes: spacetime.Facing(look), Fov: w.Level.Player.Fov, Width: width, Height: height}
	if tracked := w.Ref(w.Level.Player.Track); tracked != sim.Nobody && tracked != r && w.Glances == nil {
		v.Face(w.Body(tracked).Path)
	}
	return v
}

// Face turns the camera to where the picture shows a worldline.
func (v *View) Face(w *spacetime.Worldline) {
	o := v.Optics()
	if c := o.Camera(o.Drawn(w).Event); c.Len() > 0 {
		v.Axes = spacetime.Facing(v.Axes.Out(Vec3{X: c.X, Y: c.Y, Z: -c.Z}))
	}
}

// Filling is the field of view that a body nearly fills, once it is faced.
func (v *View) Filling(b *sim.Body) float64 {
	const margin = 1.12
	o := v.Optics()
	half := margin * b.Drawn().Radius / o.Camera(o.Drawn(b.Path).Event).Len() * max(1, float64(v.Height)/float64(v.Width))
	return min(max(360/math.Pi*math.Asin(min(half, 1)), objects.MinFov), objects.MaxFov)
}

// A Ray is a pixel's direction. In the camera it points along (X, Y, -1), whose length is 1 + Bow. Everything about
// a ray in any frame is linear in (X, Y, 1, Bow), and near the middle of the picture those lose no digits.
type Ray struct{ X, Y, Excess float64 }

// NewRay takes the two slopes.
func NewRay(x, y float64) Ray {
	square := x*x + y*y
	return Ray{x, y, square / (1 + math.Sqrt(1+square))}
}

// A RayScalar is a number that is linear in a Ray.
type RayScalar struct{ X, Y, One, Excess float64 }

// At is its value for a ray.
func (f RayScalar) At(r Ray) float64 { return f.X*r.X + f.Y*r.Y + f.One + f.Excess*r.Excess }

// A RayVector is a four-vector that is linear in a Ray.
type RayVector struct{ X, Y, One, Excess Vec4 }

// At is its value for a ray.
func (p *RayVector) At(r Ray) Vec4 {
	return p.One.Plus(r.X, p.X).Plus(r.Y, p.Y).Plus(r.Excess, p.Excess)
}

// Dot is the Minkowski product with v.
func (p *RayVector) Dot(v Vec4) RayScalar {
	return RayScalar{p.X.Dot(v), p.Y.Dot(v), p.One.Dot(v), p.Excess.Dot(v)}
}

// Optics is a View worked out.
type Optics struct {
	View
	// Light points back along the light of each ray. Path is where the ray looks for things: the same, or with no
	// delay, along one instant. The event at depth s is Observer.Event + s·Path.
	Light, Path RayVector
	// ObserverRate over Rate of a surface's four-velocity is the Doppler factor.
	ObserverRate RayScalar
	// Instant is the frame whose instant is drawn, or zero where light is delayed.
	Instant Vec4
	Focal   float64 // in pixels

	right, up, forward, time Vec4    // the camera's axes, in the world
	sinX, cosX, sinY, cosY   float64 // of half the angles of view
	middleX, middleY         float64 // the pixel coordinates of the ray (0, 0)
}

// Optics works the view out.
func (v View) Optics() Optics {
	lens := v.Observer.U
	o := Optics{Focal: float64(v.Height) / 2 / math.Tan(v.Fov*math.Pi/360)}
	switch {
	case v.Measured != Vec4{}:
		lens, o.Instant, v.Off = v.Measured, v.Measured, Delay|Doppler|Searchlight
	case v.Off&Delay != 0:
		o.Instant = spacetime.AtRest
	}
	if v.Off&Aberration != 0 {
		lens = spacetime.AtRest
	}
	if v.FalseColour {
		v.Off = v.Off&^Doppler | Searchlight
	}
	o.View, o.middleX, o.middleY = v, float64(v.Width)/2, float64(v.Height)/2
	o.sinX, o.cosX = math.Sincos(math.Atan((float64(v.Width)/2 + 1) / o.Focal))
	o.sinY, o.cosY = math.Sincos(math.Atan((float64(v.Height)/2 + 1) / o.Focal))
	inWorld := func(axis Vec3) Vec4 { return lens.WorldFromRest(Vec4{S: axis}) }
	o.right, o.up, o.forward, o.time = inWorld(v.Axes.X), inWorld(v.Axes.Y), inWorld(v.Axes.Z.Scale(-1)), lens
	o.Light = RayVector{o.right, o.up, o.forward.Sub(lens), lens.Scale(-1)}
	flatten := func(k Vec4) Vec4 { return k.Plus(-k.Dot(o.Instant), o.Instant) }
	o.Path = RayVector{flatten(o.Light.X), flatten(o.Light.Y), flatten(o.Light.One), flatten(o.Light.Excess)}
	o.ObserverRate = o.Rate(v.Observer.U)
	return o
}

// Delayed tells whether things are drawn where their light left them.
func (o *Optics) Delayed() bool { return o.Instant.T == 0 }

// Rate is the frequency of each ray's light, on a common scale, for the four-velocity u.
func (o *Optics) Rate(u Vec4) RayScalar { return o.Light.Dot(u.Scale(-1)) }

// SkyRate is Rate for what is at rest far away.
func (o *Optics) SkyRate() RayScalar {
	return o.Rate(spacetime.AtRest.Scale(o.Hole.Lapse(o.Observer.Event.S)))
}

// Ray is the ray at a place in the picture, in pixels from its top left corner.
func (o *Optics) Ray(x, y float64) Ray { return NewRay((x-o.middleX)/o.Focal, (o.middleY-y)/o.Focal) }

// Pixel undoes Ray.
func (o *Optics) Pixel(rayX, rayY float64) (x, y float64) {
	return o.middleX + rayX*o.Focal, o.middleY - rayY*o.Focal
}

// camera gives a displacement from the eye in the camera's frame: right, up and forward.
func (o *Optics) camera(t float64, s Vec3) Vec3 {
	return Vec3{X: s.Dot(o.right.S) - t*o.right.T, Y: s.Dot(o.up.S) - t*o.up.T, Z: s.Dot(o.forward.S) - t*o.forward.T}
}

// Camera is where an event that is drawn lies in the camera: right, up and forward, along its Path.
func (o *Optics) Camera(event Vec4) Vec3 {
	apart := event.Sub(o.Observer.Event)
	if !o.Delayed() {
		apart = apart.Plus(-math.Sqrt(max(-apart.Dot(apart), 0)), o.Instant)
	} else if distance := apart.S.Len(); o.Hole != nil && event.S.Sub(o.Hole.Centre).Len() > o.Hole.Radius {
		apart = spacetime.Null(o.Hole.Link(event.S, o.Observer.Event.S, 0, true).Arriving).Scale(-distance)
	}
	return o.camera(apart.T, apart.S)
}

// Project is the place in the picture of an event that is drawn. It fails behind the camera.
func (o *Optics) Project(event Vec4) (x, y float64, ok bool) {
	c := o.Camera(event)
	x, y = o.Pixel(c.X/c.Z, c.Y/c.Z)
	return x, y, c.Z > 0
}

// Drawn is the state of a worldline that the picture shows.
func (o *Optics) Drawn(w *spacetime.Worldline) spacetime.State {
	if o.Delayed() {
		return w.Seen(o.Observer.Event)
	}
	return w.Slice(o.Observer.Event, o.Instant)
}

// Crossing is the first and the last world time at which the picture shows part of a ball about a worldline.
func (o *Optics) Crossing(w *spacetime.Worldline, radius float64) (from, to float64) {
	at := func(shift float64) float64 {
		if o.Delayed() {
			return w.Seen(o.Observer.Event.Add(Vec4{T: shift})).Event.T
		}
		return w.Slice(o.Observer.Event.Plus(shift*(o.Instant.S.Len()+1e-3), o.Instant), o.Instant).Event.T
	}
	return at(-radius), at(radius)
}

// Shift splits a Doppler factor into what divides wavelengths and what multiplies total radiance.
func (o *Optics) Shift(d float64) (wavelength, radiance float64) {
	wavelength, radiance = d, d*d*d*d
	if o.Off&Doppler != 0 {
		wavelength = 1
	}
	if o.Off&Searchlight != 0 {
		radiance = 1
	}
	return wavelength, radiance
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
	o.middleX, o.middleY = float64(o.Width)/2-jitter[0], float64(o.Height)/2-jitter[1]
}
