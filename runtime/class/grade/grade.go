// Package grade marks a class's hand-ins, adds the marks that a teacher gives by hand, and makes tables of both.
//
// Start at [Download], which gives a [Grading] with a [Paper] for each file.
package grade

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"slowlight/objects"
	"slowlight/runtime/class"
	"slowlight/runtime/class/download"
	"slowlight/runtime/measure"
	"slowlight/runtime/world"
)

// A Grading is a download of hand-ins, marked.
type Grading struct {
	Level  *objects.Level
	Papers []Paper
	// Students has everyone who handed in anything, in the order of their first files.
	Students []Candidate
	// Teacher has the marks that are given by hand. It is never nil.
	Teacher *TeacherMarks
	// Inputs are the files that were read: the level, its assets, the hand-ins and the teacher's marks.
	Inputs []string

	master *class.Master
	limits markingLimits
}

// Plan is the teacher's own copy of the level.
func (g *Grading) Plan() world.Plan { return g.master.Plan }

// Download marks a folder or a zip, with the teacher's marks from their usual file.
func Download(ctx context.Context, m *class.Master, folderOrZip string) (*Grading, error) {
	return DownloadWithMarks(ctx, m, folderOrZip, TeacherMarksPath(m, folderOrZip))
}

// DownloadWithMarks is Download with the teacher's marks from some file, which need not exist yet.
func DownloadWithMarks(ctx context.Context, m *class.Master, folderOrZip, teacherMarksPath string) (*Grading, error) {
	downloaded, err := download.Open(folderOrZip)
	if err != nil {
		return nil, err
	}
	defer downloaded.Close()
	teacher, err := OpenTeacherMarks(teacherMarksPath)
	if err != nil {
		return nil, err
	}

	grading, err := Files(ctx, m, downloaded.Files)
	if err != nil {
		return nil, err
	}
	grading.Teacher = teacher
	grading.Inputs = append(m.Plan.Inputs(), folderOrZip, teacherMarksPath)
	for _, file := range downloaded.Files {
		grading.Inputs = append(grading.Inputs, filepath.Join(folderOrZip, file.Name))
	}
	return grading, nil
}

// Files marks files from anywhere, on all cores. A bad file costs only its own row.
func Files(ctx context.Context, m *class.Master, files []download.File) (*Grading, error) {
	limits, err := measureLimits(ctx, m.Plan)
	if err != nil {
		return nil, err
	}
	grading := &Grading{Level: m.Plan.Level, Teacher: new(TeacherMarks), master: m, limits: limits}
	for _, file := range files {
		if !strings.HasSuffix(file.Name, teacherMarksEnding) || file.Sender.ID != "" {
			grading.Papers = append(grading.Papers, Paper{HandIn: new(class.HandIn), File: file})
		}
	}

	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	left := allowance{bytes: MaxBytesToMark, values: MaxValuesToMark}
	for _, paper := range smallestFirst(grading.Papers) {
		if ctx.Err() != nil {
			break
		}
		data, values, err := left.read(&paper.File)
		if err != nil {
			paper.addProblem(err)
			continue
		}
		if values > mostValuesInParallel {
			_ = workers.Wait() // so that no two such files are in memory at once
		}
		workers.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, limits.time)
			defer cancel()
			grading.markFile(ctx, paper, data)
			return nil
		})
	}
	_ = workers.Wait() // each problem is in its paper

	grading.findStudents()
	grading.findDuplicates()
	return grading, ctx.Err()
}

// markFile fills in a paper from its file's contents, as far as it can.
func (g *Grading) markFile(ctx context.Context, paper *Paper, data []byte) {
	var err error
	paper.HandIn, err = class.ParseHandIn(paper.File.Name, data)
	if err == nil {
		paper.WrongVersion = !g.master.SameVersion(paper.HandIn)
		err = g.master.CheckLevel(paper.HandIn)
		paper.SetAside = errors.Is(err, class.ErrSetAside)
	}
	if err != nil {
		paper.addProblem(err)
		return
	}
	paper.Marked = true

	plan, refused, err := g.master.StudentCopy(paper.HandIn)
	paper.Refused = refused
	if err != nil {
		paper.addProblem(err)
		plan.Level = g.Level // what needs no run can still be marked
	}
	marker := &class.Marker{Plan: plan, MostEvents: g.limits.events}

	g.markAnswers(ctx, marker, paper)
	g.markRun(ctx, marker, paper)
	if class.NormalName(paper.Student) == "" {
		paper.addProblem(errors.New("it has no name"))
	}
}

// markRun judges the paper's run, if the level has a goal.
func (g *Grading) markRun(ctx context.Context, marker *class.Marker, paper *Paper) {
	if !hasGoal(g.Level) {
		return
	}
	w, verdict, err := marker.Judge(ctx, paper.Run, marker.Plan.Settings)
	paper.Verdict = verdict.String()
	if verdict != objects.Undecided {
		paper.Reason = measure.DebriefOf(w).Reason
	}
	if err != nil {
		paper.RunProblem = plainly(err)
		paper.addProblemOfPart(paper.RunProblem)
	}
	paper.runDigest = digestOfRun(paper.Run)
}

func hasGoal(level *objects.Level) bool { return level.GoalIndex() >= 0 }

// Rerun makes the world of a paper that is Marked once more, as the student left it and with their run. It reads
// nothing that changes, and so may be called on any goroutine.
func (g *Grading) Rerun(ctx context.Context, paper *Paper) (w *world.World, end float64, err error) {
	ctx, cancel := context.WithTimeout(ctx, g.limits.time)
	defer cancel()

	plan, _, err := g.master.StudentCopy(paper.HandIn)
	if err != nil {
		return nil, 0, err
	}
	marker := class.Marker{Plan: plan, MostEvents: g.limits.events}
	w, end, err = marker.Replay(ctx, paper.Run, plan.Settings)
	return w, end, plainly(err)
}
