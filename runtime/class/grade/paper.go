package grade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/download"
	"slowlight/runtime/class/gradebook"
)

// A Paper is one file, marked.
type Paper struct {
	*class.HandIn // as much as could be read
	File          download.File
	// Marked is false for a file that cannot be read, or that is for another level.
	Marked bool
	// SetAside tells that it is not Marked since it is for a built-in level as that was before it was rewritten.
	SetAside bool
	// Problems say, each on one line, what could not be marked.
	Problems []string
	// ProblemsOfWhole are those of them that belong to no one question, and not to the run.
	ProblemsOfWhole []string

	Responses  []Response // to each of the level's questions, if it is Marked
	Verdict    string     // of the run, or "" if the level has no goal
	Reason     string     // for the verdict
	RunProblem error      // why the run could not be judged

	Refused      []string // what it changes that is locked
	WrongVersion bool     // it was made for another version of the level
	// Duplicates are earlier files by the same student or with the same work, or the level's own runs.
	Duplicates []string
	// Likenesses say what it shares with whom. They leave out the student's own other files.
	Likenesses []Likeness
	// ReplacedBy is the student's latest hand-in, which counts in place of this one; or "".
	ReplacedBy string

	runDigest string
}

// maxProblems keeps a row short enough to read, whatever its file holds.
const maxProblems = 20

// plainly puts the end of a paper's time into the teacher's words. Other errors stay as they are.
func plainly(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("its run takes too long")
	}
	return err
}

// addProblem notes one of the whole paper.
func (p *Paper) addProblem(err error) {
	before := len(p.Problems)
	p.addProblemOfPart(err)
	p.ProblemsOfWhole = append(p.ProblemsOfWhole, p.Problems[before:]...)
}

// addProblemOfPart notes one that a Response or RunProblem has too.
func (p *Paper) addProblemOfPart(err error) {
	line, _, _ := strings.Cut(err.Error(), "\n")
	if afterName, namesFile := strings.CutPrefix(line, p.File.Name+": "); namesFile { // the row names it already
		line = afterName
	} else if fromLineNumber, namesLine := strings.CutPrefix(line, p.File.Name+":"); namesLine {
		line = "line " + fromLineNumber
	}

	if len(p.Problems) < maxProblems && !slices.Contains(p.Problems, line) {
		p.Problems = append(p.Problems, line)
	}
}

// ProblemOf is why one part of a paper that is Marked could not be judged, or nil.
func (p *Paper) ProblemOf(part Part) error {
	if part.Question == nil {
		return p.RunProblem
	}
	return p.Responses[part.Index].Mark.Problem
}

// ID is the student's on the platform, or else the one that they typed; or "".
func (p *Paper) ID() string { return cmp.Or(p.File.Sender.ID, strings.TrimSpace(p.StudentID)) }

// Name is the student's in the hand-in, or else on the platform; or "".
func (p *Paper) Name() string { return cmp.Or(p.Student, p.File.Sender.Name) }

// Counts tells whether the paper gives its student's marks.
func (p *Paper) Counts() bool { return p.Marked && p.ReplacedBy == "" }

// Label names the paper's student to their teacher.
func (p *Paper) Label() string { return gradebook.Label(p.Name(), p.ID()) }

// ForReview is the hand-in with its answers under the questions that they were matched to. The paper must be Marked.
func (p *Paper) ForReview() *class.HandIn {
	copied := *p.HandIn
	copied.Answers = nil
	for _, response := range p.Responses {
		if response.Mark.Given {
			copied.Answers = append(copied.Answers, response.Answer)
		}
	}
	return &copied
}

// Won tells whether its run wins.
func (p *Paper) Won() bool { return p.Verdict == objects.Win.String() }

// A Candidate is a student who has handed something in.
type Candidate struct {
	// Paper is their latest hand-in or, if none could be marked, their latest file.
	Paper *Paper
	// Files is how many of their files could be marked.
	Files int
	// OtherNames tells that those files are not all signed with one name.
	OtherNames bool
	// UnmarkedFiles is how many could not be.
	UnmarkedFiles int
}

// An identity is the same for all the files of one student, and differs between students who share a name.
type identity struct {
	platformID    string
	typedID, name string // where no platform says who it is
	file          string // where nothing does
}

func (p *Paper) identity() identity {
	if p.File.Sender.ID != "" {
		return identity{platformID: p.File.Sender.ID}
	}
	typed := identity{typedID: class.NormalName(p.StudentID), name: class.NormalName(p.Student)}
	if typed == (identity{}) {
		return identity{file: p.File.Name}
	}
	return typed
}

// findStudents lists the students, and notes in each earlier hand-in which one has replaced it.
func (g *Grading) findStudents() {
	indexes := map[identity]int{}
	for i := range g.Papers {
		paper := &g.Papers[i]
		who := paper.identity()
		if who.file != "" && !paper.Marked {
			continue
		}
		if _, known := indexes[who]; !known {
			indexes[who] = len(g.Students)
			g.Students = append(g.Students, Candidate{Paper: paper})
		}
		g.Students[indexes[who]].add(paper)
	}

	for i := range g.Papers {
		paper := &g.Papers[i]
		if !paper.Marked {
			continue
		}
		if latest := g.Students[indexes[paper.identity()]].Paper; latest != paper {
			paper.ReplacedBy = latest.File.Name
		}
	}
}

func (s *Candidate) add(paper *Paper) {
	if paper.Marked {
		s.Files++
	} else {
		s.UnmarkedFiles++
	}
	if paper.Marked && s.Paper.Marked && class.NormalName(paper.Student) != class.NormalName(s.Paper.Student) {
		s.OtherNames = true
	}
	replaces := paper.Marked
	if paper.Marked == s.Paper.Marked {
		replaces = compareAges(paper, s.Paper) > 0
	}
	if replaces {
		s.Paper = paper
	}
}

// compareAges is positive if the first paper is the later. The platform's order is surer than the student's clock,
// and that is surer than a file's date. A longer name is that of a second copy, such as "lab (1)".
func compareAges(a, b *Paper) int {
	return cmp.Or(
		cmp.Compare(a.File.Sender.Upload, b.File.Sender.Upload),
		cmp.Compare(a.Saved, b.Saved),
		a.File.Modified.Compare(b.File.Modified),
		cmp.Compare(len(a.File.Name), len(b.File.Name)),
		cmp.Compare(a.File.Name, b.File.Name),
	)
}
