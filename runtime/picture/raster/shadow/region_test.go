package shadow

import (
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/raster/tessellate"
	"slowlight/runtime/picture/scene"
)

func randomVector(random *rand.Rand) vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
}

// Rays of a cell are traced one by one, and must bear out what its region says of them all.
func TestARegionHoldsWhatItsRaysMeet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	primitives := []shape.Primitive{shape.Sphere, shape.Cylinder, shape.Cone, shape.Box, shape.Plate}
	hits, inTheDark := 0, 0
	for i := range 20_000 {
		size := randomVector(random).Abs().Add(spacetime.V(1, 1, 1))
		solid := shape.NewSolid(primitives[i%len(primitives)], vec3{}, size)
		offset := randomVector(random).Unit().Scale(1 + 8*random.Float64())
		observer := spacetime.State{U: spacetime.AtRest}
		o := scene.View{Observer: observer, Axes: spacetime.Facing(offset), Fov: 60, Width: 400, Height: 400}.Optics()

		im := tessellate.Image{Solid: &solid, FirstPose: new(scene.BodyPose)}
		beta := randomVector(random).Unit().Scale(0.5 * float64(i%2) * random.Float64())
		o.PoseSteady(im.FirstPose, offset, spacetime.Moving(beta))
		im.FirstPose.PoseSolid(&im.Pose, &solid)

		middle := point{X: 100 + 200*random.Float64(), Y: 100 + 200*random.Float64()}
		half := point{X: 40 * random.Float64(), Y: 40 * random.Float64()}
		travel := randomVector(random)
		var r region
		r.set(&o, &im, middle, half)
		dark := r.facesAway(&im, travel)

		for range 10 {
			ray := o.Ray(middle.X+half.X*(2*random.Float64()-1), middle.Y+half.Y*(2*random.Float64()-1))
			depth, ok := im.Hit(ray)
			if !ok {
				continue
			}
			hits++
			if depth < r.depths.near*(1-1e-9) || depth > r.depths.far*(1+1e-9) {
				t.Fatalf("%d: a %v is met at %v, and not within %v", i, solid.Primitive, depth, r.depths)
			}
			if !dark {
				continue
			}
			inTheDark++
			if solid.Primitive.Normal(im.Eye.Plus(depth, im.Along(ray))).Dot(travel) < -1e-9 {
				t.Fatalf("%d: a %v faces the light", i, solid.Primitive)
			}
		}
	}
	if hits < 30_000 || inTheDark < 3000 {
		t.Errorf("only %d rays hit, and %d of those in the dark", hits, inTheDark)
	}
}
