package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slowlight/editor/document"
)

// waitForRecoveryCopy waits until the editor has put aside one copy of unsaved work, with some words in it.
func (d *desktop) waitForRecoveryCopy(words string) {
	d.Helper()
	d.waitUntil("a copy is kept", func() bool {
		paths, _ := filepath.Glob(d.path("config/Slowlight/recovery/*/unsaved.json"))
		if len(paths) != 1 {
			return false
		}
		data, err := os.ReadFile(paths[0])
		if err != nil {
			return false
		}
		var kept document.UnsavedWork
		err = json.Unmarshal(data, &kept)
		return err == nil && strings.Contains(string(kept.Text), words)
	})
}

func TestAnUntitledLevelSurvivesAKill(t *testing.T) {
	d := newDesktop(t)
	editor := d.open("Untitled")
	d.clickOn("New level")
	d.addObject("Sender", 0.25, 0.5)
	d.waitForRecoveryCopy("kind: sender")
	d.kill(editor)

	d.open("Untitled")
	d.clickOn("Recover")
	d.waitForTitle("Untitled *")
	if text := d.saveLevel("back.yaml"); !strings.Contains(text, "kind: sender") {
		t.Errorf("it saved\n%s", text)
	}
}

func TestAKillInMidSaveLosesNothing(t *testing.T) {
	const (
		file         = "lesson.yaml"
		padding      = "# so long that saving takes a while\n"
		paddingLines = 200_000
	)
	d := newDesktop(t)
	d.run("slowlight", "new", "empty", "-o", file)
	original := d.readFile(file) + strings.Repeat(padding, paddingLines)
	d.writeFile(file, original)

	editor := d.open(file, "edit", file)
	d.addObject("Sender", 0.25, 0.5)
	d.waitForRecoveryCopy("kind: sender")
	d.start(d.command("xdotool", "key", "ctrl+s"))
	spinUntilSaveBegins(d.path(file), int64(len(original)))
	d.kill(editor)

	if d.readFile(file) == original { // or else the save won the race
		d.open(file, "edit", file)
		d.clickOn("Recover")
		d.waitForTitle(file + " *")
		d.saveLevel(file)
	}
	text := d.readFile(file)
	if !strings.Contains(text, "kind: sender") || strings.Count(text, padding) != paddingLines {
		t.Errorf("the file has %d bytes, and had %d", len(text), len(original))
	}
}

// spinUntilSaveBegins returns once a file has a temporary one beside it, or is not as it was, or after a minute. It
// never sleeps, so as to catch the save on its way.
func spinUntilSaveBegins(path string, oldSize int64) {
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		temporary, _ := filepath.Glob(path + "?*")
		info, err := os.Stat(path)
		if len(temporary) > 0 || err != nil || info.Size() != oldSize {
			return
		}
	}
}
