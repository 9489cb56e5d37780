package world

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"sync"

	"slowlight/levels"
	"slowlight/objects"
	"slowlight/objects/quantity"
)

// A Plan is all that a World is made from. It never changes, so any goroutine may start a world from it.
type Plan struct {
	// Source is the level's text, in which problems are given their lines.
	Source *levels.Source
	// Level must have no problems.
	Level  *objects.Level
	Assets *Assets
	// Settings are the values of parameters with which Source gave Level.
	Settings levels.Settings
	// Cache, if it is set, has the objects of some version of the level, and saves reading those again. It is only
	// read.
	Cache *levels.Cache
}

// NewPlan reads a level whose pictures and models are in files, which may be nil. An error is of type levels.Problems.
//
// To save memory the plan keeps only a lean source, which each change of its settings parses again.
func NewPlan(source *levels.Source, files fs.FS, settings levels.Settings) (Plan, error) {
	return newPlan(source, NewAssetsFS(files), settings)
}

func newPlan(source *levels.Source, assets *Assets, settings levels.Settings) (Plan, error) {
	plan, err := Plan{Source: source, Assets: assets}.WithSettings(settings)
	plan.Source = source.Lean()
	return plan, err
}

// WithSettings is the plan with other settings. An error is of type levels.Problems.
func (p Plan) WithSettings(settings levels.Settings) (Plan, error) {
	if p.Cache != nil {
		p.Cache = new(*p.Cache)
	}
	level, problems := p.Source.Reread(settings, p.Cache)
	p.Level = level
	p.Settings = settings
	return p, problems.Err()
}

// WithSetting is the plan with one more setting. An error is of type levels.Problems.
func (p Plan) WithSetting(name string, value float64) (Plan, error) {
	settings := levels.Settings{}
	maps.Copy(settings, p.Settings)
	settings[name] = value
	return p.WithSettings(settings)
}

// Start makes the world at the start of time. The world can be used even if there are problems, but then it lacks a
// picture, or has a rider that cannot keep its place.
func (p Plan) Start() (*World, levels.Problems) {
	stage := &objects.Stage{Level: p.Level, Assets: p.Assets}
	simulation := stage.Build()
	w := &World{Sim: simulation, Stage: stage, Sky: stage.Sky(), source: p.Source, goalIndex: p.Level.GoalIndex()}
	w.influences = sync.OnceValue(w.findInfluences)
	w.GoesOn = w.goesOn

	faults := append(stage.Faults, w.ridersBehindHorizons()...)
	return w, p.Source.Explain(faults)
}

// Check finds all that is wrong with a plan, short of running it. It also tries each end of the range of each
// parameter that is not set. An error is of type levels.Problems.
func (p Plan) Check() error {
	_, err := p.CheckWithWarnings()
	return err
}

// CheckWithWarnings is Check, and also gives the warnings about the plan as it is set.
func (p Plan) CheckWithWarnings() (warnings levels.Problems, err error) {
	warnings, err = p.checkAsSet()
	if err != nil {
		return warnings, err
	}
	return warnings, p.checkRanges(context.Background(), "%s (with %s, an end of its range)").Err()
}

// ExplainWarnings gives the warnings about the world's level their lines.
func (w *World) ExplainWarnings() levels.Problems {
	return slices.Concat(w.source.Warnings(), w.source.Explain(w.Warnings))
}

// ProblemsAtEndsOfRanges is what Check finds at the ends of the parameters' ranges alone, with no settings. It finds
// nothing if the level has a problem at its defaults, or once the context has ended.
func (p Plan) ProblemsAtEndsOfRanges(ctx context.Context) levels.Problems {
	atDefaults, err := p.WithSettings(nil)
	if err == nil {
		_, err = atDefaults.checkAsSet()
	}
	if err != nil {
		return nil
	}
	// The setting comes first, since a list may show only the start of a message, beside a slider that is elsewhere.
	return atDefaults.checkRanges(ctx, "with %[2]s, an end of its range, %[1]s")
}

// checkRanges words each problem by a format, which takes its message and then the setting.
func (p Plan) checkRanges(ctx context.Context, format string) levels.Problems {
	for _, param := range p.Level.Params {
		if _, isSet := p.Settings[param.Name]; isSet {
			continue
		}
		for _, end := range []float64{param.Min, param.Max} {
			if math.IsInf(end, 0) || end == param.Value || ctx.Err() != nil {
				continue
			}
			if problems := p.checkEndOfRange(param.Name, end, format); problems != nil {
				return problems
			}
		}
	}
	return nil
}

func (p Plan) checkAsSet() (warnings levels.Problems, err error) {
	w, problems := p.Start()
	if len(problems) > 0 {
		return nil, problems
	}
	return w.ExplainWarnings(), w.CheckLimits(w.Metres(w.Level.Duration))
}

func (p Plan) checkEndOfRange(name string, end float64, format string) levels.Problems {
	other, err := p.WithSetting(name, end)
	if err == nil {
		_, err = other.checkAsSet()
	}
	problems, _ := errors.AsType[levels.Problems](err)
	for i := range problems {
		problems[i].Message = fmt.Sprintf(format, problems[i].Message, name+" = "+quantity.Tidy(end))
	}
	return problems
}
