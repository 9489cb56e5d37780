package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/world"

	"github.com/spf13/cobra"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check LEVEL...",
		Short: "Validate levels",
		Long: "Reports everything that is wrong with each level, as FILE:LINE:COLUMN: what, and how to mend it.\n" +
			"It also tries each parameter at both ends of its range, replays the recorded runs, and works out the answers.",
		Args: takes(1, math.MaxInt),
	}
	set := setFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var all []error
		for _, name := range args {
			err := check(cmd.Context(), name, set)
			if all = append(all, err); err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), name+": ok")
			}
		}
		return errors.Join(all...)
	}
	return cmd
}

func check(ctx context.Context, name string, set overrides) error {
	if class.IsCourse(name) {
		c, err := class.ReadCourse(name)
		for i := 0; err == nil && i < len(c.Levels); i++ {
			err = checkLevel(ctx, c.Levels[i], set)
		}
		return err
	}
	return checkLevel(ctx, name, set)
}

func checkLevel(ctx context.Context, name string, set overrides) error {
	plan, err := world.Load(name, levels.Settings(set))
	if err == nil {
		err = plan.Check()
	}
	if err == nil {
		err = class.Check(ctx, plan).Err()
	}
	return err
}
