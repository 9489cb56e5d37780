package world_test

import (
	"math"
	"testing"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// A rod of 8 m goes at 0.8c for 10 m of time, and then brakes too sharply to be rigid. At each world instant, before
// the joint and after it, it is 8/γ long about its centre.
func TestAShapeKeepsToWorldInstantsBesideASharpBend(t *testing.T) {
	const (
		alpha  = 0.9  // its braking, over c²
		margin = 1e-6 // metres
	)
	w := worldtest.Run(t, worldtest.Objects("id: rod, kind: mover, shape: box, size: [8, 1, 1], "+
		"legs: [{duration: 1, velocity: [0.8c, 0, 0]}, {proper_duration: 0.2, acceleration: [-90, 0, 0]}]"))
	rod := w.Body(w.Ref("rod"))

	for _, time := range []float64{9, 9.9, 10.5, 11} {
		gamma := math.Hypot(1, 4.0/3-alpha*max(time-10, 0))
		centre := 0.8*min(time, 10) + (5.0/3-gamma)/alpha
		for _, side := range []float64{-1, 1} {
			holds := func(reach float64) bool {
				return rod.Contains(spacetime.Vec4{T: time, S: spacetime.Vec3{X: centre + side*reach}})
			}
			if !holds(4/gamma-margin) || holds(4/gamma+margin) {
				t.Errorf("at %v m of time it does not end at %v", time, centre+side*4/gamma)
			}
		}
	}
}
