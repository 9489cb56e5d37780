package class

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"slowlight/objects/field"
	"slowlight/runtime/settings"
	"slowlight/runtime/wholefile"
)

// This file keeps a session's hand-in: in the user's store, and in a file if the student has chosen one.

const handInEnding = ".yaml"

// handInKey names one student's work on one version of a level.
func handInKey(master *Master, student string) string {
	return master.Fingerprint + " " + NormalName(student)
}

// FileName is what to call the hand-in, without its ending.
func (s *Session) FileName() string {
	return settings.FileName(strings.TrimSpace(s.Student + " " + cmp.Or(s.Plan.Level.Title, "level")))
}

// storeName is that of the copy in the user's store.
func (s *Session) storeName() string {
	title := settings.FileName(s.Plan.Level.Title)
	return fmt.Sprintf("hand-ins/%s %.4x%s", title, sha256.Sum256([]byte(s.key)), handInEnding)
}

// storePath is the file in which the desktop's store has that copy.
func (s *Session) storePath() string {
	path, _ := settings.Folder(s.storeName()) // with no home folder, Save says so
	return path
}

// Inputs lists the files that the session is read from: the level, its assets and the hand-in.
func (s *Session) Inputs() []string { return append(s.Plan.Inputs(), s.Path, s.storePath()) }

// findFile is the file to go on with: the one that is asked for, or else the user's last; "" for the store's copy.
func (s *Session) findFile(asked string) string {
	path := asked
	if path == "" {
		path = s.user.HandIns[s.key]
		if _, err := os.Stat(path); err != nil { // there is none, or it has been moved, or mailed and deleted
			return ""
		}
	}
	if path == s.storePath() {
		return ""
	}
	return path
}

func (s *Session) read() (*HandIn, error) {
	if s.Path != "" {
		return ReadHandIn(s.Path)
	}
	data, err := s.user.Store().Read(s.storeName())
	if err != nil {
		return nil, err
	}
	return ParseHandIn(s.storePath(), data)
}

// Save writes the hand-in, if it has changed. It never writes one that could not be read again.
func (s *Session) Save() error {
	data := s.Bytes()
	if s.reviewing || bytes.Equal(data, s.saved) {
		return nil
	}
	if len(data) > MaxHandInSize {
		return fmt.Errorf("your work was not saved: a hand-in may have at most %d MB", maxHandInMB)
	}
	if _, err := ParseHandIn(s.Path, data); err != nil {
		return fmt.Errorf(
			"your work was not saved: an answer or a changed field may have at most %d characters", field.MaxText)
	}

	err := s.user.Store().Write(s.storeName(), data)
	if s.Path != "" { // the store's copy is then only a spare
		err = wholefile.WritePrivate(s.Path, data)
	}
	if err != nil {
		return fmt.Errorf("your work was not saved: %w", err)
	}
	s.saved = data
	return nil
}

// SaveAs makes another file the one that is kept up to date. It replaces nothing but a hand-in.
func (s *Session) SaveAs(path string) error {
	if _, err := ReadHandIn(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is not a hand-in, and was left as it is: choose another name", filepath.Base(path))
	}

	before := s.Path
	s.Path = path
	s.saved = nil
	if err := s.Save(); err != nil {
		s.Path = before
		return err
	}
	return s.remember()
}

// remember puts the student's name and their file into the user's settings, for the next session.
func (s *Session) remember() error {
	path := s.storePath()
	if s.Path != "" {
		absolute, err := filepath.Abs(s.Path)
		if err != nil {
			return err
		}
		path = absolute
	}
	return s.user.Change(func(user *settings.User) {
		user.Name = s.Student
		user.HandIns[s.key] = path
	})
}

// Sign puts the student's name on the work, and gives it their personal values.
func (s *Session) Sign(name string) error {
	keyBefore := s.key
	s.Student = strings.TrimSpace(name)
	s.key = handInKey(s.Master, name)
	s.Set, _ = s.Locks.Settings(name, s.Set)

	goesOnInStore := s.Path == "" && s.key == keyBefore
	if !goesOnInStore && !s.reviewing {
		if err := s.backUpStoredCopy(); err != nil {
			return err
		}
	}
	return errors.Join(s.Save(), s.remember())
}

// backUpStoredCopy keeps, under today's date, what was done on this level under the student's name before.
func (s *Session) backUpStoredCopy() error {
	store, name := s.user.Store(), s.storeName()
	earlier, err := store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	date := time.Now().Format(" 2006-01-02 15.04.05")
	return store.Write(strings.TrimSuffix(name, handInEnding)+date+handInEnding, earlier)
}
