package input

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"slowlight/runtime/settings"
)

// version1Choices are the keys that were chosen in version 1.0, which then wrote testdata/settings-1.0.json.
var version1Choices = map[Action]Key{
	Forward: "I", Back: "K", Left: "J", Right: "L", Up: "Enter", Down: "Right Shift", Brake: "B",
	Cruise: "G", LowerSpeed: "[", HigherSpeed: "]",
	LookLeft: "A", LookRight: "D", LookUp: "W", LookDown: "S",
	Use: "U", Fire: "Ctrl", NextHint: "Y", Pause: "Space", Step: "/", Restart: "Backspace",
	SlowMotion: "Page Down", FastMotion: "Page Up",
	NextViewMode: "6", ToggleFalseColour: "7", NextViewpoint: "8", NextProjection: "9", Telescope: "0",
	ToggleContraction: "Q", ToggleDelay: "E", ToggleAberration: "R", ToggleDoppler: "T", ToggleSearchlight: "P",
	Help: ";", OpenLab: "'", FullScreen: `\`,
}

func readVersion1Settings(t *testing.T) *settings.Comfort {
	t.Helper()
	data, err := os.ReadFile("testdata/settings-1.0.json")
	if err != nil {
		t.Fatal(err)
	}
	var user settings.User
	if err := json.Unmarshal(data, &user); err != nil {
		t.Fatal(err)
	}
	return &user.Comfort
}

func TestBindingsOfVersion1HoldWhateverTheLabelsSay(t *testing.T) {
	original := definitions
	t.Cleanup(func() { definitions = original })
	for i := range definitions {
		definitions[i].label = "reworded"
	}

	comfort := readVersion1Settings(t)
	for action, want := range version1Choices {
		if got := KeyOf(comfort, action); got != want {
			t.Errorf("%s is on %q, want %q", action.ID(), got, want)
		}
	}
}

func TestRebindingSavesEveryBindingOfVersion1ByID(t *testing.T) {
	comfort := readVersion1Settings(t)
	Rebind(comfort, Brake, "X")

	if len(comfort.Keys) != len(version1Choices) {
		t.Errorf("%d bindings are saved, want %d", len(comfort.Keys), len(version1Choices))
	}
	for action, want := range version1Choices {
		if action == Brake {
			want = "X"
		}
		if got := comfort.Keys[action.ID()]; got != string(want) {
			t.Errorf("%s is saved as %q, want %q", action.ID(), got, want)
		}
	}
}

func TestARebindingTakesNoKeyTwice(t *testing.T) {
	var comfort settings.Comfort
	Rebind(&comfort, Forward, "E")

	collector := NewCollector(comfort)
	collector.SetKey("E", true)
	collector.SetKey("W", true)
	if pressed := collector.Take().Pressed; !slices.Equal(pressed, []Action{Forward, Use}) {
		t.Errorf("E and W do %v", pressed)
	}
}

func TestAnUnknownSavedKeyGivesTheDefault(t *testing.T) {
	comfort := &settings.Comfort{Keys: map[string]string{"forward": "Caps Lock"}}
	if key := KeyOf(comfort, Forward); key != "W" {
		t.Errorf("forward is on %q", key)
	}
}

func TestEachActionHasALabelAndAnIDAndKeyOfItsOwn(t *testing.T) {
	var ids []string
	var keys []Key
	for action, d := range definitions {
		if d.id == "" || d.label == "" || !d.defaultKey.isBindable() {
			t.Errorf("action %d is not whole: %+v", action, d)
		}
		if slices.Contains(ids, d.id) || slices.Contains(keys, d.defaultKey) {
			t.Errorf("%+v repeats an ID or a key", d)
		}
		ids = append(ids, d.id)
		keys = append(keys, d.defaultKey)
	}
}
