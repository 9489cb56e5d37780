package wholefile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"
)

// A File is one of those that WriteFolder writes.
type File struct {
	Data       []byte
	Executable bool
}

// WriteFolder makes a folder with all of some files, by their names below it, or with none. The folder may exist
// already if it is empty.
func WriteFolder(folder string, files map[string]File) error {
	folder = filepath.Clean(folder)
	present, err := os.ReadDir(folder)
	if len(present) > 0 {
		return fmt.Errorf("%s is not empty, and was left as it is: name a new folder", folder)
	}
	if err == nil {
		// It may be the working folder or a whole memory stick, which cannot be replaced.
		return writeDraftFolder(draftIn(folder), folder, files, moveContents)
	}
	return InFolder(filepath.Dir(folder), func() error {
		return writeDraftFolder(draftIn(filepath.Dir(folder)), folder, files, robustio.Rename)
	})
}

// writeDraftFolder fills a draft, and then moves it to the folder.
func writeDraftFolder(draft, folder string, files map[string]File, move func(from, to string) error) error {
	if err := os.Mkdir(draft, sharedFolder); err != nil {
		return failure("create", folder, err)
	}
	defer os.RemoveAll(draft)

	for name, file := range files {
		path, shown := filepath.Join(draft, name), filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), sharedFolder); err != nil {
			return failure("create", shown, err)
		}
		mode := sharedFile
		if file.Executable {
			mode = sharedProgram
		}
		if err := create(path, shown, mode, writerOf(file.Data)); err != nil {
			return err
		}
	}

	if err := move(draft, folder); err != nil {
		return failure("create", folder, err)
	}
	return nil
}

// moveContents moves all that is in one folder into another, which is empty, or else none of it.
func moveContents(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		if err := robustio.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			for _, moved := range entries[:i] {
				_ = os.RemoveAll(filepath.Join(to, moved.Name())) // the first error says more
			}
			return err
		}
	}
	return nil
}

// WriteAllNew makes new files, by their paths, with the folders that they need, and then calls finish. If anything
// fails, it removes all that it has made.
func WriteAllNew(files map[string][]byte, finish func() error) (err error) {
	var made []string // each folder comes before what is in it
	defer func() {
		if err != nil {
			removeBackward(made)
		}
	}()

	for path, data := range files {
		folder := filepath.Dir(path)
		made = append(made, missingFolders(folder)...)
		if err := os.MkdirAll(folder, sharedFolder); err != nil {
			return err
		}
		if err := WriteNew(path, data); err != nil {
			return err
		}
		made = append(made, path)
	}
	return finish()
}

// InFolder makes a folder if that is missing, and calls write. If that fails, it removes the folders that it made,
// unless they hold something.
func InFolder(folder string, write func() error) error {
	made := missingFolders(folder)
	err := os.MkdirAll(folder, sharedFolder)
	if err == nil {
		err = write()
	}
	if err != nil {
		removeBackward(made)
	}
	return err
}

// missingFolders lists what must be made for a folder to exist, the outermost first.
func missingFolders(folder string) []string {
	parent := filepath.Dir(folder)
	if Exists(folder) || parent == folder {
		return nil
	}
	return append(missingFolders(parent), folder)
}

// removeBackward removes files and empty folders, the last first. It follows a failure, whose error says more.
func removeBackward(paths []string) {
	for _, path := range slices.Backward(paths) {
		_ = os.Remove(path)
	}
}

// Exists tells whether a name is taken, even by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
