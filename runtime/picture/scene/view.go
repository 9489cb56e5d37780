// Package scene says what one observer sees of a world. It is the one input of both renderers, raster and trace, and
// knows nothing of how either draws.
//
// Start with View, which says who looks and how, and Optics, which turns each pixel into a ray through spacetime. A
// Scene joins them to a world, and adds what is seen there besides its bodies: marks, stars, clouds, and the lens of a
// black hole. docs/rendering.md has the derivations and a glossary.
package scene

import (
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
)

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event or a four-velocity.
	Vec4 = spacetime.Vec4
)

// A View is who looks, and how. Package camera makes them.
type View struct {
	Observer      spacetime.State
	Hole          *spacetime.Hole // the world's
	Self          sim.Ref         // the observer's own body, which is not drawn
	Axes          spacetime.Axes  // the camera's, in the observer's rest frame; it looks along -Z
	Fov           float64         // vertical, in degrees
	Width, Height int             // in pixels
	Off           Effects         // those that are switched off

	// Measured, unless zero, is the four-velocity of a frame. The picture is then that frame's instant through the
	// observer's event, with no delay, aberration or shift.
	Measured Vec4

	FalseColour   bool // colours show the Doppler factor
	Hatch         bool // stripes cover what is shifted out of sight
	NoFlashSparks bool // flashes are shown in some other way
	Screen        Screen
	Face          int    // its index among the CubeFaces, if the screen is made of those
	Label         string // says what is not as an eye would see it
}
