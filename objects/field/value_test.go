package field

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"slowlight/objects/quantity"
	"slowlight/runtime/physics/spacetime"
)

// testScope is that of member 2 of a row, with c = 10 m/s.
func testScope() *quantity.Scope {
	scope := quantity.NewScope(10)
	scope.Names["i"] = 2
	return scope
}

func number(d *quantity.Dimension, r Range) Number {
	return Number{To: new(float64), Dimension: d, Range: r}
}

func vector(d *quantity.Dimension, use VectorUse) Vector {
	return Vector{To: new(spacetime.Vec3), Dimension: d, Use: use}
}

func text(use TextUse) Text { return Text{To: new(string), Use: use} }

func shapes() []string { return []string{"box", "sphere"} }

func TestAScalarIsWrittenBackInItsPlainForm(t *testing.T) {
	for _, tc := range []struct {
		value      Scalar
		text, want string
	}{
		{number(quantity.Length, Positive), "2 km", "2000"},
		{number(quantity.Speed, SlowerThanLight), "8", "0.8c"},
		{number(quantity.Pure, Fraction), "1", "1"},
		{number(quantity.Time, SpanOrForever), "For ever", "forever"},
		{text(OwnID), " car{i} ", "car2"},
		{text(Words), "{= 3 * i} m, {j}", "6 m, {j}"},
		{text(Prose), " {= 3 * i} in {i}", " {= 3 * i} in 2"},
		{Choice{To: new(string), Options: shapes()}, " Sphere", "sphere"},
		{Flag{To: new(bool)}, "Yes", "true"},
		{Flag{To: new(true)}, "off", "false"},
		{Colour{To: new(color.RGBA)}, "#F80", "#ff8800"},
		{Colour{To: new(color.RGBA)}, "orange", "#ffa500"}, // as CSS has it
		{Assignments{To: new(Settings)}, "n = 5; beta=0.8;", "beta=0.8; n=5"},
		{Formula{To: new(string)}, "[a:t] / c", "[a:t] / c"},
		{Recording{To: new(string)}, "ab\n  cd", "abcd"},
	} {
		err := tc.value.Parse(tc.text, testScope())
		if got := tc.value.Format(nil); err != nil || got != tc.want {
			t.Errorf("%q: got %q, %v; want %q", tc.text, got, err, tc.want)
		}
	}
}

func TestABadScalarIsRefusedAndChangesNothing(t *testing.T) {
	for _, tc := range []struct {
		value        Scalar
		text, advice string
	}{
		{number(quantity.Length, Positive), "0", "more than 0"},
		{number(quantity.Length, Positive), "1e-19", "at least 1e-18"},
		{number(quantity.Time, NotNegative), "-1", "at least 0"},
		{number(quantity.Time, NotNegative), "forever", "not a number"},
		{number(quantity.Pure, Fraction), "1.5", "at most 1"},
		{number(quantity.Pure, Range{Max: 2, ExcludesMax: true}), "2", "less than 2"},
		{number(quantity.Pure, Range{Max: 9, Whole: true}), "2.5", "whole"},
		{number(quantity.Speed, SlowerThanLight), "10", "as fast as light"},
		{text(OwnID), "a/1", "no / in it"},
		{text(Reference), " ", "write an id"},
		{text(Prose), strings.Repeat("a", MaxText+1), "at most"},
		{Choice{To: new(string), Options: shapes()}, "spere", `did you mean "sphere"?`},
		{Flag{To: new(bool)}, "1", "neither"},
		{Colour{To: new(color.RGBA)}, "ff8800", "not a colour"},
		{Colour{To: new(color.RGBA)}, "#ff88", "not a colour"},
		{Assignments{To: new(Settings)}, "n=1; beta", "sets nothing"},
		{Formula{To: new(string)}, "[a:t] / x", "not a parameter"},
	} {
		before := tc.value.Format(nil)
		err := tc.value.Parse(tc.text, testScope())
		if err == nil || !strings.Contains(err.Error(), tc.advice) {
			t.Errorf("%.20q: got %v, want %q", tc.text, err, tc.advice)
		}
		if after := tc.value.Format(nil); after != before {
			t.Errorf("%.20q changed %q to %q", tc.text, before, after)
		}
	}
}

func TestWhatIsNotSetIsWrittenAsNothing(t *testing.T) {
	for _, value := range []Scalar{number(quantity.Mass, Positive), Colour{To: new(color.RGBA)}} {
		if got := value.Format(nil); got != "" {
			t.Errorf("%T: got %q", value, got)
		}
	}
	if got := vector(quantity.Pure, Direction).FormatAll(nil); got != nil {
		t.Errorf("a direction: got %q", got)
	}
}

func TestASequenceIsWrittenBackInItsPlainForm(t *testing.T) {
	for _, tc := range []struct {
		value       Sequence
		items, want string
	}{
		{vector(quantity.Speed, AnyVector), "6 0 -0.5c", "0.6c 0 -0.5c"},
		{vector(quantity.Length, Size), "50cm", "0.5 0.5 0.5"},
		{vector(quantity.Length, Size), "1 1 0", "1 1 0"},
		{Numbers{To: new([]float64), Dimension: quantity.Time, Range: AnyNumber}, "1min -2", "60 -2"},
		{Names{To: new([]string)}, "Car{i} b", "Car2 b"},
		{Names{To: new([]string), Options: shapes}, "Box", "box"},
	} {
		_, err := tc.value.ParseAll(strings.Fields(tc.items), testScope())
		if got := tc.value.FormatAll(nil); err != nil || !slices.Equal(got, strings.Fields(tc.want)) {
			t.Errorf("%s: got %q, %v; want %s", tc.items, got, err, tc.want)
		}
	}
}

func TestABadSequenceSaysWhichItemIsAtFault(t *testing.T) {
	band := Numbers{To: new([]float64), Dimension: quantity.Wavelength, Range: NotNegative, Interval: true}
	for _, tc := range []struct {
		value  Sequence
		items  string
		item   int
		advice string
	}{
		{vector(quantity.Length, AnyVector), "1", NoItem, "three numbers"},
		{vector(quantity.Length, AnyVector), "1 5 0 0", NoItem, "decimal comma"},
		{vector(quantity.Length, AnyVector), "1 2s 3", 1, "not a unit"},
		{vector(quantity.Length, Size), "1 1 -1", 2, "at least 0"},
		{vector(quantity.Pure, Direction), "0 0 0", NoItem, "points nowhere"},
		{vector(quantity.Speed, AnyVector), "0.8c 0.8c 0", NoItem, "as fast as light"},
		{band, "600 500", NoItem, "the smaller first"},
		{band, "500 -1", 1, "at least 0"},
		{Names{To: new([]string), Options: shapes}, "box cone", 1, "not known"},
	} {
		item, err := tc.value.ParseAll(strings.Fields(tc.items), testScope())
		if item != tc.item || err == nil || !strings.Contains(err.Error(), tc.advice) {
			t.Errorf("%s: got item %d, %v; want item %d, %q", tc.items, item, err, tc.item, tc.advice)
		}
	}
}
