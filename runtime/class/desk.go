package class

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Session is a student at work on a level. Whatever changes the hand-in must be followed by Save.
type Session struct {
	*Master
	*HandIn
	Path string

	user   *settings.User
	key    string // of the level among the user's
	saved  []byte
	review bool
}

// OpenSession goes on with a hand-in: the file at a path or, with "", the user's last for this level. That need not exist.
func OpenSession(plan world.Plan, path string, user *settings.User) (*Session, error) {
	master, err := NewMaster(plan)
	if err != nil {
		return nil, err
	}
	d := &Session{Master: master, user: user, key: master.Fingerprint + " " + Person(user.Name)}
	if d.Path = cmp.Or(path, user.HandIns[d.key]); path == "" {
		if _, err := os.Stat(d.Path); err != nil { // it has been moved, or mailed and deleted
			d.Path = d.ownPath()
		}
	}
	if d.HandIn, err = ReadHandIn(d.Path); errors.Is(err, fs.ErrNotExist) {
		d.HandIn = &HandIn{Student: user.Name}
	} else if err != nil {
		return nil, fmt.Errorf("your earlier work cannot be read, and was left as it is: mend it, or move it away\n%w", err)
	} else if path != "" && d.Level != plan.Level.Title {
		return nil, fmt.Errorf("%s is a hand-in for %q, not for this level", path, d.Level)
	}
	d.Format, d.Level, d.HandIn.Fingerprint, d.Program = format, plan.Level.Title, master.Fingerprint, settings.Version
	d.Set, _ = d.Locks.Settings(d.Student, d.Set)
	d.saved = d.Bytes()
	return d, nil
}

// Review is a desk at which nothing is saved.
func Review(plan world.Plan, path string) (*Session, error) {
	master, err := NewMaster(plan)
	if err != nil {
		return nil, err
	}
	h, err := ReadHandIn(path)
	return &Session{Master: master, HandIn: h, Path: path, review: true}, err
}

// Reviewing tells whether it is an instructor who looks.
func (d *Session) Reviewing() bool { return d.review }

// FileName is what to call the hand-in, without its ending.
func (d *Session) FileName() string {
	return settings.FileName(strings.TrimSpace(d.Student + " " + cmp.Or(d.Plan.Level.Title, "level")))
}

// ownPath is among the program's files, where a copy is always kept.
func (d *Session) ownPath() string {
	folder, _ := settings.Folder("hand-ins") // with no home, Save says so
	return filepath.Join(folder, fmt.Sprintf("%s %.4x.yaml", settings.FileName(d.Plan.Level.Title), sha256.Sum256([]byte(d.key))))
}

// Save writes the hand-in, if it has changed.
func (d *Session) Save() error {
	data := d.Bytes()
	switch {
	case d.review || bytes.Equal(data, d.saved):
		return nil
	case len(data) > MaxHandInSize:
		return fmt.Errorf("your work was not saved: a hand-in may have at most %d MB", MaxHandInSize>>20)
	}
	if source, err := levels.Parse(d.Path, data); err != nil || source.ReadInto(new(HandIn).fields(), "", format) != nil {
		return fmt.Errorf("your work was not saved: an answer or a changed field may have at most %d characters", objects.MaxText)
	}
	err := settings.Write(d.ownPath(), data)
	if d.Path != d.ownPath() {
		err = settings.Write(d.Path, data)
	}
	if err != nil {
		return fmt.Errorf("your work was not saved: %w", err)
	}
	d.saved = data
	return nil
}

// SaveAs makes another file the one that is kept up to date.
func (d *Session) SaveAs(path string) error {
	if _, err := ReadHandIn(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is not a hand-in, and was left as it is: choose another name", filepath.Base(path))
	}
	before := d.Path
	d.Path, d.saved = path, nil
	if err := d.Save(); err != nil {
		d.Path = before
		return err
	}
	return d.remember()
}

func (d *Session) remember() error {
	path, err := filepath.Abs(d.Path)
	if err != nil {
		return err
	}
	return d.user.Change(func(u *settings.User) { u.Name, u.HandIns[d.key] = d.Student, path })
}

// Sign puts the student's name on the work.
func (d *Session) Sign(name string) error {
	own := d.Path == d.ownPath()
	d.Student, d.key = strings.TrimSpace(name), d.Master.Fingerprint+" "+Person(name)
	if _, err := os.Stat(d.ownPath()); err == nil && d.ownPath() != d.Path && !d.review {
		// They have worked on this level under that name before. That is kept too.
		if err := os.Rename(d.ownPath(), strings.TrimSuffix(d.ownPath(), ".yaml")+time.Now().Format(" 2006-01-02 15.04.05.yaml")); err != nil {
			return err
		}
	}
	if own {
		d.Path = d.ownPath()
	}
	d.Set, _ = d.Locks.Settings(name, d.Set)
	return errors.Join(d.Save(), d.remember())
}

// Frozen tells whether the answer to a question can no longer change.
func (d *Session) Frozen(q *objects.Question) bool {
	return d.review || (q.Stage == objects.Predict && d.Started && d.Answer(q.ID).Text != "" && !d.Answer(q.ID).Late)
}

// Give answers a question, at the sliders' settings of now.
func (d *Session) Give(q *objects.Question, text string, sure bool) {
	if d.Frozen(q) {
		return
	}
	a := d.Answer(q.ID)
	if a.Sure = sure; a.Text != text {
		a.Text, a.Set, a.Late = text, maps.Clone(d.Set), q.Stage == objects.Predict && d.Started
	}
	d.Answers = append(slices.DeleteFunc(d.Answers, func(other Answer) bool { return other.Question == q.ID }), a)
}

// Waiting tells whether the level holds its results back until the predictions are in.
func (d *Session) Waiting() bool { return d.Plan.Level.PredictFirst && !d.Started && !d.review }

// Played keeps a run of a plan if it is the best so far: a win, and of those the quickest. One that no longer wins,
// since the student has changed the level, is worth nothing.
func (d *Session) Played(plan world.Plan, run pilot.Recording, verdict objects.Verdict) error {
	if old, err := pilot.Unpack(d.Run); err == nil {
		_, best, _ := (&Marker{Plan: plan}).Judge(context.Background(), d.Run, plan.Settings)
		if best == objects.Win && (verdict != objects.Win || old.End <= run.End) {
			return nil
		}
	}
	d.Run = run.Pack(plan.Level.C)
	return d.Save()
}
