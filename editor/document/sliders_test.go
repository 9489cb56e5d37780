package document

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/objects/quantity"
)

// sliderLevel has one object, with some fields.
func sliderLevel(t *testing.T, fields string) *Document {
	t.Helper()
	source, err := levels.Parse("level.yaml", []byte("format: 1\nobjects:\n- {id: train, "+fields+"}\n"))
	if err != nil {
		t.Fatal(err)
	}
	return New(source, "")
}

func numberAt(d *Document, key string, index int) Number {
	slot, _ := d.Slot(0, key)
	return Number{Slot: slot, Index: index}
}

func TestASliderIsOneUndoStepAndMovesOnlyItsNumber(t *testing.T) {
	d := sliderLevel(t, "kind: mover, velocity: [0.6c, 0.6c, 0]")
	before := string(d.Source().Bytes())
	speed := numberAt(d, "velocity", 0)
	if err := d.MakeSlider(speed); err != nil {
		t.Fatal(err)
	}

	beta := d.ParamOf(speed)
	if beta == nil || !beta.Open || beta.Default != 0.6 || beta.Min != 0 || beta.Max < 0.7 || beta.Max >= 0.8 {
		t.Fatalf("with 0.6c across, it must stop short of 0.8c:\n%s", d.Source().Bytes())
	}
	d.SetParam(beta.Name, 0.25)
	if got := d.Object(0).Base().Velocity; got.X != 0.25 || got.Y != 0.6 {
		t.Errorf("the slider gives the velocity %v", got)
	}

	d.Undo()
	if string(d.Source().Bytes()) != before || d.CanUndo() || len(d.Problems()) > 0 {
		t.Errorf("one undo leaves\n%s", d.Source().Bytes())
	}
}

func TestAPersonalValueStaysNearTheAuthors(t *testing.T) {
	d := sliderLevel(t, "kind: prop, size: [10, 2, 3]")
	length := numberAt(d, "size", 0)
	if err := d.MakePersonal(length); err != nil {
		t.Fatal(err)
	}
	p := d.ParamOf(length)
	if p.Name != "length" || !p.Personal || p.Unit != "m" || p.Min != 7 || p.Max != 13 || p.Step != 0.1 {
		t.Errorf("it made\n%s", d.Source().Bytes())
	}
}

func TestAParameterGoesWithItsLastUse(t *testing.T) {
	d := sliderLevel(t, "kind: prop, size: [10, 2, 3]")
	length, depth := numberAt(d, "size", 0), numberAt(d, "size", 2)
	for i, step := range []struct {
		do         func() error
		wantParams int
	}{
		{do: func() error { return d.MakeSlider(length) }, wantParams: 1},
		{do: func() error { return d.UseParam(depth, d.ParamsFor(depth)[0].Name) }, wantParams: 1},
		{do: func() error { return d.MakePlain(length) }, wantParams: 1},
		{do: func() error { return d.MakePlain(depth) }, wantParams: 0},
	} {
		if err := step.do(); err != nil || len(d.Level().Params) != step.wantParams || len(d.Problems()) > 0 {
			t.Fatalf("step %d: %v, %v in\n%s", i, err, d.Problems(), d.Source().Bytes())
		}
	}
	if size := d.Object(0).Base().Size; size.X != 10 || size.Y != 2 || size.Z != 10 {
		t.Errorf("the size is %v", size)
	}
}

// Whether the level as a whole allows a value is for the checker. Here the field itself must, at both ends.
func TestEveryNumberOfEveryKindGetsARangeThatItsFieldAllows(t *testing.T) {
	for _, kind := range objects.Kinds {
		d := sliderLevel(t, "kind: "+kind.Name)
		var try func(slot Slot)
		try = func(slot Slot) {
			for _, number := range d.Numbers(slot) {
				checkParamRange(t, d.Trial(), number, (*Document).MakeSlider)
				checkParamRange(t, d.Trial(), number, (*Document).MakePersonal)
			}
			if group, isGroup := slot.Field.Value.(field.Group); isGroup {
				for _, inner := range group() {
					try(slot.Child(inner))
				}
			}
		}
		for _, declared := range kind.New().Fields() {
			try(Slot{Entries: []int{0}, Keys: levels.Path{declared.Key}, Field: declared})
		}
	}
}

func checkParamRange(t *testing.T, d *Document, number Number, makeParam func(*Document, Number) error) {
	t.Helper()
	if err := makeParam(d, number); err != nil || d.ParamOf(number) == nil {
		t.Fatalf("%v: %v in\n%s", number.Keys, err, d.Source().Bytes())
	}
	p := *d.ParamOf(number)
	if !p.Bounded() || p.Default < p.Min || p.Default > p.Max || math.Round((p.Max-p.Min)/p.Step) < 2 {
		t.Errorf("%v has no range to slide in:\n%s", number.Keys, d.Source().Bytes())
	}
	for _, end := range []float64{p.Min, p.Max} {
		words := d.numberWords(number.Slot, 0)
		for i := range words {
			words[i] = strings.ReplaceAll(words[i], p.Name, fmt.Sprintf("(%s)", quantity.Tidy(end)))
		}
		vector, _ := number.Field.Value.(field.Vector)
		if err := d.Validate(number.Slot, words...); err != nil && vector.Use != field.Direction {
			t.Errorf("%v at %g: %v", number.Keys, end, err)
		}
	}
}

func TestASlidersRangeMayBeTypedInItsOwnUnit(t *testing.T) {
	d := sliderLevel(t, "kind: mover, velocity: [0.6c, 0, 0]")
	if err := d.MakePersonal(numberAt(d, "velocity", 0)); err != nil {
		t.Fatal(err)
	}
	most := Slot{
		Entries: []int{objects.LevelEntry},
		Keys:    levels.Path{"params", "beta", "max"},
		Field:   *field.Find(new(objects.NewParam("beta")).Fields(), "max"),
	}
	if err := d.Write(most, "0.85c"); err != nil || d.Level().Param("beta").Max != 0.85 {
		t.Errorf("the error is %v, and the level\n%s", err, d.Source().Bytes())
	}
	if err := d.Write(most, "0.9 m/s"); err == nil {
		t.Error("another unit is taken for the slider's")
	}
}
