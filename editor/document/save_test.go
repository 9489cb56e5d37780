package document

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"slowlight/levels"
)

func TestBuiltInsSaveUnchanged(t *testing.T) {
	for _, builtin := range levels.Builtins() {
		d := mustOpen(t, builtin.Name)
		path := filepath.Join(t.TempDir(), "copy.yaml")
		must(t, d.SaveAs(path))
		if contents(t, path) != string(builtin.Source().Bytes()) || d.Modified() {
			t.Errorf("%s changed", builtin.Name)
		}
	}
}

func TestSavingKeepsModeAndLinks(t *testing.T) {
	target := onDisk(t, wired).Path()
	link := filepath.Join(t.TempDir(), "link.yaml")
	must(t, os.Symlink(target, link))

	d := mustOpen(t, link)
	must(t, d.Rename(0, "plate"))
	must(t, d.Save())
	if contents(t, target) != d.text() || d.Modified() {
		t.Errorf("the link's target has\n%s", contents(t, target))
	}

	info, err := os.Stat(target)
	must(t, err)
	if files := countFilesBeside(t, target); info.Mode().Perm() != 0o640 || files != 1 {
		t.Errorf("it has the mode %v, in a folder of %d files", info.Mode(), files)
	}
}

func TestAFailedSaveLosesNothing(t *testing.T) {
	d := onDisk(t, wired)
	path := d.Path()
	must(t, d.Rename(0, "plate"))

	inMissingFolder := filepath.Join(path+".none", "a.yaml")
	folder := filepath.Dir(path)
	for _, impossible := range []string{inMissingFolder, folder} {
		err := d.SaveAs(impossible)
		if err == nil || !d.Modified() || d.Path() != path || contents(t, path) != wired {
			t.Errorf("saving as %s: %v", impossible, err)
		}
	}
}

func TestChangesFromOutside(t *testing.T) {
	d := onDisk(t, wired)
	writeAndReload := func(text string) (bool, error) {
		must(t, os.WriteFile(d.Path(), []byte(text), 0o640))
		return d.Reload()
	}

	reloaded, err := writeAndReload(wired + "c: 5\n")
	if !reloaded || err != nil || d.Level().C != 5 || d.Modified() {
		t.Errorf("a change to a saved level: %v, %v", reloaded, err)
	}

	reloaded, err = writeAndReload("format: [")
	if reloaded || err == nil || d.Level().C != 5 {
		t.Errorf("a broken file: %v, %v", reloaded, err)
	}

	d.Undo()
	reloaded, err = writeAndReload(wired + "c: 7\n")
	if reloaded || err == nil {
		t.Errorf("a change beside unsaved edits: %v, %v", reloaded, err)
	}
	err = d.Save()
	if !errors.Is(err, ErrChangedOutside) || contents(t, d.Path()) != wired+"c: 7\n" {
		t.Errorf("saving over that change: %v", err)
	}

	must(t, os.Remove(d.Path()))
	if _, err := d.Reload(); err == nil || !d.Modified() {
		t.Errorf("a file that is gone: %v", err)
	}
	must(t, d.Save())
	if contents(t, d.Path()) != wired {
		t.Errorf("saving it again gives\n%s", contents(t, d.Path()))
	}
}

func TestEarlierSavesAreKeptElsewhere(t *testing.T) {
	d := onDisk(t, wired)
	for i := range 15 {
		// A backup is named by its time, which quick saves could share.
		must(t, os.Chtimes(d.Path(), time.Time{}, time.Unix(int64(1e9+i), 0)))
		must(t, d.Rename(0, fmt.Sprint("v", i)))
		must(t, d.Save())
	}
	backups := d.Backups()
	if files := countFilesBeside(t, d.Path()); len(backups) != 10 || files != 1 {
		t.Fatalf("%d backups, and %d files in the level's folder", len(backups), files)
	}

	must(t, d.Restore(backups[2]))
	if d.ID(0) != "v11" {
		t.Errorf("the third backup is\n%s", d.text())
	}
	if label := d.Undo(); label == "" || d.ID(0) != "v14" {
		t.Errorf("undoing that gives\n%s", d.text())
	}
}
