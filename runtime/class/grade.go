package class

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"slowlight/objects"
	"slowlight/runtime/physics/sim"
)

// A Grading is a folder of hand-ins, marked.
type Grading struct {
	Level  *objects.Level
	Papers []Paper
	// Inputs are the files that were read: the level, its assets and the hand-ins.
	Inputs []string
}

// A Paper is one hand-in, marked.
type Paper struct {
	*HandIn
	File    string // below the folder
	Problem error  // the first thing that could not be marked

	Marks   []Mark // for each question, or none if the file could not be read
	Verdict string // of the run, or "" if the level has no goal
	Reason  string // for the verdict

	Refused    []string // what it changes that is locked
	WrongLevel bool     // it was made for another version of the level
	Duplicate  string   // an earlier file by the same student, or with the same work
}

// Grade marks every file in and below a folder, on all cores. A bad file costs only its own row.
func (m *Master) Grade(ctx context.Context, folder string) (*Grading, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder: name the one that holds the hand-ins", folder)
	}
	class := &Grading{Level: m.Plan.Level, Papers: listPapers(folder), Inputs: m.Plan.Inputs()}
	for _, paper := range class.Papers {
		class.Inputs = append(class.Inputs, filepath.Join(folder, paper.File))
	}
	limits, err := m.measureLimits(ctx)
	if err != nil {
		return nil, err
	}

	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range class.Papers {
		paper := &class.Papers[i]
		if paper.Problem != nil {
			continue
		}
		workers.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, limits.time)
			defer cancel()
			paper.Problem = m.markFile(ctx, paper, filepath.Join(folder, paper.File), limits.events)
			return nil
		})
	}
	_ = workers.Wait() // each problem is in its paper

	class.findDuplicates()
	return class, ctx.Err()
}

// listPapers has an unmarked paper for each file, and one with a problem for each folder that cannot be read.
func listPapers(folder string) []Paper {
	var papers []Paper
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			papers = append(papers, Paper{HandIn: new(HandIn), File: name, Problem: err})
		}
		return nil
	})
	return papers
}

// markingLimits keep one hand-in's runaway changes from holding up the class.
type markingLimits struct {
	events int           // in each run
	time   time.Duration // for the whole hand-in
}

// measureLimits runs the master, and allows a hand-in a good deal more than that takes.
func (m *Master) measureLimits(ctx context.Context) (markingLimits, error) {
	const (
		eventsFactor, spareEvents = 10, 100_000
		timeFactor, spareTime     = 20, 5 * time.Second
	)

	began := time.Now()
	marker := Marker{Plan: m.Plan}
	w, _, err := marker.Judge(ctx, m.Plan.Level.Runs.Solution, nil)
	if err != nil && !isViolation(err) {
		return markingLimits{}, err
	}
	return markingLimits{
		events: min(spareEvents+eventsFactor*(len(w.Events)+len(w.Streaks)), sim.MaxEvents),
		time:   spareTime + timeFactor*time.Since(began),
	}, nil
}

// markFile fills in a paper as far as it can, and returns the first problem.
func (m *Master) markFile(ctx context.Context, paper *Paper, path string, mostEvents int) error {
	var err error
	paper.HandIn, err = ReadHandIn(path)
	if err != nil {
		return err
	}
	paper.WrongLevel = paper.Fingerprint != m.Fingerprint

	plan, refused, copyErr := m.StudentCopy(paper.HandIn)
	paper.Refused = refused
	if copyErr != nil {
		plan.Level = m.Plan.Level // what needs no run can still be marked
	}
	marker := &Marker{Plan: plan, MostEvents: mostEvents}

	answersErr := m.markAnswers(ctx, marker, paper)
	runErr := m.markRun(ctx, marker, paper)
	var nameErr error
	if NormalName(paper.Student) == "" {
		nameErr = errors.New("it has no name")
	}
	return cmp.Or(copyErr, answersErr, runErr, nameErr)
}

// markAnswers marks every answer, and returns the first problem.
func (m *Master) markAnswers(ctx context.Context, marker *Marker, paper *Paper) error {
	var problem error
	for i := range m.Plan.Level.Questions {
		question := &m.Plan.Level.Questions[i]
		answer := paper.Answer(question.ID)
		set, refused := m.Locks.Settings(paper.Student, answer.Set)
		mark := marker.Mark(ctx, question, answer, set)

		paper.Marks = append(paper.Marks, mark)
		paper.Refused = append(paper.Refused, refused...)
		if problem == nil && mark.Problem != nil {
			problem = fmt.Errorf("%s: %w", question.ID, mark.Problem)
		}
	}
	slices.Sort(paper.Refused)
	paper.Refused = slices.Compact(paper.Refused)
	return problem
}

// markRun judges the paper's run, if the level has a goal.
func (m *Master) markRun(ctx context.Context, marker *Marker, paper *Paper) error {
	if !hasGoal(m.Plan.Level) {
		return nil
	}
	w, verdict, err := marker.Judge(ctx, paper.Run, marker.Plan.Settings)
	paper.Verdict = verdict.String()
	if verdict != objects.Undecided {
		paper.Reason = w.Reason(w.Goal())
	}
	return err
}

func hasGoal(level *objects.Level) bool { return level.GoalIndex() >= 0 }

// A signature is something that two honest papers never share.
type signature struct {
	student, run, text string // one of them
}

func (p *Paper) signatures() []signature {
	// Nobody writes more bytes than this alike by chance.
	const longestCoincidence = 80

	var signatures []signature
	if name := NormalName(p.Student); name != "" {
		signatures = append(signatures, signature{student: name})
	}
	if p.Run != "" {
		signatures = append(signatures, signature{run: p.Run})
	}
	for _, answer := range p.Answers {
		if len(answer.Text) > longestCoincidence && !strings.HasSuffix(answer.Text, " ") {
			signatures = append(signatures, signature{text: answer.Text})
		}
	}
	return signatures
}

func (c *Grading) findDuplicates() {
	firstFile := map[signature]string{}
	for i := range c.Papers {
		paper := &c.Papers[i]
		for _, signature := range paper.signatures() {
			first, seen := firstFile[signature]
			if !seen {
				firstFile[signature] = paper.File
			} else if first != paper.File && paper.Duplicate == "" {
				paper.Duplicate = first
			}
		}
	}
}
