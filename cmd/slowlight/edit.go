package main

import (
	"github.com/spf13/cobra"

	"slowlight/editor"
	"slowlight/editor/levelmenu"
	"slowlight/levels"
	"slowlight/runtime/class"
)

func editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:         "edit [LEVEL]",
		Short:       "Open the editor",
		Long:        "Opens the editor, on a level or on empty ground. A built-in level opens as a copy.",
		Args:        takes(0, 1),
		Annotations: windowed,
	}
	set := setFlag(cmd)
	handIn := cmd.Flags().String("hand-in", "", "look at a student's `FILE` for this level, and change nothing")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := optionalArgument(args)
		switch {
		case class.IsCourse(name):
			return levelmenu.Run(name)
		case *handIn == "":
			return editor.Run(name, levels.Settings(set))
		case len(args) == 0:
			return usageError(cmd)
		}
		return reviewHandIn(name, set, *handIn)
	}
	return cmd
}

func reviewHandIn(level string, set parameterValues, handIn string) error {
	plan, _, err := set.start(level)
	if err != nil {
		return err
	}
	session, err := class.OpenReview(plan, handIn)
	if err != nil {
		return err
	}
	return editor.Lab(session)
}
