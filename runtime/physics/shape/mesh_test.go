package shape

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func triangle(a, b, c Vec3) Face {
	return Face{Corners: [3]Corner{{Place: ToFloat32(a)}, {Place: ToFloat32(b)}, {Place: ToFloat32(c)}}}
}

// cubeFaces is a cube of side 2, with its corners anticlockwise or not.
func cubeFaces(anticlockwise bool) (faces []Face) {
	for axis := range 3 {
		for _, side := range []float64{-1, 1} {
			centre := spacetime.Axis(axis).Scale(side)
			u := spacetime.Axis((axis + 1) % 3)
			v := centre.Cross(u)
			if !anticlockwise {
				v = v.Scale(-1)
			}
			first, opposite := centre.Sub(u).Sub(v), centre.Add(u).Add(v)
			faces = append(faces, triangle(first, centre.Add(u).Sub(v), opposite))
			faces = append(faces, triangle(first, opposite, centre.Sub(u).Add(v)))
		}
	}
	return faces
}

func TestAMeshOfACubeIsMetAsABoxIs(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	size := xyz(2, 5, 3)
	axes := spacetime.Rotation(xyz(10, 20, 30))
	box := &New("box", size, axes).Solids[0]
	for i := range 500 {
		mesh := &NewMesh(cubeFaces(i%2 == 0), spacetime.Diagonal(2)).Form(size, axes).Solids[0]
		eye := randomVector(random, 1).Unit().Scale(3)
		along := randomVector(random, 1).Sub(eye)

		enter, _, hits := mesh.Span(eye, along)
		wantEnter, _, crosses := box.Span(eye, along)
		if hits != (crosses && wantEnter > 0) || (hits && math.Abs(enter-wantEnter) > 1e-12) {
			t.Fatalf("from %v along %v it is met at %v, %v", eye, along, enter, hits)
		}
		if unit := eye.Plus(enter, along); hits {
			if mesh.NormalRest(unit).Sub(box.NormalRest(unit)).Len() > 1e-6 || mesh.MetFromInside(unit, along, false) {
				t.Fatalf("at %v its normal is %v", unit, mesh.NormalRest(unit))
			}
		}

		point := box.RestFromUnit(eye)
		nearestMiss := mesh.Nearest(point).Sub(box.Nearest(point)).Len()
		partMiss := mesh.ConvexPart(point).Nearest(point).Sub(box.Nearest(point)).Len()
		farthestMiss := mesh.Farthest(along).Sub(box.Farthest(along)).Len()
		if !(nearestMiss+partMiss+farthestMiss < 1e-12) {
			t.Fatalf("for %v and %v it is off by %v, %v, %v", point, along, nearestMiss, partMiss, farthestMiss)
		}
	}
}

// Trying every face is the slow way. The numbers of faces make heaps whose last rows are full, nearly so, and not.
func TestAMeshsTreeLosesNoFace(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	ones := spacetime.Diagonal(1)
	for _, count := range []int{1, 2, 3, 5, 6, 7, 64, 65, 100, 127} {
		faces := make([]Face, count)
		for i := range faces {
			centre := randomPoint(Box, random).Scale(0.7)
			corner := func() Vec3 { return centre.Plus(0.3, randomPoint(Box, random)) }
			faces[i] = triangle(corner(), corner(), corner())
		}
		mesh := NewMesh(faces, spacetime.Diagonal(2))

		for i := range 50 {
			eye := randomVector(random, 1)
			target := faces[i%count].at(spacetime.Diagonal(1.0 / 3))
			along := target.Sub(eye)
			wantHit, wantDistance := math.Inf(1), math.Inf(1)
			for _, face := range faces {
				wantHit = min(wantHit, face.hit(eye, along))
				wantDistance = min(wantDistance, face.at(face.nearest(eye, ones)).Sub(eye).Len())
			}

			hit, _ := mesh.firstHit(eye, along)
			face, weights := mesh.nearest(eye, ones)
			if hit != wantHit || face.at(weights).Sub(eye).Len() != wantDistance {
				t.Fatalf("with %d faces, from %v it is hit at %v, want %v", count, eye, hit, wantHit)
			}
			if !mesh.near(eye, eye.Plus(1-0.01/along.Len(), along), 0.011) {
				t.Fatalf("with %d faces, a segment that ends 0.01 from %v is not near", count, target)
			}
		}
	}
}

func TestARingHasAHole(t *testing.T) {
	ring := &New("ring", spacetime.Diagonal(2), spacetime.Unturned).Solids[0]
	for radius, want := range map[float64]bool{0: false, 0.54: false, 0.56: true, 0.99: true, 1.01: false} {
		if _, _, hits := ring.Span(xyz(0.6*radius, 5, 0.8*radius), xyz(0, -1, 0)); hits != want {
			t.Errorf("at the radius %v, hits is %v", radius, hits)
		}
	}
}
