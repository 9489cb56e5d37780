package tessellate

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/scene"
)

// An Image is one solid of a body, over a part of its history in which it moves almost steadily.
type Image struct {
	Body     sim.Ref          // Nobody for a mark that belongs to none
	Fixed    *scene.FixedBody // the same body, if that is fixed and this is not a mark
	Solid    *shape.Solid
	Material *surface.Material
	scene.Pose
	// TimeSlice is nil if the pose holds for all time.
	TimeSlice *TimeSlice
	// FirstPose is that of the whole body, and LastPose the same at the end of the TimeSlice.
	FirstPose, LastPose *scene.BodyPose

	// Polygons cover the solid in the picture. If there are none, Box does, and is at most MaxSquare across.
	Polygons Polygons
	Box      scene.PixelBox
	// Depth is near that of the solid if it is far away, and otherwise 0. Rays that start there lose no digits.
	Depth float64

	// Near the middle ray the colour is Colour + Slope·(D - Doppler). Even tells whether that holds all over.
	Doppler       float64
	Colour, Slope spectrum.RGB
	Even          bool
	// Reflects tells that it moves through ambient light, so that neither those nor the tables give its paint.
	Reflects bool

	// Lensed, if set, is how it is seen round a hole. The pose then only takes rays into the lens's axes.
	Lensed *LensedRays
}

// A TimeSlice bounds an image in time. Between its two cuts, the pose changes steadily from the image's own to Last.
type TimeSlice struct {
	Start, End Cut
	Cones      Cones
	Last       scene.Pose
	Inside     bool // the eye is in the solid
	// EndsAtSeam is set if another slice takes over at End, and hides the face that this cut makes.
	EndsAtSeam bool

	// The solid's point p moves at (CentreVelocity + Spin × q)/(1 + Acceleration·q), where q is p·Half. That is along
	// its axes, in the rest frame.
	Spin, CentreVelocity, Acceleration vec3
	// Light, if HasLight is set, is the direction of each ray's light along its axes, at the first and the last
	// pose: X, Y, One and Excess. Otherwise that is the ray's own direction.
	Light    [2][4]vec3
	HasLight bool
	// Sway is the farthest that a point lies from where the middle pose puts it, in metres.
	Sway float64

	shell shell   // in which it is seen
	part  unitBox // of the solid, that this image covers
}

// A Cut keeps those points of a ray at which Eye + depth·Along is not negative.
type Cut struct {
	Eye   float64
	Along scene.RayScalar
}

// Cones keep the points of a ray at which one version of a body holds: those inside Start and outside End. The zero
// value keeps all.
type Cones struct {
	Optics     *scene.Optics // which gives the rays
	Start, End spacetime.Cone
	// A ray along an instant may go through End. IsNearSide keeps only what lies before that, and otherwise all the
	// rest is kept.
	IsNearSide bool
}

// Exist tells whether they cut anything.
func (c *Cones) Exist() bool { return c.Optics != nil }

// holdCentreAt tells whether the version holds at the body's centre, on which both apexes lie, at a world time.
func (c *Cones) holdCentreAt(t float64) bool { return c.Start.Apex.T <= t && t < c.End.Apex.T }

// clip narrows a part of a ray to the nearest of it that the version holds.
func (c *Cones) clip(part sim.SightLine, ray scene.Ray) sim.SightLine {
	if !c.Exist() {
		return part
	}
	part.Line = sim.Line{Origin: c.Optics.Observer.Event, Along: c.Optics.Path.At(ray)}
	near, far := part.Between(c.Start, c.End)
	if near.IsEmpty() || near.Far <= 0 {
		return far
	}
	return near
}

// noCut keeps every point.
var noCut = Cut{Eye: 1}

// Hit is the depth at which a ray meets the image, if it does. A time slice is taken at its first pose.
func (im *Image) Hit(ray scene.Ray) (depth float64, ok bool) {
	if im.TimeSlice == nil {
		return im.Pose.Hit(im.Solid, ray)
	}
	enter, exit, ok := im.Solid.Span(im.Eye, im.Along(ray))
	kept := sim.SightLine{Near: enter, Far: exit}
	kept.Clip(im.TimeSlice.Start.Eye, im.TimeSlice.Start.Along.At(ray))
	kept.Clip(im.TimeSlice.End.Eye, im.TimeSlice.End.Along.At(ray))
	kept = im.TimeSlice.Cones.clip(kept, ray)

	ok = ok && kept.Near <= kept.Far && kept.Far > 0
	if kept.Near > 0 {
		return kept.Near, ok
	}
	return kept.Far, ok
}
