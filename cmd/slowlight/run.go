package main

import (
	"github.com/spf13/cobra"

	"slowlight/runtime/measure"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/world"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run LEVEL",
		Short: "Simulate a level and print what happened",
		Long: "Simulates a level exactly, and prints its events, its objects at the end, and its verdict.\n" +
			"CSV holds the events only.",
		Example: "  slowlight run sender-receiver --until 3\n  slowlight run twins --frame traveller@12 --format csv",
		Args:    takes(1, 1),
	}
	run, format := runFlags(cmd), formatFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		done, err := run.do(cmd, args[0])
		if err != nil {
			return err
		}
		return measure.Print(cmd.OutOrStdout(), done.report(), format.word)
	}
	return cmd
}

// A run is the flags that say how to run a level.
type run struct {
	playing
	until *moment
	frame *string
}

func runFlags(cmd *cobra.Command) run {
	return run{
		playingFlags(cmd),
		timeFlag(cmd, "until", "the world time at which to stop, in seconds or with a unit (default: the level's duration)"),
		frameFlag(cmd, "the frame to measure in"),
	}
}

// finished is a world that has been run.
type finished struct {
	*world.World
	until float64
	frame spacetime.Vec4
}

func (r run) do(cmd *cobra.Command, name string) (done finished, err error) {
	if done.World, done.until, err = r.run(cmd, name, r.until); err == nil {
		done.frame, err = measure.Frame(done.World, *r.frame)
	}
	return done, err
}

func (f finished) report() measure.Report { return measure.Run(f.World, f.until, f.frame) }
