package worldtest

import (
	"os"
	"path/filepath"
	"testing"
)

// WithTempHome runs a package's tests with a temporary home folder, so that they leave the user's own files alone. Call
// it from TestMain with m.Run.
func WithTempHome(run func() int) {
	home, err := os.MkdirTemp("", "home")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)

	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		if err := os.Setenv(variable, home); err != nil {
			panic(err)
		}
	}
	run()
}

// WriteFiles puts texts into files below a folder, by their names, and makes the folders that they need.
func WriteFiles(t testing.TB, folder string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
