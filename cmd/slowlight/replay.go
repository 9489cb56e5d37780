package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

// playing is --set and --replay.
type playing struct {
	set    overrides
	replay *string
}

func playingFlags(cmd *cobra.Command) playing {
	return playing{setFlag(cmd), cmd.Flags().String("replay", "", "have the player follow a `RUN`: solution, naive, or a hand-in's file")}
}

// run takes a level to a moment or, with none, to the end of its duration or of the replayed run. It returns that world time.
func (p playing) run(cmd *cobra.Command, name string, until *moment) (*world.World, float64, error) {
	plan, w, err := p.set.start(name)
	if err != nil {
		return nil, 0, err
	}
	run, named := class.NamedRun(plan.Level, *p.replay)
	if !named && *p.replay != "" {
		if w, run, err = replayFile(plan, *p.replay); err != nil {
			return nil, 0, err
		}
	}
	if run == "" && *p.replay != "" {
		return nil, 0, w.Complain("there is no recorded run %q: play the level to a verdict, and keep that run", *p.replay)
	}
	end, err := class.Replay(cmd.Context(), w, run, until.orEnd(w))
	if _, located := errors.AsType[levels.Problems](err); err != nil && !located {
		err = w.Complain("the run %q cannot be replayed: %v", *p.replay, err)
	}
	if until.given {
		end = until.orEnd(w)
	}
	return w, end, err
}

func replayFile(plan world.Plan, path string) (*world.World, string, error) {
	desk, err := class.Review(plan, path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("--replay: %q is neither solution, naive nor a file", path)
	}
	if err == nil {
		plan, _, err = desk.Copy(desk.HandIn)
	}
	if err != nil {
		return nil, "", err
	}
	w, problems := plan.Start()
	return w, desk.Run, problems.Err()
}
