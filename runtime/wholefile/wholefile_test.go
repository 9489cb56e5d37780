//go:build unix

package wholefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

var errDiskFull = errors.New("the disk is full")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantTree compares all that is in and below the working folder with a list. A file is listed as name=contents.
func wantTree(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	must(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		if entry.Type().IsRegular() {
			data, _ := os.ReadFile(path)
			path += "=" + string(data)
		}
		got = append(got, path)
		return nil
	}))
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if got := info.Mode().Perm(); got != want {
		t.Errorf("%s has the mode %v, want %v", path, got, want)
	}
}

func TestAWriteThatFailsHalfWayLeavesNoTrace(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("old", []byte("whole")))

	for _, name := range []string{"old", "new"} {
		err := WriteWith(name, func(file *os.File) error {
			fmt.Fprint(file, "ha")
			return errDiskFull
		})
		if !errors.Is(err, errDiskFull) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	wantTree(t, "old=whole")
}

func TestNewFilesFollowTheUmaskAndOldOnesKeepTheirModes(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))

	must(t, Write("file", nil))
	wantMode(t, "file", 0o640)
	must(t, WritePrivate("own/file", nil))
	wantMode(t, "own", 0o700)
	wantMode(t, "own/file", 0o600)
	must(t, WriteFolder("out", map[string]File{"play": {Executable: true}}))
	wantMode(t, "out", 0o750)
	wantMode(t, "out/play", 0o750)

	must(t, os.Chmod("file", 0o664))
	must(t, Write("file", nil))
	wantMode(t, "file", 0o664)
}

func TestWhatMustNotBeReplacedIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked", []byte("old"), 0o444))
	must(t, os.WriteFile("taken", []byte("old"), 0o644))
	must(t, os.Mkdir("folder", 0o755))
	must(t, os.Symlink("loop", "loop"))

	for want, err := range map[string]error{
		"read-only":      Write("locked", nil),
		"is a folder":    Write("folder", nil),
		"links":          Write("loop", nil),
		"exists already": WriteNew("taken", nil),
		"not empty":      WriteFolder(".", nil),
		"create taken":   WriteFolder("taken", nil),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q in it", err, want)
		}
	}
	wantTree(t, "folder", "locked=old", "loop", "taken=old")
}

func TestLinksAreWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("a/b", 0o755))
	must(t, os.Symlink("a/b", "deep"))
	must(t, os.Symlink("deep/../file", "link"))

	for _, text := range []string{"made", "replaced"} {
		must(t, Write("link", []byte(text)))
		wantTree(t, "a", "a/b", "a/file="+text, "deep", "link")
	}
}

func TestTheLongestNameCanBeWritten(t *testing.T) {
	must(t, Write(filepath.Join(t.TempDir(), strings.Repeat("n", 255)), nil))
}

func TestPipesAndDescriptorsAreWrittenToAndNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	pipe, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer pipe.Close()
	must(t, Write("pipe", []byte("piped")))
	if got, _ := io.ReadAll(pipe); string(got) != "piped" {
		t.Errorf("the pipe gave %q", got)
	}

	log, err := os.Create("log")
	must(t, err)
	defer log.Close()
	fmt.Fprint(log, "first ")
	must(t, Write(fmt.Sprint("/dev/fd/", log.Fd()), []byte("second")))
	wantTree(t, "log=first second", "pipe")
}

func TestAFolderIsWrittenWholeOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("empty", 0o755))
	clashing := map[string]File{"a": {}, "a/b": {}}
	for _, folder := range []string{"empty", "new/deeper"} {
		if WriteFolder(folder, clashing) == nil {
			t.Errorf("%s has a file and a folder of one name", folder)
		}
	}
	wantTree(t, "empty")

	for _, folder := range []string{"empty", "new/deeper/"} {
		must(t, WriteFolder(folder, map[string]File{"a/b": {Data: []byte("b")}}))
	}
	wantTree(t, "empty", "empty/a", "empty/a/b=b", "new", "new/deeper", "new/deeper/a", "new/deeper/a/b=b")
}

func TestNewFilesGoAgainIfWhatTheyAreForFails(t *testing.T) {
	t.Chdir(t.TempDir())
	err := WriteAllNew(map[string][]byte{"a/b/c": nil, "a/d": nil}, func() error {
		wantTree(t, "a", "a/b", "a/b/c=", "a/d=")
		return errDiskFull
	})
	if !errors.Is(err, errDiskFull) {
		t.Errorf("the error is %v", err)
	}
	wantTree(t)
}

func TestAnInputIsKnownByEveryName(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	must(t, Write("level", []byte("same")))
	must(t, Write("copy", []byte("same")))
	must(t, os.Link("level", "hard"))
	must(t, os.Symlink("level", "soft"))
	must(t, os.Symlink(".", "here"))

	for output, isInput := range map[string]bool{
		"level": true, "hard": true, "soft": true, "here/level": true, filepath.Join(folder, "level"): true,
		"copy": false, "new": false, "": false,
	} {
		if err := SpareInputs([]string{"", "missing", "level"}, output); (err != nil) != isInput {
			t.Errorf("%q: the error is %v", output, err)
		}
	}
}
