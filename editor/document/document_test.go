package document

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// TestMain keeps backups and assemblies out of the user's own folders.
func TestMain(m *testing.M) { worldtest.WithTempHome(m.Run) }

// wired is a level in which a switch (entry 0) is wired (2) to a lamp (1) that rides on a cart (3).
var wired = levelOf(
	"id: s, kind: switch",
	"id: l, kind: lamp, on: cart, position: [0, 1, 0]",
	"id: w, kind: wire, from: s, to: l",
	`id: cart, kind: mover, position: ["= 2 * 2", 0, 1 km]`,
)

// levelOf is the text of a level with some objects, each given as what goes between its braces.
func levelOf(objects ...string) string { return "format: 1\n" + worldtest.Objects(objects...) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, name string) *Document {
	t.Helper()
	d, err := Open(name)
	must(t, err)
	return d
}

// onDisk writes a text to a file in a folder of its own, and opens it.
func onDisk(t *testing.T, text string) *Document {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my level.yaml")
	must(t, os.WriteFile(path, []byte(text), 0o640))
	return mustOpen(t, path)
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// countFilesBeside counts the files in a file's folder, itself included.
func countFilesBeside(t *testing.T, path string) int {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	return len(files)
}

func (d *Document) text() string { return string(d.source.Bytes()) }

func (d *Document) slot(entry int, key string) Slot {
	slot, _ := d.Slot(entry, key)
	return slot
}

func (d *Document) position(entry int) spacetime.Vec3 { return d.Object(entry).Base().Position }

func (d *Document) mustContain(t *testing.T, want string) {
	t.Helper()
	if !strings.Contains(d.text(), want) {
		t.Errorf("want %s in\n%s", want, d.text())
	}
}

// run simulates the level, which must have no problems, to the end of its duration.
func (d *Document) run(t *testing.T) measure.Report {
	t.Helper()
	if d.Problems() != nil {
		t.Fatalf("%v\n%s", d.Problems(), d.text())
	}
	w := worldtest.Start(t, d.Plan())
	end := w.Metres(w.Level.Duration)
	must(t, w.Settle(t.Context(), end))
	return measure.Run(w, end, spacetime.AtRest)
}

func TestALevelWithProblemsStillShowsWhatDoesNotDependOnThem(t *testing.T) {
	d := onDisk(t, strings.Replace(wired, "kind: mover", "kind: mover, size: -1", 1))
	left := d.Plan().Level.Objects
	if len(d.Problems()) != 1 || len(left) != 1 || left[0].Base().ID != "s" {
		t.Errorf("%v; %d objects are left", d.Problems(), len(left))
	}
}

func TestWhatIsNoLevelOfThisFormatDoesNotOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.yaml")
	for _, text := range []string{"format: [", "just words", "format: 2"} {
		must(t, os.WriteFile(path, []byte(text), 0o640))
		if _, err := Open(path); err == nil {
			t.Errorf("%q opens", text)
		}
	}
}

func TestTheSelectionKeepsItsOrderAndHoldsOnlyWhatExists(t *testing.T) {
	d := onDisk(t, wired)
	for _, entry := range []int{3, 0, 1, 0} {
		d.Toggle(entry)
	}
	if !slices.Equal(d.Selection(), []int{3, 1}) {
		t.Errorf("after toggling it is %v", d.Selection())
	}

	d.Select(0, 4)
	if len(d.Selection()) != 0 {
		t.Errorf("with an entry that is gone it is %v", d.Selection())
	}
}

func TestAPlanAtOtherSettingsSharesWhatHasNoFormulaAndLeavesTheDocumentAlone(t *testing.T) {
	source, err := levels.Parse("test.yaml", []byte(`format: 1
params: {width: 1}
objects:
- {id: fixed, kind: prop}
- {id: slid, kind: prop, size: = width}
`))
	if err != nil {
		t.Fatal(err)
	}
	doc := New(source, "")
	plan := doc.Plan()

	for _, width := range []float64{3, 1} {
		other, err := plan.WithSetting("width", width)
		if err != nil {
			t.Fatal(err)
		}
		if other.Level.Objects[0] != doc.Object(0) {
			t.Error("the object with no formula was read again")
		}
		if got, own := other.Level.Objects[1].Base().Size.X, doc.Object(1).Base().Size.X; got != width || own != 1 {
			t.Errorf("the width is %v in the plan and %v in the document, want %v and 1", got, own, width)
		}
	}
}
