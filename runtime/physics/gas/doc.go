// Package gas holds what glows and has no shape: a black hole's Disc (disc.go), and a nebula.
//
// A nebula is a Cloud (cloud.go), whose pattern comes from carrying points along a Flow (flow.go). The ray tracer asks
// the flow at each point, and OpenGL reads a table that is baked from it (bake.go). docs/physics.md has the formulas.
package gas

import "slowlight/runtime/physics/spacetime"

// Vec3 is a vector in space.
type Vec3 = spacetime.Vec3
