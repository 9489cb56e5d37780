package spacetime

import (
	"math"
	"math/rand/v2"
	"testing"
)

// For light at θ to the motion: ratio = γ(1 - β cos θ) and cos θ' = (cos θ - β)/(1 - β cos θ).
func TestBoostingLight(t *testing.T) {
	for name, tc := range map[string]struct {
		travel, beta, want Vec3
		ratio              float64
	}{
		"at rest":    {V(0, 1, 0), Vec3{}, V(0, 1, 0), 1},
		"head-on":    {V(-1, 0, 0), V(0.6, 0, 0), V(-1, 0, 0), 2},
		"transverse": {V(0, 1, 0), V(0, 0, 0.6), V(0, 0.8, -0.6), 1.25},
		"oblique":    {V(0.6, 0.8, 0), V(0.6, 0, 0), V(0, 1, 0), 0.8},
	} {
		k := Moving(tc.beta).RestFromWorld(Null(tc.travel))
		if miss := k.Beta().Sub(tc.want).Len() + math.Abs(k.T-tc.ratio); !(miss < 1e-14) {
			t.Errorf("%s: got %v", name, k)
		}
	}
}

func TestABoostKeepsProductsAndIsUndone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		u := Moving(randomDirection(random).Scale(0.99 * random.Float64()))
		a := Vec4{T: random.NormFloat64(), S: randomDirection(random)}
		b := Vec4{T: random.NormFloat64(), S: randomDirection(random)}
		near(t, "the product", u.RestFromWorld(a).Dot(u.RestFromWorld(b)), a.Dot(b), rounding)
		nearVec4(t, "the way back", u.WorldFromRest(u.RestFromWorld(a)), a, rounding)
		nearVec4(t, "its own velocity", u.RestFromWorld(u), AtRest, rounding)
	}
}

func TestLengthsAndClocksAtSixTenths(t *testing.T) {
	state := State{U: Moving(V(0.6, 0, 0))}
	nearVec4(t, "a contracted offset", Vec4{S: state.U.Contracted(V(10, 3, 0))}, txyz(0, 8, 3, 0), rounding)
	nearVec4(t, "an event in the rest frame", state.Locate(txyz(10, 14, 3, 0)), txyz(2, 10, 3, 0), rounding)
	near(t, "the clock", state.Coast(10).Tau, 8, rounding)
	near(t, "the sum of two speeds", state.U.WorldFromRest(state.U).Beta().X, 1.2/1.36, rounding)
	near(t, "the Doppler factor", Doppler(Null(V(1, 0, 0)), state.U, AtRest), 2, rounding)
}

func TestRotationsAreAboutFixedAxesInOrder(t *testing.T) {
	// y goes to z by the turn about x, z to x by that about y, and x to y by that about z.
	if got := Rotation(V(90, 90, 90)); got.Y != V(0, 1, 0) || got.X != V(0, 0, -1) {
		t.Errorf("got %v", got)
	}
}

func TestACameraIsUprightAndRightHanded(t *testing.T) {
	for _, look := range []Vec3{V(0, 0, -1), V(3, 1, 2), V(0, 1, 0), V(0, -2, 0)} {
		axes := Facing(look)
		nearVec4(t, "its look", Vec4{S: axes.In(look.Unit())}, txyz(0, 0, 0, -1), rounding)
		nearVec4(t, "x × y", Vec4{S: axes.X.Cross(axes.Y)}, Vec4{S: axes.Z}, rounding)
		if axes.X.Y != 0 || axes.Y.Y < 0 {
			t.Errorf("looking along %v it is tilted: %v", look, axes)
		}
	}
}
