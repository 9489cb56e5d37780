package spacetime

import (
	"math"
	"math/rand/v2"
	"testing"
)

// rounding allows for that of closed forms and of roots, in lengths and times of about ten metres.
const rounding = 1e-12

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance) { // two infinities are equal
		t.Errorf("%s is %.16g, want %.16g", what, got, want)
	}
}

func nearVec4(t *testing.T, what string, got, want Vec4, tolerance float64) {
	t.Helper()
	if miss := got.Sub(want); !(math.Abs(miss.T)+miss.S.Len() <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func txyz(t, x, y, z float64) Vec4 { return Vec4{T: t, S: V(x, y, z)} }

// coasting is the straight worldline through a place at time 0.
func coasting(place, beta Vec3) *Worldline {
	return Inertial(State{Event: Vec4{S: place}, U: Moving(beta)})
}

// setOff is the worldline that rests at a place until time 0, and then follows one leg for ever.
func setOff(place Vec3, kind LegKind, vector Vec3) *Worldline {
	return Journey{Legs: []Leg{{Kind: kind, Span: forever, Vector: vector}}}.From(place)
}

func randomDirection(random *rand.Rand) Vec3 {
	return V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
}
