package levels

import (
	"reflect"
	"slices"
	"testing"
)

func TestRereadingGivesWhatReadingDoesAndSharesWhatStayed(t *testing.T) {
	source := mustParse(t, `format: 1
params: {width: 1}
objects:
- {id: first, kind: prop}
- {id: fixed, kind: mover, velocity: [2, 0, 0], material: {texture: a.png}}
- {id: formula, kind: prop, size: "= width"}
`)
	var cache Cache
	level, _ := source.Reread(nil, &cache)

	for _, step := range []struct {
		name       string
		edit       func(*Draft)
		wantShared []string
	}{
		{"one object", func(d *Draft) { d.Set(inObjects(0, "size"), "2") }, []string{"fixed", "formula"}},
		{"a parameter", func(d *Draft) { d.Set(Path{"params", "width"}, "3") }, []string{"first", "fixed"}},
		{"c", func(d *Draft) { d.Set(Path{"c"}, "5") }, nil},
		{"the entries' numbers", func(d *Draft) { d.Remove(inObjects(0)) }, nil},
	} {
		draft := source.Draft()
		step.edit(draft)
		next, err := draft.Finish()
		if err != nil {
			t.Fatal(err)
		}

		got, _ := next.Reread(nil, &cache)
		if want := mustRead(t, string(next.Bytes()), nil); !reflect.DeepEqual(got, want) {
			t.Errorf("after a change of %s the cache gives another level", step.name)
		}
		var shared []string
		for _, object := range got.Objects {
			if slices.Contains(level.Objects, object) {
				shared = append(shared, object.Base().ID)
			}
		}
		if !slices.Equal(shared, step.wantShared) {
			t.Errorf("after a change of %s it shares %v, want %v", step.name, shared, step.wantShared)
		}
		source = next
		level = got
	}
}
