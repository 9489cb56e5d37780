package quantity

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"slowlight/runtime/physics/spacetime"
)

// testScope has c = 10 m/s and beta = 0.6.
func testScope() *Scope {
	scope := NewScope(10)
	scope.Names["beta"] = 0.6
	return scope
}

// near allows only for rounding. It is false of NaN.
func near(got, want float64) bool { return math.Abs(got-want) <= 1e-14*math.Abs(want) }

// The sizes of the units are those that the SI and the IAU define.
func TestQuantitiesComeOutInPlainUnits(t *testing.T) {
	for _, tc := range []struct {
		text      string
		dimension *Dimension
		want      float64
	}{
		{"3", Length, 3},
		{" 3 m ", Length, 3},
		{"−1.5e3mm", Length, -1.5},
		{"1 ly", Length, 9_460_730_472_580_800},
		{"1 AU", Length, 149_597_870_700},
		{"1 yr", Time, 31_557_600},
		{"2.2 µs", Time, 2.2e-6},
		{"2.2 μs", Time, 2.2e-6},
		{"0.8c", Speed, 0.8},
		{"0.8 c", Speed, 0.8},
		{"5", Speed, 0.5},
		{"18 km/h", Speed, 0.5},
		{"= beta * c", Speed, 0.6},
		{"18 km/h", LightSpeed, 5},
		{"2 g", Acceleration, 19.6133},
		{"2 g", Mass, 0.002},
		{"3.141592653589793 rad", Angle, 180},
		{"60 rpm", TurnRate, 360},
		{"0.55 um", Wavelength, 550},
		{"= 10 / gamma(beta)", Length, 8},
	} {
		if got, err := testScope().Quantity(tc.text, tc.dimension); err != nil || !near(got, tc.want) {
			t.Errorf("%q as %s: got %v, %v; want %v", tc.text, tc.dimension.Name, got, err, tc.want)
		}
	}
}

func TestABadQuantityIsRefusedWithAdvice(t *testing.T) {
	for _, tc := range []struct {
		text      string
		dimension *Dimension
		advice    string
	}{
		{"", Length, "missing"},
		{"1,5", Length, "write decimals with a point"},
		{".inf", Length, "not a finite number"},
		{"beta", Pure, "start with ="},
		{"3 s", Length, "use one of m, "},
		{"0.5c", Length, "not a unit of length"},
		{"0.5c", LightSpeed, "not a unit of speed"},
		{"3 m", Pure, `leave out "m"`},
		{"1e31", Length, "too large"},
		{"1e20 ly", Length, "at most 1e+30"},
	} {
		_, err := testScope().Quantity(tc.text, tc.dimension)
		if err == nil || !strings.Contains(err.Error(), tc.advice) {
			t.Errorf("%q as %s: got %v, want %q", tc.text, tc.dimension.Name, err, tc.advice)
		}
	}
}

func TestNumbersAreWrittenAsAPersonWould(t *testing.T) {
	for _, tc := range []struct {
		x    float64
		want string
	}{
		{0.30000000000000004, "0.3"},
		{math.Copysign(0, -1), "0"},
		{299792458, "299792458"},
		{2.0 / 3, "0.666666666667"},
		{0.00001, "0.00001"},
		{-2.2e-6, "-2.2e-06"},
		{1e12, "1e+12"},
	} {
		if got := Tidy(tc.x); got != tc.want {
			t.Errorf("%v: got %s, want %s", tc.x, got, tc.want)
		}
	}
	if got := Speed.FormatVector(spacetime.V(0.6, 0, -0.25)); got != "[0.6c, 0, -0.25c]" {
		t.Errorf("a velocity is written as %s", got)
	}
}

func FuzzQuantity(f *testing.F) {
	for _, seed := range []string{
		"0.8 c", "1e3", "010", "2 km", "−3",
		"= 10 / gamma(beta)", "= min(1, 2) ^ -atan2(c, pi) % 3", "= 1..9", "= [1][0]", `= "a" + 1`, "= 0x1p3",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scope := testScope()
		x, err := scope.Quantity(text, Length)
		if err != nil {
			return
		}
		if math.IsNaN(x) || math.Abs(x) > Largest {
			t.Errorf("it gave %v", x)
		}
		if plain, err := strconv.ParseFloat(text, 64); err == nil && plain != x {
			t.Errorf("it gave %v, not %v", x, plain)
		}

		written := Length.Format(x)
		if again, err := scope.Quantity(written, Length); err != nil || math.Abs(again-x) > 1e-11*math.Abs(x) {
			t.Errorf("%v is written as %s, which gives %v, %v", x, written, again, err)
		}
	})
}
