package spacetime

import (
	"math"
	"testing"
)

func TestRootRunsToTheLastDigit(t *testing.T) {
	for name, tc := range map[string]struct {
		f          func(float64) float64
		a, b, want float64
	}{
		"smooth":   {func(x float64) float64 { return x*x - 2 }, 0, 2, math.Sqrt2},
		"falling":  {math.Cos, 3, 0, math.Pi / 2},
		"lopsided": {func(x float64) float64 { return math.Exp(x) - 2 }, -50, 50, math.Ln2},
		"a step":   {func(x float64) float64 { return math.Copysign(1, x-0.3) }, 0, 1, 0.3},
		"at a":     {math.Sin, 0, 1, 0},
	} {
		near(t, name, Root(tc.f, tc.a, tc.f(tc.a), tc.b, tc.f(tc.b)), tc.want, 3e-16)
	}
}

func TestARisingRootIsSoughtOnlyWithinItsBounds(t *testing.T) {
	f := func(x float64) float64 { return math.Cbrt(x) + 100 }
	if x, ok := RisingRootByStep(f, 5, 1); !ok || math.Abs(x+1e6) > 1e-9 {
		t.Errorf("got %v, %v", x, ok)
	}
	if x, ok := risingRootWithin(f, 5, f(5), -1e5, forever); ok {
		t.Errorf("got %v, out of bounds", x)
	}
}
