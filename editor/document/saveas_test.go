package document

import (
	"os"
	"path/filepath"
	"testing"

	"slowlight/runtime/world/worldtest"
)

const walled = "format: 1\nobjects: [{id: wall, kind: prop, material: {texture: wall.png}}]\n"

func TestASaveElsewhereThatFailsLeavesNoAssetsAndRenamesNone(t *testing.T) {
	d := onDisk(t, walled)
	worldtest.WriteFiles(t, filepath.Dir(d.Path()), map[string]string{"wall.png": "mine"})
	locked := filepath.Join(t.TempDir(), "locked.yaml")
	worldtest.WriteFiles(t, filepath.Dir(locked), map[string]string{"wall.png": "another", "locked.yaml": "old"})
	must(t, os.Chmod(locked, 0o444))

	if err := d.SaveAs(locked); err == nil {
		t.Fatal("a read-only file was replaced")
	}
	if files := countFilesBeside(t, locked); files != 2 || d.text() != walled {
		t.Errorf("it leaves %d files, and the level\n%s", files, d.text())
	}
}

func TestALevelIsNotSavedOverItsAsset(t *testing.T) {
	d := onDisk(t, walled)
	folder := filepath.Dir(d.Path())
	worldtest.WriteFiles(t, folder, map[string]string{"wall.png": "mine"})
	must(t, os.Link(filepath.Join(folder, "wall.png"), filepath.Join(folder, "link.yaml")))

	if err := d.SaveAs(filepath.Join(folder, "link.yaml")); err == nil {
		t.Error("it was saved")
	}
}
