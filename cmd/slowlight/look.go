package main

import (
	"github.com/spf13/cobra"

	"slowlight/runtime/measure"
)

func lookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "look LEVEL",
		Short: "Print what an observer sees at one moment",
		Long: "For the centre of each object whose light reaches the observer, hidden or not, prints when and where\n" +
			"the light left, its direction in the observer's rest frame, its Doppler factor " +
			"and the object's proper time.",
		Example: "  slowlight look terrell --time 5\n" +
			"  slowlight look twins --from home --time 16",
		Args: takes(1, 1),
	}
	replay := addReplayFlags(cmd)
	observer := addObserverFlags(cmd)
	format := formatFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := replay.simulate(cmd.Context(), args[0], observer.timeOrStart())
		if err != nil {
			return err
		}
		body, t, err := observer.find(cmd.Context(), s.world)
		if err != nil {
			return err
		}
		return measure.Print(cmd.OutOrStdout(), measure.Look(s.world, body, t), format.word)
	}
	return cmd
}
