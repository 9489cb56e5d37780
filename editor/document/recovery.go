package document

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"slowlight/levels"
	"slowlight/runtime/wholefile"
)

// Each running editor has a folder under one root, where it keeps a snapshot of its unsaved work and holds a lock. The
// system frees that lock however the editor ends, so a snapshot whose lock is free was left by one that died.
const (
	snapshotFileName = "unsaved.json"
	lockFileName     = "lock"
)

// UnsavedWork is a snapshot of a document's unsaved work. Its exported fields are the file's format.
type UnsavedWork struct {
	// Path is the document's file, or "" if it has none.
	Path  string
	Title string
	// Time is when the snapshot was taken.
	Time time.Time
	// Text is nil if nothing was unsaved.
	Text []byte

	owner *Autosaver // of the folder, for work that a dead editor left
}

// Snapshot is the document's unsaved work. It never changes, so another goroutine may write it.
func (d *Document) Snapshot() UnsavedWork {
	if !d.Modified() {
		return UnsavedWork{Time: time.Now()}
	}
	path := d.path
	if absolute, err := filepath.Abs(path); path != "" && err == nil {
		path = absolute
	}
	return UnsavedWork{Path: path, Title: d.level.Title, Time: time.Now(), Text: d.source.Bytes()}
}

// Autosaver writes one editor's snapshots to its folder, and holds that folder's lock. Any goroutine may use it.
type Autosaver struct {
	folder string
	lock   *flock.Flock

	mutex     sync.Mutex
	newest    time.Time // of the snapshots written
	discarded bool
}

// NewAutosaver makes and locks a new folder under a root.
func NewAutosaver(root string) (*Autosaver, error) {
	if err := os.MkdirAll(root, 0o700); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(root, "")
	if err != nil {
		return nil, err
	}
	autosaver := autosaverOf(folder)
	return autosaver, autosaver.lock.Lock()
}

func autosaverOf(folder string) *Autosaver {
	return &Autosaver{folder: folder, lock: flock.New(filepath.Join(folder, lockFileName))}
}

// Write replaces the snapshot on the disk, unless that is newer, or the folder has been discarded.
func (a *Autosaver) Write(work UnsavedWork) error {
	a.mutex.Lock()
	defer a.mutex.Unlock()

	if a.discarded || work.Time.Before(a.newest) {
		return nil
	}
	a.newest = work.Time
	data, err := json.Marshal(work)
	if err != nil {
		return err
	}
	return wholefile.WritePrivate(filepath.Join(a.folder, snapshotFileName), data)
}

// Discard removes the folder, with its snapshot, for good.
func (a *Autosaver) Discard() error {
	a.mutex.Lock()
	defer a.mutex.Unlock()

	a.discarded = true
	return errors.Join(a.lock.Unlock(), os.RemoveAll(a.folder))
}

// FindUnsavedWork lists the work that dead editors left under a root, newest first. It takes their locks, so that no
// other editor offers the same work. Each stays on the disk until it is discarded.
func FindUnsavedWork(root string) []UnsavedWork {
	var found []UnsavedWork
	files, _ := filepath.Glob(filepath.Join(root, "*", snapshotFileName))
	for _, file := range files {
		owner := autosaverOf(filepath.Dir(file))
		if locked, _ := owner.lock.TryLock(); !locked {
			continue
		}
		work, err := readSnapshot(file)
		if err != nil {
			continue // what cannot be read is at least not destroyed
		}
		if work.Text == nil {
			_ = owner.Discard() // it holds nothing, and can wait for the next start
			continue
		}
		work.owner = owner
		found = append(found, work)
	}

	slices.SortFunc(found, func(a, b UnsavedWork) int { return b.Time.Compare(a.Time) })
	return found
}

func readSnapshot(file string) (UnsavedWork, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return UnsavedWork{}, err
	}
	var work UnsavedWork
	err = json.Unmarshal(data, &work)
	return work, err
}

// Discard throws away work that a dead editor left.
func (w UnsavedWork) Discard() error { return w.owner.Discard() }

// Recover opens the work as unsaved changes to its file.
func (w UnsavedWork) Recover() (*Document, error) {
	source, err := levels.Parse(w.Path, w.Text)
	if err != nil {
		return nil, err
	}
	d := New(source, w.Path)
	d.saved, _ = levels.ReadFile(w.Path) // with no file, all of it is unsaved
	return d, nil
}
