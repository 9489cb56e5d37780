package quantity

import (
	"math"
	"strconv"
	"testing"
)

func FuzzQuantity(f *testing.F) {
	for _, seed := range []string{"0.8 c", "1e3", "010", "2 km", "−3", "= 10 / gamma(beta)", "= min(1, 2) ^ -atan2(c, pi) % 3", "= 1..9", "= [1][0]", `= "a" + 1`, "= 0x1p3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scope := NewScope(10)
		scope.Names["beta"] = 0.6
		x, err := scope.Quantity(text, Length)
		if err != nil {
			return
		}
		if !(math.Abs(x) <= Largest) {
			t.Errorf("it gave %v", x)
		}
		if plain, err := strconv.ParseFloat(text, 64); err == nil && plain != x {
			t.Errorf("it gave %v, not %v", x, plain)
		}
		if again, err := scope.Quantity(Length.Format(x), Length); err != nil || math.Abs(again-x) > 1e-11*math.Abs(x) {
			t.Errorf("%v is written as %s, which gives %v, %v", x, Length.Format(x), again, err)
		}
	})
}

// Where signs and powers meet, calculators and textbooks agree.
func TestPrecedence(t *testing.T) {
	for formula, want := range map[string]float64{"-2^2": -4, "2^3^2": 512, "2^-1": 0.5, "8/2/2": 2, "1 - 2 - 3": -4, "010": 10, "1/2*3": 1.5, ".5 + 5.": 5.5} {
		if got, err := NewScope(1).Evaluate(formula); err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", formula, got, err, want)
		}
	}
}
