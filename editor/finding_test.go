package editor

import (
	"strings"
	"testing"

	"slowlight/editor/form"
	"slowlight/editor/shelf"
	"slowlight/runtime/class/lab/dock"
	"slowlight/runtime/physics/spacetime"
)

func TestTheFileMenuSavesTheDiagram(t *testing.T) {
	u := teacherOf(t, "kind: clock, id: clock")
	u.menu("File", "Save diagram")
	if u.lab.Dock.Tab() != dock.DiagramTab || !u.dialogSays("A slide is wide") {
		t.Error("the diagram is not open, with the choice of its shape")
	}
}

func TestAHeadingDoesNotRepeatItself(t *testing.T) {
	u := teacherOf(t, "kind: clock, id: clock")
	u.doc.Select(0)
	if title := form.SubjectOf(u.doc).Title; title != "The clock" {
		t.Errorf("the heading is %q", title)
	}
}

func TestASlantedWallFromTheSearchHasShortNumbers(t *testing.T) {
	u := newTeacher(t)
	spot := shelf.Spot{To: spacetime.V(2, 0, -1)}
	if err := shelf.Search(" WALL")[0].Add(u.doc, spot); err != nil {
		t.Fatal(err)
	}
	u.wantText("size: [2.536, 3, 0.3]", "26.57") // √5 + 0.3, and atan ½
}

func TestEditsAreGreyedUntilTheyFitTheSelection(t *testing.T) {
	u := teacherOf(t, "kind: clock, id: clock")
	greyed := func() (count int) {
		for _, item := range u.host.Window.MainMenu().Items[1].Items {
			if item.Disabled {
				count++
			}
		}
		return count
	}
	u.doc.Select()
	u.settle()
	without := greyed()
	u.doc.Select(0)
	u.settle()
	if without == 0 || greyed() != 0 {
		t.Errorf("%d edits are greyed with no selection, and %d with one", without, greyed())
	}
}

func TestAnObjectsProblemIsNotRepeatedUnderAnAnswer(t *testing.T) {
	u := newWriter(t, `objects: [{kind: clock, id: car, velocity: [2c, 0, 0]}]
questions: [{stage: measure, ask: When, answer: "[car:proper_time at 5]"}]
`)
	u.awaitPage()
	if !strings.Contains(wordsIn(u.writer.page.Panel), "It has no value") {
		t.Errorf("the page says %s", wordsIn(u.writer.page.Panel))
	}
}
