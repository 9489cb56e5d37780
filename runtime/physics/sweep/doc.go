// Package sweep finds what may touch, among many things that move. Each is bounded by a Box that moves steadily between
// two world times. A Tree holds boxes that are all known at once, and an Index those that come and go.
//
// docs/simulation.md has the derivation, under "Which pairs may touch".
package sweep

import "slowlight/runtime/physics/spacetime"

type (
	// Vec3 is a vector in space.
	Vec3 = spacetime.Vec3
	// Vec4 is an event.
	Vec4 = spacetime.Vec4
)
