package editor

import (
	"testing"

	"fyne.io/fyne/v2"

	"slowlight/runtime/class/lab/bench"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/worldtest"
)

func TestTheRulerIsDraggedAlongAPoleAndEditsNothing(t *testing.T) {
	u := newTeacher(t)
	u.openText("format: 1\nplayer: {position: [0, 0, 8]}\n" +
		worldtest.Objects("id: pole, kind: mover, shape: box, size: [10, 0.2, 0.2], velocity: [0.6c, 0, 0]"))
	u.settle()
	u.do(childID(viewInstruments, "ruler"))
	u.drag(spacetime.V(-4, 0, 0), spacetime.V(4, 0, 0))

	got := u.lab.Bench.Measurements()
	if len(got) != 1 || got[0].String() != "length = 8\u00a0m in the world frame" {
		t.Errorf("it reads %v", got)
	}
	if u.doc.CanUndo() || len(u.doc.Selection()) > 0 {
		t.Error("the drag has selected or moved the pole")
	}

	u.click("γ")
	u.press(fyne.KeyEscape)
	if u.host.HasOverlay() || u.lab.Bench.InHand() != bench.Ruler {
		t.Error("the first Escape must close only the explanation")
	}
	u.press(fyne.KeyEscape)
	if u.lab.Bench.InHand() != bench.NoInstrument {
		t.Error("the second must put the ruler away")
	}
}

func TestModifyListsWhatIsUnlockedAndOpensOnIt(t *testing.T) {
	w := twinsWindow(t)
	w.signIn("Ada")
	w.mustCatchUp()
	w.do(fileModify)

	list := w.layout.unlocked
	if !list.panel.Visible() || len(list.shown) == 0 {
		t.Fatal("nothing is listed")
	}
	if selection := w.doc.Selection(); len(selection) != 1 || selection[0] != list.shown[0].Entry {
		t.Errorf("%v is selected, and %v is listed", selection, list.shown)
	}
}
