package document

import "testing"

func TestOnlyADeadEditorsWorkIsOffered(t *testing.T) {
	root := t.TempDir()
	autosaver, err := NewAutosaver(root)
	must(t, err)
	d := onDisk(t, wired)
	must(t, d.Rename(0, "plate"))
	must(t, autosaver.Write(d.Snapshot()))
	if len(FindUnsavedWork(root)) != 0 {
		t.Fatal("a living editor's work is offered")
	}

	must(t, autosaver.lock.Unlock()) // as the editor's death would
	offered := FindUnsavedWork(root)
	if len(offered) != 1 {
		t.Fatalf("%d snapshots are offered", len(offered))
	}
	recovered, err := offered[0].Recover()
	must(t, err)
	if recovered.text() != d.text() || recovered.Path() != d.Path() || !recovered.Modified() {
		t.Errorf("recovered\n%s", recovered.text())
	}

	must(t, offered[0].Discard())
	if len(FindUnsavedWork(root)) != 0 {
		t.Error("discarded work is offered again")
	}
}
