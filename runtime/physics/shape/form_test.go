package shape

import (
	"math"
	"slices"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

func TestEveryShapeFillsItsSizeBox(t *testing.T) {
	for _, name := range Names {
		form := New(name, xyz(2, 6, 1), spacetime.Unturned)
		want := xyz(1, 3, 0.5)
		if name == "plate" {
			want.Z = 0
		}
		if miss := form.HalfBounds().Sub(want).Len(); !(miss < 1e-9) {
			t.Errorf("%s reaches %v", name, form.HalfBounds())
		}
	}
}

func TestEveryPrimitiveIsAShapeAndNoNameIsUsedTwice(t *testing.T) {
	for p := range Model {
		if form := New(p.String(), xyz(1, 1, 1), spacetime.Unturned); len(form.Solids) != 1 {
			t.Errorf("%v needs a row of the catalogue", p)
		}
	}
	for i, name := range Names {
		if slices.Index(Names, name) != i {
			t.Errorf("%s is in the catalogue twice", name)
		}
	}
}

func TestATurnedShapeReachesAsFarAlongItsTurnedAxes(t *testing.T) {
	axes := spacetime.Rotation(xyz(20, 50, -70))
	for _, name := range Names {
		unturned := New(name, xyz(2, 6, 1), spacetime.Unturned)
		turned := New(name, xyz(2, 6, 1), axes)
		for _, along := range []Vec3{xyz(1, 0, 0), xyz(-1, 2, 3), xyz(0.3, -1, -2)} {
			farthest := turned.Farthest(axes.Out(along))
			miss := axes.In(farthest).Sub(unturned.Farthest(along)).Dot(along)
			if !(math.Abs(miss) < 1e-12) || farthest.Len() > turned.Radius+1e-12 {
				t.Errorf("%s reaches %v along %v", name, farthest, along)
			}
		}
	}
}

func TestARodEndsAtItsHalf(t *testing.T) {
	half := xyz(1, 2, 2)
	rod := Rod(half, 0.1)
	if got := rod.Farthest(half).Dot(half.Unit()); math.Abs(got-3) > 1e-12 {
		t.Errorf("it reaches %v", got)
	}
}

func TestACageHoldsTheEdgesAndNoMore(t *testing.T) {
	form := New("sphere", xyz(2, 4, 6), spacetime.Unturned)
	cage := form.Cage()
	for point, want := range map[Vec3]bool{
		xyz(1, 2, 0): true, xyz(-1, 0.5, 3): true, xyz(0, -2, -3): true, xyz(1, 0, 0): false, {}: false,
	} {
		holds := func(bar Solid) bool { return bar.Primitive.Contains(bar.UnitFromRest(point)) }
		if slices.ContainsFunc(cage.Solids, holds) != want {
			t.Errorf("at %v, want %v", point, want)
		}
	}
}
