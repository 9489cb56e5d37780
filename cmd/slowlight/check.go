package main

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"slowlight/levels"
	"slowlight/runtime/class"
	"slowlight/runtime/world"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check LEVEL...",
		Short: "Validate levels",
		Long: "Reports everything that is wrong with each level, as FILE:LINE:COLUMN: what, and how to mend it.\n" +
			"It also tries each parameter at both ends of its range, replays the recorded runs, " +
			"and works out the answers. A warning is printed likewise, but the level passes.",
		Args: takes(1, math.MaxInt),
	}
	set := setFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var failures []error
		for _, name := range args {
			if err := checkLevelOrCourse(cmd, name, set); err != nil {
				failures = append(failures, err)
			} else {
				fmt.Fprintln(cmd.OutOrStdout(), name+": ok")
			}
		}
		return errors.Join(failures...)
	}
	return cmd
}

func checkLevelOrCourse(cmd *cobra.Command, name string, set parameterValues) error {
	plan, err := set.load(name)
	switch {
	case err == nil:
		return checkLevel(cmd, plan)
	case class.IsCourse(name):
		return checkCourse(cmd, name, set)
	}
	return err
}

// checkCourse stops at the first level that has a problem.
func checkCourse(cmd *cobra.Command, name string, set parameterValues) error {
	course, err := class.ReadCourse(name)
	if err != nil {
		return err
	}
	if source, _, err := levels.Open(name); err == nil { // it has just been read
		printWarnings(cmd.ErrOrStderr(), source.Warnings())
	}
	for _, level := range course.Levels {
		plan, err := set.load(level)
		if err != nil {
			return err
		}
		if err := checkLevel(cmd, plan); err != nil {
			return err
		}
	}
	return nil
}

func checkLevel(cmd *cobra.Command, plan world.Plan) error {
	warnings, err := plan.CheckWithWarnings()
	printWarnings(cmd.ErrOrStderr(), warnings)
	if err != nil {
		return err
	}
	printWarnings(cmd.ErrOrStderr(), class.Warnings(cmd.Context(), plan))
	return class.Check(cmd.Context(), plan).Err()
}

func printWarnings(to io.Writer, warnings levels.Problems) {
	for _, warning := range warnings {
		fmt.Fprintln(to, warning)
	}
}
