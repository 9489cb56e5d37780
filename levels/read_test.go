package levels

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"slowlight/objects"
)

func read(text string, set Settings) (*objects.Level, Problems) {
	s, err := Parse("f", []byte(text))
	if problems, ok := errors.AsType[Problems](err); ok {
		return nil, problems
	}
	return s.Read(set)
}

func mustRead(t *testing.T, text string, set Settings) *objects.Level {
	t.Helper()
	level, problems := read(text, set)
	if problems != nil {
		t.Fatalf("%v\n%s", problems, text)
	}
	return level
}

func TestAllProblemsShowAtOnceWithPlaceAndCure(t *testing.T) {
	_, problems := read(`format: 1
objects:
  - id: rod
    kind: mover
    velocty: [1, 0, 0]
  - id: rod
    kind: mover
    velocity: [0.8c, 0.7c, 0]
  - kind: prop
  - id: gun
    kind: sender
    speed: 10
    target: rdo
    material:
      color: #ff8800
  - {id: é, kind: clok}
  - {id: x, kind: prop, on: é, position: [0,5, 0, 0]}
`, nil)
	want := []string{
		`f:5:5: "velocty" is not a field of a mover; did you mean "velocity"?`,
		`f:6:9: id: "rod" is already the id of an object above`,
		`f:8:15: velocity: the speed is 1.06301c`,
		`f:9:5: id is missing`,
		`f:12:12: speed: 1c is as fast as light or faster: write less than 1c`,
		`f:13:13: target: no object has the id "rdo"; did you mean "rod"?`,
		`f:15:7: color: it has no value: a # starts a comment`,
		`f:16:19: kind: "clok" is not known; did you mean "clock"?`,
		`f:17:42: position: it has 4 numbers`,
	}
	if len(problems) != len(want) {
		t.Fatalf("got\n%v", problems)
	}
	for i, p := range problems {
		if !strings.HasPrefix(p.Error(), want[i]) {
			t.Errorf("got  %v\nwant %s", p, want[i])
		}
	}
}

func TestEachFaultIsNamed(t *testing.T) {
	const object = "format: 1\nobjects:\n- {id: a, kind: mover, "
	const two = "format: 1\nobjects:\n- {id: g, kind: gate}\n- {id: p, kind: prop}\n- {id: w, kind: wire, "
	for text, want := range map[string]string{
		"":                                                 "f:1:1: this is not a level",
		"title: x":                                         "f:1:1: format is missing",
		"format: 2\nnew: thing":                            "f:1:9: format: this level is in format 2",
		"format: 1\nc: 0":                                  "f:2:4: c: 0 is too small",
		"format: 1\nc: 1\nc: 2":                            "f:3:1: c: it is given twice",
		"format: 1\nc: .nan":                               `f:2:4: c: ".nan" is not a finite number`,
		"format: 1\nc: 2,5":                                `f:2:4: c: "2,5" has a comma`,
		"format: 1\nsky:\n\tcolor: red":                    "f:3:1: this line is indented with a tab",
		"format: 1\n---\nformat: 1":                        "f:2:1: a second document starts here",
		"format: 1\ntitle: caf\xe9":                        "f:2:11: this character is not UTF-8",
		"format: 1\ntitle: Lab 1: rods":                    "f:2:13: a text that holds a colon needs quotes",
		"format: 1\nsky: &s {horizon: *s}":                 "f:2:19: this alias stands inside",
		"format: 1\nsky: {color: #fff}":                    "f:2:14: a # starts a comment",
		"format: 1\nparams: {b: {default: 2, max: 1}}":     "f:2:13: b: the default 2 lies outside its range, any to 1",
		"format: 1\nparams: {c: 1}":                        `f:2:10: "c" already has a meaning`,
		object + "size: 2 kg}":                             `f:3:30: size: "kg" is not a unit of length`,
		object + "size: [1, 0, 1]}":                        "f:3:30: size: each extent must be more than 0",
		object + `size: "= 1 / 0"}`:                        "f:3:30: size: in the formula",
		object + `size: "= bet"}`:                          `"bet" is not a parameter`,
		object + `size: "= len('abc')"}`:                   `"len" is not a function`,
		object + `size: "= 1 > 0 ? 1 : 2"}`:                "only numbers, names",
		object + "velocity: [1, 0, 0], orbit: {}}":         "f:3:45: orbit: it cannot go with velocity",
		object + "position: [1, 1, 0], orbit: {}}":         "position is 1 m off the orbit's plane",
		object + "legs: [{velocity: [1, 0, 0]}]}":          "f:3:31: a leg needs duration",
		object + "orbit: {}, mass: 1}":                     "mass: it cannot go with orbit",
		object + "mass: 1, on: player}":                    "on: it cannot go with mass",
		object + "on: a}":                                  "it would ride on itself",
		object + "shape: box, mass: 1}":                    "only a round sphere can have mass",
		object + "size: 10, spin: [0, 200, 0]}":            "its rim would move at 1.75c",
		object + "repeat: [{count: 1000}, {count: 1000}]}": "at most 250000 objects",
		two + "from: p, to: g}":                            `the prop "p" never sends a signal`,
		two + "from: g, to: p}":                            `the prop "p" does nothing on a signal`,
		two + "from: g, to: g, speed: 2c}":                 "2c is too large",
		two + "from: g, to: h}\n- {id: h, kind: gate}\n- {id: v, kind: wire, from: h, to: g}": "a loop of wires with no delay (g → h → g)",
		"format: 1\nobjects: [{id: a, kind: goal}, {id: b, kind: goal}]":                      "at most one goal",
	} {
		if _, problems := read(text, nil); !strings.Contains(problems.Error(), want) {
			t.Errorf("%q:\ngot  %v\nwant %s", text, problems, want)
		}
	}
}

func TestEverySpellingGivesTheSameLevel(t *testing.T) {
	const clean = "format: 1\nobjects:\n  - id: é\n    kind: mover\n    size: 10\n    position: [2000, 0, 0]\n    velocity: [8, 0, 0]\n  - {id: b, kind: mover, size: 10}\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want, edited := mustRead(t, clean, nil), mustRead(t, strings.Replace(clean, "size: 10", "size: 3", 1), nil)
	for name, text := range map[string]string{
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": utf16, "markers": "---\n" + clean + "...\n",
		"letter case": strings.NewReplacer("kind: mover", "Kind: MOVER", "size", "Size").Replace(clean),
		"numbers":     strings.NewReplacer("size: 10\n", "size: 010\n", "2000", "2 km", "[8", `["0.8 c"`).Replace(clean),
		"a merge":     "format: 1\nobjects:\n- {<<: &m {kind: mover, size: 1e1}, id: é, position: [2e3, 0, 0], velocity: [0.8c, 0, 0]}\n- {id: b, <<: *m}",
		"JSON":        `{"format":1,"objects":[{"id":"\u00e9","kind":"mover","size":10,"position":[2000,0,0],"velocity":["= 0.8 * c",0,0]},{"id":"b","kind":"mover","size":[10,10,10]}]}`,
	} {
		if got := mustRead(t, text, nil); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got.Objects[0])
		}
		s, _ := Parse("f", []byte(text))
		draft := s.Draft()
		draft.Set(Path{"objects", 0, "size"}, "3")
		next, err := draft.Finish()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := mustRead(t, string(next.Bytes()), nil); !reflect.DeepEqual(got, edited) {
			t.Errorf("%s, edited and saved:\n%s", name, next.Bytes())
		}
	}
}

func TestUnitsAndFormulas(t *testing.T) {
	for text, want := range map[string]float64{
		"1 AU": 149597870700, "2 ly": 2 * 9460730472580800, "= 10 / gamma(beta)": 6, "= 2 * sin(30) + 2^3 - -1": 10, "= 7 / 2": 3.5,
		"= atan2(1, 1) + max(1, c)": 55, "= 1e3 * pi": 1000 * math.Pi,
	} {
		level := mustRead(t, fmt.Sprintf("format: 1\nparams: {beta: 0.6}\nplayer: {position: [%q, 0, 0]}", text), Settings{"beta": 0.8})
		if got := level.Player.Position.X; math.Abs(got-want) > 1e-14*want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
	level := mustRead(t, "format: 1\nduration: 2 days\nplayer: {thrust: 2 g}", nil)
	if level.Duration != 172800 || level.Player.Thrust != 19.6133 {
		t.Errorf("2 days are %v s, and 2 g is %v", level.Duration, level.Player.Thrust)
	}
	for _, set := range []Settings{{"beta": 1}, {"bta": 0}} {
		if _, problems := read("format: 1\nparams: {beta: {default: 0.6, max: 0.99}}", set); len(problems) != 1 {
			t.Errorf("%v: %v", set, problems)
		}
	}
}

func TestARepeatMakesAGrid(t *testing.T) {
	level := mustRead(t, `{format: 1, objects: [{id: t, kind: clock, offset: "= 10 * i + j", material: {text: "{i}-{j}"}, repeat: [{count: 2, step: [5, 0, 0]}, {count: 3, step: [0, 1, 0]}]}]}`, nil)
	last := level.Objects[len(level.Objects)-1].(*objects.Timepiece)
	if len(level.Objects) != 6 || last.ID != "t.1.2" || last.Offset != 12 || last.Position.Array() != [3]float64{5, 2, 0} || last.Material.Text != "1-2" {
		t.Errorf("%d objects, the last %+v", len(level.Objects), last)
	}
}

func TestBuiltInsAreSoundOverTheirWholeRanges(t *testing.T) {
	for _, b := range Builtins() {
		level := mustRead(t, string(b.data), nil)
		for _, p := range level.Params {
			mustRead(t, string(b.data), Settings{p.Name: p.Min})
			mustRead(t, string(b.data), Settings{p.Name: p.Max})
		}
		if level.Title == "" {
			t.Errorf("%s has no title", b.Name)
		}
	}
}

func TestALevelCutShortNeverPanics(t *testing.T) {
	b, _ := FindBuiltin("signals")
	for n := range len(b.data) {
		level, problems := read(string(b.data[:n]), nil)
		if level == nil && (len(problems) == 0 || problems[0].Line < 1) {
			t.Fatalf("cut at %d: neither a level nor a located problem", n)
		}
	}
}

// Parsing a list's items apart must give just what parsing the whole does.
func TestItemsParseAsTheWholeDoes(t *testing.T) {
	texts := []string{
		"objects:\n- a: 1\n\n# note\n- b: |\n    - x\n- c: [1,\n    2] # end\n\nafter: {x: 1}\n", "x: 1\r\nobjects: # all\r\n  - {a: 1}\r\n  - b:\r\n      - 1\r\n",
		"objects:\n- a: \"x\n- y\"\n- b\n", "t: \"\nobjects:\n- a\n- b\n\"\n", "objects:\n- a\n-\n  b: 1\n- c",
	}
	for _, b := range Builtins() {
		texts = append(texts, string(b.data))
	}
	split := 0
	for _, text := range texts {
		whole, _, _ := parseYAML(text)
		if parts, _ := parseByItems(text, nil); parts != nil {
			if split++; !reflect.DeepEqual(parts, whole) {
				t.Errorf("they differ for\n%s", text)
			}
		}
	}
	if split < 4 {
		t.Errorf("only %d were split", split)
	}
}

func FuzzRead(f *testing.F) {
	for _, b := range Builtins() {
		if len(b.data) < 1500 {
			f.Add(string(b.data))
		}
	}
	f.Add(handwritten)
	f.Add("objects:\n  - kind: &empty\n    id: # none")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse("f", []byte(text))
		if err != nil {
			return
		}
		WithoutFaults(s.Read(nil))
		draft := s.Draft()
		draft.Set(Path{"objects", 0, "material", "color"}, "red")
		if next, err := draft.Finish(); err == nil && next.Words(Path{"objects", 0, "material", "color"})[0] != "red" {
			t.Error("the edit did not take")
		}
	})
}
