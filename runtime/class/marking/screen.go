// Package marking is the marking screen with no toolkit, and the pages of feedback that come of it.
//
// Start at [Screen], which is the teacher's place in a class.Grading. A [Card] is one answer in words, for the screen
// and for the page alike.
package marking

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"slowlight/runtime/class/grade"
	"slowlight/runtime/class/wording"
)

// A Screen steps through a class's papers, and shows each whole or only one of its parts.
type Screen struct {
	Grading *grade.Grading
	// Papers has each student's by name, and then the files that do not count.
	Papers []*grade.Paper
	Parts  []grade.Part

	// PaperIndex and PartIndex say which answer the keyboard is on.
	PaperIndex, PartIndex int
	// OnePart hides the other parts, so that one question is marked through the class.
	OnePart bool
	// SaveError is why the teacher's marks are not in their file, or nil.
	SaveError error

	students int // how many of the Papers are theirs
}

// NewScreen starts at the first answer that needs the teacher.
func NewScreen(grading *grade.Grading) *Screen {
	s := &Screen{Grading: grading, Parts: partsAsAsked(grading), students: len(grading.Students)}
	isListed := map[*grade.Paper]bool{}
	for _, student := range grading.Students {
		s.Papers = append(s.Papers, student.Paper)
		isListed[student.Paper] = true
	}
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(s.Papers, func(a, b *grade.Paper) int { return alphabet.CompareString(a.Name(), b.Name()) })
	for i := range grading.Papers {
		if paper := &grading.Papers[i]; !isListed[paper] {
			s.Papers = append(s.Papers, paper)
		}
	}

	if !s.needsTeacher(0, 0) {
		s.goToNextNeeded()
	}
	return s
}

// TakePlaceOf goes to where an earlier screen was, as far as the same file and question are still there.
func (s *Screen) TakePlaceOf(earlier *Screen) {
	s.OnePart = earlier.OnePart
	for i, paper := range s.Papers {
		if earlier.Paper() != nil && paper.File.Name == earlier.Paper().File.Name {
			s.PaperIndex = i
		}
	}
	for i, part := range s.Parts {
		if earlier.Parts != nil && part.ID == earlier.Parts[earlier.PartIndex].ID {
			s.PartIndex = i
		}
	}
}

// Paper is the one that shows, or nil if the download is empty.
func (s *Screen) Paper() *grade.Paper {
	if s.Papers == nil {
		return nil
	}
	return s.Papers[s.PaperIndex]
}

// Shows tells whether a part has a card on the screen.
func (s *Screen) Shows(partIndex int) bool {
	return s.Paper() != nil && s.Paper().Marked && (!s.OnePart || partIndex == s.PartIndex)
}

// Card is that of a part that Shows.
func (s *Screen) Card(partIndex int) Card { return CardOf(s.Grading, s.Paper(), s.Parts[partIndex]) }

// GoTo shows one of the grading's papers.
func (s *Screen) GoTo(paper *grade.Paper) { s.PaperIndex = slices.Index(s.Papers, paper) }

// StepPaper goes on or back by some papers, and stops at the ends.
func (s *Screen) StepPaper(by int) { s.PaperIndex = max(0, min(s.PaperIndex+by, len(s.Papers)-1)) }

// StepPart is StepPaper for the parts.
func (s *Screen) StepPart(by int) { s.PartIndex = max(0, min(s.PartIndex+by, len(s.Parts)-1)) }

// Advance goes to the next answer that needs the teacher or, if there is none, to the next paper.
func (s *Screen) Advance() {
	if found := s.goToNextNeeded(); !found {
		s.StepPaper(1)
	}
}

// goToNextNeeded goes round to the start for the answers that were passed over.
func (s *Screen) goToNextNeeded() (found bool) {
	places := len(s.Papers) * len(s.Parts)
	here := s.PaperIndex*len(s.Parts) + s.PartIndex
	for step := 1; step < places; step++ {
		place := (here + step) % places
		paperIndex, partIndex := place/len(s.Parts), place%len(s.Parts)
		if (!s.OnePart || partIndex == s.PartIndex) && s.needsTeacher(paperIndex, partIndex) {
			s.PaperIndex = paperIndex
			s.PartIndex = partIndex
			return true
		}
	}
	return false
}

func (s *Screen) needsTeacher(paperIndex, partIndex int) bool {
	if paperIndex >= s.students || partIndex >= len(s.Parts) || !s.Papers[paperIndex].Marked {
		return false
	}
	paper, part := s.Papers[paperIndex], s.Parts[partIndex]
	return outcomeOf(paper, part, s.Grading.Score(paper, part)).NeedsTeacher()
}

// countNeeded is how many of a paper's answers need the teacher.
func (s *Screen) countNeeded(paperIndex int) int {
	count := 0
	for partIndex := range s.Parts {
		if s.needsTeacher(paperIndex, partIndex) {
			count++
		}
	}
	return count
}

// Give takes and saves what is typed for a part that Shows, and says what is wrong with it. Marks that are refused
// count as blank, so that typing 12 where the most is 2 does not leave the 1.
func (s *Screen) Give(partIndex int, marks, comment string) error {
	part := s.Parts[partIndex]
	refusal := part.CheckMarks(marks)
	if refusal != nil {
		marks = ""
	}
	err := s.Grading.Teacher.Give(s.Paper(), part, marks, comment)
	s.Save()
	return cmp.Or(refusal, err)
}

// Save is for trying again after a SaveError.
func (s *Screen) Save() { s.SaveError = s.Grading.Teacher.Save() }

// Comments lists those that have been made on a part, the commonest first, so that they can be used again.
func (s *Screen) Comments(partIndex int) []string {
	var comments []string
	uses := map[string]int{}
	for _, paper := range s.Papers {
		comment := strings.TrimSpace(s.Grading.Score(paper, s.Parts[partIndex]).Comment)
		if comment != "" && uses[comment] == 0 {
			comments = append(comments, comment)
		}
		uses[comment]++
	}
	slices.SortStableFunc(comments, func(a, b string) int { return cmp.Compare(uses[b], uses[a]) })
	return comments
}

// Progress says how much is left to do.
func (s *Screen) Progress() string {
	needed, withNoTotal := 0, 0
	for paperIndex := range s.students {
		needed += s.countNeeded(paperIndex)
		if !s.Papers[paperIndex].Marked {
			withNoTotal++
		}
	}
	students := wording.Counted(s.students, "student")
	if withNoTotal > 0 {
		students += fmt.Sprintf(", %d with no total", withNoTotal)
	}
	if needed == 0 {
		return students + " · nothing left to mark"
	}
	return students + " · " + wording.Counted(needed, "answer") + " to mark"
}
