package class

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
)

// This file keeps the work that a session would otherwise write over, and finds it again.

// A Copy is work of a student's that the session does not go on from. Load takes it as it does any hand-in.
type Copy struct {
	Name string // for its file
	Data []byte
	Work *HandIn // nil if it cannot be read
}

// setAsidePrefix starts the name of each copy that is set aside from a name in the store.
func setAsidePrefix(name string) string { return strings.TrimSuffix(name, HandInEnding) + " " }

// setAside keeps what was under a name in the store, with the date and a digest added to that.
func (s *Session) setAside(name string, data []byte) error {
	date := time.Now().Format("2006-01-02 15.04.05.000")
	copyName := fmt.Sprintf("%s%s %.2x%s", setAsidePrefix(name), date, sha256.Sum256(data), HandInEnding)
	return s.user.Store().Write(copyName, data)
}

// Copies lists what has been set aside of the student's work, and their work on other versions of the level, the
// latest first.
func (s *Session) Copies() []Copy {
	var copies []Copy
	store, prefix := s.user.Store(), setAsidePrefix(s.storeName(s.Owner()))
	names, _ := store.List(storeFolder) // a store that fails says so in Save
	for _, name := range names {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		data, err := store.Read(name)
		if err != nil {
			continue
		}
		work, err := ParseHandIn(name, data)
		if err != nil {
			work = nil
		}
		copies = append(copies, Copy{Name: path.Base(name), Data: data, Work: work})
	}
	for _, work := range s.keptWork() {
		if work.Owner().Is(s.Owner()) && work.Fingerprint != s.Master.Fingerprint {
			copies = append(copies, Copy{Name: s.FileName() + HandInEnding, Data: work.Bytes(), Work: work})
		}
	}

	copies = slices.DeleteFunc(copies, func(c Copy) bool { return c.Work != nil && !c.Work.hasWork() })
	slices.SortStableFunc(copies, func(a, b Copy) int { return cmp.Compare(b.saved(), a.saved()) })
	return copies
}

func (c Copy) saved() string {
	if c.Work == nil {
		return ""
	}
	return c.Work.Saved
}
