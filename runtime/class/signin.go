package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"slowlight/objects"
	"slowlight/runtime/class/record"
	"slowlight/runtime/settings"
)

// This file changes whose work a session has. A name is never written onto work that has another. Each of these methods
// drops what is unsaved, so Save comes first.

// HasPersonalValues tells whether anything in a level is drawn from the student's name.
func HasPersonalValues(level *objects.Level) bool {
	return slices.ContainsFunc(level.Params, func(param objects.Param) bool { return param.Personal })
}

// NeedsName tells whether students sign in before they see a level.
func NeedsName(level *objects.Level) bool { return level.Marked() || HasPersonalValues(level) }

// LastStudent is the one who last worked here, on any level, or nobody.
func (s *Session) LastStudent() Student { return Student{Name: s.user.Name, ID: s.user.StudentID} }

// SignIn goes on with a student's work, or starts it afresh. It may leave an Offer.
func (s *Session) SignIn(student Student) error {
	student = student.tidied()
	if err := student.check(); err != nil {
		return err
	}

	s.resume(student)
	s.Path = cmp.Or(s.newPath, s.Path)
	s.saved = nil
	s.Offer = cmp.Or(s.loadedNameless, s.findOffer())
	s.newPath = ""
	s.loadedNameless = nil
	return nil
}

// SignOut leaves the session with nobody's work.
func (s *Session) SignOut() { s.resume(Student{}) }

// resume takes the later of a student's two copies of their work: the store's, and that in the file they last chose.
func (s *Session) resume(student Student) {
	work := &HandIn{Student: student.Name, StudentID: student.ID, Fingerprint: s.Master.Fingerprint}
	name := s.storeName(student)

	data, err := s.user.Store().Read(name)
	var spare *HandIn
	if err == nil {
		spare, err = ParseHandIn(name, data)
	}
	if err == nil {
		work = spare
	} else {
		data = nil // so that Save sets aside whatever is there
	}

	path, inFile := s.lastFile(student)
	if inFile != nil && inFile.Saved >= work.Saved {
		if work.hasWork() && work.workText() != inFile.workText() {
			data = nil // the file may have gone on from an older copy, on another computer
		}
		work = inFile
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) && !student.IsNobody() {
		s.notify("Your earlier work cannot be read, so you start afresh. A copy of it is kept. (%v)", err)
	}

	s.begin(work, path)
	s.stored = data
	if inFile != nil && inFile != work { // the file's last save failed
		s.saved = nil
	}
}

// lastFile is the one that a student chose for their work, unless it has been moved, deleted or put to another use.
func (s *Session) lastFile(student Student) (path string, work *HandIn) {
	path = s.user.HandIns[handInKey(s.Master.Fingerprint, student)]
	if path == "" || isInStoreFolder(path) {
		return "", nil
	}
	work, err := ReadHandIn(path)
	if err != nil || !work.Owner().Is(student) || !s.SameVersion(work) {
		return "", nil
	}
	return path, work
}

// begin makes some work the session's, as it was read from a path or, with "", from elsewhere.
func (s *Session) begin(work *HandIn, path string) {
	s.HandIn = s.inThisVersion(work)
	s.Path = path
	s.Offer = nil
	s.saved = s.Bytes()
	s.datedWork = s.workText()
	s.stored = nil
	s.filed = filing{path: path, saved: work.Saved}
	s.remembered = false
}

// inThisVersion is a copy of some work, with its answers under the questions that the level has now. The student is
// told of any that it leaves out.
func (s *Session) inThisVersion(work *HandIn) *HandIn {
	moved := *work
	moved.Format = record.Format
	moved.Level = s.Plan.Level.Title
	moved.Fingerprint = s.Master.Fingerprint
	moved.Program = settings.Version
	moved.Set, _ = s.Locks.Settings(work.Student, work.Set)
	if s.SameVersion(work) {
		return &moved
	}

	matching := s.Match(work)
	moved.Answers = matching.Answers
	if matching.ByPlace {
		s.notify("The level has changed since you began. Check that each answer stands under the right question.")
	}
	for _, unmatched := range matching.Unmatched {
		s.notify("Your answer %q fits no question or choice of this version, and is left out.", unmatched.Answer.Text)
	}
	return &moved
}

// Load goes on with a hand-in from the contents of a file, as its student. If they have later work here, that becomes
// the Offer.
func (s *Session) Load(name string, data []byte) error {
	work, err := ParseHandIn(name, data)
	if err != nil {
		return err
	}
	return s.load(name, work, "")
}

// LoadFile is Load for a file, which is then kept up to date.
func (s *Session) LoadFile(path string) error {
	work, err := ReadHandIn(path)
	if err != nil {
		return err
	}
	if isInStoreFolder(path) { // the store writes those itself
		return s.load(path, work, "")
	}
	return s.load(path, work, path)
}

func (s *Session) load(name string, work *HandIn, path string) error {
	if s.checkNotRewritten(work) != nil {
		return fmt.Errorf("%s is for this level as it was before it was rewritten: hand that file in as it is, "+
			"or start the new level afresh", filepath.Base(name))
	}
	if s.CheckLevel(work) != nil {
		return fmt.Errorf("%s is a hand-in for another level, %q: open that level to go on with it",
			filepath.Base(name), work.Level)
	}
	if path != "" && !s.SameVersion(work) { // the file will be written over, without what no longer fits
		if err := s.setAside(s.storeName(work.Owner()), work.Bytes()); err != nil {
			s.notify("No copy could be kept of the file as it was: %v", err)
		}
	}

	s.resume(work.Owner())
	kept, stored := s.HandIn, s.stored
	s.begin(work, path)
	s.newPath = ""
	s.loadedNameless = nil
	if work.Owner().IsNobody() {
		s.loadedNameless = &Offer{Work: s.HandIn, Kind: Nameless, isLater: true, path: path}
		return nil
	}

	s.saved = nil
	switch {
	case !kept.hasWork() || kept.workText() == s.workText():
		s.stored = stored // there is nothing to set aside
	case kept.Saved > work.Saved:
		s.Offer = &Offer{Work: kept, Kind: LaterWork, isLater: true}
	}
	return nil
}
