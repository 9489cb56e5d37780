package camera

import (
	"image"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// Face turns the camera to where the observer's eye sees a body: delayed and aberrated, whatever the Look is.
func (s *Spec) Face(body *sim.Body) {
	view := s.eyeView()
	s.Axes = axesFacing(&view, body)
}

// FillingFov is the field of view, in degrees, that a body nearly fills once it is faced.
func (s *Spec) FillingFov(body *sim.Body) float64 {
	const margin = 1.12 // the picture's width over the body's

	view := s.eyeView()
	distance := placeInCamera(&view, body).Len()
	tallness := max(1, float64(s.Size.Y)/float64(s.Size.X))
	sinHalfFov := margin * body.Drawn().Radius / distance * tallness
	return ClampFov(360 / math.Pi * math.Asin(min(sinHalfFov, 1)))
}

// Telescope faces a body and fills the picture with it.
func (s *Spec) Telescope(body *sim.Body) {
	s.Face(body)
	s.Fov = s.FillingFov(body)
}

// FovAcrossNarrowerSide is the vertical field of view with which a picture's narrower side spans an angle, in degrees.
func FovAcrossNarrowerSide(angle float64, size image.Point) float64 {
	const mostWidening = 3 // past this, a very narrow picture would be mostly distortion

	tallness := float64(size.Y) / float64(max(size.X, 1))
	if tallness <= 1 {
		return angle
	}
	return 360 / math.Pi * math.Atan(math.Tan(angle*math.Pi/360)*min(tallness, mostWidening))
}

// ClampFov is the nearest field of view, in degrees, that a flat picture can have.
func ClampFov(fov float64) float64 { return min(max(fov, objects.MinFov), objects.MaxFov) }

// axesFacing is the axes with which a view has a body in its middle. A body at the eye leaves them as they are.
func axesFacing(view *scene.View, body *sim.Body) spacetime.Axes {
	place := placeInCamera(view, body)
	if place.Len() > 0 {
		towardsRest := view.Axes.Out(spacetime.Vec3{X: place.X, Y: place.Y, Z: -place.Z})
		ownAxes := view.Observer.Axes()
		return ownAxes.Nest(spacetime.Facing(ownAxes.In(towardsRest)))
	}
	return view.Axes
}

// placeInCamera is where a view shows a body's centre: right, up and forward.
func placeInCamera(view *scene.View, body *sim.Body) spacetime.Vec3 {
	optics := view.Optics()
	return optics.Camera(optics.Drawn(body.Path).Event)
}
