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
	"slowlight/runtime/physics/spacetime"
)

func mustParse(t *testing.T, text string) *Source {
	t.Helper()
	source, err := Parse("f", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return source
}

// read parses and reads a text. The level is nil if the text does not parse.
func read(text string, settings Settings) (*objects.Level, Problems) {
	source, err := Parse("f", []byte(text))
	if problems, ok := errors.AsType[Problems](err); ok {
		return nil, problems
	}
	return source.Read(settings)
}

func mustRead(t *testing.T, text string, settings Settings) *objects.Level {
	t.Helper()
	level, problems := read(text, settings)
	if problems != nil {
		t.Fatalf("%v\n%s", problems, text)
	}
	return level
}

func builtinTexts() []string {
	var texts []string
	for _, builtin := range Builtins() {
		texts = append(texts, string(builtin.text()))
	}
	return texts
}

func TestEverySpellingGivesTheSameLevel(t *testing.T) {
	const plain = `format: 1
objects:
  - id: é
    kind: mover
    size: 10
    position: [2000, 0, 0]
    velocity: [8, 0, 0]
  - {id: b, kind: mover, size: 10}
`
	const merged = `format: 1
objects:
- {<<: &m {kind: mover, size: 1e1}, id: é, position: [2e3, 0, 0], velocity: [0.8c, 0, 0]}
- {id: b, <<: *m}`
	const json = `{"format":1,"objects":[` +
		`{"id":"\u00e9","kind":"mover","size":10,"position":[2000,0,0],"velocity":["= 0.8 * c",0,0]},` +
		`{"id":"b","kind":"mover","size":[10,10,10]}]}`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	otherCase := strings.NewReplacer("kind: mover", "Kind: MOVER", "size", "Size")
	otherNumbers := strings.NewReplacer("size: 10\n", "size: 010\n", "2000", "2 km", "[8", `["0.8 c"`)

	want := mustRead(t, plain, nil)
	wantEdited := mustRead(t, strings.Replace(plain, "size: 10", "size: 3", 1), nil)
	for name, text := range map[string]string{
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":       utf16,
		"markers":      "---\n" + plain + "...\n",
		"letter case":  otherCase.Replace(plain),
		"numbers":      otherNumbers.Replace(plain),
		"a merge":      merged,
		"JSON":         json,
	} {
		if got := mustRead(t, text, nil); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got.Objects[0])
		}
		saved := edited(t, text, func(d *Draft) { d.Set(inObjects(0, "size"), "3") })
		if got := mustRead(t, saved, nil); !reflect.DeepEqual(got, wantEdited) {
			t.Errorf("%s, edited and saved:\n%s", name, saved)
		}
	}
}

func TestUnitsAndFormulas(t *testing.T) {
	for value, want := range map[string]float64{
		"1 AU":                      149597870700,
		"2 ly":                      2 * 9460730472580800,
		"= 10 / gamma(beta)":        6,
		"= 2 * sin(30) + 2^3 - -1":  10,
		"= 7 / 2":                   3.5,
		"= atan2(1, 1) + max(1, c)": 55,
		"= 1e3 * pi":                1000 * math.Pi,
	} {
		text := fmt.Sprintf("format: 1\nparams: {beta: 0.6}\nplayer: {position: [%q, 0, 0]}", value)
		level := mustRead(t, text, Settings{"beta": 0.8})
		if got := level.Player.Position.X; math.Abs(got-want) > 1e-14*want {
			t.Errorf("%s: got %v, want %v", value, got, want)
		}
	}

	level := mustRead(t, "format: 1\nduration: 2 days\nplayer: {thrust: 2 g}", nil)
	if level.Duration != 172800 || level.Player.Thrust != 19.6133 {
		t.Errorf("2 days are %v s, and 2 g is %v", level.Duration, level.Player.Thrust)
	}
}

func TestASettingMustNameAParameterAndLieInItsRange(t *testing.T) {
	for _, settings := range []Settings{{"beta": 1}, {"bta": 0}} {
		if _, problems := read("format: 1\nparams: {beta: {default: 0.6, max: 0.99}}", settings); len(problems) != 1 {
			t.Errorf("%v: %v", settings, problems)
		}
	}
}

func TestARepeatMakesAGrid(t *testing.T) {
	level := mustRead(t, `{format: 1, objects: [{
  id: t, kind: clock, offset: "= 10 * i + j", material: {text: "{i}-{j}"},
  repeat: [{count: 2, step: [5, 0, 0]}, {count: 3, step: [0, 1, 0]}]
}]}`, nil)
	if len(level.Objects) != 6 {
		t.Fatalf("it has %d objects", len(level.Objects))
	}
	last := level.Objects[5].(*objects.Clock)
	if last.ID != "t.1.2" || last.Offset != 12 || last.Position != spacetime.V(5, 2, 0) || last.Material.Text != "1-2" {
		t.Errorf("the last is %+v", last)
	}
}

func TestBuiltInsHaveNoProblemsOverTheirWholeRanges(t *testing.T) {
	for _, builtin := range Builtins() {
		text := string(builtin.text())
		level := mustRead(t, text, nil)
		for _, param := range level.Params {
			if !param.Bounded() { // it is a named constant
				continue
			}
			mustRead(t, text, Settings{param.Name: param.Min})
			mustRead(t, text, Settings{param.Name: param.Max})
		}
		if level.Title == "" || level.Title != builtin.Title() {
			t.Errorf("%s has the title %q, and is listed as %q", builtin.Name, level.Title, builtin.Title())
		}
	}
}

func TestALevelCutShortNeverPanics(t *testing.T) {
	builtin, err := FindBuiltin("signals")
	if err != nil {
		t.Fatal(err)
	}
	for length := range len(builtin.text()) {
		level, problems := read(string(builtin.text()[:length]), nil)
		if level == nil && (len(problems) == 0 || problems[0].Line < 1) {
			t.Fatalf("cut at %d: neither a level nor a located problem", length)
		}
	}
}

func FuzzRead(f *testing.F) {
	const longestSeed = 1500 // the fuzzer is slow to vary more
	for _, text := range builtinTexts() {
		if len(text) < longestSeed {
			f.Add(text)
		}
	}
	f.Add(handwritten)
	f.Add("objects:\n  - kind: &empty\n    id: # none")

	f.Fuzz(func(t *testing.T, text string) {
		source, err := Parse("f", []byte(text))
		if err != nil {
			return
		}
		WithoutFaults(source.Read(nil))

		colour := inObjects(0, "material", "color")
		draft := source.Draft()
		draft.Set(colour, "red")
		if next, err := draft.Finish(); err == nil && next.Words(colour)[0] != "red" {
			t.Error("the edit did not take")
		}
	})
}
