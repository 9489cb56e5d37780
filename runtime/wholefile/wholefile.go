// Package wholefile writes every file of the program, whole or not at all. What is written goes into a hidden file
// beside its target, and takes the target's place only once it is safe on the disk.
//
// Start with Write. WriteFolder does the same for a folder of files, and SpareInputs keeps an output from replacing
// what it was made from.
package wholefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// These are the modes of what is new, before the user's umask. What is replaced keeps its mode.
const (
	sharedFile    fs.FileMode = 0o666
	sharedProgram fs.FileMode = 0o777
	sharedFolder  fs.FileMode = 0o777
	privateFile   fs.FileMode = 0o600
	privateFolder fs.FileMode = 0o700
)

// Write makes or replaces a file. If it fails, the file is as it was, and nothing else is left.
//
// It writes through a link, and refuses a file that is read-only. A device, a pipe or an open descriptor such as
// /dev/stdout cannot be replaced, and so is simply written to.
func Write(path string, data []byte) error { return WriteWith(path, writerOf(data)) }

// WriteWith is Write for contents that a function makes. That may hand the file's name to another program.
func WriteWith(path string, write func(*os.File) error) error {
	return writeFile(path, sharedFile, write)
}

// WritePrivate is Write for the user's own data. Only they can open a new file, or the folder that is made for it.
func WritePrivate(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), privateFolder); err != nil {
		return err
	}
	return writeFile(path, privateFile, writerOf(data))
}

// WriteNew is Write, but refuses a name that is taken.
func WriteNew(path string, data []byte) error {
	if Exists(path) {
		return fmt.Errorf("%s exists already, and was left as it is: choose another name", path)
	}
	return Write(path, data)
}

func writerOf(data []byte) func(*os.File) error {
	return func(file *os.File) error {
		_, err := file.Write(data)
		return err
	}
}

func writeFile(path string, newMode fs.FileMode, write func(*os.File) error) error {
	target, err := findTarget(path)
	if err != nil {
		return failure("write", path, err)
	}
	if target.isStream {
		return writeStream(path, write)
	}

	mode := newMode
	if target.existing != nil {
		mode = target.existing.Mode().Perm()
	}
	draft := draftIn(filepath.Dir(target.path))
	err = create(draft, path, mode, write)
	if err == nil {
		err = target.replaceWith(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // the first error says more
	}
	return err
}

// draftIn is an unused name in a folder. It does not hold the target's name, which may be as long as a name can be.
func draftIn(folder string) string { return filepath.Join(folder, ".slowlight-"+rand.Text()+".part") }

// create makes a new file, and waits until that is on the disk. Its errors call the file by the shown name.
func create(path, shown string, mode fs.FileMode, write func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return failure("create", shown, err)
	}
	defer file.Close() // for the failures; closing twice is harmless

	if err := write(file); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == path {
			return failure("write", shown, err)
		}
		return err
	}
	if err := file.Sync(); err != nil {
		return failure("flush", shown, err)
	}
	if err := file.Close(); err != nil {
		return failure("close", shown, err)
	}
	return nil
}

// replaceWith puts a finished draft in the target's place. On Windows that is tried for two seconds, since it fails
// while a virus scanner has either file open.
func (t target) replaceWith(draft, shown string) error {
	if t.existing != nil {
		// The umask may have narrowed the draft's mode. Changing that may fail, since a memory stick has no modes.
		_ = os.Chmod(draft, t.existing.Mode().Perm())
	}
	if err := robustio.Rename(draft, t.path); err != nil {
		return failure("replace", shown, err)
	}
	return nil
}

// failure words an error of the system with the name that the user knows, in place of a draft's.
func failure(step, shown string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", step, shown, err)
}
