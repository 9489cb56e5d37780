package sim

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// A ball dips into a slab round the origin. Their innermost point is on the circle in which it cuts the slab's face.
func TestTheInnermostPointOfABallAndASlabIsOnTheirCircle(t *testing.T) {
	const (
		halfThickness = 0.15
		reach         = 8
	)

	random := rand.New(rand.NewPCG(1, 2))
	roughly := func(solid *shape.Solid) func(Vec3) Vec3 { // as a snapshot's search gives it
		return func(target Vec3) Vec3 {
			noise := spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
			return solid.Nearest(target).Plus(1e-14, noise)
		}
	}
	for trial := range 5000 {
		axes := spacetime.Rotation(spacetime.V(random.Float64(), random.Float64(), random.Float64()).Scale(360))
		slab := shape.NewSolid(shape.Box, Vec3{}, spacetime.V(2*reach, 2*reach, 2*halfThickness))
		slab.Axes = axes

		radius := 0.5 + random.Float64()
		height := radius * (0.9 + 0.099*random.Float64()) // of the ball's centre over the face
		aside := 1 + random.Float64()
		centre := axes.Out(spacetime.V(aside, 0, halfThickness+height))
		ball := shape.NewSolid(shape.Sphere, centre, spacetime.Diagonal(2*radius))

		want := math.Hypot(aside-math.Sqrt(radius*radius-height*height), halfThickness)
		got, found := innermostOfBoth(roughly(&slab), roughly(&ball), reach)
		if !found || !(math.Abs(got.Len()-want) < shutterInset) { // as near as a door needs it
			t.Fatalf("trial %d: it is at %v (found: %v), and not at %v", trial, got.Len(), found, want)
		}
	}
}
