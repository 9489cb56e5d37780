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

// A Session is one computer's work on a level, by one student after another. SignIn, SignOut and Load replace its
// HandIn. Whatever changes the hand-in must be followed, sooner or later, by Save.
//
// A copy of each student's hand-in is kept in the user's settings.Store, so a session needs no file system.
type Session struct {
	*Master
	*HandIn
	// Path is a file that is kept up to date as well, or "" if the student has chosen none.
	Path string
	// Offer is other work that may be this student's, or nil. TakeOffer or DeclineOffer settles it.
	Offer *Offer

	user      *settings.User
	reviewing bool
	notices   []string // what the student has yet to be told

	// The first to sign in gets newPath, a file that was named but did not exist, and is offered loadedNameless.
	newPath        string
	loadedNameless *Offer

	datedWork  string // the workText to which the hand-in's time belongs
	saved      []byte // the hand-in as it was last read or written, or nil if it must be written
	stored     []byte // the store's copy that the work goes on from, or nil
	filed      filing // the file's copy that the work goes on from
	remembered bool   // the user's settings have the student and their file
}

// OpenSession goes on with the hand-in at a path, as its student. With "" or a new file, it has nobody's work until
// SignIn; but a level that does not need a name goes on with the last student's.
func OpenSession(plan world.Plan, path string, user *settings.User) (*Session, error) {
	master, err := NewMaster(plan)
	if err != nil {
		return nil, err
	}
	s := &Session{Master: master, user: user}

	if NeedsName(plan.Level) || path != "" {
		s.resume(Student{})
	} else {
		s.resume(s.LastStudent())
	}
	if path == "" {
		return s, nil
	}

	err = s.LoadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		s.newPath = path
		s.Path = path
	} else if err != nil {
		return nil, fmt.Errorf("your earlier work cannot be opened, and was left as it is\n%w", err)
	}
	return s, nil
}

// OpenReview opens a hand-in for its teacher, in a session in which nothing is saved.
func OpenReview(plan world.Plan, path string) (*Session, error) {
	master, err := NewMaster(plan)
	if err != nil {
		return nil, err
	}
	handIn, err := ReadHandIn(path)
	if err == nil {
		err = master.checkNotRewritten(handIn)
	}
	return &Session{Master: master, HandIn: handIn, Path: path, reviewing: true}, err
}

// Reviewing tells whether it is a teacher who looks.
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
	isLockedIn := question.Stage == lesson.Predict && s.Started && answer.Text != "" && !answer.Late
	return isLockedIn || answer.Told
}

// Tell notes that the student is shown what follows their answer to a question.
func (s *Session) Tell(question *lesson.Question) {
	if i := s.answerIndex(question.ID); i >= 0 && !s.reviewing {
		s.Answers[i].Told = true
	}
}

// SetAnswer answers a question, unless that is Frozen. A new text is taken to be for the level as it is now, with its
// sliders and the student's changes.
func (s *Session) SetAnswer(question *lesson.Question, text string, sure bool) {
	if s.Frozen(question) {
		return
	}
	answer := s.Answer(question.ID)
	if answer.Text != text {
		answer = Answer{
			Question: question.ID,
			Ask:      question.Ask,
			Choice:   choiceID(question, text),
			Text:     text,
			Late:     question.Stage == lesson.Predict && s.Started,
			Set:      maps.Clone(s.Set),
		}
	}
	answer.Sure = sure
	s.putAnswer(answer)
}

// choiceID is that of the choice with a text, or "".
func choiceID(question *lesson.Question, text string) string {
	for _, choice := range question.Choices {
		if choice.Text == text {
			return choice.ID
		}
	}
	return ""
}

// SetChanges records how the student's copy now differs from the level. A number that was given for the copy as it was
// stays pinned to that, so that a measurement is still right after the student has gone on to try something else.
func (s *Session) SetChanges(changes []Change) {
	if s.reviewing {
		return
	}
	for _, question := range s.Plan.Level.Questions {
		i := s.answerIndex(question.ID)
		if i >= 0 && question.Numeric() && s.Answers[i].Text != "" {
			s.Answers[i].pin(s.Answers[i].changesIn(s.HandIn), changes)
		}
	}
	s.Changes = changes
}

// Played keeps a run of a plan, unless the kept one is better, and saves the work.
func (s *Session) Played(plan world.Plan, run pilot.Recording, verdict objects.Verdict) error {
	s.KeepBetterRun(plan, run, verdict)
	return s.Save()
}

// KeepBetterRun keeps a run of a plan, unless the kept one is better: a win, and of two wins the quicker. A run that no
// longer wins, since the student has changed the level, is worth nothing.
func (s *Session) KeepBetterRun(plan world.Plan, run pilot.Recording, verdict objects.Verdict) {
	if kept, err := pilot.Unpack(s.Run); err == nil {
		quickerWin := verdict == objects.Win && run.End < kept.End
		if !quickerWin && verdictOf(plan, s.Run) == objects.Win {
			return
		}
	}
	s.Run = run.Pack(plan.Level.C)
}

// verdictOf is how a packed run ends in a plan. One that cannot be replayed is undecided.
func verdictOf(plan world.Plan, packedRun string) objects.Verdict {
	marker := Marker{Plan: plan}
	_, verdict, _ := marker.Judge(context.Background(), packedRun, plan.Settings)
	return verdict
}

// TakeNotices gives what the student has yet to be told of their work, once.
func (s *Session) TakeNotices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Session) notify(format string, args ...any) {
	if notice := fmt.Sprintf(format, args...); !slices.Contains(s.notices, notice) {
		s.notices = append(s.notices, notice)
	}
}
