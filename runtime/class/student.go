package class

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"slowlight/objects/spelling"
)

// A Student is whose work a hand-in is. Personal values are drawn from the Name alone. The ID, which may be "", parts
// two students of one name. The zero Student is nobody: one who looks around without signing in.
type Student struct {
	Name, ID string
}

// MaxNameLength is the most characters in a student's name, and in their id.
const MaxNameLength = 100

// String is the name, with any id in brackets.
func (s Student) String() string {
	if s.ID == "" {
		return s.Name
	}
	return s.Name + " (" + s.ID + ")"
}

// IsNobody tells whether there is no name.
func (s Student) IsNobody() bool { return NormalName(s.Name) == "" }

// Is tells whether two are the same, however they were typed.
func (s Student) Is(other Student) bool {
	return NormalName(s.Name) == NormalName(other.Name) && NormalName(s.ID) == NormalName(other.ID)
}

// mayBe tells whether two could be one student, who typed their id only once.
func (s Student) mayBe(other Student) bool {
	lacksID := s.ID == "" || other.ID == ""
	return s.Is(other) || (lacksID && NormalName(s.Name) == NormalName(other.Name))
}

// tidied has single spaces, and none at the ends.
func (s Student) tidied() Student {
	return Student{Name: spelling.SingleSpaced(s.Name), ID: spelling.SingleSpaced(s.ID)}
}

// check says why a student cannot sign in so.
func (s Student) check() error {
	isLetterOrDigit := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	switch {
	case !strings.ContainsFunc(s.Name, isLetterOrDigit):
		return errors.New("type your name first: marks are given by it")
	case max(utf8.RuneCountInString(s.Name), utf8.RuneCountInString(s.ID)) > MaxNameLength:
		return fmt.Errorf("a name or an id may have at most %d characters", MaxNameLength)
	case strings.ContainsFunc(s.Name+s.ID, unicode.IsControl) || !utf8.ValidString(s.Name+s.ID):
		return errors.New("there is a character that cannot be shown: type the name and the id again")
	}
	return nil
}

// NormalName is the same for every way to type one student's name: in any case, spacing or Unicode form.
func NormalName(student string) string {
	return spelling.SingleSpaced(strings.ToLower(norm.NFKC.String(student)))
}
