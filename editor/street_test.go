package editor

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slowlight/editor/form"
	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world/model/modeltest"
	"slowlight/runtime/world/pilot"
	"slowlight/runtime/world/worldtest"
)

func (u *teacher) wantText(parts ...string) {
	u.t.Helper()
	text := string(u.doc.Source().Bytes())
	for _, part := range parts {
		if !strings.Contains(text, part) || u.doc.Problems() != nil {
			u.t.Fatalf("want %q and no problems, but there are %v in\n%s", part, u.doc.Problems(), text)
		}
	}
}

func TestEnterLeadsFromChoiceToChoice(t *testing.T) {
	u := newWriter(t, "title: Clocks\n")
	u.click("Add a prediction")
	for _, text := range []string{"Which shows less?", "The car's", "The tower's", "Neither"} {
		u.enter(text)
	}
	if choices := u.doc.Level().Questions[0].Choices; len(choices) != 3 || choices[1].Text != "The tower's" {
		t.Errorf("the choices are %v", choices)
	}
	for range 5 { // past the last box
		u.press(fyne.KeyReturn)
	}
	if _, isTyping := u.host.Window.Canvas().Focused().(typable); !isTyping {
		t.Error("the next words would be taken for commands")
	}
}

func TestWallsAndRoadsAreDrawnSquareFromAbove(t *testing.T) {
	u := newTeacher(t)
	u.click("Top")
	u.click("Build")
	u.click("Wall")
	u.drag(spacetime.V(-4, 0, 0), spacetime.V(4, 0, 0.5))
	u.wantText("position: [0, 1.5, 0]", "size: [8.3, 3, 0.3]")
	u.click("Road")
	u.drag(spacetime.V(-4, 0, 4), spacetime.V(5, 0, 4))
	u.wantText("size: [9, 0.02, 6]")
}

func TestTwoRowsOfHousesStandClearAndInLine(t *testing.T) {
	u := newTeacher(t)
	u.click("Things")
	u.click("House")
	u.clickAt(-10, 0, -9)
	u.click("Top")
	house := u.selectedObject().Base().Position
	at, shown := u.viewport.Locate(house)
	if size := u.viewport.Size(); !shown || min(at.X, at.Y) < 0 || at.X > size.Width || at.Y > size.Height {
		t.Errorf("from above the house is at %v, in a view of %v", at, size)
	}

	u.menu("Arrange", "Make a row")
	before := len(u.done)
	u.fill("How many", "4")
	u.scrollTo(beside[typable](u, "How many"))
	if len(u.done) != before+1 {
		t.Errorf("the count is not in sight with the cursor in it: %q", u.done[before:])
	}
	u.wantText("{count: 4, step: [10, 0, 0]}")
	u.menu("Edit", "Duplicate")
	if step := u.selectedObject().Base().Position.Sub(house); step.X != 0 || step.Z < 6.6 {
		t.Errorf("the second row is %v from the first", step)
	}
}

func TestWhatNamedAnObjectNamesTheFirstOfItsRow(t *testing.T) {
	u := newTeacher(t)
	u.openText("questions: {ask: When, answer: '[car:proper_time]'}\n" +
		worldtest.Objects("id: car, kind: mover, shape: car", "id: dial, kind: clock, on: car"))
	for _, first := range []string{"car.0", "car.0.0"} {
		u.doc.Select(0)
		u.menu("Arrange", "Make a row")
		u.wantText("on: " + first)
	}
	u.wantText("[car.0.0:proper_time]")
}

func TestAnImportedPictureGoesOnTheSelectedSign(t *testing.T) {
	folder := t.TempDir()
	worldtest.WriteFiles(t, folder, map[string]string{"street.png": modeltest.PNG(1, modeltest.White)})
	u := newTeacher(t)
	if err := u.doc.SaveAs(u.file); err != nil {
		t.Fatal(err)
	}
	importIt := func() {
		u.role.(*author).importAt(filepath.Join(folder, "street.png"), fyne.Position{})
		u.settle()
	}

	u.click("Things")
	u.click("Sign")
	u.clickAt(0, 0, 0)
	entries := u.doc.EntryCount()
	importIt()
	sign := u.selectedObject().Base()
	if u.doc.EntryCount() != entries || sign.Material.Texture != "street.png" || sign.Material.Text != "" {
		t.Fatalf("the picture is not on the sign in\n%s", u.doc.Source().Bytes())
	}
	board := sign.Form().Solids[0].Half
	worldtest.Near(t, "the shape of a square picture", board.X/board.Y, 1, 5e-4) // its width has four digits

	u.doc.Select()
	importIt()
	u.clickAt(4, 0, 2)
	u.wantText("position: [4, 1.2, 2]")
}

func TestAnAnswerThatIsPickedWhereTwoPassFollowsTheSlider(t *testing.T) {
	u := newWriter(t, "params: {beta: 0.8}\nquestions: {ask: When}\n"+worldtest.Objects(
		`id: car, kind: mover, position: [-30, 0, 0], velocity: ["= beta * c", 0, 0]`,
		"id: tower, kind: prop, position: [30, 9, -5]"))
	u.click("Pick…")
	for entry := range 2 {
		u.doc.Select(entry)
		u.awaitPage()
	}
	u.click("car's proper time when closest to tower")
	if err := u.doc.Rename(1, "far tower"); err != nil {
		t.Fatal(err)
	}

	plan := u.doc.Plan()
	marker, question := class.Marker{Plan: plan}, &plan.Level.Questions[0]
	for _, beta := range []float64{0.6, 0.8} {
		got, err := marker.Value(t.Context(), question, question.Answer, levels.Settings{"beta": beta})
		if err != nil {
			t.Fatal(err)
		}
		worldtest.Near(t, "the car's clock", got, 60/(beta*plan.Level.C)*math.Sqrt(1-beta*beta), 1e-9)
	}
}

func TestAButtonAtHandNeedsNoAim(t *testing.T) {
	u := newTeacher(t)
	u.click("Puzzle")
	u.click("Button")
	u.clickAt(0, 0, 8.5) // 1.5 m ahead of the player, and below the line of sight
	p := pilot.New(worldtest.Start(t, u.doc.Plan()))
	eye, _ := p.Fly(t.Context(), p.Metres(0.1), pilot.Input{})
	for z, want := range map[float64]bool{-1: true, 1: false} {
		if _, _, can := p.Usable(eye, spacetime.Vec3{Z: z}); can != want {
			t.Errorf("looking along z = %v, that it can be pressed is %v", z, can)
		}
	}
}

func TestTheInspectorShowsNoStrayDigitsOrFalseShapeOfAGroup(t *testing.T) {
	u := newTeacher(t)
	u.openText(worldtest.Objects(
		"id: a, kind: prop, group: g, shape: house, rotation: [0, 3, 0], position: [1, 0, 20]",
		"id: b, kind: prop, group: g, shape: oak, position: [9, 0, 30]"))
	u.doc.Select(0, 1)
	u.settle()
	if x := u.inspector.TextField(levels.Path{"position"}).Text; len(x) > len("1.2345") {
		t.Errorf("the group's x is %s", x)
	}
	if slices.ContainsFunc(u.sights(), func(s sight) bool { return s.says("House") }) {
		t.Errorf("the shape of a house and an oak is not %s", form.Mixed)
	}
	u.fill("Position (m)", "0")
	if z := u.doc.Object(0).Base().Position.Z; z != 20 {
		t.Errorf("a new x has moved z to %v", z)
	}
}
