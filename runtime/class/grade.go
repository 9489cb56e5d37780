package class

import (
	"cmp"
	"context"
	"crypto/sha256"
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

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/world"
	"slowlight/runtime/world/pilot"
)

// A Paper is one hand-in, marked.
type Paper struct {
	*HandIn
	File       string
	Problem    error
	Marks      []Mark
	Verdict    string // "" if there is no run to judge
	Reason     string
	Refused    []string
	WrongLevel bool
	Duplicate  string // an earlier file by the same student, or with the same work
}

// A Class is a folder of hand-ins, marked.
type Class struct {
	Level  *objects.Level
	Papers []Paper
}

// A Master is the instructor's copy of a level.
type Master struct {
	Plan        world.Plan
	Locks       *Locks
	Fingerprint string
}

// NewMaster takes a plan whose settings become the defaults, as in an export.
func NewMaster(plan world.Plan) (*Master, error) {
	plan.Source = plan.Source.Whole()
	draft := plan.Source.Draft()
	for name, value := range plan.Settings {
		path := levels.Path{"params", name}
		if plan.Source.Keys(path) != nil {
			path = path.With("default")
		}
		draft.Set(path, objects.Tidy(value))
	}
	var err error
	if plan.Source, err = draft.Finish(); err == nil && len(plan.Settings) > 0 {
		plan, err = plan.With(nil)
	}
	if err != nil {
		return nil, err
	}
	stripped, err := strip(plan.Source, plan.Level)
	if err != nil {
		return nil, err
	}
	return &Master{plan, NewLocks(plan), fmt.Sprintf("%.6x", sha256.Sum256([]byte(stripped.Flow(nil))))}, nil
}

// Copy is the level as a hand-in has it, with only the changes that are allowed. It names the rest.
func (m *Master) Copy(h *HandIn) (plan world.Plan, refused []string, err error) {
	set, refused := m.Locks.Settings(h.Student, h.Set)
	plan = m.Plan
	source, more, err := m.Locks.Apply(h.Changes, set)
	if plan.Settings = set; err != nil {
		return plan, refused, fmt.Errorf("its changes cannot be made: %w", err)
	}
	plan.Source = source
	plan, err = plan.With(set)
	return plan, append(refused, more...), err
}

// A hand-in's runs may have this many events more than ten times the master's, and this long to make them.
const (
	spareEvents = 100_000
	patience    = 5 * time.Second
)

// Grade marks every file in and below a folder, on all cores.
func (m *Master) Grade(ctx context.Context, folder string) (*Class, error) {
	class := &Class{Level: m.Plan.Level}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder: name the one that holds the hand-ins", folder)
	}
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error { // each error has its row
		if err != nil || !entry.IsDir() {
			class.Papers = append(class.Papers, Paper{HandIn: new(HandIn), File: name, Problem: err})
		}
		return nil
	})
	began := time.Now()
	w, _, err := (&Marker{Plan: m.Plan}).Judge(ctx, m.Plan.Level.Runs.Solution, nil)
	if _, foul := errors.AsType[*pilot.Foul](err); err != nil && !foul {
		return nil, err
	}
	mostEvents, mostTime := min(spareEvents+10*(len(w.Events)+len(w.Streaks)), sim.MaxEvents), patience+20*time.Since(began)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range class.Papers {
		workers.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, mostTime)
			defer cancel()
			if p := &class.Papers[i]; p.Problem == nil {
				p.Problem = m.mark(ctx, p, filepath.Join(folder, p.File), mostEvents)
			}
			return nil
		})
	}
	_ = workers.Wait()
	class.findDuplicates()
	return class, ctx.Err()
}

func (m *Master) mark(ctx context.Context, p *Paper, path string, mostEvents int) (err error) {
	if p.HandIn, err = ReadHandIn(path); err != nil {
		return err
	}
	p.WrongLevel = p.Fingerprint != m.Fingerprint
	plan, refused, err := m.Copy(p.HandIn)
	if p.Refused = refused; err != nil {
		plan.Level = m.Plan.Level // what needs no run can still be marked
	}
	marker := Marker{Plan: plan, MostEvents: mostEvents}
	for i := range m.Plan.Level.Questions {
		q := &m.Plan.Level.Questions[i]
		a := p.Answer(q.ID)
		set, refused := m.Locks.Settings(p.Student, a.Set)
		mark := marker.Mark(ctx, q, a, set)
		if p.Marks, p.Refused = append(p.Marks, mark), append(p.Refused, refused...); err == nil && mark.Problem != nil {
			err = fmt.Errorf("%s: %w", q.ID, mark.Problem)
		}
	}
	slices.Sort(p.Refused)
	if p.Refused = slices.Compact(p.Refused); m.Plan.Level.Goal() >= 0 {
		w, verdict, failure := marker.Judge(ctx, p.Run, plan.Settings)
		if p.Verdict, err = verdict.String(), cmp.Or(err, failure); verdict != objects.Undecided {
			p.Reason = w.Reason(w.Goal())
		}
	}
	if err == nil && Person(p.Student) == "" {
		err = errors.New("it has no name")
	}
	return err
}

func (c *Class) findDuplicates() {
	first := map[string]string{}
	for i := range c.Papers {
		p := &c.Papers[i]
		signs := []string{"student " + Person(p.Student), "run " + p.Run}
		for _, a := range p.Answers {
			if len(a.Text) > 80 { // nobody writes that much alike by chance
				signs = append(signs, "text "+a.Text)
			}
		}
		for _, sign := range signs {
			if first[sign] = cmp.Or(first[sign], p.File); first[sign] != p.File && !strings.HasSuffix(sign, " ") {
				p.Duplicate = cmp.Or(p.Duplicate, first[sign])
			}
		}
	}
}
