package objects_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"slowlight/objects"
	"slowlight/objects/field"
	"slowlight/runtime/world/worldtest"
)

// levelOf reads objects, each given as what goes between its braces.
func levelOf(t *testing.T, items ...string) *objects.Level {
	t.Helper()
	return worldtest.Plan(t, worldtest.Objects(items...)).Level
}

func TestWhatThePaletteWritesIsALevelThatRuns(t *testing.T) {
	for _, kind := range objects.Kinds {
		if kind.IsLink() {
			continue // the editor asks for its ends
		}
		t.Run(kind.Name, func(t *testing.T) {
			item := "id: new\nkind: " + kind.Name + "\nposition: [0, 0, -20]\n" + kind.Starter
			worldtest.Run(t, "duration: 2\nobjects:\n- "+strings.ReplaceAll(item, "\n", "\n  "))
		})
	}
}

func TestTraitsThatDependOnFields(t *testing.T) {
	for _, tc := range []struct {
		fields                  string
		sends, reacts, canPress bool
	}{
		{fields: "kind: prop"},
		{fields: "kind: mover, mass: 1", sends: true},
		{fields: "kind: mover, legs: {wait: true}", reacts: true},
		{fields: "kind: clock"},
		{fields: "kind: clock, at: 1", sends: true},
		{fields: "kind: counter", reacts: true},
		{fields: "kind: counter, at: 1", sends: true, reacts: true},
		{fields: "kind: detector", sends: true},
		{fields: "kind: detector, sees: player", sends: true, reacts: true},
		{fields: "kind: sun", reacts: true},
		{fields: "kind: switch", sends: true, canPress: true},
		{fields: "kind: switch, press: false", sends: true},
		{fields: "kind: switch, carry: true", sends: true},
	} {
		o := levelOf(t, "id: a, "+tc.fields).Objects[0]
		sends, reacts, canPress := objects.Sends(o), objects.Reacts(o), objects.CanPress(o)
		if sends != tc.sends || reacts != tc.reacts || canPress != tc.canPress {
			t.Errorf("%s: sends %v, reacts %v, can be pressed %v", tc.fields, sends, reacts, canPress)
		}

		wire := objects.KindNamed("wire")
		if wire.CanName("from", o) != tc.sends || wire.CanName("to", o) != tc.reacts {
			t.Errorf("%s is offered for the wrong end of a wire", tc.fields)
		}
	}
}

func TestOnlyADetectorWithABandHasOne(t *testing.T) {
	level := levelOf(t, "id: a, kind: detector, band: [400, 0.5 um]", "id: b, kind: detector", "id: c, kind: prop")
	if band, ok := objects.BandOf(level.Objects[0]); !ok || band != (objects.Band{Shortest: 400, Longest: 500}) {
		t.Errorf("got %v, %v", band, ok)
	}
	for i, o := range []objects.Object{level.Objects[1], level.Objects[2], nil} {
		if band, ok := objects.BandOf(o); ok {
			t.Errorf("case %d has the band %v", i, band)
		}
	}
}

func TestReferencesListsEachIDThatAnObjectNames(t *testing.T) {
	level := levelOf(t, "id: a, kind: prop", "id: b, kind: prop, on: a", "id: c, kind: detector, sees: [b, a]")
	for i, want := range [][]objects.IDUse{
		nil,
		{{Keys: []any{"on"}, ID: "a"}},
		{{Keys: []any{"sees", 0}, ID: "b"}, {Keys: []any{"sees", 1}, ID: "a"}},
	} {
		if got := objects.References(level.Objects[i]); !reflect.DeepEqual(got, want) {
			t.Errorf("object %d: got %v, want %v", i, got, want)
		}
	}
}

func TestANewSenderAndReceiverFindEachOther(t *testing.T) {
	aim := func(entry int, target string) []objects.Edit {
		return []objects.Edit{
			{Entry: entry, Key: "direction"},
			{Entry: entry, Key: "target", Value: target, IsText: true},
		}
	}
	const row = ", repeat: {count: 2, step: [2, 0, 0]}"
	for name, tc := range map[string]struct {
		kind  string
		items []string
		want  []objects.Edit
	}{
		"the only receiver": {"sender", []string{"id: r, kind: receiver"}, aim(1, "r")},
		"two receivers":     {"sender", []string{"id: r, kind: receiver", "id: s, kind: receiver"}, nil},
		"a row of senders":  {"receiver", []string{"id: sender1, kind: sender" + row}, aim(0, "new")},
		"a renamed sender":  {"receiver", []string{"id: gun, kind: sender"}, nil},
		"an aimed sender":   {"receiver", []string{"id: sender1, kind: sender, direction: [0, 1, 0]"}, nil},
		"a second receiver": {"receiver", []string{"id: sender1, kind: sender", "id: r, kind: receiver"}, nil},
	} {
		got := objects.KindNamed(tc.kind).EditsOnAdd(levelOf(t, tc.items...), len(tc.items), "new")
		if !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func TestALevelHasRoomForOneGoal(t *testing.T) {
	goal, prop := objects.KindNamed("goal"), objects.KindNamed("prop")
	without := levelOf(t, "id: a, kind: prop")
	with := levelOf(t, "id: a, kind: goal")
	if without.Rival(goal) != nil || without.Rival(prop) != nil || with.Rival(goal) != goal {
		t.Error("only a second goal should be refused")
	}
}

func TestAWireIntoAFuseShowsItsInput(t *testing.T) {
	for kind, wantShown := range map[string]bool{"fuse": true, "lamp": false} {
		farEnd := objects.KindNamed(kind).New()
		farEnd.Base().ID = "end"
		wire := &objects.Wire{To: "end"}
		fields := wire.Fields()
		objects.FitFields(&objects.Level{Objects: []objects.Object{farEnd, wire}}, wire, fields)
		if shown := !field.Find(fields, "input").Unused; shown != wantShown {
			t.Errorf("into a %s, the input is shown: %v", kind, shown)
		}
	}
}
