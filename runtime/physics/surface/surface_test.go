package surface

import (
	"image"
	"image/color"
	"math"
	"testing"

	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/spectrum"
)

var xyz = spacetime.V

// Seen from outside with y up, U must grow to the right on every side, or writing would be mirrored.
func TestSpotsOnEachKindOfFace(t *testing.T) {
	for name, tc := range map[string]struct {
		primitive shape.Primitive
		unit      Vec3
		behind    bool
		want      Spot
	}{
		"front":        {shape.Box, xyz(0.5, 0.5, 1), false, Spot{U: 0.5, V: 1, HalfU: 1, HalfV: 2}},
		"back":         {shape.Box, xyz(0.5, 0.5, -1), false, Spot{U: -0.5, V: 1, HalfU: 1, HalfV: 2}},
		"right":        {shape.Box, xyz(1, 0.5, 0.5), false, Spot{U: -1.5, V: 1, HalfU: 3, HalfV: 2}},
		"top":          {shape.Box, xyz(0.5, 1, 0.5), false, Spot{U: 0.5, V: -1.5, HalfU: 1, HalfV: 3}},
		"plate":        {shape.Plate, xyz(0.5, 0.5, 0), false, Spot{U: 0.5, V: 1, HalfU: 1, HalfV: 2}},
		"plate's back": {shape.Plate, xyz(0.5, 0.5, 0), true, Spot{U: -0.5, V: 1, HalfU: 1, HalfV: 2}},
		"cylinder":     {shape.Cylinder, xyz(1, 0.5, 0), false, Spot{U: math.Pi, V: 1, HalfU: 2 * math.Pi, HalfV: 2}},
		"cone's base":  {shape.Cone, xyz(0.5, -1, 0.5), false, Spot{U: 0.5, V: 1.5, HalfU: 1, HalfV: 3}},
		"sphere, 30° north": {
			shape.Sphere, xyz(0, 0.5, math.Sqrt(0.75)), false, Spot{V: math.Pi / 3, HalfU: 2 * math.Pi, HalfV: math.Pi},
		},
	} {
		solid := shape.NewSolid(tc.primitive, Vec3{}, xyz(2, 4, 6))
		got := SpotAt(&solid, tc.unit, tc.behind)
		placeMiss := math.Hypot(got.U-tc.want.U, got.V-tc.want.V)
		sizeMiss := math.Hypot(got.HalfU-tc.want.HalfU, got.HalfV-tc.want.HalfV)
		if !(placeMiss+sizeMiss < 1e-14) {
			t.Errorf("%s: got %+v, want %+v", name, got, tc.want)
		}
	}
}

func TestEachPatternInksItsShareOfAFace(t *testing.T) {
	const samples = 400 // along each side of a face of two cells, so that each line's edges fall between samples
	longMarks := RulerLine * RulerLong
	shortMarks := 9 * RulerLine / 2 * RulerShort
	for pattern, want := range map[Pattern]float64{
		Plain:   0,
		Checks:  0.5,
		Stripes: 0.5,
		Bands:   0.5,
		Grid:    1 - (1-GridLine)*(1-GridLine),
		Ruler:   longMarks + shortMarks,
	} {
		decor := Decor{Pattern: pattern, Cell: 1}
		inked := 0.0
		for column := range 2 * samples {
			for row := range samples {
				u := (float64(column)+0.5)/samples - 1
				v := 2*(float64(row)+0.5)/samples - 1
				inked += decor.InkShare(Spot{U: u, V: v, HalfU: 1, HalfV: 1})
			}
		}
		if got := inked / (2 * samples * samples); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s inks %v, want %v", PatternNames[pattern], got, want)
		}
	}
}

func TestPatternsStartAtTheLowerLeftCorner(t *testing.T) {
	secondColumn := Spot{U: -1, V: -2, HalfU: 2.5, HalfV: 2.5}
	for pattern, want := range map[Pattern]float64{Checks: 1, Stripes: 1, Bands: 0} {
		if got := (&Decor{Pattern: pattern, Cell: 1}).InkShare(secondColumn); got != want {
			t.Errorf("%s has %v in the second cell of the lowest row", PatternNames[pattern], got)
		}
	}
}

func TestAStencilIsStretchedOrFitted(t *testing.T) {
	stencil := image.NewAlpha(image.Rect(0, 0, 2, 2))
	stencil.SetAlpha(1, 0, color.Alpha{A: 255}) // top right
	decor := Decor{Cell: 1, Stencil: stencil}
	spot := Spot{U: StencilFill / 2, V: 0.5, HalfU: 4 * StencilFill, HalfV: 1}

	if got := decor.InkShare(spot); math.Abs(got-0.625) > 1e-12 { // an eighth of a pixel right of the middle
		t.Errorf("stretched, the ink is %v", got)
	}
	decor.Fit = true
	if got := decor.InkShare(spot); math.Abs(got-1) > 1e-12 {
		t.Errorf("fitted, the ink is %v", got)
	}
}

func TestAPictureIsUprightAndBlendedInLinearLight(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 2, 2))
	picture.SetRGBA(0, 0, color.RGBA{R: 255, A: 255})
	picture.SetRGBA(1, 0, color.RGBA{G: 255, A: 255})
	picture.SetRGBA(0, 1, color.RGBA{B: 255, A: 255})
	for name, tc := range map[string]struct {
		u, v float64
		want spectrum.RGB
	}{
		"top left":        {-0.5, 0.5, spectrum.RGB{R: 1}},
		"beyond the edge": {7, 1, spectrum.RGB{G: 1}},
		"the middle":      {0, 0, spectrum.RGB{R: 0.25, G: 0.25, B: 0.25}},
	} {
		miss := SamplePicture(picture, tc.u, tc.v).Plus(-1, tc.want)
		if !(max(miss.Peak(), miss.Scale(-1).Peak()) < 1e-14) {
			t.Errorf("%s is off by %v", name, miss)
		}
	}
}

func TestAPanoramaHasMinusZInTheMiddle(t *testing.T) {
	u, v := PanoramaPlace(xyz(0, 0.5, -math.Sqrt(0.75)))
	rightU, _ := PanoramaPlace(xyz(1, 0, 0))
	if u != 0 || math.Abs(v-1.0/3) > 1e-15 || rightU != 0.5 {
		t.Errorf("30° up is at %v, %v, and the right at %v", u, v, rightU)
	}
}

func TestWhichMaterialsTakeLightAndWhichGlow(t *testing.T) {
	paint := spectrum.NewPaint(spectrum.RGB{R: 1}, 0, 0)
	line := spectrum.NewLine(500)
	for name, tc := range map[string]struct {
		material          Material
		takesLight, glows bool
	}{
		"paint":               {Material{Light: paint}, true, false},
		"unlit paint":         {Material{Light: paint, Unlit: true}, false, false},
		"a line":              {Material{Light: line}, false, true},
		"paint on a line":     {Material{Light: line, Decor: &Decor{Ink: paint}}, true, true},
		"black ink on a line": {Material{Light: line, Decor: &Decor{}}, false, true},
		"a line on paint":     {Material{Light: paint, Decor: &Decor{Ink: line}}, true, true},
	} {
		if tc.material.TakesLight() != tc.takesLight || tc.material.Glows() != tc.glows {
			t.Errorf("%s: takes light %v, glows %v", name, tc.material.TakesLight(), tc.material.Glows())
		}
	}
}

func TestStarsAreEvenAndFewAreBright(t *testing.T) {
	const count = 2000
	var sum Vec3
	faintest := math.Inf(1)
	var fluxes []float64
	for _, star := range Stars(count, 1) {
		sum = sum.Add(star.Towards)
		flux := star.SolidAngle * star.Light.Shifted(1).Luminance()
		fluxes = append(fluxes, flux)
		faintest = min(faintest, flux)
	}
	bright := 0.0
	for _, flux := range fluxes {
		if flux > 4*faintest {
			bright++
		}
	}

	// Each is allowed three standard deviations.
	if sum.Len() > 3*math.Sqrt(count) || math.Abs(bright-count/4) > 3*math.Sqrt(count*3/16) {
		t.Errorf("their directions add up to %v, and %v are four times as bright as the faintest", sum, bright)
	}
}
