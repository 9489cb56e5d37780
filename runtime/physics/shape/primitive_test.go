package shape

import (
	"math"
	"math/rand/v2"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

// The property tests here try every primitive before Model, so they need no change for a new one.

func randomVector(random *rand.Rand, size float64) Vec3 {
	return xyz(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Scale(size)
}

// randomPoint is a point of a primitive.
func randomPoint(p Primitive, random *rand.Rand) Vec3 {
	for {
		point := xyz(2*random.Float64()-1, 2*random.Float64()-1, 2*random.Float64()-1)
		if p == Plate {
			return Vec3{X: point.X, Y: point.Y}
		}
		if p.Contains(point) {
			return point
		}
	}
}

func randomSolid(p Primitive, random *rand.Rand) Solid {
	solid := NewSolid(p, randomVector(random, 1), randomVector(random, 2).Abs().Add(spacetime.Diagonal(0.1)))
	solid.Axes = spacetime.Rotation(randomVector(random, 100))
	return solid
}

func TestSpansOfKnownRays(t *testing.T) {
	for p, want := range map[Primitive]float64{Box: 1, Sphere: 0.8, Cylinder: 1, Cone: 0.2} {
		enter, exit, ok := p.Span(xyz(-1e9, 0.6, 0), xyz(1, 0, 0))
		if !ok || math.Abs(1e9-enter-want) > 1e-6 || math.Abs(exit-1e9-want) > 1e-6 {
			t.Errorf("%v: from %v to %v, want ±%v", p, enter-1e9, exit-1e9, want)
		}
	}
	if enter, exit, ok := Cone.Span(xyz(0.5, 5, 0), xyz(0, -1, 0)); !ok || enter != 5 || exit != 6 {
		t.Errorf("down a cone: from %v to %v", enter, exit)
	}
}

func TestRaysOutlinesAndExtentsAgreeWithTheInside(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 20000 {
		p := Primitive(i) % Model
		eye := randomVector(random, 2)
		point := randomPoint(p, random)
		direction := randomVector(random, 1)
		along := point.Sub(eye)

		enter, exit, ok := p.Span(eye, along)
		if !ok || enter > 1+1e-9 || exit < 1-1e-9 {
			t.Fatalf("%v: the ray from %v misses %v", p, eye, point)
		}
		tooShort := p.Contains(eye.Plus(enter-1e-6, along)) || p.Contains(eye.Plus(exit+1e-6, along))
		if p != Plate && (tooShort || p.Normal(eye.Plus(enter, along)).Dot(along) > 0) {
			t.Fatalf("%v: the ray from %v to %v has the wrong ends", p, eye, point)
		}

		for _, normal := range p.Outline(eye, nil) {
			if normal.Dot(along) < -1e-12 {
				t.Fatalf("%v: from %v, %v lies outside the outline", p, eye, point)
			}
		}

		unit := NewSolid(p, Vec3{}, spacetime.Diagonal(2))
		least, most := p.Extent(direction)
		mostMiss := most - unit.Farthest(direction).Dot(direction)
		leastMiss := least - unit.Farthest(direction.Scale(-1)).Dot(direction)
		if math.Abs(mostMiss)+math.Abs(leastMiss) > 1e-12 || direction.Dot(point) > most {
			t.Fatalf("%v: along %v it reaches from %v to %v", p, direction, least, most)
		}
	}
}

// q is the nearest point of a convex solid to p just if no point of the solid lies beyond q towards p.
func TestNearest(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 5000 {
		solid := randomSolid(Primitive(i)%Model, random)
		p := randomVector(random, 3)
		q := solid.Nearest(p)
		beyond := solid.Farthest(p.Sub(q)).Sub(q).Dot(p.Sub(q))
		if math.Abs(beyond) > 1e-7 || solid.Nearest(q).Sub(q).Len() > 1e-7 {
			t.Fatalf("%+v: for %v got %v", solid, p, q)
		}
	}
}

// Where a ray enters, the normal is the direction in which no point of the solid lies further.
func TestANormalSupportsItsSolid(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 2000 {
		solid := randomSolid(Primitive(i)%Model, random)
		eye := randomVector(random, 1).Unit().Scale(3)
		along := randomPoint(solid.Primitive, random).Sub(eye)
		enter, _, _ := solid.Span(eye, along)
		unit := eye.Plus(enter, along)

		normal := solid.NormalRest(unit)
		if beyond := solid.Farthest(normal).Sub(solid.RestFromUnit(unit)).Dot(normal); !(math.Abs(beyond) < 1e-9) {
			t.Fatalf("%+v: at %v the normal is %v", solid, unit, normal)
		}
	}
}

func TestBoundsAndMarginsHold(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for i := range 5000 {
		p := Primitive(i) % Model
		solid := randomSolid(p, random)
		offset := solid.Farthest(randomVector(random, 1)).Sub(solid.Centre)
		beyond := offset.Abs().Sub(solid.HalfBounds())
		if max(offset.Len()-solid.Radius(), beyond.X, beyond.Y, beyond.Z) > 1e-12 {
			t.Fatalf("%+v reaches to %v", solid, offset)
		}

		point := randomPoint(p, random)
		shift := randomVector(random, 0.1)
		shifted := point.Add(shift)
		if !p.Near(shifted, shifted.Add(randomVector(random, 1)), shift.Len()*(1+1e-9)) {
			t.Fatalf("%v is not near %v", p, shifted)
		}
		if p.ContainsDeep(point, 0.01) && !p.Contains(point.Plus(0.01, p.Normal(point).Unit())) {
			t.Fatalf("%v is not deep in %v", point, p)
		}
		if far := shift.Unit().Scale(3); p.Near(far, far.Scale(2), 0.1) {
			t.Fatalf("%v is near %v", p, far)
		}
	}
}
