package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

// replayFlags say with which parameters a level runs, and what its player does.
type replayFlags struct {
	set    parameterValues
	replay *string
}

func addReplayFlags(cmd *cobra.Command) replayFlags {
	const usage = "have the player follow a `RUN`: solution, naive, or a hand-in's file"
	return replayFlags{set: setFlag(cmd), replay: cmd.Flags().String("replay", "", usage)}
}

// simulate runs a level to a time or, if that is not given, to the end of its duration or of the replayed run. It
// returns the world, and that world time in metres.
func (f replayFlags) simulate(ctx context.Context, level string, until *timeValue) (*world.World, float64, error) {
	w, packedRun, err := f.start(level)
	if err != nil {
		return nil, 0, err
	}

	reached, err := class.Replay(ctx, w, packedRun, until.metresOrEnd(w))
	if hasLocation(err) {
		return nil, 0, err
	}
	if err != nil {
		return nil, 0, w.Errorf("the run %q cannot be replayed: %v", *f.replay, err)
	}

	if until.given {
		return w, until.metresOrEnd(w), nil
	}
	return w, reached, nil
}

// start makes a level's world, and finds the packed run that its player is to follow, which is "" for none.
func (f replayFlags) start(level string) (*world.World, string, error) {
	plan, w, err := f.set.start(level)
	if err != nil || *f.replay == "" {
		return w, "", err
	}

	packedRun, isNamed := class.NamedRun(plan.Level, *f.replay)
	if !isNamed {
		w, packedRun, err = startHandIn(plan, *f.replay)
		if err != nil {
			return nil, "", err
		}
	}
	if packedRun == "" {
		return nil, "", w.Errorf("there is no recorded run %q: play the level to a verdict, and keep that run",
			*f.replay)
	}
	return w, packedRun, nil
}

// startHandIn makes the world of a level as a student has changed it, and gives their packed run.
func startHandIn(plan world.Plan, path string) (*world.World, string, error) {
	session, err := class.OpenReview(plan, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("--replay: %q is neither solution, naive nor a file", path)
	}
	if err != nil {
		return nil, "", err
	}

	changed, _, err := session.StudentCopy(session.HandIn)
	if err != nil {
		return nil, "", err
	}
	w, problems := changed.Start()
	return w, session.Run, problems.Err()
}
