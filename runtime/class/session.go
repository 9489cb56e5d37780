package class

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"slowlight/objects"
	"slowlight/objects/lesson"
	"slowlight/runtime/settings"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Session is a student at work on a level. Whatever changes the hand-in must be followed, sooner or later, by Save.
//
// A copy of the hand-in is always kept in the user's settings.Store, so a session needs no file system.
type Session struct {
	*Master
	*HandIn
	// Path is a file that is kept up to date as well, or "" if the student has chosen none.
	Path string

	user      *settings.User
	key       string // names the level and the student among the user's hand-ins
	saved     []byte // the hand-in as it was last read or written
	reviewing bool
}

// OpenSession goes on with a hand-in: the file at a path or, with "", the user's last for this level. If that does not
// exist, the work starts afresh.
func OpenSession(plan world.Plan, path string, user *settings.User) (*Session, error) {
	master, err := NewMaster(plan)
	if err != nil {
		return nil, err
	}
	s := &Session{Master: master, user: user, key: handInKey(master, user.Name)}
	s.Path = s.findFile(path)

	s.HandIn, err = s.read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.HandIn = &HandIn{Student: user.Name}
	case err != nil:
		return nil, fmt.Errorf(
			"your earlier work cannot be read, and was left as it is: mend it, or move it away\n%w", err)
	case path != "" && s.Level != plan.Level.Title:
		return nil, fmt.Errorf("%s is a hand-in for %q, not for this level", path, s.Level)
	}

	s.Format = fileFormat
	s.Level = plan.Level.Title
	s.HandIn.Fingerprint = master.Fingerprint
	s.Program = settings.Version
	s.Set, _ = s.Locks.Settings(s.Student, s.Set)
	s.saved = s.Bytes()
	return s, nil
}

// OpenReview opens a hand-in for its instructor, in a session in which nothing is saved.
func OpenReview(plan world.Plan, path string) (*Session, error) {
	master, err := NewMaster(plan)
	if err != nil {
		return nil, err
	}
	handIn, err := ReadHandIn(path)
	return &Session{Master: master, HandIn: handIn, Path: path, reviewing: true}, err
}

// Reviewing tells whether it is an instructor who looks.
func (s *Session) Reviewing() bool { return s.reviewing }

// WithholdsResults tells whether the level still keeps its results back, until all the predictions are in.
func (s *Session) WithholdsResults() bool {
	return s.Plan.Level.PredictFirst && !s.Started && !s.reviewing
}

// Frozen tells whether the answer to a question can no longer change, as a prediction that is locked in cannot.
func (s *Session) Frozen(question *lesson.Question) bool {
	if s.reviewing {
		return true
	}
	answer := s.Answer(question.ID)
	return question.Stage == lesson.Predict && s.Started && answer.Text != "" && !answer.Late
}

// SetAnswer answers a question, unless that is Frozen. A new text is taken to be for the sliders' settings of now.
func (s *Session) SetAnswer(question *lesson.Question, text string, sure bool) {
	if s.Frozen(question) {
		return
	}
	answer := s.Answer(question.ID)
	answer.Sure = sure
	if answer.Text != text {
		answer.Text = text
		answer.Set = maps.Clone(s.Set)
		answer.Late = question.Stage == lesson.Predict && s.Started
	}

	others := slices.DeleteFunc(s.Answers, func(other Answer) bool { return other.Question == question.ID })
	s.Answers = append(others, answer)
}

// Played keeps a run of a plan, unless the kept one is better: a win, and of two wins the quicker. A run that no longer
// wins, since the student has changed the level, is worth nothing.
func (s *Session) Played(plan world.Plan, run pilot.Recording, verdict objects.Verdict) error {
	if kept, err := pilot.Unpack(s.Run); err == nil {
		marker := Marker{Plan: plan}
		_, keptVerdict, _ := marker.Judge(context.Background(), s.Run, plan.Settings) // a failure is no win
		quickerWin := verdict == objects.Win && run.End < kept.End
		if keptVerdict == objects.Win && !quickerWin {
			return nil
		}
	}
	s.Run = run.Pack(plan.Level.C)
	return s.Save()
}
