package class

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"slowlight/objects/field"
	"slowlight/objects/spelling"
	"slowlight/runtime/class/record"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
)

// This file keeps a session's hand-in: in the user's store, and in a file if the student has chosen one.

const (
	// HandInEnding is that of a hand-in's file.
	HandInEnding = ".yaml"
	storeFolder  = "hand-ins/"
	// savedLayout is RFC 3339 at a fixed width, so that times sort as texts.
	savedLayout = "2006-01-02T15:04:05.000Z"
)

// These are the causes if Save has written the work where the student expects it, but not all else.
var (
	errSpareNotSaved    = errors.New("your file was saved, but not the spare copy on this computer")
	errSettingsNotSaved = errors.New("your work was saved, but not the settings that say where it is")
)

// LosesWork tells whether an error of Save means that the work is not where the student expects it.
func LosesWork(err error) bool {
	return err != nil && !errors.Is(err, errSpareNotSaved) && !errors.Is(err, errSettingsNotSaved)
}

// handInKey names one student's work on one version of a level.
func handInKey(fingerprint string, student Student) string {
	key := fingerprint + " " + NormalName(student.Name)
	if student.ID != "" {
		key += "\n" + NormalName(student.ID)
	}
	return key
}

// storeName is that of the store's copy of a student's work on one version of a level.
func storeName(title, fingerprint string, student Student) string {
	sum := sha256.Sum256([]byte(handInKey(fingerprint, student)))
	return fmt.Sprintf("%s%s %.4x%s", storeFolder, settings.FileName(title), sum, HandInEnding)
}

func (s *Session) storeName(student Student) string {
	return storeName(s.Plan.Level.Title, s.Master.Fingerprint, student)
}

// storePath is the file in which the desktop's store has the work.
func (s *Session) storePath() string {
	path, _ := settings.Folder(s.storeName(s.Owner())) // with no home folder, Save says so
	return path
}

// isInStoreFolder tells whether a file is one of the desktop store's own copies.
func isInStoreFolder(path string) bool {
	folder, folderErr := settings.Folder(storeFolder)
	absolute, pathErr := filepath.Abs(path)
	return folderErr == nil && pathErr == nil && filepath.Dir(absolute) == folder
}

// FileName is what to call the hand-in, without its ending.
func (s *Session) FileName() string {
	title := cmp.Or(s.Plan.Level.Title, "level")
	return settings.FileName(spelling.SingleSpaced(s.Student + " " + s.StudentID + " " + title))
}

// Inputs lists the files that the session is read from: the level, its assets and the hand-in.
func (s *Session) Inputs() []string { return append(s.Plan.Inputs(), s.Path, s.storePath()) }

// Lasts tells whether the work outlasts the program.
func (s *Session) Lasts() bool {
	if s.reviewing {
		return false
	}
	_, forgets := s.user.Store().(*settings.MemoryStore)
	return s.Path != "" || !forgets
}

// Save writes the hand-in, if it has changed. After a failure, the next call tries again.
func (s *Session) Save() error {
	if s.reviewing || bytes.Equal(s.Bytes(), s.saved) {
		return nil
	}
	data, err := s.Contents()
	if err != nil {
		return fmt.Errorf("your work was not saved: %w", err)
	}

	storeErr := s.writeToStore(data)
	err = storeErr
	if s.Path != "" {
		err = s.writeToFile(data)
	}
	switch {
	case err != nil && storeErr == nil:
		return fmt.Errorf("your file was not saved, though this computer has a spare copy of your work: %w", err)
	case err != nil:
		return fmt.Errorf("your work was not saved: %w", err)
	case storeErr != nil:
		return fmt.Errorf("%w: %w", errSpareNotSaved, storeErr)
	}

	if err := s.remember(); err != nil {
		return fmt.Errorf("%w: %w", errSettingsNotSaved, err)
	}
	s.saved = data
	return nil
}

// Contents is the hand-in's file, with the time at which the work last changed. It never gives one that could not be
// read again.
func (s *Session) Contents() ([]byte, error) {
	if work := s.workText(); work != s.datedWork || s.Saved == "" {
		s.Saved = time.Now().UTC().Format(savedLayout)
		s.datedWork = work
	}
	data := s.Bytes()
	if len(data) > record.MaxSize {
		return nil, fmt.Errorf("a hand-in may have at most %d MB", record.MaxMB)
	}
	if _, err := ParseHandIn(s.Path, data); err != nil {
		return nil, fmt.Errorf("an answer or a changed field may have at most %d bytes, which is about 1,500 words",
			field.MaxText)
	}
	return data, nil
}

// writeToStore first sets aside a copy that this work did not go on from, such as another window's.
func (s *Session) writeToStore(data []byte) error {
	store, name := s.user.Store(), s.storeName(s.Owner())

	there, err := store.Read(name)
	if err == nil && !bytes.Equal(there, s.stored) {
		err = s.setAside(name, there)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}

	if err := store.Write(name, data); err != nil {
		return err
	}
	s.stored = data
	return nil
}

// A filing tells one copy of some work in a file from another.
type filing struct{ path, saved string }

// writeToFile replaces nothing but this student's own work on this level. It first sets aside any that this work did
// not go on from, such as another computer's.
func (s *Session) writeToFile(data []byte) error {
	there, err := ReadHandIn(s.Path)
	name := filepath.Base(s.Path)
	const advice = "and was left as it is: choose another name"
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, fs.ErrPermission):
		return err
	case err != nil:
		return fmt.Errorf("%s is not a hand-in, %s", name, advice)
	case !there.Owner().IsNobody() && !there.Owner().Is(s.Owner()):
		return fmt.Errorf("%s is the hand-in of %s, %s", name, there.Owner(), advice)
	case !s.SameVersion(there) && !s.hasHadTitle(there.Level):
		return fmt.Errorf("%s is a hand-in for %q, %s", name, there.Level, advice)
	case s.filed != filing{path: s.Path, saved: there.Saved} && there.hasWork() && there.workText() != s.workText():
		_ = s.setAside(s.storeName(s.Owner()), there.Bytes()) // a store that fails must not cost the newer work too
	}

	if err := wholefile.WritePrivate(s.Path, data); err != nil {
		return err
	}
	s.filed = filing{path: s.Path, saved: s.Saved}
	return nil
}

// SaveAs writes the hand-in to a file, which is then the one that is kept up to date. Save must follow, for the spare.
func (s *Session) SaveAs(path string) error {
	data, err := s.Contents()
	if err != nil {
		return err
	}

	before := s.Path
	s.Path = path
	if err := s.writeToFile(data); err != nil {
		s.Path = before
		return err
	}
	s.saved = nil
	s.remembered = false
	return nil
}

// remember puts the student and their file into the user's settings, for the next session.
func (s *Session) remember() error {
	if s.remembered || s.Owner().IsNobody() {
		return nil
	}
	path := s.Path
	if absolute, err := filepath.Abs(path); err == nil && path != "" {
		path = absolute
	}

	err := s.user.Change(func(user *settings.User) {
		user.Name = s.Student
		user.StudentID = s.StudentID
		if path != "" {
			user.HandIns[handInKey(s.Master.Fingerprint, s.Owner())] = path
		}
	})
	s.remembered = err == nil
	return err
}
