package editor

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slowlight/editor/actions"
	"slowlight/editor/document"
	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/settings"
	"slowlight/runtime/world/worldtest"
)

// dropResults stands in for the UI thread in a window that is to get no runs. The test driver would hand them over on
// another goroutine.
func dropResults(func()) {}

func authorWindow(t *testing.T, name string) *Editor {
	doc, err := document.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	e := newEditor(newQueuedApp(), dropResults, nil)
	e.open(doc)
	return e
}

// studentWindow has a level with one object, and nothing locked.
func studentWindow(t *testing.T) *Editor {
	plan := worldtest.Plan(t, "title: "+t.Name()+"\n"+worldtest.Objects("id: box, kind: prop"))
	session, err := class.OpenSession(plan, "", settings.LoadFrom(new(settings.MemoryStore)))
	if err != nil {
		t.Fatal(err)
	}
	doc := document.ForStudent(session)
	e := newEditor(newQueuedApp(), dropResults, session)
	e.open(doc)
	e.role.begin()
	return e
}

func bothWindows(t *testing.T) map[string]*Editor {
	return map[string]*Editor{"author": authorWindow(t, "empty"), "student": studentWindow(t)}
}

// declaredIDs reads the constants of actionids.go, by which all code refers to actions.
func declaredIDs(t *testing.T) []actions.ID {
	file, err := parser.ParseFile(token.NewFileSet(), "actionids.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var ids []actions.ID
	for node := range ast.Preorder(file) {
		if constant, ok := node.(*ast.ValueSpec); ok {
			id, _ := strconv.Unquote(constant.Values[0].(*ast.BasicLit).Value)
			ids = append(ids, actions.ID(id))
		}
	}
	return ids
}

func TestActionIDsAreUniqueAndEveryOneThatIsReferredToExists(t *testing.T) {
	inEither := map[actions.ID]bool{}
	for role, e := range bothWindows(t) {
		found := map[actions.ID]bool{}
		for _, a := range e.actions.All() {
			if a.ID == "" || found[a.ID] {
				t.Errorf("%s: %q has the ID %q, which is empty or taken", role, a.Label, a.ID)
			}
			found[a.ID] = true
			parent := strings.TrimSuffix(string(a.ID), path.Ext(string(a.ID))) // as childID takes it
			inEither[actions.ID(parent)] = true
		}
		maps.Copy(inEither, found)

		referred := slices.Concat(contextWithSelection, contextWithoutSelection)
		for _, item := range toolbarItems(e.role.parts()) {
			if item.divider == nil {
				referred = append(referred, item.action)
			}
		}
		for _, id := range referred {
			if !found[id] {
				t.Errorf("%s: the toolbar or the context menu has %q, which is no action", role, id)
			}
		}
	}

	declared := declaredIDs(t)
	for i, id := range declared {
		if !inEither[id] || slices.Index(declared, id) != i {
			t.Errorf("%q is declared twice, or is no action of either window", id)
		}
	}
	if len(declared) == 0 {
		t.Error("no IDs were read")
	}
}

func TestNoTwoActionsShareAKey(t *testing.T) {
	fullKeyboardOnly := regexp.MustCompile(`^(F\d+|Keypad .|Home)$`)
	isOnLaptop := func(key string) bool { return !fullKeyboardOnly.MatchString(key) }

	for role, e := range bothWindows(t) {
		owners := map[string]actions.ID{}
		for _, a := range e.actions.All() {
			for _, key := range a.KeyNames() {
				if other, taken := owners[key]; taken {
					t.Errorf("%s: %q and %q both have %s", role, other, a.ID, key)
				}
				owners[key] = a.ID
			}

			hasOtherWay := a.ID == playStart || a.ID == playStop // playOrStop does both
			if a.Keys != nil && !hasOtherWay && !slices.ContainsFunc(a.KeyNames(), isOnLaptop) {
				t.Errorf("%s: %q needs a full keyboard", role, a.ID)
			}
		}
	}
}

func TestBadInputStaysInItsFieldAndGoodInputIsOneStep(t *testing.T) {
	e := authorWindow(t, "sender-receiver")
	window := e.host.Window
	e.doc.Select(1)
	speed := e.inspector.TextField(levels.Path{"speed"})
	enter := func(text string) {
		window.Canvas().Focus(speed)
		speed.SetText(text)
		speed.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}

	enter("2c")
	if speed.Text != "2c" || e.doc.Modified() {
		t.Errorf("after 2c the field has %q", speed.Text)
	}

	enter("7")
	if e.doc.Object(1).(*objects.Sender).SpeedRest != 0.7 || window.Title() != "Untitled * - Slowlight" {
		t.Errorf("after 7 the field has %q, and the title is %q", speed.Text, window.Title())
	}

	e.doc.Undo()
	if speed.Text != "0.6c" || e.doc.CanUndo() {
		t.Errorf("after undo the field has %q", speed.Text)
	}
}

func TestAStudentsKeysEditOnlyAfterModify(t *testing.T) {
	e := studentWindow(t)
	e.doc.Locks = nil // so that only the window stands in the way
	e.doc.Select(0)

	e.typeKey(&fyne.KeyEvent{Name: fyne.KeyUp})
	if e.doc.Modified() || e.host.Status.Text != `"Away" needs Modify` {
		t.Errorf("before Modify, an arrow key moved the object, or was answered with %q", e.host.Status.Text)
	}

	e.actions.Do(e.actions.Find(fileModify))
	e.typeKey(&fyne.KeyEvent{Name: fyne.KeyUp})
	if !e.doc.Modified() {
		t.Errorf("after Modify, an arrow key did nothing: %q", e.host.Status.Text)
	}
}

func TestTheTourMovesOnWhenAStepIsDone(t *testing.T) {
	e := authorWindow(t, "empty")
	e.tour.begin("Your first level", firstLevelSteps(tourWriter{Editor: e}))

	if err := e.doc.Paste("- {id: a, kind: sender}\n- {id: b, kind: receiver}\n", nil); err != nil {
		t.Fatal(err)
	}
	if want := "Your first level: step 3 of 10"; e.tour.title.Text != want {
		t.Errorf("with a sender and a receiver the tour shows %q, not %q", e.tour.title.Text, want)
	}
}

func TestSavedSizesOfPanelsAreReadUnderTheirOldKeys(t *testing.T) {
	saved := map[string]float64{"left": 0.3, "lesson": 0.35, "right": 0.6, "palette": 0.4, "dock": 0.55}
	for role, e := range bothWindows(t) {
		e.layout.arrange(saved)
		for key, split := range e.layout.splits {
			if split.Offset != saved[key] {
				t.Errorf("%s: the split %q is at %g, not %g", role, key, split.Offset, saved[key])
			}
		}
	}
}
