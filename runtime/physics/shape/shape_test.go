package shape

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func randomVector(random *rand.Rand, size float64) Vec3 {
	return spacetime.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Scale(size)
}

// inside is a random point of a primitive.
func inside(p Primitive, random *rand.Rand) Vec3 {
	for {
		v := spacetime.V(2*random.Float64()-1, 2*random.Float64()-1, 2*random.Float64()-1)
		if p == Plate {
			return Vec3{X: v.X, Y: v.Y}
		} else if p.Contains(v) {
			return v
		}
	}
}

func TestSpansOfKnownRays(t *testing.T) {
	for p, want := range map[Primitive]float64{Box: 1, Sphere: 0.8, Cylinder: 1, Cone: 0.2} {
		enter, exit, ok := p.Span(spacetime.V(-1e9, 0.6, 0), spacetime.V(1, 0, 0))
		if !ok || math.Abs(1e9-enter-want) > 1e-6 || math.Abs(exit-1e9-want) > 1e-6 {
			t.Errorf("%v: from %v to %v, want ±%v", p, enter-1e9, exit-1e9, want)
		}
	}
	if enter, exit, ok := Cone.Span(spacetime.V(0.5, 5, 0), spacetime.V(0, -1, 0)); !ok || enter != 5 || exit != 6 {
		t.Errorf("down a cone: from %v to %v", enter, exit)
	}
}

func TestRaysOutlinesAndExtentsAgreeWithTheInside(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 20000 {
		p := Primitive(i) % Model
		eye, point, v := randomVector(random, 2), inside(p, random), randomVector(random, 1)
		along := point.Sub(eye)
		enter, exit, ok := p.Span(eye, along)
		if !ok || enter > 1+1e-9 || exit < 1-1e-9 {
			t.Fatalf("%v: the ray from %v misses %v", p, eye, point)
		}
		if p != Plate && (p.Contains(eye.Plus(enter-1e-6, along)) || p.Contains(eye.Plus(exit+1e-6, along)) || p.Normal(eye.Plus(enter, along)).Dot(along) > 0) {
			t.Fatalf("%v: the ray from %v to %v has the wrong ends", p, eye, point)
		}
		for _, n := range p.Outline(eye, nil) {
			if n.Dot(along) < -1e-12 {
				t.Fatalf("%v: from %v, %v lies outside the outline", p, eye, point)
			}
		}
		unit := NewSolid(p, Vec3{}, spacetime.V(2, 2, 2))
		if least, most := p.Extent(v); math.Abs(most-unit.Farthest(v).Dot(v))+math.Abs(least-unit.Farthest(v.Scale(-1)).Dot(v)) > 1e-12 || v.Dot(point) > most {
			t.Fatalf("%v: along %v it reaches from %v to %v", p, v, least, most)
		}
	}
}

// q is the nearest point of a convex solid to p just if no point of the solid lies beyond q towards p.
func TestNearest(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 5000 {
		s := NewSolid(Primitive(i)%Model, randomVector(random, 1), randomVector(random, 2).Abs().Add(spacetime.V(0.1, 0.1, 0.1)))
		s.Axes = spacetime.Rotation(randomVector(random, 100))
		p := randomVector(random, 3)
		q := s.Nearest(p)
		if beyond := s.Farthest(p.Sub(q)).Sub(q).Dot(p.Sub(q)); math.Abs(beyond) > 1e-7 || s.Nearest(q).Sub(q).Len() > 1e-7 {
			t.Fatalf("%+v: for %v got %v", s, p, q)
		}
	}
}

func TestEveryShapeFillsItsSizeBox(t *testing.T) {
	for _, name := range Names {
		f, want := New(name, spacetime.V(2, 6, 1), spacetime.Unturned), spacetime.V(1, 3, 0.5)
		if name == "plate" {
			want.Z = 0
		}
		if miss := f.Reach().Sub(want).Len(); !(miss < 1e-9) {
			t.Errorf("%s reaches %v", name, f.Reach())
		}
	}
}
