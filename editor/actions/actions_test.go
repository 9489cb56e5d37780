package actions

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slowlight/editor/panels"
)

type fakeWindow struct{ editing, playing bool }

func (w *fakeWindow) Editing() bool  { return w.editing }
func (w *fakeWindow) Playing() bool  { return w.playing }
func (*fakeWindow) HideStartScreen() {}

// smallTable notes in done the ID of each action that is done.
func smallTable(window Window, done *[]ID) *Table {
	action := func(id ID, label string, key fyne.KeyName) *Action {
		return &Action{ID: id, Label: label, Keys: Keys(key), Do: func() { *done = append(*done, id) }}
	}
	impossible := action("rename", "Rename", fyne.KeyN)
	impossible.Needs = func() bool { return false }
	nudge := &Action{ID: "nudge", Label: "Nudge", Children: []*Action{action("left", "Left", fyne.KeyLeft)}}

	return NewTable(&panels.Host{Status: new(widget.Label), Explain: error.Error}, window,
		&Menu{Label: "Edit", Edits: true, Actions: []*Action{nudge, Separator, impossible}},
		&Menu{Label: "View", Actions: []*Action{action("frame", "Frame", fyne.KeyF)}},
		&Menu{Label: "Play", KeysWorkInGame: true, Actions: []*Action{action("stop", "Stop", fyne.KeyF8)}},
	)
}

func TestAKeyFollowsTheRulesOfItsMenu(t *testing.T) {
	test.NewTempApp(t)
	for window, want := range map[fakeWindow][]ID{
		{editing: true}:                {"left", "frame", "stop"},
		{editing: false}:               {"frame", "stop"},
		{editing: true, playing: true}: {"stop"},
	} {
		var done []ID
		table := smallTable(&window, &done)
		for _, key := range Keys(fyne.KeyLeft, fyne.KeyN, fyne.KeyF, fyne.KeyF8) {
			table.TypeKey(key)
		}
		if !slices.Equal(done, want) {
			t.Errorf("%+v: the keys did %q, not %q", window, done, want)
		}
	}
}

func TestSearchFindsWhatIsPossibleShortestFirst(t *testing.T) {
	table := smallTable(&fakeWindow{editing: true}, nil)
	for text, want := range map[string][]ID{
		"":           {"left", "frame", "stop"},
		"E":          {"frame", "left"},
		"left nudge": {"left"},
		"play":       {"stop"},
		"rename":     nil,
	} {
		var got []ID
		for _, a := range table.Search(text) {
			got = append(got, a.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, not %q", text, got, want)
		}
	}
}
