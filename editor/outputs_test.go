package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/runtime/class"
	"slowlight/runtime/world"
	"slowlight/runtime/world/worldtest"
)

// saveOver answers an open chooser with the name of a file that exists, and agrees to replace it. It gives the words
// of the dialog that follows.
func (w *drivenWindow) saveOver(name string) string {
	overlays := w.host.Window.Canvas().Overlays()
	w.answerDialog(name, "Save")
	w.answerDialog(name, "Yes")

	var words []string
	if top := overlays.Top(); top != nil {
		for _, part := range test.LaidOutObjects(top) {
			if label, ok := part.(*widget.Label); ok {
				words = append(words, label.Text)
			}
		}
	}
	w.closeOverlays()
	return strings.Join(words, " ")
}

func TestNoDialogSavesOverWhatTheWindowHasRead(t *testing.T) {
	folder := t.TempDir()
	files := map[string]string{
		"lab.yaml":  "format: 1\nobjects: [{id: wall, kind: prop, material: {texture: wall.png}}]\n",
		"wall.png":  "a picture",
		"work.yaml": "hand_in: 1\nstudent: Ada\n",
	}
	worldtest.WriteFiles(t, folder, files)
	plan, err := world.Load(filepath.Join(folder, "lab.yaml"), nil)
	if err != nil {
		t.Fatal(err)
	}
	session, err := class.OpenReview(plan, filepath.Join(folder, "work.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	w := newDrivenWindowOf(t, session)
	w.open(document.ForStudent(session))
	w.mustCatchUp()

	for name, id := range map[string]actions.ID{
		"lab.yaml": fileSaveCopy, "work.yaml": fileSaveCopy, "wall.png": fileSavePicture,
	} {
		w.do(id)
		if said := w.saveOver(name); !strings.Contains(said, "would replace the input") {
			t.Errorf("saving over %s is answered with %q", name, said)
		}
		if data, _ := os.ReadFile(filepath.Join(folder, name)); string(data) != files[name] {
			t.Errorf("%s has become %q", name, data)
		}
	}
}
