// Package world turns a level into its history. It is the one entry for every command and window.
package world

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"sort"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
)

// A World is a level, and what has happened in it so far. It belongs to one goroutine while it advances; after
// that any number may read it.
type World struct {
	*sim.Sim
	*objects.Stage
	Sky *surface.Sky
	// Glances are where the player of a replayed run looked, in order.
	Glances []Glance
	source  *levels.Source
	goal    int
}

// A Plan is all that a World is made from.
type Plan struct {
	Source *levels.Source // for the lines of problems
	Level  *objects.Level // with no problems
	Assets *Assets
	// Settings are the parameters with which Source gave Level.
	Settings levels.Settings
}

// NewPlan reads a level whose pictures and models are in files, which may be nil. An error is of type levels.Problems.
func NewPlan(source *levels.Source, files fs.FS, settings levels.Settings) (Plan, error) {
	return newPlan(source, NewAssetsFS(files), settings)
}

func newPlan(source *levels.Source, assets *Assets, settings levels.Settings) (Plan, error) {
	plan, err := Plan{Source: source, Assets: assets}.With(settings)
	plan.Source = source.Lean()
	return plan, err
}

// With is the plan with other settings. An error is of type levels.Problems.
func (p Plan) With(set levels.Settings) (Plan, error) {
	level, problems := p.Source.Read(set)
	return Plan{p.Source, level, p.Assets, set}, problems.Err()
}

// Start makes the world at the start of time. It is whole even where there are problems, but then lacks a picture
// or has a rider that cannot keep its place.
func (p Plan) Start() (*World, levels.Problems) {
	stage := &objects.Stage{Level: p.Level, Assets: p.Assets}
	w := &World{Sim: stage.Build(), Stage: stage, Sky: stage.Sky(), source: p.Source, goal: p.Level.Goal()}
	return w, p.Source.Explain(append(stage.Faults, w.horizons()...))
}

func (w *World) horizons() (faults []objects.Fault) {
	for r := range w.Bodies {
		ride, rider := w.Bodies[r].Ride, w.Object(sim.Ref(r)).Base()
		if ride == nil {
			continue
		}
		if t, behind := ride.Horizon(); behind {
			faults = append(faults, objects.Fault{Entry: rider.Entry, Keys: []any{"on"}, Message: fmt.Sprintf(
				"on: at %.4g s %q is behind the horizon of %q, where it would have to outrun light to keep its place: move it nearer than c²/a, or accelerate more gently",
				w.Seconds(t), rider.ID, rider.On)})
		}
	}
	return faults
}

// Metres turns seconds into the simulation's time.
func (w *World) Metres(seconds float64) float64 { return seconds * w.Level.C }

// Seconds undoes Metres.
func (w *World) Seconds(metres float64) float64 { return metres / w.Level.C }

// Advance makes the history complete up to world time t, in metres. An error is the context's, or of type
// levels.Problems.
func (w *World) Advance(ctx context.Context, t float64) error {
	if err := w.overrun(t); err != nil {
		return err
	}
	err := w.Run(t, func() error { return cmp.Or(ctx.Err(), w.overrun(t)) }) // an orbit may come to be traced on the way
	if tooMuch, ok := errors.AsType[*sim.TooMuch](err); ok {
		return w.tooMuch(tooMuch)
	}
	return err
}

// overrun refuses a run to world time t that has too many costly rounds.
func (w *World) overrun(t float64) error {
	if p := w.Falling; p != nil && math.Abs(t) > w.LongestFall {
		return w.problem(p.Entry, fmt.Sprintf("%q could go round the black hole more than %d times by %.6g s: move it further out, or make the run shorter", p.ID, objects.MaxFalls, w.Seconds(t)))
	}
	for _, p := range w.Looping {
		err := p.Lasts(w.Seconds(t), w.Level.C)
		if err == nil {
			break
		}
		if p.Loop || w.Traced(w.Ref(p.ID)) {
			return w.problem(p.Entry, err.Error())
		}
	}
	return nil
}

// Foresee refuses, without running it, a run to world time t that is sure to pass a limit.
func (w *World) Foresee(t float64) error {
	if err := w.overrun(t); err != nil {
		return err
	}
	total, most, busiest := 0.0, 0.0, sim.Nobody
	for _, f := range w.Busy {
		count := 0.0
		if b := w.Body(f.Body); f.CountBy(w.Seconds(t))*float64(len(w.Busy)) > float64(w.Most) && !b.Is(sim.Ball) && !w.Object(f.Body).Base().Waits() {
			count = f.CountBy(w.Seconds(b.Path.At(t).Tau)) // its clock may be costly, and is seldom needed
		}
		if total += count; count > most {
			most, busiest = count, f.Body
		}
	}
	if total > float64(w.Most) {
		return w.tooMuch(&sim.TooMuch{Limit: fmt.Sprint(w.Most, " events"), Busiest: busiest, T: t}, "every")
	}
	return nil
}

func (w *World) tooMuch(err *sim.TooMuch, keys ...any) error {
	fault, who := objects.Fault{Entry: objects.LevelEntry, Keys: keys}, "the level has"
	if o := w.Object(err.Busiest); o != nil {
		fault.Entry, who = o.Base().Entry, fmt.Sprintf("%q brings the level to", o.Base().ID)
	}
	fault.Message = fmt.Sprintf("%s %v by %.6g s, the limit of a run: make things happen less often, set them further apart, or make the run shorter", who, err, w.Seconds(err.T))
	return w.source.Explain([]objects.Fault{fault})
}

// Settle is Advance for a world that nobody steers. It looks far enough past t to find every event up to t.
func (w *World) Settle(ctx context.Context, t float64) error {
	if err := w.Foresee(t); err != nil {
		return err
	}
	if err := w.Advance(ctx, t); err != nil {
		return err
	}
	return w.Advance(ctx, t+w.Lateness)
}

func (w *World) problem(entry int, message string) error {
	return w.source.Explain([]objects.Fault{{Entry: entry, Message: message}})
}

// Find is the body with an id, placed or sent so far.
func (w *World) Find(id string) (sim.Ref, error) {
	if r := w.Ref(id); r != sim.Nobody {
		return r, nil
	}
	ids := make([]string, len(w.Bodies))
	for r := range w.Bodies {
		if ids[r] = w.Bodies[r].ID; ids[r] == id {
			return sim.Ref(r), nil
		}
	}
	return sim.Nobody, w.Complain("no object has the id %q; %s", id, objects.Suggest(id, ids))
}

// Complain is an error about the level as a whole.
func (w *World) Complain(format string, args ...any) error {
	return w.problem(objects.LevelEntry, fmt.Sprintf(format, args...))
}

// RequireFlat refuses, near a black hole, something that has a meaning only in flat spacetime.
func (w *World) RequireFlat(what string) error {
	if w.Hole == nil {
		return nil
	}
	return w.Complain("%s has no meaning near a black hole, where no frame reaches far: use the events' world times and the clocks", what)
}

// Goal is the body that judges the level, or nil.
func (w *World) Goal() *sim.Body {
	if w.goal >= 0 {
		return w.Body(sim.Ref(w.goal + 1))
	}
	return nil
}

// Without is a world for pictures only, in which some placed bodies, and all that they send, are not drawn.
func (w *World) Without(hidden func(sim.Ref) bool) *World {
	shown := *w
	shown.Sim = w.WithHidden(hidden)
	return &shown
}

// Period is the seconds in which a body's own motion repeats; infinite if it does not.
func (w *World) Period(r sim.Ref) float64 {
	if o := w.Object(r); o != nil {
		return o.Base().Period(w.Level.C)
	}
	return math.Inf(1)
}

// A Glance is where the player looks, in their rest frame, at a proper time.
type Glance struct {
	Tau   float64
	Along spacetime.Vec3
}

// LookDirection is where the player looks at a proper time.
func (w *World) LookDirection(tau float64) spacetime.Vec3 {
	switch i := sort.Search(len(w.Glances), func(i int) bool { return w.Glances[i].Tau > tau }); {
	case i == 0:
		return w.Level.Player.Look
	case i == len(w.Glances):
		return w.Glances[i-1].Along
	default:
		a, b := w.Glances[i-1], w.Glances[i]
		return a.Along.Plus((tau-a.Tau)/(b.Tau-a.Tau), b.Along.Sub(a.Along))
	}
}

// Verdict is the goal's at world time t.
func (w *World) Verdict(t float64) objects.Verdict {
	if goal := w.Goal(); goal != nil {
		return objects.Verdict(goal.StatusAt(t))
	}
	return objects.Undecided
}
