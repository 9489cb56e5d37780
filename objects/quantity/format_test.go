package quantity

import (
	"math"
	"testing"
)

func TestNumbersAreWrittenForADisplay(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{ShownBeta(0), "0.000c"},
		{ShownBeta(0.6), "0.600c"},
		{ShownBeta(0.99995), "0.999950c"},
		{ShownBeta(0.00012), "0.00012c"},
		{Brief(2.0 / 3), "0.667"},
		{Brief(1234.56), "1235"},
		{Brief(9.109e-31), "9.11e-31"},
		{Short(math.Copysign(0, -1), 4), "0"},
		{ShownTime(0), "0.00 s"},
		{ShownTime(-2.5), "-2.50 s"},
		{ShownTime(0.00125), "0.00125 s"},
		{ShownTime(2.2e-6), "2.2 µs"},
		{ShownTime(-6.683e-8), "-66.83 ns"},
		{ShownTime(172800), "2.000 d"},
		{ShownTime(3e9), "3e+09 s"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
