package document

import (
	"testing"

	"slowlight/objects"
	"slowlight/objects/field"
)

func TestAFieldRefusesWhatItCannotTakeAndDropsWhatItExcludes(t *testing.T) {
	d := onDisk(t, levelOf("id: a, kind: mover, legs: [{duration: 1}], loop: true"))
	if err := d.Write(d.slot(0, "velocity"), "1.2c", "0", "0"); err == nil || d.Modified() {
		t.Error("1.2c was taken")
	}

	must(t, d.Write(d.slot(0, "velocity"), "8", "0.1c", "0"))
	d.mustContain(t, "{id: a, kind: mover, velocity: [8, 0.1c, 0]}")
}

func TestClearingTakesAnItemAndThenTheList(t *testing.T) {
	d := onDisk(t, levelOf("id: a, kind: mover, legs: [{duration: 1}, {duration: 2}], loop: true"))
	must(t, d.Clear(d.slot(0, "legs"), 0))
	d.mustContain(t, "legs: [{duration: 2}], loop: true")

	must(t, d.Clear(d.slot(0, "legs"), 0))
	d.mustContain(t, "{id: a, kind: mover}")

	if d.Clear(d.slot(0, "id")) == nil {
		t.Error("the id was cleared")
	}
}

func TestATriedValueLastsUntilItsParameterChanges(t *testing.T) {
	d := onDisk(t, "format: 1\n")
	must(t, d.AddParam("beta"))
	writeParam := func(key, word string) {
		scratch := objects.NewParam("beta")
		group := Slot{Entries: []int{objects.LevelEntry}, Keys: paramsPath.With("beta")}
		must(t, d.Write(group.Child(*field.Find(scratch.Fields(), key)), word))
	}
	wantBeta := func(when string, want float64) {
		if got := d.Level().Param("beta").Value; got != want {
			t.Errorf("%s it is %v, want %v", when, got, want)
		}
	}

	d.SetParam("beta", 0.8)
	wantBeta("once it is set", 0.8)
	writeParam("default", "0.3")
	wantBeta("with a new default", 0.3)

	d.SetParam("beta", 0.8)
	d.Undo()
	d.Undo()
	if d.Problems() != nil {
		t.Errorf("with the parameter gone: %v", d.Problems())
	}
}
