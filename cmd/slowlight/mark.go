package main

import (
	"context"

	"github.com/spf13/cobra"

	"slowlight/editor/markscreen"
	"slowlight/editor/panels"
	"slowlight/levels"
	"slowlight/runtime/class/grade"
)

func markCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mark LEVEL FOLDER-OR-ZIP",
		Short: "Open the marking screen",
		Long: "Marks hand-ins as grade does, and opens a window in which to step through them, " +
			"and to give marks and comments of your own.\nThose are saved as you type, and grade counts them too.",
		Example:     "  slowlight mark lab.yaml submissions.zip",
		Args:        takes(2, 2),
		Annotations: windowed,
	}
	options := markingFlags(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		level, folderOrZip := args[0], args[1]
		return markscreen.Run(markscreen.Job{
			Download: folderOrZip,
			Grade: func(ctx context.Context) (*grade.Grading, error) {
				return options.grade(ctx, level, folderOrZip)
			},
			Review: func(handIn string) error {
				return panels.Launch(reviewArguments(level, options.set, handIn)...)
			},
		})
	}
	return cmd
}

// reviewArguments are those of the command that shows one hand-in.
func reviewArguments(level string, set parameterValues, handIn string) []string {
	arguments := []string{"edit", "--hand-in", handIn}
	if len(set) > 0 {
		arguments = append(arguments, "--set", levels.Settings(set).String())
	}
	return append(arguments, "--", level)
}
