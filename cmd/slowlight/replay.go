package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

// replayFlags say with which parameters a level runs, and what its player does.
type replayFlags struct {
	set    parameterValues
	replay *string
	// undrawn is set by a command that makes no picture or diagram.
	undrawn bool
}

func addReplayFlags(cmd *cobra.Command) replayFlags {
	const usage = "have the player follow a `RUN`: solution, naive, or a hand-in's file"
	return replayFlags{set: setFlag(cmd), replay: cmd.Flags().String("replay", "", usage)}
}

// A simulation is a level's world, with all that it is made from.
type simulation struct {
	world     *world.World
	plan      world.Plan // as the student has changed it, if a hand-in is replayed
	packedRun string     // that the player follows, or ""
	inputs    []string   // the files that were read
	until     float64    // the world time that it has been run to, in metres
}

// simulate runs a level to a time or, if that is not given, to the end of its duration or of the replayed run.
func (f replayFlags) simulate(ctx context.Context, level string, until *timeValue) (simulation, error) {
	s, err := f.start(level)
	if err != nil {
		return simulation{}, err
	}
	w := s.world
	w.Undrawn = f.undrawn

	s.until, err = class.Replay(ctx, w, s.packedRun, until.metresOrEnd(w))
	if hasLocation(err) {
		return simulation{}, err
	}
	if err != nil {
		return simulation{}, w.Errorf("the run %q cannot be replayed: %v", *f.replay, err)
	}

	if until.given {
		s.until = until.metresOrEnd(w)
	}
	return s, nil
}

// start makes a level's world, and finds the run that its player is to follow.
func (f replayFlags) start(level string) (simulation, error) {
	plan, w, err := f.set.start(level)
	if err != nil {
		return simulation{}, err
	}
	s := simulation{world: w, plan: plan, inputs: plan.Inputs()}
	if *f.replay == "" {
		return s, nil
	}

	var isNamed bool
	s.packedRun, isNamed = class.NamedRun(plan.Level, *f.replay)
	if !isNamed {
		s, err = startHandIn(plan, *f.replay)
		if err != nil {
			return simulation{}, err
		}
	}
	if s.packedRun == "" {
		return simulation{}, s.world.Errorf(
			"there is no recorded run %q: play the level to a verdict, and keep that run", *f.replay)
	}
	return s, nil
}

// startHandIn makes the world of a level as a student has changed it, with their run.
func startHandIn(plan world.Plan, path string) (simulation, error) {
	session, err := class.OpenReview(plan, path)
	if errors.Is(err, fs.ErrNotExist) {
		return simulation{}, fmt.Errorf("--replay: %q is neither solution, naive nor a file", path)
	}
	if err != nil {
		return simulation{}, err
	}

	changed, _, err := session.StudentCopy(session.HandIn)
	if err != nil {
		return simulation{}, err
	}
	w, problems := changed.Start()
	inputs := slices.Concat(plan.Inputs(), changed.Inputs(), []string{path})
	return simulation{world: w, plan: changed, packedRun: session.Run, inputs: inputs}, problems.Err()
}
