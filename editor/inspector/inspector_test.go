package inspector

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slowlight/editor/document"
	"slowlight/editor/form"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/world/worldtest"
)

// fakeShell is a window with nothing in it but a document.
type fakeShell struct {
	doc        *document.Document
	cancelDrag func()
}

func (s *fakeShell) Document() *document.Document { return s.doc }
func (*fakeShell) EntryOf(string) (int, bool)     { return 0, false }
func (*fakeShell) Settle()                        {}
func (*fakeShell) Edit(change func() error)       { _ = change() }

func (s *fakeShell) BeginDrag(cancel func()) (end func()) {
	s.cancelDrag = cancel
	return func() { s.cancelDrag = nil }
}

func inspect(t *testing.T, doc *document.Document) (*Inspector, *fakeShell) {
	window := test.NewTempApp(t).NewWindow("")
	host := panels.NewHost(window)
	shell := &fakeShell{doc: doc}
	in := New(host, shell)
	window.SetContent(in.Panel)
	doc.Changed = in.Sync
	in.Sync()
	return in, shell
}

func builtin(t *testing.T, name string) *document.Document {
	doc, err := document.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func levelOf(t *testing.T, objects ...string) *document.Document {
	return document.New(worldtest.Plan(t, worldtest.Objects(objects...)).Source, "")
}

// allFields is the top-level fields of the level, the player and every kind.
func allFields() []field.Field {
	all := append(objects.NewLevel().Fields(), objects.NewLevel().Player.Fields()...)
	for _, kind := range objects.Kinds {
		all = append(all, kind.New().Fields()...)
	}
	return all
}

func TestEveryDeclaredFieldHasAnEditorAndHelp(t *testing.T) {
	in, _ := inspect(t, builtin(t, "empty"))
	var check func(slot document.Slot)
	check = func(slot document.Slot) {
		if len(in.rows(slot)) == 0 || slot.Field.Doc == "" {
			t.Errorf("%v has no editor, or no help", slot.Keys)
		}
		for _, inner := range field.Inside(slot.Field.Value) {
			check(slot.Child(inner))
		}
	}
	for _, declared := range allFields() {
		check(document.Slot{Entries: []int{objects.LevelEntry}, Keys: levels.Path{declared.Key}, Field: declared})
	}
}

func TestTheInspectorShowsTheObjectsOfBuiltIns(t *testing.T) {
	for _, name := range []string{"twins", "wheel", "signals"} {
		doc := builtin(t, name)
		in, _ := inspect(t, doc)
		for _, declared := range allFields() {
			in.folded[form.HeadingOf(declared)] = false
		}

		for entry := objects.PlayerEntry; entry < doc.EntryCount(); entry += 2 {
			doc.Select(entry)
			if len(in.textRowsShown) < 5 || doc.Modified() {
				t.Errorf("%s, %s: %d fields", name, doc.ID(entry), len(in.textRowsShown))
			}
		}
	}
}

func TestTheHelpOfAFieldHasItsKeyword(t *testing.T) {
	doc := levelOf(t, "id: box, kind: prop")
	in, _ := inspect(t, doc)
	doc.Select(0)
	findName(t, in, "Rides on").MouseIn(nil)
	if !strings.HasPrefix(in.help.Text, "Rides on (in the file: on)\nA carrier") {
		t.Errorf("the help is %q", in.help.Text)
	}
}

func TestRevealUnfoldsASection(t *testing.T) {
	doc := levelOf(t, "id: box, kind: prop")
	in, _ := inspect(t, doc)
	doc.Select(0)

	infrared := levels.Path{"material", "ir"}
	if in.TextField(infrared) != nil {
		t.Fatal("the material does not start folded")
	}
	in.Reveal(infrared)
	if textField := in.TextField(infrared); textField == nil || in.focused() != textField {
		t.Error("the infrared does not have the cursor")
	}
}

// findName is the label of the row with a name.
func findName(t *testing.T, in *Inspector, name string) *nameLabel {
	for _, object := range test.LaidOutObjects(in.body) {
		if label, ok := object.(*nameLabel); ok && label.Text == name {
			return label
		}
	}
	t.Fatalf("no row is named %q", name)
	return nil
}

func TestADragOnANameIsOneStepOrNone(t *testing.T) {
	doc := levelOf(t, "id: box, kind: prop, position: [0, 2, 0]")
	in, shell := inspect(t, doc)
	doc.Select(0)
	name := findName(t, in, "Position (m)")
	dragSteps := func(steps float32) { name.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(steps*pointsPerStep, 0)}) }
	height := func() float64 { return doc.Object(0).Base().Position.Y }

	dragSteps(2)
	shell.cancelDrag()
	dragSteps(2)
	name.DragEnd()
	if height() != 2 || doc.CanUndo() {
		t.Errorf("a cancelled drag left the height at %g", height())
	}

	dragSteps(2)
	dragSteps(3)
	name.DragEnd()
	if height() != 2.5 { // five steps of the second digit, in the first component that is not 0
		t.Errorf("the drag left the height at %g, not 2.5", height())
	}
	doc.Undo()
	if height() != 2 || doc.CanUndo() {
		t.Errorf("one undo left the height at %g", height())
	}
}

func TestANumberBecomesASliderFromItsMenuAndShowsItsRange(t *testing.T) {
	doc := levelOf(t, "id: gun, kind: sender, speed: 0.6c")
	in, _ := inspect(t, doc)
	doc.Select(0)
	speed, _ := doc.Slot(0, "speed")
	in.sliderMenu(speed)[0].Action()

	highest := in.TextField(levels.Path{"params", "beta", "max"})
	if highest == nil || highest.Text != "0.95" {
		t.Fatalf("its range is not on show, for\n%s", doc.Source().Bytes())
	}
	in.host.Window.Canvas().Focus(highest)
	test.Type(highest, "0.8")
	in.host.ReleaseFocus()
	if got := doc.Level().Param("beta").Max; got != 0.8 {
		t.Errorf("its highest value is %g", got)
	}
}

func TestAMenuOffersOnlyWhatAFieldMayName(t *testing.T) {
	doc := levelOf(t,
		"id: box, kind: prop", "id: button, kind: switch", "id: door, kind: door",
		"id: wire, kind: wire, from: button, to: door")
	in, _ := inspect(t, doc)
	offered := func(slot document.Slot) (labels []string) {
		for _, item := range in.referenceMenu(slot, "") {
			labels = append(labels, item.Label)
		}
		return labels
	}

	to, _ := doc.Slot(3, "to")
	if got := offered(to); !slices.Contains(got, "door") || slices.Contains(got, "box") {
		t.Errorf("a wire's end is offered %q", got)
	}

	viewer := document.Slot{Entries: []int{objects.LevelEntry}, Field: field.Field{Key: "from"}}
	if got := offered(viewer); !slices.Contains(got, "box") || slices.Contains(got, "wire") {
		t.Errorf("a bookmark's viewer is offered %q", got)
	}
}
