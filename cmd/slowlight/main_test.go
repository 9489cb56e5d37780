package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"slowlight/editor/panels/panelstest"
)

// TestMain lets the tests start this program, as slowlight.
func TestMain(m *testing.M) {
	program := func() {
		if socket := os.Getenv(socketName); socket != "" && os.Unsetenv(socketName) == nil {
			go panelstest.Serve(socket)
		}
		main()
	}
	testscript.Main(m, map[string]func(){"slowlight": program, "play": program})
}

const socketName = "SLOWLIGHT_TEST_SOCKET"

// The scripts run with no display.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true, Setup: func(env *testscript.Env) error {
		env.Setenv("LANG", "C.UTF-8")
		env.Setenv("XDG_CACHE_HOME", env.WorkDir)
		return nil
	}})
}

var fenced = regexp.MustCompile("(?s)```(yaml|sh)\n(.*?)```")

// Every level in the manual is sound, and every command there that needs no window and no file of the reader's runs.
func TestTheManualsExamples(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	count, folder := 0, t.TempDir()
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
			lines := strings.Split(block[2], "\n")
			if path := filepath.Join(t.TempDir(), "level.yaml"); block[1] == "yaml" && os.WriteFile(path, []byte(block[2]), 0o644) == nil {
				lines = []string{"slowlight run " + path}
			}
			for _, line := range lines {
				line, _, _ = strings.Cut(line, "#")
				if words := strings.Fields(line); len(words) > 1 && words[0] == "slowlight" && !strings.Contains(line, "first.yaml") {
					count++
					command := exec.Command(words[0], words[1:]...)
					command.Dir = folder
					if out, err := command.CombinedOutput(); err != nil {
						t.Errorf("%s: %s\n%s", page, line, out)
					}
				}
			}
		}
	}
	if count < 8 {
		t.Errorf("only %d examples were found", count)
	}
}
