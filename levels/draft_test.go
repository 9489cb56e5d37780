package levels

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const handwritten = `# My lesson
format: 1
title: 'It''s 🚀'   # stays
description: >-
  Two lines
  folded.

objects:
    # the first
    - id: a
      kind: mover
      velocity: [ 0.8c, 0, 0 ]  # fast
      material: &paint
        color: "#f80"

    - {id: b, kind: prop, material: *paint}
    - {id: c, kind: prop, material: {<<: *paint, ir: 1}}
# the end
`

func inObjects(steps ...any) Path { return Path{"objects"}.With(steps...) }

// edited is a text after an edit, which must not be refused.
func edited(t *testing.T, text string, change func(*Draft)) string {
	t.Helper()
	draft := mustParse(t, text).Draft()
	change(draft)
	next, err := draft.Finish()
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return string(next.Bytes())
}

// editsOfHandwritten has, for each edit, the only changes that it may make to the text: pairs of old and new.
var editsOfHandwritten = map[string]struct {
	edit         func(*Draft)
	replacements []string
}{
	"nothing": {
		edit: func(d *Draft) { d.Set(inObjects(0, "velocity"), "[0.8c, 0, 0]") },
	},
	"a number": {
		edit:         func(d *Draft) { d.Set(inObjects(0, "velocity", 0), "0.5c") },
		replacements: []string{"0.8c", "0.5c"},
	},
	"a quoted text": {
		edit:         func(d *Draft) { d.Set(Path{"title"}, Quote("a: #b\n")) },
		replacements: []string{"'It''s 🚀'", `"a: #b\n"`},
	},
	"a folded text": {
		edit:         func(d *Draft) { d.Set(Path{"description"}, "One") },
		replacements: []string{">-\n  Two lines\n  folded.", "One"},
	},
	"a new field": {
		edit:         func(d *Draft) { d.Set(inObjects(0, "size"), "2") },
		replacements: []string{"\"#f80\"\n", "\"#f80\"\n      size: 2\n"},
	},
	"a new group": {
		edit:         func(d *Draft) { d.Set(Path{"player", "fov"}, "30") },
		replacements: []string{"ir: 1}}\n", "ir: 1}}\nplayer: {fov: 30}\n"},
	},
	"fields in braces": {
		edit: func(d *Draft) {
			d.Set(inObjects(1, "size"), "2")
			d.Remove(inObjects(1, "id"))
		},
		replacements: []string{"{id: b, kind: prop, material: *paint}", "{kind: prop, material: *paint, size: 2}"},
	},
	"a first field": {
		edit:         func(d *Draft) { d.Remove(inObjects(0, "id")) },
		replacements: []string{"- id: a\n      kind", "- kind"},
	},
	"an object": {
		edit:         func(d *Draft) { d.Remove(inObjects(1)) },
		replacements: []string{"\n\n    - {id: b, kind: prop, material: *paint}", ""},
	},
	"a new object": {
		edit:         func(d *Draft) { d.Append(inObjects(), "id: d\nkind: prop") },
		replacements: []string{"ir: 1}}\n", "ir: 1}}\n    - id: d\n      kind: prop\n"},
	},
	"through a merge": {
		edit:         func(d *Draft) { d.Set(inObjects(2, "material", "color"), "red") },
		replacements: []string{"ir: 1}}", "ir: 1, color: red}}"},
	},
	"what is merged": {
		edit:         func(d *Draft) { d.Remove(inObjects(2, "material", "color")) },
		replacements: []string{"<<: *paint, ", ""},
	},
	"an anchor's value": {
		edit:         func(d *Draft) { d.Set(inObjects(0, "material", "color"), "red") },
		replacements: []string{`"#f80"`, "red", "*paint", `{color: "#f80"}`},
	},
}

func TestAnEditChangesOnlyItsOwnText(t *testing.T) {
	for name, tc := range editsOfHandwritten {
		for _, newline := range []string{"\n", "\r\n"} {
			asFile := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", newline) }
			want := asFile(strings.NewReplacer(tc.replacements...).Replace(handwritten))
			got := edited(t, asFile(handwritten), tc.edit)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s:\n%s", name, diff)
			}
		}
	}
}

func TestAListCanBeEmptiedAndFilledAgain(t *testing.T) {
	text := edited(t, "format: 1\nobjects:\n- id: a # gone\n- id: b\nc: 5\n", func(d *Draft) {
		d.Remove(inObjects(0))
		d.Remove(inObjects(1))
	})
	text = edited(t, text, func(d *Draft) { d.Append(inObjects(), "id: x\nkind: prop") })
	if want := "format: 1\nobjects:\n  - id: x\n    kind: prop\nc: 5\n"; text != want {
		t.Errorf("got %q", text)
	}
}

func TestAValueThatIsNotYAMLIsRefused(t *testing.T) {
	draft := mustParse(t, handwritten).Draft()
	draft.Set(Path{"title"}, "[open")
	if next, err := draft.Finish(); err == nil {
		t.Errorf("it wrote\n%s", next.Bytes())
	}
}

func TestAPathThatNamesNothingIsRefused(t *testing.T) {
	for _, path := range []Path{nil, {nil}, {"objects", -1}, {"objects", 0.5, "id"}} {
		for name, edit := range map[string]func(*Draft){
			"Set":    func(d *Draft) { d.Set(path, "1") },
			"Append": func(d *Draft) { d.Append(path, "1") },
			"Remove": func(d *Draft) { d.Remove(path) },
		} {
			draft := mustParse(t, handwritten).Draft()
			edit(draft)
			if next, err := draft.Finish(); err == nil {
				t.Errorf("%s at %v wrote\n%s", name, path, next.Bytes())
			}
		}
	}
}

// Finish checks each edit against its meaning, so what this looks for is an edit that is refused.
func TestRandomEditsAllTake(t *testing.T) {
	texts := []string{
		handwritten,
		`{"format": 1, "objects": [{"id": "a", "kind": "prop"}]}`,
		"{\n  \"format\": 1,\n  \"objects\": [\n    {\n      \"id\": \"a\"\n    }\n  ]\n}\n",
		"format: 1\nobjects:",
	}
	for seed, text := range append(texts, builtinTexts()...) {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		for range 60 {
			source := mustParse(t, text)
			text = edited(t, text, func(d *Draft) { editAtRandom(d, source, random) })
		}
	}
}

func editAtRandom(d *Draft, source *Source, random *rand.Rand) {
	keys := []string{"id", "size", "position", "material", "legs"}
	values := []string{"1", Quote("= a, b"), "[1, 2, 3]", "{a: 1}", "a: 1\nb: [2]"}

	count := source.Len(inObjects())
	object := inObjects(random.IntN(max(count, 1)))
	key := keys[random.IntN(len(keys))]
	value := values[random.IntN(len(values))]
	choice := random.IntN(7)
	switch {
	case count == 0 || choice == 0:
		d.Append(inObjects(), fmt.Sprintf("id: n%d\nkind: prop", count))
	case choice == 1:
		d.Append(inObjects(), source.Snippet(object))
	case choice == 2:
		d.Remove(object)
	case choice == 3:
		d.Remove(object.With(key))
	case choice == 4:
		d.Set(object.With(key), value)
	case choice == 5:
		d.Append(object.With("legs"), value)
	default:
		d.Set(object.With("material", "ink", key), value)
	}
}

func TestEditsLeaveTheRunsOfItemsBetweenThemAsTheyWere(t *testing.T) {
	const head, tail = "format: 1\nobjects:\n", "title: after\n"
	item := func(number int, more string) string {
		return fmt.Sprintf("  - {id: o%d, kind: prop%s}  # number %[1]d\n", number, more)
	}

	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		const count = 12
		text := head
		for i := range count {
			text += item(i, "")
		}
		draft := mustParse(t, text+tail).Draft()

		want := head
		for i := range count {
			switch random.IntN(6) {
			case 0:
				draft.Remove(inObjects(i))
			case 1:
				draft.Set(inObjects(i, "size"), "2")
				want += item(i, ", size: 2")
			default:
				want += item(i, "")
			}
		}
		if random.IntN(2) == 0 {
			draft.Append(Path{"objects"}, "{id: last, kind: prop}")
			want += "  - {id: last, kind: prop}\n"
		}

		edited, err := draft.Finish()
		if err != nil {
			t.Fatal(err)
		}
		if got := string(edited.Bytes()); got != want+tail {
			t.Fatalf("got\n%s\nwant\n%s", got, want+tail)
		}
	}
}
