package spectrum

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func chromaticity(c RGB) (x, y float64) {
	xyz := rgbFromXYZ.Inv().Mul3x1(mgl64.Vec3{c.R, c.G, c.B})
	sum := xyz[0] + xyz[1] + xyz[2]
	return xyz[0] / sum, xyz[1] / sum
}

func apart(a, b RGB) float64 {
	d := a.Plus(-1, b)
	return max(d.Peak(), d.Scale(-1).Peak())
}

func TestPublishedChromaticities(t *testing.T) {
	for name, tc := range map[string]struct {
		light Spectrum
		x, y  float64
	}{
		"illuminant A": {NewBlackBody(2855.5), 0.44757, 0.40745},
		"white, D65":   {NewPaint(RGB{1, 1, 1}, 1, 1), 0.3127, 0.3290},
		"500 nm":       {NewLine(500), 0.0082, 0.5384},
		"589 nm":       {NewLine(589), 0.5693, 0.4301},
	} {
		if x, y := chromaticity(tc.light.Shifted(1)); math.Hypot(x-tc.x, y-tc.y) > 3e-4 {
			t.Errorf("%s: got %.5f, %.5f", name, x, y)
		}
	}
}

func TestPaintIsFaithfulAndNeverNegative(t *testing.T) {
	for i := range 27 {
		want := RGB{float64(i%3) / 2, float64(i/3%3) / 2, float64(i/9) / 2}
		paint := NewPaint(want, 0, 0)
		if got := paint.Shifted(1); apart(got, want) > 1e-9 {
			t.Errorf("%v looks %v", want, got)
		}
		for nm := 50.0; nm < 1e4; nm *= 1.01 {
			if paint.Reflectance(nm) < 0 {
				t.Fatalf("%v is negative at %.0f nm", want, nm)
			}
		}
	}
}

// On the way from red through white to blue, green stays between the other two.
func TestShiftedWhiteIsNeverGreenOrPurple(t *testing.T) {
	white := NewPaint(RGB{1, 1, 1}, 0, 0)
	for d := 0.3; d < 20; d *= 1.02 {
		if c := white.Shifted(d); c.G > 1.03*max(c.R, c.B) || c.G < 0.97*min(c.R, c.B) {
			t.Fatalf("at D = %.2f it is %.3g", d, c)
		}
	}
}

func TestTablesMatchIntegration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		d := math.Exp(3*random.Float64() - 0.9)
		s := []Spectrum{
			NewPaint(RGB{random.Float64(), random.Float64(), random.Float64()}, random.Float64(), random.Float64()),
			NewBlackBody(3000 + 9000*random.Float64()).Times(3), NewLine(d * (410 + 280*random.Float64())),
		}[i%3]
		got, slope := s.Tabled(d)
		want := s.Shifted(d)
		if apart(got, want) > 0.01*want.Peak() || apart(got.Plus(0.001*d, slope), s.Shifted(1.001*d)) > 0.01*want.Peak() {
			t.Fatalf("%v at D = %v: got %v with slope %v, want %v", s, d, got, slope, want)
		}
	}
}

func TestScreenColours(t *testing.T) {
	for v := range 256 {
		if c := (color.RGBA{uint8(v), 0, 255, 255}); Tone(FromScreen(c)).Screen() != c {
			t.Errorf("%v comes back as %v", c, Tone(FromScreen(c)).Screen())
		}
	}
	if c := Tone(RGB{900, 300, -5}); c.Peak() > 1 || !(c.R > c.G && c.G > c.B && c.B > 0.8) {
		t.Errorf("a blinding orange is %v", c)
	}
}
