package camera

import (
	"image"
	"math"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// framingMargin is the width that a body is given in a picture, over its own.
const framingMargin = 1.12

// Face turns the camera to where the observer's eye sees a body: delayed and aberrated, whatever the Look is.
func (s *Spec) Face(body *sim.Body) {
	view := s.eyeView()
	s.Axes = axesFacing(&view, body)
	s.faced = body
}

// FillingFov is the field of view, in degrees, that a body nearly fills once it is faced.
func (s *Spec) FillingFov(body *sim.Body) float64 {
	view := s.eyeView()
	distance := placeInCamera(&view, body).Len()
	tallness := max(1, float64(s.Size.Y)/float64(s.Size.X))
	sinHalfFov := framingMargin * body.Drawn().Radius / distance * tallness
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

// tiltShowing is the least tilt of a dome, in degrees, that keeps a body which is straight ahead clear of the rim.
func (s *Spec) tiltShowing(view *scene.View, body *sim.Body) float64 {
	const clearance = 15 // degrees; at the rim, an audience sees one another's heads

	reach := body.Drawn().Radius
	if s.Disc != nil && body.Path.At(s.Observer.Event.T).Event.S == s.Hole.Centre {
		reach = max(reach, s.Disc.Outer*s.Hole.Radius)
	}
	sinRadius := framingMargin * reach / placeInCamera(view, body).Len()
	if !(sinRadius < 1) {
		return objects.MaxTilt
	}
	radius := math.Asin(sinRadius) * 180 / math.Pi
	rimElevation := 90 - view.Screen.Angle/2
	return min(rimElevation+clearance+radius, objects.MaxTilt)
}

// axesFacing is the axes with which a view has a body in its middle. A body at the eye leaves them as they are.
func axesFacing(view *scene.View, body *sim.Body) spacetime.Axes {
	return axesTowards(view, placeInCamera(view, body))
}

// axesTowards is the same for a place in the view: right, up and forward.
func axesTowards(view *scene.View, place spacetime.Vec3) spacetime.Axes {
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
