package document

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

// TestMain keeps backups and assemblies out of the user's own folders.
func TestMain(m *testing.M) { worldtest.AtHome(m.Run) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onDisk(t *testing.T, text string) *Document {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my level.yaml")
	must(t, os.WriteFile(path, []byte(text), 0o640))
	d, err := Open(path)
	must(t, err)
	return d
}

func (d *Document) text() string { return string(d.source.Bytes()) }

func (d *Document) slot(entry int, key string) Slot {
	s, _ := d.Slot(entry, key)
	return s
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

var wired = "format: 1\n" + worldtest.Objects("id: s, kind: switch", "id: l, kind: lamp, on: cart, position: [0, 1, 0]", "id: w, kind: wire, from: s, to: l",
	`id: cart, kind: mover, position: ["= 2 * 2", 0, 1 km]`)

func TestBuiltInsSaveUnchanged(t *testing.T) {
	for _, b := range levels.Builtins() {
		d, err := Open(b.Name)
		must(t, err)
		path := filepath.Join(t.TempDir(), "copy.yaml")
		if must(t, d.SaveAs(path)); contents(t, path) != string(b.Source().Bytes()) || d.Modified() {
			t.Errorf("%s changed", b.Name)
		}
	}
}

func TestEveryKindCanBePlacedWithNoProblem(t *testing.T) {
	d, err := Open("empty")
	must(t, err)
	for i, kind := range objects.Kinds {
		if kind.Name == "black_hole" { // which some of the others cannot go with
			if d.Object(4).(*objects.Sender).Target != "receiver" {
				t.Error("the sender is not aimed at the only receiver")
			}
			d, err = Open("empty")
			must(t, err)
		}
		if kind.Name == "wire" {
			must(t, d.Connect("switch", "emitter"))
		} else {
			must(t, d.Add(kind, spacetime.V(3*float64(i), 0.5, 0), ""))
		}
		if d.Problems() != nil || d.Object(d.Selection()[0]).Kind() != kind {
			t.Fatalf("%s: %v", kind.Name, d.Problems())
		}
	}
}

func TestCopiesAreWiredToEachOther(t *testing.T) {
	d := onDisk(t, wired)
	d.SelectAll()
	must(t, d.Duplicate())
	wire, lamp := d.Object(6).(*objects.Wire), d.Object(5).Base()
	if d.Problems() != nil || wire.From != "s2" || wire.To != "l2" || lamp.On != "cart2" || lamp.Position != spacetime.V(0, 1, 0) ||
		d.Object(7).Base().Position != spacetime.V(5, 0, 1001) {
		t.Errorf("%v\n%s", d.Problems(), d.text())
	}
}

func TestRenamingAndDeletingMendWhatNamesTheObject(t *testing.T) {
	d := onDisk(t, wired)
	if must(t, d.Write(d.slot(1, "id"), "my: lamp")); d.Object(2).(*objects.Wire).To != "my: lamp" || d.Write(d.slot(1, "id"), "s") == nil {
		t.Errorf("after renaming:\n%s", d.text())
	}
	d.Select(0, 3)
	if must(t, d.Delete()); d.Entries() != 1 || d.Problems() != nil || d.Object(0).Base().Position != spacetime.V(4, 1, 1000) {
		t.Errorf("after deleting: %v\n%s", d.Problems(), d.text())
	}
	if d.Undo() != "Delete" || len(d.Selection()) != 2 {
		t.Errorf("undo selects %v", d.Selection())
	}
}

func TestADragKeepsFormulasAndSpellings(t *testing.T) {
	d := onDisk(t, wired)
	d.Select(3, 1)
	move := Gesture{Key: "position", Change: spacetime.V(0.1, 0.2, 0)}
	if preview := d.Preview(move).Level.Objects[3].Base().Position; preview != spacetime.V(4.1, 0.2, 1000) || d.Modified() {
		t.Errorf("the preview is at %v", preview)
	}
	for range 3 {
		must(t, d.Apply(move))
	}
	if want := strings.Replace(wired, `"= 2 * 2", 0,`, `"= 2 * 2 + 0.3", 0.6,`, 1); d.text() != want {
		t.Errorf("got\n%s", d.text())
	}
}

func TestAFieldRefusesWhatItCannotTakeAndDropsItsRivals(t *testing.T) {
	d := onDisk(t, "format: 1\n"+worldtest.Objects("id: a, kind: mover, legs: [{duration: 1}], loop: true"))
	if err := d.Write(d.slot(0, "velocity"), "1.2c", "0", "0"); err == nil || d.Modified() {
		t.Error("1.2c was taken")
	}
	if must(t, d.Write(d.slot(0, "velocity"), "8", "0.1c", "0")); !strings.Contains(d.text(), "{id: a, kind: mover, velocity: [8, 0.1c, 0]}") {
		t.Errorf("got\n%s", d.text())
	}
}

func TestALevelWithProblemsStillShowsWhatIsSound(t *testing.T) {
	d := onDisk(t, strings.Replace(wired, "kind: mover", "kind: mover, size: -1", 1))
	if sound := d.Plan().Level.Objects; len(d.Problems()) != 1 || len(sound) != 1 || sound[0].Base().ID != "s" {
		t.Errorf("%v; %d objects are left", d.Problems(), len(sound))
	}
}

func TestRandomEditsUndoAndRedo(t *testing.T) {
	for seed, b := range levels.Builtins() {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		d, path := New(b.Source(), ""), filepath.Join(t.TempDir(), "random.yaml")
		limited := strings.Contains(d.text(), "kind: black_hole") || strings.Contains(d.text(), "kind: nebula") // an edit may then be refused
		for range 25 {
			d.Select(random.IntN(d.Entries()+1)-1, random.IntN(d.Entries()+1)-1)
			switch pick := random.IntN(5); {
			case pick == 0:
				must(t, d.Delete())
			case pick == 1:
				must(t, d.Duplicate())
			case pick == 2:
				must(t, d.Add(objects.Kinds[random.IntN(8)], spacetime.V(1, 2, 3), ""))
			case pick == 3 && d.Selection()[0] >= 0:
				must(t, d.Rename(d.Selection()[0], d.namer().fresh("name")))
			default:
				must(t, d.Apply(Gesture{Key: "position", Change: spacetime.V(0.5, 0, -1)}))
			}
			must(t, d.SaveAs(path))
			again, err := Open(path)
			must(t, err)
			for _, p := range d.Level().Params { // what is remembered of the last reading must not go stale
				value := p.Default + (min(p.Max, p.Default+1)-p.Default)*random.Float64()
				d.Set(p.Name, value)
				again.Set(p.Name, value)
			}
			fresh, _ := again.Source().Read(again.Plan().Settings)
			if (d.Problems() != nil && !limited) || again.text() != d.text() || !reflect.DeepEqual(fresh.Objects, d.Level().Objects) {
				t.Fatalf("%s: %v\n%s", b.Name, d.Problems(), d.text())
			}
		}
		last := d.text()
		for d.Undo() != "" {
		}
		if !bytes.Equal(d.source.Bytes(), b.Source().Bytes()) {
			t.Errorf("%s: undoing all gives\n%s", b.Name, d.text())
		}
		for d.Redo() != "" {
		}
		if d.text() != last {
			t.Errorf("%s: redoing all gives\n%s", b.Name, d.text())
		}
	}
}

func TestSavingKeepsModeAndLinks(t *testing.T) {
	target := onDisk(t, wired).Path()
	link := filepath.Join(t.TempDir(), "link.yaml")
	must(t, os.Symlink(target, link))
	d, err := Open(link)
	must(t, err)
	must(t, d.Rename(0, "plate"))
	must(t, d.Save())
	info, err := os.Stat(target)
	must(t, err)
	if files, _ := os.ReadDir(filepath.Dir(target)); contents(t, target) != d.text() || info.Mode().Perm() != 0o640 || len(files) != 1 || d.Modified() {
		t.Errorf("mode %v, %d files, and\n%s", info.Mode(), len(files), contents(t, target))
	}
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	d := onDisk(t, wired)
	path := d.Path()
	must(t, d.Rename(0, "plate"))
	for _, impossible := range []string{filepath.Join(path+".none", "a.yaml"), filepath.Dir(path)} { // it cannot be made; it cannot be replaced
		if d.SaveAs(impossible) == nil || !d.Modified() || d.Path() != path || contents(t, path) != wired {
			t.Errorf("saving as %s", impossible)
		}
	}
}

func TestChangesFromOutside(t *testing.T) {
	d := onDisk(t, wired)
	outside := func(text string) (bool, error) {
		must(t, os.WriteFile(d.Path(), []byte(text), 0o640))
		return d.Reload()
	}
	if reloaded, err := outside(wired + "c: 5\n"); !reloaded || err != nil || d.Level().C != 5 || d.Modified() {
		t.Errorf("a change to a saved level: %v, %v", reloaded, err)
	}
	if reloaded, err := outside("format: ["); reloaded || err == nil || d.Level().C != 5 {
		t.Errorf("a broken file: %v, %v", reloaded, err)
	}
	d.Undo()
	if reloaded, err := outside(wired + "c: 7\n"); reloaded || err == nil || !errors.Is(d.Save(), ErrChangedOutside) || contents(t, d.Path()) != wired+"c: 7\n" {
		t.Errorf("a change beside unsaved edits: %v, %v", reloaded, err)
	}
	must(t, os.Remove(d.Path()))
	if _, err := d.Reload(); err == nil || !d.Modified() || d.Save() != nil || contents(t, d.Path()) != wired {
		t.Errorf("a file that is gone: %v", err)
	}
}

func TestOnlyADeadEditorsWorkIsOffered(t *testing.T) {
	root, d := t.TempDir(), onDisk(t, wired)
	keeper, err := NewKeeper(root)
	must(t, err)
	must(t, d.Rename(0, "plate"))
	if must(t, keeper.Keep(d.Snapshot())); len(Orphans(root)) != 0 {
		t.Fatal("a living editor's work is offered")
	}
	must(t, keeper.lock.Unlock())
	orphans := Orphans(root)
	if len(orphans) != 1 {
		t.Fatalf("%d copies", len(orphans))
	}
	again, err := orphans[0].Recover()
	if must(t, err); again.text() != d.text() || again.Path() != d.Path() || !again.Modified() {
		t.Errorf("recovered\n%s", again.text())
	}
	if must(t, orphans[0].Discard()); len(Orphans(root)) != 0 {
		t.Error("a discarded copy is offered again")
	}
}

func TestRenamingMendsTheReadingsInAnswers(t *testing.T) {
	for _, questions := range []string{"[%s]", "%s"} { // a list of one needs no brackets
		d := onDisk(t, "format: 1\nobjects: [{id: c, kind: mover}, {id: c2, kind: clock}]\nquestions: "+
			fmt.Sprintf(questions, `{ask: a, answer: "[c:x in c at 2] / c + [c2:x]", mistakes: {answer: "[c2:fire=c:count]"}}`)+"\n")
		must(t, d.Rename(0, "$1 car"))
		if q := d.Level().Questions[0]; q.Answer != "[$1 car:x in $1 car at 2] / c + [c2:x]" || q.Mistakes[0].Answer != "[c2:fire=$1 car:count]" {
			t.Errorf("after renaming:\n%s", d.text())
		}
	}
}
