package scene

import (
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
)

// Rays of a cell are traced one by one, and must bear out what its region says of them all.
func TestARegionHoldsWhatItsRaysMeet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	vector := func() Vec3 { return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()) }
	hits, averted := 0, 0
	for i := range 20_000 {
		solid := shape.NewSolid([]shape.Primitive{shape.Sphere, shape.Cylinder, shape.Cone, shape.Box, shape.Plate}[i%5], Vec3{}, vector().Abs().Add(spacetime.V(1, 1, 1)))
		offset := vector().Unit().Scale(1 + 8*random.Float64())
		o := View{Observer: spacetime.State{U: spacetime.AtRest}, Axes: spacetime.Facing(offset), Fov: 60, Width: 400, Height: 400}.Optics()
		im := Image{Solid: &solid, first: new(stance)}
		beta := vector().Unit().Scale(0.5 * float64(i%2) * random.Float64())
		o.standAt(offset, spacetime.Moving(beta), im.first)
		im.first.pose(&solid, &im.Pose)
		middle, half, way := Point{100 + 200*random.Float64(), 100 + 200*random.Float64()}, Point{40 * random.Float64(), 40 * random.Float64()}, vector()
		r := o.region(&im, middle, half)
		dark := r.averted(&im, way)
		for range 10 {
			ray := o.Ray(middle.X+half.X*(2*random.Float64()-1), middle.Y+half.Y*(2*random.Float64()-1))
			depth, ok := im.Hit(ray)
			if !ok {
				continue
			}
			if hits++; depth < r.near*(1-1e-9) || depth > r.far*(1+1e-9) {
				t.Fatalf("%d: a %v is met at %v, and not between %v and %v", i, solid.Primitive, depth, r.near, r.far)
			}
			if dark {
				if averted++; solid.Primitive.Normal(im.Eye.Plus(depth, im.Along(ray))).Dot(way) < -1e-9 {
					t.Fatalf("%d: a %v faces the light", i, solid.Primitive)
				}
			}
		}
	}
	if hits < 30_000 || averted < 3000 {
		t.Errorf("only %d rays hit, and %d of those in the dark", hits, averted)
	}
}
